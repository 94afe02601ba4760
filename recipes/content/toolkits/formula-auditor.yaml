family: "formula-auditor"
domain: "spreadsheets"
vars:
  org: "{company}"
  depth: "{int 6 20 2}"
organisation: "{org}"
title: "[Formula audit|Auditing a workbook|Spreadsheet model checks]"
subtitle: "[Find where a number comes from and whether it's right.|Trace, test, report.]"
footer: "[Model assurance|Review checklist], {org}. Contact {person}."
question: "How far back does a precedent trace go?"
answer: "{depth} levels"
spoken: []
opening:
  - heading: "[Audit steps|Approach]"
    blocks:
      - text: "[Start from the output the user cares about and work backwards.|Audit from the headline figure towards its inputs.] A trace covers {depth} levels of precedents; [restart from the last cell for longer chains|beyond that, trace again from the edge]. [The audit itself changes nothing.|Report first. Fix only when asked.]"
      - steps:
          - "[Load formulas, not cached values.|Open the workbook with formulas intact and macros off.]"
          - "[Map the sheets, names and external links.|List every sheet and named range.]"
          - "[Scan for errors and broken patterns.|Flag error cells and odd formulas out.]"
          - "[Trace each key output.|Follow the main totals to their sources.]"
          - "[Rank findings by effect on the result.|Size each fault by recalculating a scratch copy.]"
  - heading: "[Scope|What to include]"
    blocks:
      - text: "[Include hidden sheets, grouped rows and filtered ranges. They still calculate.|Hidden rows and sheets feed totals too. Cover them.] [Check the calculation mode: on manual, displayed values may be stale.|Note whether calculation is set to manual, since the saved figures may then be out of date.] [Macro logic is out of scope; list the cells it writes to.|Custom functions cannot be evaluated here, so list each cell that calls one.] [Agree a materiality threshold with the user.|Ask what size of error matters.]"
middle:
  - heading: "[Error values|Reading errors]"
    blocks:
      - table:
          - ["Error", "[Usual cause|Check for]"]
          - ["`#REF`", "[Deleted row or sheet|A removed range]"]
          - ["`#N/A`", "[Lookup key missing|Stray spaces in the key]"]
          - ["`#VALUE`", "Text in arithmetic"]
          - ["`#DIV/0`", "[Empty denominator|A blank input]"]
      - text: "[Errors spread, so find the first one.|Report the source cell, not its hundred dependents.] Do not wrap it in `IFERROR`. [That masks the fault.|A false zero is worse than a visible error.]"
  - heading: "[Hardcodes|Typed-over cells]"
    blocks:
      - list:
          - "[Flag any constant in a row of formulas.|A typed number among formulas is a finding.]"
          - "[Flag rates buried inside expressions.|Tax and exchange rates belong on the inputs sheet.] Twelve months and seven days are fine."
          - "[Read the cell note. Some overrides are deliberate.|Ask whether an override was intended before calling it wrong.]"
          - "[Give the value the formula would have produced.|Show typed and calculated values side by side.]"
  - heading: "[Ranges and lookups|Silent faults]"
    blocks:
      - list:
          - "[Check that each `SUM` reaches the last row.|Rows added at the bottom often fall outside the total.]"
          - "[Look for subtotals counted twice.|Grand totals must exclude subtotals.]"
          - "[`VLOOKUP` defaults to approximate match. Confirm that was meant.|Approximate lookups need sorted keys. Verify the order.]"
          - "[Check anchors on anything filled across.|Relative references drift when copied. Test the last column.]"
          - "[Watch for thousands mixed with units.|Monthly and annual rates must not mix.]"
  - heading: "[Circular references|Loops]"
    blocks:
      - text: "[List every cell in the loop, in order.|Show the full cycle, sheet by sheet.] [Interest on an average balance is often circular by design.|Some financing models iterate on purpose.] [Leave the iteration setting as it is and note whether the result converges.|Recalculate twice and see whether the answer moves.] Treat a drift above 0.0{int 1 5} as [a defect|unstable], and [suggest an algebraic alternative|name the link that would break the cycle]."
  - heading: "[External links|Other workbooks]"
    blocks:
      - text: "[Linked values are only as fresh as the last refresh.|A link shows whatever was cached at the last save.] [Record the source file and the cells that depend on it.|Note each path and what it feeds.] [If the source was not supplied, mark those figures unverified.|Ask the user for the source workbook; without it, the figures stay out of scope.] [Never break a link.|Do not refresh during the audit.]"
pick: 3
closing:
  - heading: "[Findings|Write-up]"
    blocks:
      - text: "One line per finding: sheet, cell, [fault, effect, proposed formula|what is wrong, by how much, and the fix]. [Largest first.|Style points last.] [State what you did not check.|A clean scan does not prove the assumptions, so do not claim it does.]"
toolkit:
  name: "[formula-auditor|workbook-audit|xlsx-formula-check]"
  description: "[Traces formulas and finds errors, hardcodes and short ranges in a workbook.|Audits spreadsheet logic without altering the file.] Use when a total looks wrong, cells show errors or a model needs review before approval."
  language: "text"
  example: ["Sheet: [Forecast|Cashflow|Summary]", "Found: =SUM(D4:D{int 20 28})", "Expected: =SUM(D4:D{int 30 38})"]
  tools:
    - name: "trace_precedents"
      title: "Trace precedents"
      description: "[Returns the cells feeding a formula|Builds the input tree for a cell], to a depth of {depth} levels. [Crosses sheets.|Resolves named ranges.] Stops at external links."
      read_only: true
      parameters:
        - {name: "workbook", type: "string", description: "[Path to the xlsx file.|Workbook under audit.]", required: true}
        - {name: "cell", type: "string", description: "Sheet name and A1 address.", required: true}
        - {name: "values", type: "boolean", description: "Include current values.", default: true}
    - name: "trace_dependents"
      title: "Trace dependents"
      description: "[Lists formulas that use a cell.|Shows what a cell feeds.] Run before proposing a change to it."
      read_only: true
      parameters:
        - {name: "workbook", type: "string", description: "Workbook path.", required: true}
        - {name: "cell", type: "string", description: "Input cell.", required: true}
    - name: "scan_errors"
      title: "Scan for errors"
      description: "Finds error values, [grouped by originating cell|root causes first]."
      read_only: true
      parameters:
        - {name: "workbook", type: "string", description: "File to scan.", required: true}
        - {name: "sheet", type: "string", description: "One sheet. Omit for all."}
    - name: "find_inconsistencies"
      title: "Find inconsistencies"
      description: "[Flags cells that break their neighbours' pattern.|Spots constants and odd formulas in a filled range.] Expect false positives in first periods."
      read_only: true
      parameters:
        - {name: "workbook", type: "string", description: "File to test.", required: true}
        - {name: "direction", type: "string", description: "Axis of comparison.", choices: ["rows", "columns"], default: "rows"}
    - name: "list_cycles"
      title: "List circular references"
      description: "Returns each loop and [the iteration settings|whether it converges]."
      read_only: true
      parameters:
        - {name: "workbook", type: "string", description: "Model to examine.", required: true}
    - name: "what_if"
      title: "[What if|Trial recalculation]"
      description: "[Recalculates in memory with one cell replaced.|Tests a fix on a scratch copy.] Nothing is saved."
      read_only: true
      parameters:
        - {name: "workbook", type: "string", description: "Base model.", required: true}
        - {name: "cell", type: "string", description: "Cell to replace.", required: true}
        - {name: "formula", type: "string", description: "Trial formula or value.", required: true}
        - {name: "watch", type: "string", description: "Output cell to report.", required: true}
