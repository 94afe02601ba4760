family: "scholarly-literature-scan"
domain: "web-research"
vars:
  org: "{company}"
  limit: "{int 100 400 50}"
organisation: "{org}"
title: "[Literature scan|Surveying the literature|Scholarly search protocol]"
subtitle: "[A repeatable search of published research.|From research question to annotated reading list.]"
footer: "[Protocol maintained by|Library liaison:] {person}."
question: "What is the maximum size of one result set?"
answer: "{limit} records"
spoken: []
opening:
  - heading: "[Protocol|Search procedure]"
    blocks:
      - text: "[The objective is a search that another researcher could repeat.|A review is only as sound as the search behind it.] Each query is limited to {limit} records; [a query that reaches the limit should be narrowed|larger topics should be divided by year]. **Never** construct a reference from memory."
      - steps:
          - "[Agree on the question and inclusion criteria with the user.|Define the scope, period and languages before searching.]"
          - "[Run the queries and retain their exact wording.|Search, recording each query and its date.]"
          - "[Screen by title, then by abstract.|Apply the criteria to every abstract.]"
          - "[Follow citations from the strongest papers.|Extend the set through reference lists.]"
          - "Export the bibliography."
      - text: "A recent systematic review, where one exists, is the most economical point of departure and should be sought first. [Searching may cease when further queries return only papers already seen.|The search is considered complete once two successive rounds add nothing eligible.] Any change to the criteria after screening has begun must be documented and applied to the earlier decisions as well."
middle:
  - heading: "[Query construction|Choosing terms]"
    blocks:
      - text: "[Divide the question into two or three concepts.|Identify the main concepts and list synonyms for each.] Join alternatives with `OR` and concepts with `AND`. [Include British spellings and older terminology.|Neighboring disciplines may use different names for the same idea.] Test the query against [a paper already known to be relevant|two papers the user considers essential]; if it misses, revise the terms."
  - heading: "[Screening|Inclusion decisions]"
    blocks:
      - list:
          - "[Record one reason for each exclusion.|Every excluded paper requires a stated reason.]"
          - "[Retain doubtful cases for full-text reading.|An ambiguous abstract advances to the next stage.]"
          - "Count a preprint and its published version [once|as a single study]."
          - "[Null results are as eligible as positive ones.|Citation counts favor older work and are not a criterion.]"
  - heading: "[Data extraction|Notes on each paper]"
    blocks:
      - text: "[Capture the same fields throughout so that studies can be compared.|Where a field is not reported, say so instead of estimating.]"
      - table:
          - ["Field", "Content"]
          - ["Design", "[Trial, cohort, survey or simulation|Method and comparison group]"]
          - ["Sample", "Size and setting"]
          - ["Result", "[Effect with its interval|Principal finding, with units]"]
          - ["Caveat", "[Limitations the authors acknowledge|Funding and likely bias]"]
  - heading: "[Publication status|Retractions and preprints]"
    blocks:
      - text: "Call `get_paper` for every work you intend to cite and [inspect its notices|review its editorial status]. [Retracted papers are listed separately and excluded from the synthesis.|A retracted study must not be offered as evidence.] Preprints are admissible provided that they are [labeled as unreviewed|clearly identified as such]."
  - heading: "[Full text|Access]"
    blocks:
      - text: "[Many publishers permit authors to deposit a free manuscript.|An open copy is often held in an institutional repository.] Page numbers in such copies may differ from the final version. If none exists, [suggest an interlibrary loan|refer the user to their library] and mark your summary as [based on the abstract alone|abstract only]."
pick: 3
closing:
  - heading: "[Synthesis|Deliverable]"
    blocks:
      - text: "[Organize the findings by theme instead of by author.|Describe the points of agreement, the disputes and the gaps.] Conclude with the number of papers found, screened and retained, [together with the queries used|and the date of the search]."
toolkit:
  name: "[scholarly-literature-scan|lit-review|paper-finder]"
  description: "[Searches online scholarly indexes, screens abstracts and builds a bibliography.|Assembles an annotated reading list from academic databases.] Use when the user requests [related work, a literature review or key papers|an overview of the research on a topic]."
  language: "text"
  example: ["(\"[urban heat|soil carbon|sleep quality]\" AND [measurement|intervention]) NOT editorial", "type:article language:en sort:cited"]
  tools:
    - name: "search_papers"
      title: "Search papers"
      description: "[Queries online scholarly indexes by title and abstract.|Performs a Boolean search of journal articles and preprints.] A result set contains at most {limit} records. [Duplicates are merged by DOI.|The total match count is reported separately.]"
      read_only: true
      parameters:
        - {name: "query", type: "string", description: "[Boolean expression|Terms joined by AND, OR and NOT].", required: true}
        - {name: "years", type: "string", description: "Publication range, such as 2015-2022."}
        - {name: "sort", type: "string", description: "Result ordering.", choices: ["relevance", "cited", "recent"], default: "relevance"}
    - name: "get_paper"
      title: "Get paper"
      description: "Retrieves the authors, venue and abstract of a work, with any [correction or retraction notices|editorial notices]."
      read_only: true
      parameters:
        - {name: "doi", type: "string", description: "[Digital object identifier|DOI, without a resolver prefix].", required: true}
    - name: "follow_citations"
      title: "Follow citations"
      description: "Lists the works that a paper cites, or those that cite it. [Coverage of books is incomplete.|Recent citations may be missing.]"
      read_only: true
      parameters:
        - {name: "doi", type: "string", description: "The starting paper.", required: true}
        - {name: "direction", type: "string", description: "Which way to traverse.", choices: ["cited_by", "references"], default: "cited_by"}
        - {name: "limit", type: "integer", description: "Maximum works returned.", default: 50}
    - name: "locate_open_copy"
      title: "Locate open copy"
      description: "[Finds|Identifies] a lawfully available full text and reports its version and license."
      read_only: true
      parameters:
        - {name: "doi", type: "string", description: "The work required.", required: true}
    - name: "log_screening"
      title: "Log screening decision"
      description: "Records whether a paper [meets the review criteria|is retained]. A later decision replaces an earlier one."
      read_only: false
      parameters:
        - {name: "doi", type: "string", description: "The paper screened.", required: true}
        - {name: "include", type: "boolean", description: "Whether to retain it.", default: true}
        - {name: "reason", type: "string", description: "Required for exclusions."}
    - name: "format_bibliography"
      title: "Format bibliography"
      description: "Returns the retained papers as [formatted references|a reference list]. Missing fields are flagged and should not be filled by conjecture."
      read_only: true
      parameters:
        - {name: "format", type: "string", description: "Output style.", choices: ["bibtex", "ris", "apa"], default: "bibtex"}
