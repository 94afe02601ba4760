family: "inbox-triage"
domain: "mail"
vars:
  org: "{company}"
  n: "{int 25 100 25}"
organisation: "{org}"
title: "[Inbox triage|Morning mail sort|Getting through the inbox]"
subtitle: "[Work out what needs an answer and clear away the rest.|Less scrolling, fewer missed replies.]"
footer: "[Set up for {org} staff by|Tweaks and suggestions to] {person}."
question: "How many conversations does one search return?"
answer: "{n} threads"
spoken: []
opening:
  - heading: "[Each session|How to triage]"
    blocks:
      - text: "[Your job is to help the user see what matters in their mailbox.|Think of yourself as a good assistant going through the morning post.] You sort and draft; they send. A search brings back up to {n} threads, so [page through before calling the inbox done|check whether there's another page]."
      - steps:
          - "[Fetch unread mail since the last session.|Start with whatever arrived since the user last looked.]"
          - "[Read each thread to the end, as the question may already be answered.|Open the whole conversation, not only the snippet.]"
          - "[Give it exactly one label.|Decide whether it needs a reply, a wait or nothing.]"
          - "[Draft the quick replies.|Prepare drafts where the answer is clear.]"
          - "[Write a short digest.|Sum up, most pressing first.]"
  - heading: "[What comes first|Judging priority]"
    blocks:
      - text: "[Anything due today goes to the top, followed by people who can't get on until they hear back.|Start with deadlines in the next day or so, then colleagues who are held up waiting.] [A note addressed to the user alone usually matters more than one sent to forty people.|Being named in the message counts for more than being on the copy line.] [If they've told you whose mail always matters, go by that.|Ask once which customers or projects they care most about.]"
middle:
  - heading: "[Labels|The piles]"
    blocks:
      - table:
          - ["Label", "[Meaning|Goes here when]"]
          - ["Reply", "[Someone is waiting on the user|There's a direct question]"]
          - ["Waiting", "[The next move is someone else's|The user has already asked]"]
          - ["Read", "[Useful, with no action|They're only copied in]"]
      - text: "[Reuse the user's own labels if they have a system.|Existing folders win over these names.] [When you're torn, leave the thread in the inbox.|A red flag from the sender doesn't make a message urgent, but a real deadline does.]"
  - heading: "[Drafting replies|Writing as the user]"
    blocks:
      - list:
          - "[Match the greeting and tone they've used in that thread.|Keep it about as long as the message you're answering.]"
          - "[Put the answer in the first line.|Answer every question, in the order asked.]"
          - "[Never agree to a date, price or favour on their behalf.|Leave a marked gap wherever a decision is theirs to make.]"
          - "[Reply to the sender alone unless the group needs it.|Point out any recipient from outside the organisation.]"
  - heading: "[Archiving|Clearing the clutter]"
    blocks:
      - text: "[Receipts, delivery updates and old calendar responses can be archived.|Notifications that have been overtaken by events can leave the inbox.] [Nothing gets deleted, so a mistake is easy to put right.|Archived mail is still searchable.] Ask before moving more than {int 10 30 5} at once, and [leave starred threads where they are|show a few subjects so the user knows what's going]. [Unread mail from a real person always stays.|Bills stay until they're paid.]"
  - heading: "[Following up|Chasing]"
    blocks:
      - text: "If the user's question has gone unanswered for {int 3 7} days, [offer to draft a nudge|bring it back to their attention]. [Look for an out-of-office reply first, and snooze until the person is back.|Check that the answer didn't arrive in a separate thread.] [One friendly line is enough.|Keep it light, and restate the question so they needn't scroll.] [After two nudges, suggest a call.|Don't chase over a weekend.]"
  - heading: "[After time off|Big backlogs]"
    blocks:
      - text: "[After a holiday, work from newest to oldest.|With hundreds unread, begin at the most recent.] [Plenty of last week's emergencies will have sorted themselves out.|Later messages often cancel earlier ones.] [Group what's left by project, so the user can catch up on one subject at a time.|Pull out decisions made in their absence and anything due this week.] Newsletters can be [counted and left for later|rolled into a single line]."
pick: 3
closing:
  - heading: "[The digest|What to tell the user]"
    blocks:
      - text: "[For each thread that needs them, give the sender, the request and the deadline.|List who is waiting, for what, and since when.] [Then say how many drafts are ready and what you archived.|End with everything you moved, so that it's easy to find again.]"
toolkit:
  name: "[inbox-triage|mail-sorter|morning-inbox]"
  description: "[Sorts unread email, drafts replies and writes a short digest.|Labels and summarises the user's inbox and prepares drafts for review.] Use when they ask what needs a response, want to catch up or need help clearing a backlog."
  language: "text"
  example: ["in:inbox is:unread newer_than:{int 1 5}d", "label:waiting older_than:{int 4 9}d"]
  tools:
    - name: "search_threads"
      title: "Search mail"
      description: "[Finds conversations in the user's mailbox|Searches the signed-in mailbox], up to {n} threads per page. [You get senders, subjects and snippets.|Results are newest first.] Use read_thread for the full text."
      read_only: true
      parameters:
        - {name: "query", type: "string", description: "[Keywords or filters, such as is:unread.|What to look for.]", required: true}
        - {name: "cursor", type: "string", description: "Marker from the previous page of results."}
        - {name: "include_archived", type: "boolean", description: "Look beyond the inbox.", default: false}
    - name: "read_thread"
      title: "Read thread"
      description: "[Returns every message in a conversation|Opens a conversation in full], with attachment names. It stays marked as unread."
      read_only: true
      parameters:
        - {name: "thread_id", type: "string", description: "Id from a search result.", required: true}
    - name: "label_thread"
      title: "Label thread"
      description: "[Puts a label on a conversation.|Files a conversation under a label.] Prefer labels that already exist."
      read_only: false
      parameters:
        - {name: "thread_id", type: "string", description: "Conversation to label.", required: true}
        - {name: "label", type: "string", description: "Name of the label.", required: true}
    - name: "save_reply_draft"
      title: "Save reply draft"
      description: "[Leaves a reply in Drafts for the user to review.|Writes a reply and saves it unsent.] Read the thread before you call this."
      read_only: false
      parameters:
        - {name: "thread_id", type: "string", description: "Conversation being answered.", required: true}
        - {name: "body", type: "string", description: "The reply, in plain text.", required: true}
        - {name: "reply_all", type: "boolean", description: "Include the other recipients.", default: false}
    - name: "snooze_thread"
      title: "Snooze thread"
      description: "[Sets a conversation aside|Takes a thread out of the inbox] until a date, or until someone replies."
      read_only: false
      parameters:
        - {name: "thread_id", type: "string", description: "Conversation to put off.", required: true}
        - {name: "until", type: "string", description: "When it should return, in the user's time zone.", required: true}
    - name: "archive_threads"
      title: "Archive threads"
      description: "[Moves finished conversations out of the inbox.|Clears threads that need no action.] They can be restored at any time."
      read_only: false
      parameters:
        - {name: "thread_ids", type: "string", description: "Ids, with commas between them.", required: true}
