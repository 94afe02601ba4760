family: "sleep-paper"
domain: "paper"
vars:
  lead: "{person}"
  habit: "[a morning walk|a fixed bedtime|dim evening lighting|an earlier supper]"
  group: "[office workers|students|retired adults|teachers]"
  arm: "{int 30 110}"
  people: "{times arm 2}"
  weeks: "[four|six|eight|ten]"
  base: "{int 372 410}"
  gain: "{int 14 38}"
  after: "{sum base gain}"
organisation: "University of {town} Sleep [Unit|Laboratory]"
title: "[Sleep and|Sleeping longer with] {habit}: a [trial|field study]"
subtitle: "{lead} and {person}. Received {date -110}, accepted {date}"
footer: "{company} [Sleep Reports|Journal of Rest and Health] {int 5 44}, {year}. Correspondence: sleep@example.org."
question: "How much longer did the intervention group sleep each night?"
answer: "{gain} minutes"
spoken:
  - "[Hello|Good afternoon], this is {lead} with [news of|the results of] our sleep study."
  - "We [followed|monitored] {people} {group} for {weeks} weeks."
  - "Those [who tried|assigned to] {habit} slept {gain} minutes longer each night than the [others|control group]."
  - "[Thank you for listening.|A full report follows.]"
opening:
  - heading: "[Abstract|Overview]"
    blocks:
      - text: "[Short sleep is common, yet simple remedies are seldom tested.|Advice on sleep is plentiful, but little of it rests on trials.|Many healthy people sleep less than they would like.] We [randomly assigned|allocated at random] {people} {group} [either to adopt|either to try] {habit} or to keep their usual routine for {weeks} weeks. The intervention group slept {gain} minutes longer each night [than the comparison group|than the controls] and [reported feeling more alert|rated their sleep more highly]."
  - heading: "[Results|Outcomes]"
    blocks:
      - table:
          - ["[Final week|Measure]", "Control", "Intervention"]
          - ["[Participants|Number enrolled]", "{arm}", "{arm}"]
          - ["[Nightly sleep|Time asleep] (minutes)", "{base}", "{after}"]
          - ["Time to fall asleep (minutes)", "{int 24 34}", "{int 14 21}"]
      - text: "The [difference|gap] [emerged|first appeared] in the [second|third] week and [persisted to the end|remained steady thereafter]. [It was similar at all ages.|No harmful effects were reported.]"
  - heading: "[Analysis|Statistical methods]"
    blocks:
      - text: "The two groups [slept for a similar time|were closely matched] during a preliminary week. [All participants were analysed|We analysed everyone] in the group to which they were assigned, [adjusting for age and season|whether or not they kept to the routine]. [The main outcome was chosen in advance.|The analyst did not know which group was which.]"
middle:
  - heading: "[Participants|Recruitment]"
    blocks:
      - text: "Volunteers were [recruited|found] through [posters and newsletters|local newspapers and libraries] in {town}. We excluded {int 11 48} applicants who [worked nights|took sleeping tablets|had a diagnosed sleep disorder] or [planned to travel abroad|were caring for a baby]. Women made up {int 46 66} per cent of the sample. [Everyone|Each participant] gave written consent and received a voucher worth £{int 20 60 5} [for taking part|at the final visit]."
  - heading: "[Measurement|Procedure]"
    blocks:
      - list:
          - "A movement sensor [worn on the wrist|on a wristband] [recorded|estimated] sleep in [30|60]-second intervals."
          - "[A paper diary|A short morning questionnaire] [captured|noted] [naps, caffeine and alcohol|bedtimes, dreams and awakenings]."
          - "A researcher [telephoned|visited] [weekly|each fortnight] to [answer questions and check the equipment|collect records and replace batteries], [following the same script for both groups|without discussing the results]."
  - heading: "[Adherence|Keeping to the routine]"
    blocks:
      - text: "[Participants|Those in the intervention group] [kept to|followed] the new routine on {int 68 91} per cent of days. Lapses were [most common|most frequent] [at weekends|on Fridays and Saturdays] and were usually [put down to|blamed on] [family commitments|social plans|travel]. [The most consistent volunteers gained the most sleep|Benefit rose with consistency], although [this comparison was not planned in advance|motivation may partly explain the pattern]."
  - heading: "[Daytime effects|Alertness and mood]"
    blocks:
      - text: "In a [ten|five]-minute test of [attention|reaction time] [taken|given] [before lunch|in the afternoon], the intervention group responded {int 9 27} milliseconds faster than controls. [Scores for mood|Ratings of irritability] [improved slightly|also moved in a favourable direction], but the change [was too small to rule out chance|did not reach statistical significance]. We found no [difference in|effect on] [memory for word lists|body weight|resting pulse]."
  - heading: "[Limitations|Weaknesses of the study]"
    blocks:
      - text: "Volunteers [knew which group they were in|could not be kept unaware of their group], so [expectation may have played a part|their own reports may be optimistic]. Wrist sensors [can mistake lying still for sleep|are less exact than laboratory recordings], and {int 3 9} per cent of nights were [lost to faults|missing from the record]. [Our sample was|All those enrolled were] in good health, and the results [may not apply to|should not be extended to] people with [chronic insomnia|long-term pain]."
  - heading: "[Discussion|Comparison with earlier work]"
    blocks:
      - text: "{surname} and colleagues ({year -5}) [described|found] a [similar|smaller] effect in a [laboratory study|pilot study] of {int 12 28} people. Our results [show|suggest] that the benefit [survives the demands of ordinary life|can be achieved at home]. [One likely explanation is|We think it probable] that regular daily cues [steady the body clock|bring forward the onset of drowsiness], although we did not measure [hormone levels|body temperature] directly."
pick: 4
closing:
  - heading: "[Conclusion|Implications]"
    blocks:
      - text: "For {group}, {habit} [appears to be|may offer] a [cheap|simple|practical] way to gain [a modest amount of|a little more] sleep. [A longer trial should establish whether the habit lasts.|We will contact the volunteers again after a year.] The study was approved by the university's ethics committee and [funded|paid for] by the {surname} [Fund|Bequest]."
