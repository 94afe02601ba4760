family: "claim-source-checker"
domain: "web-research"
vars:
  org: "{company}"
  limit: "{int 10 30 5}"
organisation: "{org}"
title: "[Checking a claim|Fact-checking guide|Source verification]"
subtitle: "[Follow each statement back to where it started.|Notes from the {org} research desk.]"
footer: "[Standards editor:|Disputed verdicts go to] {person}."
question: "How many sources does one evidence search return?"
answer: "{limit} sources"
spoken: []
opening:
  - heading: "[Method|How to check]"
    blocks:
      - text: "[Repetition is not confirmation: ten reports may all rest on one press release.|A figure can be everywhere and still be wrong.] An evidence search yields up to {limit} sources, [and you should expect most of them to be derivative|of which perhaps two will be original]. [Your memory is a lead, never a citation.|Cite only pages you have opened.]"
      - steps:
          - "[Break the passage into single, testable statements.|Separate the checkable facts from opinion and prediction.]"
          - "[Search for each, then search for its opposite.|Look for contrary evidence as hard as for support.]"
          - "[Follow the references until you reach the original.|Work backwards to the earliest publication.]"
          - "Record a verdict with [the passage that justifies it|a short supporting quotation]."
      - text: "Spend your effort in proportion to the harm a mistake would do. [Allegations about named people come first, then anything touching health or money.|Names, dates and superlatives go wrong most often, so take nothing there on trust.] Two sources count as independent only if neither learnt it from the other, and a statement that was true last year may need checking afresh."
middle:
  - heading: "[Verdicts|The rating scale]"
    blocks:
      - table:
          - ["Verdict", "When it applies"]
          - ["Supported", "[A primary source says the same thing|The original record agrees]"]
          - ["Misleading", "[Accurate words, missing context|Right number, wrong implication]"]
          - ["Contradicted", "Better evidence says otherwise"]
          - ["Unverified", "[Nothing reliable either way|The trail runs out]"]
      - text: "[Unverified is a respectable result and does not mean false.|Resist the urge to round uncertainty up to a verdict.]"
  - heading: "[Weighing a source|Who says so?]"
    blocks:
      - list:
          - "[Prefer the dataset, judgment or transcript to any account of it.|Official records outrank reports about them.]"
          - "[Ask who paid for the work.|Note any interest the publisher has in the answer.]"
          - "[Look for a later correction.|Check whether the piece has been amended.]"
          - "[An encyclopaedia is a route to sources.|Anonymous posts are leads at best.]"
  - heading: "[Numbers|Statistics]"
    blocks:
      - text: "[Establish the year, the population and the unit.|Find out what was counted, where and when.] Per cent and percentage points are different things, as are [mean and median|cash and real terms]. [Redo any arithmetic yourself.|Recalculate rates from the raw totals.] For a poll, report the sample size and [who commissioned it|the wording of the question]."
  - heading: "[Quotations|Did they say it?]"
    blocks:
      - text: "[Find the recording or transcript and read either side of the line.|Locate the full speech, since a trimmed sentence can reverse its meaning.] [Famous people attract remarks they never made.|Be wary of an aphorism with no date or place.] If the words were translated, say so, and never [tidy the grammar inside quotation marks|present a paraphrase as direct speech]."
  - heading: "[Missing pages|When the source has gone]"
    blocks:
      - text: "[Try an archived copy from around the date it was cited.|Look for a snapshot taken close to publication.] Give the capture date alongside the address. If the material is behind a paywall, [tell the user, who may have a subscription|say that you saw only the summary]. [A search snippet is too little to rely upon.|Do not infer the contents from a headline.]"
pick: 3
closing:
  - heading: "[Reporting|What to hand back]"
    blocks:
      - text: "[Put the errors first, each with a suggested rewording.|Begin with whatever must change before publication.] [Where good sources disagree, set out both.|State plainly what you were unable to establish.] The author decides what to print."
toolkit:
  name: "[claim-source-checker|fact-check|verify-claims]"
  description: "[Traces factual claims to their original sources and rates the evidence.|Verifies figures, dates and quotations against published records.] Use when the user [asks whether something is true or wants a draft checked|needs a statistic or quote confirmed before publication]."
  language: "bash"
  example: ["claimcheck extract drafts/[feature|column|briefing].md", "claimcheck status --unresolved"]
  tools:
    - name: "search_evidence"
      title: "Search for evidence"
      description: "[Searches the public web for material bearing on a claim.|Finds published pages that support or dispute a statement.] Returns up to {limit} sources with publisher and date. [Rank reflects relevance rather than reliability.|Open a result before citing it.]"
      read_only: true
      parameters:
        - {name: "claim", type: "string", description: "[One factual statement|The assertion, in a single sentence].", required: true}
        - {name: "site", type: "string", description: "Limit to a domain, such as stats.example.com."}
        - {name: "before", type: "string", description: "Latest publication date."}
    - name: "read_source"
      title: "Read source"
      description: "[Retrieves the main text of a public page|Extracts the article text from a page], with its byline and references."
      read_only: true
      parameters:
        - {name: "url", type: "string", description: "Address of the page.", required: true}
        - {name: "max_words", type: "integer", description: "Where to cut off long documents.", default: 3000}
    - name: "find_snapshot"
      title: "Find snapshot"
      description: "Locates the archived copy [nearest to|closest to] a given date. Not every page has one."
      read_only: true
      parameters:
        - {name: "url", type: "string", description: "The original address.", required: true}
        - {name: "date", type: "string", description: "Preferred capture date."}
    - name: "trace_quotation"
      title: "Trace quotation"
      description: "Lists the earliest [indexed|known] appearances of a phrase, including close variants."
      read_only: true
      parameters:
        - {name: "phrase", type: "string", description: "The words as quoted.", required: true}
        - {name: "speaker", type: "string", description: "[Supposed author|Who is said to have said it]."}
    - name: "record_verdict"
      title: "Record verdict"
      description: "Adds a finding to the checking log. [Cite a source you have read.|Every rating other than unverified needs a source.]"
      read_only: false
      parameters:
        - {name: "claim", type: "string", description: "The statement checked.", required: true}
        - {name: "verdict", type: "string", description: "Your assessment.", choices: ["unverified", "supported", "misleading", "contradicted"], default: "unverified"}
        - {name: "evidence", type: "string", description: "Address and relevant passage."}
    - name: "list_verdicts"
      title: "List verdicts"
      description: "Returns [earlier findings|the checking log], newest first. Older entries may have been overtaken by events."
      read_only: true
      parameters:
        - {name: "keyword", type: "string", description: "Filter by a word in the claim."}
