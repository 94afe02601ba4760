family: "opinion-column"
domain: "article"
vars:
  me: "{person}"
  mins: "{int 41 97}"
  paper: "The {town} [Herald|Sentinel|Gazette]"
organisation: "{paper}"
title: "[Your call is not important to them|Press 1 to give up|Bring back the person behind the desk|I just want to talk to a human]"
subtitle: "Opinion. By {me}, {date}"
footer: "Columnists' views are their own. Letters: letters@example.org, {int 150 300 50} words at most."
question: "How long was the columnist kept on hold?"
answer: "{mins} minutes"
spoken:
  - "I'm {me}, and this is my column for {paper}."
  - "Last week I spent {mins} minutes on hold, [trying to fix a bill|listening to the same tune]."
  - "[I think we all deserve better than that.|Is it really so much to ask for a person to answer?]"
opening:
  - heading: "[Comment|The way I see it]"
    blocks:
      - text: "[I am not, by nature, a person who shouts at appliances.|Let me begin with a number, since nobody believes anything without one.|Forgive me if I sound hoarse.] Last week I spent {mins} minutes on hold, [trying to convince my gas company that I am not dead|hoping to give an airline some of my own money]. [Every so often a recording assured me that call volumes were unusually high. They have been unusually high for a decade.|Then, with a small and almost tender click, the line went dead.] [This is no accident. Somebody designed it, and got a bonus.|We have been told to call this convenience. I have other words.]"
      - text: "[I realize there are graver problems in the world, and that a columnist moaning about the telephone is a cliche with a pension plan.|You have your own version of this story. Everybody does, and at dinner parties we now trade them the way our grandparents compared operations.] [But small humiliations add up, and a country that feels fobbed off all day does not go home in a generous mood.|What bothers me is how meekly we've accepted it, as if it were weather rather than a decision made in a conference room.]"
middle:
  - heading: "[Unpaid staff|Congratulations, you're hired]"
    blocks:
      - text: "[Have you noticed how many jobs you have now?|At some point, without an interview, we all went to work for the companies we buy from.] [You are your own bank teller, travel agent and baggage handler, and on weekends you do a shift at the supermarket checkout.|Scan the item. Bag the item. Remove the item. Wait for a teenager to confirm that you are over 21.] [The labor never went away. It just moved to your side of the counter.|I wouldn't mind so much if I were invited to the holiday party.]"
  - heading: "[My friend the chatbot|Artificial sympathy]"
    blocks:
      - text: "[The website would rather I talked to its virtual assistant, which has a first name and no authority.|I have nothing against the chatbot, which is at least never hungover.] [I explained my problem in three careful paragraphs, and its response was to ask whether I had seen the FAQ.|It understood my frustration. It understood it four times, in identical words.] [The model may be a marvel, but if it isn't allowed to issue a refund, it is a very expensive shrug.|Don't blame the software. Blame whoever decided it should stand in front of the door.]"
  - heading: "[In fairness|The case against me]"
    blocks:
      - text: "[Yes, yes, I can hear the economists clearing their throats.|Now, nostalgia is a liar, and I try not to take dictation from it.] [People cost money, and given the choice between good service and a fare nine dollars cheaper, we take the nine dollars every time.|The old days meant standing in line through your lunch hour to be patronized by a man in a cardigan.] [Fine. But where, exactly, did the savings go? Check your bill and get back to me.|I'll happily use the app on the days things work. Service is what happens on the other days.]"
  - heading: "[Who gets left out|It stops being funny]"
    blocks:
      - text: "[My neighbor {first_name} is {int 81 93}, and ran a school for thirty years.|Consider a widower I know, a retired machinist who can fix anything with moving parts.] [To dispute a charge, this capable adult must get a code from a phone that can't receive codes.|The instructions for getting help offline are, naturally, available only online.] [The industry term for such people is edge cases. You and I will be edge cases soon enough.|A system that works only for the quick, the sighted and the unbereaved does not work, and we should stop saying it does.]"
  - heading: "[Follow the money|The point of the maze]"
    blocks:
      - text: "[Ask yourself why the sales line always picks up on the first ring.|Here is an experiment you can try at home: sign up for something, then try to cancel it.] [A former call center manager told me her best metric was the share of customers who gave up. It was called deflection.|Joining takes one thumb and eleven seconds, while leaving requires a notarized letter and the patience of a glacier.] [Every refund you abandon is somebody's margin.|They aren't ignoring you out of carelessness. Ignoring you is the business model.]"
  - heading: "[Mind your language|Words fail]"
    blocks:
      - text: "[I date the rot to the moment we stopped being customers and became users.|And can we talk about the way these outfits write?] [Prices are never raised, only updated, and nothing is ever taken away except to improve your experience.|\"Oops!\" says my bank, which has mislaid my mortgage payment, beside a drawing of a sad cloud.] [They apologize for any inconvenience, as though there might not have been some.|Somewhere in a {int 30 70}-page document that I swore I had read, I apparently agreed to all of this.]"
  - heading: "[A modest proposal|What should be done]"
    blocks:
      - text: "[The fix is not complicated, which is how you know it will take years.|I am wary of new laws, but I could be talked into this one.] [Make any large company put a human on the line within {int 5 15 5} minutes, or credit your account for the wait.|Require every chief executive to reach his own help desk once a month, from a bus, with no special number.] [The lobbyists will say it can't be done. They said that about seat belts.|I predict a golden age of innovation by the following Tuesday.]"
  - heading: "[Be nice to them|The voice at the other end]"
    blocks:
      - text: "[None of this is the fault of the poor soul who finally answers.|A word, though, for the agents, who get us only after we've been marinated in flute music.] [She is timed to the second, chained to a script and forbidden to override the computer even when both of you can see it is wrong.|He has been yelled at {int 30 60 10} times since breakfast over policies he learned about when you did.] [So say please. Save your fury for someone with a parking space.|And when the survey comes, give five stars. Four gets them a meeting.]"
  - heading: "[It can be done|One small miracle]"
    blocks:
      - text: "[Last month I called a hardware store in {town} and a woman said hello. I was so startled I waited for the options.|My credit union, bless it, still employs somebody named {first_name} to pick up the phone.] [The whole matter was settled in ninety seconds, with no password and no reference number.|I described the problem, badly, and heard the loveliest sentence in English: leave it with me.] [I will now be a customer until one of us dies.|Put that in your spreadsheet, if you can find a column for it.]"
pick: 4
closing:
  - heading: "[Over to you|Please stay on the line]"
    blocks:
      - text: "[So complain. Write the letter, move your account, be a nuisance.|Think I'm a crank? You may well be right, so write in and say so.] [Your opinion is important to me, and will be ignored in the order it was received.|As for me, I have to call them back. If I'm not here next week, you'll know why.]"
