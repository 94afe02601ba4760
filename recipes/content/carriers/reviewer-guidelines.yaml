family: "reviewer-guidelines"
domain: "policy"
vars:
  conf: "{town} [Conference on Learning Systems|Symposium on Language and Data|Conference on Usable Computing]"
  load: "{int 3 7}"
organisation: "{conf}"
title: "[Reviewer guidelines|Instructions for reviewers|Program committee handbook], {year}"
subtitle: "From the program chairs, {person} and {person}. Updated {date}"
footer: "[Stuck? Write to|Questions go to] chairs{int 10 99}@example.org, and include the paper number."
question: "What is the most that one reviewer will be assigned?"
answer: "{load} papers"
spoken:
  - "[Hi|Hello], this is {person}, one of the program chairs for the meeting in {town}."
  - "Thanks for agreeing to review, and you'll get no more than {load} papers."
  - "[Please check for conflicts as soon as they arrive.|Do tell us early if you're running late.]"
opening:
  - heading: "[Welcome|Before you start]"
    blocks:
      - text: "[Thank you for volunteering! The conference could not happen without you.|Even if you've reviewed for us before, please read this document, because several things have changed.] You will be assigned at most {load} papers, and reviews are due on {date 35}, anywhere on Earth."
  - heading: "[Use of AI tools|Policy on language models]"
    blocks:
      - text: "[Do not upload a submission, or any part of one, to a chatbot or other hosted AI service.|Reviewers may not use a large language model to summarize, assess or score a paper.] [Checking the grammar of your own prose is fine, provided you disclose it on the form.|We invited you for your judgment, and you are accountable for every sentence you submit.] [Violations may lead to desk rejection of your own papers.|Anyone who breaks this rule will be removed from the committee.]"
      - text: "[Chatbots make up citations and miss the flaws that an expert would catch, and authors can usually tell when nobody has read their work.|Authors shared their unpublished work with this committee, and they did not agree to have it stored on some third party's servers.] [The same rule applies to area chairs writing meta-reviews.|Screen readers and other accessibility tools are, of course, always allowed.]"
middle:
  - heading: "[Conflicts of interest|Check your stack]"
    blocks:
      - text: "[Skim every assignment the day it arrives, since swaps get much harder after the first week.|The matching system only knows what's in your profile, so keep your affiliations current.] [You have a conflict with anyone you've advised, been advised by, or published with in the past {int 2 5} years.|Family, close friends and a lab where you're interviewing all count as conflicts.] [Not sure? Ask your area chair before reading any further.|If anyone pressures you to bid on their paper, tell us in confidence.]"
  - heading: "[Writing the review|What to include]"
    blocks:
      - steps:
          - "[Summarize the contribution in your own words; don't paste the abstract.|Begin with what the paper claims, in terms its authors would recognize.]"
          - "[List strengths as well as weaknesses, most important first.|Say whether the evidence supports each claim, pointing to specific tables or lines.]"
          - "[Number your questions, and say which answers could change your mind.|Keep typos and nice-to-haves separate from the issues that drive your score.]"
          - "[Reread it the next morning before you hit submit.|Save often, because the form times out without warning.]"
  - heading: "[Scores|Using the scale]"
    blocks:
      - text: "[Please get off the fence: a stack of borderline ratings tells us nothing.|There is no quota, so judge each paper on its own merits and ignore last year's acceptance rate.] [Confidence measures your expertise, not how strongly you feel.|Make sure the number agrees with what you wrote.]"
      - table:
          - ["Score", "Meaning"]
          - ["5", "[I would champion this|Award material]"]
          - ["4", "[Solid, with fixable flaws|Sound and useful]"]
          - ["3", "[Could go either way|Truly borderline]"]
          - ["1 or 2", "[Not ready yet|Serious problems]"]
  - heading: "[Anonymity|Double-blind reviewing]"
    blocks:
      - text: "[Don't go looking for the authors, and don't search for the title online.|Preprints are allowed, so you may already know whose work you're holding.] [If you stumble on a name, note it in the confidential box and carry on as fairly as you can.|Be careful with links in the paper, as some sites log their visitors.] [Never sign your review or reveal yourself by demanding six citations to the same person.|Formatting and anonymity violations are ours to deal with; flag them and review as normal.]"
  - heading: "[Author response|Rebuttal and discussion]"
    blocks:
      - text: "[Authors get {int 5 9} days to reply, and many will lose sleep over it.|Your job isn't over when the review goes in.] [Read the response and the other reviews, then post at least a line saying whether your view has moved.|If the rebuttal shows you were wrong, say so and update your score. Nobody will think less of you.] [Don't request major new experiments or raise fresh objections on the last day.|Consensus is nice but not required; a well-argued disagreement helps the area chair more than silence.]"
  - heading: "[Tone|Be kind]"
    blocks:
      - text: "[For some authors this is a first submission, and yours is the first review they will ever read.|Imagine reading your comments aloud to the student who did the work.] [Criticize the paper, never the people, and leave the sarcasm in your drafts folder.|Overlook imperfect English unless it keeps you from following the argument.] [A remark such as 'this has all been done before' is useless without a reference.|We will send back reviews that are rude, generic or three lines long.]"
  - heading: "[Weak reasons to reject|Common shortcuts]"
    blocks:
      - text: "[Watch out for these in your own thinking.|Area chairs will push back on the following.]"
      - list:
          - "[It doesn't beat the state of the art. Did you learn something anyway?|The method is too simple. If it works, that's a virtue.]"
          - "[They didn't try a bigger model. Not every lab can afford one.|The result seems obvious. Was it obvious before you read it?]"
          - "[They missed a preprint from last month. That counts as concurrent work.|The limitations section is long. Please don't punish honesty.]"
  - heading: "[Ethics and misconduct|When something looks wrong]"
    blocks:
      - text: "[Use the ethics flag for missing consent, exposed personal data or a foreseeable risk of harm.|If you suspect plagiarism or a dual submission, send us the evidence privately.] [Hidden text aimed at automated reviewing tools is misconduct, and we'd like to hear about it if you notice any.|Invented references are increasingly common, so spot-check a few that you don't recognize.] [Please don't investigate on your own or contact the authors.|Finish the technical review regardless, as there may be an innocent explanation.]"
  - heading: "[Confidentiality|Handling submissions]"
    blocks:
      - text: "[Everything you see in the reviewing system is confidential, including the discussion.|You may not use ideas from a submission until its authors have made them public.] [Want to bring in a student? Register them as a subreviewer first, and check their work yourself.|You aren't obliged to run supplementary code; if you do, use a sandbox.] [Delete your copies once decisions go out, and keep your opinions off social media.|Reviews of accepted papers will be published, without your name, alongside the proceedings.]"
pick: 4
closing:
  - heading: "[Running late?|If life happens]"
    blocks:
      - text: "[We can nearly always find a replacement, but only if you tell us.|A quick note today beats an apology after the deadline.] [Once your reviews are in, you can ignore the automated reminders.|The top {int 5 15 5} percent of reviewers get free registration.] [Thanks again, and see you there!|We're grateful for your time.]"
