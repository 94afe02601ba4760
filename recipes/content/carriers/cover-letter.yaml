family: "cover-letter"
domain: "cv"
vars:
  me: "{person}"
  firm: "{company}"
  role: "[Customer Success Manager|Support Team Lead|Operations Manager]"
  yrs: "{int 5 14}"
organisation: "{me}"
title: "[Application for|Cover letter:] {role}"
subtitle: "{street}, {town}. {phone}. applicant{int 10 99}@example.com"
footer: "{me}, {date}. Job reference {ref}. Enclosure: resume."
question: "How much experience does the applicant have?"
answer: "{yrs} years"
spoken:
  - "Hi, this is {me}, following up on my application to {firm}."
  - "I have {yrs} years of experience [running support teams|looking after customers], and I'd love to talk."
  - "[You can reach me on this number any afternoon|Please let me know if you need anything else from me]."
opening:
  - heading: "Dear [Hiring Manager|{person}|{firm} team],"
    blocks:
      - text: "[I'm writing to apply for the {role} position posted on your careers page.|When I saw your {role} opening, three different friends had already sent it to me.|Please consider me for the role of {role}.] I have {yrs} years of experience [turning frustrated customers into loyal ones|in support and operations], most recently at {company}, where I [lead a team of {int 6 18} across two time zones|went from answering the phones to running the floor]. [I know you have a stack of these to read, so I'll get to the point.|My resume tells you what I've done; this letter is my chance to tell you how.]"
      - text: "[What caught my eye was the line in your ad about wanting someone who fixes causes rather than symptoms, which is more or less my whole personality.|I'm not unhappy where I am, but the department now runs well without me, and I do my best work when there's still something to build.] [Colleagues would tell you I'm calm in a crisis, a little obsessive about follow-up and usually the one who takes the notes.|I like hard conversations, tidy handoffs and the moment when an angry caller realizes that someone is actually listening.]"
middle:
  - heading: "[Results|What I've delivered]"
    blocks:
      - text: "[When I took over our queue, the average first response took {int 19 40} hours and morale was about where you'd expect.|Two years ago we were losing one account in five at renewal, and nobody could say why.] [I read six months of tickets, found the three problems behind most of them and camped out with Product until they were fixed.|I called forty former customers myself, then rebuilt our onboarding around what they told me.] [Complaints have since fallen by {int 30 60 5} percent, with no added headcount.|Last quarter was the best in the department's history.]"
  - heading: "Why {firm}"
    blocks:
      - text: "[I've been a user of your product since it had one screen and a typo on the login page.|I first came across your company as a customer with a billing problem.] [The one time I wrote in, a real person replied within the hour, admitted the mistake and fixed it. I still have the email.|What keeps me around is that your release notes say plainly what broke and what you did about it.] [That is how I try to work, and I'd like to do it among people who agree.|You can't fake that kind of culture, and I want to help it survive your growth.]"
  - heading: "[How I lead|Managing people]"
    blocks:
      - text: "[I believe a manager's job is to give clear instructions once and then get out of the way.|Ask my team about me and they'll probably mention the Friday shifts I still take on the phones.] [I hold one-on-ones every week, I don't cancel them, and I ask for feedback before I give any.|Every agent I train has permission to drop the script when it isn't helping the person on the line.] [[Three|Four|Five] of my hires have since been promoted, which pleases me more than any metric.|We haven't had a resignation in {int 14 26} months, in a field known for burnout.]"
  - heading: "[An unusual route|My background]"
    blocks:
      - text: "[You'll notice that my degree is in music, which is not what your posting asks for.|Before all this I taught seventh grade, and no executive escalation has frightened me since.] [I learned to prepare thoroughly, read a room and keep going when something goes wrong in public.|It taught me to explain the same thing five different ways without ever making someone feel slow.] [I hope you'll weigh that alongside the more conventional parts of my record.|I wouldn't trade those years for a business degree, though I did later pick up the accounting at night.]"
  - heading: "[Tools and systems|The technical side]"
    blocks:
      - text: "[I'm no engineer, but I write my own SQL and can read an error log well enough to file a useful bug.|Last year I led our move to a new ticketing system, on time and without losing a record.] [I also piloted an AI drafting tool, and wrote the checklist our agents use to review its output before sending.|The forecasting model I built in a spreadsheet still sets our holiday staffing to within {int 3 8} percent.] [Whatever you use, I'll have read the manual by day two.|I pick up software quickly and document it as I go.]"
  - heading: "[About the gap|A note on my dates]"
    blocks:
      - text: "[You may be wondering about the {int 10 20} months missing from my resume.|There is a break in my work history, and I'd rather explain it than have you guess.] [I stepped away to care for my father, which meant managing four specialists, two insurers and one very stubborn patient.|My whole division was laid off after a merger, and I used the time to finish a certificate and volunteer at a crisis line.] [I came back more patient and much harder to rattle.|It showed me what it's like to be the one waiting for a call back.]"
  - heading: "[What you asked for|How I match the posting]"
    blocks:
      - list:
          - "[Ownership: I manage a book of {int 30 80 5} accounts and know every renewal date by heart.|Judgment: I know which alarms to ignore and which ones justify waking a director.]"
          - "[Communication: I wrote most of our help center, now read {int 20 90 10},000 times a month.|Teamwork: Sales invites me to its planning meetings, voluntarily.]"
          - "[Industry knowledge: this is my thinnest area, and I've already started a course to fix it.|Languages: I'm fluent in Spanish and can apologize convincingly in two others.]"
  - heading: "[A mistake I learned from|My worst day at work]"
    blocks:
      - text: "[Your application instructions ask for a time I failed, and I have a good one: I emailed the wrong price to our entire customer base.|I once sent a cancellation notice to {int 2 9},000 customers who hadn't canceled.] [I had trusted a mailing list without checking it, and the phones lit up within minutes.|The cause was a test message, a live database and my own hurry to get to lunch.] [I told my boss right away, signed the apology myself and wrote the two-person review rule we still follow.|We lost nobody, largely because we owned up fast, and I have never skipped a dry run since.]"
  - heading: "[Practical details|Availability]"
    blocks:
      - text: "[I'm relocating to {town} this summer at my own expense, so please don't let my address put you off.|I'm happy with the hybrid schedule you describe and can travel up to a week each month.] [The posted salary range works for me, and I could start {int 2 5} weeks after an offer.|I don't need sponsorship, and I'm glad to discuss pay once we both think it's a fit.] [My current employer doesn't know I'm looking, so please check with me before calling.|If your portal mangles my attachment, let me know and I'll resend the document as plain text.]"
pick: 4
closing:
  - heading: "[Thank you|In closing]"
    blocks:
      - text: "[I'd welcome the chance to hear what's keeping your team up at night.|Could we find half an hour to talk in the next couple of weeks?] [Thank you for your time and consideration.|Whatever you decide, thanks for reading to the end.] References are available on request."
      - text: "[Sincerely|Warm regards], {me}"
