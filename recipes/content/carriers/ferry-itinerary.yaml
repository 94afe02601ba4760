family: "ferry-itinerary"
domain: "travel"
vars:
  org: "{company} [Ferries|Seaways|Island Ferries|Sea Link]"
  from: "{town} [Harbour|Quay]"
  to: "[Port|North|East] {town}"
  ship: "{company} [Star|Spirit|Voyager|Isle]"
  lead: "{person}"
  n: "{int 2 5}"
  each: "{int 24 68 2}"
  fares: "{times n each}"
  car: "{int 80 220 5}"
  total: "{sum fares car}"
  check: "{int 30 75 5}"
organisation: "{org}"
title: "[Travel itinerary|Sailing details|Your crossing] {ref}"
subtitle: "[Prepared for|Lead passenger:] {lead}, [booked|issued] {date}"
footer: "{org}, Ferry Terminal, {from}. [Sailing updates|Reservations] {phone}."
question: "How long before departure does check-in close?"
answer: "{check} minutes"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {org} with a message for {lead}."
  - "Your [crossing|sailing] to {to} is [confirmed|running as planned]."
  - "Check-in closes {check} minutes before departure, so please [allow plenty of time|set off early] and [bring photo identification|have your tickets ready]."
opening:
  - heading: "[Your sailings|Journey details|Outward and return]"
    blocks:
      - text: "[Thank you for booking with us|We look forward to welcoming you aboard|Your reservation is confirmed]. [Both crossings are on|You will travel each way on] the {ship}, between {from} and {to}, and the [passage|voyage] takes [about|roughly] [two|three|four] hours. Check-in closes {check} minutes before departure. [Late arrivals may lose their space|If you are late, your space may go to a standby vehicle]."
      - table:
          - ["[Leg|Journey]", "From", "Date", "[Departs|Sails]"]
          - ["Outward", "{from}", "{date 24}", "{time}"]
          - ["Return", "{to}", "{date 31}", "{time}"]
  - heading: "[Fare|What you have paid|Payment]"
    blocks:
      - text: "[The booking covers|Your ticket is for] {n} adults at £{each} return, [which comes to|making] £{fares}, and one [car|hatchback|estate car] at £{car}. The total of £{total} [has been paid by card|was received on {date}] and includes [harbour dues|all port charges]."
middle:
  - heading: "[At the port|Boarding|When you arrive]"
    blocks:
      - text: "[Follow the signs for|Take the harbour road to] [vehicle check-in|the ferry terminal], [allowing extra time on market days|where staff will meet you]."
      - steps:
          - "Show [this itinerary|your booking reference] and photo identification at the [kiosk|booth]."
          - "[Wait|Park] in lane {int 1 12} with your engine off until [you are waved forward|a marshal calls you]."
          - "Once aboard, [apply the handbrake|leave the car in gear], [switch off the alarm|note your deck number] and [take the stairs|go up] to the lounge."
  - heading: "[On board|Food and facilities|During the crossing]"
    blocks:
      - text: "The [café|cafeteria|restaurant] on deck {int 4 6} serves [hot meals|soup, sandwiches and cakes|breakfast and light lunches] until {int 20 40 5} minutes before arrival. [There is also|You will also find] a [small shop|play area|quiet lounge] [near the stern|beside reception], and reclining seats can be [reserved|hired] for £{int 4 12}. The car deck is [locked|closed to passengers] at sea, so [take|remember] [coats and medicines|everything you need] when you leave your vehicle."
  - heading: "[Bad weather|Delays and cancellations|If we cannot sail]"
    blocks:
      - text: "[High winds|Fog and heavy swell|Very low tides] [can delay|occasionally disrupt] this route, and the [master|captain] has the final say on whether to sail. We will [text|telephone] you [as soon as we know of a change|at least two hours ahead where possible]. If your crossing is cancelled, you [may choose|can have] a place on the next [available sailing|ship with room] or a refund, [paid|made] within {int 5 7} days."
  - heading: "[Pets|Travelling with animals|Dogs on board]"
    blocks:
      - text: "Dogs [may travel|are welcome] [on the outside decks|in the pet lounge] if kept on a [short lead|lead at all times], for £{int 3 10} each way. [Cats and smaller animals|Other pets] must [stay|remain] in a [secure|suitable] carrier. [Water bowls are provided|There is an exercise area beside the terminal]. Assistance dogs travel free and [may go wherever their owners go|are allowed in all passenger areas]. Please [tell us in advance|add any animal to your booking]."
  - heading: "[Assistance|Accessibility|Help with boarding]"
    blocks:
      - text: "If [anyone in your party|a passenger] [uses a wheelchair|finds stairs difficult], [let us know|ring the port office] at least [24|48|72] hours before you [travel|sail]. We will [park you|keep a wide space] [beside|close to] the lift and [meet you on the car deck|have a steward ready to help]. The ship has {int 2 5} accessible toilets and [a hearing loop at reception|wheelchairs to borrow]. [There is no charge for assistance|This service is free]."
pick: 4
closing:
  - heading: "[Changing your booking|Amendments|If your plans change]"
    blocks:
      - text: "You [can move|may change] either sailing until {date 20} for a fee of £{int 10 30 5}, plus any difference in fare. [Tell us|Please ring] if you [bring a different vehicle|add a roof box or cycle rack], because [deck space is allocated by size|we plan the loading in advance]. [Spare cans of petrol|Fireworks and flares] [may not be carried|are not allowed on board]. [We wish you a smooth crossing|Enjoy your trip]."
