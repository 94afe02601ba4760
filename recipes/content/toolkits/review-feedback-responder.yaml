family: "review-feedback-responder"
domain: "code-review"
vars:
  org: "{company}"
  n: "{int 20 60 5}"
organisation: "{org}"
title: "[Answering review comments|Working through review feedback|After the review comes back]"
subtitle: "[Every comment gets a fix, an answer or a polite no.|Help the author get from changes requested to ready again.]"
footer: "[{person} keeps this page up to date.|Suggestions are welcome; {person} collects them.]"
question: "How many review threads are fetched at a time?"
answer: "{n} threads"
spoken: []
opening:
  - heading: "[The loop|What to do|One round of feedback]"
    blocks:
      - text: "[You're on the author's side of the table this time.|Someone took the time to read the user's pull request, and now there's a pile of comments.] Feedback arrives {n} threads at a time, so [keep fetching until you've seen the lot|check for another batch before you plan anything]. [Later comments often soften earlier ones.|Two remarks that look separate often share one fix.]"
      - steps:
          - "[Read each open thread to the end, replies included.|Go through the unresolved conversations from top to bottom.]"
          - "[Sort them into fixes, questions and disagreements.|Decide which need code and which just need words.]"
          - "Show the user your list and [let them pick what to take on|agree on it together]."
          - "[Make the edits, run the affected tests and draft a reply for each thread.|Change the code, test it, and then write the replies.]"
      - text: "[Keep a running checklist as you go, because it's easy to lose one small request in a long review.|Remember the review summary too, since the biggest request is often up there and not on any line.] If a comment could mean two things, [draft a quick question instead of picking one|check with the reviewer before you build either]."
middle:
  - heading: "[Reading between the lines|What reviewers mean]"
    blocks:
      - table:
          - ["They wrote", "[It usually calls for|Best response]"]
          - ["nit", "[A quick fix with no debate|Just doing it, if it's cheap]"]
          - ["Why this way?", "[An explanation, maybe a code comment too|An honest answer before any rewrite]"]
          - ["Could we also...", "[A follow-up ticket|A chat about scope]"]
          - ["This breaks when...", "[A test and then a fix|Reproducing it first]"]
  - heading: "[Writing replies|Tone]"
    blocks:
      - list:
          - "[Say what changed and name the commit.|Point to the commit that deals with it.]"
          - "[One thank-you per review is plenty.|Skip the long apologies; nobody needs them.]"
          - "[Never write \"done\" about something that isn't pushed yet.|Don't claim a test passes unless you watched it pass.]"
          - "[Replies go out under the user's name, so let them read each one first.|It's the user's name on the reply, so get their OK before posting.]"
  - heading: "[When you disagree|Pushing back kindly]"
    blocks:
      - text: "[Reviewers get things wrong too, so check a claim against the code before acting on it.|A suggestion isn't automatically right just because it's confident.] [If it would break something, show the case that breaks.|If the current version is better, give the reason in two or three sentences.] After {int 2 3} rounds on the same point, [suggest a quick call|it's time for the humans to talk directly]."
  - heading: "[Outdated threads|Comments on code that moved]"
    blocks:
      - text: "[An outdated label only means the lines have shifted.|Don't assume a thread is settled because its code has been edited since.] Find where that logic lives now and see whether the worry still applies. [If it's gone for good, a one-line note saves the reviewer a search.|If an earlier commit already took care of it, say which one.]"
  - heading: "[Keeping it easy to re-review|Follow-up commits]"
    blocks:
      - list:
          - "[Add new commits on top, so people can see just what's changed since last time.|Hold off on squashing until the review is over.]"
          - "[Group related fixes together and leave unrelated tidying for another day.|Resist the urge to refactor things nobody mentioned.]"
          - "[If two reviewers want opposite things, raise it with both.|When the same slip appears elsewhere in the diff, fix it there too.]"
pick: 3
closing:
  - heading: "[Handing it back|Ready for another look]"
    blocks:
      - text: "[Finish with a tally of what's fixed, what's answered and what's still open.|Let the user know which threads are waiting on them and which are waiting on a reviewer.] [Leave disputed threads for the reviewer to close.|Ask for a fresh review once the checks are green.]"
toolkit:
  name: "[review-feedback-responder|address-comments|pr-follow-up]"
  description: "[Sorts the open comments on a pull request, makes the agreed fixes and drafts replies.|Helps an author work through reviewer feedback thread by thread.] Use when [a review has come back with changes requested|the user wants to address or answer review comments]."
  language: "text"
  example:
    - "Thread {int 2 9}: fixed, empty carts now return early."
    - "Thread {int 10 19}: [answered, waiting on|needs a decision from] {first_name}."
  tools:
    - name: "list-review-threads"
      title: "List review threads"
      description: "[Gets the conversations on a pull request, oldest first.|Collects reviewer comments along with their replies.] You'll get up to {n} threads per call, [plus a cursor if there are more|so follow the cursor for the rest]."
      read_only: true
      parameters:
        - {name: "pr", type: "string", description: "[The pull request number or branch.|Which pull request to look at.]", required: true}
        - {name: "cursor", type: "string", description: "Where the previous call left off."}
        - {name: "state", type: "string", description: "Which threads you want.", default: "open", choices: ["open", "resolved", "all"]}
    - name: "locate-thread-code"
      title: "Locate commented code"
      description: "[Maps a comment to where its lines are now.|Shows the code as the reviewer saw it, next to the current version.] Most useful for outdated threads."
      read_only: true
      parameters:
        - {name: "thread_id", type: "string", description: "The thread to trace.", required: true}
    - name: "apply-suggestion"
      title: "Apply a suggestion"
      description: "Copies a reviewer's suggested edit into the working tree. [Read it first, since suggestions haven't been compiled.|Nothing is committed, so you can test it first.]"
      read_only: false
      parameters:
        - {name: "comment_id", type: "string", description: "Comment that holds the suggestion.", required: true}
    - name: "reply-to-thread"
      title: "Reply"
      description: "Posts a reply as the signed-in user. [Show them the wording before you send it.|Everyone on the thread is notified, so check the draft with the user.]"
      read_only: false
      parameters:
        - {name: "thread_id", type: "string", description: "Where the reply goes.", required: true}
        - {name: "text", type: "string", description: "[What you'd like to say.|The reply, in Markdown.]", required: true}
    - name: "resolve-thread"
      title: "Resolve a thread"
      description: "Marks a conversation as settled. [Only use it once the fix is pushed.|Don't use it on a point that's still being argued.]"
      read_only: false
      parameters:
        - {name: "thread_id", type: "string", description: "The finished thread.", required: true}
    - name: "request-another-look"
      title: "Re-request review"
      description: "[Lets a previous reviewer know the pull request is ready again.|Puts the pull request back in a reviewer's queue.] Once per round is enough."
      read_only: false
      parameters:
        - {name: "pr", type: "string", description: "The updated pull request.", required: true}
        - {name: "reviewer", type: "string", description: "Their username.", required: true}
        - {name: "note", type: "string", description: "[A line on what changed.|Optional summary of this round.]"}
