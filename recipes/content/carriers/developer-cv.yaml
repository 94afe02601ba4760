family: "developer-cv"
domain: "cv"
vars:
  name: "{person}"
  firm: "{company} [Software|Labs|Digital]"
  yrs: "{int 11 16}"
organisation: "{name}"
title: "[Senior software engineer|Backend developer|Full-stack engineer]: [resume|CV]"
subtitle: "{town} or remote. {phone}. dev{int 10 99}@example.com"
footer: "{name}, updated {month} {year}. Code samples at https://code.example.org/dev{int 100 999}"
question: "How much professional experience does the candidate have?"
answer: "{yrs} years"
spoken:
  - "[Hi|Hey there], this is {name}, [calling back about|following up on] the senior developer opening."
  - "I've been writing software for {yrs} years, most recently at {firm} in {town}."
  - "[I'm free most afternoons if you'd like to chat.|Let me know a good time and I'll make it work.]"
opening:
  - heading: "[Summary|About|Hello]"
    blocks:
      - text: "Software engineer with {yrs} years [of shipping and running web products|in startups and mid-size product teams]. [I like small pull requests, boring technology and deleting code.|Happiest somewhere between the database and the API, with a profiler open.|Generalist by accident, backend specialist by choice.] [Looking for a hands-on role on a team that talks to its users.|If you have a slow system nobody wants to touch, I'd like to hear about it.|Comfortable owning a feature from first sketch to 3 a.m. page.]"
  - heading: "[Experience|Work history]"
    blocks:
      - table:
          - ["Dates", "Title", "Company"]
          - ["{year -3} to present", "[Senior engineer|Tech lead]", "{firm}"]
          - ["{year -7} to {year -3}", "Software engineer", "{company} [Health|Payments]"]
          - ["Before {year -7}", "[Web|Junior] developer", "[Various agencies|Freelance]"]
      - text: "[Most of that time has gone into business software where correctness matters: invoices, appointments, other people's money.|Have worked on teams of three and teams of three hundred, and picked up good habits from both.] [Each move was for a harder problem, and I'm still on good terms with every former manager.|Usually the person who ends up reading the spec, writing the migration and updating the docs afterward.] [Fully remote for the last few years, with a strong preference for written communication.|Selected highlights follow; the complete list of projects is on my website if you want it.]"
