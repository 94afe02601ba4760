family: "language-model-paper"
domain: "paper"
vars:
  method: "[Brindle|Tallow|Quillet|Marlstep|Sedgeline]"
  n: "{int 12 48}"
  base: "{int 48 61}"
  gain: "{int 4 9}"
organisation: "Language Technology Group, University of {town}"
title: "{method}: [Instruction Following in Long Dialogues|Teaching Models to Remember Constraints|Reducing Multi-Turn Instruction Drift]"
subtitle: "{person}, {person} and {person}. [Preprint, under review|Workshop submission], {month} {year}"
footer: "Code and data: https://nlp.example.org/p{int 100 999}. [Work in progress.|The first two authors contributed equally.]"
question: "How large is the fine-tuning set?"
answer: "{n} thousand dialogues"
spoken:
  - "[Hi everyone|Thanks for coming], I'm {person}, and this is joint work with colleagues in {town}."
  - "We fine-tuned a small language model on {n} thousand dialogues."
  - "[It turns out to forget far less of what the user asked for.|The gains are largest when the conversation gets long.]"
opening:
  - heading: "Abstract"
    blocks:
      - text: "[Large language models (LLMs) follow instructions well in a single turn, yet often ignore them a few turns later.|Why does a chat model that obeys a formatting request at turn one abandon it by turn ten?|Users expect an assistant to remember what they asked for, but adherence decays sharply with context length.] We [propose|introduce] {method}, [a simple recipe that pairs each response with a minimally edited violation|a contrastive objective that upweights tokens governed by an earlier constraint]. Fine-tuning on {n} thousand dialogues raises strict accuracy from {base}% to {sum base gain}%, [with no added inference cost|outperforming baselines twice the size]. [Our results suggest that drift is a data problem rather than a capacity problem.|We release all checkpoints, prompts and raw outputs to support future work.]"
  - heading: "Introduction"
    blocks:
      - text: "[Chat assistants are increasingly deployed in settings where a session runs to dozens of turns and a single lapse can break a downstream parser.|Anyone who has used a chatbot for long will recognize the problem: you state a preference, it agrees, and minutes later the preference is gone.] [We refer to this phenomenon as drift and study it under controlled conditions across three model families.|Our contributions are a diagnostic benchmark, a lightweight training method and an analysis of the remaining failures.]"
