family: "florist-voicemail"
domain: "voicemail"
vars:
  org: "{company} [Flowers|Florists|Floral Studio]"
  cust: "{first_name}"
  fl: "{first_name}"
  flower: "[white roses|pink lisianthus|cream lilies|yellow freesias|blue irises]"
  event: "[anniversary lunch|birthday dinner|retirement party|engagement party]"
  n: "{int 4 12}"
  each: "{int 18 42}"
  sub: "{times n each}"
  del: "{int 6 15}"
  total: "{sum sub del}"
organisation: "{org}"
title: "[Shop message book|Answerphone log|Telephone orders and messages]"
subtitle: "Messages for {weekday} {date}, [taken down|transcribed] by {fl}"
footer: "{org}, {street}, {town}. Orders {phone}."
question: "What is the total for the table arrangements, with delivery?"
answer: "£{total}"
spoken:
  - "[Hello|Good morning|Hi] {cust}, it's {fl} at {org}."
  - "[Good news, we|I'm pleased to say we] can get the {flower} for your {event}."
  - "The {n} table arrangements come to £{total} with delivery, so [ring back to confirm|just call when you're ready]."
opening:
  - heading: "Order {ref}, [our message|message left] at 08:{int 20 55}"
    blocks:
      - text: "'[Hello|Good morning] {cust}, it's {fl} from the flower shop. [I've spoken to the grower|I've checked with the market] and we can get the {flower} for your {event}. The {n} table arrangements come to £{total} with delivery. [Ring me back when you have a moment.|Just let me know and I'll put the order in.]'"
      - table:
          - ["Item", "Amount"]
          - ["{n} arrangements at £{each}", "£{sub}"]
          - ["Delivery to {town}", "£{del}"]
          - ["Total", "£{total}"]
      - text: "Call-back: [Confirmed and paid by card|Agreed, with payment on the day]. Wanted [by noon|before eleven] on {date 10}, [in low glass bowls|with plenty of greenery]. [Driver to ask for|Contact at the venue is] {person}. [Keep them short enough for guests to talk across the table.|Containers to be collected the following week.|No candles, as the room does not allow them.]"
middle:
  - heading: "{time}, {person}"
    blocks:
      - text: "'[Hello, we're|Hi, I'm] getting married in {month 200} and [a friend recommended you|I love your window]. We'd need a bouquet, {int 4 10} buttonholes and something for the [church door|top table]. Could [we come in for a chat|you send some prices]?'"
      - text: "Call-back: [Consultation|Visit] [booked|arranged] for {date 8}. Budget is [about|around] £{int 400 950 50}. [Will bring fabric samples.|Prefers a loose, garden style.]"
  - heading: "{surname} [Funeral Directors|Funeral Service], {time}"
    blocks:
      - text: "'[Good morning, it's|This is] {first_name}, about the [wreath|coffin spray] for the {surname} family. The service has been [brought forward|moved] to {date 6}, so [could we have the flowers|we'll need the flowers here] by nine? [The card stays the same.|They would also like some rosemary in it.]'"
      - text: "Call-back: [New date confirmed|Diary changed]. {first_name} will [make it up the evening before|deliver it to the side entrance]."
  - heading: "{time}, {person}"
    blocks:
      - text: "'I [ordered|sent] a bouquet for my [aunt|neighbour|godmother] at {street} yesterday, and [I haven't heard a thing|I'm not sure it arrived]. [It was meant to be a surprise, so I don't like to ask.|Could you check with your driver for me?] I'm on {phone}.'"
      - text: "Call-back: [Nobody was in, so it was left next door.|The driver found the house empty and left a card.] [Recipient now has it.|Safely handed over today.] Customer [relieved|happy]."
  - heading: "{company} [Wholesale|Nurseries], {time}"
    blocks:
      - text: "'It's {first_name}, about tomorrow's [order|boxes]. We're short of [eucalyptus|gypsophila|waxflower] because [the ferry was delayed|the last lot came in poor]. I can [send|do you] [ruscus|pistachio leaf|sea lavender] instead at £{int 4 9} a bunch. [Let me know by five.|Ring before we load the lorry.]'"
      - text: "Call-back: [Took|Agreed to] {int 4 15} bunches. Also [added|asked for] [ribbon and kraft paper|two boxes of flower food] [on the same invoice|to come with them]."
  - heading: "The {surname} [Hotel|Arms], {time}"
    blocks:
      - text: "'[Hello, it's|This is] {first_name} on reception. [Guests keep admiring|We're delighted with] the display in the [lobby|entrance hall], and we'd like [a second one|something similar] for the [restaurant|landing] each week. [Nothing too scented, please.|It needs to cope with a warm room.] What would that cost?'"
      - text: "Call-back: Quoted £{int 30 70 5} a week, [vase included|invoiced monthly]. [Trial agreed from {date 7}.|The manager will decide this week.]"
pick: 4
closing:
  - heading: "[Before closing|End of day]"
    blocks:
      - list:
          - "[Change the water in|Scrub] the buckets and [check the cold room|bring in the pavement display]."
          - "Write cards for tomorrow's {int 5 18} [deliveries|orders]."
          - "[Remind|Text] {person} about the [orchid|fern|hand-tied bouquet] [awaiting collection|kept behind the counter]."
      - text: "[Every caller has had a reply.|No calls are left to return.] Answerphone [reset|cleared] at 17:{int 10 45} by {fl}."
