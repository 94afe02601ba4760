family: "kettle-page"
domain: "product-page"
vars:
  brand: "{company}"
  model: "{town}"
  org: "{brand} [Home|Kitchenware|Appliances]"
  price: "{int 29 89}"
  cap: "1.[5|6|7]"
  years: "{int 2 4}"
  colour: "[slate grey|cream|brushed steel|sage green|matt black]"
organisation: "{org}"
title: "{model} [Rapid Boil|Quiet Boil|Cordless] Kettle, {cap} litres"
subtitle: "Product code {ref}. Rated 4.{int 2 8} out of 5 by {int 40 900} [customers|buyers]"
footer: "{org}, {street}, {town}. Customer care {phone}."
question: "How much does the kettle cost?"
answer: "£{price}"
spoken:
  - "[Good morning|Good afternoon|Hello], shoppers, and welcome to {org} in {town}."
  - "Our {model} kettle in {colour} is [now|on sale at] £{price}, with a guarantee lasting {years} years."
  - "[You'll find it in|See it for yourself in] aisle {int 2 24}, [beside the toasters|near the tills]."
opening:
  - heading: "[Overview|About this kettle]"
    blocks:
      - text: "The {model} [boils|heats] a single cup in [about|around] {int 45 60} seconds and holds enough for [a family breakfast|a large pot of tea]. [Finished in|Supplied in] {colour}, it has [a wide lid for easy filling|a lid that opens at the touch of a button] and [a spout that pours without dribbling|a handle that stays cool]. It [costs|is priced at] £{price} including VAT, and [is in stock now|we have {int 12 80} in stock]."
  - heading: "[Specification|Technical details]"
    blocks:
      - table:
          - ["Feature", "Detail"]
          - ["Capacity", "{cap} litres"]
          - ["Power", "{int 2600 3000 100} watts"]
          - ["Height", "{int 22 27} cm"]
          - ["[Cord length|Mains lead]", "{int 65 90 5} cm"]
          - ["[Weight when empty|Empty weight]", "{int 850 990 10} g"]
      - text: "[The round base lets you set the kettle down at any angle, which suits left and right hands alike.|A soft light in the switch shows when it is heating, and a click tells you when it has finished.] A matching [two-slice|four-slice] toaster is [sold separately|also available] at £{int 25 70}."
middle:
  - heading: "[Before first use|Getting started]"
    blocks:
      - steps:
          - "Remove all [packaging and labels|stickers and ties], and [stand|place] the base on a [dry, level worktop|firm, flat surface]."
          - "Fill to the [top line|maximum mark] with [cold|fresh] water and [switch on|bring to the boil]."
          - "[Pour that water away|Empty the kettle], then [repeat once more|rinse it twice]."
          - "[Wind any spare cord under the base.|Check that the filter is clipped in place.]"
  - heading: "[Descaling|Care and cleaning]"
    blocks:
      - text: "In hard water areas, descale every {int 4 8} weeks [with citric acid|with a proprietary descaler] and rinse [well|thoroughly] afterwards. The mesh filter [lifts out|unclips] for [cleaning under the tap|a gentle scrub], and [spares|replacements] cost £{int 3 7}. [Wipe the outside with a damp cloth|Buff the body with a soft cloth], but never [put the kettle or its base in water|use scouring pads or bleach]."
  - heading: "[Safety|Safety features]"
    blocks:
      - text: "The kettle [switches itself off|cuts out] when the water boils, when it is lifted [from|off] the base or if it [runs dry|is turned on empty]. [Rubber feet keep it steady on a wet worktop.|The lid locks shut while you pour.] The [body|outside] [becomes hot in use|stays hot for some time], so [keep it well back from the edge|position it out of the reach of children]."
  - heading: "[What customers say|From the reviews]"
    blocks:
      - text: "{first_name} from {town} [gave it five stars|writes]: '[Much quieter than our old one, and we can finally hear the radio.|Light enough for my stiff wrists, even when full.|In use all day at our office and still looks new.]' {first_name} from {town} [gave it four|was less sure]: '[It boils quickly, but the lead could be longer.|Handsome and well made, although it does show fingerprints.]'"
  - heading: "[Saving energy|Boil only what you need]"
    blocks:
      - text: "[Markers inside the kettle|Lines on the water window] show one, two and three cups, so you [need never heat more than you will drink|can measure at a glance]. The [flat|concealed] element works with as little as {int 200 300 50} ml. [There is no standby light, and nothing is drawn between boils.|Keeping it free of scale also shortens the boiling time.] The box is [plain recycled card|free of plastic]."
pick: 4
closing:
  - heading: "[Delivery and guarantee|Ordering and returns]"
    blocks:
      - text: "[Order by {int 2 6} pm for dispatch the same day.|Orders usually arrive within {int 2 5} working days.] Delivery is £{int 3 5}.95, or you can collect [free of charge|for nothing] from our {town} [shop|branch]. Unused kettles [may be returned|can be sent back] within {int 30 60 15} days. The guarantee [lasts|runs for] {years} years and covers [parts and labour|manufacturing faults], but not [damage caused by limescale|accidental damage]."
