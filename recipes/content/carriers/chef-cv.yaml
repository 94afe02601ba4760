family: "chef-cv"
domain: "cv"
vars:
  name: "{person}"
  venue: "{surname} [Arms|Brasserie|House Hotel|Grill]"
  covers: "{int 60 180 5}"
  style: "[modern British|French country|northern Italian|coastal]"
organisation: "{name}"
title: "[Head chef|Senior chef|Chef and kitchen manager]: [CV|curriculum vitae]"
subtitle: "{street}, {town}. [Telephone|Call] {phone}"
footer: "{name}, chef{int 10 99}@example.org. [Last updated|Correct at] {date}."
question: "How many covers does the candidate's kitchen serve on a busy night?"
answer: "{covers} covers"
spoken:
  - "[Hello|Hi|Good morning], this is {name}, [ringing|calling] about the head chef [job|vacancy]."
  - "I run the kitchen at the {venue}, [serving|where we do] {covers} covers on a busy night."
  - "[I would be happy to cook a trial shift.|You can reach me most afternoons before service.]"
opening:
  - heading: "[Profile|Introduction|About me]"
    blocks:
      - text: "I am [an experienced|a hands-on|a classically trained] chef [with a love of|known for] {style} cooking and [short, seasonal menus|good local produce]. At the {venue} I [lead|manage] a brigade of {int 8 14}, serving {covers} covers on a busy night. [I keep a calm, tidy kitchen in which people want to stay.|I believe that careful preparation is the secret of a good service.] I am [looking for|hoping to find] [an independent restaurant|a country hotel|a new opening] where I can [shape the food from the start|build a team for the long term]."
  - heading: "[Kitchens|Work history|Experience]"
    blocks:
      - table:
          - ["[Dates|Years]", "[Position|Job]", "[Kitchen|Establishment]"]
          - ["{year -3} to date", "Head chef", "The {venue}"]
          - ["{year -6} to {year -3}", "[Sous chef|Senior sous chef]", "{company} [Bistro|Dining Rooms], {town}"]
          - ["{year -11} to {year -6}", "[Chef de partie|Commis, then chef de partie]", "{town} [Park|Manor] Hotel"]
  - heading: "[Current role|My kitchen today]"
    blocks:
      - text: "We [open|serve lunch and dinner] [five|six] days a week, and I [change|rewrite] the menu every {int 3 8} weeks. [Stocks, bread and ice cream are|Pasta, pickles and pastry are] made on the premises. I [run the pass on most nights|still cook on a section twice a week] and [brief the waiting staff before the doors open|taste every sauce before service]."
middle:
  - heading: "[Signature dishes|From my recent menus]"
    blocks:
      - list:
          - "[Cured mackerel|Seared scallops|Grilled leeks] with [pickled cucumber|brown butter|toasted hazelnuts] and [dill|sorrel|green apple], [our best-selling starter|served as a first course]"
          - "[Roast duck|Shoulder of hogget|Baked hake] with [braised fennel|white beans|charred cabbage] and a [cider|red wine|caper] sauce, [cooked for two to share|a favourite on Sundays]"
          - "[Honey custard tart|Buttermilk pudding|Warm almond cake] with [poached rhubarb|roast plums|blackberries], [made fresh each morning|adapted from a family recipe]"
  - heading: "[Costs and purchasing|Managing the budget]"
    blocks:
      - text: "I [cost every dish|check each recipe's margin] before it [reaches|goes on] the menu and [count stock weekly|review supplier prices monthly]. [In two years|Since I took over], gross profit on food has [risen|climbed] from {int 60 65} to {int 68 74} per cent. [Much of the gain came from|We achieved this mainly by] [butchering whole animals ourselves|buying direct from {int 4 12} nearby farms|weighing and recording our waste], [without raising prices|with no cut in portions]."
  - heading: "[Training|Qualifications]"
    blocks:
      - text: "I [trained|studied] at {town} College, [completing|finishing] a diploma in professional cookery in {year -11}, and [later spent|went on to spend] {int 4 12} weeks [learning from a village baker|on placement with a fishmonger|in a specialist pastry kitchen]. My [advanced food hygiene|supervisory food safety] certificate was renewed in {year -1}. I am also [a qualified first aider and fire warden|trained in allergen management and workplace first aid]."
  - heading: "[Leading a team|Developing staff]"
    blocks:
      - text: "I have [trained|brought on] {int 3 12} apprentices, [two|three] of whom now [run their own sections|work as sous chefs]. [Rotas go up a fortnight ahead|Everyone has two days off together], and [we sit down to eat before every service|each cook takes a turn at devising the special]. [As a result|Largely because of this], we have [not needed agency staff|had no unfilled posts] for {int 10 30} months."
  - heading: "[Events|Banqueting and private dining]"
    blocks:
      - text: "[Alongside the restaurant|As well as daily service], I [plan and cook for|take charge of] about {int 12 40} [weddings and parties|private functions] a year, the largest for {int 190 320 10} guests. I [meet each host to agree the menu|hold a tasting for every client] and [write the preparation lists myself|arrange the hire of extra equipment]. [I am equally at home in a marquee with two ovens.|Special diets get the same care as the main menu.]"
  - heading: "[Recognition|Awards and reviews]"
    blocks:
      - text: "The restaurant was [named|voted] [best place to eat|dining room of the year] at the {town} Food Awards in {year -1}. The local [paper|magazine] [praised|singled out] our [bread and puddings|generous, unfussy plates|handling of fish], and [midweek|lunchtime] bookings [grew|rose] by {int 12 35} per cent [afterwards|over the next season]. We have [kept|held] the top hygiene rating [at every inspection|throughout my time there]."
pick: 4
closing:
  - heading: "[Availability|Next steps]"
    blocks:
      - text: "I [could start|am available] from {date 42} and [would welcome the chance|am very willing] to cook a trial [shift|menu]. [I have my own transport, so a rural site is no obstacle.|I would consider moving if accommodation were offered.] {person}, [owner|general manager] of the {venue}, [has agreed to give a reference|will gladly act as my referee]."
