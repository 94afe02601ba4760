family: "commit-message-composer"
domain: "version-control"
vars:
  org: "{company}"
  n: "{int 50 72 2}"
  key: "[CORE|APP|PLAT|WEB]"
organisation: "{org}"
title: "[Commit messages|Writing commits|Commit conventions at {org}]"
subtitle: "[Small commits. Plain subjects. Reasons in the body.|One change, one commit, one clear sentence.]"
footer: "[Convention owner:|Style disputes:] {person}."
question: "How long may a commit subject be?"
answer: "{n} characters"
spoken: []
opening:
  - heading: "[Steps|Every commit|Routine]"
    blocks:
      - text: "[Describe the staged diff. Not the conversation, not the plan.|Write for someone reading `git blame` in two years.] Format: `type(scope): subject`. Subject limit: {n} characters. [Imperative mood, lowercase, no trailing period.|Start with a verb and skip the final period.] [If nothing is staged, say so and stop.|Empty index means no commit.]"
      - steps:
          - "Read `git diff --staged`. [All of it.|Do not work from file names alone.]"
          - "[Skim the last {int 10 30 5} subjects for scopes already in use.|Check recent history for the usual scope names.]"
          - "[Unrelated changes mixed together? Propose a split.|More than one purpose? Suggest separate commits.]"
          - "Draft the message. [Lint it. Show it to the user.|Run the linter and fix what it flags.]"
          - "[Commit on approval.|Commit when the user says go.]"
      - text: "Good subject: `[fix(cart): keep discount when quantity changes|feat(search): match on partial product codes]`. Bad subject: `[various fixes and updates|changes from the review]`. [Test: can a teammate tell what changed without opening the diff?|Someone scanning the log should know whether this commit concerns them.] If not, rewrite. [Needing two verbs usually means you have two commits.|Each commit should build on its own and revert cleanly.] Use the author identity already configured. [Message in English, whatever the language of the chat.|No emoji, no sales talk, no claims you have not checked.]"
middle:
  - heading: "[Types|Picking a type]"
    blocks:
      - table:
          - ["Type", "[Use for|Covers]"]
          - ["`feat`", "[New behavior a user can see|A capability that did not exist before]"]
          - ["`fix`", "[Wrong behavior made right|A bug, with the symptom named]"]
          - ["`refactor`", "Same behavior, [different structure|cleaner code]"]
          - ["`docs`", "[Prose and comments only|Guides, comments, examples]"]
          - ["`chore`", "[Tooling, dependencies, housekeeping|Build scripts and version bumps]"]
  - heading: "[Body|What goes below the subject]"
    blocks:
      - list:
          - "[Blank line after the subject. Always.|Separate subject and body with one empty line.]"
          - "[Explain why. The diff already shows how.|State the problem first, then the approach.]"
          - "[Mention the alternative you rejected, if a reader would wonder.|Note side effects that are easy to miss.]"
          - "[No file lists. No filler.|Typo fixes need no body at all.]"
  - heading: "[Trailers|Tickets and breaking changes]"
    blocks:
      - text: "Ticket goes last: `Refs: {key}-{int 100 4999}`. [Take the number from the branch name.|The branch name usually has it.] [No number there? Ask. Never invent one.|If it is missing, leave the trailer off rather than guess.] Incompatible changes get a `BREAKING CHANGE:` trailer [that tells callers what to update|with the old usage and its replacement]."
  - heading: "[Staging|What stays out]"
    blocks:
      - list:
          - "[Stage by path. Avoid blanket adds.|Name each file you stage.]"
          - "[Local environment files and private keys never go in a commit.|Spot a credential in the diff? Unstage the file and warn the user.]"
          - "[Formatting sweeps get their own commit.|Keep renames apart from logic changes.]"
          - "[Tests travel with the code they cover.|Editor settings and debug prints stay behind.]"
  - heading: "[Hooks|When a hook fails]"
    blocks:
      - text: "[A failed hook means no commit was made.|Hook rejected it? Then nothing was recorded.] Read the output, fix the cause, stage again, retry. [Do not amend at that point, since you would be editing the previous commit.|Amending now would alter the wrong commit.] [Hooks stay on.|Skipping hooks is not a fix.] [Same failure twice: show the user the error.|If the formatter rewrote files, reread the diff before retrying.]"
pick: 3
closing:
  - heading: "[After committing|Done]"
    blocks:
      - text: "[Report the short hash and the subject.|Print the new hash with its subject line.] Mention anything still unstaged. [Pushing is a separate request, so stop here.|The commit stays local until the user decides otherwise.]"
toolkit:
  name: "[commit-message-composer|write-commit|tidy-commits]"
  description: "[Drafts conventional commit messages from the staged diff and suggests splits for mixed changes.|Turns staged changes into small commits with clear, linted messages.] Use when the user [asks to commit or wants a message reworded|says commit this or needs help with a commit subject]."
  language: "bash"
  example:
    - "git diff --staged --stat"
    - "git log -n {int 10 30 5} --format=%s"
  tools:
    - name: "lint_message"
      title: "Lint message"
      description: "[Checks a draft against the commit convention.|Validates type, scope and layout of a draft message.] Subjects over {n} characters fail. [Run before every commit.|Returns one line per violation.]"
      read_only: true
      parameters:
        - {name: "subject", type: "string", description: "[First line of the message.|Subject, including type and scope.]", required: true}
        - {name: "body", type: "string", description: "[Remaining text, with trailers.|Everything after the blank line.]"}
    - name: "get_staged_diff"
      title: "Staged diff"
      description: "[Returns what the next commit would contain.|Diff of the index against HEAD.] Unstaged edits are omitted."
      read_only: true
      parameters:
        - {name: "context_lines", type: "integer", description: "Lines shown around each change.", default: 3}
        - {name: "stat_only", type: "boolean", description: "[Counts only, no patch.|Return just the per-file totals.]", default: false}
    - name: "list_scopes"
      title: "Known scopes"
      description: "Scopes from recent history, most used first. [Prefer these to new ones.|Reuse one where it fits.]"
      read_only: true
      parameters:
        - {name: "depth", type: "integer", description: "Commits to scan.", default: 200}
    - name: "stage_path"
      title: "Stage a path"
      description: "[Adds one file to the index.|Stages the current content of one file.] Paths excluded by gitignore are refused."
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "Relative to the repository root.", required: true}
    - name: "unstage_path"
      title: "Unstage a path"
      description: "Takes a file out of the index. [Working copy is unchanged.|Edits on disk are kept.] Useful for splitting commits."
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "[File to hold back.|Staged file to leave out.]", required: true}
    - name: "create_commit"
      title: "Create commit"
      description: "Commits the index and runs the repository hooks. [Call lint_message first.|Needs a message the user has approved.] Never pushes."
      read_only: false
      parameters:
        - {name: "message", type: "string", description: "Full message text.", required: true}
        - {name: "signoff", type: "boolean", description: "Append a Signed-off-by trailer.", default: false}
