family: "parish-minutes"
domain: "minutes"
vars:
  village: "{town}"
  org: "{village} Parish Council"
  chair: "{surname}"
  clerk: "{person}"
  project: "[resurface the play area|repair the war memorial|replace the bus shelter|dredge the village pond|rebuild the churchyard wall]"
  firm: "{company} [Contracting|and Sons|Services]"
  n: "{int 2400 9800 50}"
  cost: "{commas n}"
  pay: "{int 380 720}"
  grass: "{int 140 360 5}"
  hire: "{int 20 60 2}"
organisation: "{org}"
title: "[Minutes of the ordinary meeting|Council meeting minutes|Draft minutes of the full council]"
subtitle: "Held on {weekday} {date} in the [village hall|memorial hall|reading room] at [7 pm|7.30 pm]"
footer: "Clerk: {clerk}, {street}, {village}. Telephone {phone}."
question: "What price did the council accept for the work?"
answer: "£{cost}"
spoken:
  - "[Hello|Good morning|Good evening], this is {clerk}, clerk to {org}."
  - "[Councillors have|The council has] accepted a price of £{cost} to {project}."
  - "[Work should begin in {month 60}|We hope to start in {month 60}], and [the minutes are on the noticeboard|residents will get a letter beforehand]."
opening:
  - heading: "[Attendance|Present and apologies]"
    blocks:
      - text: "Councillors {chair} (in the chair), {surname}, {surname} and {surname} [were present|attended], with the clerk and {int 3 19} [members of the public|residents]. Apologies were [received|accepted] from Councillor {surname}. [No interests were declared.|There were no declarations of interest.] The minutes of the [last|previous] meeting were [approved and signed|agreed as a true record]."
  - heading: "[Award of contract|Quotations received|Parish works]"
    blocks:
      - text: "[Members considered|The clerk presented|The council compared] [three|four] quotations to {project}. [After discussion|On a show of hands|Following questions about materials], it was resolved to accept the price of £{cost} from {firm}, [to be met from reserves|to be paid from the projects fund]. Work [should begin|is expected to start] in {month 60}. [The clerk will write to the other firms to thank them for quoting.|Neighbours will be told the dates as soon as they are known.|Nothing will be paid until the finished work has been inspected.] Councillor {surname} [offered|agreed] to [keep an eye on progress|meet the contractor on site]."
middle:
  - heading: "[Planning|Planning applications]"
    blocks:
      - text: "An application for [a rear extension|a double garage|two dormer windows|a garden studio] at {street} was [considered|discussed]. [Members had no objection, provided that the boundary hedge is kept.|Members objected because the proposal would overlook the neighbouring garden.|The council supported it, subject to the use of matching brick.] The clerk will [send these comments to|reply to] the district council [within {int 5 14} days|by {date 10}]."
  - heading: "[Highways|Roads and traffic]"
    blocks:
      - text: "Councillor {surname} [reported|said] that the speed sign had [recorded|logged] {int 120 780} vehicles above the limit [last month|since the last meeting], [mostly in the early morning|mainly at school closing time]. [The figures will be passed to the police.|More volunteers are needed for roadside checks.] The [pothole|blocked drain|broken kerb] outside {street} [has been reported again|is still awaiting repair]."
  - heading: "[Public session|Questions from residents]"
    blocks:
      - text: "A resident [raised|complained about] [dog fouling on the recreation ground|parking outside the school|fly-tipping near the old quarry], which [has worsened in recent weeks|was also mentioned last year]. The chair [agreed to write to|offered to meet] the district warden. Another asked [whether the evening bus could be restored|when the broadband works would finish], and [was promised a written reply|the clerk undertook to find out]."
  - heading: "[Footpaths|Rights of way]"
    blocks:
      - text: "The [stile|gate|plank bridge] on footpath {int 2 34} [is rotten and needs replacing|was damaged by a fallen branch]. The landowner, {person}, has [offered to supply the timber|agreed to share the cost]. [Volunteers will meet|A working party will gather] on {date 19} to [do the job and cut back brambles|carry out the repair and renew the waymarks]. [Tools will be provided.|Helpers should bring gloves.]"
  - heading: "[Village hall|Hall committee report]"
    blocks:
      - text: "The hall [took|received] {int 22 70} bookings [last quarter|over the past three months], including a new [yoga class|toddler group|film club]. The committee [asked for help with|is seeking a grant towards] [a new boiler|loft insulation|kitchen repairs]. Members [were sympathetic but wished to see|deferred a decision until they have seen] [the latest accounts|two written estimates]. Councillor {surname} will [report back|follow this up]."
pick: 4
closing:
  - heading: "[Finance|Accounts for payment]"
    blocks:
      - text: "[The following payments were approved.|Members authorised the payments below.|It was resolved to settle these accounts.]"
      - table:
          - ["Payee", "Purpose", "Amount"]
          - ["{clerk}", "[Salary|Salary and expenses]", "£{pay}"]
          - ["{company} [Landscapes|Grounds]", "[Grass cutting|Hedge trimming]", "£{grass}"]
          - ["Hall committee", "Room hire", "£{hire}"]
          - ["Total", "[All payments|This month]", "£{sum pay grass hire}"]
  - heading: "[Next meeting|Close of meeting]"
    blocks:
      - text: "The council [next meets|will meet again] on {date 35}. [Items for the agenda should reach the clerk ten days beforehand.|Residents are welcome to attend and may speak for three minutes.] The chair [thanked everyone and closed|declared an end to] the meeting at 8.{int 20 55 5} pm."
