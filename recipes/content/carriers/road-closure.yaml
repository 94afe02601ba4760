family: "road-closure"
domain: "public-notice"
vars:
  org: "{town} [County|Borough|District] Council"
  road: "{surname} [Lane|Road|Street|Hill]"
  works: "[resurfacing|bridge repairs|drainage work|water main renewal|gas main replacement]"
  days: "{int 3 19}"
  contractor: "{company} [Highways|Civil Engineering|Contracting]"
organisation: "{org}"
title: "[Temporary closure of|Road closure:|Notice of closure:] {road}"
subtitle: "[Temporary traffic order|Highways notice] {ref}, [published|issued] {date}"
footer: "{org}, [Highways Department|Network Management], {street}. Telephone {phone}."
question: "For how long will the road be closed?"
answer: "{days} days"
spoken:
  - "[Hello|Good morning], this is {person} from the council's [highways|roads] team."
  - "{road} will be closed for {days} days from {weekday 21}, [three weeks from now|in three weeks], for {works}."
  - "[Please follow the signed diversion|Please allow extra time] [and drive with care|if you are driving]."
opening:
  - heading: "[What is happening|The closure|Notice]"
    blocks:
      - text: "[Notice is given that|The council has made an order under which] {road} will be closed to [all vehicles|motor traffic] for {days} days from {weekday 21} {date 21}. The closure [is needed|is necessary] [to allow|for] {works} and [applies|extends] from {surname} [Avenue|Close] to the [railway station|parish church|war memorial], [a distance of|a length of] about {int 150 900 10} metres. [The road is too narrow for traffic to pass the site safely.|It will apply day and night, including weekends.]"
  - heading: "[Diversion|Alternative route]"
    blocks:
      - steps:
          - "[Head|Travel] [north|south|east|west] along {surname} Way to the [roundabout|traffic lights]."
          - "Turn [left|right] [into|onto] {town} Road and [continue|carry on] past the [school|garage|library]."
          - "[Follow the yellow signs|Take {surname} Drive] to rejoin the route beyond the works."
      - text: "The diversion [works in both directions|is signed both ways] and adds [about|roughly] {int 5 15} minutes to [a journey|most trips]."
  - heading: "[Why now|Reason for the timing]"
    blocks:
      - text: "[An inspection|A survey] in {month -100} [showed|found] that the work [cannot wait another winter|is becoming urgent]. [A single full closure|Closing the road completely] will be [quicker and safer|cheaper and less disruptive] than [months of temporary lights|a series of smaller jobs], and [we will reopen early if we can|other roadworks nearby have been postponed]."
middle:
  - heading: "[Access for residents|If you live on the road]"
    blocks:
      - text: "[Residents will be able to reach|We will keep a way open to] their homes, [although there may be waits of|but you may be held for] up to {int 10 30 5} minutes while [machinery is moved|lorries unload]. [Speak to the marshal at the barrier|Tell the site team in advance] if you [expect a delivery|have a carer who visits|have a hospital appointment]. Emergency vehicles will be [let through|given access] [at all times|without delay]."
  - heading: "[Buses|Bus services]"
    blocks:
      - text: "Routes {int 2 29} and {int 30 88} will [follow the diversion|be diverted] and [cannot serve|will miss] the stops on {road}. [A temporary stop will stand|Passengers should use the temporary stop] outside {street}. School [buses|transport] will [leave|set off] {int 5 15 5} minutes earlier than usual, and [parents will be contacted by the operator|revised times will be displayed in the shelters]."
  - heading: "[Parking|Parking restrictions]"
    blocks:
      - text: "Parking will be [suspended|prohibited] on both sides of the road from [6pm|8pm] on {date 20}. [Vehicles left in the way|Any car that obstructs the work] may be [towed to a nearby street|removed at the owner's expense]. [Permit holders|Affected households] may use the {surname} [Square|Yard] car park [without charge|at no cost] [until the road reopens|by displaying a copy of this notice]."
  - heading: "[Working hours|Noise and dust]"
    blocks:
      - text: "Crews will [normally work|be on site] from [7am|7.30am|8am] until [5pm|6pm|7pm]. [The noisiest tasks|Cutting and breaking] will be [kept to|confined to] the middle of the day, and [surfaces will be damped down to control dust|engines will be switched off when idle]. [If the site looks empty, materials may be setting.|You may wish to keep front windows closed while we are nearby.]"
  - heading: "[Walking and cycling|Pedestrians and cyclists]"
    blocks:
      - text: "[One footway|The pavement on one side] will [stay|remain] open throughout, with ramps for [wheelchairs and pushchairs|mobility scooters and prams]. Cyclists [are asked to|should] [dismount and walk past the works|use the path through {surname} Park]. The [crossing|pedestrian crossing] near the [post office|surgery|village hall] will be moved about {int 20 80 10} metres and [lit at night|staffed at school times]."
  - heading: "[Businesses and bins|Local services]"
    blocks:
      - text: "[Shops and other businesses|All businesses on the road] will [open as usual|trade normally], and signs at each end will [say so|make this clear]. [Suppliers should deliver|Deliveries are best made] before [8am|9am|10am]. Please put bins out [on the normal day|as you usually would]; [our crew will wheel them to the barrier and return them|the contractor will take them to a collection point]."
pick: 4
closing:
  - heading: "[Enquiries|More information]"
    blocks:
      - text: "The work [is being carried out|will be done] by {contractor}, whose site manager, {person}, [can be reached|takes calls] on {phone}. [Bad weather may alter the dates|Dates may change at short notice], in which case [the roadside signs will be updated|we will write to nearby households]. We [apologise for the disruption|thank you for your patience]."
