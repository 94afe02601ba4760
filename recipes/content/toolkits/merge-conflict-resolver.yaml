family: "merge-conflict-resolver"
domain: "version-control"
vars:
  org: "{company}"
  n: "{int 12 40 2}"
  base: "[main|develop|trunk]"
organisation: "{org}"
title: "[Resolving merge conflicts|Merge conflict resolver|Conflict resolution]"
subtitle: "[Keep what both authors meant, and leave a tree that builds.|A careful routine for merges and rebases that stop halfway.]"
footer: "[Looked after by|Corrections to] {person}, {org} [developer tooling|build engineering]."
question: "How many conflicted files are handled in one pass?"
answer: "{n} files"
spoken: []
opening:
  - heading: "[Procedure|Working through a conflict|Method]"
    blocks:
      - text: "[A conflict means two people changed the same lines for different reasons.|When git stops on a conflict, each side usually holds work that somebody needs.] [Your job is to find out why each change was made before you edit anything.|Read the history first and the markers second.] Handle at most {n} files in one pass, [then summarise your progress for the user|and report back before starting another]."
      - steps:
          - "Run `git status` to [see whether this is a merge, a rebase or a cherry-pick|learn which operation is in progress]."
          - "[For each unmerged path, compare both sides with their common ancestor.|Open the ancestor version of each file alongside the two competing ones.]"
          - "[Write a resolution that preserves both intentions.|Combine the edits by hand, one hunk at a time.]"
          - "Check for leftover markers with `git diff --check`, [then stage the file|and stage only what is clean]."
      - text: "[Keep the resolution as narrow as the conflict itself.|Change only what the merge requires.] Improvements slipped into a merge are hard to review and harder to find later, so [note them for a separate commit|mention them to the user instead]."
middle:
  - heading: "[Ours and theirs|Which side is which]"
    blocks:
      - text: "[The labels swap during a rebase, which catches everyone out once.|Take care with the side names, because a rebase reverses them.] When rebasing on to `{base}`, **ours** is `{base}` and **theirs** is the commit being replayed. [Use branch names when you describe a conflict to the user.|Never take one side wholesale merely because it is newer.]"
  - heading: "[Generated files|Lockfiles and build output]"
    blocks:
      - list:
          - "[Do not merge lockfiles line by line.|Never hand-edit a conflicted lockfile.] Settle the manifest, then regenerate."
          - "[For generated clients, resolve the schema and rerun the generator.|Rebuild compiled assets from their merged sources.]"
          - "[Binary files cannot be combined, so ask which version should survive.|If an image conflicts, let the user choose between the two copies.]"
  - heading: "[Status codes|Reading the short status]"
    blocks:
      - table:
          - ["Code", "[Situation|What happened]", "[Usual approach|Response]"]
          - ["`UU`", "Both sides edited the file", "[Merge hunk by hunk|Combine the edits]"]
          - ["`AA`", "Both sides created it", "[Compare purposes, then unify|Unify or rename one]"]
          - ["`DU`", "We deleted it, they edited it", "[Find where the code moved|Look for a rename first]"]
  - heading: "[Conflicts git cannot see|Semantic conflicts]"
    blocks:
      - text: "[A clean textual merge can still be wrong.|No markers does not mean no problem.] [One branch may rename a function while the other adds a call to the old name.|One branch may add a required argument while the other adds a caller that omits it.] Build the project after the last file, and [run the tests nearest to the merged code|search for every symbol that either side renamed]."
  - heading: "[When to stop and ask|Decisions that belong to the authors]"
    blocks:
      - list:
          - "[The two sides set different values for the same business rule.|Both branches changed one default, in opposite directions.]"
          - "The conflict touches [permission checks or billing logic|a migration that has already shipped]."
          - "[You cannot explain the purpose of one side after reading its commits.|Aborting looks best, but would discard resolutions already made by hand.]"
pick: 3
closing:
  - heading: "[Finishing up|The summary]"
    blocks:
      - text: "[List each file you resolved, with a line on what was kept from either side.|Give a short account of every resolution, starting with the least certain.] [Leave the merge commit for the user to make.|Continue the operation once the user has looked over the staged result.]"
toolkit:
  name: "[merge-conflict-resolver|resolve-conflicts|conflict-helper]"
  description: "[Resolves git conflicts by comparing both sides with their common ancestor.|Works through unmerged files while preserving the intent of both branches.] Use when a merge, rebase or cherry-pick [stops with conflicts|leaves conflict markers in the working tree]."
  language: "bash"
  example:
    - "git diff --name-only --diff-filter=U"
    - "git log --merge --oneline -n {int 5 20 5}"
  tools:
    - name: "list_conflicts"
      title: "List conflicts"
      description: "[Lists unmerged paths with their conflict type and hunk count.|Shows which paths are still in conflict, and why.] Returns up to {n} files per pass. [Call this first, and again after each batch of resolutions.|An empty result means that nothing is left to resolve.]"
      read_only: true
      parameters:
        - {name: "repo_path", type: "string", description: "[Root of the working tree.|Path to the local repository.]", required: true}
        - {name: "pathspec", type: "string", description: "[Restrict the listing to matching paths.|Optional git pathspec, such as src/api.]"}
    - name: "read_conflict_side"
      title: "Read one side"
      description: "Returns one version of a conflicted file from the index. [Remember that ours and theirs are reversed during a rebase.|Read the ancestor first to see what each branch changed.]"
      read_only: true
      parameters:
        - {name: "path", type: "string", description: "The unmerged file.", required: true}
        - {name: "side", type: "string", description: "Which version to return.", default: "ancestor", choices: ["ancestor", "ours", "theirs"]}
    - name: "explain_hunk"
      title: "Hunk history"
      description: "[Finds the commits on each branch that touched a conflicting hunk.|Traces a conflicting hunk back to its commits and their messages.]"
      read_only: true
      parameters:
        - {name: "path", type: "string", description: "File containing the hunk.", required: true}
        - {name: "hunk", type: "integer", description: "Hunk number, counting from 1.", required: true}
    - name: "write_resolution"
      title: "Write resolution"
      description: "Replaces one conflicting hunk with the text you supply. [Text that still contains markers is rejected.|The rest of the file is left untouched.]"
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "File to edit.", required: true}
        - {name: "hunk", type: "integer", description: "Position of the hunk in the file.", required: true}
        - {name: "content", type: "string", description: "[The merged lines.|Replacement text, with its indentation.]", required: true}
    - name: "mark_resolved"
      title: "Mark resolved"
      description: "Stages a file once all its hunks are settled. [This does not create a commit.|It fails if any hunk is still open.]"
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "File to stage.", required: true}
    - name: "abort_operation"
      title: "Abort merge or rebase"
      description: "Returns the branch to where it stood before the operation began. [All resolutions so far are lost, so ask the user first.|Get the user's agreement beforehand, as finished resolutions are discarded.]"
      read_only: false
      parameters: []
