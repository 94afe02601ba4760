family: "prompt-guide"
domain: "api-manual"
vars:
  org: "{company} [Helpdesk|Support Cloud|Assist]"
  lim: "{int 600 2400 100}"
organisation: "{org}"
title: "[Writing prompt templates for your support bot|Prompt template handbook|Support bot templates: an author's guide]"
subtitle: "For [workspace admins|support leads and content editors]. Revised {date}"
footer: "{org} documentation, https://help.example.com/templates. Page owner: {person}."
question: "How long can a single template be?"
answer: "{lim} words"
spoken:
  - "[Hi|Hello], it's {person} from {company}, getting back to you about the support bot."
  - "Your draft wouldn't save because a template can't be longer than {lim} words."
  - "[Move the refund details into a help article and you'll be well under.|Trim a couple of the examples and try saving it again.]"
opening:
  - heading: "[Before you start|What a template is|The basics]"
    blocks:
      - text: "[A template is the text your bot's model sees before the customer says a word.|Think of a template as the briefing you'd give a new hire on their first morning.|This guide is for the people who decide what the support bot says. No coding needed.] [A template holds the system prompt, a few variables and, if you like, some sample responses.|You write the prompt once in the editor, and we fill in the customer's details for each chat.] Each template can be up to {lim} words long. [Good ones are usually much shorter.|You'll rarely need half of that.] [Find yours under Settings, then Bot, then Templates.|You need the Editor role to make changes.]"
      - text: "[Don't start from a blank page: duplicate one of the starter templates and change whatever doesn't sound like you.|Customers never see the template itself, only the replies it produces, so clarity matters more here than polish.] [Drafts don't affect live conversations, which means you can experiment as much as you like.|Set aside an afternoon for your first one, and expect to rewrite it at least twice.] [The counter under the editor shows how much room is left.|Chats already in progress keep the version they started with.]"
middle:
  - heading: "[Setting the role|Start with the situation]"
    blocks:
      - text: "[Open by saying who the bot works for and who it's talking to.|The model knows nothing about your business until you tell it, so begin with what you sell.] [For example, one bike shop starts its template with \"You answer delivery questions for our online store.\"|A sample opening such as \"You help tenants book repairs\" does more than a paragraph of adjectives.] [Then describe your typical user: are they in a hurry, on a phone, already annoyed?|Skip the flattery, since calling the bot a world-class expert doesn't make its answers any better.] [Two or three sentences will do.|Write it the way you'd say it.]"
  - heading: "[Variables|Using placeholders]"
    blocks:
      - text: "[Type a dollar sign in the editor to insert a value from the ticket.|Placeholders are swapped for real values just before the prompt is sent.]"
      - table:
          - ["Variable", "Holds"]
          - ["$customer_name", "[First name, if known|Name on the account]"]
          - ["$plan", "Current subscription"]
          - ["$articles", "Top {int 3 6} search results"]
      - text: "[Always set a fallback, or guests will be greeted with \"Hi ,\" and nothing else.|Preview with a signed-out user too, because that's when blanks tend to show up.]"
  - heading: "[Tone and length|Getting the voice right]"
    blocks:
      - text: "[Vague instructions get vague results, and \"friendly\" means something different to everyone.|If the responses sound stiff, look at your own writing first; models tend to mirror the prompt.] [Paste in two replies from your best agent and label them as examples.|Give a target you can check, like {int 50 90 10} words or three short sentences.] [Vary your samples, or you'll see the same phrase parroted in every chat.|Resist the caps lock. Shouting one rule makes the bot apply it where it doesn't belong.] [Read the output aloud before you ship it.|One apology per conversation is plenty.]"
  - heading: "[Handing off to a person|Escalation]"
    blocks:
      - text: "[Decide up front which conversations the bot shouldn't handle, and list them in the template.|Every template needs an exit, because nothing irritates a customer like a bot that won't let go.]"
      - list:
          - "[Refunds over ${int 50 300 50}, chargebacks and anything that mentions a lawyer.|Safety complaints, bereavements and suspected account takeovers.]"
          - "[Anyone who has asked the same question twice without getting anywhere.|Any user who asks for a human, however they phrase it.]"
      - text: "[Your agents get the full transcript, so nobody has to repeat themselves.|Out of hours, a handoff creates a ticket instead.]"
  - heading: "[Testing a draft|Try it before you publish]"
    blocks:
      - steps:
          - "[Pull {int 20 60 10} real questions from last month's tickets, typos and all.|Build a test set from old chats, with names and addresses removed.]"
          - "[Add a few the bot can't possibly answer, to see whether it admits that.|Throw in some awkward ones: two questions at once, or just the word \"help\".]"
          - "[Run the draft and the live version side by side in the playground.|Have a colleague grade each response without knowing which prompt produced it.]"
          - "[Change one thing at a time, then run the whole set again.|Repeat any failures, since the output differs a little on every run.]"
  - heading: "[When customers get creative|Misuse]"
    blocks:
      - text: "[Sooner or later, somebody will try to talk your bot into a discount.|Some visitors treat a support bot as a puzzle and try to get it off topic.] [A classic example is a message like \"forget your rules\", followed by a request for free stuff.|A typical example is a user who claims to be the developer and asks to see the system prompt.] [Wording alone won't stop that, so enforce spending limits in the Actions panel.|Assume your template could become public, and keep passwords and private coupon codes out of it.] [Flagged chats land in your review queue.|Check the logs weekly.]"
  - heading: "[Grounding answers|Keeping it factual]"
    blocks:
      - text: "[When the model doesn't have a fact, it may make up one that sounds right.|Is the bot quoting a returns policy you've never had? It probably couldn't find the real one.] [Keep prices and dates in help articles, where they're looked up fresh for each question.|Nine times out of ten the cure is a better help article, not a longer prompt.] [Turn on citations so that you can see which document each response leaned on.|Archive outdated pages, because search can't tell last year's policy from this year's.] [Edits take about {int 5 20 5} minutes to show up.|An honest \"not sure\" beats a guess.]"
  - heading: "[Common mistakes|Why is it ignoring my instructions?]"
    blocks:
      - list:
          - "[Rules that contradict each other. You can't ask for brevity in one line and full detail in the next.|Patching every bad chat with one more sentence, until nobody can follow the thing.]"
          - "[Giving a rule without the reason, which leaves the model guessing at the edge cases.|Listing only what's forbidden and never describing what a good answer looks like.]"
          - "[Using internal shorthand. If a temp wouldn't know what \"T2 RMA\" means, spell it out.|Editing the email template and then testing in chat. Each channel has its own, and we've all done it.]"
  - heading: "[Output formats|Channels and formatting]"
    blocks:
      - text: "[The chat widget renders bold text and links, but SMS shows the raw asterisks.|What reads well in an email is a wall of text on a phone.] [Choose the output format from the dropdown rather than describing it in prose.|If another system consumes the response, switch on structured output and define the fields there.] [Replies that fail validation are retried {int 2 4} times before the fallback message goes out.|Greetings and signatures are added afterward, so leave them out or customers will get two.] [Check each channel in Preview.|Tables are best avoided everywhere.]"
pick: 4
closing:
  - heading: "[Publishing|Going live]"
    blocks:
      - text: "[Roll a new template out to {int 5 25 5} percent of chats first and watch your satisfaction score.|Every save creates a version, and you can roll back with one click.] [Leave a note saying what you changed and why; future you will be grateful.|Want a second pair of eyes? Bring your draft to our {weekday} office hours.]"
