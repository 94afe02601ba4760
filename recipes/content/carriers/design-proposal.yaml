family: "design-proposal"
domain: "proposal"
vars:
  svc: "[notification|billing export|thumbnail|search indexing]"
  wk: "{int 6 16}"
  who: "{person}"
organisation: "{company} [Platform Engineering|Infrastructure]"
title: "[RFC|Design doc] {int 20 340}: [moving {svc} jobs to a queue|async {svc} jobs]"
subtitle: "Author: {who}. Status: [draft|in review|seeking comments]. Last edited {date}"
footer: "Internal. Discussion at https://wiki.example.com/design/{int 1000 9999}"
question: "How long is the migration expected to take?"
answer: "{wk} weeks"
spoken:
  - "[Hey|Hi], it's {who} from the platform team in {town}."
  - "I've written up the queue proposal, and I think the migration will take {wk} weeks with two of us on it."
  - "[Could you read it before the review?|Tell me if that sounds wildly optimistic.]"
opening:
  - heading: "[Summary|Context|Problem]"
    blocks:
      - text: "[Today we run {svc} work inline, while the user sits and waits for a response.|The {svc} code lives in the request path, so when it's slow, everything is slow.] [That was fine at launch. At {int 200 900 50} requests a second it is not.|It caused {int 3 8} incidents last quarter, and on-call is understandably fed up.|We've tuned it twice and there's nothing left to squeeze.] [This document proposes moving it behind a durable queue with its own workers.|I'd like us to accept the request, record a job and do the work in the background.] We estimate {wk} weeks for two engineers. [I'm looking for a yes or no on the approach, not the naming.|If you only have five minutes, skim the headings and comment on whatever scares you.]"
      - text: "[Throughout, a job means one unit of work for one customer, and a worker is any process that runs jobs.|All numbers come from last month's production traces, excluding the day of the load test, which skews everything.] [Background is in the linked postmortems.|Corrections are very welcome.]"
