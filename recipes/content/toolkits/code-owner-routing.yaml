family: "code-owner-routing"
domain: "code-review"
vars:
  org: "{company}"
  n: "{int 4 9}"
  team: "[platform|core-maintainers|architecture]"
organisation: "{org}"
title: "[Reviewer assignment|Routing reviews to owners|Who reviews what]"
subtitle: "[The right reviewers, and as few of them as possible.|Rules for matching changed paths to available people.]"
footer: "[Rota and exceptions:|Routing is administered by] {person} at {org}."
question: "At what workload does a reviewer stop being suggested?"
answer: "{n} open reviews"
spoken: []
opening:
  - heading: "[Assignment rules|Routing a pull request]"
    blocks:
      - text: "**IMPORTANT:** [ownership comes from `CODEOWNERS` on the TARGET branch.|ALWAYS read `CODEOWNERS` from the base branch, not from the pull request.] Anyone holding {n} open reviews is at capacity and [MUST NOT be given another|is left off the shortlist]. [This job picks reviewers; it does not judge the code.|You are choosing people here, not reviewing the diff.]"
      - steps:
          - "[List every changed path, including both halves of a rename.|Collect ALL touched paths, deleted files included.]"
          - "[Match each path to its owning team.|Look up the owner of each one.] The LAST matching pattern wins."
          - "[Drop the author, anyone away and anyone at capacity.|Filter by availability and workload, and exclude the author.]"
          - "Propose the smallest group that covers everything, and [WAIT for the user to agree|assign only after the user confirms]."
      - text: "[Run the match AGAIN whenever new commits touch new directories.|Coverage can change with every push, so RECHECK after the scope grows.] Existing reviewers stay in place, and you add only the owners who are missing. [If every owner of a path is unavailable, give the user the earliest return date.|When a whole team is at capacity, tell the user and let them decide whether to wait.]"
middle:
  - heading: "[Required approvals|How many reviewers]"
    blocks:
      - table:
          - ["[Change touches|Area]", "[Who must review|Minimum]"]
          - ["[Documentation only|Guides and comments]", "Any one team member"]
          - ["Application code", "[One owner per affected area|One person from each owning team]"]
          - ["[Login or payments|Authentication code]", "TWO owners, one from security"]
          - ["The ownership file itself", "A lead from `{team}`"]
  - heading: "[Hard rules|Never do these]"
    blocks:
      - list:
          - "NEVER [request a whole team when one person will do|notify an entire department]."
          - "NEVER [remove a reviewer who has requested changes|swap out a reviewer to get rid of an objection]."
          - "NEVER guess a username. [Similar names belong to different people.|Use exactly what the roster returns.]"
          - "[Do NOT assign anyone to a draft unless asked.|Drafts are NOT routed until marked ready.]"
  - heading: "[Paths with no owner|Unowned code]"
    blocks:
      - text: "[Some paths match no pattern at all.|Older directories often have no listed owner.] Look at who reviewed them in the past {int 6 18 3} months and [offer the most frequent name|suggest someone still on the team]. If that finds nobody, fall back to `{team}`. [ALWAYS point out the gap so the file can be corrected.|Flag the missing entry, but do NOT add it yourself.]"
  - heading: "[Stalled reviews|Reminders]"
    blocks:
      - steps:
          - "Allow {int 2 4} working days before [doing anything|treating a review as late]."
          - "[Send ONE reminder, during the reviewer's working hours.|Remind the reviewer ONCE, on the pull request itself.]"
          - "[If another day passes, propose a different owner from the same team.|Still nothing the next day? Offer the user an alternative owner.]"
          - "[Record the reason for any handover.|Tell the original reviewer when they are no longer needed.]"
  - heading: "[Spreading the load|Fairness]"
    blocks:
      - text: "[Do NOT send everything to whoever answers fastest.|The resident expert is NOT the default for every change.] Between equally qualified people, choose [the one with the shorter queue|whoever was asked least recently]. [New joiners may be added as optional readers, but do not count towards approval.|Prefer someone who shares working hours with the author.]"
pick: 3
closing:
  - heading: "[Output|What to report]"
    blocks:
      - text: "[Give one line per reviewer, naming the paths they cover.|State who was chosen and which rule selected them.] [If any path is still uncovered, say so FIRST.|Put uncovered paths at the TOP, because they will block the merge.]"
toolkit:
  name: "[code-owner-routing|assign-reviewers|review-router]"
  description: "[Chooses reviewers for a pull request from code ownership, workload and availability.|Matches changed paths to code owners and balances review load across the team.] Use when [a pull request needs reviewers or a review has stalled|the user asks who should review a change]."
  language: "bash"
  example:
    - "git diff --name-status main...HEAD"
    - "git show main:CODEOWNERS"
  tools:
    - name: "suggest_reviewers"
      title: "Suggest reviewers"
      description: "[Computes the smallest set of owners covering a pull request.|Ranks eligible reviewers for the changed paths.] People with {n} open reviews or more are excluded. [This does NOT assign anyone.|ALWAYS call this before assign_reviewer is used.]"
      read_only: true
      parameters:
        - {name: "project", type: "string", description: "[Repository slug.|Name of the repository.]", required: true}
        - {name: "change_id", type: "string", description: "Pull request to route.", required: true}
        - {name: "max_people", type: "integer", description: "Upper bound on the shortlist.", default: 3}
    - name: "lookup_path_owner"
      title: "Look up owner"
      description: "Returns the owning team for a path, with [the pattern that matched|the line of CODEOWNERS responsible]."
      read_only: true
      parameters:
        - {name: "path", type: "string", description: "File or directory.", required: true}
        - {name: "base_branch", type: "string", description: "Branch whose ownership file applies.", default: "main"}
    - name: "get_team_workload"
      title: "Team workload"
      description: "[Shows queue length and away status for each team member.|Lists a team's members with their pending reviews and availability.] Figures refresh every {int 5 20 5} minutes."
      read_only: true
      parameters:
        - {name: "team", type: "string", description: "Team slug, such as {team}.", required: true}
    - name: "list_stalled_reviews"
      title: "Stalled reviews"
      description: "[Finds review requests that have had no response.|Lists overdue requests, longest wait first.] Weekends are NOT counted."
      read_only: true
      parameters:
        - {name: "project", type: "string", description: "Repository to scan.", required: true}
        - {name: "older_than_days", type: "integer", description: "Minimum wait in working days.", default: 2}
    - name: "assign_reviewer"
      title: "Assign reviewer"
      description: "Requests a review from one person. IMPORTANT: [they are notified immediately, so confirm with the user first|use only usernames from the roster, and only with the user's agreement]."
      read_only: false
      parameters:
        - {name: "change_id", type: "string", description: "Pull request needing the review.", required: true}
        - {name: "username", type: "string", description: "Exact account name.", required: true}
        - {name: "role", type: "string", description: "Whether the merge waits for them.", default: "required", choices: ["required", "optional"]}
    - name: "send_review_reminder"
      title: "Send reminder"
      description: "Leaves a short reminder on the pull request. [Limited to ONE per reviewer per day.|Do NOT use it for someone marked as away.]"
      read_only: false
      parameters:
        - {name: "change_id", type: "string", description: "The waiting pull request.", required: true}
        - {name: "username", type: "string", description: "Reviewer to remind.", required: true}
