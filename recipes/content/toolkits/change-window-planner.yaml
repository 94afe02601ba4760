family: "change-window-planner"
domain: "deployment"
vars:
  org: "{company}"
  lead: "{int 2 6}"
  board: "[Change Advisory Board|Release Review Panel|Change Authority]"
organisation: "{org}"
title: "[Scheduling production changes|Change windows and freezes|Booking a deployment window]"
subtitle: "[The procedure for requesting time to deploy at {org}.|How a release obtains its place in the change calendar.]"
footer: "Issued by the {board}; [secretary|chair], {person}."
question: "How much notice does a normal change require?"
answer: "{lead} working days"
spoken: []
opening:
  - heading: "[Raising a request|Submission procedure]"
    blocks:
      - text: "[Every deployment to production requires an approved window.|No release may proceed without an entry in the change calendar.] A normal change must be submitted {lead} working days in advance. [Your role is to prepare the request; the decision rests with the {board}.|You may draft and submit requests, but you may not approve them.]"
      - steps:
          - "[Establish which systems are affected and for how long.|Ascertain the scope and expected duration from the user.]"
          - "[Consult the calendar for freezes and competing work.|Verify that the proposed period is free.]"
          - "[Record the implementation, verification and back-out plans.|Set out how the change will be made, tested and reversed.]"
          - "[Present the draft to the user before submission.|Submit only once the user has read the draft.]"
  - heading: "[Scope|Application]"
    blocks:
      - text: "[This procedure governs application releases, infrastructure work and alterations to live configuration.|These provisions extend to software, networks and databases upon which customers depend.] [Test and development systems are excluded, unless they share equipment with a live service.|Work confined to a test environment requires no request and may proceed at any time.] [Suppliers are bound by it in the same manner as employees.|Work performed by a contractor must be sponsored by a member of staff.]"
middle:
  - heading: "[Categories|Classification]"
    blocks:
      - table:
          - ["Category", "[Applies to|Definition]", "Approver"]
          - ["Standard", "[Routine, rehearsed work|Catalogued procedures]", "Pre-authorised"]
          - ["Normal", "All other planned work", "{board}"]
          - ["Emergency", "[Restoring service|Live incidents]", "Duty manager"]
      - text: "[A missed deadline does not constitute an emergency.|Commercial urgency alone does not alter the category.] [Where there is doubt, classify the change as normal.|Doubtful cases are to be treated as normal changes.]"
  - heading: "[Freeze periods|Restricted dates]"
    blocks:
      - text: "[Deployments are suspended|A freeze applies] during the last {int 2 5} days of each quarter and on public holidays. [Further dates may be declared at short notice, so always consult the current calendar.|Do not rely upon a calendar retrieved earlier in the week.] [Should the user require an exemption, prepare a written justification for the service owner.|Exemptions are granted in writing and cover a single change.]"
  - heading: "[Back-out plans|Provision for reversal]"
    blocks:
      - list:
          - "[State the conditions under which the change will be abandoned.|Identify the latest time at which reversal can begin.]"
          - "Reserve [at least|no fewer than] {int 20 45 5} minutes of the window for recovery."
          - "[Name the engineer responsible, rather than a team.|Give the date on which the plan was last rehearsed.]"
          - "[Any irreversible step must be declared as such.|Where reversal is impossible, the request must say so plainly.]"
  - heading: "[Conflicts|Overlapping work]"
    blocks:
      - text: "[Two changes conflict if they share a system or an immediate dependency.|Work upon a shared database, network or gateway may not overlap.] [The earlier booking takes precedence.|Priority belongs to the request first approved.] [Offer the user the next three available windows, and leave the existing booking as it stands.|Propose alternative dates; any exchange of windows is for the two owners to agree.]"
  - heading: "[Notice to customers|Announcing downtime]"
    blocks:
      - text: "Where an interruption of more than {int 5 15 5} minutes is expected, [a maintenance notice must accompany the request|attach a draft announcement]. [It should describe the effect upon customers in ordinary language.|It should say what will be unavailable and what will continue to operate.] Express all times in UTC, [followed by the local equivalent|using the twenty-four-hour clock]. [The service desk will publish it.|Publication follows approval.]"
pick: 3
closing:
  - heading: "[Closure|After the window]"
    blocks:
      - text: "[Record the actual start, finish and outcome on the same day.|Each request must be closed with its true outcome, including partial success.] [Failed changes are reviewed at the {weekday} meeting.|An overrun must be noted even where no harm resulted.]"
toolkit:
  name: "[change-window-planner|change-calendar|deploy-windows]"
  description: "[Prepares change requests and finds permitted deployment windows.|Books production releases into the change calendar.] Use when the user asks whether a freeze applies, needs a slot for a release or must record its outcome."
  language: "yaml"
  example: ["change: \"{ref}\"", "category: normal", "duration_minutes: {int 60 180 30}"]
  tools:
    - name: "submit_change"
      title: "Submit change request"
      description: "[Lodges a request for a deployment window.|Places a proposed deployment before the {board}.] Normal changes require notice of {lead} working days. Submission does not constitute approval."
      read_only: false
      parameters:
        - {name: "summary", type: "string", description: "[What is to be deployed, and why.|A concise statement of the change.]", required: true}
        - {name: "starts_at", type: "string", description: "Proposed start, in ISO 8601 and UTC.", required: true}
        - {name: "backout_plan", type: "string", description: "The means by which the change would be reversed.", required: true}
        - {name: "category", type: "string", description: "Classification of the change.", choices: ["normal", "standard", "emergency"], default: "normal"}
    - name: "find_windows"
      title: "Find available windows"
      description: "[Returns periods free of freezes and conflicts.|Identifies the earliest permissible periods.] No reservation is made."
      read_only: true
      parameters:
        - {name: "system", type: "string", description: "The system affected.", required: true}
        - {name: "minutes", type: "integer", description: "Duration required, inclusive of recovery.", default: 60}
    - name: "list_freezes"
      title: "List freezes"
      description: "Lists [declared freeze periods|restricted dates] together with their scope and sponsor."
      read_only: true
      parameters:
        - {name: "until", type: "string", description: "The last date of interest."}
    - name: "get_change"
      title: "Retrieve change"
      description: "[Retrieves a request and its approval history.|Returns the full record of a request.] Consult it before advising the user that work may begin."
      read_only: true
      parameters:
        - {name: "reference", type: "string", description: "The change reference.", required: true}
    - name: "reschedule_change"
      title: "Reschedule change"
      description: "[Moves a request to another window.|Amends the start time.] Existing approvals lapse, and the user should be told so beforehand."
      read_only: false
      parameters:
        - {name: "reference", type: "string", description: "The request to be moved.", required: true}
        - {name: "starts_at", type: "string", description: "The revised start.", required: true}
    - name: "close_change"
      title: "Close change"
      description: "Records the outcome [as reported by the implementing engineer|once the window has ended]."
      read_only: false
      parameters:
        - {name: "reference", type: "string", description: "The request to be closed.", required: true}
        - {name: "outcome", type: "string", description: "The result of the work.", choices: ["completed", "partial", "reversed", "cancelled"], required: true}
        - {name: "notes", type: "string", description: "Any departure from the plan."}
