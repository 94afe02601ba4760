family: "council-bins"
domain: "public-notice"
vars:
  place: "{town}"
  org: "{place} [District|Borough] Council"
  hour: "[6am|6.30am|7am]"
  colour: "[brown|green]"
organisation: "{org}"
title: "[Bin collections|Bins and recycling|Your bin collections|Household bin collections]"
subtitle: "[Waste and recycling|Services for residents|Household waste]. [Page last updated|Last reviewed] {date}"
footer: "{org}, [Civic Centre|Council Offices|Town Hall], {street}. Telephone {phone}."
question: "What does the garden waste subscription cost a year?"
answer: "£52"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {person} [from|at] {place} Council."
  - "[The|Our] garden waste subscription [costs|is] £52 a year, and a second bin [costs|is] £40."
  - "[Collections are|We collect|Bins are emptied] on Tuesdays in the north and Thursdays in the south."
opening:
  - heading: "[Collection days|When we collect|Your collection day]"
    blocks:
      - text: "[Collections are|We collect|Bins are emptied] on Tuesdays in the north and Thursdays in the south. [Please put your bin out|Put your bin out|Have your bin ready] by {hour}, [with the lid closed|with the handle facing the road|at the edge of your property], and [take it back in the same evening|bring it in once the crew has been|leave room for people to pass]."
      - table:
          - ["Bin", "[What goes in|Use it for]", "[How often|Emptied]"]
          - ["[Black|Grey] bin", "[General|Household] rubbish", "[Fortnightly|Every two weeks]"]
          - ["[Blue|Purple] bin", "[Paper, card and cans|Card, tins and plastic bottles]", "[Fortnightly|Every two weeks]"]
          - ["[Caddy|Outdoor caddy]", "[Food waste|Leftovers and peelings]", "[Weekly|Every week]"]
  - heading: "[Garden waste|Garden waste collections|Subscribing for garden waste]"
    blocks:
      - text: "[The|Our] garden waste subscription costs £52 a year. [A second bin costs £40.|If you need more room, a second bin costs £40.|For larger gardens, a second bin costs £40.] [Sign up|Subscribe|You can join] [online|on this website|by telephone] and we will [deliver|bring you] a {colour} bin within {int 5 15} working days. [It takes|It is for|You can put in] [grass cuttings, leaves and hedge trimmings|weeds, prunings and small branches|dead plants, twigs and lawn clippings], but [not soil or rubble|not turf, stones or pots|not kitchen scraps]."
  - heading: "[Bank holidays|Holiday collections]"
    blocks:
      - text: "[Crews work as normal on most bank holidays|Most bank holidays make no difference to your collection], but [dates change over Christmas and New Year|rounds may run late in the last week of December]. [We publish the revised dates|Look out for a tag on your bin] about [two|three] weeks beforehand."
middle:
  - heading: "[Missed collections|If we miss your bin]"
    blocks:
      - text: "[Tell us|Report a missed bin|Let us know] within [two|three] working days and [we will send a crew back|we will return before the next collection]. [Please wait until|Do not report it before] [3pm|4pm|5pm], as [rounds sometimes run late|roadworks and parked cars can delay us]. We [cannot|do not] return for bins that [were put out late|were too heavy to lift|held the wrong items]."
  - heading: "[Bulky items|Furniture and large items]"
    blocks:
      - text: "We [can collect|will take away] up to [three|four|five] large items, such as [sofas and mattresses|wardrobes and cookers|beds and washing machines], for £{int 24 38}. [Book|Please book] at least {int 3 7} days ahead and leave them [outside the night before|where the crew can see them]. [Anything in good condition may be welcome at a charity shop.|Our staff cannot carry things out of your home.]"
  - heading: "[Assisted collections|Help with your bins]"
    blocks:
      - text: "If [nobody in your home can|you are unable to] move a bin because of [age, illness or disability|a disability or a medical condition], [the crew can fetch it and put it back|we can collect it from your door]. [Gates must be unlocked and dogs kept indoors.|The path must be level and clear of obstacles.] We [review|check] these arrangements every [year|two years]."
  - heading: "[Recycling centre|Taking waste to the tip]"
    blocks:
      - text: "The [recycling centre|household waste site] at {street} [opens|is open] from [8am|9am] to [4pm|5pm|6pm], [seven days a week|every day except Wednesday]. It [accepts|takes] [paint, batteries and timber|scrap metal, engine oil and textiles|small appliances, glass and light bulbs]. [Bring proof of your address|Sort your load before you arrive], and [apply for a permit if you drive a van|keep children in the car]."
  - heading: "[Bad weather|Snow and ice]"
    blocks:
      - text: "[When roads are icy or flooded|In severe weather], [our lorries may not reach every street|we may have to suspend some rounds]. [Leave your bin out|Keep your bin at the kerb] and we will [try again|aim to catch up] within [two|three|four] days. [In high winds, stand it against a wall or fence.|Changes are posted on this page each morning.]"
  - heading: "[Damaged bins|Repairs and replacements]"
    blocks:
      - text: "[We can usually mend|Our depot team can replace] a [broken lid or wheel|cracked lid or bent axle] within {int 7 20} working days. [Leave the bin empty and in view of the road.|You do not need to be at home when we call.] [Marking your house number on the side|Painting your door number on the lid] [makes a stray bin easier to find|helps to prevent mix-ups with neighbours]."
pick: 4
closing:
  - heading: "[Contact us|Get in touch|Further help]"
    blocks:
      - text: "[Call|Ring|Telephone] the [waste|recycling|customer services] team on {phone}, [Monday to Friday|on weekdays] between [8.30am|9am] and [4.30pm|5pm], or email [bins|waste|recycling]@example.org. [Please give your full address and postcode so that we can find your round.|Printed calendars are available from libraries and from our main reception desk.|We can supply this information in large print or another language on request.]"
