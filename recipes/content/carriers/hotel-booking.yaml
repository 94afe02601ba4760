family: "hotel-booking"
domain: "travel"
vars:
  org: "The {company} [Hotel|Arms|House Hotel|Lodge|Inn]"
  guest: "{person}"
  room: "[double|twin|superior double|garden|king] room"
  nights: "{int 2 7}"
  rate: "{int 85 210 5}"
  stay: "{times nights rate}"
  extra: "{int 15 45 5}"
  total: "{sum stay extra}"
  deposit: "{int 40 120 10}"
  owed: "{minus total deposit}"
  balance: "{commas owed}"
organisation: "{org}"
title: "[Booking confirmation|Reservation|Confirmation of stay] {ref}"
subtitle: "[For|Guest:] {guest}, [arriving|checking in] {weekday 35} {date 35}"
footer: "{org}, {street}, {town}. Reception {phone}."
question: "How much is left to pay for the stay?"
answer: "£{balance}"
spoken:
  - "[Hello|Good evening|Good morning], this is {person} at {org}."
  - "[I am ringing to confirm|We have reserved] your {room} for {nights} nights."
  - "[Your deposit has arrived|Thank you for the deposit], which leaves £{balance} to pay [on departure|when you leave]."
  - "[See you soon|Have a safe journey]."
opening:
  - blocks:
      - text: "Dear {guest},"
      - text: "[Thank you for choosing to stay with us|We are pleased to confirm your reservation|It is a pleasure to confirm your booking]. We [have set aside|are holding] a {room} [on the ground floor|overlooking the courtyard|at the quiet end of the house] for [one guest|two guests], for {nights} nights from {date 35}. [It will be ready|You can check in] from [two|three|four] o'clock, and we ask you to [leave it|return your key] by [ten|eleven] on your last morning."
  - heading: "[Charges|Cost of your stay|Your account]"
    blocks:
      - text: "[Prices include|The rate includes] breakfast and VAT. The balance of £{balance} is [payable|due] on departure, [by card or in cash|together with any extras]."
      - table:
          - ["[Item|Description]", "Amount"]
          - ["{nights} nights at £{rate}", "£{commas stay}"]
          - ["[Flowers on arrival|Welcome hamper|Chocolates and fruit]", "£{extra}"]
          - ["Total", "£{commas total}"]
          - ["[Less deposit paid|Deposit received]", "£{deposit}"]
middle:
  - heading: "[Finding us|Getting here|Directions and parking]"
    blocks:
      - text: "[We are|The hotel is] {int 5 20} minutes [by taxi|by bus] from {town} station. [Drivers should|If you come by car,] [turn left at the war memorial|take the second turning after the bridge|follow the lane past the church] and look for [our green sign|the stone gateposts]. [The car park has|Behind the building are] {int 12 40} spaces, [free to residents|two of them with chargers]. [Ring the night bell|Please telephone ahead] if you [arrive|will reach us] after [ten|eleven] at night."
  - heading: "[Eating with us|Meals|Food and drink]"
    blocks:
      - text: "Our [chef|head cook], {person}, [buys from nearby farms|changes the menu each week|bakes every morning] and [is happy to cater for|can adapt most dishes for] [allergies|special diets] with a day's notice. [Tables go quickly at weekends|We suggest reserving a table]."
      - list:
          - "Breakfast [is served|is available] in the [conservatory|dining room] from [7:00|7:30] to [9:30|10:00]"
          - "[Afternoon tea|A light lunch] in the [lounge|bar] costs £{int 12 24}"
          - "Dinner is £{int 28 46} for three courses, with last orders at [8:30|9:00]"
  - heading: "[Your room|In the room|Comforts]"
    blocks:
      - text: "[Every room has|You will find] a kettle, [a hairdryer|a small safe|an iron] and free wireless internet, and the bathroom has [a walk-in shower|a bath with a shower over it]. [Extra blankets|Feather-free pillows|Cots] [can be brought up|are available] on request. [Housekeeping calls|Rooms are serviced] each [morning|day before two], [and towels left in the basket will be changed|unless you hang the card on your door]. Smoking is [not allowed|prohibited] [indoors|anywhere in the building]."
  - heading: "[Out and about|Things to do|While you are here]"
    blocks:
      - text: "[Reception can lend you|Ask at the desk for] [maps|route cards] for {int 4 12} walks that start at our door, the [easiest|shortest] of which follows [the river|the old railway|the canal] to {town}. [On wet days|If it rains], [try|we recommend] {company} [Hall|Pottery|Museum], where our guests [save|get a discount of] {int 10 25 5}% on admission. [Bicycles|Fishing rods] can be hired for £{int 10 25} a day, and [muddy boots can go in the drying room|the kitchen will pack a picnic]."
  - heading: "[Dogs|Bringing a dog|Pets]"
    blocks:
      - text: "[Well-behaved dogs are welcome|We accept dogs] in {int 3 8} of our rooms for £{int 8 20} a night, so please [tell us now|let us know soon] if you [plan to bring|are travelling with] one. We [provide|supply] a bowl and [a blanket|a towel for wet paws]. Dogs may [join you|sit with you] in the [bar|lounge] but not at breakfast, and [must not be left alone upstairs|should be kept on a lead in the grounds]."
pick: 4
closing:
  - heading: "[Cancellation|If your plans change|Changes to your booking]"
    blocks:
      - text: "You [may|can] cancel or change your dates [free of charge|without penalty] until noon on {date 28}. [After that|For later cancellations,] we [keep|retain] the deposit, [unless we can let the room again|so travel insurance is worth considering]. [Please check these details and tell us of any mistake|Do get in touch if anything here looks wrong]."
      - text: "[Kind regards|With warm wishes|Yours sincerely], {person}, [Reservations|Front of House Manager]"
