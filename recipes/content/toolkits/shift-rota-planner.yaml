family: "shift-rota-planner"
domain: "scheduling"
vars:
  org: "{company}"
  limit: "{int 4 12}"
  rest: "{int 11 14}"
organisation: "{org}"
title: "[Shift rota planning|Preparing the staff rota|Rota procedure]"
subtitle: "[Drafting, checking and publishing shifts at {org}.|For duty managers at the {town} site.]"
footer: "[Procedure owner:|Approved by] {person}, {year}."
question: "What is the longest period a draft rota may span?"
answer: "{limit} weeks"
spoken: []
opening:
  - heading: "[Procedure|Order of work]"
    blocks:
      - text: "[You prepare the rota on behalf of the duty manager, who remains responsible for it.|Your role is to produce a fair and workable draft for the manager to approve.] A draft may span no more than {limit} weeks. [Staff cannot see it until it is published.|It has no effect on pay until publication.]"
      - steps:
          - "[Obtain approved leave for the whole period.|Establish who is on leave or attending training.]"
          - "[Generate the draft, filling nights and weekends first.|Create the draft from the site's standard pattern.]"
          - "Run `validateRota` and [resolve each breach|correct whatever it reports]."
          - "[Present the result, with unfilled shifts listed at the top.|Submit the draft to the manager, noting any shortfall.]"
      - text: "The working week runs from Monday to Sunday, and a night shift belongs to the date on which it begins. [Contracted hours are to be allocated in full before any overtime is proposed.|Every permanent employee must receive their contracted hours before casual staff are considered.] Where the records appear incomplete, as is common with new starters, seek clarification from the manager before proceeding any further."
middle:
  - heading: "[Rest requirements|Working time]"
    blocks:
      - list:
          - "Allow at least {rest} hours between [consecutive shifts|the end of one shift and the next]."
          - "Nobody is to work more than {int 5 6} days [in succession|without a day off]."
          - "[A run of nights must be followed by two clear days.|Trainees must not be rostered alone at night.]"
          - "[Handover counts as working time.|Training days count towards weekly hours.]"
  - heading: "[Minimum cover|Staffing levels]"
    blocks:
      - text: "[The figures below exclude agency staff on their first day.|Each shift also requires a qualified first-aider.] [Report any shift that falls short.|A shortfall must be recorded on the draft.]"
      - table:
          - ["Shift", "Staff", "Supervisors"]
          - ["Early", "{int 4 8}", "1"]
          - ["Late", "{int 4 7}", "1"]
          - ["Night", "{int 2 3}", "[1|On call]"]
  - heading: "[Exchanging shifts|Swaps]"
    blocks:
      - text: "A swap requires the agreement of both employees and [at least|no less than] {int 24 72 24} hours of notice. [Confirm that each holds the qualifications the other's shift demands.|Check that neither would exceed their contracted hours.] [The original allocation stands until the manager approves.|Informal arrangements are not recognised by payroll.]"
  - heading: "[Short-notice absence|Sickness cover]"
    blocks:
      - text: "Vacant shifts are offered first to [part-time staff who have requested extra hours|the relief pool], and thereafter as overtime. [Agency bookings require the manager's authorisation.|Do not assume that a person on a rest day is available.] The reason for an absence is confidential and must never appear on the rota."
  - heading: "[Fair allocation|Unpopular shifts]"
    blocks:
      - text: "[Weekends and bank holidays are to be shared evenly over the quarter.|Consult the previous quarter before allocating weekends.] Agreed flexible working arrangements are binding, whereas preferences should be honoured [where cover permits|as far as is practicable]. [Where two requests conflict, refer both to the manager.|Length of service confers no priority.]"
pick: 3
closing:
  - heading: "[Publication|Issuing the rota]"
    blocks:
      - text: "Publish only upon the manager's approval, and [preferably|ordinarily] {int 10 21} days before the first shift. [Any later amendment must be notified to the employees concerned.|Superseded versions are retained for payroll queries.]"
toolkit:
  name: "[shift-rota-planner|staff-rota|rota-drafting]"
  description: "[Drafts staff rotas and checks them against leave, rest periods and contracted hours.|Prepares weekly shift patterns for a site and identifies gaps in cover.] Use when a manager asks [for a new rota, a swap or sickness cover|who is working or how to fill a shift]."
  language: "bash"
  example: ["rota show --site \"{town}\" --week {int 2 50}", "rota check --draft {ref} --min-rest {rest}h"]
  tools:
    - name: "draftRota"
      title: "Draft rota"
      description: "[Generates an unpublished rota for one site.|Builds a provisional rota from contracts and approved leave.] The period may not exceed {limit} weeks. [Shifts that cannot be filled are returned separately.|Existing published shifts are preserved.]"
      read_only: false
      parameters:
        - {name: "site", type: "string", description: "[Site code|Code of the site to be staffed].", required: true}
        - {name: "startDate", type: "string", description: "The Monday on which the rota [begins|takes effect].", required: true}
        - {name: "weeks", type: "integer", description: "Length of the period.", default: 2}
    - name: "listLeave"
      title: "List leave"
      description: "Returns [approved absences|booked leave and training] for a site. Reasons are not included."
      read_only: true
      parameters:
        - {name: "site", type: "string", description: "Site code.", required: true}
        - {name: "month", type: "string", description: "Month as YYYY-MM; the current one if omitted."}
    - name: "validateRota"
      title: "Validate rota"
      description: "[Tests a draft against|Checks a draft for breaches of] the rules on rest, hours and minimum cover. It should be run again after every amendment."
      read_only: true
      parameters:
        - {name: "draftId", type: "string", description: "Identifier returned by draftRota.", required: true}
    - name: "assignShift"
      title: "Assign shift"
      description: "[Allocates|Gives] one shift in a draft to a named employee. The request is refused if that person is on leave."
      read_only: false
      parameters:
        - {name: "shiftId", type: "string", description: "The shift to be filled.", required: true}
        - {name: "staffNumber", type: "string", description: "[Payroll number|The employee's staff number].", required: true}
        - {name: "rate", type: "string", description: "Basis of pay.", choices: ["standard", "overtime"], default: "standard"}
    - name: "requestSwap"
      title: "Request swap"
      description: "Submits an exchange of two shifts for [managerial approval|the duty manager to consider]."
      read_only: false
      parameters:
        - {name: "firstShift", type: "string", description: "Shift being given up.", required: true}
        - {name: "secondShift", type: "string", description: "Shift taken in return.", required: true}
    - name: "publishRota"
      title: "Publish rota"
      description: "Makes a draft visible to staff. Before calling this tool, call validateRota and [obtain the manager's approval|have the manager confirm the final version]."
      read_only: false
      parameters:
        - {name: "draftId", type: "string", description: "The approved draft.", required: true}
        - {name: "notifyStaff", type: "boolean", description: "[Send each employee their shifts|Whether employees receive a message].", default: true}
