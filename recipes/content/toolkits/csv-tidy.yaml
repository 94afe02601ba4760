family: "csv-tidy"
domain: "spreadsheets"
vars:
  org: "{company}"
  rows: "{int 20 90 10},000"
organisation: "{org}"
title: "[Tidying messy sheets|CSV clean-up|Getting a spreadsheet ready to import]"
subtitle: "[For exports that have been through too many hands.|One header, one row per thing, no surprises.]"
footer: "[Cobbled together by|Send your worst CSVs to] {person}, {org}."
question: "How much of a sheet does the profiler read?"
answer: "{rows} rows"
spoken: []
opening:
  - heading: "[How to go about it|The routine]"
    blocks:
      - text: "[Most sheets are a bit of a mess, and that's nobody's fault.|Real spreadsheets come with merged headings, stray totals and three spellings of {town}.] Have a proper look before you fix anything. The profiler reads the first {rows} rows, so [bear in mind there may be oddities further down|on a longer file you're only seeing a sample]."
      - steps:
          - "[Profile the file and find the real header row.|Work out the delimiter, the encoding and where the data starts.]"
          - "[Tell the user what you'd like to change.|Run your plan past the user, with a few examples.]"
          - "[Fix one column at a time in a working copy.|Make a working copy and do the easy bits first, like trimming spaces.]"
          - "[Export, and check the row counts add up.|Count the rows again before you save.]"
  - heading: "[What tidy looks like|What we're aiming for]"
    blocks:
      - text: "[You want a single header row, one kind of value in each column and nothing lurking underneath.|The goal is a plain rectangle, with headings on top and no subtotals halfway down.] [If cell colours mean something, turn that into a column, because a CSV will forget them.|Highlighting won't survive the export, so ask whether all that yellow means anything.] [Got an import template? Match its headings.|Where there's a template to fit, borrow its column order.]"
middle:
  - heading: "[Dates|The trouble with dates]"
    blocks:
      - text: "[Is 03/04 in March or April? You can't tell from one cell.|Day-first and month-first dates look identical for twelve days of every month.] [Hunt down the column for a value above twelve, and ask if there isn't one.|If the rest of the column doesn't settle it, ask where the file came from.] [Five-digit numbers are probably date serials.|Write them out year first, so nobody has to wonder again.]"
  - heading: "[Numbers that aren't|Leave these as text]"
    blocks:
      - list:
          - "[Phone numbers and product codes need their leading noughts.|If you'd never add it up, it's text, noughts and all.]"
          - "[Long barcodes shown in scientific notation have lost digits, so ask for a fresh export.|A barcode that's been rounded can't be rescued, sadly.]"
          - "[A comma might be a decimal point, depending on who typed it.|Brackets round an amount generally mean it's negative.]"
          - "[Pop units in a column of their own.|Move currency symbols to a separate column.]"
  - heading: "[Duplicate rows|Doubles]"
    blocks:
      - text: "[Ask which columns make a row unique before you merge anything.|Agree on a key first, such as the order number.] [Two people really can share a name, and one person really can buy the same thing twice.|Near matches are only hunches, so show them in pairs and let the user pick.] [Whatever you take out goes on a rejects tab.|Keep the dropped rows nearby in case of second thoughts.]"
  - heading: "[Blanks|Empty cells]"
    blocks:
      - table:
          - ["[You'll see|In the cell]", "[Do this|Treatment]"]
          - ["[A dash or n/a|The word none]", "Make it blank"]
          - ["Zero", "[Leave it be|Keep it]"]
          - ["[A gap under a merged label|Ditto marks]", "Fill down"]
      - text: "[Blank and zero aren't the same thing, and averages will notice.|An honest gap is better than a plausible guess.] [Please don't make up values to get a column looking complete.|If a required field is empty, point it out and move on.]"
  - heading: "[Garbled characters|Encodings]"
    blocks:
      - text: "[If the accents have turned to soup, the file's been opened with the wrong encoding.|Odd symbols in the middle of surnames nearly always mean an encoding mix-up.] [Go back and reread the original instead of patching letters one by one.|Try UTF-8, then Windows-1252, and see which gives sensible names.] [Don't strip the accents, as people are rather attached to them.|Save as UTF-8 whatever you started with.]"
pick: 3
closing:
  - heading: "[Show your working|All done]"
    blocks:
      - text: "[Give the user rows in, rows out and the reason for the difference.|Finish with a quick tally of what changed in each column.] [Keep the list of steps, because the same export will be back next month.|Anything you weren't sure of deserves a mention too.]"
toolkit:
  name: "[csv-tidy|sheet-cleaner|tidy-tables]"
  description: "[Cleans up messy CSV and spreadsheet data: dates, duplicates, blanks and encodings.|Turns an untidy export into a consistent table.] Use when a file won't import, or the user asks to standardise columns or remove repeated rows."
  language: "bash"
  example: ["file [members|orders|stock].csv", "head -n {int 5 20 5} *.csv"]
  tools:
    - name: "profileSheet"
      title: "Profile sheet"
      description: "[Has a look at|Samples] the first {rows} rows and reports types, blanks and odd values for each column. [Start here.|It's worth running before any other step.] You'll get a table id to use with the other tools."
      read_only: true
      parameters:
        - {name: "source", type: "string", description: "[The CSV or xlsx file.|Where the messy file lives.]", required: true}
        - {name: "tab", type: "string", description: "Which tab, if there's more than one."}
        - {name: "headerRow", type: "integer", description: "Row holding the column names.", default: 1}
    - name: "normaliseColumn"
      title: "Normalise column"
      description: "[Applies one fix down a column of the working copy.|Tidies a single column in the working copy.] Values it can't parse are left alone and listed."
      read_only: false
      parameters:
        - {name: "tableId", type: "string", description: "The table you profiled.", required: true}
        - {name: "column", type: "string", description: "Heading of the column.", required: true}
        - {name: "fix", type: "string", description: "What to do to it.", choices: ["trim", "dayFirstDate", "monthFirstDate", "number"], required: true}
    - name: "findDuplicates"
      title: "Find duplicates"
      description: "[Groups rows that share a key|Shows rows that look like repeats], without removing any."
      read_only: true
      parameters:
        - {name: "tableId", type: "string", description: "Table to look through.", required: true}
        - {name: "keys", type: "string", description: "Column headings, separated by commas.", required: true}
    - name: "setAsideRows"
      title: "Set rows aside"
      description: "Moves rows to the rejects tab. [Let the user see them first.|Get a yes from the user on any near matches.]"
      read_only: false
      parameters:
        - {name: "tableId", type: "string", description: "Table they're in.", required: true}
        - {name: "rowNumbers", type: "string", description: "Which rows to move.", required: true}
    - name: "undoStep"
      title: "Undo step"
      description: "[Takes back the last change|Rewinds the working copy by one step], no harm done."
      read_only: false
      parameters:
        - {name: "tableId", type: "string", description: "Table to rewind.", required: true}
    - name: "exportTable"
      title: "Export table"
      description: "[Saves the tidy version as a new file.|Writes out the finished table.] It won't overwrite the original."
      read_only: false
      parameters:
        - {name: "tableId", type: "string", description: "Table to save.", required: true}
        - {name: "destination", type: "string", description: "Name for the new file.", required: true}
        - {name: "format", type: "string", description: "Kind of file.", choices: ["csv", "tsv", "xlsx"], default: "csv"}
