family: "slow-query-tuner"
domain: "database"
vars:
  org: "{company}"
  n: "{int 10 45 5}"
organisation: "{org}"
title: "[Tuning slow queries|Query performance|Reading plans and choosing indexes]"
subtitle: "[Start from the plan, and change one thing at a time.|Evidence first, indexes second.]"
footer: "[Notes compiled by {person}.|Send puzzling plans to {person} in database reliability.]"
question: "How long may an analyzed query run before it is cancelled?"
answer: "{n} seconds"
spoken: []
opening:
  - heading: "[Approach|From complaint to fix]"
    blocks:
      - text: "[The planner usually has a reason for what it does, and the plan will show you that reason.|Most slow queries read far more rows than they return.] All measurements here are taken on the tuning replica, where an analyzed query is cancelled after {n} seconds. [If yours needs longer, work from the estimated plan.|For anything slower, settle for estimates.]"
      - steps:
          - "Rank statements by total time, since [a quick query called constantly can outweigh a slow nightly one|frequency matters as much as duration]."
          - "[Get realistic parameter values from the user.|Ask which inputs are slow, because plans depend on them.]"
          - "[Capture the plan and find the node where the time goes.|Read the plan from the innermost node outward.]"
          - "[Try one change, and confirm the results are identical.|Test a single improvement against the original, checking that it returns the same rows.]"
      - text: "[Agree on what fast enough means before you begin.|Settle on a latency goal at the outset.] A monthly report and a checkout page have very different needs, and you can stop once the goal is met."
middle:
  - heading: "[Signs in a plan|What to look for]"
    blocks:
      - table:
          - ["[You see|Observation]", "[It suggests|Probable meaning]"]
          - ["Estimates far from actual rows", "[Stale statistics|Correlated columns or old statistics]"]
          - ["Many rows removed by a filter", "[A missing index|No index fits the condition]"]
          - ["A sort that spills to disk", "[Too many rows or columns being sorted|An index could supply the order]"]
          - ["Thousands of inner loops", "[A poor join choice|An underestimated outer side]"]
  - heading: "[Index design|Choosing an index]"
    blocks:
      - list:
          - "[Put equality columns first and the range column last.|Lead with the columns compared for equality.]"
          - "[Consider a partial index when queries only touch a small, stable subset.|Include extra columns if that lets the query avoid the table entirely.]"
          - "[See whether an existing index can be extended before proposing another.|Check for overlap with the indexes already there.]"
          - "[Every index slows writes, so mention that cost.|Give an estimated size with each proposal.]"
  - heading: "[Rewrites worth trying|Fixing the SQL instead]"
    blocks:
      - text: "[Wrapping a column in a function keeps an ordinary index from being used, so compare against a range instead.|A large `OFFSET` reads and discards everything before it, so page by the last key seen.] [Select only the columns the caller needs.|Use `EXISTS` when you only care whether a match is present.] Be careful when replacing `NOT IN`, because [null values change its meaning|the alternatives treat nulls differently]."
  - heading: "[Measuring fairly|Benchmarks]"
    blocks:
      - text: "[The first run warms the cache and flatters whatever comes next.|A single timing tells you very little.] Take the median of {int 5 9 2} runs, and [compare buffers read as well as milliseconds|record how many pages each version touched]. [Try both a typical account and the largest one.|Include a common value and a rare one, since a fix for either can hurt the other.]"
  - heading: "[When the query is not the problem|Other explanations]"
    blocks:
      - list:
          - "[Hundreds of identical fast statements point to a loop in the application.|An ORM that loads relations one at a time needs eager loading.]"
          - "[A good plan with bad latency may be waiting on a lock.|Time spent queuing for a connection never appears in a plan.]"
          - "[A sequential scan of a small table is perfectly healthy.|When most of a table is needed, scanning it is the right choice.]"
pick: 3
closing:
  - heading: "[Recommendation|Presenting the result]"
    blocks:
      - text: "[Show the two plans side by side, with the proposed SQL underneath.|Explain the bottleneck in a sentence, then give the change and its measured effect.] [Make clear which numbers are only planner estimates.|Building a real index is left to the team that owns the table.]"
toolkit:
  name: "[slow-query-tuner|explain-plan|query-doctor]"
  description: "[Diagnoses slow SQL from execution plans and recommends indexes or rewrites.|Finds the most expensive queries and tests ways to speed them up.] Use when [an endpoint is slow because of the database or a query times out|the user shares an EXPLAIN plan or asks which index to add]."
  language: "sql"
  example:
    - "EXPLAIN SELECT id, created_at FROM [events|payments|messages]"
    - "WHERE account_id = {int 100 9000}"
    - "ORDER BY created_at DESC LIMIT {int 20 50 10};"
  tools:
    - name: "explain_query"
      title: "Explain query"
      description: "[Returns the execution plan for a SELECT statement.|Shows how the tuning replica would execute a SELECT.] With analyze on, the query really runs and is cancelled after {n} seconds."
      read_only: true
      parameters:
        - {name: "database", type: "string", description: "Database on the replica.", required: true}
        - {name: "statement", type: "string", description: "[One SELECT, with values filled in.|The query, using realistic literals.]", required: true}
        - {name: "analyze", type: "boolean", description: "Collect actual timings and row counts.", default: false}
    - name: "top_statements"
      title: "Top statements"
      description: "[Ranks normalized statements by their cost.|Lists the heaviest queries since statistics were last reset.] Literal values are replaced with placeholders."
      read_only: true
      parameters:
        - {name: "order_by", type: "string", description: "Ranking measure.", default: "total_time", choices: ["total_time", "mean_time", "calls"]}
        - {name: "limit", type: "integer", description: "Number of statements.", default: 10}
    - name: "index_usage"
      title: "Index usage"
      description: "Lists a table's indexes with size and scan counts. [An index with no scans may still enforce uniqueness.|Counts cover this replica only, so treat zero with caution.]"
      read_only: true
      parameters:
        - {name: "table", type: "string", description: "Table of interest.", required: true}
    - name: "column_statistics"
      title: "Column statistics"
      description: "[Gives the planner's view of a column, including distinct count and null fraction.|Reports selectivity figures and when they were gathered.] Useful when estimates look wrong."
      read_only: true
      parameters:
        - {name: "table", type: "string", description: "Table holding the column.", required: true}
        - {name: "column", type: "string", description: "Column used in the filter or join.", required: true}
    - name: "try_hypothetical_index"
      title: "Try an index"
      description: "Replans a query as though an index existed. [Nothing is built, and the costs are estimates.|The pretend index lasts only for this call.]"
      read_only: true
      parameters:
        - {name: "definition", type: "string", description: "[Table and columns to index.|The candidate index definition.]", required: true}
        - {name: "statement", type: "string", description: "Query to replan.", required: true}
    - name: "benchmark_pair"
      title: "Benchmark two queries"
      description: "[Times two queries in alternation and compares their result checksums.|Checks that a rewrite returns the same rows, and reports median timings.] Call explain_query on both first."
      read_only: true
      parameters:
        - {name: "original", type: "string", description: "The current SQL.", required: true}
        - {name: "candidate", type: "string", description: "The proposed SQL.", required: true}
        - {name: "repeats", type: "integer", description: "Runs of each.", default: 5}
