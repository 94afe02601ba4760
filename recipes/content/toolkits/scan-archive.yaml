family: "scan-archive"
domain: "documents"
vars:
  org: "{company}"
  pages: "{int 120 480 40}"
  conf: "{int 75 90 5}"
organisation: "{org}"
title: "[Scanned paper archive|OCR and filing|From scanner to archive]"
subtitle: "[Turns a pile of scans into records people can find.|Recognition, naming and indexing for the {town} records room.]"
footer: "[Records desk:|Archive administrator:] {person}, {org}."
question: "How long can a scan be for one recognition job?"
answer: "{pages} pages"
spoken: []
opening:
  - heading: "[Intake|Processing a batch]"
    blocks:
      - text: "[New scans arrive in `intake/` as images with no searchable text.|The office scanner drops its output in `intake/`, unnamed and unsorted.] You add a text layer and file them. One job handles {pages} pages, and [anything longer has to be split first|bigger boxes are scanned in parts]."
      - steps:
          - "[Check the page count against the cover sheet.|Count the pages and note any that are missing.]"
          - "[Run recognition in the language of the document.|Pick the language, then start OCR.]"
          - "[Split the batch wherever a new document begins.|Cut the batch at each separator sheet.]"
          - "[Read off the date, sender and type.|Identify who wrote each item, and when.]"
          - "[File each item and keep the raw scan.|Add it to the index, leaving the source image untouched.]"
  - heading: "[What counts as one record|Keeping items together]"
    blocks:
      - text: "[A letter and its enclosures are filed together, in the order they were received.|Anything that arrived stapled or in one envelope is treated as a single record.] [Printed page numbers and a change of letterhead are the best clues to where an item ends.|When a separator is missing, look for a new letterhead or a fresh first page.] [Keep the reverse of a sheet if it has any writing on it.|Include the envelope when its postmark is the only date.]"
middle:
  - heading: "[Confidence scores|Uncertain text]"
    blocks:
      - text: "Pages scoring under {conf} percent [go to a person for review|belong in the review queue]. [The engine often confuses 0 with O and 1 with l, so verify reference numbers against the image.|Amounts and dates should be checked by eye even on a good page.] [Mark a word as illegible when you cannot read it.|Do not fill a gap with what the writer probably meant.]"
  - heading: "[Naming|File names]"
    blocks:
      - list:
          - "[Start with the date printed on the document, year first.|Lead with the date of issue, not the day it was scanned.]"
          - "[Follow it with the sender and type, joined by hyphens.|Then add the correspondent and the kind of record, in lower case.]"
          - "[Use `undated` when no date appears.|Items with no date take the prefix `undated`.]"
          - "[Keep medical and financial details out of the name.|Account numbers never go in a file name.]"
  - heading: "[Poor scans|Image problems]"
    blocks:
      - table:
          - ["Symptom", "[Remedy|What to try]"]
          - ["[Slanted lines|Crooked page]", "Turn on deskew"]
          - ["[Faded receipt|Pale carbon copy]", "Request a grayscale rescan"]
          - ["[Cropped margin|Folded corner]", "Ask for the paper original"]
      - text: "[Recognition works best at 300 dpi or more.|Enlarging a blurry image does not bring detail back.] [Handwriting is stored as an image with a short description.|Stamps and pencil notes usually need to be typed in.]"
  - heading: "[Duplicates|Seen it before]"
    blocks:
      - text: "[Search the index before filing, because letters are often scanned twice.|The same sheet can come through the feeder on different days.] [A matching sender and amount is not proof, since monthly statements look alike.|Compare dates and reference numbers as well as wording.] [A signed or annotated copy counts as a separate record.|Flag likely pairs and let the records clerk choose which to keep.]"
  - heading: "[Finding a record|Searching]"
    blocks:
      - text: "[Begin with a distinctive name or number, then narrow by year.|Short queries work better than whole sentences.] [Fuzzy matching catches words that were misread.|Older typewritten pages may need a fuzzy search.] Cite the record number and page [with every quotation|in your answer]. [An empty result may only mean that the box has not been scanned yet.|If nothing turns up, say which terms you tried.]"
pick: 3
closing:
  - heading: "[Batch summary|End of the batch]"
    blocks:
      - text: "[State how many items were filed, held for review or need rescanning.|Account for every page, including blanks and separators.] The paper is kept for {int 60 180 30} days, [and its disposal is a matter for records staff|so rescans must be requested within that time]."
toolkit:
  name: "[scan-archive|ocr-filing|paper-intake]"
  description: "[Runs OCR on scanned paper, then names and indexes each document.|Makes scans searchable and files them in the records archive.] Use when new scans need sorting or the user is looking for an old letter, receipt or statement."
  language: "bash"
  example: ["ls intake/", "pdfinfo intake/batch-{int 100 899}.pdf"]
  tools:
    - name: "recognize-scan"
      title: "[Recognize scan|Run OCR]"
      description: "[Adds a searchable text layer to a scan|Extracts the text from page images], up to {pages} pages per job. [Each page comes back with a confidence score.|The source image is preserved.]"
      read_only: false
      parameters:
        - {name: "file", type: "string", description: "[PDF or TIFF in the intake folder.|Location of the scan.]", required: true}
        - {name: "language", type: "string", description: "Three-letter language code, such as eng.", required: true}
        - {name: "deskew", type: "boolean", description: "Straighten tilted pages first.", default: true}
    - name: "split-batch"
      title: "Split batch"
      description: "[Cuts a long scan into separate documents.|Makes one file for each page range.] Ranges may not overlap."
      read_only: false
      parameters:
        - {name: "file", type: "string", description: "The batch to divide.", required: true}
        - {name: "ranges", type: "string", description: "Page ranges, such as 1-3,4-9.", required: true}
    - name: "file-record"
      title: "File record"
      description: "[Stores a document and returns its record number.|Enters a recognized document in the index.] Look for duplicates with search-archive beforehand."
      read_only: false
      parameters:
        - {name: "file", type: "string", description: "The item to store.", required: true}
        - {name: "sender", type: "string", description: "Who issued it.", required: true}
        - {name: "issued", type: "string", description: "Date printed on the item, if any."}
        - {name: "kind", type: "string", description: "Type of record.", choices: ["letter", "invoice", "statement", "certificate"], required: true}
    - name: "search-archive"
      title: "Search archive"
      description: "[Searches the text of filed records|Looks through the index] and returns excerpts with page numbers."
      read_only: true
      parameters:
        - {name: "terms", type: "string", description: "Words or numbers to find.", required: true}
        - {name: "fuzzy", type: "boolean", description: "Allow for misread characters.", default: false}
    - name: "get-page-text"
      title: "Get page text"
      description: "Returns the recognized words on one page, [with doubtful ones marked|each with its score]."
      read_only: true
      parameters:
        - {name: "record", type: "string", description: "Record number.", required: true}
        - {name: "page", type: "integer", description: "Which page to return.", default: 1}
    - name: "review-queue"
      title: "Review queue"
      description: "Lists pages that scored under {conf} percent and [are waiting for a clerk|have not yet been checked]."
      read_only: true
      parameters: []
