family: "plumbing-invoice"
domain: "invoice"
vars:
  firm: "{company} [Plumbing|Heating|Plumbing and Heating]"
  org: "{firm} Ltd"
  number: "{ref}"
  hours: "{int 2 7}"
  rate: "{int 45 75 5}"
  labour: "{times hours rate}"
  parts: "{int 48 290}"
  callout: "{int 30 65 5}"
  total: "{sum labour parts callout}"
  job: "[kitchen mixer tap|shower valve|central heating pump|main stopcock|bathroom radiator|cold water tank valve]"
  days: "[14|21|30]"
organisation: "{org}"
title: "[Invoice|Customer invoice|Invoice for repairs] {number}"
subtitle: "[Issued|Dated] {date} [to|for] {person}, {street}"
footer: "{org}, {street}, {town}. Telephone {phone}."
question: "What is the total amount due?"
answer: "£{total}"
spoken:
  - "[Hello there|Good morning|Good afternoon], this is {person} from {firm}."
  - "[We have replaced your|I am calling about your new] {job}, and the total [due is|comes to] £{total}."
  - "[Please pay|Please settle up] within {days} days, [by card or bank transfer|using the details on the invoice]."
opening:
  - heading: "[Work carried out|Summary of work|Job details]"
    blocks:
      - text: "[Our plumber|Our engineer], {person}, [attended|called at the property] on {date -3} [after you reported a leak from|to investigate water dripping from] the {job}. It was [badly corroded|cracked|worn beyond repair], so we [isolated the supply|drained the pipework] and fitted [a new one|a matching replacement]. [All joints were tested under pressure and found to be dry.|We restored the water and checked every connection before leaving.|The repair was watched for twenty minutes with no further drips.]"
      - table:
          - ["[Item|Description]", "[Amount|Charge] including VAT"]
          - ["[Call-out|Attendance and diagnosis]", "£{callout}"]
          - ["Labour, {hours} hours at £{rate}", "£{labour}"]
          - ["[Parts and fittings|Materials supplied]", "£{parts}"]
          - ["Total [due|to pay]", "£{total}"]
  - heading: "[Checks before leaving|Final checks]"
    blocks:
      - text: "[Before packing up|At the end of the visit], we [measured the mains pressure at|recorded a mains pressure of] {int 2 4}.{int 0 9} bar, which is [normal for the area|within the usual range]. We also [showed you how to turn off the supply|labelled the nearest isolating valve] and [cleaned the work area|took up our dust sheets]. [The job sheet was signed|You signed the job sheet] at {time}, and [a copy is held at our office|the instructions for the new part were left with you]. [No return visit should be needed.|We do not expect to have to call again.]"
middle:
  - heading: "[Guarantee|Our guarantee]"
    blocks:
      - text: "[Our workmanship is guaranteed|We guarantee our labour] for [12|18|24] months from the [date of the visit|day the job was finished]. [New parts carry the maker's own warranty|Parts are covered separately by the manufacturer], so [keep this invoice as proof of purchase|please file this page somewhere safe]. [Damage caused by frost or limescale is not covered.|Cover ends if someone else alters the installation.]"
  - heading: "[Other things we noticed|Recommendations]"
    blocks:
      - text: "[While on site we noticed|During the visit we saw] that [the outside tap has no insulation|the sealant around the bath is lifting|the washing machine hose has begun to perish]. This is [not urgent|no cause for alarm], but it [should be dealt with|is worth putting right] within [three|six] months. We [estimate|would expect to charge] about £{int 50 120 5} and [will not start without your agreement|can send a written quotation]."
  - heading: "[Aftercare|Over the next few days]"
    blocks:
      - list:
          - "[Taps may splutter|Pipes may gurgle] for [a day or two|a short while] as trapped air [clears|works its way out]."
          - "[Let damp surfaces dry|Air any damp patches] for {int 5 14} days before [painting|redecorating]."
          - "[If you see any fresh drips|Should the leak return], [turn off the water and ring us|shut off the supply and call the office] [at once|straight away]."
  - heading: "[Annual servicing|Boiler servicing]"
    blocks:
      - text: "[Our records show that|According to its label,] your boiler is [next due|due] for a service in {month 90}. [Existing customers pay|We charge returning customers] £{int 65 110 5}, which [includes|covers] [a flue test and a check of the controls|cleaning the filter and testing the safety devices]. [Appointments take about an hour and can be booked by telephone.|Saturday morning visits are available if you book early.]"
  - heading: "[Emergencies|Out of hours]"
    blocks:
      - text: "For [burst pipes|serious leaks|a loss of heating] [at night or at weekends|outside office hours], [ring|call] our duty plumber on {phone}. We [aim to arrive|usually reach you] within [two|three|four] hours. [Emergency visits carry|There is] a [surcharge|supplement] of £{int 40 90 5}, which [we will confirm before setting out|is added to the usual hourly rate]."
  - heading: "[Old parts|Waste and materials]"
    blocks:
      - text: "We [took away|removed] the old {job} [and all packaging|along with the offcuts of pipe]. [Metal goes to a local merchant for recycling|Copper and brass are sorted for recycling at our yard], but we [hold|keep] failed parts for {int 14 42 7} days in case [your insurer wishes to see them|you need them for a claim]. [Photographs are available on request.|Ask us if you would like photographs.]"
pick: 4
closing:
  - heading: "[Payment|How to pay]"
    blocks:
      - text: "[The total amount due is|Please pay] £{total}[, quoting| with the reference] {number}. [Our terms are {days} days from|Payment is required within {days} days of] the date above. We [accept|take] bank transfers and [debit cards|card payments by telephone]. [If anything on this invoice looks wrong|If you have a question about these charges], [contact|speak to] {first_name} in [accounts|the office] or email accounts@example.com. [Thank you for your custom.|Thank you for choosing a local firm.|We appreciate your business.]"
