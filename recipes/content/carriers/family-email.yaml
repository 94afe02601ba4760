family: "family-email"
domain: "message"
vars:
  me: "{person}"
  kid: "{first_name}"
  gets: "{int 2 6}:{int 10 55 5}"
organisation: "{me}"
title: "[Re: Re: our visit (and other news)|Train times and a bit of news|Fwd: plans for the weekend!!]"
subtitle: "From: home{int 10 99}@example.org. Sent: {date}, {time}"
footer: "[Sent from my tablet, please excuse typos.|Sent from my phone.] Home number {phone}."
question: "What time does the train get in on Saturday?"
answer: "{gets} in the afternoon"
spoken:
  - "Hi sweetheart, it's only me, {me}, nothing is wrong."
  - "Our train gets into {town} at {gets} in the afternoon on Saturday."
  - "[Don't go to any trouble over dinner, and call when you can|Let me know if you can pick us up, love you lots]."
opening:
  - heading: "[Hi sweetheart,|Hello you,|Dear {kid},]"
    blocks:
      - text: "[Ignore my last email, I hit send with my elbow.|Tried calling twice but I expect you were out having a life.|Sorry it's taken me all week to write back, I don't know where the days go.] [Tickets are finally booked!|Well, it's official, we're coming.] Our train gets in Saturday at {gets} in the afternoon. [Can you meet us or should we get a cab? Be honest.|Do NOT pay for parking, just wait around the corner and we'll find you.] [And don't go cleaning on our account, we've seen your room at fifteen.|Your father has already packed, by which I mean he has found his hat.]"
      - text: "[We'll stay till Wednesday if you can stand us that long, and the sofa bed is perfectly fine whatever I said last time.|I know you have to work Monday so don't worry about entertaining us, we'll take ourselves off to a museum and be back for supper.] [What's the weather doing there? I can't decide about the big coat and the forecast keeps changing its mind.|And send me the door code again would you, I wrote it down somewhere safe and that's the last anyone saw of it.] [Now, what else was I going to tell you.|Right, news. I made a list so I wouldn't forget.]"
middle:
  - heading: "[Your father|The knee saga]"
    blocks:
      - text: "[Dad saw the specialist on Tuesday and it's good news, no operation for now.|Your dad's knee is much better, not that you'd know it from the sighing.] [He's got a sheet of exercises and strict instructions to stay off ladders, so guess where I found him yesterday.|He's meant to walk {int 20 40 5} minutes a day and has decided that going around the hardware store counts.] [Would you have a word? He listens to you.|Don't let on that I told you, he hates a fuss.]"
  - heading: "[Computer question, sorry|Tech support needed]"
    blocks:
      - text: "[The printer has stopped speaking to us again.|Something has happened to the laptop and everything is enormous.] [A box keeps popping up that says system update required, do I press OK or is that one of those scams?|I did what you said and turned it off and on, and now it wants a user name. Have I got one?] [I haven't touched anything else and have put a towel over it.|No rush, but maybe you could take a look next time you're home. I'll pay you in pie.]"
  - heading: "[That recipe you wanted|Grandma's casserole]"
    blocks:
      - text: "[You asked how to do the chicken thing, and there isn't really a recipe.|Found the card at last, it was in with the car insurance.] [Brown the onions properly, longer than you think, then throw in everything else and leave it alone for an hour.|It says one cup of cream but she always used two, and forget the bit about celery, nobody ever liked it.] [Don't keep lifting the lid!! I know you.|It freezes fine, so make double and then you've got something for when you work late.]"
  - heading: "[Wedding news|Your cousin]"
    blocks:
      - text: "[Did you hear {first_name} has set a date? June, in a barn, of all places.|I was on the phone for {int 50 95 5} minutes last night about your cousin's wedding.] [Your aunt says she's had no response from you, so please send the little card back before I get blamed.|Apparently we're all to wear something called dusty sage, which I had to look up.] [Are you bringing anyone? Only asking for numbers.|Act surprised when you hear about the honeymoon, I wasn't supposed to say anything.]"
  - heading: "[The dog|His lordship]"
    blocks:
      - text: "[The dog has disgraced himself again.|You'll be glad to know the dog is fine, though our bank account isn't.] [He got a whole stick of butter off the counter, wrapper and all, and looked me in the eye while he did it.|Two hours at the vet and an X-ray, and it turned out to be one of your old socks.] [{first_name} next door is having him while we're away and has no idea what's coming.|He still goes and sits outside your bedroom door, the big silly thing.]"
  - heading: "[Your boxes|The attic]"
    blocks:
      - text: "[We've made a start on the attic and there are {int 5 12} boxes with your name on.|I am having a clear-out and nothing is safe.] [Do you want your school reports, the trumpet, or that model volcano? It still smells of vinegar.|So far I've found your roller skates, a bag of mystery cables and a diary (didn't read it) (much).] [Tell me by the end of the month or it's all going to the thrift store.|I'll send pictures and you just put yes or no, no essays please.]"
  - heading: "[Gossip|News from the street]"
    blocks:
      - text: "[The house across the road has finally sold, to a young couple with twins and a very loud van.|Remember {person} who used to give you piano lessons? Gone off to live on a boat!] [I only know because I happened to be trimming the hedge for most of the afternoon.|Nobody saw it coming except your father, who now claims he always had a feeling.] [Oh and the bakery is turning into yet another phone shop.|Otherwise nothing happens here, except that they've dug the road up again.]"
  - heading: "[Boring bit|Mail for you]"
    blocks:
      - text: "[A letter came for you that looks official, brown envelope with a window.|Your old dentist keeps sending reminders here, and now the bank's at it too.] [Shall I open it and read it out to you or just bring it along?|It says keep this document for your records, so I've stuck it behind the clock with the others.] [You really must change your address, it's been {int 3 7} years.|Also I've put a little something in your account. Don't argue, and don't spend it on bills.]"
  - heading: "[How are you though?|Enough about us]"
    blocks:
      - text: "[You sounded tired on Sunday. Are you eating actual meals?|How did the big presentation go? You never said.] [I tried explaining your job to the book club and I think they now believe you're a spy.|I know you say that boss of yours means well, but nobody should be getting emails at ten at night.] [We're ever so proud of you, even if we don't say it enough.|Take your vacation days, that's what they're for. There, lecture over, I promise.]"
pick: 4
closing:
  - heading: "[Must dash|Anyway]"
    blocks:
      - text: "[Better go, something's beeping in the kitchen and I don't know what.|That's all the news, and my program is about to start.] [Write back so I know you got this, even just one line.|Let me know if there's anything you want from home.] Lots of love from us both xx"
      - text: "P.S. [Call your brother, it's his birthday on Thursday.|Have you still got my big blue dish?|Photo attached, I hope.]"
