family: "walking-tour"
domain: "travel"
vars:
  place: "{town}"
  org: "{place} [Civic Society|Heritage Walks|Town Guides|History Trust]"
  start: "the [Corn Exchange|Market Cross|Old Customs House|Guildhall|Clock Tower|Butter Market]"
  guide: "{person}"
  trade: "[wool|leather|malt|lace|rope|paper]"
  price: "{int 6 14}"
  mins: "{int 75 120 15}"
organisation: "{org}"
title: "[A walk through old|Discover|On foot around|The streets of] {place}"
subtitle: "[Guided walk|Walking tour] with {guide}, {weekday 12} {date 12}"
footer: "{org}, {street}. [Bookings|Enquiries] {phone}."
question: "Where does the walk start?"
answer: "{start}"
spoken:
  - "[Hello|Good morning|Hi], this is {guide}, your guide for the {place} [walk|tour]."
  - "We [meet|gather|start] outside {start} on {weekday 12}, and [it takes|we will be out for] about {mins} minutes."
  - "[Please wear|Do come in] [comfortable|sturdy] shoes, as [there are cobbles|some lanes are steep]."
opening:
  - heading: "[The walk|About this tour|Welcome]"
    blocks:
      - text: "{place} [grew rich on|owes its best buildings to|was built on] the {trade} trade, and [the signs are everywhere once you know where to look|its back streets have changed little since]. This [circular|gentle|leisurely] walk [covers|follows a route of] about [a mile and a half|two miles] and [lasts|takes] {mins} minutes. [Meet|Join] your guide outside {start} at [10:30|11:00|14:00]. {guide} has [led tours here|studied the town] for {int 4 28} years and [welcomes questions|will be carrying a yellow umbrella]."
      - table:
          - ["Ticket", "Price"]
          - ["[Adult|Standard]", "£{price}"]
          - ["[Student|Concession]", "£{minus price 2}"]
          - ["Child under {int 12 16}", "Free"]
  - heading: "[Before you set out|Practical points|Good to know]"
    blocks:
      - list:
          - "[Wear|Come in] [flat|comfortable|sturdy] shoes, as [the cobbles are slippery when wet|some pavements are uneven]."
          - "[There is one flight of|The route includes] {int 12 40} steps, [which can be avoided by a short detour|with a handrail on one side]."
          - "[Dogs on leads are welcome|Public toilets are available at the start]."
middle:
  - heading: "[The parish church|The church and its yard]"
    blocks:
      - text: "The tower [was raised|was completed] in {int 1380 1520} with money [left|given] by [a local merchant|the town guilds], and [leans slightly to the west|once carried a wooden spire|still holds its original bell]. [Inside|In the porch], look for the [carving|faded painting] of [a fox preaching to geese|a ship in full sail|a pig playing the pipes]. [We pause|The group stops] at the grave of {person}, who [kept the town's weather records|taught at the charity school] for {int 30 52} years."
  - heading: "{surname}'s [Yard|Court|Passage]"
    blocks:
      - text: "[A narrow arch|A low doorway] beside the [chemist's|bakery|bank] [leads to|opens into] the last of the workers' courts. The census of [1851|1861|1871] [found|records] {int 60 130} people living in its {int 9 16} cottages, sharing [a single pump|one wash house]. [The long upper windows|The wide attic lights] [were made to give daylight for piecework|show where families worked at home]. [The houses are still lived in|People live here today], so please [keep your voice down|stay on the path]."
  - heading: "[The old bridge|Down to the river|The wharf]"
    blocks:
      - text: "[Barges|Flat-bottomed boats] [loaded|took on] {trade} here until the railway [arrived|took their business] in {int 1842 1875}. The bridge has [three|five|seven] arches, one of them rebuilt after [a great flood|a hard frost] in {int 1760 1830}. [Grooves worn by tow ropes|The masons' marks] can [still be seen|be made out] in the stonework. [This is the best place for photographs|We rest here for five minutes], and [a heron|a kingfisher] [sometimes puts in an appearance|is often seen downstream]."
  - heading: "The {company} [Arms|Tavern|Inn]"
    blocks:
      - text: "[In its heyday|At its busiest] this coaching inn [stabled|kept] {int 24 70} horses and [served as the town's post office|doubled as a courtroom]. Its [brick|stucco] front [dates from|was added in] {int 1720 1800}, but [hides|conceals] a much older timber frame. [By kind permission of the owners|When the bar is quiet], we [go down to the cellar|climb to the assembly room], where [smuggled brandy was once found|election agents are said to have bought votes with beer]."
  - heading: "[The almshouses|{surname}'s Hospital]"
    blocks:
      - text: "[Founded|Endowed] in {int 1590 1710} for [six|eight|twelve] [retired workers|poor townspeople], these [low|gabled] houses [surround|face] a [walled garden|small green]. Residents [received|were given] [a new coat|a load of coal] each year, provided that they [attended prayers daily|were indoors by nine]. The rules are [painted on a board|cut into a tablet] [by the gate|over the door]. The [mulberry|pear|walnut] tree [in the corner|by the well] is [thought|said] to be {int 120 250 10} years old."
pick: 4
closing:
  - heading: "[Booking|How to book|Reserving a place]"
    blocks:
      - text: "[Numbers are limited to|We take no more than] {int 12 24} people, so please [book|reserve a place] by {date 10} at [walks|tours|guides]@example.org. [We go ahead in rain, but not in storms|Walks are cancelled only for ice or high winds]. [Proceeds|Ticket sales] [help to pay for|go towards] [plaques on historic buildings|repairs to the town pump|our work with schools]."
