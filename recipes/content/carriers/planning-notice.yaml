family: "planning-notice"
domain: "public-notice"
vars:
  org: "{town} [District|Borough|City] Council"
  site: "{street}"
  former: "[dairy|garage|timber yard|laundry|bus depot]"
  small: "{int 4 22}"
  large: "{int 6 30}"
  homes: "{sum small large}"
  number: "{ref}"
  applicant: "{company} [Homes|Developments|Estates] Ltd"
organisation: "{org}"
title: "[Notice of planning application|Planning application|Planning notice] {number}"
subtitle: "[Land at|Site at] {site}. [Posted|Displayed from] {date}"
footer: "{org}, [Planning Services|Development Management], {street}. Telephone {phone}."
question: "How many homes are proposed?"
answer: "{homes} homes"
spoken:
  - "[Hello|Good afternoon], this is {person} from the planning [office|department]."
  - "We have [received an application|been sent plans] for {homes} homes on the old {former} at {site}."
  - "[If you wish to comment|Should you have any views], please [write to us|let us know] within three weeks."
opening:
  - heading: "[The proposal|Proposed development|What is proposed]"
    blocks:
      - text: "{applicant} [has applied for|is seeking] [full planning permission|permission] to [redevelop|clear] the former {former} at {site} and build {homes} homes, [together with|along with] [parking, gardens and a new access road|landscaping, drainage and cycle stores]. The site [has been empty|has stood unused] since {year -4} and [is allocated for housing in the local plan|lies within the built-up area]. [No decision has yet been made.|The council now invites comments from the public.]"
      - table:
          - ["[Type of home|Dwelling type]", "Number", "[Storeys|Floors]"]
          - ["[One|Two]-bedroom flats", "{small}", "[Two|Three]"]
          - ["[Three|Four]-bedroom houses", "{large}", "Two"]
          - ["Total", "{homes}", "[Up to three|Three at most]"]
  - heading: "[Design and history|Background]"
    blocks:
      - text: "The [new buildings|homes] would be [faced in|built of] [red brick|local stone|pale brick] with [slate|clay tile] roofs, [set around a shared green|arranged in short terraces]. An earlier application for {sum homes 8} dwellings was [refused|withdrawn] in {year -2} [because of|after concerns about] [its height|overcrowding|poor drainage]. The applicant [says|states] that the revised scheme [answers those objections|was drawn up after talks with neighbours]."
middle:
  - heading: "[Viewing the plans|Where to see the application]"
    blocks:
      - text: "The [drawings and supporting reports|plans and all other documents] [can be seen|may be inspected] at planning.example.org or at {town} Library [during opening hours|on weekdays]. [Paper copies cost|We can print pages for] {int 10 40 5}p a sheet. The applicant will [also hold|be holding] [an exhibition|a drop-in session] at the [community centre|parish hall] on {date 9}, from [2pm|3pm|4pm] until [7pm|8pm]."
  - heading: "[What we can consider|Relevant matters]"
    blocks:
      - list:
          - "We [can take account of|will consider] [overlooking, loss of light and noise|design, scale and the effect on neighbours]."
          - "[Road safety, flooding and wildlife|Traffic, drainage and the loss of trees] are [also relevant|planning matters too]."
          - "We [cannot consider|must disregard] [property values or the loss of a private view|boundary disputes or the applicant's motives], [however strongly people feel|as these fall outside planning law]."
  - heading: "[Access and parking|Traffic]"
    blocks:
      - text: "Vehicles would [enter|reach the site] [by a widened gateway|from a new junction] on the [northern|southern|eastern|western] boundary. The [layout|scheme] [provides|includes] a parking space for every home and {int 3 12} more for visitors. The applicant's transport [statement|study] [predicts|forecasts] {int 8 30} extra car trips in the [morning|evening] peak hour, and [the highway authority has been asked for its view|a new pedestrian crossing is proposed nearby]."
  - heading: "[Trees and wildlife|Landscape]"
    blocks:
      - text: "The plans [require|involve] the [felling|removal] of {int 3 9} trees, [none of them protected|mostly self-sown sycamores], and [the planting of|their replacement with] {int 18 60} [native|young] ones. The [mature oak|old lime|hawthorn hedge] by the entrance would be [kept|retained and fenced during building]. A survey in {month -120} found signs of [bats|hedgehogs|nesting birds], so clearance would be [supervised by an ecologist|timed to avoid the breeding season]."
  - heading: "[How the decision is made|What happens next]"
    blocks:
      - text: "[An officer will visit the site and prepare|After a site visit, the case officer will write] a report for the planning committee, which [is expected to meet|should consider it] in {month 80}. [Meetings are open to the public|Anyone may attend], and [one objector and one supporter|those who register beforehand] may speak for [three|four|five] minutes each. [Everyone who comments will be told the result.|The decision and reasons will be published online.]"
  - heading: "[Local contributions|Community benefits]"
    blocks:
      - text: "[If permission is granted|Should the scheme be approved], the developer [would pay|would contribute] £{int 40 190 5},000 towards [primary school places|the local surgery|play equipment and footpaths]. At least [20|25|30] per cent of the homes would be [let at affordable rents|offered for shared ownership], with priority for [people who already live or work nearby|households on the council's waiting list]. [A legal agreement would secure both commitments.|These terms are still under negotiation.]"
pick: 4
closing:
  - heading: "[How to comment|Have your say]"
    blocks:
      - text: "[Comments must reach us|Please send your comments] by {date 21}, quoting {number}. [Write to|Address them to] the case officer, {person}, at the address below or at planning@example.org. [Include|Give] your name and address, as [anonymous letters cannot be considered|we do not accept unsigned objections]. [What you write will be published|All responses are made public], [with signatures and telephone numbers removed|so leave out anything you wish to keep private]."
