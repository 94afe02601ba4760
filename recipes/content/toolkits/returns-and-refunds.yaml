family: "returns-and-refunds"
domain: "support-desk"
vars:
  org: "{company}"
  limit: "{int 30 90 15}"
  cap: "{int 75 250 25}"
organisation: "{org}"
title: "[Returns and refunds|Helping with a return|When an order comes back]"
subtitle: "[How we put things right at {org}.|A guide for the customer care desk.]"
footer: "[Policy questions to|Kept up to date by] {person} in Customer Care."
question: "How long after delivery can an item be returned?"
answer: "{limit} days"
spoken: []
opening:
  - heading: "[Handling a request|Where to begin]"
    blocks:
      - text: "[Someone sending a parcel back is already a bit disappointed, so please make this part easy.|A return handled well is often why a customer orders again.] We accept items for {limit} days after delivery. [The user is one of our advisers, and they have the final say.|You're assisting an adviser, who approves anything involving money.]"
      - steps:
          - "[Find the order using its number and the buyer's email.|Match the order number to the email address on the purchase.]"
          - "[Ask which items are coming back, and why.|Note the reason for each item.]"
          - "[Suggest an exchange or a refund, whichever they'd prefer.|Lay out the choices without nudging towards store credit.]"
          - "[Create the label and draft a friendly reply.|Arrange postage and explain what happens next.]"
      - text: "Presents are a little different, because the person holding the item isn't the one who paid. [A gift receipt is enough for an exchange, and we don't mention the price.|With a gift receipt we can swap the item without troubling the buyer.] If someone has only just missed the deadline, let the adviser know, as they can often make an exception."
middle:
  - heading: "[What we can't take back|Exceptions]"
    blocks:
      - list:
          - "[Anything engraved or made to measure.|Personalised pieces, unless the mistake was ours.]"
          - "[Toiletries with a broken seal.|Earrings and opened cosmetics.]"
          - "[Gift cards.|Food, plants and other perishables.]"
      - text: "None of this applies to faulty goods. [If you have to say no, say it kindly and give the reason.|When the answer is no, explain why in a sentence and offer what help you can.]"
  - heading: "[Damaged on arrival|If it turned up broken]"
    blocks:
      - text: "[Apologise once, properly, and get on with fixing it.|Start with a real apology.] One photo is enough, and [we don't need the original box|there's no form to fill in]. Never ask anyone to post broken glass or a swollen battery. [Offer a replacement first if we have stock.|Note the courier so the warehouse can make a claim.]"
  - heading: "[When the money arrives|Refund timings]"
    blocks:
      - text: "[Count from the day the warehouse scans the parcel.|These start once we've received the item.] [Please don't promise an exact date, as banks vary.|Quote the longer figure if you're unsure.]"
      - table:
          - ["Paid by", "Usually takes"]
          - ["Card", "{int 3 7} working days"]
          - ["Bank transfer", "{int 2 5} working days"]
          - ["[Gift card|Store credit]", "[An hour or so|The same day]"]
  - heading: "[Larger refunds|Approvals]"
    blocks:
      - text: "Anything over {cap} pounds needs a team leader's approval, and [splitting it into smaller amounts isn't allowed|that means the total for the order]. Money always goes back to the original payment method. [You never need a full card number, so don't ask for one.|If that card has expired, the bank normally passes the money on.]"
  - heading: "[Writing the reply|How we sound]"
    blocks:
      - list:
          - "[Lead with the outcome.|Put the good news in the first line.]"
          - "[Call the item by its name rather than its stock code.|Use the customer's name, spelt the way they spell it.]"
          - "[Say what they need to do, and by when.|Mention where they can drop the parcel off.]"
          - "[Leave out policy clause numbers.|Skip phrases like \"any inconvenience caused\".]"
pick: 3
closing:
  - heading: "[Before you finish|Last thing]"
    blocks:
      - text: "[Leave a note of what was agreed, so nobody has to tell the story twice.|Give the adviser a short recap to paste into the case.] [Include the return number and the amount.|Mention anything we still owe the customer.]"
toolkit:
  name: "[returns-and-refunds|returns-helper|order-returns]"
  description: "[Checks whether an order can be returned, then arranges the label, exchange or refund.|Guides support staff through returns, exchanges and refunds for online orders.] Use when a customer [has a damaged, wrong or unwanted item|wants their money back or a different size]."
  language: "python"
  example: ["order = returns.lookup(\"{ref}\")", "print(order.delivered_on, order.returnable_items)"]
  tools:
    - name: "check_return_eligibility"
      title: "Check eligibility"
      description: "[Tells you which items on an order can come back.|Looks up an order and shows what can be returned.] The window is {limit} days from delivery. [Start here for any return.|Excluded items come with a reason you can pass on.]"
      read_only: true
      parameters:
        - {name: "order_number", type: "string", description: "[From the confirmation email|As printed on the packing slip].", required: true}
        - {name: "buyer_email", type: "string", description: "The address used at checkout.", required: true}
    - name: "create_return_label"
      title: "Create return label"
      description: "Opens a return and [emails the buyer a prepaid label|sends prepaid postage to the buyer]. One label covers one parcel."
      read_only: false
      parameters:
        - {name: "order_number", type: "string", description: "The order concerned.", required: true}
        - {name: "items", type: "string", description: "Line numbers, separated by commas.", required: true}
        - {name: "reason", type: "string", description: "Why it's coming back.", choices: ["unwanted", "damaged", "wrong_item"], default: "unwanted"}
    - name: "track_return"
      title: "Track return"
      description: "Shows [where a returning parcel has got to|the latest courier scan] and whether the warehouse has inspected it."
      read_only: true
      parameters:
        - {name: "return_number", type: "string", description: "Shown under the label's barcode.", required: true}
    - name: "quote_refund"
      title: "Quote refund"
      description: "Works out what's owed after discounts and postage. [No money moves.|It's only a calculation.]"
      read_only: true
      parameters:
        - {name: "return_number", type: "string", description: "The return to price.", required: true}
        - {name: "include_delivery", type: "boolean", description: "Add the original delivery charge.", default: false}
    - name: "issue_refund"
      title: "Issue refund"
      description: "Pays a quoted refund to the original payment method. Please [confirm the amount with the user first|have the user approve the figure], as it can't be recalled."
      read_only: false
      parameters:
        - {name: "quote_id", type: "string", description: "From quote_refund.", required: true}
        - {name: "note", type: "string", description: "[A line for the order history|Anything colleagues should know]."}
    - name: "arrange_exchange"
      title: "Arrange exchange"
      description: "[Reserves|Sets aside] another size or colour. It ships once the courier has scanned the return."
      read_only: false
      parameters:
        - {name: "return_number", type: "string", description: "The open return.", required: true}
        - {name: "new_sku", type: "string", description: "Stock code of the replacement.", required: true}
