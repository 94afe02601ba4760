family: "bread-recipe"
domain: "how-to"
vars:
  org: "[{company} Mill|{surname}'s Bakery|{town} Cookery School|The {company} Bakehouse]"
  loaf: "[farmhouse|country|everyday|harvest|cottage] loaf"
  baker: "{person}"
  white: "{int 300 400 25}"
  other: "{minus 500 white}"
  flour: "[Wholemeal|Spelt|Malted|Light rye]"
  water: "{int 320 350 5}"
  bake: "{int 32 42}"
  temp: "{int 210 230 10}"
organisation: "{org}"
title: "[A simple|Our favourite|The weekend|A beginner's] {loaf}"
subtitle: "Recipe card {int 2 60}, by {baker}. Makes one [large loaf|loaf of about {int 12 16} slices]"
footer: "{org}, {street}. [Classes and orders|Telephone] {phone}."
question: "How long should the loaf be baked?"
answer: "{bake} minutes"
spoken:
  - "[Hello|Hi|Good morning] {first_name}, it is {baker}, about the {loaf}."
  - "[Let the dough rise twice|Give it two good rises], then bake it for {bake} minutes at {temp} degrees."
  - "[It should sound hollow underneath|Look for a deep brown crust], and [do let it cool before slicing|it needs an hour to cool]."
opening:
  - heading: "[Ingredients|What you need|You will need]"
    blocks:
      - text: "[This is the loaf we teach first|We have baked this loaf for {int 5 30} years|Customers often ask for this recipe], [and it needs no special equipment|and it is hard to get wrong]. [Allow|Set aside] about [three and a half|four] hours, [most of it waiting|very little of it work]."
      - table:
          - ["Ingredient", "[Quantity|Amount]"]
          - ["Strong white flour", "{white} g"]
          - ["{flour} flour", "{other} g"]
          - ["[Fast-action|Instant] yeast", "{int 5 7} g"]
          - ["[Fine salt|Sea salt]", "{int 8 10} g"]
          - ["[Lukewarm|Tepid] water", "{water} ml"]
  - heading: "[Method|What to do|Making the loaf]"
    blocks:
      - steps:
          - "[Mix|Stir together] the dry ingredients in a [large|wide] bowl, add the water and [work to a rough dough|stir until no flour remains]."
          - "Knead for {int 8 12} minutes, until [smooth and springy|the dough stretches without tearing]."
          - "Cover and leave [somewhere warm|out of draughts] for {int 60 90 15} minutes, or until doubled."
          - "[Shape the dough|Roll the dough up tightly], place it in a [greased|buttered] tin and [prove|leave to rise again] for {int 40 55 5} minutes. [Meanwhile, heat|Preheat] the oven to {temp}°C."
          - "[Slash the top|Dust with flour] and bake for {bake} minutes, until [the base sounds hollow when tapped|deep brown and crisp]."
middle:
  - heading: "[Kneading|Handling the dough]"
    blocks:
      - text: "The dough will [feel sticky|cling to your fingers] at first, but [resist adding flour|more flour will only make the loaf dry]. Push it away with the heel of your hand, fold it back and [give it a quarter turn|repeat in a steady rhythm]. [If it fights back|If your arms tire], rest for [five|ten] minutes. A mixer with a dough hook [does the job|will manage it] in about {int 5 7} minutes on [low|its slowest] speed."
  - heading: "[A better crust|Using steam|For a crisp crust]"
    blocks:
      - text: "Put [an old roasting tin|a deep metal tray] on the bottom shelf while the oven heats, and [pour in|add] [a cup of hot water|a handful of ice cubes] as the loaf goes in. [Stand back from|Mind your hands in] the steam, which [lets the bread rise fully|keeps the surface supple] before it sets. [For a softer finish|If you prefer a soft top], [brush the hot loaf with butter|wrap the baked loaf in a clean cloth] instead."
  - heading: "[Variations|Things to try|Making it your own]"
    blocks:
      - text: "[Once you are happy with the plain loaf|When you know the basic dough], try adding {int 40 80 10} g of [toasted sunflower seeds|chopped walnuts|grated cheese] [after kneading|before the first rise]. [A spoonful of honey|A little black treacle] [deepens the colour|gives a gentle sweetness]. The same quantity [makes|will give you] [eight|ten|twelve] rolls, which [need only|are done in] {int 14 18} minutes. {first_name}, who [runs our counter|helps with our classes], likes them [topped with oats|rolled in poppy seeds]."
  - heading: "[If it goes wrong|Common problems|Troubleshooting]"
    blocks:
      - text: "A [heavy|dense] loaf usually means that [the yeast was old|the dough needed longer to rise], so [check the packet and be patient|go by its size rather than the clock]. If the top [sinks|collapses], the second rise was too long; if the side [bursts|splits], it was too short. [Ovens vary|Every oven is different], and a crust that [darkens too fast|starts to catch] can be covered with foil for the last {int 8 12} minutes."
  - heading: "[An overnight rise|Fitting it round your day|Baking for breakfast]"
    blocks:
      - text: "[For a fuller flavour|To spread the work over two days], let the dough have its first rise in the fridge for {int 10 16} hours. Use cold water and [cover the bowl tightly|a lidded tub with room to spare]. [Next morning|The following day], [shape it straight away|turn it out and shape it], then allow [an extra hour|roughly twice as long] in the tin, as [chilled dough is slow to wake|it must warm up before it will rise]."
pick: 3
closing:
  - heading: "[Keeping|Cooling and storing|Storage]"
    blocks:
      - text: "Cool on a [wire rack|rack] for an hour before [slicing|cutting]. The bread keeps for [three|four] days in a [bread bin|cloth bag|paper bag], or [two|three] months in the freezer. [Stale slices make good toast|Turn the last crust into breadcrumbs]. [Contains gluten|This recipe contains wheat]."
