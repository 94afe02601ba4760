family: "school-trip"
domain: "education"
vars:
  org: "{town} [Primary School|Junior School|Church School|Community School]"
  group: "Year {int 3 6}"
  place: "{company} [Castle|Abbey|Roman Villa|Water Mill|Farm Museum|Iron Age Village]"
  lead: "{person}"
  coach: "{int 5 14}"
  entry: "{int 4 12}"
  workshop: "{int 2 6}"
  total: "{sum coach entry workshop}"
organisation: "{org}"
title: "{group} [visit|trip|outing] to {place}"
subtitle: "[Letter to parents and carers|Information for families|Letter home], {date}"
footer: "{org}, {street}. [School office|Telephone] {phone}."
question: "How much are families asked to pay for each child?"
answer: "£{total}"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {person} from {org}."
  - "[We still have places on|Just a reminder about|I am ringing about] the {group} trip to {place}."
  - "[The cost is|We are asking for] £{total} per child."
  - "Please [return|send in|sign] the consent form [this week|by Friday|soon]."
opening:
  - blocks:
      - text: "Dear [parents and carers|families|parents and guardians],"
      - text: "[We have arranged for {group} to visit|We are pleased to say that {group} will spend the day at|Our {group} classes are going to] {place} on {date 28}. The [visit|day] [supports|rounds off|builds on] our [history topic|work on how people used to live|study of the local area], and the children will [handle real objects|meet costumed guides|try a traditional craft] [during a morning workshop|in a session led by the education team]. The coach [leaves|sets off] at [8:45|9:00|9:15] and [should be back|is due to return] by [3:10|3:30|4:00]."
  - heading: "[Cost of the visit|What it costs|Contributions]"
    blocks:
      - text: "[We are asking for|The school invites] a voluntary contribution of £{total} per child, [made up as follows|which covers the items below]. [No child will be left out because a family cannot pay|Please speak to us in confidence if paying would be difficult]."
      - table:
          - ["Item", "[Cost|Per child]"]
          - ["[Coach hire|Return travel]", "£{coach}"]
          - ["[Admission|Entry ticket]", "£{entry}"]
          - ["[Workshop|Workshop and materials]", "£{workshop}"]
middle:
  - heading: "[What to wear|Clothing|Dressing for the day]"
    blocks:
      - text: "[Much of the day is spent outdoors|The paths on the site can be muddy|We shall be outside whatever the weather], so [your child will need|please send your child with] [the following|these things], [all clearly named|each with a name label]:"
      - list:
          - "[School jumper|School sweatshirt] and [comfortable trousers|jogging bottoms]"
          - "[A waterproof coat with a hood|A raincoat that folds up small]"
          - "[Sturdy shoes|Old trainers|Walking boots] and [spare socks|a bag to put them in afterwards]"
  - heading: "[Lunch|Food and drink|Packed lunches]"
    blocks:
      - text: "[Each child needs|Please provide] a packed lunch and [a refillable bottle of water|a still drink], which we will [enjoy|have] [in the picnic barn|in the education room|under the marquee]. [Do not include|Please do not send] nuts or [glass bottles|fizzy drinks|sweets]. The kitchen [can prepare|will gladly make] a [sandwich lunch|picnic] for children on free school meals if you [tell us|order one] by {date 18}."
  - heading: "[Medicines|Health and first aid|Medical needs]"
    blocks:
      - text: "[A trained first aider travels|{person}, our first aider, will be] with the group and will carry [any inhalers held in school|all prescribed medicines]. If your child [gets travel sick|is unwell on coaches], [give a tablet at home|please tell the class teacher] and we will [save a seat near the front|keep a close eye on them]. Any other medicine must be [handed to the office|signed in at reception] in its [original|labelled] packaging."
  - heading: "[Can you help?|Volunteers|Adult helpers]"
    blocks:
      - text: "We [need|are looking for|would welcome] {int 3 7} more adults to [come with us|join us for the day]. Each helper [looks after|stays with] a group of [five|six] children, [with a teacher always nearby|under the direction of a teacher], and [travels free|pays nothing]. [Younger brothers and sisters cannot come|We are sorry that we cannot take toddlers]. [Give your name to|If you are free, please see] {person} [at the gate|after school|in the office]."
  - heading: "[Spending money|The gift shop|Money and valuables]"
    blocks:
      - text: "[There will be time to visit the shop|Each group will call at the shop] [after lunch|before we leave]. Children may bring up to £{int 2 6} in a named [purse|envelope], [which they must look after themselves|to be handed in at registration]. [Phones, smart watches and cameras|Toys, jewellery and electronic games] [should stay at home|are not allowed], as [the school cannot replace lost items|they are easily lost or broken]."
pick: 4
closing:
  - heading: "[Giving consent|What to do next|Your reply]"
    blocks:
      - text: "Please [return the signed consent form|complete the consent form] by {date 14} and pay [through your school account|at the office|online]. [We cannot take any child without written permission|Children without a form will spend the day with another class]. If [we receive too few contributions|contributions fall well short], the visit may [be cancelled|not go ahead], and [all payments will be refunded|we will return your money]."
      - text: "[Yours sincerely|With best wishes|Kind regards], {lead}, [Class Teacher|Visit Leader|Deputy Head]"