middle:
  - heading: "Related Work"
    blocks:
      - text: "[A growing body of work documents the sensitivity of LLMs to prompt wording|Instruction tuning has become the de facto route to zero-shot generalization] ({surname} et al., {year -2}; {surname} and {surname}, {year -1}). [Closest to ours are methods that re-insert the system prompt at every turn, which helps but eats into the context window.|Existing benchmarks, however, score one response in isolation and so cannot tell forgetting from a failure to understand.] [Retrieval-based memory is orthogonal to our approach, and the two could be combined.|Concurrent work reports a similar effect in code generation but offers no remedy.]"
  - heading: "[Method|Training Objective]"
    blocks:
      - text: "[Let x denote the dialogue history, c the set of active constraints, and y the output sampled from the policy.|Given a prompt x, we draw k candidate responses and label each with a rule-based verifier.] [We maximize the log-likelihood margin between compliant and non-compliant completions, subject to a KL penalty against the frozen reference model.|The loss is computed on assistant tokens only; system and user turns are masked out.] [Intuitively, the model is rewarded for looking back, not for sounding fluent.|Crucially, no separate reward model is needed at any stage of training.]"
  - heading: "[Data Construction|Dataset]"
    blocks:
      - text: "[Each dialogue opens with a verifiable constraint, for example 'avoid the passive voice', followed by unrelated small talk.|We seed generation with {int 120 400 20} handwritten tasks spanning summarization, rewriting and open-domain question answering.] [Near-duplicates are dropped, as is anything sharing a 13-gram with the test split.|In a fifth of the examples the user later changes their mind, so the newer instruction should override the older one.] [A manual audit of 200 samples found {int 3 11} with noisy labels.|Templates are disjoint across splits to rule out trivial memorization.]"
  - heading: "[Experimental Setup|Implementation Details]"
    blocks:
      - text: "[All experiments use a decoder-only transformer with {int 3 13}B parameters and a context of 8,192 tokens.|We train rank-16 adapters on the attention projections and keep the remaining weights frozen.] [The learning rate warms up to 2e-5 over {int 100 500 100} steps, then follows a cosine schedule.|Hyperparameters were tuned on the dev set only, with the same search budget for every baseline.] [Unless otherwise noted, decoding is greedy and outputs are truncated at 512 tokens.|At test time we sample with temperature 0.7 and average over five seeds.]"
  - heading: "[Main Results|Results]"
    blocks:
      - text: "[Few-shot prompting closes only a small part of the gap, and the benefit vanishes once demonstrations scroll out of context.|Our method wins on every constraint type except exact word counts, where all systems struggle.] [Differences are significant under a paired bootstrap (p < 0.01).|Perhaps surprisingly, we see no regression on general reasoning tasks.]"
      - table:
          - ["System", "Strict acc.", "Loose acc."]
          - ["Zero-shot", "{base}.0", "{sum base 8}.{int 0 9}"]
          - ["Few-shot", "{sum base 1}.{int 0 9}", "{sum base 9}.{int 0 9}"]
          - ["{method} (ours)", "{sum base gain}.0", "{sum base 15}.{int 0 9}"]
  - heading: "Ablations"
    blocks:
      - text: "[Which component actually matters?|Could the gain simply come from seeing more tokens?] [Replacing hard negatives with random ones erases most of the improvement, even when compute is held fixed.|A control trained on shuffled turns does no better than the base model, so ordering carries the signal.] [Performance saturates at roughly half of the data, and a third epoch overfits.|Moving the instruction from the system message to the first user turn costs about a point.] [We defer the full sweep to Appendix C.|The trend holds at every scale we tried.]"
  - heading: "Human Evaluation"
    blocks:
      - text: "[Annotators saw two anonymized responses side by side and were asked which one better respected the user's request.|We recruited {int 9 30} fluent speakers and told them to ignore length and tone when rating each output.] [They preferred our model in {int 58 71}% of comparisons, with moderate agreement (kappa = 0.{int 45 59}).|An LLM judge matched the majority vote on {int 74 88}% of items but favored whichever answer came first.] [Workers were paid above the local minimum wage and could stop at any time.|The rating interface and full annotator instructions appear in Appendix E.]"
  - heading: "[Error Analysis|Where Does It Still Fail?]"
    blocks:
      - text: "[Negated constraints remain hard: told not to mention a word, the model often mentions it while promising not to.|The commonest failure is partial compliance, where the output is valid JSON but is wrapped in a chatty preamble.] [When two instructions conflict, it tends to pick the more recent one without flagging the conflict to the user.|We also observe occasional hallucinated constraints, which no one in the dialogue ever requested.] [Attention maps hint at a recency bias, though we caution against reading them causally.|Tokenization likely explains the errors on character-level tasks.]"
  - heading: "[Limitations|Limitations and Broader Impact]"
    blocks:
      - text: "[Our study is restricted to English and to constraints that a script can check.|Synthetic dialogues are cleaner than real traffic, where people mistype, backtrack and leave things unsaid.] [A more obedient model may also be more exposed to prompt injection in retrieved documents, a risk we do not evaluate here.|Because the pretraining corpus is not public, we cannot fully exclude benchmark contamination.] [Practitioners should run their own safety evaluations before any user-facing deployment.|The whole project, failed runs included, consumed about {int 300 900 50} GPU hours.]"
pick: 4
closing:
  - heading: "Conclusion"
    blocks:
      - text: "[We have shown that a modest amount of targeted supervision goes a long way toward fixing instruction drift.|Taken together, our findings argue for evaluating assistants over whole conversations rather than single prompts.] [Extending the approach to tool use and multilingual settings is a natural next step.|Whether the effect survives at much larger scale remains an open question.] We thank {person} for [comments on an early draft|help with the cluster]."
