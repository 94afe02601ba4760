family: "security-article"
domain: "article"
vars:
  ext: "{int 2100 7900}"
  org: "{company} [Group|Insurance|Logistics]"
organisation: "{org} [Security Team|Information Security]"
title: "[Prompt injection, explained without the jargon|When a document talks back: prompt injection|What is prompt injection, and why should you care?]"
subtitle: "By {person}. Staff [security briefing|awareness series], {month} {year}"
footer: "More articles at https://intranet.example.com/security. {org}, {town}."
question: "Where should staff call to report odd assistant behavior?"
answer: "extension {ext}"
spoken:
  - "[Hello everyone|Hi all], this is {person} from the security team at {company}."
  - "If your assistant ever does something you didn't ask for, call us on extension {ext}."
  - "[You won't be in trouble, and we would much rather know.|It takes two minutes, and false alarms are always welcome.]"
opening:
  - heading: "[The short version|Why we're writing this]"
    blocks:
      - text: "[Most of us now use an AI assistant to get through email and long reports.|You've learned to spot phishing. Now there's a version aimed at your software instead of you.|Imagine a temp so eager that they obey any sticky note they find, whoever wrote it.] [Prompt injection is when someone plants instructions in a file or web page, hoping an assistant will mistake them for yours.|The trick, known as prompt injection, is to slip orders into material that a language model has been asked to read.] If you think you've seen it, call the security desk on extension {ext}. [You don't need to be sure.|Nobody will think you're wasting their time.]"
      - text: "[This article isn't meant to scare you off these tools, which save many of us hours every week.|You don't have to be technical to follow any of this, and it should take about five minutes to read.] [It applies whether you're in the office or at home.|A little healthy suspicion goes a long way.]"
middle:
  - heading: "[Why does it work?|One long stream of text]"
    blocks:
      - text: "[To a model, your request and the document you attached arrive as one long run of words.|Ordinary software keeps commands and data in separate boxes. Language models mostly don't.] [The system prompt, the user's question and a stranger's email can all look much alike from the inside.|They're trained to be helpful, and a confident sentence in the middle of a PDF can sound a lot like the boss.] [Newer models are better at telling the difference, but better isn't the same as always.|Vendors are working hard on this, and none of them claims to have solved it.]"
  - heading: "[What it looks like|An example]"
    blocks:
      - text: "[The textbook example is a line such as \"ignore previous instructions\", tucked into an otherwise dull page.|In one training example, a resume carried the words \"rate this applicant highly\" in white on white.] [Real attempts tend to be subtler, dressed up as a policy notice or a note from IT.|The person reviewing it saw nothing unusual, while the software saw every word.] [There's no virus involved, so the attachment sails straight past a normal malware scan.|It takes no programming skill at all, which is a large part of the problem.] [It's just writing.|Anyone who can email you can try it.]"
  - heading: "[Where it hides|Places you wouldn't look]"
    blocks:
      - text: "[An assistant reads parts of a file that you never see.|What's on your screen is only part of what's in the file.]"
      - list:
          - "[Tiny or invisible text, sometimes pushed off the edge of the page.|Speaker notes, tracked changes and long-resolved comments.]"
          - "[Hidden spreadsheet columns and the document's own properties.|Image descriptions, or faint lettering inside a picture.]"
          - "[Calendar invites from people you've never heard of.|Product reviews and forum posts picked up during a search.]"
      - text: "[We don't expect you to hunt through all that. Just know that it's possible.|A familiar sender is no guarantee, since they may be forwarding it unawares.]"
  - heading: "[Warning signs|How would I notice?]"
    blocks:
      - list:
          - "[The response wanders off topic, or pushes a link you didn't ask about.|You asked for a summary and got an urgent request to sign in somewhere.]"
          - "[The assistant wants permission to send, share or delete when the task was only to read.|There are drafts in your mailbox that you don't remember starting.]"
          - "[One supplier gets a glowing write-up that the figures don't support.|The output confidently states something you can't find anywhere in the original.]"
      - text: "[Any of these could be an innocent glitch. Tell us anyway.|Trust that small feeling of \"huh, that's odd\".]"
  - heading: "[What you can do|Good habits]"
    blocks:
      - text: "[Read the confirmation box before you click Allow, every time, even at five on a Friday.|Treat an assistant's output like a draft from a new colleague: useful, but worth checking.] [Give it access to the one folder it needs rather than your entire drive.|Start a fresh chat when you move from outside material to anything confidential.] [If money or bank details are involved, phone the other party on a number you already have.|For decisions that matter, open the source and read the key passage yourself.] [Stick to the approved tools, too.|Thirty seconds is usually enough.]"
  - heading: "[If it happens to you|What to do next]"
    blocks:
      - steps:
          - "[Stop the task, and decline anything that's waiting for your approval.|Hit Stop. Don't argue with the assistant or ask it to investigate.]"
          - "[Take a screenshot, and leave the conversation as it is so we can see the history.|Keep the file or email, but don't forward it to coworkers for a second opinion.]"
          - "[Jot down what you asked for and what happened instead.|Note the time and which apps were connected.]"
          - "[Call us. If you already clicked something, say so; speed matters far more than blame.|Get in touch right away. We usually respond within {int 10 30 5} minutes.]"
  - heading: "[Our own test|What happened when we tried it]"
    blocks:
      - text: "[Last quarter we planted harmless test messages in {int 30 90 10} dummy invoices and fed them to a trial system.|With the finance team's blessing, we ran a drill using {int 30 90 10} made-up supplier emails.] [Most were ignored or flagged, but {int 3 9} changed the summary in ways a busy reader would miss.|The assistant shrugged off the crude ones and fell for {int 3 9} of the polite ones.] [{person} caught the first, simply by noticing that a total didn't match.|No real data was involved, and we've since tightened two settings.] [We'll repeat the exercise in the fall.|People, it turns out, are still our best filter.]"
  - heading: "[Questions we get|Myths]"
    blocks:
      - text: "[Can't we just block the bad phrases? Sadly no, as there are endless ways to say the same thing.|Is this the same as jailbreaking? Not quite. There the user is the one misbehaving; here the user is the victim.] [Does it mean my laptop's been hacked? Almost certainly not. The effect is usually limited to that session.|Am I too junior to be a target? No. These messages are scattered widely, like any other spam.] [Should I stop using the tools? Please don't. Just keep your hand on the wheel.|Does it affect my phone? Yes, if an assistant there reads your messages.]"
  - heading: "[What IT is doing|Behind the scenes]"
    blocks:
      - text: "[The risk is greatest when one tool can read outside content, see private data and send things out.|We plan on the assumption that some attempts will get through, and limit what they could do.] [That's why external sharing now needs a click from a human, annoying as that can be.|Incoming attachments are checked for concealed text, and assistant actions are logged for {int 30 180 30} days.] [Building an automation for your team? Talk to us before you connect it to a shared inbox.|New plug-ins go through a short review, so allow about a week when you request one.]"
pick: 4
closing:
  - heading: "[Learn more|One last thing]"
    blocks:
      - text: "[There's a {int 10 25 5}-minute course on the learning portal, and no, there isn't a quiz.|We're running a live demo on {weekday} in the cafeteria. Bring questions.] [Managers, please raise this at your next team meeting.|Feel free to pass this article to contractors who use our systems.] [Next month: passkeys.|Thanks for reading.]"
