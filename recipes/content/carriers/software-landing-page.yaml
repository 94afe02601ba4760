family: "software-landing-page"
domain: "product-page"
vars:
  app: "{surname}[desk|flow|stack|board]"
  days: "{int 14 45}"
  price: "{int 8 19}"
organisation: "{app}"
title: "[{app}: stop chasing status updates|Meet {app}. Get your week back.|{app}: less busywork, more done]"
subtitle: "[Product. Pricing. Customers. Docs. Log in.|New: release {int 3 9}.{int 0 9} is here. See what's changed.]"
footer: "(c) {year} {app}, Inc. Privacy. Terms. System status. Manage cookies. hello@example.com"
question: "How long does the free trial last?"
answer: "{days} days"
spoken:
  - "Hi, this is {person} from {app} in {town}, thanks for signing up."
  - "Your free trial runs for {days} days, and [we don't need a card|every feature is switched on]."
  - "[Call me back if you want a quick tour|Let me know if you need a hand getting started]."
opening:
  - heading: "[Your work, finally in one place|Built for teams that ship]"
    blocks:
      - text: "[Still running your projects out of a spreadsheet called final_v7?|You didn't hire great people to copy and paste between tabs.|Forget everything you know about project software.] {app} [pulls your tickets, docs and deadlines into one shared view|turns scattered requests into a plan everyone can follow], so [nothing slips through the cracks|you always know what's next]. Try it free for {days} days. [No credit card. No sales call. No kidding.|Cancel whenever you like and keep your data.] [Join|Trusted by] {int 4 60},000+ teams, from two-person studios to global brands."
      - table:
          - ["Plan", "Per user, monthly", "Best for"]
          - ["Starter", "${price}", "[Side projects|Small crews]"]
          - ["[Pro|Team]", "${times price 2}", "Growing companies"]
          - ["Enterprise", "[Let's talk|Custom]", "{int 100 500 50}+ seats"]
      - text: "[Most tools make you change how you work. We think that's backwards.|Here's the thing: the work was never the problem. The work about the work is.|We built this because we were sick of asking who had the latest version.] [Start with a simple list, flip it to a board or a timeline, and add the fancy stuff only when you need it.|Every task gets an owner, a date and a home, whether your team shares one office or nine time zones.] [Hit play on the two-minute tour and see for yourself.|Go on, click around the live demo. You can't break it.]"
middle:
  - heading: "[Put the boring stuff on autopilot|Automations]"
    blocks:
      - text: "[Pick a trigger, pick an action, go get lunch.|If you can write a grocery list, you can build a workflow.] [Route new requests to the right owner, nudge late approvers and close stale tickets without lifting a finger.|Chain up to {int 10 40 5} steps and pass the output of each one straight into the next, no code required.] [Changed your mind? Every run is logged, and you can roll it back in one click.|Rules run in the order you set, and an admin can override any of them.]"
  - heading: "[Meet your new assistant|AI that earns its seat]"
    blocks:
      - text: "[Back from vacation to 400 unread comments? Get the gist in five bullets.|Nobody reads the whole thread. Now nobody has to, and you still look prepared.] [Our built-in assistant drafts a response in your team's voice, and you get the last word before it goes out.|Ask a question in plain English and get an answer with links back to the source, so you can check its work.] [We never train a model on your content. Period.|Not your thing? Admins can switch it off in Settings.]"
  - heading: "[Security, minus the asterisks|Your IT team will love us]"
    blocks:
      - text: "[We sweat the details so your next security review takes days instead of months.|Your data is yours. We just keep it safe, and we can prove it.]"
      - list:
          - "[Single sign-on and automatic user provisioning on every paid plan|Two-factor login you can enforce across the whole workspace]"
          - "[Encrypted in transit and at rest, with keys rotated every {int 30 90 30} days|Hosted in the US or the EU, whichever keeps your lawyers happy]"
          - "[Audit logs that show who changed what, and when|Role-based permissions, right down to a single field]"
  - heading: "[Up and running before your coffee cools|How it works]"
    blocks:
      - steps:
          - "[Create your workspace. All you need is a work email and about a minute.|Sign up and choose one of {int 40 120 10} templates, or start from a blank page.]"
          - "[Drag in an export from your old system. We'll match up the columns for you.|Connect your calendar and inbox, then follow the on-screen instructions to import the rest.]"
          - "[Invite the team and cancel Monday's status meeting. You're welcome.|Share a link with your teammates. That's it. There is no step four.]"
  - heading: "[Don't take our word for it|Wall of love]"
    blocks:
      - text: "\"[We replaced four tools in one afternoon and nobody has asked for them back.|I was the loudest skeptic in the building. Now I'm the one making the training videos.]\" {person}, Head of Operations, {company}"
      - text: "\"[Our first response time dropped {int 30 65} percent in one quarter. My boss assumed the chart was broken.|Honestly? It's the first software rollout I've ever run where people said thank you afterward.]\" {person}, [Support Lead|Founder], {company}"
  - heading: "[Questions? Answers.|FAQ]"
    blocks:
      - text: "[What happens when my trial ends? Your workspace goes read-only until you pick a plan. We don't delete a thing.|Can I switch plans later? Anytime. Upgrades kick in right away and we prorate the difference on your next bill.]"
      - text: "[Do I pay for guests? Nope. Clients and freelancers can view and comment for free, as many as you like.|Is there a nonprofit discount? You bet. Send us proof of your status and we'll knock {int 25 50 5} percent off.]"
  - heading: "[Plays well with others|For developers]"
    blocks:
      - text: "[Keep the tools you love. Ditch the tab switching.|Already have a stack? Great, we'll fit right in.] [Choose from {int 80 300 10}+ integrations with real two-way sync, or roll your own with our REST API.|Anything you can click, you can script, with webhooks, typed SDKs and a CLI that speaks JSON.] [Grab a sandbox token, paste one command into your terminal and see your first response in seconds.|Read the docs at docs.example.com, which were written by the same people who wrote the code.]"
  - heading: "[Silence the noise|An inbox you can finish]"
    blocks:
      - text: "[Not every ping deserves your attention.|Remember what it felt like to concentrate for two whole hours?] [Focus mode holds the low-priority stuff for a daily digest, so you can safely ignore everything that isn't on fire.|Tell us when you work and we'll stay quiet the rest of the time, on desktop, phone and tablet.] [Snooze it, delegate it or mark it done without ever touching the mouse.|Going offline? Keep typing on the plane and it all syncs when you land.]"
  - heading: "[See the whole picture|Reports that write themselves]"
    blocks:
      - text: "[Who's overloaded? What's blocked? Will we make the date?|Your CEO wants numbers by noon. Relax.] [Live dashboards update the second the work does, so you never present last week's figures again.|Slice by team, client or quarter, then drill into any bar to see the tasks hiding behind it.] [Export to CSV, schedule a Friday email or throw it up on the office TV.|Customers tell us they save around {int 3 9} hours a week on reporting alone. Spend them wisely.]"
pick: 4
closing:
  - heading: "[Ready when you are|What are you waiting for?]"
    blocks:
      - text: "[Start your free trial today, or book a 20-minute demo with an actual human.|Enter your work email below and hit Get Started.] [Prices shown are billed annually and exclude tax.|By signing up you agree to our Terms of Service.] [Psst: we're hiring.|Want product news? One email a month, tops.]"
