family: "warehouse-safety"
domain: "policy"
vars:
  org: "{company} [Logistics|Distribution|Storage|Freight] Ltd"
  site: "{town}"
  mgr: "{person}"
  point: "the [north gate|visitors' car park|main gatehouse|cycle shelter|weighbridge|south lawn]"
  speed: "{int 4 8}"
organisation: "{org}"
title: "[Warehouse safety rules|Site safety policy|Working safely]: {site} depot"
subtitle: "[Issued|Approved] by {mgr}, [Site Manager|Safety Manager], on {date}"
footer: "{org}, {street}, {site}. [Gatehouse|Shift office] {phone}."
question: "Where is the fire assembly point?"
answer: "{point}"
spoken:
  - "[Attention please|Good morning everyone|Good afternoon all], this is {mgr} with a safety [notice|reminder] for the {site} depot."
  - "If the fire alarm sounds, [leave by the nearest exit|stop work at once] and [walk|go straight] to {point}."
  - "[Stay|Wait] there until [your name is called|a marshal releases you]."
opening:
  - heading: "[Scope|Who must follow these rules|Our commitment]"
    blocks:
      - text: "These rules [apply to|are for] everyone [on the site|who enters the warehouse], including agency staff, [visiting drivers|contractors] and visitors. [No order is urgent enough to justify an injury|We expect everyone to go home unhurt|Safety comes before speed on every shift]. You [may|have the right to] stop any job that [looks|you believe is] unsafe, and [you will not be penalised for it|your supervisor will support you]. [Beyond the yellow line|On the warehouse floor], [the following apply at all times|always observe these basics]:"
      - list:
          - "Wear [safety boots|protective footwear] and [a high-visibility vest|a fastened reflective jacket]."
          - "[Keep to|Stay on] the [green|blue|marked] walkways and [use the crossings|never cut through the racking]."
          - "[Put away|Switch off] phones and [earphones|headphones] [while moving about|outside the rest area]."
  - heading: "[Fire|If the alarm sounds|Evacuation]"
    blocks:
      - text: "[On hearing the alarm|If the siren sounds], leave by the nearest exit and [go to|assemble at|report to] {point}. [Do not stop for belongings|Do not go back inside until told to]. The alarm is tested every [Monday|Tuesday|Wednesday|Friday] at {time}."
middle:
  - heading: "[Forklift trucks|Lift trucks|Vehicles]"
    blocks:
      - text: "Only [trained and authorised staff|people named on the drivers' list] may [drive|operate] a truck. Check the brakes, horn and [tyres|forks|mast] [before each shift|at the start of the day], and [record the result|sign the log]. The speed limit is {speed} miles an hour. [Travel with the forks low|Always wear the seat belt], sound the horn at [aisle ends|doorways] and never carry a passenger. Pedestrians [must stay|should keep] {int 3 5} metres [clear|from a working truck]."
  - heading: "[Lifting by hand|Manual handling|Moving loads]"
    blocks:
      - text: "Use a [trolley|pallet truck|sack barrow] [wherever you can|in preference to carrying]. Anything over {int 15 25 5} kg [needs|calls for] two people or a lifting aid. [Before you lift|First], [check that your route is clear|test the weight], then bend your knees, hold the load close and [avoid twisting|turn with your feet]. [Packers|Pickers] [change tasks|swap stations] every [two|three] hours to [reduce strain|rest their backs and wrists]. [Report aches early|Tell us about any lasting pain]."
  - heading: "[Racking|Storage and stacking|Pallets and racks]"
    blocks:
      - text: "[Never exceed|Observe] the load [shown|marked] at the end of each aisle, which is {int 600 950 50} kg a pallet in most bays. [Broken pallets|Loose or leaning loads] must not be put away. If a rack is [struck|hit], however lightly, [cordon off|close] the aisle and [call|tell] {person}, who [inspects|checks] the uprights every [week|fortnight]. [Climbing on the racking is forbidden|Nobody may climb the racks]; use the [mobile steps|access platform] instead."
  - heading: "[Loading bays|The yard and docks|Loading and unloading]"
    blocks:
      - text: "Visiting drivers [hand in their keys|leave their keys at the office] and wait in the [rest room|marked area] until loading is [finished|complete]. [Chock the wheels|Fit the trailer lock] and [check|inspect] the trailer floor before driving in. Keep [dock doors|the shutters] closed on [empty|unused] bays. [Reversing|Any reversing] near doors 1 to {int 4 16} [needs|requires] a trained banksman. [In icy weather|After a frost], the ramps [are gritted|must be treated] before [work starts|the first delivery]."
  - heading: "[Spills and tidiness|Housekeeping|Keeping the floor clear]"
    blocks:
      - text: "[Pick up|Clear away] [strapping|shrink wrap|broken timber] as you go, and keep exits and extinguishers [clear|free of stock]. Spill kits are [kept|stored] beside [the battery chargers|the goods-in desk] and in aisle {int 2 28}. If you [do not recognise|cannot identify] a liquid, [keep people away|put out cones] and [fetch|call] a supervisor. The last {int 10 20 5} minutes of each shift are [set aside|reserved] for [sweeping up|tidying your area]."
pick: 3
closing:
  - heading: "[Accidents and first aid|Reporting|If someone is hurt]"
    blocks:
      - text: "[The lead first aiders are|For first aid, call] {person} and {person}, on radio channel {int 2 9}. [Record|Report] every injury and near miss [before the end of your shift|on the day it happens], however [minor|small] it seems. [Ignoring these rules may lead to disciplinary action|Anyone who ignores these rules may be sent off site]. [Refresher training is due by|The next review is on] {date 180}."
