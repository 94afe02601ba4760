family: "help-center-editor"
domain: "support-desk"
vars:
  org: "{company}"
  limit: "{int 15 50 5}"
  age: "{int 6 18 3}"
organisation: "{org}"
title: "[Help center editing|Writing help articles|Knowledge base upkeep]"
subtitle: "[Turn repeat questions into answers people can find.|House style for self-service content.]"
footer: "[Content owner:|Style questions:] {person}."
question: "How many results can an article search return?"
answer: "{limit} articles"
spoken: []
opening:
  - heading: "[Writing an article|From question to article]"
    blocks:
      - text: "[Readers arrive in the middle of a task and they skim.|Assume the reader is stuck, hurried and on a phone.] Search before you write, because [improving a page beats adding a rival to it|two pages on one topic soon disagree]. A search returns at most {limit} articles, [so keep the query specific|ranked by relevance]."
      - steps:
          - "[Search with the words a customer would type.|Try the customer's phrasing, then the feature name.]"
          - "[Decide between an edit and a new page.|If something close exists, revise that.]"
          - "[Write the answer first and the background last.|Open with the fix, then add the detail.]"
          - "[Save a draft and request a review.|Save your work and hand it to a reviewer.]"
      - text: "A topic deserves its own page once {int 3 6} different customers have asked about it. [Say near the top which plans and roles the instructions apply to.|Tell readers at the start if they need admin rights or a paid plan.] End by describing what they should see when it has worked, and where to turn if it has not."
middle:
  - heading: "[Style|Voice and wording]"
    blocks:
      - list:
          - "[Write in the second person and present tense.|Address the reader as \"you\".]"
          - "Put button labels in **bold**, [exactly as they appear|matching the screen]."
          - "Keep sentences under {int 18 26 2} words."
          - "[Cut \"simply\", \"just\" and \"easy\".|Avoid internal project names.]"
          - "[Give each numbered step one action.|Place a warning before the step it concerns.]"
  - heading: "[Article types|Pick a shape]"
    blocks:
      - table:
          - ["Type", "Title pattern", "Contains"]
          - ["How-to", "Starts with a verb", "[Numbered steps|Prerequisites and steps]"]
          - ["Troubleshooting", "[Names the symptom|Quotes the error]", "Fixes, likeliest first"]
          - ["Reference", "Names the feature", "[Limits and settings|A table of options]"]
      - text: "[A page that needs two shapes should be two pages.|Stick to one type per page and cross-reference the others.]"
  - heading: "[Working from a ticket|Using real cases]"
    blocks:
      - text: "[A solved ticket is good raw material, but it belongs to a real person.|Real cases make the best articles once they are generalized.] Remove names, account numbers and anything else that identifies the customer. Use example.com for sample addresses. [Leave out fixes that only staff can perform.|Keep the exact error wording, since that is what people search for.]"
  - heading: "[Screenshots|Images]"
    blocks:
      - text: "[Add an image only when a control is hard to find.|Every screenshot is something to redo after the next redesign.] The steps must make sense without it. Ask for captures from the demo workspace, [cropped to the relevant panel|in the default theme], and write alt text that [says what to look for|names the highlighted control]."
  - heading: "[Keeping pages fresh|Maintenance]"
    blocks:
      - text: "Anything untouched for {age} months is due for a check. [Begin with busy pages that get poor votes.|Prioritize by traffic, then by negative feedback.] [Read the comments, which usually point to the missing step.|Compare each step with the current release notes.] When a page is obsolete, propose a redirect so that [bookmarks keep working|old replies still lead somewhere]."
pick: 3
closing:
  - heading: "[Review|Handing over]"
    blocks:
      - text: "[An editor publishes; you prepare the draft.|Drafts go live only after a human review.] Do not guess at product behavior. [List the steps you could not verify.|Mark each open question for the reviewer.]"
toolkit:
  name: "[help-center-editor|kb-article-writer|support-articles]"
  description: "[Drafts and updates customer-facing help articles in house style.|Finds gaps in the knowledge base and writes articles to fill them.] Use when [a solved case should become documentation or a page is out of date|the user mentions FAQs, how-to guides or stale help content]."
  language: "yaml"
  example: ["type: how-to", "title: [Export your contacts|Change your billing date]", "reviewer: {person}", "status: draft"]
  tools:
    - name: "searchArticles"
      title: "Search articles"
      description: "[Full-text search of the help center.|Finds existing help pages by keyword.] Returns up to {limit} articles with titles and edit dates. [Use it before drafting anything new.|Check here first to avoid writing a duplicate.]"
      read_only: true
      parameters:
        - {name: "query", type: "string", description: "[Search terms|Words a customer might use].", required: true}
        - {name: "category", type: "string", description: "[Restrict to one category|Category slug to search within]."}
        - {name: "includeDrafts", type: "boolean", description: "Match unpublished pages too.", default: false}
    - name: "readArticle"
      title: "Read article"
      description: "Gets the Markdown source and [revision number|current revision] of a page."
      read_only: true
      parameters:
        - {name: "slug", type: "string", description: "The article's slug.", required: true}
        - {name: "locale", type: "string", description: "Language code, if not English."}
    - name: "listMissedSearches"
      title: "List missed searches"
      description: "Shows what visitors searched for without [finding a result|opening any result]. Useful for choosing the next topic."
      read_only: true
      parameters:
        - {name: "days", type: "integer", description: "Reporting period.", default: 30}
    - name: "getArticleFeedback"
      title: "Get article feedback"
      description: "Returns helpfulness votes and [anonymous comments|reader remarks] for a page. Small samples can mislead."
      read_only: true
      parameters:
        - {name: "slug", type: "string", description: "Page to report on.", required: true}
    - name: "saveDraft"
      title: "Save draft"
      description: "[Stores a new draft revision.|Creates or replaces a draft.] The live page stays as it is. Send the whole body, not only the changed part."
      read_only: false
      parameters:
        - {name: "slug", type: "string", description: "New or existing slug.", required: true}
        - {name: "title", type: "string", description: "Headline in sentence case.", required: true}
        - {name: "body", type: "string", description: "[Markdown content|The complete article text].", required: true}
        - {name: "type", type: "string", description: "Page template.", choices: ["how-to", "troubleshooting", "reference"], default: "how-to"}
    - name: "requestReview"
      title: "Request review"
      description: "[Puts a draft in the editors' queue|Asks an editor to check a draft] and locks it until they respond."
      read_only: false
      parameters:
        - {name: "slug", type: "string", description: "Draft to submit.", required: true}
        - {name: "summary", type: "string", description: "What changed and what needs checking."}
