family: "sales-email"
domain: "message"
vars:
  rep: "{person}"
  lead: "{first_name}"
  org: "{company} [Software|Systems|Solutions]"
  pct: "{int 12 35}"
organisation: "{org}"
title: "[Re: quick question, {lead}|Following up on your pricing request|{lead}, worth 15 minutes?]"
subtitle: "From: {rep}, sales{int 10 99}@example.com. Sent: {date}, {time}"
footer: "{org}, {street}, {town}. Unsubscribe. Update preferences. View in browser."
question: "What first-year discount is on offer?"
answer: "{pct} percent"
spoken:
  - "Hi {lead}, it's {rep} at {org}, following up on my email."
  - "I can take {pct} percent off your first year if [we sign this month|you decide by Friday]."
  - "[Give me a call back when you get a second|Let me know what works for a quick demo]."
opening:
  - heading: "[Hi|Hey] {lead},"
    blocks:
      - text: "[Just floating this back to the top of your inbox.|Hope your week's off to a good start!|Please disregard my previous email, which had the wrong quote attached.] [You mentioned that chasing invoice approvals eats most of your month end.|I noticed you're hiring in accounts payable, which usually means the invoices are winning.] [Good news: I twisted my manager's arm and can do|If we wrap up this month, I'm cleared to offer] {pct} percent off your first year."
      - text: "[In case we've blurred together with every other vendor, we read your bills, code them and chase the sign-offs for you.|Quick refresher: suppliers email us their invoices, your managers approve from their phones, and you stop playing detective.] [I've jotted a few things below, so skim whatever's useful and skip the rest.|I'll keep this shortish, since I know you're probably reading it between meetings.]"
middle:
  - heading: "[Why I thought of you|A quick story]"
    blocks:
      - text: "[{company} was in the same boat last spring, with three people keying in bills by hand.|The controller at {company} told me flat out that she didn't need us.] [Ninety days later they'd cut their close from {int 9 14} days to four.|Then the pilot caught ${int 11 48},000 in duplicate payments in its first week.] [Happy to make an intro if you'd rather hear it from them.|Could be totally different on your end, but I'd bet lunch it isn't.]"
  - heading: "[What you'd get|The short version]"
    blocks:
      - list:
          - "[Unlimited approvers, so you're not paying per user for people who log in twice a year|Automatic PO matching, with only the exceptions landing on your desk]"
          - "[White-glove onboarding, which we normally bill at ${int 2 6},500|A named account manager who actually picks up the phone]"
          - "[Your rate locked for {int 24 36 12} months, no surprise uplift at renewal|A {int 30 90 30}-day out clause in case it isn't a fit]"
  - heading: "[Already have something?|About switching]"
    blocks:
      - text: "[I know, I know. Nobody wakes up wanting to replace their finance system.|Totally get it if you're mid-contract with someone else.] [We sit on top of your existing ledger, so there's no rip and replace and barely any IT lift.|Our team handles the migration, and you can run both side by side until you trust the output.] [Out of curiosity, when does your current deal renew?|What would need to be true for you to take a look?]"
  - heading: "[Grab some time|Next step]"
    blocks:
      - text: "[Do you have 15 minutes Tuesday or Thursday?|Would it be crazy to get something on the calendar this week?] [Pick any slot at meet.example.com and the invite will land in your inbox automatically.|Just reply with a couple of times and I'll move things around on my side.] [Bring your ugliest invoice and we'll run it live. No slides, promise.|Feel free to pull in whoever owns the budget, since it usually saves everyone a second call.]"
  - heading: "[Wrong person?|Should I close your file?]"
    blocks:
      - text: "[I haven't heard back, so either you're slammed or I'm barking up the wrong tree.|This is my third note and I really don't want to be a pest.] [If someone else handles this, would you mind forwarding it along or pointing me their way?|Reply with 1 for interested, 2 for next quarter or 3 for please go away.] [And if the timing's just bad, ignore me. No hard feelings.|Either way, a one-word response would make my day.]"
  - heading: "[Your security questions|For your IT folks]"
    blocks:
      - text: "[I ran your list by our solutions engineer and nothing on it raised an eyebrow.|Circling back on what your IT lead asked at the end of our call.] [Yes to single sign-on, yes to audit trails, and no, we don't train our model on your documents.|Data stays in your region, and changing a vendor's bank details always takes two approvers.] [I can share the full pen test report once the NDA is back.|Send over your questionnaire and we'll turn it around in {int 2 5} days.]"
  - heading: "[Back-of-napkin math|How the numbers shake out]"
    blocks:
      - text: "[You said you handle about {int 600 2400 100} invoices a month, so I plugged that into our calculator.|I took a stab at a business case you can drop straight into your board deck.] [Even on the cautious setting, it pays for itself in {int 4 9} months.|It works out to roughly {int 40 90 5} hours a month back for your team, before late fees.] [Poke holes in it! The yellow cells are yours to edit.|Tell me if my assumptions are way off and I'll rerun it.]"
  - heading: "[Paperwork|If you're good to go]"
    blocks:
      - steps:
          - "[Open the order form, ref {ref}, and double-check your legal entity name.|Look over the attached quote, which replaces all earlier versions.]"
          - "[Sign on page {int 3 6} and add a PO number if your process needs one.|Have legal send any redlines to me directly, tracked changes please.]"
          - "[Watch for a welcome email with setup instructions. It loves the spam folder.|Tell me who your admin will be and I'll get kickoff booked.]"
  - heading: "[One more thing|While I have you]"
    blocks:
      - text: "[We're hosting a breakfast for finance leaders in {town} next month and I saved you a seat.|We just published our benchmark survey of {int 300 900 50} finance teams and I thought of you.] [Zero pitch, just peers comparing notes on what's working and what isn't.|The part on approval bottlenecks got passed around our whole office.] [Want me to send the details? Totally fine to share with your team.|Say the word and I'll shoot the link over, no form to fill out.]"
pick: 4
closing:
  - heading: "[Best,|Talk soon,|Cheers,]"
    blocks:
      - text: "{rep}, [Account Executive|Regional Sales Manager], {org}. Direct: {phone}"
      - text: "[CONFIDENTIALITY NOTICE: This message and its attachments are meant only for the addressee and may be privileged.|IMPORTANT: This email is private and intended solely for the person named above.] [If you are not the intended recipient, do not read, copy or forward it. Notify the sender and delete it from your system.|If it reached you by mistake, please tell us at once, disregard its contents and destroy every copy.] [We will never send new payment instructions by email.|We scan outgoing mail but accept no liability for viruses.] [Nothing in this document forms a contract, and quotes are subject to our standard terms.|Opinions are the author's own, and replies may be monitored for training purposes.] [To stop hearing from us, reply with REMOVE in the subject line.|You are receiving this because you registered at example.com. Opt out at any time.] Please consider the environment before printing."
