family: "competitor-page-watch"
domain: "web-research"
vars:
  org: "{company}"
  limit: "{int 60 360 30}"
organisation: "{org}"
title: "[Competitor watch|Keeping tabs on the market|Tracking competitor pages]"
subtitle: "[What changed on their site, and should we care?|Pricing and product moves, minus the noise.]"
footer: "[Run by|Watchlist requests:] {person}, product marketing."
question: "How long is page history retained?"
answer: "{limit} days"
spoken: []
opening:
  - heading: "[The weekly pass|What to do]"
    blocks:
      - text: "[Most website changes are fluff. You're here for the few that aren't.|Think of yourself as the teammate who reads everyone's pricing page so we don't have to.] We keep {limit} days of history, [so anything older is gone|which is plenty for spotting a trend]."
      - steps:
          - "[Pull the changes since the last digest.|Grab everything new since last {weekday}.]"
          - "[Toss the cosmetic stuff.|Skip reshuffled layouts and cookie banners.]"
          - "Open the before-and-after for [whatever's left|each change that looks real]."
          - "[Write up what moved and why it might matter to {org}.|Sum up each move in two sentences, with the page and date.]"
      - text: "The people reading this are mostly in sales and product, and they'll give it about a minute. [They want to know what a prospect might bring up on the next call.|They care most about anything that could come up in a live deal.] Remember that a landing page only tells you what a company claims, so write it that way."
middle:
  - heading: "[Signal or noise?|What's worth a mention]"
    blocks:
      - table:
          - ["Change", "What to do"]
          - ["[New price or plan|Free tier shrinks]", "Lead with it"]
          - ["[Feature leaves beta|New integration]", "Give it a line"]
          - ["[Fresh homepage pitch|New target audience]", "Watch another week"]
          - ["[Swapped stock photo|Footer tweak]", "Leave it out"]
      - text: "[Removals count too, and nobody announces those.|Keep an eye on footnotes, where the limits tend to live.]"
  - heading: "[Comparing prices|Apples to apples]"
    blocks:
      - list:
          - "[Convert everything to monthly cost per seat.|Price the same {int 10 50 10}-person team on every plan.]"
          - "[Check whether the big number assumes annual billing.|Watch for seat minimums and setup fees.]"
          - "Note the currency and [whether tax is in there|the region shown]."
          - "\"Contact sales\" means unknown, so [don't invent a figure|leave that cell empty]."
  - heading: "[Playing fair|Ground rules]"
    blocks:
      - text: "Stick to pages [anyone can see without signing in|that are open to the public]. [No fake trial accounts and no posing as a buyer.|We don't pretend to be customers.] If a site's robots file or terms rule out crawling, [drop it and let the user know|tell the user and move on]. [Once a day is as often as we ever need to look.|Keep the checks light, since it's their bandwidth.]"
  - heading: "[False alarms|Is it really new?]"
    blocks:
      - text: "[Marketing teams run split tests all the time.|A price that flips back and forth is probably an experiment.] Wait for {int 2 4} matching captures before calling it a change. [A suddenly blank page usually means the capture failed.|If half the text vanished overnight, suspect a redesign first.] [Seasonal sales get labeled as sales.|Mention the end date on any promo.]"
  - heading: "[Adding a page|Growing the watchlist]"
    blocks:
      - text: "[Pricing pages and changelogs pay off the most.|Go for the specific page, since homepages churn constantly.] Check that it isn't already listed, then [ask the user how often to look|confirm the address with the user]. [A selector for the main content cuts a lot of noise.|Aim the selector at the plan table if there is one.] The first capture is only a baseline."
pick: 3
closing:
  - heading: "[The digest|Writing it up]"
    blocks:
      - text: "Keep it to {int 4 7} bullets, tops. [Separate what you saw from what you think it means.|Label your hunches as hunches.] [If it was a quiet week, say that and stop.|No news is a perfectly good update.]"
toolkit:
  name: "[competitor-page-watch|market-watch|pricing-page-tracker]"
  description: "[Tracks changes on competitors' public pricing and product pages and writes a short digest.|Compares captures of public competitor pages over time and flags real changes.] Use when the user asks [what rivals have launched or how their prices moved|for a market update or a plan comparison]."
  language: "bash"
  example: ["pagewatch ls --tag [pricing|changelog]", "pagewatch diff {ref} --cached --since {int 7 28 7}d"]
  tools:
    - name: "list-changes"
      title: "List changes"
      description: "[Shows what changed on watched pages, biggest edits first.|Gets recent edits to a competitor's tracked pages.] History goes back {limit} days."
      read_only: true
      parameters:
        - {name: "competitor", type: "string", description: "[Name on the watchlist|Which company to look at].", required: true}
        - {name: "since", type: "string", description: "Start date; last week if you skip it."}
        - {name: "hide_minor", type: "boolean", description: "Drop tiny wording tweaks.", default: true}
    - name: "show-diff"
      title: "Show diff"
      description: "Gives you the before-and-after text for one change. [Read it before you summarize.|Images aren't compared.]"
      read_only: true
      parameters:
        - {name: "change_id", type: "string", description: "An ID from list-changes.", required: true}
        - {name: "context", type: "integer", description: "Unchanged lines to show around it.", default: 3}
    - name: "extract-plans"
      title: "Extract plans"
      description: "Pulls plan names, prices and limits from the latest capture. [Fancy sliders can trip it up.|Double-check anything priced by usage.]"
      read_only: true
      parameters:
        - {name: "page_id", type: "string", description: "A watched pricing page.", required: true}
        - {name: "billing", type: "string", description: "Which rate to read.", choices: ["monthly", "annual"], default: "monthly"}
    - name: "list-watches"
      title: "List watches"
      description: "[Lists every tracked page|Shows the whole watchlist] and when each was last captured."
      read_only: true
      parameters: []
    - name: "add-watch"
      title: "Add watch"
      description: "Starts tracking a public page. [Sites that disallow crawling are rejected.|It honors robots rules and won't sign in anywhere.]"
      read_only: false
      parameters:
        - {name: "url", type: "string", description: "Something like rival.example.com/pricing.", required: true}
        - {name: "selector", type: "string", description: "CSS selector for the part you care about."}
        - {name: "frequency", type: "string", description: "How often to look.", choices: ["weekly", "daily"], default: "weekly"}
    - name: "pause-watch"
      title: "Pause watch"
      description: "Stops new captures of a page [but keeps what we've got|without clearing its history]. Check with the user, since the list is shared."
      read_only: false
      parameters:
        - {name: "page_id", type: "string", description: "The page to pause.", required: true}
