family: "building-survey"
domain: "report"
vars:
  org: "{surname} [and Partners|Surveyors|Building Consultancy|Property Surveys]"
  addr: "{street}"
  client: "{person}"
  surveyor: "{person}"
  roof: "{int 600 4200 100}"
  damp: "{int 400 2600 100}"
  wood: "{int 300 1800 50}"
  sumall: "{sum roof damp wood}"
  total: "{commas sumall}"
organisation: "{org}"
title: "[Building survey|Survey report|Condition report]: {addr}"
subtitle: "[Prepared for|Client:] {client}. Inspected {date -3}"
footer: "{org}, {street}, {town}. Telephone {phone}."
question: "What is the estimated total cost of the repairs?"
answer: "£{total}"
spoken:
  - "[Hello|Good afternoon|Good morning], it is {surveyor}, the surveyor, about {addr}."
  - "The house is [basically|generally|structurally] sound, but the roof, damp and windows need [attention|work]."
  - "[I would allow|You should budget] £{total} for repairs."
  - "[Ring me with any questions|My full report is on its way]."
opening:
  - heading: "[Overall opinion|Summary|General condition]"
    blocks:
      - text: "The property is [a semi-detached|a detached|a mid-terrace|an end-terrace] house with [two|three|four] bedrooms, built in about {int 1880 1925 5} of solid [brick|stone] under a [slate|clay tile] roof. It was [occupied and furnished|empty|partly furnished] when inspected, and the weather was [dry|overcast|showery]. [We found it structurally sound|We saw no evidence of serious structural movement], and its defects are [typical of its age|common in houses of this type]. [We suggest allowing|You should budget] £{total}, including VAT, for the [repairs|work] below."
      - table:
          - ["[Repair|Work needed]", "[Priority|Timing]", "Estimate"]
          - ["[Renew chimney flashings|Repair roof and ridge]", "[Urgent|At once]", "£{commas roof}"]
          - ["[Remedy damp in rear wall|Treat damp and replaster]", "Within [three|six] months", "£{commas damp}"]
          - ["[Repair window frames|Replace rotten window sills]", "Within [a year|two years]", "£{commas wood}"]
middle:
  - heading: "[Roof and chimneys|The roof]"
    blocks:
      - text: "[Seen from the ground|Viewed through binoculars], the [front|rear] slope has about {int 6 24} slipped or broken pieces, and the mortar [along the ridge|around the chimney] is [crumbling|badly weathered]. [Staining|A water mark] in the loft [shows|suggests] that rain is getting in beside the stack. The [rafters|main timbers] [remain sound|show no decay]. Insulation is only {int 50 150 25} mm deep and [should be topped up|falls well short of current standards]."
  - heading: "[Damp|Moisture readings|Dampness]"
    blocks:
      - text: "[High|Raised] meter readings were [recorded|taken] along {int 2 5} metres of the rear [kitchen|dining room] wall, up to a height of {int 40 90 10} cm. The [likely|most probable] cause is [a patio laid above floor level|a leaking downpipe|a flower bed banked against the wall]. This should be [put right|dealt with] first and the wall left to dry before [replastering|redecoration]. [Chemical injection is unlikely to help|We do not recommend injected treatments]."
  - heading: "[Windows and joinery|Windows and doors]"
    blocks:
      - text: "[Most|Nearly all] of the windows are [original timber sashes|painted softwood casements]. [Two|Three|Four] on the [south|west] side have [wet rot|soft, decayed wood] in their sills, and one [upstairs|on the landing] is [painted shut|cracked]. A joiner [can|should be able to] splice in new timber [for much less than the cost of replacement|without removing the frames]. The [outside doors|stairs and banisters] are [serviceable|in fair order], though [due for repainting|somewhat worn]."
  - heading: "[Services|Gas, water and electricity]"
    blocks:
      - text: "[The services were looked at but not tested|We made a visual check only], so [please obtain|you should arrange] specialist reports [before exchange|before you commit yourself]."
      - list:
          - "The boiler is about {int 8 22} years old and [has no service record|may be nearing the end of its life]."
          - "The [fuse board|wiring] [appears dated|has been altered several times] and [needs|calls for] an electrician's inspection."
          - "The drains [ran freely|were clear] at the [one cover we could lift|rear inspection chamber]."
  - heading: "[For your solicitor|Legal matters|Points for your conveyancer]"
    blocks:
      - text: "[A chimney breast|An internal wall] has been removed [on the ground floor|at the back of the house], and your solicitor should [ask for|confirm that there is] building control approval. [Please also establish|It is also worth finding out] who [maintains|is responsible for] the [shared rear passage|left-hand boundary wall]. [A mature|A large] [sycamore|lime|beech] stands {int 7 16} metres from the house and may be [protected by a preservation order|subject to planning controls]."
pick: 4
closing:
  - heading: "[Limits of the inspection|Scope of this report]"
    blocks:
      - text: "We did not [lift carpets|take up floorboards] or [move stored goods|open up the structure], and cannot [comment on|vouch for] parts that were hidden. The figures are [a guide only|approximate], so [obtain|ask for] [two|three] written quotations before [exchanging contracts|agreeing a final price]. This report is for [the named client alone|your use only] and is not a valuation."
      - text: "[Signed by|Report prepared by] {surveyor}, [Building Surveyor|Senior Surveyor|Partner], {date}"
