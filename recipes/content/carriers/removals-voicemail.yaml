family: "removals-voicemail"
domain: "voicemail"
vars:
  org: "{company} [Removals|Removals and Storage|Movers]"
  cust: "{first_name}"
  rep: "{first_name}"
  dest: "{town}"
  move: "{int 420 780 10}"
  pack: "{int 90 210 10}"
  total: "{sum move pack}"
  crew: "[two|three|four]"
organisation: "{org}"
title: "[Office message log|Voicemail transcripts|Calls and messages record]"
subtitle: "[Bookings line|Main office line], {weekday} {date}"
footer: "{org}, {street}, {town}. Bookings {phone}."
question: "What is the total price quoted for the move?"
answer: "£{total}"
spoken:
  - "[Hello|Good morning] {cust}, this is {rep} from {org}."
  - "[The total|Our price] for your move to {dest} is £{total}, including packing."
  - "We can [send|give you] a crew of {crew} in {month 24}, so [please ring back to confirm|let me know if that suits]."
opening:
  - heading: "[Quotation|Survey follow-up] {ref}, left at 08:{int 15 55}"
    blocks:
      - text: "'[Hello|Good morning] {cust}, it's {rep}. Thanks for showing me round [yesterday|the other day]. [The total|Our price] for the move to {dest} is £{total}, which is £{move} for the van and a crew of {crew}, plus £{pack} for packing. [I've pencilled you in for|We're holding] {date 24}, so [do let me know|please ring to confirm].'"
      - text: "Call-back: {cust} [accepted|rang to accept] and paid a deposit of £{int 50 150 25}. [The wardrobe will need dismantling.|The sofa has to go out through the patio doors.|There is a narrow stair at the new address.] [Packers to go in the afternoon before, leaving out the kettle and bedding.|Freezer to be emptied and defrosted the day before the crew arrives.] [Balance due|The rest is payable] [a week before the move|on the morning]."
middle:
  - heading: "From {person} at {time}"
    blocks:
      - text: "'[Bad news, I'm afraid.|I'm sorry to mess you about.] Our [solicitor|estate agent] says completion has [slipped|been put back] by a week because of [a delay further up the chain|a query on the mortgage]. [Can we change the day without losing our deposit?|Is there any chance you could still do it?]'"
      - text: "Call-back: [Moved to|Rebooked for] {date 16} [at no charge|with the same crew]. [Customer will ring once contracts are exchanged.|New confirmation sent by post.]"
  - heading: "From {first_name}, van {int 2 7}, at {time}"
    blocks:
      - text: "'[It's only me.|Hello, office.] We're [stuck behind an accident|held up at roadworks] outside {town}, and we'll be about {int 25 55 5} minutes late [for the unload|at the next address]. Could you [ring ahead|warn the customer]? [The signal's dreadful out here.|I haven't got their number on the sheet.]'"
      - text: "Call-back: Customer [told and not worried|is still waiting for keys anyway]. Crew [to take their break on arrival|asked to ring when the van is empty]."
  - heading: "From {person} at {time}"
    blocks:
      - text: "'We've [run out of boxes|used all the boxes] and [haven't started on the loft|there's still the kitchen to do]. Could you [drop off|bring round] another {int 10 30 5}, and some [tape|wrapping paper]? We're at {street}. [Leave them in the porch if we're out.|Someone is in all day.]'"
      - text: "Call-back: {first_name} will [deliver|take them] [tomorrow morning|on the way back to the yard]. [Reminded to put books in the small ones.|Unused boxes will be refunded.]"
  - heading: "From {person} at {time}"
    blocks:
      - text: "'I'm [going abroad|between houses] for {int 3 9} months and need to store the contents of a [small flat|cottage]. [What would that cost|Could you give me a rough price], and [can I get at things in the meantime|is the building dry]? [You can reach me on|My number is] {phone}.'"
      - text: "Call-back: Quoted £{int 22 48} a week [for two containers|including insurance]. [Survey booked for {date 4}.|Storage terms sent by email.]"
  - heading: "From {person} at {time}"
    blocks:
      - text: "'You moved us [last week|on {weekday -3}], and the crew were [marvellous|very helpful], but we've found [a scratch on the dining table|a crack in the hall mirror|a dent in the freezer door]. [Who do I speak to about that?|How do I go about claiming?] [I've taken some photographs.|It isn't huge, but it does show.]'"
      - text: "Call-back: Apologised and [posted|emailed] a claim form, to be returned within {int 7 21 7} days. [Repairer to visit.|Passed to {first_name}.]"
pick: 4
closing:
  - heading: "[For tomorrow|Handover notes]"
    blocks:
      - list:
          - "Apply [to the council|online] for a parking suspension at {street}."
          - "[Count|Check] the blankets and straps [on both large vans|before the first crew leaves]."
          - "[Find|Book] an extra porter for the [piano|office|library] move on {date 9}."
      - text: "Log [completed|signed off] by {person} at 17:{int 10 50}. [The night greeting has been switched on.|No messages remain unanswered.]"
