family: "allotment-minutes"
domain: "minutes"
vars:
  org: "{town} Allotment [Association|Society]"
  chair: "{person}"
  sec: "{person}"
  tre: "{person}"
  half: "{int 21 48}"
  rent: "{times half 2}"
  bf: "{int 300 620}"
  inc: "{int 180 370}"
  out: "{int 90 290}"
  gross: "{sum bf inc}"
organisation: "{org}"
title: "[Minutes of the members' meeting|General meeting minutes|Minutes of the plot holders' meeting]"
subtitle: "{weekday} {date}, in the [trading hut|scout hall|community room]"
footer: "{org}. Secretary: {sec}, telephone {phone}."
question: "What is the new yearly rent for a full plot?"
answer: "£{rent}"
spoken:
  - "[Hello|Hello there|Good evening], it's {sec} from {org}."
  - "[Members voted|The meeting agreed] to set the yearly rent for a full plot at £{rent}."
  - "Please [pay|get your payment to] {tre} [within six weeks|in the next six weeks], [and thanks very much|or ring me if that's difficult]."
opening:
  - heading: "[Welcome|Attendance]"
    blocks:
      - text: "{chair} [took the chair and welcomed|opened the meeting by thanking] the {int 14 42} members present. Apologies [came|were received] from {person} and {person}. The [previous|last] minutes were [agreed with no matters arising|read out and accepted]."
  - heading: "[Accounts and rents|Treasurer's report]"
    blocks:
      - table:
          - ["[Item|Since the last meeting]", "Amount"]
          - ["[Opening balance|Brought forward]", "£{bf}"]
          - ["[Seed and compost sales|Plant stall takings]", "£{inc}"]
          - ["Less [repairs|mower servicing]", "£{out}"]
          - ["[Closing balance|In hand]", "£{minus gross out}"]
      - text: "{tre} [explained|warned] that [water charges|insurance premiums|the council's lease charges] [have gone up again|are rising faster than income]. Members [voted|agreed], with {int 2 5} against, to set the yearly rent for a full plot at £{rent} and for a half plot at £{half}. Payment [is due|should reach the treasurer] by {date 42}. [Anyone who would find it easier to pay in two instalments should have a quiet word beforehand.|Cheques can be left in the box by the gate, marked with the plot number.|The key deposit for new tenants stays at £{int 5 20 5} for another year.]"
middle:
  - heading: "[Waiting list|Lettings]"
    blocks:
      - text: "There are {int 8 46} [names|people] on the list, and the [usual|average] wait is [about|around] {int 10 30} months. Plot {int 1 30} [has been given up|is now vacant] and will be [split in two|cleared of rubbish] before it is let again. [Anyone struggling with a full plot may ask to swap for a half.|New tenants will be paired with an experienced neighbour for their first season.]"
  - heading: "[Water|Taps and troughs]"
    blocks:
      - text: "A [leak|split pipe] near plot {int 31 60} [has been mended|was repaired] by {person}, who [was warmly thanked|charged only for the parts]. Members [were reminded|are asked to remember] that [sprinklers are not allowed and hoses must never be left running|tools and vegetables must not be washed in the troughs]. [Water butts can be ordered through the secretary at cost price.|Every shed should have a gutter and a covered butt.]"
  - heading: "[Plot inspections|Cultivation]"
    blocks:
      - text: "The committee [walked the site|inspected every plot] on {date -12} and found most [in good order|well looked after]. Letters [have gone|were sent] to {int 2 7} tenants about [bindweed and couch grass|overgrown paths|old carpet and broken glass], allowing {int 4 8} weeks to put things right. [Anyone who is unwell or away should tell the secretary.|Help can be arranged for those who have been ill.]"
  - heading: "[Security|Gates and sheds]"
    blocks:
      - text: "[Two|Three|Four] sheds [beside the railway fence|near the bottom gate|along the lane] were broken into on {date -20}, and [a strimmer|a wheelbarrow|a petrol mower] was taken. [The police have been told.|The theft has been reported.] It was [agreed|decided] to spend up to £{int 40 120 10} on [a stronger padlock|thorny hedging plants]. [Please lock the gate behind you, even on short visits.|Valuable tools are best marked and taken home.]"
  - heading: "[Pests|Wildlife and pests]"
    blocks:
      - text: "{person} [reported|had seen] [rats near the compost bays|rabbits getting under the fence|pigeons stripping the brassicas], and [several others had the same trouble|a lively discussion followed]. The meeting [preferred mesh and netting to poison|agreed to buy wire mesh in bulk]. [Check for hedgehogs before strimming or turning a heap.|Nets should be pulled tight so that birds cannot become tangled.]"
pick: 4
closing:
  - heading: "[Dates for the diary|Coming up]"
    blocks:
      - list:
          - "[Working party|Site tidy] on {date 16}, [with tea provided|starting at ten]."
          - "[Skip|Manure|Woodchip] delivery on {date 25}, [by the main gate|in the car park]."
          - "Next meeting on {date 84}, [in the same room|at the usual time]."
      - text: "The raffle [raised|made] £{int 18 65} for [the hospice|the food bank|site funds]. [The chair thanked everyone for coming and closed the meeting.|With no other business, the meeting ended with tea and cake.]"
