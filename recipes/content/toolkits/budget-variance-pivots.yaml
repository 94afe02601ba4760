family: "budget-variance-pivots"
domain: "spreadsheets"
vars:
  org: "{company}"
  cats: "{int 24 60 6}"
  pct: "{int 5 15}"
organisation: "{org}"
title: "[Budget variance workbook|Monthly variance reporting|Actuals against budget]"
subtitle: "[Pivot tables and charts for the month-end pack.|The reporting standard of the {org} finance office.]"
footer: "[Approved by|Template controlled by] {person}, [Controller|Financial Planning]."
question: "How wide can a pivot table be?"
answer: "{cats} columns"
spoken: []
opening:
  - heading: "[Preparing the report|Monthly process]"
    blocks:
      - text: "[This workflow summarizes ledger data in the shared reporting spreadsheet.|Department heads receive one spreadsheet comparing their spending with plan.] A pivot table may span {cats} columns, so [group daily entries by month|place cost centers in rows and periods across the top]. [The `Actuals` and `Budget` tabs are source data and must not be edited.|Build on a new tab and leave the source tabs unchanged.]"
      - steps:
          - "[Confirm the period and the budget version with the user.|Ask which month is being reported and whether it has closed.]"
          - "[Pivot actuals by department and account.|Summarize the ledger lines by account group.]"
          - "[Add budget, variance and percentage columns as live formulas.|Calculate variances with formulas, never pasted values.]"
          - "[Agree the grand total to the ledger.|Reconcile the total before adding any chart.]"
  - heading: "[Basis of comparison|Periods and currency]"
    blocks:
      - text: "[Present the month and the year to date side by side, following the fiscal calendar.|Each report shows both the current period and the cumulative position for the fiscal year.] [Foreign amounts are translated at the budget rate, with exchange effects on a separate line.|Currency movements are reported separately so that they are not mistaken for changes in spending.] [If departments have been reorganized, restate the budget to match and disclose that you have done so.|Open purchase orders are commitments and are excluded from actuals until the goods are received.]"
middle:
  - heading: "[Sign convention|Favorable and unfavorable]"
    blocks:
      - table:
          - ["Line", "Above budget", "Below budget"]
          - ["[Revenue|Income]", "Favorable", "Unfavorable"]
          - ["[Expenses|Operating costs]", "Unfavorable", "Favorable"]
      - text: "[A positive variance must always mean good news, so reverse the subtraction for costs.|Show favorable amounts as positive on every line, and say so beneath the table.] [Where the budget is zero, leave the percentage blank.|Unbudgeted items carry an amount but no percentage.]"
  - heading: "[Commentary|Explaining variances]"
    blocks:
      - text: "Any line more than {pct} percent from plan [requires a written explanation|receives a comment]. [Distinguish timing differences from permanent ones.|Separate the effect of price from that of volume where the data permits.] [The ledger shows what moved but seldom why, so obtain the cause from the budget holder.|Do not supply a cause that the figures cannot support; write that it awaits confirmation.]"
  - heading: "[Charts|Chart standards]"
    blocks:
      - list:
          - "[Use clustered columns to compare departments.|Compare categories with bars, sorted by size.]"
          - "[Use a waterfall to bridge from budget to actual.|Use a line for year-to-date trends.]"
          - "[Begin every bar axis at zero and label the units.|State the currency and scale on the axis.]"
          - "[Do not rely on color alone, because the pack is printed.|Draw budget in gray and actuals in a single dark color.]"
  - heading: "[Presentation|Number formats]"
    blocks:
      - list:
          - "[Display amounts in thousands, with negatives in parentheses.|Show whole currency units and one decimal place for percentages.]"
          - "[Round through the cell format so that totals remain exact.|Apply rounding to the display only.]"
          - "[Freeze the heading row and fit each report to one page wide.|Repeat the headings on every printed page.]"
          - "[Report payroll by department, never by individual.|Individual salaries must not appear in a summary.]"
  - heading: "[Late postings|Refreshing]"
    blocks:
      - text: "Journals may be posted until working day {int 3 7}. [Label anything produced earlier as provisional.|Until then, the report title must include the word Draft.] [After each refresh, verify that the source range includes the newest rows.|New account codes appear as unmapped and must be assigned by the controller.] [If a figure has changed since the commentary was written, notify the user.|Reread the comments afterward, since the amounts they cite may have moved.]"
