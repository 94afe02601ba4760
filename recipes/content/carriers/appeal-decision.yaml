family: "appeal-decision"
domain: "report"
vars:
  who: "{surname}"
  judge: "{person}"
  officer: "{surname}"
  place: "{town}"
  owed: "{int 1200 6800 10}"
  days: "{int 21 42 7}"
organisation: "{place} Benefits Appeal Tribunal"
title: "[Decision and reasons|Statement of reasons|Reasons for decision]: appeal {ref}"
subtitle: "Ms {who} v {place} Council. Before Judge {judge}, {date}"
footer: "[Issued to the parties by the tribunal clerk|Certified a true copy of the reasons]. Registry: {street}, {place}."
question: "How long does the Council have to make a fresh calculation?"
answer: "{days} days"
spoken:
  - "[Good morning|Hello], this is {person}, a clerk at the tribunal in {place}."
  - "Your appeal has been allowed in part, and the council has {days} days to work out a new figure."
  - "[The written reasons are in the post.|You needn't do anything for now.]"
opening:
  - heading: "[Decision|Outcome]"
    blocks:
      - text: "The appeal is allowed in part. The Council's decision that Ms {who} must repay £{commas owed} in housing support is set aside, and it shall make a fresh calculation within {days} days. [It is common ground that too much was paid; the dispute is over who should bear the loss.|The question before me is whether she could reasonably have been expected to notice the mistake.] [The appellant appeared in person and Mr {officer} represented the respondent.|I heard oral evidence and considered a bundle of {int 90 340} pages.] [My reasons follow.|I record only what is needed to explain the result.]"
      - text: "[The fact that I do not mention a particular document or argument should not be taken to mean that I have overlooked it.|I explained at the outset that the tribunal is independent of the Council, and I am satisfied that both sides had a fair hearing.]"
middle:
  - heading: "[Background|Findings of fact]"
    blocks:
      - text: "[The appellant has at all material times been the sole tenant of a two-bedroom flat.|Ms {who} works as a school cleaner and has claimed support, on and off, since {year -6}.] [Her hours went up in the autumn of {year -2}, but payments carried on at the old rate.|When her adult son moved back home, the award should have been reduced. It was not.] [The discrepancy came to light only through a routine data match some {int 9 14} months later.|The first she heard of any difficulty was an invoice, unaccompanied by any explanation.]"
  - heading: "[The law|Legal framework]"
    blocks:
      - text: "[By regulation {int 40 95}, an overpayment is recoverable unless it arose from official error to which the claimant did not contribute.|The burden lies on the respondent to establish both the fact and the amount of the overpayment.] [The test is not what a benefits specialist would have realised, but what this claimant, with her experience, ought to have.|The standard of proof is the balance of probabilities, which means no more than more likely than not.] [Internal guidance is not law, and cannot override the words of the scheme.|This is a rehearing, and I stand in the shoes of the decision maker.]"
  - heading: "[The appellant's evidence|Oral evidence]"
    blocks:
      - text: "[Ms {who} says that she telephoned to report the change and was told that she need do nothing further.|Her account is that she handed in the papers at the front desk and watched them being copied.] [Asked why she had not chased the matter, she replied: 'You do as you're told, don't you?'|It was put to her that she had simply ignored the instructions on the form, which she firmly denied.] [I found her a straightforward witness who made concessions where they were due.|She was vague about dates, but an invented story would have been tidier.]"
  - heading: "[The respondent's case|The Council's submissions]"
    blocks:
      - text: "[Mr {officer} submits that, since the system holds no record of any contact, none can have taken place.|In its written response the Council contends that every award letter warns claimants to check the figures.] [He fairly accepted, however, that staff shared a user account and that notes sometimes went missing.|When pressed, he was without instructions on why the file had lain untouched for so long.] [Absence of a record is some evidence, but it will not bear the weight placed upon it.|The argument was attractively put, but I can accept it only as to the later period.]"
  - heading: "[The notice|The award letter]"
    blocks:
      - text: "[Much turns on a letter of {int 7 14} pages, which I have now read several times.|The Council relies on the notice at page {int 20 80} of the bundle.] [This document gives three different weekly figures and does not say which of them is to be paid.|It begins with the words 'please disregard our previous letter', without identifying which of four letters is meant.] [If the presenting officer could not explain it, how was the appellant to do so?|Computer output does not become a statement of reasons merely by being put in an envelope.]"
  - heading: "[Lateness|A preliminary matter]"
    blocks:
      - text: "[The appeal was lodged {int 8 40} days out of time, and the respondent invites me to strike it out.|On the morning of the hearing the Council applied to rely on a further witness statement.] [I have weighed the length of the delay, the explanation offered and the prejudice to each side.|Time limits are there to be observed, but the overriding consideration is to deal with the case justly.] [Neither party was taken by surprise, and I grant the necessary extension of time.|No adjournment was sought, and I allowed the matter to proceed after a short break.]"
  - heading: "[Discussion|Analysis]"
    blocks:
      - text: "[I am satisfied that the initial cause of the overpayment was the Council's failure to act on what it had been told.|For the first {int 12 26} weeks, nothing would have alerted a reasonable person that anything was amiss.] [Matters stand differently after the annual statement, which set out the wrong details on its first page.|There came a point, though, when she herself thought the payments generous and chose not to ask.] [From then on the sums are recoverable. I stress that I make no finding of dishonesty.|The appeal therefore succeeds as to the earlier period and fails as to the remainder.]"
  - heading: "[Amount|The calculation]"
    blocks:
      - text: "[The schedule before me cannot be reconciled with the bank statements, and neither party was able to help.|It appears that {int 3 7} weeks have been counted twice, once at each rate.] [Nor has the Council applied the earnings disregard, to which the appellant was plainly entitled.|Credit must also be given for whatever would have been payable had the true facts been known.] [I decline to attempt the arithmetic myself on such incomplete material.|Should the new figure be disputed, either party may restore the matter on that issue alone.]"
  - heading: "[Hardship|Matters outside my jurisdiction]"
    blocks:
      - text: "[Ms {who} spoke with some feeling about the effect of these proceedings on her health.|A good part of the grounds of appeal concerns the manner in which she was spoken to by staff.] [I do not doubt her, but the tribunal is a creature of statute and has no power to award compensation.|Whether to enforce a recoverable debt is for the Council's discretion, and I cannot direct how that is exercised.] [She may wish to take independent advice about a complaint.|I would nonetheless hope that someone senior reads these reasons.]"
pick: 4
closing:
  - heading: "[Further appeal|Your right to appeal]"
    blocks:
      - text: "[If you believe this decision is wrong in law, you may apply in writing for permission to appeal within one month.|An onward appeal lies on a point of law only, and requires permission.] [Disagreeing with the findings of fact is not enough.|Read the enclosed instructions and quote your case number on everything you send.] [There is no order as to costs.|Recovery is suspended in the meantime.]"
