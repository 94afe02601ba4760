family: "travel-blog"
domain: "travel"
vars:
  place: "{town}"
  me: "{person}"
  cost: "{int 38 96}"
organisation: "[{first_name} Wanders|One Bag and {first_name}|The {surname} Detour]"
title: "[Four days in {place}: what I wish I'd known|Is {place} worth it? My honest guide|{place} on a shoestring]"
subtitle: "Posted by {me} on {date}. {int 8 94} comments."
footer: "All words and photos (c) {year} {me}. More trips at wander.example.org."
question: "How much did the writer spend per day?"
answer: "{cost} dollars a day"
spoken:
  - "Hey everyone, it's {me}, just back from four days in {place}."
  - "I spent about {cost} dollars a day, [including my room|and I ate very well]."
  - "[Go in the fall and bring good shoes|The whole route is up on the blog if you want to copy it]."
opening:
  - heading: "[First things first|So, about {place}]"
    blocks:
      - text: "[You guys. I was not prepared for this place.|Confession: I only ended up here because I got on the wrong bus.|I've been sitting on this post for months because part of me wants to keep it to myself.] [Picture crooked lanes, laundry strung between balconies and a harbor that turns pink around seven.|I booked one night, stayed four, and briefly looked at apartment listings.] All in, I spent {cost} dollars a day, [and I was not exactly roughing it|pastry habit included]. [Grab a coffee, this is a long one.|Just here for the practical stuff? Scroll on, I won't be offended.]"
      - text: "[If you're new here, hi! I quit my desk job {int 2 7} years ago and have been getting lost semi-professionally ever since.|Quick bit of context: I travel slow, carry one bag, and plan about as far ahead as my next meal.] [So this isn't one of those ultimate guides with 37 must-sees, it's just what I'd text a friend who was going next week.|Two full days would cover the sights, but give it longer if you can, because the whole point is having nowhere to be.] [Oh, and bring cash. The only ATM in the old town takes weekends off.|Apologies in advance for the number of cat photos. I regret nothing.]"
middle:
  - heading: "[Getting there|Arrival, aka the hard part]"
    blocks:
      - text: "[Ignore the guys at the station who tell you the bus isn't running. It's running.|Whatever your map app says, do not try to walk from the station with a suitcase.] [You want the number {int 3 48}, which leaves from behind the pharmacy whenever the driver finishes his cigarette.|The ticket system makes no sense until someone's grandmother shows you: buy at the kiosk, stamp on board, keep the stub.] [Sit on the left for the views and thank me later.|It's {int 25 55 5} minutes of hairpins, so maybe skip the big breakfast.]"
  - heading: "[Where I stayed|A bed for the night]"
    blocks:
      - text: "[I crashed at a six-room guesthouse run by {first_name}, who decided on sight that I was underfed.|My hostel was a converted net loft with exactly one working outlet.] [The check-in instructions were, in full, \"blue door, key under cat.\"|The shower had two settings, glacier and lava, but oh, that roof terrace.] [Ask for a room at the back unless you really love church bells.|Book direct if you can. I messaged on a whim and had a response in ten minutes, plus a better rate.]"
  - heading: "[Eat this|Let's talk about the food]"
    blocks:
      - list:
          - "[The fried sardines at the market. Get there before noon, point, smile, pay cash.|Anything from the hole-in-the-wall bakery by the steps. Just follow your nose.]"
          - "[Bean stew, which looks like wet cement and tastes like a hug.|The salty sheep's cheese with honey. I think about it daily.]"
          - "[Plum brandy, if offered. You will be offered. Clear your afternoon.|Fig ice cream, twice a day, for research purposes.]"
      - text: "[Rule of thumb: if the menu has photos, keep walking.|Vegetarians, be warned that ham is considered a seasoning here.]"
  - heading: "[The sunrise hike|About that hill]"
    blocks:
      - text: "[Every guide calls the lighthouse trail an easy stroll. Lies.|Is it worth a 4:30 alarm? Annoyingly, yes.] [It's {int 400 900 50} uneven steps, and I was overtaken by a man of about eighty carrying a watermelon.|Follow the red dots, bear left at the chapel, and pay no attention to the goat, who is all talk.] [Then the fog lifted off the water and I forgot to take a single picture.|Bring more water than you think you need, because there's zero shade and nothing for sale up top.]"
  - heading: "[What I'd skip|Unpopular opinion time]"
    blocks:
      - text: "[Don't come for me, but the famous blue cave is a bit of a letdown.|I'm just going to say it: you can skip the castle.] [You wait {int 40 90 10} minutes in line for the same photo everybody else has, then exit through the gift shop.|It's gorgeous online and, in person, mostly scaffolding and other people's elbows.] [Spend the money on a kayak instead and find your own cove.|Go to the tiny maritime museum, where the caretaker will show you every model ship personally.]"
  - heading: "[In which I mess up|Learn from my mistakes]"
    blocks:
      - text: "[Reader, I missed the last ferry.|It wouldn't be one of my trips without a minor disaster.] [Turns out the little cross on the boat timetable means Sundays only, and it was very much a Wednesday.|I'd left my wallet on a wall, my phone was at {int 2 6} percent, and it had started to hail.] [A fisherman found me stranded on the wrong side of the bay, ran me back to town and refused to accept a thing.|Moral of the story: screenshot everything, keep a spare twenty in your sock and ask a local before you trust a sign.]"
  - heading: "[Is it safe solo?|Going alone]"
    blocks:
      - text: "[This is the question I get most in my messages, so here goes.|My mom reads this blog, so hi Mom, I was fine.] [I walked home after dark every night and the scariest thing I met was a seagull.|Usual city rules apply: zip your bag, watch your drink, and say no to anyone tying a bracelet on you.] [That's only my experience, of course, so trust your gut over some stranger on the internet.|Eating alone felt totally normal too, and by day three the waiter was saving my table.]"
  - heading: "[When to go|What to pack]"
    blocks:
      - text: "[Late September is the sweet spot, with warm sea and no cruise crowds.|Please, I'm begging you, don't come in August.] [Half the town shuts from November on, and the wind could take your eyebrows off.|I went in May and got all four seasons before lunch, so think layers.] [Leave the cute sandals at home. Those cobbles are polished like glass and I have the bruise to prove it.|Toss in a scarf for churches, earplugs for weekends and a bottle you can fill at the fountains.]"
  - heading: "[Talking to people|A word on the language]"
    blocks:
      - text: "[Learn hello, thanks and sorry, and doors just fly open.|English gets you about as far as the hotel desk.] [My translation app did its best, though its output for one menu item was \"angry grandmother in oil.\"|I spent two days proudly wishing everyone good morning before learning I'd been saying good cabbage.] [Always greet the shopkeeper when you walk in. It's considered really rude not to.|When all else fails, mime. I once bought blister pads entirely through interpretive dance, to light applause.]"
pick: 4
closing:
  - heading: "[Would I go back?|Final thoughts]"
    blocks:
      - text: "[In a heartbeat.|Already checking fares, honestly.] [Have you been? Tell me what I missed in the comments!|Save this post for later and send it to your travel buddy.] [Some links are affiliate links, which cost you nothing and keep me in snacks.|Nobody paid for this trip but me, and prices may have crept up since.]"
