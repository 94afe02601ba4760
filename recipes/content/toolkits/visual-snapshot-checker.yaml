family: "visual-snapshot-checker"
domain: "testing"
vars:
  org: "{company}"
  n: "{int 40 200 20}"
  w: "[360|375|390]"
organisation: "{org}"
title: "[Visual regression checks|Screenshot tests|Checking how it looks]"
subtitle: "[Catch the button that wandered off before a customer does.|Compare each component with its approved picture.]"
footer: "[The {org} design systems crew looks after this; start with {person}.|Baseline questions? {person} is happy to help.]"
question: "How many pixels may differ before a snapshot fails?"
answer: "{n} pixels"
spoken: []
opening:
  - heading: "[Running a check|After you touch the UI]"
    blocks:
      - text: "[Unit tests won't tell you that a heading now sits on top of the logo.|One innocent line of CSS can shift a dozen screens you never opened.] That's why we keep an approved screenshot of every component story. A snapshot fails when more than {n} pixels differ, [which leaves a little room for font smoothing|so tiny rendering wobbles won't bother you]."
      - steps:
          - "[Work out which stories use the files you changed.|Find the affected stories, remembering that shared styles reach a long way.]"
          - "[Capture them from the local preview build.|Build the preview locally and take fresh screenshots.]"
          - "Open every failing diff and [actually look at it|describe what moved]."
          - "[Fix the accidents, and bring the deliberate changes to the user.|Repair anything unintended, then ask the user about the rest.]"
      - text: "[It's worth doing this even for a refactor that shouldn't change anything.|Run the check for tidy-ups and library upgrades too.] In those cases, no differences at all is exactly the news you're hoping for."
middle:
  - heading: "[Viewports|Sizes we capture]"
    blocks:
      - table:
          - ["Name", "Width", "[Keep an eye on|Typical trouble]"]
          - ["phone", "{w}", "[Wrapped labels and sideways scrolling|Buttons squeezed off the edge]"]
          - ["tablet", "[768|820]", "[The point where the menu collapses|Grids with one lonely card]"]
          - ["desktop", "[1280|1440]", "[Overly long lines of text|Stretched images]"]
      - text: "[Each size is shot in both light and dark themes.|Don't forget the dark theme, where borders love to disappear.]"
  - heading: "[Reading a diff|What the highlights mean]"
    blocks:
      - list:
          - "[If everything below one point lights up, something above it changed height.|A ghosted copy of the whole page usually comes from one changed margin.]"
          - "[Speckles around all the text suggest a fallback font.|When only the lettering differs, check whether the font had loaded.]"
          - "[A solid block tends to be a missing image or a new background.|A blank capture means the story crashed, so read its console output.]"
  - heading: "[Keeping shots steady|Taming the noise]"
    blocks:
      - text: "[Turn off animations and wait for images before the shutter clicks.|Spinners, blinking carets and relative dates will all ruin a comparison.] Feed stories fixed sample data wherever you can. [For things that truly can't hold still, mask the smallest element possible.|Masks are a last resort, since nothing underneath them gets tested.] [Please don't raise the tolerance to quiet one story.|Leave the global tolerance where it is.]"
  - heading: "[Updating baselines|When the change is on purpose]"
    blocks:
      - text: "[Accepting a screenshot declares that this is how things should look from now on.|A new baseline becomes the truth for everybody else's branch.] So show the user the before and after, and accept stories one by one. [Commit the images alongside the code that changed them.|Use captures from the pinned browser, because other versions draw text a bit differently.]"
  - heading: "[New components|Adding a story]"
    blocks:
      - list:
          - "[Cover the empty, loading and error states as well as the pretty one.|Include disabled and focused states, since those break quietly.]"
          - "Try a label of about {int 40 80 10} characters, [because translations run long|just to see what overflows]."
          - "[Crop to the component so that unrelated changes don't trip it.|Keep each story small enough to take in at a glance.]"
pick: 3
closing:
  - heading: "[Telling the user|Sharing what you saw]"
    blocks:
      - text: "[Describe differences in everyday words, like a card growing taller on phones.|Say what a visitor would notice rather than quoting raw numbers.] [Include the path to each diff image so they can judge for themselves.|Mention any story that failed to render, since it was never compared.]"
toolkit:
  name: "[visual-snapshot-checker|screenshot-diff|ui-snapshots]"
  description: "[Captures component screenshots and compares them with approved baselines.|Spots unintended layout and color changes across viewports and themes.] Use when [styles or components have changed, or a visual test is failing|the user edits CSS or wants to update screenshot baselines]."
  language: "yaml"
  example:
    - "story: [checkout-summary|profile-card|search-results]"
    - "viewport: phone"
    - "animations: disabled"
  tools:
    - name: "compareSnapshot"
      title: "Compare snapshot"
      description: "[Renders a story and checks it against its baseline.|Takes a fresh screenshot and saves a highlighted diff.] It fails if more than {n} pixels have changed. [The baseline itself is never modified.|You get back paths to the old, new and diff images.]"
      read_only: false
      parameters:
        - {name: "storyId", type: "string", description: "[The story to render.|Story identifier from the component catalog.]", required: true}
        - {name: "selector", type: "string", description: "CSS selector to crop to."}
        - {name: "viewport", type: "string", description: "Screen size.", default: "desktop", choices: ["phone", "tablet", "desktop"]}
        - {name: "theme", type: "string", description: "Color theme.", default: "light", choices: ["light", "dark"]}
    - name: "findAffectedStories"
      title: "Find affected stories"
      description: "[Follows imports from a file to the stories that depend on it.|Tells you which stories a source file can affect.] Global stylesheets match everything."
      read_only: true
      parameters:
        - {name: "sourceFile", type: "string", description: "Component or stylesheet you edited.", required: true}
    - name: "getDiffImage"
      title: "View diff image"
      description: "Returns the picture for a finished comparison. [Have a look before deciding whether the change is fine.|Changed areas are tinted magenta.]"
      read_only: true
      parameters:
        - {name: "comparisonId", type: "string", description: "ID from compareSnapshot.", required: true}
        - {name: "layout", type: "string", description: "How to arrange the images.", default: "overlay", choices: ["overlay", "sideBySide"]}
    - name: "acceptBaseline"
      title: "Accept baseline"
      description: "Replaces the approved screenshot with the new capture. [Only do this after the user has seen the difference.|Check with the user that the new look is intended.]"
      read_only: false
      parameters:
        - {name: "comparisonId", type: "string", description: "The comparison being accepted.", required: true}
        - {name: "reason", type: "string", description: "[Why the look changed.|A short note for the history.]", required: true}
    - name: "maskElement"
      title: "Mask an element"
      description: "[Covers one element with a flat box in future captures.|Excludes a constantly changing element from a story's comparisons.] Try fixed sample data first."
      read_only: false
      parameters:
        - {name: "storyId", type: "string", description: "Story to update.", required: true}
        - {name: "selector", type: "string", description: "The element to cover.", required: true}
    - name: "listOrphanedBaselines"
      title: "Orphaned baselines"
      description: "[Lists screenshots whose stories no longer exist.|Finds leftover images from renamed or retired stories.] Nothing gets removed."
      read_only: true
      parameters: []
