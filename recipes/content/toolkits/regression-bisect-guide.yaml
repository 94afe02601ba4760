family: "regression-bisect-guide"
domain: "version-control"
vars:
  org: "{company}"
  n: "{int 12 24}"
  tag: "v{int 2 7}.{int 0 14}.0"
organisation: "{org}"
title: "[Finding the commit that broke it|Bisecting a regression|It worked last week]"
subtitle: "[Let git halve the history so you don't have to read all of it.|From a vague hunch to one guilty commit.]"
footer: "[Written up by {person} after one long afternoon too many.|Got a better trick? Tell {person}.]"
question: "How many steps can one bisect session take?"
answer: "{n} steps"
spoken: []
opening:
  - heading: "[The hunt|How it goes|Game plan]"
    blocks:
      - text: "[So something used to work and now it doesn't. Good news: that's the easy kind of bug.|Tempted to scroll through the log and guess? Don't, because bisecting is quicker.] You need one good commit, one bad commit and a check that tells them apart. A session gets {n} steps, [which covers thousands of commits|and you'll rarely need them all]."
      - steps:
          - "[Ask the user when it last worked.|Find out which version was definitely fine.] A release tag like `{tag}` is [perfect|a great place to start]."
          - "[Try your check on both ends, because memories are unreliable.|Make sure the check really passes there and really fails now.]"
          - "Start the session in a spare worktree, so [nobody's unfinished edits get disturbed|the main checkout stays as it is]."
          - "[Mark each candidate until only one is left.|Keep testing and marking until git names a commit.]"
middle:
  - heading: "[Writing the check|A good probe]"
    blocks:
      - text: "[Keep it tiny, and aim it at this one symptom.|The whole test suite is too blunt here, since old commits fail for all sorts of reasons.] [Store the script outside the tracked files, or it'll vanish when you travel back in time.|Put the script in a scratch folder so every checkout can use it.] [Under a minute per run is lovely.|Fast matters, as you'll be running it a lot.]"
  - heading: "[Exit codes|What the script should return]"
    blocks:
      - table:
          - ["Exit code", "[Git hears|Verdict]"]
          - ["0", "[This commit is fine|Good, so look later in history]"]
          - ["1", "[The bug is already here|Bad, so look earlier in history]"]
          - ["125", "[Can't tell, try a neighbour|Untestable, pick another nearby]"]
      - text: "[Watch out for a missing command, which git will happily count as bad.|A typo in your script looks just like a bad commit, so try it by hand once.]"
  - heading: "[Commits that won't build|Potholes]"
    blocks:
      - text: "[Sooner or later you'll land on a commit that doesn't compile.|Some commits are broken in ways that have nothing to do with your bug.] Skip those, because one wrong verdict sends the search into the wrong half. [If the culprit hides among skipped commits, just report the whole range.|Too many skips leave you with a shortlist, and that's still worth handing over.]"
  - heading: "[Getting odd answers?|If the result makes no sense]"
    blocks:
      - list:
          - "[Stale build output is the usual suspect, so rebuild at every stop.|Did the dependencies change along the way? Match them to each commit's lockfile.]"
          - "[Submodules don't follow along on their own.|Check that submodules moved when the checkout did.]"
          - "If the bug only shows up sometimes, repeat the check {int 5 15 5} times before [calling anything good|you trust a pass]."
  - heading: "[Shortcuts|Narrowing things down]"
    blocks:
      - list:
          - "[Know which folder is involved? Limit the search to that path.|A path filter can drop most of the candidates straight away.]"
          - "[With lots of merges, `--first-parent` finds the guilty branch first.|Try `--first-parent` when feature branches are full of half-finished commits.]"
          - "[If you're chasing one vanished string, `git log -S` may be all you need.|Sometimes `git log -S` on a function name gets there with no builds at all.]"
pick: 3
closing:
  - heading: "[Got it. Now what?|Wrapping up]"
    blocks:
      - text: "[Double-check that the parent commit passes, then close the session.|Test the commit just before the culprit as well, and end the bisect.] Tell the user which change did it and why you think so. [Whether to revert or fix forward is their call.|Talk about the code, and go easy on whoever wrote it.]"
toolkit:
  name: "[regression-bisect|find-bad-commit|bisect-buddy]"
  description: "[Tracks a regression down to a single commit with git bisect.|Searches git history for the change that introduced a bug.] Use when [something worked in an earlier version and nobody knows what changed|the user asks when a behaviour broke or which commit caused it]."
  language: "bash"
  example:
    - "git rev-list --count {tag}..HEAD"
    - "git bisect log"
  tools:
    - name: "startBisect"
      title: "Start a bisect"
      description: "[Opens a bisect in a temporary worktree and checks out the midpoint.|Sets up a spare worktree and picks your first candidate.] You get {n} steps per session. [Make sure you've tested both ends first.|If you don't know a good revision, ask the user.]"
      read_only: false
      parameters:
        - {name: "goodRef", type: "string", description: "[A revision that worked.|Last known good tag or hash, such as {tag}.]", required: true}
        - {name: "badRef", type: "string", description: "A revision that shows the bug.", required: true}
        - {name: "firstParent", type: "boolean", description: "Follow only the mainline through merges.", default: false}
    - name: "markCandidate"
      title: "Mark the candidate"
      description: "Records your verdict and moves to the next commit. [Not sure? Choose skip.|Use skip when the commit won't build.]"
      read_only: false
      parameters:
        - {name: "verdict", type: "string", description: "[How the check went.|What you saw at this commit.]", required: true, choices: ["good", "bad", "skip"]}
    - name: "runProbe"
      title: "Run the probe"
      description: "[Runs your check script at each candidate and marks it for you.|Automates the remaining steps using your script's exit code.] Output is saved for every commit tried."
      read_only: false
      parameters:
        - {name: "scriptPath", type: "string", description: "Where the check script lives.", required: true}
        - {name: "timeoutSeconds", type: "integer", description: "[Slower runs count as skips.|Time allowed per commit.]", default: 120}
    - name: "getBisectLog"
      title: "Session log"
      description: "[Shows the verdicts so far and roughly how many steps are left.|Lost track? This lists every commit you've marked.]"
      read_only: true
      parameters: []
    - name: "showCommit"
      title: "Show a commit"
      description: "Fetches the message and patch for one commit from the local history. [Handy once you have a suspect.|Read this before you explain the cause.]"
      read_only: true
      parameters:
        - {name: "ref", type: "string", description: "Hash or tag to look at.", required: true}
    - name: "endBisect"
      title: "End the session"
      description: "Closes the bisect and tidies away its temporary worktree. [Your branches aren't touched.|Call it even if you came up empty.]"
      read_only: false
      parameters:
        - {name: "keepLog", type: "boolean", description: "Save the verdicts for a later replay.", default: true}
