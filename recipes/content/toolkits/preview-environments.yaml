family: "preview-environments"
domain: "deployment"
vars:
  org: "{company}"
  ttl: "{int 24 96 12}"
  cli: "[peekenv|sproutly|tryout]"
organisation: "{org}"
title: "[Preview environments|A preview for every branch|Spinning up previews]"
subtitle: "[Because a link beats a screenshot.|Let reviewers click around before anything merges.]"
footer: "[Stuck? Ping|Looked after by] {first_name} on the {org} tooling team."
question: "How long does an idle preview last?"
answer: "{ttl} hours"
spoken: []
opening:
  - heading: "[Getting one running|The happy path]"
    blocks:
      - text: "[Someone wants to see their branch in a browser? You're in the right place.|A preview is a little throwaway copy of the app, built from one branch.] It gets its own address and database, and it's cleared away after {ttl} hours without a visit."
      - steps:
          - "[Make sure the branch is pushed, since we can't build local commits.|Check the remote has the latest commit, and ask before pushing it.]"
          - "[See if there's already a preview you can reuse.|Run `{cli} ls`, as there may be one already.]"
          - "Create it and [hang on|sit tight] for about {int 3 8} minutes."
          - "[Load the home page once, then hand over the address.|Wait for the health check, then give the user the address.]"
  - heading: "[What's different from production|Good to know]"
    blocks:
      - text: "[Scheduled jobs are switched off here, so don't be surprised when the nightly report never shows up.|Background schedules don't run in a preview, so anything nightly has to be started by hand.] [Uploads live on a scratch disk and vanish with everything else.|There's no cache in front, and uploaded files only last as long as the preview does.] [If the change depends on either of those, let the user know early.|It's worth saying so before anyone files a bug about it.]"
middle:
  - heading: "[Seed data|What's in the database]"
    blocks:
      - table:
          - ["Seed", "[You get|Good for]"]
          - ["`empty`", "[Onboarding screens|First-run flows]"]
          - ["`demo`", "[A few tidy accounts|Showing things off]"]
          - ["`bulk`", "[Very long lists|Pagination and slow queries]"]
      - text: "[It's all made up, and we'd like to keep it that way.|Every record is synthetic.] Never load a production dump, [however handy it would be|even just for a minute]."
  - heading: "[Settings and secrets|Environment variables]"
    blocks:
      - text: "[Previews inherit their settings from `preview.env`.|Defaults come from `preview.env` in the repo.] [Payments and email point at sandboxes, so nobody gets charged or spammed.|Third-party services all run in test mode.] If the branch needs a new API key, [ask the user to add a test one in the dashboard|have the user store a sandbox key themselves]. [Keys don't belong in commits.|There's no need for you to see it.]"
  - heading: "[When the build fails|It won't start]"
    blocks:
      - list:
          - "[Read the first error in the log, because the last one is usually just fallout.|Scroll up! The real error tends to be near the top.]"
          - "[A stale lockfile is the usual suspect.|Check whether the lockfile matches the manifest.]"
          - "[Blank page? The app may be listening on the wrong port.|A gateway error often means migrations are still running.]"
          - "[Two failed rebuilds is plenty, so stop and explain.|Try one clean rebuild, then tell the user what you found.]"
  - heading: "[Sharing|Who can see it]"
    blocks:
      - text: "[Anyone on the team can open a preview after signing in.|Previews sit behind the staff login.] [Clients and freelancers need a guest pass, which only the branch author should request.|For outside reviewers there's a guest pass, but check with the user before suggesting it.] [Do warn people that the first load is slow while everything wakes up.|These are tiny machines, so please don't judge performance by them.]"
  - heading: "[Running out of slots|The quota]"
    blocks:
      - text: "Each repo gets {int 6 15} previews at once, [which goes faster than you'd think|and busy weeks do use them up]. [If they're all taken, show the user the oldest ones and who owns them.|When it's full, list the ones whose branches have merged.] [Don't remove a teammate's, as they may have a demo in ten minutes.|Let the owner decide what goes, since quiet doesn't always mean abandoned.]"
pick: 3
closing:
  - heading: "[Wrapping up|Before you go]"
    blocks:
      - text: "[Mention which commit is live and when the preview expires.|Tell the user the commit, the seed and the expiry time.] [New pushes redeploy on their own, so the link stays good.|Merging tidies everything up, so there's nothing else to remember.]"
toolkit:
  name: "[preview-environments|branch-previews|preview-env]"
  description: "[Builds a temporary copy of the app from a branch, with sample data.|Creates and manages short-lived review apps.] Use when someone wants to try a pull request in a browser, share a demo or debug a preview that won't start."
  language: "bash"
  example: ["{cli} ls --mine", "{cli} logs pr-{int 100 990} --tail {int 40 100 20}"]
  tools:
    - name: "createPreview"
      title: "[Create preview|New preview]"
      description: "[Builds a branch and gives it its own address.|Spins up a throwaway copy of the app.] It goes away after {ttl} hours without a visit. [Try listPreviews first so you don't make a duplicate.|The branch has to be pushed already.]"
      read_only: false
      parameters:
        - {name: "repo", type: "string", description: "[Repository, as team/name.|Which repository to build.]", required: true}
        - {name: "branch", type: "string", description: "[Branch to deploy.|The remote branch name.]", required: true}
        - {name: "seed", type: "string", description: "Sample data to load.", choices: ["empty", "demo", "bulk"], default: "empty"}
    - name: "listPreviews"
      title: "List previews"
      description: "[Shows what's running|Lists live previews], with the owner, commit and expiry of each."
      read_only: true
      parameters:
        - {name: "repo", type: "string", description: "Repository to look in.", required: true}
        - {name: "mine", type: "boolean", description: "Just the current user's previews.", default: false}
    - name: "getBuildLog"
      title: "Get build log"
      description: "[Fetches the latest build output.|Grabs the log from the last build.] Secret values come back masked."
      read_only: true
      parameters:
        - {name: "previewId", type: "string", description: "The preview you're debugging.", required: true}
        - {name: "lines", type: "integer", description: "How many lines you'd like.", default: 200}
    - name: "rebuildPreview"
      title: "Rebuild preview"
      description: "[Builds again from the tip of the branch.|Kicks off a fresh build.] The address and data stay as they are."
      read_only: false
      parameters:
        - {name: "previewId", type: "string", description: "The preview to rebuild.", required: true}
        - {name: "clean", type: "boolean", description: "Skip the build cache.", default: false}
    - name: "extendPreview"
      title: "[Extend preview|Keep alive]"
      description: "Pushes back the expiry, [which is handy before a demo|say for a review after the weekend]."
      read_only: false
      parameters:
        - {name: "previewId", type: "string", description: "The preview to keep.", required: true}
        - {name: "hours", type: "integer", description: "Extra time to add.", default: 24}
    - name: "removePreview"
      title: "Remove preview"
      description: "[Tears down a preview along with its database.|Frees the slot and discards the preview's data.] Check with the user first, as there's no getting it back."
      read_only: false
      parameters:
        - {name: "previewId", type: "string", description: "The preview that's no longer needed.", required: true}
