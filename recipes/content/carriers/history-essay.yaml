family: "history-essay"
domain: "paper"
vars:
  place: "{town}"
  mayor: "{surname}"
  widow: "{surname}"
  n: "{int 23 78}"
  yr: "{int 1795 1801}"
organisation: "{town} Historical Review"
title: "[Bread and Obedience|The Price of Order|A Crowd and Its Reasons]: {place}, {yr}"
subtitle: "[An essay by|By] {person}. Volume {int 20 70}, {month} {year}"
footer: "[Spelling in quotations has been modernised.|Manuscripts are cited by permission of the borough archivist.] Notes at history.example.org."
question: "How many people were arrested after the riot?"
answer: "{n} townspeople"
spoken:
  - "[Good evening|Welcome back], I'm {person}, and tonight's story takes us to {place}."
  - "After one hungry morning at the market, {n} townspeople were put under arrest."
  - "[What did they think they were doing?|Hardly any of them had stolen a thing.]"
opening:
  - heading: "[Market day|The incident]"
    blocks:
      - text: "[Shortly after dawn one wet Saturday in {yr}, somebody cut the traces of a grain wagon on the bridge at {place}.|Nobody ever established who rang the church bell at {place} on that hungry morning in {yr}.] By nightfall the granary stood open and {n} townspeople were under arrest. [Mayor {mayor} called it madness, and for two centuries historians were content to take his word.|To Mayor {mayor} it was plainly sedition; to his Victorian biographer, a mere spasm of the belly.] [I want to argue that it was something closer to a negotiation.|But hunger explains very little by itself. Other towns starved quietly, so why not this one?]"
      - text: "[The town then had some four thousand inhabitants, eleven inns and a corporation that had been electing itself for as long as anyone could recall.|The country had been at war with France for years, and men of property had fallen into the habit of hearing Paris in every raised voice.] [It was not a place where anything was expected to happen.|Everyone involved, on either side, knew everyone else by name.]"
middle:
  - heading: "[The sources|A difficult document]"
    blocks:
      - text: "[Almost everything we know comes from a single bundle of depositions, taken down by a clerk who disliked the witnesses.|The fullest account is an unsigned memorandum, water-stained and missing its last leaf.] [This document has to be read against the grain, for it was drawn up to secure convictions.|Turn it over and you find a laundry list, which is probably the only reason it was kept.] [We hear the answers but never the questions, and it would be naive to ignore the difference.|Its silences are instructive: no ratepayer is named, though several were certainly there.]"
  - heading: "[Dearth|Two bad harvests]"
    blocks:
      - text: "[Wheat, which had sold for {int 42 52} shillings a quarter, now fetched {int 104 138}.|The summer had been cold, the autumn worse, and the barley sprouted where it lay.] [A labourer with four children might hand his entire wage to the baker and still come home short.|The vestry recommended rice and potatoes, advice which the poor received as an insult.] [What rankled was less the scarcity than the sight of laden barges slipping downriver at dusk.|Burials, tellingly, did not peak until the following spring, when the town was perfectly quiet.]"
  - heading: "[Orders from above|The government's response]"
    blocks:
      - text: "[The instructions that arrived from London were a small masterpiece of evasion.|Three times {mayor} wrote for troops, and three times he was sent a pamphlet.] [He was to act with vigour, but on no account to give offence; the expense, naturally, would be his own.|When an order finally came it contradicted all previous instructions, and he seems to have put it in a drawer.] [Such was the system: a state formidable at sea and very nearly invisible in the market square.|It is easy to laugh at him. What would you have done, with two elderly constables?]"
  - heading: "[Widow {widow}|The women]"
    blocks:
      - text: "[At the head of the crowd, by every account, walked a laundress known only as Widow {widow}.|Widow {widow} enters the record carrying a loaf on a pole, and leaves it nine days later.] ['Name your price,' she is supposed to have told the miller, 'and then we shall name ours.'|She sold the flour at the old rate, counted the coins into a basin and returned the sacks, folded.] [Women did the marketing, and knew to a farthing when they were being cheated.|It is tempting to make her a heroine, though she may equally have been settling a score.]"
  - heading: "[The historians|An old quarrel]"
    blocks:
      - text: "[For {surname}, writing in the 1960s, the affair announced the arrival of class consciousness.|The older county histories dispose of the episode in a paragraph, between a flood and a new organ.] [Revisionists have since replied, with some justice, that the rioters cheered the King and asked only for the law to be enforced.|A later generation plotted disturbances against prices and was disappointed to find that the curves would not agree.] [No such model leaves much room for muddle, which is what the evidence chiefly suggests.|All these writers, I think, knew too well how the story was going to end.]"
  - heading: "[Rumour|The paper on the door]"
    blocks:
      - text: "[A week earlier, a threatening note had been found nailed to the corn factor's gate.|It was said in the alehouses that the millers were cutting their flour with chalk and ground bones.] [Threats of fire were conventional, almost a courtesy, and few people can have expected to see them carried out.|A reward of {int 20 100 10} guineas, several years' earnings, failed to produce a single informer.] [Whether the dealers were really cheating matters less than that everyone believed it.|News travelled at the pace of the carrier's cart and improved at every stop.]"
  - heading: "[The soldiers|Divided loyalties]"
    blocks:
      - text: "[The volunteers, summoned by drum, discovered a remarkable variety of reasons for staying at home.|Of {int 60 120 10} men on the muster roll, just {int 9 19} turned out, several without their muskets.] [They bought their bread at the same shops as everybody else, and some could see their mothers in the crowd.|Their captain gave the command to advance, was ignored, and had the good sense not to repeat it.] [Authority, it turned out, was a kind of credit, and could be withdrawn overnight.|The dragoons arrived on Monday, to find the streets swept and nobody to charge.]"
  - heading: "[The reckoning|At the assizes]"
    blocks:
      - text: "[The trials, when they came, lasted on average rather less than half an hour.|By the time the judge reached town, the prosecution's witnesses had grown strangely forgetful.] [He directed the jury to disregard the price of bread, which was a good deal to ask of twelve shopkeepers.|Two men were sentenced to hang, left to think about it for a month, and then reprieved.] [Terror and mercy were not opposites here; each depended on the other for its effect.|A petition for clemency survives, and the third signature on it is the miller's.]"
  - heading: "[Afterlives|Remembering and forgetting]"
    blocks:
      - text: "[Within fifty years the riot had become picturesque, a subject for ballads and commemorative jugs.|The granary came down in {int 1868 1894} to make way for a railway goods yard.] [Radicals claimed the crowd as ancestors, while the corporation preferred to recall its own soup kitchen.|An old man interviewed by the curate remembered the day vividly, despite having been born two years after it.] [Go there today and you will find a plaque, with the wrong date on it.|Each generation, it seems, has got the riot that it needed.]"
pick: 4
closing:
  - heading: "[What remained|Conclusion]"
    blocks:
      - text: "[Did they win? The loaf was cheaper for six weeks, which is not nothing if you have to live through them.|None of this amounts to a revolution, and the people of {place} would have been alarmed to hear it called one.] [They had reminded their governors that deference came with conditions attached.|They believed that a market was a place, with neighbours in it, and they were among the last who could.]"
