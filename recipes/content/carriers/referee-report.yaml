family: "referee-report"
domain: "report"
vars:
  weeks: "{int 5 12}"
  topic: "[warning messages and user attention|automated advice and human judgment|interruptions and checklist errors]"
  n: "{int 84 260}"
organisation: "{company} Journal of Applied Cognition"
title: "[Referee report|Comments of Reviewer 2|Peer review] on manuscript {ref}"
subtitle: "Handling editor: {person}. Returned {date}"
footer: "[Confidential to the editor and authors.|This report is shared with the other referees.] Editorial office: journal{int 10 99}@example.org"
question: "How long does the referee suggest allowing for the revision?"
answer: "{weeks} weeks"
spoken:
  - "[Hi|Hello], it's {person} in {town}, calling about the paper you sent me to review."
  - "I'm recommending a major revision, and I'd give the authors {weeks} weeks."
  - "[The idea is good but the analysis needs work.|Sorry it took me so long.]"
opening:
  - heading: "[Summary|Overall assessment]"
    blocks:
      - text: "The manuscript reports two experiments (N = {n}) on {topic}. [The central claim is that people learn to ignore a system once it has wasted their time.|The authors argue that a single early error changes how users treat every later prompt.] [I wanted to like this paper, and in places I did.|The question is timely and the task is clever, but the conclusions run well ahead of the data.|There is a good short paper in here, currently trapped inside a long one.] I recommend major revision and would allow {weeks} weeks. [My concerns follow, in no particular order.|Page numbers refer to the merged PDF.]"
      - text: "[I should say that I come to this as an experimentalist, and I have read the supplement as well as the main text, some of it twice.|If I've misunderstood something, it's likely that other readers will too, so treat that as a reason to rewrite the passage rather than just to correct me.] [None of the problems is necessarily fatal, but together they leave me unsure what has actually been shown.|Most of what I ask for is a matter of reanalysis and plainer writing, though it won't be quick.]"
middle:
  - heading: "[Novelty|Contribution]"
    blocks:
      - text: "[I'm struggling to see what is new here relative to {surname} et al. ({year -4}), which isn't cited.|The introduction promises a theory and then delivers a list of effects.] [A careful replication would be perfectly publishable, but then please call it one and drop the word 'first' from the abstract.|What result, had you obtained it, would have counted against your account? I honestly couldn't tell.] [One paragraph spelling out the competing predictions would help enormously.|For the avoidance of doubt, I am not fishing for citations to my own work.]"
  - heading: "[Design|A possible confound]"
    blocks:
      - text: "[Unless I have misread the procedure, the treatment group also got longer instructions and an extra practice block.|Condition seems to be perfectly confounded with order, since everybody did the easy version first.] [So how do we know this isn't just fatigue? A yoked control would settle it.|Participants who are told to disregard the previous screen will surely guess that the previous screen is the point.] [I don't ask for new data lightly, but I can't see another way around this.|At a minimum, acknowledge the problem up front rather than in footnote {int 4 12}.]"
  - heading: "[Statistics|Analysis]"
    blocks:
      - text: "[Trials are treated as independent when they are plainly nested within people. Please fit a mixed model with random slopes.|One effect is significant and the other isn't, but that is not a test of the difference. Report the interaction.] [I count {int 14 32} comparisons and no correction, and p = .0{int 6 8} is not 'trending' anywhere.|Response times are heavily skewed, so means alone tell me very little; show the distributions.] [Pasting raw software output into the supplement is no substitute for a table.|Confidence intervals throughout, please, and effect sizes in the original units.]"
  - heading: "[Sample and exclusions|Participants]"
    blocks:
      - text: "[The degrees of freedom on p. {int 9 18} don't match the stated sample size. Where did the other people go?|Nearly a fifth of the sample failed the attention check, which seems like a lot.] [Tell us whether the exclusion rule was fixed before you looked at the data, and rerun everything with nobody dropped.|The preregistration names accuracy as the primary outcome, yet the paper leads with confidence ratings.] [There may well be an innocent explanation; I'd just like to read it.|Deviations are fine, as long as they are labeled as such.]"
  - heading: "[Interpretation|Overclaiming]"
    blocks:
      - text: "[The discussion leaps from undergraduates clicking boxes to pilots and surgeons in the space of one sentence.|'Trust' is used in at least three different senses, and only one of them was measured.] [A mediation analysis on variables collected at the same moment cannot establish a mechanism, however tidy the diagram.|Ignoring an unreliable signal may be entirely rational, so why describe it as a bias?] [Tone down the causal language, including in the title.|I would cut the policy recommendations altogether; the paper doesn't need them.]"
  - heading: "[Minor points|Small stuff]"
    blocks:
      - list:
          - "Fig. {int 2 5}: [what are the error bars? Also unreadable in grayscale.|the y-axis starts at 60, which flatters the effect. Please redraw.]"
          - "p. {int 3 20}, line {int 2 38}: ['principle' should be 'principal' (twice).|this sentence has no verb, and I couldn't guess it.]"
          - "[Too many acronyms. By the results section I was keeping a list.|Table 2 repeats the text and could go to the supplement.]"
          - "[Several references are cited but missing from the bibliography.|Someone's note to a coauthor survives in the last caption.]"
  - heading: "[Data and code|Reproducibility]"
    blocks:
      - text: "[I downloaded the materials and followed the instructions in the README, with mixed success.|Credit where due: the data are posted, and I could reproduce the first table.] [The main script stops at line {int 40 210}, looking for a file on somebody's desktop.|The second analysis gives me slightly different output on every run, so I suspect an unset seed.] [Please add a codebook and have a colleague try the whole thing on a clean machine.|Note too that 'available on reasonable request' does not meet the journal's policy for stimuli.]"
  - heading: "[Strengths|What works]"
    blocks:
      - text: "[Lest all this sound too negative, Experiment 2 is really nicely done.|I appreciated the frank reporting of the failed pilot, which most people would have buried.] [Paying for accuracy deals with the obvious objection that participants simply didn't care.|The transfer task is the most interesting thing in the submission, and it gets four lines.] [Consider leading with it and moving the questionnaire material to an appendix.|I can imagine assigning this to my graduate seminar once the rest has been sorted out.]"
  - heading: "[Note to the editor|For the editor]"
    blocks:
      - text: "[Apologies for the late report; it arrived in the middle of grading.|I saw an earlier version of this at another journal, and not much has changed.] [I am not competent to judge the computational model in the appendix, so you may want someone who is.|If the authors push back on further data collection, I could live with a shorter and more modest paper.] [I have no conflict of interest, and nothing here makes me doubt their good faith.|Feel free to soften my wording before it goes out.]"
pick: 4
closing:
  - heading: "[Recommendation|Next steps]"
    blocks:
      - text: "[In your response, please take each point in turn and say where the text has changed.|You needn't agree with everything above, but where you don't, tell me why.] [A version with tracked changes would save us all some time.|Please resist the urge to make the paper longer.] [I'd be happy to look at it again.|I hope these comments are taken in the constructive spirit intended.]"
