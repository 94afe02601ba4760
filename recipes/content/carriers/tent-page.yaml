family: "tent-page"
domain: "product-page"
vars:
  org: "{company} [Outdoor|Camping|Mountain Supplies]"
  model: "{town} [Ridge|Trail|Fell|Moor]"
  price: "{int 149 429 10}"
  berth: "[two|three]"
  fly: "{int 900 1300 10}"
  inner: "{int 600 850 10}"
  poles: "{int 450 700 10}"
  w: "{sum fly inner poles}"
  mins: "{int 5 12}"
organisation: "{org}"
title: "{model} {berth}-person [backpacking|trekking] tent"
subtitle: "Item {ref}. [Forest green|Burnt orange|Storm blue]. [In stock|Available now|New for {year}]"
footer: "{org}, {street}, {town}. Orders and advice: {phone}."
question: "What is the price of the tent?"
answer: "£{price}"
spoken:
  - "[Hello|Good morning], this is {first_name} at {org}."
  - "The {model} tent you [asked about|were looking for] is [back in stock|now in the shop] at £{price}."
  - "It sleeps {berth}, and [we can hold one|I've put one aside] for you until {weekday 3}."
opening:
  - heading: "[Description|About this tent]"
    blocks:
      - text: "[Designed|Built] for [long weekends in the hills|cycle touring and long trails|wet and windy British campsites], the {model} sleeps {berth} and [goes up|can be pitched] in about {mins} minutes. Its [tunnel|hooped] shape gives {int 98 118} cm of headroom and [a porch big enough for boots and rucksacks|covered space for wet kit]. The price of £{price} includes [pegs, guy lines and a repair sleeve|a stuff sack, pegs and patches]."
      - table:
          - ["Part", "Material", "Weight"]
          - ["Flysheet", "[Ripstop nylon|Coated polyester]", "{commas fly} g"]
          - ["Inner", "[Breathable nylon|Polyester and mesh]", "{inner} g"]
          - ["Poles and pegs", "[Aluminium|Anodised alloy]", "{poles} g"]
          - ["Total", "[As packed|Trail weight]", "{commas w} g"]
      - text: "[Packed|Rolled up], it measures {int 42 54} by {int 16 21} cm and [fits inside most rucksacks|straps easily to a cycle rack]. [Two people can share the load.|The poles have their own bag.]"
middle:
  - heading: "[Pitching|Putting it up]"
    blocks:
      - steps:
          - "[Clear the ground of stones|Choose a level spot] and [point|turn] the tail into the wind."
          - "[Slide|Feed] the poles through the [matching|colour-coded] sleeves, [pushing rather than pulling|taking care not to force them]."
          - "Peg the [rear|back] corners, [draw|pull] the tent forward and peg the front."
          - "[Tighten the guy lines|Adjust the straps] until [the fabric is taut|no creases remain]."
  - heading: "[Weather protection|In wind and rain]"
    blocks:
      - text: "The flysheet [is rated to|has a hydrostatic head of] {int 3 5},000 mm and the groundsheet [reaches|is rated at] {int 6 10},000 mm, with [every seam taped|all seams sealed at the factory]. [We have tested it|Our staff have slept in it] in gusts of {int 35 50 5} mph. It [suits|is intended for] spring, summer and autumn, and [is not made to bear heavy snow|should not be relied on for winter summits]."
  - heading: "[Inside|Living space]"
    blocks:
      - text: "The sleeping area is {int 215 235 5} cm long, with {int 4 6} pockets for [torches, maps and glasses|small belongings] and [a loop for a lantern|a line for drying socks]. [Vents at both ends|Two hooded vents] [cut down|help to reduce] condensation, while fine mesh [keeps midges out|on the door stops insects]. Never [light a stove|cook or use a barbecue] inside, [even with the door open|whatever the weather]."
  - heading: "[Care and storage|Looking after your tent]"
    blocks:
      - text: "[Always dry the tent fully|Air the tent at home] before [putting it away|storing it], as [mildew can form within days|damp spoils the coating]. Sponge off mud with [lukewarm|plain] water and [keep it out of|never use] the washing machine. Our workshop in {town} [replaces broken pole sections|mends zips and tears] from £{int 8 24}, [usually|normally] within {int 5 15} working days."
  - heading: "[Owner's review|Tried on the trail]"
    blocks:
      - text: "{person} [used|carried] this tent for {int 6 21} nights in [the Highlands|mid Wales|the Lake District] and [told us|reports]: '[It rained on most days and not a drop got in.|It hardly moved on a night that flattened the tent next door.] [The pegs bend in stony ground, so take a few spares.|Getting it back into the bag takes some practice.] [I would happily buy it again.|Very good for the money.]'"
pick: 4
closing:
  - heading: "[Accessories|Also available]"
    blocks:
      - list:
          - "[Fitted footprint|Groundsheet protector] for [rough|stony] pitches, £{int 22 45}"
          - "[Set of six|Pack of eight] [sand|rock|storm] pegs, £{int 8 16}"
  - heading: "[Delivery and returns|Buying from us]"
    blocks:
      - text: "[Mainland delivery|Standard delivery] is free and takes {int 2 5} working days. [You are welcome to|Feel free to] pitch the tent indoors and [return it|send it back] within {int 30 60 15} days if it [does not suit|is not right for you]. [Poles and stitching|Materials and workmanship] are guaranteed for {int 2 5} years."
