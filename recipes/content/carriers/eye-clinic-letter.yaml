family: "eye-clinic-letter"
domain: "clinic-letter"
vars:
  org: "{town} Eye [Clinic|Centre|Unit]"
  pt: "{first_name}"
  doc: "{person}"
  months: "[3|4|6|9]"
  when: "[at bedtime|in the evening|every night]"
organisation: "{org}"
title: "[Results of your eye examination|Outpatient clinic letter|Your eye pressure assessment]"
subtitle: "{pt} {surname}, hospital number {ref}, seen on {date}"
footer: "{org}, {street}. Nurse advice line {phone}."
question: "How soon is the next full eye check?"
answer: "{months} months"
spoken:
  - "[Hello|Good afternoon] {pt}, this is {person} from {org}."
  - "[Your prescription is ready|We have sent your prescription], so please use the drops {when}."
  - "Your next full eye check is in {months} months, and [we'll write with the date|a letter will follow]."
opening:
  - blocks:
      - text: "Dear {pt},"
      - text: "[It was a pleasure to meet you|Thank you for attending] today, after your optician [noticed|found] raised pressure in both eyes. Our tests [confirm|show] ocular hypertension. [This means that|In other words,] the pressure is above the usual range, but [the optic nerves look healthy|there is no sign of damage to the nerves]. [Treatment lowers|Bringing it down reduces] the risk of glaucoma."
      - table:
          - ["[Test|Measurement]", "Right eye", "Left eye"]
          - ["[Vision with glasses|Corrected vision]", "6/[5|6|9]", "6/[5|6|9]"]
          - ["Pressure (mmHg)", "{int 24 29}", "{int 24 29}"]
          - ["Corneal thickness (microns)", "{int 530 555}", "{int 530 555}"]
      - text: "We [agreed|decided together] that you will [start|begin using] pressure-lowering drops, one in each eye {when}. [Dr {surname} at your surgery|Your own doctor] will [issue|arrange] repeat prescriptions. [If you forget a dose, simply carry on as usual the next night.|Write the date on each bottle when you open it, and discard it after four weeks.|Order each new bottle about {int 7 10} days before the old one runs out.] [You will not feel the pressure change.|Treatment is usually long term.|Your glasses need not change.]"
middle:
  - heading: "[Using your drops|How to put the drops in]"
    blocks:
      - steps:
          - "Wash your hands and [tilt your head back|sit or lie down comfortably]."
          - "[Gently pull|Ease] the lower lid down and [squeeze in|let in] one drop, [keeping the tip clear of the eye|without touching your lashes]."
          - "Close the eye and press [its inner corner|beside the nose] for [a minute|two minutes]."
          - "[Wipe away any excess with a clean tissue.|Replace the cap straight away.]"
  - heading: "[Side effects|What you may notice]"
    blocks:
      - text: "The drops [can sting briefly|may make the eyes a little red], [especially|particularly] in the first [fortnight|few weeks]. Over time, [lashes may grow longer and the iris may darken|some people notice darker skin around the lids]. [Most patients have little trouble.|These effects are seldom serious.] If [they bother you|you are concerned], please [ring the nurses|speak to us] before stopping, as [there are other drops to try|we can usually offer an alternative]."
  - heading: "[Visual field test|Your side vision]"
    blocks:
      - text: "Your field test was [normal in both eyes|full on both sides], apart from {int 2 5} missed points which [I put down to tiredness|were probably caused by the rim of your glasses]. [Many people find this test difficult at first.|Results often improve with practice.] We also [scanned|photographed] the back of each eye, [to compare with future visits|so that any change can be spotted early]."
  - heading: "[Early cataract|Other findings]"
    blocks:
      - text: "There is [a slight|a very early] cataract in your [left|right] eye. This is [common with age|a very common finding] and [needs no treatment at present|is unrelated to the pressure]. [Let us know|Do tell us] if you [begin to notice glare from headlights|find small print harder to read], and [carry on seeing|continue to visit] your optician in {town} [every year|for routine sight tests]."
  - heading: "[Your family|Family history]"
    blocks:
      - text: "You [mentioned|told me] that [a parent|an aunt|a grandparent] had glaucoma. [The condition can run in families|The disease is sometimes inherited] and [causes no symptoms at first|tends to develop unnoticed], so close relatives over forty should [have regular sight tests|have their eyes checked regularly]. [They should mention the family history when booking.|Any high street optician can do this.] I enclose [a leaflet to pass on|some information for them]."
pick: 4
closing:
  - heading: "[Next visit|Follow-up]"
    blocks:
      - text: "Your next full eye check [will be|is due] in {months} months. [Please do not drive to it|Please arrange a lift], as we may widen your pupils. [Go to eye casualty|Seek emergency care] at once if you have severe eye pain or sudden loss of vision."
      - text: "[Yours sincerely|Kind regards|With best wishes], {doc}, [Consultant Ophthalmologist|Specialist Optometrist]"
