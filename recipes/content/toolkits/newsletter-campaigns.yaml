family: "newsletter-campaigns"
domain: "mail"
vars:
  org: "{company}"
  chars: "{int 50 80 5}"
organisation: "{org}"
title: "[Newsletter campaigns|Sending the {org} newsletter|Email campaign checklist]"
subtitle: "[There is NO unsend button.|Build it, test it, THEN schedule it.]"
footer: "[List owner:|Campaign approvals:] {person}, Marketing."
question: "How long can a subject line be?"
answer: "{chars} characters"
spoken: []
opening:
  - heading: "[From draft to send|Campaign workflow]"
    blocks:
      - text: "[A campaign reaches thousands of subscribers at once, and so does every typo.|Use this to put together an issue for people who signed up to get it.] Subject lines are limited to {chars} characters. **CRITICAL:** [nothing is scheduled without a clear yes from the user|approval of the copy is NOT approval to send]."
      - steps:
          - "[Get the topic, audience and send date.|Find out what this issue is for and who should get it.]"
          - "[Create the draft from the house template.|Write the subject, preview line and body.]"
          - "[Run the preflight and fix EVERY error.|Clear all preflight errors.]"
          - "[Send a proof to the user's own inbox.|Have the user read a proof on their phone.]"
          - "[State the recipient count and time, then wait for approval.|Read back the segment, its size and the time before scheduling.]"
  - heading: "[Check the facts|Get the details right]"
    blocks:
      - text: "[Take prices, dates and offer codes from the user's brief and NOWHERE else.|EVERY price, date and discount code has to match the brief you were given.] [Make sure the weekday agrees with the date, and that the offer is still open when the mail lands.|When you reuse an old issue, hunt down last month's dates and buttons before anything else.] [Customer quotes need permission, so ask.|NEVER write a testimonial yourself.]"
middle:
  - heading: "[Consent|Who gets it]"
    blocks:
      - list:
          - "[Mail ONLY people who opted in.|Confirmed subscribers ONLY.] [Bought lists are out.|A business card is not a signup.]"
          - "[Unsubscribes are final. NEVER add someone back.|The suppression list applies to every send, however big the news.]"
          - "[Keep the unsubscribe link and postal address in the footer.|Do NOT shrink or remove the unsubscribe link.]"
          - "[Respect topic preferences.|People who chose monthly mail get monthly mail.]"
  - heading: "[Subject lines|Writing the subject]"
    blocks:
      - text: "[Say what is inside, and put the best part first.|Phones cut off the ending, so lead with the news.] NO [fake reply prefixes|invented deadlines], and no promises the body does not keep. [The preview line should add something instead of repeating the subject.|Always set preview text, or readers will see the header boilerplate.] [Offer the user three options.|One emoji is the maximum.]"
  - heading: "[Merge fields|Personalization]"
    blocks:
      - table:
          - ["Field", "[Fallback|If empty]"]
          - ["`first_name`", "[there|friend]"]
          - ["`city`", "your area"]
          - ["`plan`", "[your plan|your membership]"]
      - text: "EVERY merge field needs a fallback. [A greeting with a hole in it is the mistake readers remember.|About {int 10 30 5} percent of the list has no name on file.] [Preview with a blank profile as well as a complete one.|Try a very long name too, and see whether the headline wraps.]"
  - heading: "[Layout|Design rules]"
    blocks:
      - list:
          - "[One column, one main button.|Stick to ONE call to action.]"
          - "[Give every image alt text, since many readers block pictures.|NEVER put the date or price only inside an image.]"
          - "Stay under {int 80 100 5} KB [or some inboxes will clip the footer|so that the message is not cut short]."
          - "[Include a plain-text version and actually read it.|Check the logo in dark mode.]"
  - heading: "[Results|Measuring a send]"
    blocks:
      - text: "Wait {int 24 72 24} hours before [reporting|drawing conclusions]. [Privacy features inflate opens, so judge by clicks.|Open rates are rough at best. Clicks and replies tell you more.] [Compare with the last few issues to the same segment.|When testing, change ONE thing at a time.] If complaints pass 0.{int 1 3} percent, tell the user IMMEDIATELY and [recommend holding the next issue|suggest reviewing the audience]."
pick: 3
closing:
  - heading: "[Once it is queued|After scheduling]"
    blocks:
      - text: "[Repeat the send time WITH its time zone.|Confirm the date, hour and time zone in writing.] [The user can cancel until delivery begins.|Any later edit needs a new proof and a new approval.] [Do NOT send a correction on your own.|After that, a mistake goes to the list owner.]"
toolkit:
  name: "[newsletter-campaigns|campaign-builder|send-newsletter]"
  description: "[Drafts, proofs and schedules email newsletters for opted-in subscribers.|Takes a newsletter from first draft to scheduled send.] Use when the user wants to write an issue, choose a segment or see how a campaign performed."
  language: "yaml"
  example: ["segment: [monthly-readers|event-updates|new-members]", "template: single-column", "status: draft"]
  tools:
    - name: "create-campaign"
      title: "Create campaign"
      description: "[Saves a new newsletter draft.|Starts an issue from the house template.] The subject must fit in {chars} characters. This does NOT send anything."
      read_only: false
      parameters:
        - {name: "subject", type: "string", description: "[Subject line.|What readers see in their inbox.]", required: true}
        - {name: "content", type: "string", description: "Body of the issue, in Markdown.", required: true}
        - {name: "segment", type: "string", description: "Audience to address.", required: true}
        - {name: "preheader", type: "string", description: "Preview text shown after the subject."}
    - name: "list-segments"
      title: "List segments"
      description: "[Returns each audience with its size|Shows the available audiences and their counts], excluding anyone who has unsubscribed."
      read_only: true
      parameters: []
    - name: "run-preflight"
      title: "Run preflight"
      description: "Checks a draft for [broken links|missing alt text], missing fallbacks and the required footer. Run it again after EVERY edit."
      read_only: true
      parameters:
        - {name: "campaign", type: "string", description: "Draft to check.", required: true}
    - name: "send-proof"
      title: "Send proof"
      description: "[Delivers one test copy|Mails a sample] to the signed-in user ONLY."
      read_only: false
      parameters:
        - {name: "campaign", type: "string", description: "Draft to proof.", required: true}
        - {name: "profile", type: "string", description: "Sample subscriber to merge.", choices: ["complete", "blank"], default: "complete"}
    - name: "schedule-campaign"
      title: "Schedule campaign"
      description: "[Queues a campaign for delivery.|Sets the send time.] You MUST have the user's approval of the audience and time. Delivered mail cannot be recalled."
      read_only: false
      parameters:
        - {name: "campaign", type: "string", description: "The approved draft.", required: true}
        - {name: "send_at", type: "string", description: "Date and time, WITH a UTC offset.", required: true}
    - name: "campaign-stats"
      title: "Campaign statistics"
      description: "Gives totals for deliveries, clicks, unsubscribes and complaints. [Figures lag by about an hour.|Open counts are estimates.]"
      read_only: true
      parameters:
        - {name: "campaign", type: "string", description: "A campaign that has gone out.", required: true}
        - {name: "by_link", type: "boolean", description: "Break clicks down by link.", default: false}
