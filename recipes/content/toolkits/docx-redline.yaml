family: "docx-redline"
domain: "documents"
vars:
  org: "{company}"
  n: "{int 100 400 50}"
organisation: "{org}"
title: "[Redlining Word documents|Tracked changes|Marking up a draft]"
subtitle: "[Edits that the author can see, weigh and refuse.|A careful editor leaves a trail.]"
footer: "[House practice at {org}, set down by|Editorial queries at {org} go to] {person}."
question: "How many tracked edits can be applied in one batch?"
answer: "{n} edits"
spoken: []
opening:
  - heading: "[Method|Working through a draft]"
    blocks:
      - text: "[The document belongs to its author, and your changes are proposals.|A good redline lets its reader see at a glance what moved and why.] Make each one as a tracked revision in the `.docx` file. A batch holds up to {n} edits, so [take long manuscripts a chapter at a time|divide a long agreement by section]."
      - steps:
          - "[Ask whether the user wants a proofread or a deeper edit.|Agree how heavy a hand the user would like.]"
          - "[Read to the end before altering anything.|Read the whole draft once, comments included.]"
          - "[Anchor each edit to a paragraph and a quoted phrase.|Quote the existing wording exactly when you replace it.]"
          - "[Check that rejecting your changes would restore the original.|Compare with the original to be sure nothing went untracked.]"
  - heading: "[The author's voice|Whose style]"
    blocks:
      - text: "[Follow the spelling and conventions the draft already uses, even where you would have chosen otherwise.|Take your conventions from the draft itself, or from the style sheet if the user provides one.] [A sentence that is clear and correct needs nothing from you.|Before each change, consider whether it is better or merely different.] [Quoted matter stays as it was written, faults and all.|Leave quotations and the titles of other works exactly as they stand.]"
middle:
  - heading: "[Keep changes small|The size of an edit]"
    blocks:
      - text: "[If one word is wrong, replace one word.|Strike only what has to go.] [Retyping a whole sentence makes the reviewer hunt for the difference.|A paragraph of red for the sake of a comma wastes everybody's afternoon.] [Replace whole words, though, since a single altered letter is easily missed.|Treat a figure as a unit, and replace all its digits together.] Leave the surrounding formatting as you found it."
  - heading: "[Other people's revisions|Earlier markup]"
    blocks:
      - list:
          - "[Leave colleagues' changes pending unless the user asks you to settle them.|Accepting or rejecting another reviewer's work is the user's decision.]"
          - "[Where you disagree, layer your edit over theirs.|If an insertion needs correcting, track your correction inside it.]"
          - "[Keep every author name and timestamp intact.|Never attribute your own edits to another reviewer.]"
          - "[Reply within an existing thread where there is one.|Let whoever raised a comment resolve it.]"
  - heading: "[Edit or comment|When to query]"
    blocks:
      - table:
          - ["[You notice|Problem]", "[You should|Response]"]
          - ["[A misspelling|A slip of grammar]", "Correct it"]
          - ["[An ambiguous sentence|Two possible meanings]", "Offer both readings"]
          - ["[A doubtful figure|A date that looks wrong]", "Query it and leave it"]
      - text: "[Write comments you would be content for the other side to read.|Margin notes travel with the file, so keep them courteous.] [Two sentences will usually do.|Raise a recurring point only once.]"
  - heading: "[Numbering and references|Things that break]"
    blocks:
      - text: "[Clause numbers are usually generated, so never type one by hand.|Inserting a paragraph may renumber everything beneath it.] [After a move or deletion, follow each cross-reference to see where it now lands.|Look for typed references to clauses, which will not update themselves.] [Footnotes, headers and text boxes are easy to overlook and deserve their own pass.|A defined term changed in one place must be changed in the schedules too.]"
  - heading: "[Comparing versions|When a draft comes back]"
    blocks:
      - text: "[A returned draft may contain changes that nobody tracked.|Tracking is sometimes switched off halfway through a review.] [Compare it with the last version the user sent, and ask if you are unsure which that was.|Run a comparison against the previous copy, whatever the file names claim.] [Describe what differs without speculating about motive.|Put differences of substance ahead of differences of layout.]"
pick: 3
closing:
  - heading: "[The covering note|Handing back]"
    blocks:
      - text: "[Finish with a short note of|Tell the user about] the {int 3 6} changes that matter most and any queries still open. [The commas can speak for themselves.|Small corrections need only be counted.]"
toolkit:
  name: "[docx-redline|tracked-changes|word-markup]"
  description: "[Edits Word documents with tracked changes and margin comments.|Marks up a docx draft so that every revision can be reviewed.] Use when asked to proofread, redline or compare versions of a contract, report or manuscript."
  language: "text"
  example: ["Paragraph {int 12 80}: replace \"[in the event that|on condition that]\" with \"if\"", "Comment: [Plainer, and the sense is unchanged.|Matches the wording used earlier.]"]
  tools:
    - name: "apply_revisions"
      title: "Apply tracked revisions"
      description: "[Records insertions and deletions as tracked changes|Marks up a Word file], up to {n} edits at a time. Take the paragraph numbers from read_draft, and [quote the old wording exactly|keep each change as small as the sense allows]."
      read_only: false
      parameters:
        - {name: "document", type: "string", description: "[The docx file under review.|Path to the draft.]", required: true}
        - {name: "edits", type: "string", description: "A JSON list giving paragraph, old wording and new wording.", required: true}
        - {name: "reviewer", type: "string", description: "The name shown beside each revision."}
    - name: "read_draft"
      title: "Read draft"
      description: "Returns the text in numbered paragraphs, [footnotes included|with their styles]."
      read_only: true
      parameters:
        - {name: "document", type: "string", description: "The draft to read.", required: true}
        - {name: "view", type: "string", description: "How pending changes appear.", choices: ["markup", "original", "final"], default: "markup"}
    - name: "add_margin_comment"
      title: "Add margin comment"
      description: "[Attaches a note to a phrase.|Raises a query beside the text.] Prefer this to an edit when the meaning is in doubt."
      read_only: false
      parameters:
        - {name: "document", type: "string", description: "The draft to annotate.", required: true}
        - {name: "anchor", type: "string", description: "The words the note refers to.", required: true}
        - {name: "note", type: "string", description: "Your query or explanation.", required: true}
    - name: "list_revisions"
      title: "List revisions"
      description: "[Sets out pending changes|Gathers the unsettled markup] by author and date."
      read_only: true
      parameters:
        - {name: "document", type: "string", description: "The marked-up file.", required: true}
        - {name: "author", type: "string", description: "Limit the list to one reviewer."}
    - name: "compare_drafts"
      title: "Compare drafts"
      description: "[Shows how two versions differ|Finds every difference between two files], whether or not it was tracked."
      read_only: true
      parameters:
        - {name: "earlier", type: "string", description: "The previous version.", required: true}
        - {name: "later", type: "string", description: "The version just received.", required: true}
    - name: "settle_revision"
      title: "Accept or reject"
      description: "[Accepts or rejects a single change.|Settles one pending revision.] Act only on a decision the user has made."
      read_only: false
      parameters:
        - {name: "revision_id", type: "string", description: "Identifier from the list of revisions.", required: true}
        - {name: "accept", type: "boolean", description: "True to accept, false to reject.", required: true}
