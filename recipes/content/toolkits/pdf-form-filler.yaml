family: "pdf-form-filler"
domain: "documents"
vars:
  org: "{company}"
  mb: "{int 15 60 5}"
organisation: "{org}"
title: "[Filling PDF forms|PDF form filler|Fillable PDFs]"
subtitle: "[READ THE FIELDS FIRST. Then fill them.|The right value in the right box, every time.]"
footer: "[Form templates are kept by|Report broken templates to] {person} at {org}."
question: "What is the largest form that can be filled?"
answer: "{mb} MB"
spoken: []
opening:
  - heading: "[Required steps|Do these IN ORDER]"
    blocks:
      - text: "[This skill puts the user's information into an existing PDF form.|Use this for applications, claims and any other PDF with boxes to complete.] Files can be up to {mb} MB. **IMPORTANT:** [field names often do NOT match the printed labels|a field called `Text7` could be anything], so look before you write."
      - steps:
          - "[List every field with its type and page.|Extract the complete field list.]"
          - "[Match each one to the label printed beside it.|Render the pages and pair the fields with their labels.]"
          - "[Ask for ALL missing values in one message.|Collect whatever is missing from the user. NEVER invent a value.]"
          - "Save to a NEW file ending in `[-filled|-completed].pdf`."
          - "[Render the result and inspect each page.|Look at every page of the output.]"
  - heading: "[Where values come from|Sources]"
    blocks:
      - text: "[Use ONLY what the user has told you or the documents they supplied for this form.|Every answer MUST come from the user or from a file they gave you for the purpose.] [If two sources disagree, show both and ask which is current.|Last year's copy is a starting point, but confirm the address and amounts.] [Copy legal names EXACTLY, including middle names and hyphens.|Spell names EXACTLY as they appear on official records.]"
middle:
  - heading: "[Field types|What each field accepts]"
    blocks:
      - table:
          - ["Type", "[Write|Value]"]
          - ["Text", "[A string within the length limit|Plain characters only]"]
          - ["Checkbox", "Its export value"]
          - ["Radio group", "[Exactly ONE option|A single option]"]
          - ["Dropdown", "[An entry from its list|A listed entry, spelled exactly]"]
      - text: "[Do NOT assume a checkbox turns on with `Yes`.|Export values differ from form to form.] [Some use `On` and some use a number.|The wrong one leaves the box blank with no error.]"
  - heading: "[Signatures|Signature boxes]"
    blocks:
      - text: "**NEVER sign for the user.** [That includes typed names, initials and pasted images.|Leave signature and initial boxes empty, along with the date beside them.] [Declarations and consent boxes are also theirs to check.|The same goes for any box certifying that the answers are true.] If the file is already digitally signed, STOP and [explain that editing will invalidate it|ask for an unsigned copy]."
  - heading: "[Forms without fields|Flat PDFs]"
    blocks:
      - text: "[An empty field list means the form is only a picture of one.|Some forms have no interactive fields at all.] [Place text by coordinates instead.|You will have to overlay the answers.] Positions are in points from the BOTTOM left [corner|of the page], not the top. [Try one line and check it before doing the rest.|Check page rotation first or everything will land sideways.]"
  - heading: "[Common mistakes|Watch out]"
    blocks:
      - list:
          - "[Dates MUST follow the format printed on the form.|Check whether the day or the month comes first.]"
          - "[Keep leading zeros in ZIP codes and account numbers.|ID numbers are text. Do NOT drop their zeros.]"
          - "Never shrink type below {int 6 8} points. [Use a continuation sheet.|Ask for a shorter answer.]"
          - "[Leave office-use sections BLANK.|Skip anything marked for official use.]"
  - heading: "[Flattening|Locking the answers]"
    blocks:
      - text: "[Flattening turns answers into fixed page content and CANNOT be reversed.|A flattened form can NEVER be edited again.] [Do it only on request, and keep the editable copy.|Wait until the user has approved every answer.] [Many agencies read the fields by machine and reject flat files, so check the filing notes.|It does help when a printer or phone viewer shows the boxes as empty.]"
pick: 3
closing:
  - heading: "[Final check|Before handing it over]"
    blocks:
      - text: "ALWAYS [list the required fields that are still empty|say which boxes the user must finish by hand], with page numbers. [Show only the last four digits of ID numbers in your summary.|Do not repeat bank or tax numbers in the chat.]"
toolkit:
  name: "[pdf-form-filler|fill-pdf-forms|pdf-forms]"
  description: "[Reads the fields of a PDF form, fills them and checks the result.|Completes fillable and flat PDF forms from details the user supplies.] Use when the user has an application, claim or registration form to fill out."
  language: "python"
  example: ["form = formkit.load(\"[claim|application|enrollment].pdf\")", "print(form.fields(page={int 1 3}))"]
  tools:
    - name: "fill_form"
      title: "Fill form"
      description: "[Writes values into a copy of a PDF form|Saves a completed copy of a form] of up to {mb} MB. IMPORTANT: call list_fields first. [Unknown field names fail the whole request.|NEVER make up a value the user has not given.]"
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "[The blank form.|Path of the source PDF.]", required: true}
        - {name: "values", type: "string", description: "JSON object mapping field names to values.", required: true}
        - {name: "output", type: "string", description: "Where to save. MUST differ from the source.", required: true}
    - name: "list_fields"
      title: "List form fields"
      description: "Returns the name, type, page and [allowed values|export values] of every field. Flat forms return an empty list."
      read_only: true
      parameters:
        - {name: "path", type: "string", description: "PDF to inspect.", required: true}
    - name: "render_page"
      title: "Render page"
      description: "[Draws one page as an image.|Produces a picture of a page.] ALWAYS use it to check for clipped text."
      read_only: true
      parameters:
        - {name: "path", type: "string", description: "PDF to draw.", required: true}
        - {name: "page", type: "integer", description: "Page number, starting at 1.", default: 1}
    - name: "overlay_text"
      title: "Overlay text"
      description: "[Places text at a fixed position on a working copy.|Types onto a working copy by coordinates.] ONLY for forms without fields."
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "The working copy.", required: true}
        - {name: "text", type: "string", description: "What to print.", required: true}
        - {name: "page", type: "integer", description: "Page to print on.", required: true}
        - {name: "x", type: "integer", description: "Points from the left edge.", required: true}
        - {name: "y", type: "integer", description: "Points from the BOTTOM edge.", required: true}
    - name: "check_required"
      title: "Check required fields"
      description: "[Reports mandatory fields that are empty or too long.|Finds required boxes with no answer.] It does NOT judge whether answers are correct."
      read_only: true
      parameters:
        - {name: "path", type: "string", description: "The filled form.", required: true}
    - name: "flatten_form"
      title: "Flatten form"
      description: "[Saves a version whose answers cannot be edited.|Merges the answers into the page.] Ask the user BEFORE calling this tool."
      read_only: false
      parameters:
        - {name: "path", type: "string", description: "The approved form.", required: true}
        - {name: "output", type: "string", description: "Name for the flat copy.", required: true}