middle:
  - heading: "[Goals and non-goals|Scope]"
    blocks:
      - list:
          - "[Goal: p95 under {int 150 400 50} ms at the API, regardless of what downstream is doing.|Goal: once we've told a caller \"accepted\", that job is never lost.]"
          - "[Goal: one noisy tenant can't starve everybody else of workers.|Goal: support can answer \"where's my job?\" without paging an engineer.]"
          - "[Non-goal: a general workflow engine. Please don't let this turn into one.|Non-goal: global ordering. Nobody we talked to actually needs it.]"
          - "[Non-goal: multi-region. Worth doing, but it deserves its own doc.|Non-goal: rewriting the handlers, which move over as they are, warts included.]"
  - heading: "[Proposed design|How it works]"
    blocks:
      - text: "[The API writes a row to an outbox table in the same transaction as the user's change.|Each request produces a small job record, and the caller gets a 202 with a status URL.] [Workers claim batches of {int 10 50 10} under a lease, which they renew while they're busy.|A relay tails that table and publishes to the queue, partitioned by account.] [If a worker dies, its jobs become visible again and somebody else picks them up.|Payloads stay in object storage; the message carries only a pointer and a checksum.] [Deliberately boring.|None of this is novel, which is the point.]"
  - heading: "[Alternatives considered|Why not something else?]"
    blocks:
      - text: "[Do nothing and buy bigger machines. Cheapest this month, but it only gets us to about {month}.|A nightly batch is simpler, but product won't accept a delay measured in hours.] [We also prototyped an in-process thread pool, which worked great until a deploy dropped everything in flight.|A hosted event platform would do the job, but procurement alone would take longer than building this.] [{first_name} argued for full event sourcing. I see the appeal, but I don't think we can staff it.|I could be talked out of this if someone has numbers I haven't seen.]"
  - heading: "[Failure modes|Retries and duplicates]"
    blocks:
      - text: "[Delivery is at-least-once, so every handler MUST be safe to run twice.|Duplicates will happen. Consumers check an idempotency key and ignore anything they've already processed.] [After {int 4 9} failed attempts a message goes to the dead-letter queue, where a human can inspect it.|Retries back off exponentially, with a circuit breaker so we don't hammer a dependency that's already down.] [What if the broker itself is unavailable? Rows pile up in the database and drain later.|The case that worries me is a malformed payload that crashes each worker in turn.] [We'll rehearse that in staging.|That needs a test before launch.]"
  - heading: "[Rollout|Migration plan]"
    blocks:
      - steps:
          - "[Ship the new path dark, with its output written to a scratch bucket.|Run both systems in parallel and throw away the new one's results.]"
          - "[Diff old against new for a full week and explain every mismatch.|Turn it on for employee accounts and wait for the complaints.]"
          - "[Ramp to {int 5 20 5}%, then half, then everyone. No ramps on Fridays.|Move customers over smallest first, halting if the error budget starts to burn.]"
          - "[Delete the inline code. Until then, rollback is a single flag flip.|Remove the flag after a quiet month. We aren't done until the old path is gone.]"
  - heading: "[Data model|Schema changes]"
    blocks:
      - text: "[One new table, and no changes to existing ones.|The job record is kept as small as we could make it.]"
      - table:
          - ["Column", "Type", "Notes"]
          - ["job_id", "uuid", "[Set by the caller|Doubles as dedupe key]"]
          - ["state", "enum", "queued, running, done, dead"]
          - ["run_after", "timestamp", "[Indexed|Drives backoff]"]
      - text: "[Finished rows are purged after {int 7 35 7} days. Shout if your reports depend on them living longer.|Other services should go through the API; treat this table as private, even though you can technically read it.]"
  - heading: "[Monitoring|Operability]"
    blocks:
      - text: "[We page on the age of the oldest job, not on queue depth, since depth alone tells you very little.|The proposed SLO is 99.5% of jobs finished within {int 2 10} minutes of being accepted.] [Trace ids ride along in the message, so you can follow one request across the gap.|The dashboard shows arrival rate against completion rate, broken out per tenant.] [Each alert links to a runbook with instructions you could follow half asleep.|Platform carries the pager for the first quarter, then hands it to the owning team.] [Anything less urgent becomes a ticket.|No alert ships without an owner.]"
  - heading: "[Open questions|Still undecided]"
    blocks:
      - list:
          - "[What does the user see while a job is pending? A spinner feels wrong past ten seconds.|Do we need priorities on day one, or are two separate queues good enough?]"
          - "[If an account is deleted mid-job, do we finish, cancel or quietly drop the result?|Who's allowed to replay dead letters, and does that need an audit trail?]"
          - "[Old mobile clients expect a synchronous response. How long do we have to keep faking one?|Is anybody relying on the current ordering by accident? TODO: ask {first_name} on the data team.]"
  - heading: "[Cost and capacity|Back of the envelope]"
    blocks:
      - text: "[Assume {int 2 9} million jobs a day, with a Monday morning peak around five times the average.|I sized this for triple today's traffic, which finance's growth model puts about two years out.] [That comes to roughly {int 8 30} workers and ${int 2 9},{int 100 900 100} a month at list price.|The broker adds about ${int 400 900 50} a month, partly offset by a smaller web tier.] [These figures could easily be off by half, so check my math in the linked sheet.|The real cost is one more system to patch, upgrade and explain to new hires.] [Storage is a rounding error.|Reserved pricing would help.]"
pick: 4
closing:
  - heading: "[Next steps|Review]"
    blocks:
      - text: "[Please leave comments inline by {weekday}; silence will be read as mild approval.|We'll meet on {weekday} to settle whatever is still unresolved in the comments.] Sign-off is needed from {person} for [security|reliability] and {person} for [product|the API team]. [Disregard the diagram in the earlier draft, which is out of date.|The decision will be recorded here either way.]"
