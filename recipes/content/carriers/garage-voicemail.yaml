family: "garage-voicemail"
domain: "voicemail"
vars:
  org: "{company} [Motors|Garage|Auto Services]"
  cust: "{first_name}"
  mech: "{first_name}"
  desk: "{first_name}"
  car: "[hatchback|estate|van|saloon]"
  job: "[front brake discs and pads|rear springs|alternator and belt|water pump|front wheel bearings]"
  parts: "{int 110 340}"
  labour: "{int 90 240 10}"
  total: "{sum parts labour}"
organisation: "{org}"
title: "[Telephone message log|Workshop voicemail log|Messages and call-backs]"
subtitle: "{weekday} {date}. [Kept|Written up] by {desk} on [reception|the service desk]"
footer: "{org}, {street}, {town}. Workshop {phone}."
question: "How much will the repair cost in total?"
answer: "£{total}"
spoken:
  - "[Hello|Hi|Morning] {cust}, it's {mech} from {org} about your {car}."
  - "We need to replace the {job}, which [comes to|will be] £{total} altogether."
  - "[Ring us back if you're happy with that|Let us know if we can go ahead], and it'll be ready on {weekday 2}."
opening:
  - heading: "[Message left|Outgoing message] at 08:{int 10 55}, job {ref}"
    blocks:
      - text: "'[Hello|Morning] {cust}, it's {mech} at the garage. We've [had your {car} up on the ramp|had a good look at your {car}] and we need to replace the {job}. [Altogether|With labour and VAT] it comes to £{total}. [We won't start until we hear from you.|Give us a ring if you'd like us to go ahead.]'"
      - table:
          - ["[Estimate|Item]", "Including VAT"]
          - ["Parts", "£{parts}"]
          - ["[Labour|Fitting]", "£{labour}"]
          - ["Total", "£{total}"]
      - text: "Call-back: {cust} [rang back and agreed the price|approved the work by telephone]. [Parts ordered|Ramp booked]; vehicle [promised for|to be ready on] {weekday 2}. [Old parts to be kept for the customer to see.|Locking wheel nut key is in the glovebox.|Customer also asked for the screenwash to be topped up.] {mech} [will road test it|is to check it over] before [handover|collection]. [Paying by card on the day.|Text when finished, as calls are awkward at work.]"
middle:
  - heading: "{person}, {time}"
    blocks:
      - text: "'[Hello|Hi there], my MOT runs out [next week|in ten days] and [I've only just noticed|I've mislaid the reminder]. Could you [fit me in|find me a slot], [ideally first thing|and can I wait while it's done]? I'm on {phone}.'"
      - text: "Call-back: [Booked|Test arranged] for {date 5} at £{int 40 54}. [Advised to check bulbs and wipers beforehand.|Customer will leave the keys the night before.]"
  - heading: "{company} [Motor Factors|Parts], {time}"
    blocks:
      - text: "'It's {first_name} [on the trade counter|in dispatch]. The [radiator|exhaust section|wing mirror] you ordered [missed this morning's van|came in damaged], I'm afraid. [We can get another to you tomorrow|There's one at our {town} branch], [if that's any good|so let me know].'"
      - text: "Call-back: [Replacement confirmed|Asked for it on the next run], with £{int 5 20 5} [off for the delay|credited to our account]. [Owner has been told.|Job moved back a day.]"
  - heading: "{person}, {time}"
    blocks:
      - text: "'[Sorry to bother you, but|Hello,] an amber light [lit up|appeared] [on the bypass|on the way to work] this morning. The car [feels normal|seems to be driving fine], but I'm going to {town} [at the weekend|next week] and [I'd like it looked at|don't want to risk it].'"
      - text: "Call-back: Light is steady, not flashing. [Diagnostic check|Fault code reading] [booked for|offered for] tomorrow at £{int 35 65 5}. [Told to stop if it turns red.|Advised to drive gently.]"
  - heading: "{person}, {time}"
    blocks:
      - text: "'I [picked my car up|had a service with you] [yesterday|last week] and [I think I left|I can't find] my [house keys|reading glasses|work gloves]. Could [somebody|one of you] [have a look in the waiting room|check behind the counter]? [There's no great rush.|Thanks ever so much.]'"
      - text: "Call-back: Found [under a chair|beside the coffee machine] by {first_name}. [Labelled and put in the office drawer.|Owner will call in on the way home.]"
  - heading: "{person}, {time}"
    blocks:
      - text: "'[Could you give me a price for|I'm after] two [front|rear] tyres, please? They're {int 15 18} inch, and [one keeps going soft|both are nearly down to the markers]. [Nothing fancy, just something mid-range.|I do a lot of motorway miles.] My number is {phone}.'"
      - text: "Call-back: Quoted £{int 62 118} each, [fitted and balanced|including valves and disposal]. [Customer will think it over.|Fitting agreed for {date 3}.]"
pick: 4
closing:
  - heading: "[Before locking up|Still to do]"
    blocks:
      - list:
          - "[Chase|Ring] {person} about the unpaid [invoice|balance] of £{int 60 380}."
          - "[Refuel|Clean out] the courtesy car [for the morning|before it goes out again]."
          - "[Confirm|Book] the [waste oil|scrap tyre] collection for {date 7}."
      - text: "[All other messages were hang-ups or sales calls.|Nothing else on the machine needed a reply.] Mailbox [cleared|checked] at 17:{int 10 55} by {desk}."
