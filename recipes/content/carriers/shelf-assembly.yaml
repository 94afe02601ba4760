family: "shelf-assembly"
domain: "how-to"
vars:
  org: "{company} [Furniture|Home|Interiors|Woodcraft]"
  model: "{company}"
  unit: "[bookcase|shelving unit|shelf unit]"
  shelves: "{int 3 6}"
  pins: "{times shelves 4}"
  load: "{int 12 35}"
  mins: "{int 30 60 5}"
organisation: "{org}"
title: "{model} {unit}: [assembly instructions|assembly guide]"
subtitle: "Model {ref}, [oak|white|walnut|birch] finish, {int 150 200 10} cm high by {int 60 90 10} cm wide"
footer: "{org}, {street}, {town}. [Helpline|Customer care] {phone}."
question: "What is the most weight that each shelf can hold?"
answer: "{load} kilograms"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {first_name} from {org}, about your {model} {unit}."
  - "Each shelf [holds|can take|will carry] up to {load} kilograms."
  - "[Assembly takes|Two people can build it in] about {mins} minutes."
  - "Please [fix it to the wall|fit the wall strap] before [loading it|you fill it]."
opening:
  - heading: "[Before you begin|Getting ready|Check the parts]"
    blocks:
      - text: "[Assembly takes|Allow] about {mins} minutes [with two people|and ask someone to help]. You will need a [cross-head screwdriver|hand screwdriver], a [light|small] hammer and a drill for the wall strap. [Work on|Lay the parts on] [a blanket|the flattened carton] to [protect the finish|avoid scratches]."
      - table:
          - ["[Part|Component]", "[Quantity|Supplied]"]
          - ["Side, top and base panels", "4"]
          - ["[Adjustable|Loose] shelves", "{shelves}"]
          - ["Shelf [pins|supports]", "{pins}"]
          - ["Cam bolts and locks", "[8|12] pairs"]
          - ["Back board, wall strap, bag of nails", "1 each"]
  - heading: "[Assembly|Putting it together|Steps]"
    blocks:
      - steps:
          - "[Screw|Twist] the cam bolts into both side panels [until the collars touch the surface|without overtightening]."
          - "[Fit|Slot] the top and base between the sides and turn each lock [clockwise|half a turn]."
          - "[Check that the diagonals are equal|Make sure the frame is square], then nail on the back board every {int 10 20 5} cm."
          - "[Lift|Stand] the unit upright [together|with your helper] and strap it to the wall."
          - "[Push in|Insert] four pins for each shelf and [lower the shelf into place|rest the shelf on them]."
middle:
  - heading: "[Wall fixings|Choosing a fixing|Securing the unit]"
    blocks:
      - text: "Wall screws are not [supplied|included], because [walls differ so much|the right type depends on your wall]. [In brick or block|For masonry], use a [6|7|8] mm plug and a screw at least {int 40 60 5} mm long. On plasterboard, [find a timber stud|use a metal cavity anchor]. [Check for|Use a detector to find] hidden pipes and cables before drilling, and [ask a tradesperson|take advice at a hardware shop] if you are [unsure|in any doubt]."
  - heading: "[Care and cleaning|Looking after it|Care]"
    blocks:
      - text: "[Wipe|Clean] the surfaces with a [soft|barely damp] cloth and dry them [at once|straight away]. [Solvents|Scouring pads|Bleach sprays] will [dull|damage] the finish. Keep the unit at least {int 30 60 10} cm from [radiators|any heater] and out of [bathrooms|damp rooms], where the boards may [swell|warp]. [Retighten|Check] the locks after [two|three|four] weeks, [once the joints have settled|when the unit has been in use], and then [twice a year|every spring]."
  - heading: "[If something does not fit|Common snags|Troubleshooting]"
    blocks:
      - text: "A lock that [will not turn|spins freely] usually means that its bolt is [at the wrong depth|not seated properly], so [adjust it slightly|reset it] and try again. If [raw board|an unfinished edge] shows at the front, one panel is [the wrong way round|reversed]. A unit that [rocks|leans] is [probably|most often] standing on [an uneven floor|the edge of a carpet]; [pack it level|slip a thin wedge underneath] before [tightening|fixing] the strap. [Never force a joint|Do not use glue]."
  - heading: "[Missing parts|Spares|Replacement parts]"
    blocks:
      - text: "[Small fittings sometimes hide|Parts can slip] inside the [folds of the carton|packing], so [look there first|check before throwing it away]. If anything is missing or damaged, [ring the helpline|write to spares@example.com] within {int 14 60} days, quoting batch {int 1000 9999}. We [post|send] fittings free, usually within [two|three|five] working days. [Extra|Additional] shelves cost £{int 8 22} each and [come with their own pins|are made in every finish]."
  - heading: "[Moving and recycling|Moving the unit]"
    blocks:
      - text: "[Empty the unit|Take everything off] and remove the loose shelves before [moving it|you undo the strap]. [Always lift it|Carry it between two people], as dragging [strains the joints|can split the base]. [For a house move|On longer journeys], [take it apart in reverse order|dismantle the frame] and tape the fittings to a panel. The packaging is {int 70 95 5}% recycled [card|fibre] and can [go in your household collection|be flattened for recycling]."
pick: 3
closing:
  - heading: "[Safety|Safe use|Important]"
    blocks:
      - text: "Each shelf [holds|will carry] no more than {load} kilograms, evenly spread. [Put|Keep] the heaviest [things|items] at the bottom. [Furniture that tips over can cause serious injury|An unsecured unit can topple], so always use the strap and never let children climb on it. [The guarantee lasts|This product is guaranteed for] {int 2 10} years."
