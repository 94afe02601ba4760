family: "bank-statement-reconciler"
domain: "bookkeeping"
vars:
  org: "{company}"
  limit: "{int 3 10}"
organisation: "{org}"
title: "[Bank reconciliation|Reconciling a statement|Agreeing the bank to the ledger]"
subtitle: "[Every line explained, to the penny.|Month-end routine for {org}.]"
footer: "[Reviewed by|Finance contact:] {person}, {date}."
question: "How far apart can two dates be and still be suggested as a match?"
answer: "{limit} days"
spoken: []
opening:
  - heading: "[Routine|Sequence]"
    blocks:
      - text: "[One account and one period at a time.|Finish one statement before opening the next.] The matcher pairs equal amounts dated within {limit} days of each other. [Its output is a proposal, so check the payee.|Equal amounts can be coincidence, so read the narrative too.] Never post a balancing figure to force agreement."
      - steps:
          - "[Agree the opening balance to last month's close.|Check that the statement starts where the previous one ended.]"
          - "[Import the file the user provides.|Load the statement, unless the feed already has it.]"
          - "Run `suggest_matches` and [confirm the clear ones|accept those with agreeing references]."
          - "[Investigate the remainder, largest first.|List the leftovers on both sides.]"
          - "[Prove the closing balance.|Produce the reconciliation report.]"
      - text: "The bank's credit is the ledger's debit. [Keep that in mind when reading signs.|Check the direction of every amount.] Reconcile foreign currency accounts in their own currency and revalue afterwards."
middle:
  - heading: "[Tracing a difference|If it does not balance]"
    blocks:
      - table:
          - ["Difference", "Likely cause"]
          - ["Divisible by nine", "[Transposed digits|Two digits swapped]"]
          - ["Twice a known amount", "[Posted to the wrong side|Sign reversed]"]
          - ["Equal to one line", "Omitted or duplicated entry"]
          - ["[Small and monthly|A few pounds]", "Bank charge or interest"]
      - text: "[Try these before ticking through the whole month.|Two errors can offset, so recheck after each fix.]"
  - heading: "[Timing items|Not yet cleared]"
    blocks:
      - text: "Unpresented cheques and deposits in transit [are normal and need no journal|are carried forward unchanged]. [List each with its date and amount.|Show them individually on the report.] Query any receipt still uncleared after {int 5 9} working days. Cheques older than six months are stale; [ask the user whether to reissue|refer them to the user before writing back]."
  - heading: "[Grouped payments|One line, many entries]"
    blocks:
      - list:
          - "[Card takings arrive net of fees. Post the fee separately.|Split card settlements into gross sales and charges.]"
          - "[A supplier run clears as one debit. Match it to the batch.|Payroll leaves as one total. Agree it to the pay summary.]"
          - "Transfers between own accounts [need both halves|are neither income nor expense]."
          - "The group must sum exactly."
  - heading: "[Unknown lines|Unidentified items]"
    blocks:
      - text: "Do not guess a nominal code. [Look for the same narrative in earlier months, then ask.|Check standing orders and direct debits first, then ask the user.] Suspense is a temporary home and [must be empty by year end|each entry there needs a note]. Raise any unrecognised withdrawal at once, [as the bank's dispute period is limited|whatever its size]."
  - heading: "[Statement files|Importing]"
    blocks:
      - list:
          - "CSV and OFX are accepted. [Scans are not.|Ask for an export if given a photograph.]"
          - "[Confirm day and month order before loading.|Check which column holds money out.]"
          - "[Overlapping date ranges cause duplicates.|Compare the line count after loading.]"
          - "Leave the original file unedited."
          - "Online banking passwords are never needed for this job."
pick: 3
closing:
  - heading: "[Sign-off|Completion]"
    blocks:
      - text: "State the bank balance, the ledger balance and [every item between them|the reconciling items]. [A second person reviews and locks the period.|Locking the month is the reviewer's decision.] [Later corrections go in the next open month.|File the report with the statement.]"
toolkit:
  name: "[bank-statement-reconciler|bank-rec|reconcile-accounts]"
  description: "[Matches bank statement lines to ledger entries and explains what is left over.|Reconciles a bank account with the cash book and lists the outstanding items.] Use when [closing the month or when the two balances disagree|the user has a new statement or an unexplained difference]."
  language: "sql"
  example: ["SELECT posted_on, amount, narrative FROM statement_lines", "WHERE matched = false AND account_code = '{int 1200 1250 10}'", "ORDER BY posted_on;"]
  tools:
    - name: "suggest_matches"
      title: "Suggest matches"
      description: "[Proposes pairs of statement lines and ledger entries.|Finds likely ledger entries for unmatched bank lines.] Amounts must be equal and dates within {limit} days. Nothing is saved."
      read_only: true
      parameters:
        - {name: "account_code", type: "string", description: "[Nominal code of the bank account|Ledger code for the account].", required: true}
        - {name: "period", type: "string", description: "Month, as YYYY-MM.", required: true}
        - {name: "grouped", type: "boolean", description: "Also try one-to-many matches.", default: false}
    - name: "import_statement"
      title: "Import statement"
      description: "Loads a statement file [supplied by the user|into the bank register]. Lines already present are skipped and counted."
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "Location of the export.", required: true}
        - {name: "account_code", type: "string", description: "Account it belongs to.", required: true}
        - {name: "format", type: "string", description: "File type.", choices: ["csv", "ofx"], default: "csv"}
    - name: "confirm_match"
      title: "Confirm match"
      description: "Marks a bank line and its entries as reconciled. [Rejected unless the totals agree.|Reversible until the period is locked.]"
      read_only: false
      parameters:
        - {name: "line_id", type: "string", description: "Statement line.", required: true}
        - {name: "entry_ids", type: "string", description: "One or more ledger entries.", required: true}
    - name: "list_unmatched"
      title: "List unmatched"
      description: "[Outstanding items|Everything still unreconciled] on either side, with age in days."
      read_only: true
      parameters:
        - {name: "account_code", type: "string", description: "Account to inspect.", required: true}
        - {name: "side", type: "string", description: "Which records to list.", choices: ["both", "bank", "ledger"], default: "both"}
    - name: "post_bank_adjustment"
      title: "Post adjustment"
      description: "Journals a charge or interest that appears only on the statement. [Agree the code with the user first.|Ask the user to approve the coding.]"
      read_only: false
      parameters:
        - {name: "line_id", type: "string", description: "The supporting bank line.", required: true}
        - {name: "nominal_code", type: "string", description: "Account for the other side.", required: true}
        - {name: "memo", type: "string", description: "[Journal narrative|Explanation for the reviewer]."}
    - name: "reconciliation_report"
      title: "Reconciliation report"
      description: "Sets out both balances, the timing items and [any unexplained difference|what remains unexplained]."
      read_only: true
      parameters:
        - {name: "account_code", type: "string", description: "Account reported on.", required: true}
        - {name: "as_at", type: "string", description: "Closing date of the statement.", required: true}