pick: 3
closing:
  - heading: "[Delivery|Sign-off]"
    blocks:
      - text: "[Provide the tab name, the overall variance and the three largest contributors.|Summarize the net position and the lines that still lack an explanation.] [Distribution is handled by the controller.|Sharing permissions remain as the owner set them.]"
toolkit:
  name: "[budget-variance-pivots|variance-report|month-end-pivots]"
  description: "[Builds pivot tables, variance columns and charts from ledger data.|Produces the monthly comparison of actuals and budget in a spreadsheet.] Use when the user requests a departmental summary, a spending chart or the month-end pack."
  language: "sql"
  example: ["SELECT department, SUM(amount) FROM actuals", "WHERE fiscal_period = {int 1 12}", "GROUP BY department;"]
  tools:
    - name: "create_pivot"
      title: "Create pivot table"
      description: "[Summarizes a source range on a new tab.|Adds a pivot table to the spreadsheet.] The result may not exceed {cats} columns. [Field names must match the source headings.|Call describe_tabs to obtain the field names.]"
      read_only: false
      parameters:
        - {name: "spreadsheet_id", type: "string", description: "[Identifier of the reporting spreadsheet.|The spreadsheet to work in.]", required: true}
        - {name: "source_range", type: "string", description: "Range of ledger data, including headings.", required: true}
        - {name: "row_field", type: "string", description: "Field by which rows are grouped.", required: true}
        - {name: "column_field", type: "string", description: "Field placed across the top."}
        - {name: "aggregate", type: "string", description: "Calculation applied to amounts.", choices: ["sum", "average", "count"], default: "sum"}
    - name: "describe_tabs"
      title: "Describe tabs"
      description: "Returns the name, headings and [row count|used range] of each tab."
      read_only: true
      parameters:
        - {name: "spreadsheet_id", type: "string", description: "The spreadsheet to describe.", required: true}
    - name: "add_variance"
      title: "Add variance columns"
      description: "[Inserts budget and variance formulas beside a pivot.|Compares a pivot with a budget version.] Ask the user which version applies if several exist."
      read_only: false
      parameters:
        - {name: "pivot_id", type: "string", description: "The pivot of actuals.", required: true}
        - {name: "budget_version", type: "string", description: "Name of the approved budget or forecast.", required: true}
    - name: "insert_chart"
      title: "Insert chart"
      description: "[Draws a chart linked to a pivot.|Places a chart beneath the table.] It updates whenever the pivot is refreshed."
      read_only: false
      parameters:
        - {name: "pivot_id", type: "string", description: "The pivot to plot.", required: true}
        - {name: "style", type: "string", description: "Chart type.", choices: ["column", "line", "waterfall"], default: "column"}
        - {name: "caption", type: "string", description: "Heading, including period and units."}
    - name: "refresh_pivot"
      title: "Refresh pivot"
      description: "Recomputes a pivot from current data and [reports which totals changed|lists any unmapped accounts]."
      read_only: false
      parameters:
        - {name: "pivot_id", type: "string", description: "The pivot to update.", required: true}
    - name: "reconcile_total"
      title: "Reconcile total"
      description: "[Compares the grand total with the ledger control figure.|Tests whether a pivot agrees to its source.] Any difference must be reported to the user."
      read_only: true
      parameters:
        - {name: "pivot_id", type: "string", description: "The pivot to verify.", required: true}
