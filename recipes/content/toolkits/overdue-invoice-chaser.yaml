family: "overdue-invoice-chaser"
domain: "bookkeeping"
vars:
  org: "{company}"
  limit: "{int 100 500 50}"
  wait: "{int 5 10}"
organisation: "{org}"
title: "[Chasing overdue invoices|Accounts receivable follow-up|Getting invoices paid]"
subtitle: "[Collect what is owed and keep the customer.|Receivables playbook for {org}.]"
footer: "[Receivables owner:|Escalations:] {person}."
question: "How many invoices can one aging report list?"
answer: "{limit} invoices"
spoken: []
opening:
  - heading: "[Collection run|Do this in order]"
    blocks:
      - text: "**ALWAYS check for recent payments before chasing.** [Dunning someone who paid yesterday costs more goodwill than waiting a day.|A reminder for a settled bill makes us look careless.] The aging report lists up to {limit} invoices, [so filter by customer on a big ledger|with the oldest debt at the top]."
      - steps:
          - "[Run the aging report as of today.|Pull current overdue balances.]"
          - "[Set aside disputes and agreed payment plans.|Remove accounts that are on hold.]"
          - "Draft ONE reminder per customer, [covering all their open items|however many bills are late]."
          - "[Show the user each draft and its recipient.|Get the user's approval on wording and amount.]"
          - "Send only the approved drafts."
      - text: "Make sure the invoice actually reached the customer. [A bounced email or a missing order number is OUR problem to fix.|Plenty of late bills were simply sent to someone who has left.] If it never arrived, ask the user to resend it and allow time to pay."
middle:
  - heading: "[Reminder ladder|How firm to be]"
    blocks:
      - table:
          - ["Days late", "Approach"]
          - ["1 to 14", "[Friendly nudge|Assume it was overlooked]"]
          - ["15 to 45", "[Ask for a payment date|Firm note with a statement]"]
          - ["Over 45", "[Final notice, signed by the owner|Suggest a phone call]"]
      - text: "Leave at least {wait} days between messages. [NEVER open with a final notice.|Do NOT skip a stage because the amount is large.]"
  - heading: "[Every reminder MUST include|Required details]"
    blocks:
      - list:
          - "[Invoice number, due date and balance.|The amount still open on each invoice.]"
          - "Their purchase order number, [if they gave one|since many payables teams need it]."
          - "[A copy of the original invoice.|The invoice itself, attached.]"
          - "[A named person to call with questions.|An easy way to tell us something is wrong.]"
          - "Remittance details from the template, NEVER retyped."
  - heading: "[Disputes|If they disagree]"
    blocks:
      - text: "STOP reminders on that invoice [the moment a customer contests it|as soon as there is a complaint]. [Write down the objection in their own words.|Note what is contested and by whom.] The rest of the account is still due. Credit notes and write-offs are the user's decision, so [do NOT promise either|never offer one in a draft]."
  - heading: "[Applying payments|When money comes in]"
    blocks:
      - text: "[Follow the remittance advice if there is one.|Apply cash to the invoice the customer named.] With no reference, ask before allocating. A short payment leaves the balance OPEN, [even if it looks like a wire fee|however small the gap]. [Overpayments stay on the account as credit.|A screenshot of a transfer is not money received.]"
  - heading: "[Hard limits|What NOT to do]"
    blocks:
      - list:
          - "NEVER threaten [legal action on your own initiative|a lawsuit or a collection agency]."
          - "[NEVER add late fees that the contract does not allow.|Charge interest ONLY where the signed terms provide for it.]"
          - "[Discuss a debt with the billing contact and nobody else.|Do NOT copy in people outside the customer's billing team.]"
          - "Do NOT change an issued invoice's date or amount."
pick: 3
closing:
  - heading: "[Summary|After the run]"
    blocks:
      - text: "[Report the total overdue, the reminders sent and the accounts skipped.|Tell the user who was contacted and how much is outstanding.] [Call out any broken promise to pay.|Highlight customers whose balance has grown two months running.]"
toolkit:
  name: "[overdue-invoice-chaser|ar-follow-up|payment-reminders]"
  description: "[Reviews aged receivables, drafts payment reminders and records what customers pay.|Tracks unpaid sales invoices and prepares follow-ups.] Use when the user asks [who owes money or wants to chase a late account|about overdue balances or customer statements]."
  language: "python"
  example: ["report = receivables.aging(min_days={int 15 45 15})", "print(report.total_by_customer())"]
  tools:
    - name: "getAgingReport"
      title: "Get aging report"
      description: "[Lists unpaid sales invoices by days overdue.|Groups open receivables into age buckets.] Returns up to {limit} invoices. [Age is counted from the DUE date.|Balances are net of credits and partial payments.]"
      read_only: true
      parameters:
        - {name: "asOf", type: "string", description: "[Report date|Date to measure lateness from], YYYY-MM-DD.", required: true}
        - {name: "customer", type: "string", description: "Restrict to one account."}
        - {name: "minDaysLate", type: "integer", description: "Omit anything more recent.", default: 1}
    - name: "getCustomerLedger"
      title: "Get customer ledger"
      description: "Shows a customer's invoices, payments and past reminders. [ALWAYS read this before drafting.|Check it for unapplied cash first.]"
      read_only: true
      parameters:
        - {name: "customer", type: "string", description: "Account number.", required: true}
    - name: "draftReminder"
      title: "Draft reminder"
      description: "[Prepares a reminder with the invoices attached.|Builds a reminder from the company template.] Does NOT send it."
      read_only: false
      parameters:
        - {name: "customer", type: "string", description: "Account to remind.", required: true}
        - {name: "tone", type: "string", description: "Stage of follow-up.", choices: ["friendly", "firm", "final"], default: "friendly"}
        - {name: "message", type: "string", description: "[Optional personal line|Extra sentence for the opening]."}
    - name: "sendReminder"
      title: "Send reminder"
      description: "Emails a draft to the billing contact on file. IMPORTANT: [the user must approve the draft first|call this only after the user has read the draft]."
      read_only: false
      parameters:
        - {name: "draftId", type: "string", description: "Value returned by draftReminder.", required: true}
    - name: "recordPayment"
      title: "Record payment"
      description: "Applies money [already received|that has reached the bank] to an invoice. This is a ledger entry and charges nobody."
      read_only: false
      parameters:
        - {name: "invoice", type: "string", description: "Invoice number.", required: true}
        - {name: "amountCents", type: "integer", description: "Amount in minor units.", required: true}
        - {name: "receivedOn", type: "string", description: "Date the funds arrived.", required: true}
    - name: "holdInvoice"
      title: "Hold invoice"
      description: "[Suspends|Pauses] reminders for a disputed or rescheduled invoice. The balance remains on the books."
      read_only: false
      parameters:
        - {name: "invoice", type: "string", description: "Invoice to hold.", required: true}
        - {name: "reason", type: "string", description: "[The dispute or agreement|Why chasing should stop].", required: true}
        - {name: "until", type: "string", description: "Date to review the hold."}
