family: "bicycle-page"
domain: "product-page"
vars:
  org: "{company} [Cycles|Bicycle Company|Bike Works]"
  model: "{town} [Tourer|Roamer|City|Courier]"
  monthly: "{int 40 82}"
  price: "{times monthly 12}"
  colour: "[racing green|midnight blue|brick red|pewter]"
  gears: "[8|9|10|11]"
organisation: "{org}"
title: "{model} [hybrid|commuter|everyday] bicycle"
subtitle: "{year} model in {colour}. Stock code {ref}"
footer: "{org}, {street}, {town}. Shop and workshop: {phone}."
question: "How much does the bicycle cost?"
answer: "£{price}"
spoken:
  - "[Hello|Good afternoon], it's {first_name} from {org}."
  - "The {model} bicycle has [arrived|been delivered] in {colour}, and [the price is|it costs] £{price}."
  - "[Pop in|Come by] [on|any time from] {weekday 2} for a test ride, and [ask for {first_name}|bring some identification]."
opening:
  - heading: "[Overview|About this bike]"
    blocks:
      - text: "The {model} is [made|built] for [the daily ride to work|towpaths, lanes and city streets|errands in the week and longer rides on Sundays]. It [pairs|combines] [a light aluminium|a butted steel] frame with {gears} gears and an upright position that [gives a clear view of traffic|is easy on the back]. It weighs {int 11 13}.{int 1 9} kg and costs £{price}, [with mudguards and pedals included|complete with bell and stand]."
  - heading: "[Sizes|Choosing a size]"
    blocks:
      - table:
          - ["Frame", "Rider height", "[In stock|Available]"]
          - ["Small", "155 to 168 cm", "{int 1 9}"]
          - ["Medium", "168 to 180 cm", "{int 2 14}"]
          - ["Large", "180 to 193 cm", "{int 1 8}"]
      - text: "If you are between sizes, [the smaller frame is usually more comfortable|we suggest trying both]. [The saddle and handlebar are set up for you on collection.|A shorter stem can be fitted at no extra cost.] [Sold-out sizes|Other colours] [take|can be ordered in] about {int 2 6} weeks."
middle:
  - heading: "[Components|Key parts]"
    blocks:
      - list:
          - "[Hydraulic|Cable-operated] disc brakes that [stop reliably in the wet|need only a light touch]"
          - "Puncture-resistant tyres, {int 32 42 2} mm wide, with [reflective sidewalls|a fast-rolling tread]"
          - "[A single chainring|One gear lever] [to keep shifting simple|for easy changes on hills]"
          - "Double-wall rims with [32|36] [stainless|rustproof] spokes"
          - "[A gel saddle|A sprung saddle] and [cork|shaped rubber] grips [for longer days|to soften rough roads]"
  - heading: "[Carrying luggage|Racks and bags]"
    blocks:
      - text: "The frame has [mounts|fittings] for a rear rack and [two bottle cages|a front basket]. Our own rack [carries|takes] up to {int 18 27} kg and costs £{int 30 55}, [fitted free if ordered with the bike|including fitting]. Rider and luggage together [must not exceed|should weigh no more than] {int 115 135 5} kg. [Ask us before adding a child seat.|Most makes of pannier will clip straight on.]"
  - heading: "[Servicing|Your first service]"
    blocks:
      - text: "[Cables and spokes settle|New parts bed in] over the first few rides, so we [include|offer] a free check after {int 4 8} weeks. Our mechanics will [adjust the gears and true the wheels|go over every bolt and reset the brakes]. At home, keep the tyres at {int 55 70 5} psi and oil the chain [fortnightly|after wet rides]. A full [yearly|annual] service is £{int 55 95 5}."
  - heading: "[Test rides|Try before you buy]"
    blocks:
      - text: "[Take one out|Borrow our demonstration bike] for up to {int 30 60 15} minutes from the {town} shop. [Bring photo identification|Leave a bank card at the counter], and we will [lend you a helmet|set the saddle height] and suggest a [quiet route with one good hill|loop around the park]. [Saturdays are busy, so it is wise to book.|There is no charge and no obligation to buy.]"
  - heading: "[Rider's review|From an owner]"
    blocks:
      - text: "{person} has [covered|ridden] {int 300 950 50} miles on this model and [says|writes]: '[It has cut my journey to the station in half.|I had not cycled for years and felt at home straight away.] [The lowest gear gets me up our hill without standing.|The brakes are excellent on wet mornings.] [My only change was a different saddle.|I just wish it came with lights.]'"
pick: 4
closing:
  - heading: "[Payment and delivery|How to buy]"
    blocks:
      - text: "Pay in full or [spread the cost over|make] twelve interest-free payments of £{monthly}, subject to status. Every bike is [assembled and checked|built and road tested] in our workshop and is ready [to collect|for collection] in {int 3 7} days. [Home|Boxed] delivery is £{int 20 40 5}. The frame is guaranteed for {int 5 15 5} years, and other parts for [one year|two years]."
