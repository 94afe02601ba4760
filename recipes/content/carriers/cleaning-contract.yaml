family: "cleaning-contract"
domain: "contract"
vars:
  org: "{company} [Cleaning|Office Cleaning|Facilities]"
  client: "{surname} [Accountants|Architects|Surveyors|Insurance] Ltd"
  site: "{street}"
  visits: "{int 2 5}"
  length: "{int 2 6}"
  hours: "{times visits length}"
  rate: "{int 17 26}"
  weekly: "{times hours rate}"
organisation: "{org} Ltd"
title: "[Contract for cleaning services|Office cleaning agreement|Cleaning contract]"
subtitle: "[Contract|Reference] {ref}, [agreed|signed] {date}, starting {date 21}"
footer: "{org} Ltd, {street}, {town}. [Office|Enquiries] {phone}."
question: "What is the weekly charge for the cleaning?"
answer: "£{weekly}"
spoken:
  - "[Hello|Good morning], {person} here from {org}."
  - "[We can|Our team will] make {visits} visits a week to your offices at {site}."
  - "The weekly charge [is|will be] £{weekly}, [including materials|with all equipment provided]."
  - "[The contract is in the post.|Please call to arrange the keys.]"
opening:
  - heading: "[The service|Scope of work|What is agreed]"
    blocks:
      - text: "{org} Ltd (the Contractor) [will clean|agrees to clean] the offices of {client} (the Client) at {site}, {town}. [Work will be done|Visits will take place] [before 8am|after 6pm|outside business hours] and will [cover|include]:"
      - list:
          - "[Vacuuming carpets and mopping hard floors|Sweeping and washing floors, stairs and landings]"
          - "[Cleaning|Disinfecting] [washrooms and the kitchen|toilets, sinks and worktops]"
          - "[Emptying bins and wiping clear desks|Dusting furniture and taking out the recycling]"
  - heading: "[Charges|Price and payment]"
    blocks:
      - text: "There will be {visits} visits a week, each [lasting|of] {length} hours, at £{rate} an hour. The weekly charge is [therefore|accordingly] £{weekly}, [excluding|before] VAT. Invoices are [issued|sent] [monthly|every four weeks] and [fall due|must be paid] within [14|21|30] days."
  - heading: "[Getting started|Before the first visit]"
    blocks:
      - text: "[Both parties|The two parties] will [tour|inspect] the building [together|jointly] before work begins and [note any existing stains or damage|agree which rooms are to stay locked]. A [logbook|message book] will be kept [at reception|in the kitchen], in which cleaners [record their hours|sign in and out] and staff [can leave requests|may note anything needing attention]."
middle:
  - heading: "[Staff|The Contractor's staff]"
    blocks:
      - text: "The Contractor will [take up references for|check the identity of] every cleaner and [provide a uniform and badge|give each one safety training]. [As far as possible|Wherever it can], it will send the same [people|team] each week. [Holidays and sickness|Absences] will be covered [at no extra cost|by trained relief staff], and the Client will be told [the name of any replacement|of any change] [beforehand|by email]."
  - heading: "[Keys and security|Access to the building]"
    blocks:
      - text: "The Client will [supply|hand over] [two|three] sets of keys, which will be [kept in a safe between visits|signed out for each shift] and [never labelled with the address|returned when this contract ends]. [On leaving|Before they go], cleaners will [close the windows, lock up and set the alarm|switch off the lights and secure every door]. [A lost key|Any loss] must be reported within {int 2 12 2} hours."
  - heading: "[Materials|Equipment and supplies]"
    blocks:
      - text: "The Contractor [provides|supplies] all [machines, cloths and chemicals|equipment and cleaning products] and will keep [safety sheets|a list of hazardous substances] on site. The Client [provides|will make available] hot water, power and a [lockable|ventilated] [cupboard|store]. [Soap and paper towels|Bin liners and washroom supplies] [can be ordered|are available] at cost plus {int 5 15 5} per cent, [shown separately on the invoice|billed in arrears]."
  - heading: "[Standards|Quality and complaints]"
    blocks:
      - text: "[The area supervisor|The contract manager], {person}, will [inspect the premises|walk round with the Client] every {int 2 8 2} weeks and [record the findings|send a short written report]. [Poor work|Any shortfall] reported [by noon the next day|within 24 hours] will be [put right|done again] without charge. [A missed visit will be credited in full.|Three upheld complaints in a quarter entitle the Client to cancel.]"
  - heading: "[Insurance|Damage and insurance]"
    blocks:
      - text: "The Contractor [holds|will maintain] public liability insurance of £[2|5|10] million and will [show the certificate on request|send proof of renewal each year]. [Breakages|Accidental damage] must be [notified|reported] in writing within {int 3 10} days. Cleaners [will not|are not expected to] [move heavy furniture or work from ladders|handle cash or disturb papers left on desks], and the Client must [point out fragile surfaces|warn of any known hazard]."
  - heading: "[Additional work|Extra services]"
    blocks:
      - text: "[Work outside the agreed list|Anything not described above] [needs|requires] a written order from the Client. [Carpet shampooing|Floor polishing] costs £{int 90 260 10} a time, and [inside window cleaning|a deep clean of the kitchen] costs £{int 45 120 5}. [Please allow|The Contractor needs] {int 5 14} days' notice. [Bank holiday visits are charged at double the hourly rate.|Such jobs are normally carried out on a Saturday.]"
pick: 4
closing:
  - heading: "[Duration|Term and notice]"
    blocks:
      - text: "This contract [runs|remains in force] for [12|18|24] months and then continues until either party gives [one month's|two months'|three months'] written notice. [Prices are fixed for the first year.|Rates may be reviewed on each anniversary.] Signed by {person} for the Contractor and {person} for the Client."