middle:
  - heading: "[Current role|Recent impact]"
    blocks:
      - list:
          - "[Cut p95 response time from {int 700 950 50} ms to {int 90 200 10} ms by fixing N+1 queries and adding one well-placed cache.|Led the split of a {int 200 600 50}k-line monolith into four services, with no customer-facing downtime.]"
          - "[Designed an idempotent payments API now handling {int 2 9} million requests a day.|Rebuilt the user permissions model, unblocking the company's first enterprise contracts.]"
          - "[Trimmed cloud spend {int 18 42}% through rightsizing and turning off things nobody remembered starting.|Introduced feature flags and trunk-based development; went from monthly releases to several a day.]"
          - "[Own the public API and its deprecation policy.|Promoted after {int 10 20} months.]"
  - heading: "[Skills|Tech I use]"
    blocks:
      - list:
          - "[Daily: typed backend languages, SQL, shell and more YAML than I would like.|Backend: REST and RPC design, message queues, caching, relational data modeling.]"
          - "[Infrastructure: containers, CI/CD pipelines, infrastructure as code, metrics and tracing.|Systems: concurrency, network debugging, reading query plans and flame graphs.]"
          - "[Frontend: semantic HTML, CSS and component frameworks. Can center a div unaided.|Testing: property-based, contract and load tests, plus fuzzing for anything that parses input.]"
          - "[Rusty but willing: C, mobile development and assembly for small instruction sets.|Currently learning: compilers, formal specs and how to say no to meetings.]"
  - heading: "[Open source|Side projects]"
    blocks:
      - text: "[Maintain a command-line log viewer with about {int 2 9}k stars and a mercifully polite issue tracker.|Author of a small diff library that ignores whitespace and key order, used by {int 40 300 10} other packages.] [Have landed {int 12 60} patches upstream, mostly bug fixes and clearer error messages.|Review community pull requests most weekends and wrote the instructions for first-time contributors.] [Also built a bus arrival display for my kitchen, which has exactly two users.|Wrote a toy database to find out how write-ahead logs work. Please don't run it in production.] [Links on request.|All on my profile.]"
  - heading: "[Machine learning work|AI features]"
    blocks:
      - text: "[Shipped a support assistant that drafts responses for human agents, reducing handle time by {int 15 35}%.|Built the retrieval layer for a document search product covering {int 2 20} million pages.] [Wrote the evaluation harness that scores model output on {int 300 900 50} labeled cases before any prompt change merges.|Added versioning for system prompts, per-tenant token budgets and a fallback for provider outages.] [Worked with security on prompt injection testing and least-privilege tool access.|Replaced one large model with a small classifier where it did the same job at a tenth of the cost.] [Not a researcher; I do the plumbing.|Presented results to the board.]"
  - heading: "[Reliability|On-call and operations]"
    blocks:
      - text: "[Incident commander for {int 8 25} production outages, and author of the blameless postmortem template we still use.|Took a service from weekly fire drills to 99.9{int 1 8}% availability over four quarters.] [Deleted the alerts everyone had learned to ignore, bringing pages down from {int 30 60} a week to under five.|Set up quarterly restore drills after discovering that our backups had never actually been tested.] [Wrote runbooks aimed at whoever is newest and least awake.|Ran a major database upgrade with {int 20 90 10} seconds of write downtime.] [Still on the rotation, by choice.|Calm when things are on fire.]"
  - heading: "[Leadership|Working with people]"
    blocks:
      - text: "[Mentored {int 4 11} junior engineers, two of whom now lead teams of their own.|Tech lead for a squad of {int 5 9} spread across three time zones.] [Swapped whiteboard puzzles for a paired debugging exercise in our interview loop, and offer acceptance went up.|Rewrote onboarding so that new hires ship to production in their first week.] [Tried management for a year, learned a lot, and came back to code on purpose.|I write things down: design docs, decision records, and reviews that explain why as well as what.] [Regularly sit in on customer calls.|Run the internal reading group.]"
  - heading: "[Earlier work|Previous roles]"
    blocks:
      - list:
          - "[Employee number {int 4 15} at a startup; built billing, admin tools and, on one occasion, the desks.|Delivered {int 12 30} client sites on fixed budgets, from requirements through to hosting.]"
          - "[Migrated {int 200 900 50},000 user accounts to single sign-on without forcing a password reset.|Automated a month-end report that used to take finance three days of copy and paste.]"
          - "[Brought the checkout flow up to accessibility standards, testing with screen reader users.|Inherited a legacy scheduling system with zero tests and left it with {int 600 990 10}.]"
          - "[Started out on the help desk, which I recommend.|Handled second-line support one day a week.]"
  - heading: "[Education|Training]"
    blocks:
      - text: "[BS in Computer Science, {town} State University, with a minor in linguistics.|Studied physics at the University of {town} and found I preferred the simulations to the lab.|Largely self-taught, with evening classes at {town} Community College.] [Final project was a route planner that the campus shuttle service went on to use.|Paid my way as a teaching assistant, grading intro programming assignments and holding office hours.] [Since then: courses in distributed systems, applied cryptography and technical writing.|Hold a current cloud architecture certification, renewed in {year -1}.] [Usually halfway through a textbook.|Spanish at conversational level.]"
  - heading: "[Talks and writing|Community]"
    blocks:
      - text: "[Gave \"Your Retry Logic Is the Outage\" at the {town} developer conference, to about {int 150 500 50} people.|Spoke on \"What Time Is It, Really?\", a tour of date bugs I have personally caused.] [Blog a few times a year; a post on reading query plans still gets {int 2 9},000 visits a month.|Technical reviewer for a book on API design, where I checked the output of every code sample.] [Co-organize a monthly meetup and coach first-time speakers.|Volunteer on Saturdays teaching teenagers to build their first website.] [Slides and recordings are on my site.|Happy to send you links.]"
pick: 4
closing:
  - heading: "[The practical bits|Availability]"
    blocks:
      - text: "[Available on {int 2 6} weeks' notice, and no sponsorship needed.|Open to remote or hybrid, up to two days a week on site.] [Email is the best way to reach me, as I tend to ignore unknown numbers.|Please don't contact my current employer without asking me first.] [References on request.|Away from the keyboard: climbing, bread, one elderly dog.]"
