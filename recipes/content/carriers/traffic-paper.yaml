family: "traffic-paper"
domain: "paper"
vars:
  lead: "{person}"
  place: "{town}"
  measure: "[raised crossings|speed cushions|narrower lanes|mini-roundabouts]"
  sites: "{int 8 36}"
  before: "{int 28 34}"
  drop: "{int 3 8}"
  after: "{minus before drop}"
  flow: "{int 3200 8800 50}"
  fewer: "{int 100 450 10}"
  later: "{minus flow fewer}"
organisation: "{company} [Transport Institute|Centre for Road Research]"
title: "[Slowing traffic with|How drivers respond to] {measure}"
subtitle: "[Working paper|Research report] {int 12 140}, by {lead} and {person}, {month} {year}"
footer: "[Published by the institute|Transport research series], {street}, {town}. Email roads@example.org."
question: "By how much did the average speed fall?"
answer: "{drop} miles per hour"
spoken:
  - "[Hello|Good morning], I am {lead}, [an author|one author] of the {place} traffic study."
  - "We [surveyed|monitored] {sites} streets before and after {measure} were introduced."
  - "Average speed [fell|dropped] by {drop} miles per hour, [and the change has lasted|with little effect on journeys]."
opening:
  - heading: "[Abstract|Summary]"
    blocks:
      - text: "[Speeding is among the most common complaints made to highway authorities.|Signs alone do little to slow traffic on wide residential roads.|Councils often alter streets without measuring the outcome.] We [studied|surveyed] {sites} streets in {place} before and after {measure} were [introduced|installed] in {year -2}. Average speed [fell|dropped] by {drop} miles per hour, while on [comparable|similar] untreated streets it [barely changed|stayed the same]. [The effect was still present a year later.|The fastest drivers slowed the most.]"
  - heading: "[Results|Survey findings]"
    blocks:
      - table:
          - ["[Indicator|Average per street]", "Before", "After"]
          - ["[Mean speed|Speed] (mph)", "{before}", "{after}"]
          - ["[Vehicles per day|Daily vehicle count]", "{commas flow}", "{commas later}"]
          - ["[Cycles per day|Daily cycle count]", "{int 60 140}", "{int 150 240}"]
  - heading: "[Background|Context]"
    blocks:
      - text: "The [programme|scheme] [followed|was prompted by] a petition signed by {int 400 950} [residents|local people] and took {int 5 11} months to [build|complete]. The speed limit [remained at|was left at] 30 mph throughout, and [police patrols did not change|no publicity campaign was run], so the [effect|influence] of the new layout can be [judged on its own|separated from that of other measures]. [Earlier studies have mostly relied on a single week of readings.|Few published surveys have included comparison streets.]"
middle:
  - heading: "[Method|Data collection]"
    blocks:
      - text: "[Roadside radar units|Pairs of rubber tubes] [logged|recorded] every vehicle for {int 7 28 7} days in each survey period, [avoiding school holidays|always in term time]. [Observers|Trained staff] [checked|verified] the totals by hand at [three|four|five] sites and found [errors|differences] of under {int 2 5} per cent. Days [affected by|with] [snow or roadworks|diversions or equipment faults] were [left out of the analysis|discarded]."
  - heading: "[Choice of streets|Site selection]"
    blocks:
      - list:
          - "Each street was at least {int 300 700 50} metres long and [mainly residential|lined with houses on both sides]."
          - "[None had|We ruled out any that had] [a speed camera|been resurfaced in the previous two years|traffic signals]."
          - "[Every site was paired with|For comparison, we matched each to] an untreated road of similar [width and traffic|layout and gradient] [elsewhere in the town|at least a mile away]."
  - heading: "[Collisions|Road safety]"
    blocks:
      - text: "Police [recorded|records show] {int 16 30} injury collisions on these streets in the year before the work and {int 7 14} in the year after. [The numbers are small|Such counts vary widely by chance], and sites [chosen after a bad year tend to improve anyway|with a poor record were more likely to be treated]. We [therefore regard|accordingly treat] the fall as [encouraging but unproven|suggestive rather than conclusive]."
  - heading: "[Residents' views|Public opinion]"
    blocks:
      - text: "A [postal|doorstep] survey [drew|produced] {int 210 780} replies. Of those who answered, {int 56 79} per cent [felt safer crossing the road|wanted the changes kept], with support [strongest|highest] among [parents of young children|older residents|people without a car]. The [commonest|most frequent] complaint [concerned|was about] [the loss of parking spaces|noise from braking lorries|disruption during construction], [mentioned|raised] by {int 9 24} per cent."
  - heading: "[Buses and journey times|Effects on other traffic]"
    blocks:
      - text: "[Bus journeys|Trips by bus] through the area took {int 15 55 5} seconds longer on average, [too little to affect the timetable|which the operator absorbed without difficulty]. [Counts on neighbouring roads|Surveys of parallel routes] [showed|revealed] [only slight|little] displacement of traffic, [mostly|chiefly] in the [morning|evening] peak. The [fire|ambulance] service [reported no change in its response times|was consulted on the layout and raised no concerns afterwards]."
  - heading: "[Costs|Value for money]"
    blocks:
      - text: "[Construction|The work] cost an average of £{int 24 95},000 per street, of which [design and consultation|drainage alterations] [made up|accounted for] {int 10 25} per cent. Upkeep is [estimated at|expected to be] £{int 300 900 50} a year. [Costs were lowest|The best value was obtained] where [several streets were let as one contract|the changes coincided with other planned works], [an approach we would recommend|as crews and barriers could be shared]."
pick: 4
closing:
  - heading: "[Conclusions|Recommendations]"
    blocks:
      - text: "[On this evidence|In streets of this kind], {measure} [produce a worthwhile reduction in speed|slow traffic without the need for enforcement]. [Results may differ on rural roads and main routes.|The study covers a single town and should be repeated elsewhere.] Authorities [should|would do well to] [collect baseline figures before building|budget for monitoring from the outset]. We [thank|are grateful to] {person} of the {place} highways department for [access to records|help with the surveys]."
