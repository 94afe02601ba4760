family: "team-chat"
domain: "message"
vars:
  a: "{first_name}"
  b: "{first_name} {surname}"
  c: "{surname}"
  build: "{int 1200 9800}"
  org: "{company}"
organisation: "{org} [Engineering|Product Team]"
title: "[#team-platform|#dev-general|#release-crew]: [channel history|chat export]"
subtitle: "{date}. {int 8 34} members. Topic: [ship it, but gently|threads please, people]"
footer: "Exported from chat.example.com. Messages are kept for {int 90 360 90} days."
question: "Which build is being released today?"
answer: "build {build}"
spoken:
  - "Hey, it's {person} from {org}, in case you missed the chat."
  - "We're shipping build {build} this afternoon, so [please don't merge anything|hold your changes until tomorrow]."
  - "[Ping me if anything looks weird on your end|I'll post in the channel once it's all done]."
opening:
  - heading: "[Today|New messages]"
    blocks:
      - text: "{a}: [morning all.|ok heads up everyone,|happy release day to those who celebrate.] we're shipping build {build} [after lunch|at 3], [pls don't merge anything till i give the all clear|main is frozen as of right now]"
      - text: "{b}: [wait, does that have the checkout fix in it or did that get bumped again?|nice. who's on call tonight, asking for a friend who'd like to sleep]"
      - text: "{a}: [it's all in the pinned doc, which i know you all read lovingly|check the pin! updated it like five mins ago]"
      - text: "{c}: [reminder that the migration has to run BEFORE the deploy this time. not naming names but it was me|i'll babysit the dashboards. if error rate goes over {int 2 5}% i'm rolling back first and asking questions later|has anyone told support? last time they found out from a customer and i'm still hearing about it]"
      - text: "{a}: [good shout, adding it to the checklist. everyone else, thumbs up this msg so i know you've seen it|ty, you're a star. anything unrelated goes in a thread today pls so i can actually find stuff]"
      - text: "{b}: [ack. going heads down for a bit, ping me if you need me|sounds good. brb, coffee machine is making the noise again]"
middle:
  - heading: "Thread: [red pipeline|tests again]"
    blocks:
      - text: "{c}: [is CI broken for anyone else or is it just me|who touched the date parser. i'm not mad i just want to talk]"
      - text: "{b}: [ignore that failure, it's the flaky timezone one. just hit rerun|can you paste the full output? the screenshot cuts off right before the useful part]"
      - text: "{c}: [nvm, cleared the cache and it's green now. i have learned nothing|oh no. oh it was me. stale lockfile, nobody look at the commit history]"
      - text: "{b}: [filing a ticket so we can feel bad about it properly|lol happens to the best of us]"
  - heading: "Thread: [food|lunch??]"
    blocks:
      - text: "{b}: [doing a taco run in {int 10 25 5}, drop your order here or forever hold your peace|anyone want in on the dumpling place? need two more for free delivery]"
      - text: "{a}: [yes pls, whatever you're having but no cilantro. i still owe you from last week btw|brought sad desk salad but i can be talked out of it very easily]"
      - text: "{c}: [also whoever microwaved fish on the second floor, we need to have a conversation|stuck in back to backs til 2, can someone leave mine in the fridge w my name on it]"
  - heading: "Thread: [alerts|is prod slow]"
    blocks:
      - text: "{c}: [seeing response times spike on search, p95 is like {int 3 9}s. anyone running something big?|pager just went off for disk on the replica, looking now]"
      - text: "{a}: [don't restart anything yet, i want to grab the logs first|that'll be the nightly export, it's been running since 2am for some reason. hop in the huddle?]"
      - text: "{c}: [ok it's coming back down. no user impact that i can see, will keep an eye on it|killed the job and the graphs look normal again. i'll write it up after standup, nothing fancy]"
  - heading: "Thread: [review pls|tiny PR]"
    blocks:
      - text: "{b}: [can i get eyes on #{int 300 990} when someone has a sec? it's small i swear|bumping my PR from tuesday, it's starting to grow moss]"
      - text: "{c}: [{int 31 74} files changed my friend. also you're missing a null check|left a few nits, feel free to ignore all of them except the null check]"
      - text: "{b}: [in my defense it was friday. fixed, skip the snapshots and just reread the handler|ugh good catch. pushed a fix and renamed the thing while i was in there]"
      - text: "{c}: [fine. lgtm, squash it after the freeze|approved, but you owe me a test]"
  - heading: "Thread: [new here|laptop setup]"
    blocks:
      - text: "{first_name}: [hi all, day two here! probably a silly question but how do i get into staging?|hello! following the setup instructions in the wiki and step {int 4 9} just says permission denied]"
      - text: "{a}: [welcome!! not silly at all. that page is ancient, use the readme in the repo instead|ah yeah you need to be added to the dev group first. open an IT ticket and put me as approver]"
      - text: "{b}: [and keep a list of whatever's wrong in the docs, you're the only one who can still see it|took me a full week to get mine running so you're ahead of schedule]"
  - heading: "Thread: [support bot|bot being weird]"
    blocks:
      - text: "{c}: [the help widget just told a customer we're open on february 30th|fyi the new model is writing four paragraph answers to yes/no questions]"
      - text: "{b}: [amazing. did anyone change the system prompt or is this the version bump?|lmao. was it doing that yesterday? i thought we had an eval for this]"
      - text: "{c}: [no idea, diffing the configs now. rolled back to last week's in the meantime|not sure, will check. in fairness it was extremely polite about it, which is more than i manage before coffee]"
  - heading: "Thread: [retro|calendar stuff]"
    blocks:
      - text: "{a}: [retro is moving to thursday, we got kicked out of the big room again|do we still need the 4pm sync or can it be a message]"
      - text: "{a}: [actually scratch that, disregard my last msg, i was looking at the wrong week|either way add your notes to the board beforehand so we're not all typing in silence]"
      - text: "{b}: [i'm out friday btw, dentist and then a long weekend. don't break anything fun without me|might be a few mins late, school pickup. start without me and don't volunteer me for stuff]"
  - heading: "Thread: [customer escalation|export bug]"
    blocks:
      - text: "{first_name}: [hey eng, {company} says their csv export comes out blank. renewal is next week so, you know, no pressure|sorry to barge in, got a user who can't reset her password and she's on her third email]"
      - text: "{c}: [can't repro on my end. what browser, and do you have a ticket number?|known issue, fix is already in review. have them try a private window for now]"
      - text: "{a}: [i'll take it. tell them we're on it but pls don't promise a date this time|if it's not sorted by eod ping me directly and i'll dig in]"
  - heading: "Thread: [button copy|design q]"
    blocks:
      - text: "{b}: [thoughts on the new delete button? design has gone back and forth {int 3 7} times|new empty state mocks are up, be honest but also be gentle]"
      - text: "{c}: [barely fits on mobile. have you tried it in german|looks great in light mode. in dark mode it's gray on slightly different gray]"
      - text: "{b}: [why would you say that to me. ok back to the drawing board|hm yep, you're right and i resent it. v2 coming this afternoon]"
      - text: "{a}: [just ship it, we can change it monday|not a blocker imo]"
pick: 4
closing:
  - heading: "[Later|This afternoon]"
    blocks:
      - text: "{a}: [aaand we're live. smoke tests passed, merge away|rollout's at 100% and nothing is on fire. thanks all]"
      - text: "{c}: [beautiful. logging off before anyone finds anything, see you tmrw|huge. will update the changelog in the morning, brain is soup]"
