family: "headphone-reviews"
domain: "product-page"
vars:
  item: "{surname} [Drift|Hush|Arc] {int 200 900 50}"
  hrs: "{int 22 58}"
organisation: "{company} [Electronics|Audio Outlet]"
title: "[Customer reviews|Ratings and reviews]: {item} headphones"
subtitle: "4.{int 0 4} out of 5 stars, {int 210 980} ratings. Sorted by [most helpful|most recent]."
footer: "Reviews are customers' own opinions. Report abuse at reviews.example.com. Page 1 of {int 12 60}."
question: "What battery life did the top reviewer get?"
answer: "{hrs} hours"
spoken:
  - "Hey, it's {person} from {town} with a quick review of my new headphones."
  - "I got {hrs} hours out of one charge, [which really surprised me|with noise canceling on]."
  - "[The case is bulky but I would buy them again|They pinch a little at first, so give them a week]."
opening:
  - heading: "[Top review: 5 stars|Most helpful review: 4 stars]"
    blocks:
      - text: "[Ok so I never write reviews but here we are.|Bought these after my old pair finally snapped in half.|Three months in, figured I owed you all an update.] [I actually timed the battery (yes I'm that person) and got|Charged them once, forgot about it, and ended up with] {hrs} hours with noise canceling on. [Are they as good as the ones that cost triple? No. Do I care? Also no.|Sound is warm, pads are soft, and the bus engine just kind of disappears.] [Wait for a sale if you can.|If you're on the fence just get them.]"
      - text: "{first_name}, verified purchase. {int 24 310} people found this helpful."
      - text: "[EDIT since a few of you asked:|Update for the people in the comments:|Forgot to mention,] [yes you can use them while they charge, and no there's no wall plug in the box, just the cable.|they do stay connected to two things at once, you just have to pause one before you hit play on the other.] [Also got caught in a downpour last week and they lived, not that I'm recommending it.|And no I wasn't paid for this, I wish. I'm just a nurse with a long commute.]"
middle:
  - heading: "2 stars: [didn't last|great until they weren't]"
    blocks:
      - text: "[Really wanted to love these.|PLEASE read this before you buy.] [Left hinge cracked after {int 5 11} weeks and I baby my stuff, never dropped them once.|Right side started cutting out about a week after the return window closed, naturally.] [Emailed support twice and got the same canned response both times, asking if I'd tried turning them off and on.|They want ME to pay shipping on their defective product?? Make it make sense.] [Currently living in a drawer. Save your money.|Two stars only because they sounded nice while they lasted.]"
  - heading: "4 stars: [pairing tip inside|how to get them to connect]"
    blocks:
      - text: "[Ignore the instructions in the box, they're for the older model.|The user manual is six tiny pictures and no words, so here's what worked for me.] [Hold power and volume down together until it blinks purple, then forget the device on your phone and add it again.|Turn off wireless on your laptop FIRST or it will grab them every single time, then pair your phone.] [Took me an hour to figure that out, you're welcome.|Rock solid ever since, even from the far end of the yard.]"
  - heading: "3 stars: [bass cannon|a picky listener's take]"
    blocks:
      - text: "[For context I own {int 6 14} pairs and mix live sound on weekends.|Not an audiophile, just married to one.] [Frequency response is your typical V shape, boomy lows, scooped mids, cymbals a bit splashy.|Out of the box it's like listening to a concert through a mattress, vocals are totally buried.] [Pull the low end down {int 3 6} dB in the EQ and they open right up.|Wired into a decent headphone output they tighten up a lot.] [Fine for the gym, wouldn't master an album on them.|Soundstage is meh but what do you expect at this price.]"
  - heading: "5 stars: [worth every penny|peace at last]"
    blocks:
      - text: "[Wore these for {int 9 14} hours on a flight with a toddler screaming two rows back.|My upstairs neighbor has taken up the drums. At fifty.] [Flipped the switch and honestly nearly cried, it all just faded to a soft little hum.|You still hear the sharp noises a bit but put some rain sounds on and you're gone.] [Slept so hard I missed breakfast lol.|Fair warning, you will not hear anyone walk up behind you. Ask me how I know.] [10/10 would tune out the world again.|Already ordered a second pair for my sister.]"
  - heading: "2 stars: [the app ruins it|why is there an app]"
    blocks:
      - text: "[Why do headphones need my location? Or an account? Or my birthday??|Hardware good. Software written by raccoons.] [Latest firmware wiped all my previous settings and now the volume resets to max whenever I reconnect.|The voice prompt yells BATTERY LOW every two minutes and there's no way to disable it, I've been through every menu.] [Do NOT install the update if yours are working.|It also keeps waking my phone's assistant when my hood brushes the earcup.] [Will change my rating if they ever fix it.|Dear company, just give us normal buttons.]"
  - heading: "5 stars: [Bought as a present|Very pleased thank you]"
    blocks:
      - text: "[Bought for my grandson's birthday as he had been dropping hints since Easter.|These were for my husband who likes the television far louder than I do.] [Arrived a day early and well packed although the driver left it behind the wheelie bin.|I am {int 71 88} and not at all technical but the lady next door had them going in a jiffy.] [He has not taken them off since so I assume they are good.|Lovely colour, more of a navy than in the photograph.] [I do not know what else to put. Kind regards {first_name}|Would recommend. How do I send this]"
  - heading: "3 stars: [mic is rough|ok for music, not for work]"
    blocks:
      - text: "[wfh, on calls basically all day.|got these for meetings and some gaming after.] [coworkers say i sound like i'm phoning in from inside a dishwasher.|mic picks up my keyboard, my dog, the fridge, pretty much everything except me.] [you have to go into system settings and pick the input by hand or it drops to awful tinny quality.|there's also a tiny lag, fine for videos but you'll notice it in anything competitive.] [keeping them bc returns are a hassle. idk, they're fine|mute button is handy tho, i'll give them that]"
  - heading: "4 stars: [big head, glasses|comfort report]"
    blocks:
      - list:
          - "Pros: [deep pads that don't mash my glasses into my skull, folds flat, real buttons|light enough to forget about, charges fast, headband goes plenty wide]"
          - "Cons: [ears get swampy after an hour outside, and the cable is comically short|case is the size of a lunchbox, and the finish shows every fingerprint]"
      - text: "[Clamp is tight at first. Stretch them over a few books overnight and thank me later.|Had a sore spot on top of my head the first week but either they broke in or I did.]"
  - heading: "1 star: [sent them back|does anyone check these]"
    blocks:
      - text: "[Ordered black, received pink. Exchanged them. Received pink.|Sold as new but there was somebody else's HAIR on the ear pad. Nope nope nope.] [Spent {int 25 55} minutes going in circles with the chat bot before I got a person.|Can't tell you how they sound because they went straight back in the mail.]"
      - text: "Response from the seller: [We're sorry, that's not the experience we want for you. Please send us your order number and we'll make it right.|Thanks for flagging this. Your refund is on its way, so please disregard the earlier return label.]"
pick: 4
closing:
  - heading: "[Own this item?|Share your thoughts]"
    blocks:
      - text: "[Tell other shoppers what you think.|Were these reviews helpful? Let us know.] [Sign in to add a rating, photo or video, and please leave out personal details.|Keep it about the product, and allow up to {int 2 5} days for your review to appear.]"
