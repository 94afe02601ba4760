family: "ticket-queue-triage"
domain: "support-desk"
vars:
  org: "{company}"
  limit: "{int 40 150 10}"
  urgent: "{int 15 45 15}"
organisation: "{org}"
title: "[Ticket triage|Triaging the support queue|Queue triage rules]"
subtitle: "[Every new ticket gets a priority and an owner.|Sort first so the right team can solve it.]"
footer: "[Queue lead:|Rule changes go through] {person}."
question: "How many tickets does one queue fetch return at most?"
answer: "{limit} tickets"
spoken: []
opening:
  - heading: "[Triage loop|For EVERY ticket]"
    blocks:
      - text: "**IMPORTANT:** [triage means sorting, and replies are the owning team's job.|you classify and route here. You do NOT answer customers.] Each fetch returns up to {limit} tickets. [Keep paging until the queue is empty.|ALWAYS check for another page before you call it done.]"
      - steps:
          - "[Read the WHOLE thread, not just the subject.|Read every message, including the latest one.]"
          - "[Look for a duplicate from the same customer.|Check whether this is already reported.]"
          - "Set the priority [from actual impact|by how many people are blocked]."
          - "[Route it to exactly ONE team.|Pick a single owning team.]"
          - "[Leave a one-line reason.|Add a short internal note explaining why.]"
      - text: "Work from the oldest ticket forward, but pull anything about lost data or a total outage to the front IMMEDIATELY. [The response clock starts when the customer writes, not when you get to it.|Reassigning a ticket does NOT reset its response clock.] If an agent already owns the case, leave their priority alone and mention your concern to the user."
middle:
  - heading: "[Priorities|Priority levels]"
    blocks:
      - table:
          - ["Level", "Meaning", "First response"]
          - ["P1", "[Service down or data lost|Nobody can work]", "{urgent} minutes"]
          - ["P2", "[Key feature broken|Blocked with no workaround]", "{int 2 6} hours"]
          - ["P3", "[Question or cosmetic bug|Minor annoyance]", "Next business day"]
      - text: "[An angry tone is NOT a severity level.|A polite customer can still have a P1.] [When torn, choose the higher one.|NEVER downgrade just to meet a target.]"
  - heading: "[Routing|Who gets what]"
    blocks:
      - list:
          - "[Invoices, charges and plan changes|Anything about payment] → **Billing**."
          - "[Errors, crashes and slow pages|Reproducible bugs] → **Technical**."
          - "[Lockouts and ownership changes|Sign-in trouble] → **Accounts**."
          - "[Two problems in one ticket? Route by the more urgent and note the other.|Not sure? Leave it for the queue lead with your best reading.]"
          - "NEVER assign to an individual, [who may be off shift|since people take vacations]."
  - heading: "[Duplicates|Merging]"
    blocks:
      - text: "Merge ONLY when the requester and the problem are both the same. [Merging across customers shows one person's messages to another.|Different customers must always keep separate threads.] [Keep the older ticket, because its clock started first.|The earliest ticket survives and takes the higher priority.] **A merge cannot be undone**, so [confirm it with the user|show the user both tickets first]."
  - heading: "[Spotting an outage|Sudden spikes]"
    blocks:
      - text: "If {int 4 8} or more customers report the same symptom within [an hour|half an hour], STOP and tell the user. [That is probably an incident.|One cause is likely behind them all.] Give the tickets a common tag and [note when the first one arrived|list the affected regions]. [Do NOT guess at a root cause.|Diagnosis belongs to the engineers.]"
  - heading: "[Tagging|Tag hygiene]"
    blocks:
      - list:
          - "[Use existing tags ONLY.|Do NOT make up new tags.]"
          - "[One for the product area, one for the symptom.|Three per ticket is plenty.]"
          - "Add `needs-info` when [the report is too thin to reproduce|the version or error text is missing]."
          - "[Tag the language if it is not English.|Mark out-of-office replies as `auto-reply`.]"
          - "NEVER put customer names in a tag."
pick: 3
closing:
  - heading: "[End of the run|Report back]"
    blocks:
      - text: "[Give the user a count by priority and by team.|Summarize how many you sorted and where they went.] List every P1 by number, [followed by anything close to its deadline|then whatever you could not classify]."
toolkit:
  name: "[ticket-queue-triage|support-triage|sort-new-tickets]"
  description: "[Prioritizes, tags and routes incoming tickets in the customer support queue.|Sorts the unassigned support queue by impact and sends each case to a team.] Use when asked to [triage the inbox, find duplicates or check response deadlines|work through new tickets or spot urgent ones]."
  language: "bash"
  example: ["deskq list --queue inbound --unassigned", "deskq show {ref} --with-history"]
  tools:
    - name: "fetch_queue"
      title: "Fetch queue"
      description: "[Returns open tickets, oldest first,|Reads a support queue in arrival order,] up to {limit} tickets per call. IMPORTANT: [bodies are shortened, so open a ticket before classifying it|previews are truncated and are not enough to judge priority]."
      read_only: true
      parameters:
        - {name: "queue", type: "string", description: "Queue name, [such as inbound|for example inbound].", required: true}
        - {name: "cursor", type: "string", description: "[Paging cursor from the last response|Where the previous page ended]."}
        - {name: "unassigned", type: "boolean", description: "Only tickets with no owner.", default: true}
    - name: "get_ticket"
      title: "Get ticket"
      description: "Returns the [full thread|complete conversation], tags and response deadline for one ticket."
      read_only: true
      parameters:
        - {name: "ticket_id", type: "string", description: "Ticket number.", required: true}
    - name: "find_duplicates"
      title: "Find duplicates"
      description: "[Scores recent tickets by similarity.|Lists tickets that resemble this one.] A high score is NOT proof, so read both."
      read_only: true
      parameters:
        - {name: "ticket_id", type: "string", description: "Ticket to compare against.", required: true}
        - {name: "days", type: "integer", description: "How far back to look.", default: 7}
    - name: "classify_ticket"
      title: "Classify ticket"
      description: "Sets priority and tags. [The response deadline is recalculated.|Choosing P1 pages the on-call lead.]"
      read_only: false
      parameters:
        - {name: "ticket_id", type: "string", description: "Ticket to update.", required: true}
        - {name: "priority", type: "string", description: "Impact level.", choices: ["P3", "P2", "P1"], default: "P3"}
        - {name: "tags", type: "string", description: "Existing tags, comma-separated."}
    - name: "route_ticket"
      title: "Route ticket"
      description: "[Moves a ticket to a team's queue.|Hands a ticket to its owning team.] ALWAYS classify it first."
      read_only: false
      parameters:
        - {name: "ticket_id", type: "string", description: "Ticket to hand over.", required: true}
        - {name: "team", type: "string", description: "Receiving team.", choices: ["technical", "billing", "accounts"], default: "technical"}
        - {name: "reason", type: "string", description: "[One line for the next agent|Why it belongs there].", required: true}
    - name: "merge_tickets"
      title: "Merge tickets"
      description: "Combines two tickets from the SAME requester. This is permanent, so [ask the user first|get confirmation before calling]."
      read_only: false
      parameters:
        - {name: "keep_id", type: "string", description: "The older ticket.", required: true}
        - {name: "duplicate_id", type: "string", description: "The ticket that will close.", required: true}
