family: "tender-response"
domain: "proposal"
vars:
  org: "{company} [Managed Services|Technology|Support Services]"
  buyer: "{town} [Borough Council|County|Housing Authority]"
  wks: "{int 6 16}"
organisation: "{org}"
title: "[Tender response|Response to RFP|Technical proposal]: IT service desk, {ref}"
subtitle: "Submitted to {buyer}, {date}. Lot {int 1 4}."
footer: "Commercial in confidence. {org}, {street}. Uncontrolled when printed."
question: "How long will the transition to the new service take?"
answer: "{wks} weeks"
spoken:
  - "Hello, this is {person} from {org}, calling about our bid."
  - "I can confirm that the transition will take {wks} weeks from contract award."
  - "[Please send any further questions through the portal|We would be glad to present to your panel next month]."
opening:
  - heading: "[Executive summary|Our offer]"
    blocks:
      - text: "[{org} is pleased to submit this response to {buyer}.|This document sets out how {org} will meet, and in several areas exceed, your Specification.] [You told us at the bidders' briefing that staff have stopped reporting faults because they expect nothing to happen.|We understand that you need to cut cost per ticket without putting frontline services at risk.] We will complete transition within {wks} weeks of award, [with no interruption to your|at a fixed price, for all] {int 900 4800 100} users. [Answers follow the order given in your Instructions to Bidders.|This submission supersedes all previous versions uploaded to the portal.]"
      - text: "[We confirm that we meet every mandatory requirement, and a compliance matrix cross-referencing each one is provided at Appendix A.|We acknowledge receipt of Addenda 1 to {int 2 5} and have reflected all published clarification answers in our solution and price.] [As an employee-owned firm of {int 120 480 20} people, we are large enough to be resilient and small enough that your contract will matter to our board.|Public bodies account for most of our revenue, so we are familiar with committee cycles, records requests and the pressures of year end.]"
middle:
  - heading: "[Service model|Method statement]"
    blocks:
      - text: "[Describe your proposed delivery model, including out-of-hours cover.|Explain how incidents will be logged, triaged and resolved.]"
      - text: "Response: [Every contact is owned by a named analyst from first call to closure, so your staff never have to repeat themselves.|We operate a three-tier desk from {town}, staffed around the clock by our own employees.] [Our shift-left approach resolves {int 68 84} percent of tickets at first touch on comparable contracts.|Priority is set by business impact, and your duty manager may override it at any time.] [No ticket is closed until the user agrees.|Nothing is offshored.]"
  - heading: "[Service levels|Performance commitments]"
    blocks:
      - table:
          - ["Priority", "Response", "Resolution"]
          - ["Critical", "{int 10 20 5} minutes", "{int 2 4} hours"]
          - ["Standard", "{int 2 4} hours", "{int 2 3} business days"]
      - text: "[We accept the KPIs in Schedule {int 2 7} in full and without qualification.|The targets above are contractual commitments, measured monthly.] [Service credits will be applied to your invoice automatically; you will not have to claim them.|The clock stops only while we await information from the requester.] [Two consecutive misses trigger a rectification plan, signed by a director.|You will have read access to the raw data behind every figure we report.]"
  - heading: "[Transition plan|Implementation]"
    blocks:
      - steps:
          - "[Discover: shadow the incumbent, validate the asset register and capture undocumented fixes.|Initiate: agree the project plan, risk log and acceptance criteria with your Contract Manager.]"
          - "[Build: configure the ticketing system and migrate {int 12 36 6} months of history.|Prepare: write work instructions for your top fifty call types and test each with real users.]"
          - "[Cut over: switch the lines on a weekend, with a rehearsed rollback available until Monday.|Stabilize: provide floorwalkers at each main site until you sign off early life support.]"
  - heading: "[Information security|Data protection]"
    blocks:
      - text: "[State how privileged access will be controlled.|How will you verify a caller's identity before resetting credentials?]"
      - text: "Response: [Analysts hold no standing administrator rights; elevation is approved per task and every session is recorded.|We call back on the number held in your directory, and staff are trained to refuse exceptions however senior the caller.] [Any suspected breach will be reported to you within {int 2 12 2} hours, whether or not it is confirmed.|Customer data is processed only on your documented instructions.] [Certificates are enclosed at Appendix C.|All personnel are background checked before their start date.]"
  - heading: "[Relevant experience|Past performance]"
    blocks:
      - text: "[Since {year -4} we have supported {town} Health Partnership, an estate of similar size and complexity to your own.|Our closest reference is {company} Transit, where we stepped in at short notice after the previous vendor withdrew.] [We inherited a backlog of {int 600 1900 100} open tickets and cleared it within the first quarter.|Satisfaction rose from {int 51 66} to {int 88 96} percent in eighteen months.] [Not everything went to plan: we underestimated demand from night staff, and have resourced this bid accordingly.|The panel is welcome to contact {person}, who has agreed to act as a reference.]"
  - heading: "[Pricing assumptions|Clarifications and exceptions]"
    blocks:
      - text: "[Our price is firm for {int 2 3} years and rests on the following assumptions.|The Offeror takes no exception to the draft terms, save as noted below.]"
      - list:
          - "[Volumes remain within {int 10 20 5} percent of those stated in Addendum 2.|Third-party licenses are procured by the Customer and are out of scope.]"
          - "[Liability is capped at {int 125 200 25} percent of annual charges.|Staff transfer data supplied by the incumbent is complete and accurate.]"
          - "[Please disregard row {int 14 40} of the pricing workbook, withdrawn by your clarification notice.|Where this narrative and the pricing schedule differ, the schedule prevails.]"
  - heading: "[Innovation|Use of automation]"
    blocks:
      - text: "[Bidders must declare any use of artificial intelligence in delivering the Services.|What efficiencies will you introduce over the contract term?]"
      - text: "Response: [A language model suggests ticket categories and knowledge articles, and an analyst reviews its output before anything is sent.|From month {int 4 9} we will offer a virtual agent for routine requests such as printer setup.] [Users can ask for a person at any point, and no account is changed without human approval.|The tool will not be enabled until your governance board has approved the impact assessment.] [Savings will be shared equally.|There is no additional charge.]"
  - heading: "[Social value|Community benefit]"
    blocks:
      - text: "[We will create {int 2 6} apprenticeships for local residents, each paid at or above the living wage.|At least {int 15 30 5} percent of subcontract spend will go to small businesses within your boundaries.] [Retired laptops will be securely wiped, refurbished and donated to families through your schools.|Our engineers will run monthly drop-in sessions at libraries for people who lack confidence online.] [These commitments are specific to this contract and are not counted toward any other.|We invite you to write these measures into the agreement and hold us to them.]"
  - heading: "[Governance|Key personnel]"
    blocks:
      - text: "[{person} will act as your Service Delivery Manager and single point of accountability.|Your account will be led by {person}, who brings {int 11 24} years of public sector experience.] [Named staff will not be substituted without your prior written consent.|Monthly reviews will cover performance, risks and complaints, with papers issued five days ahead.] [Should an issue remain unresolved for 48 hours, you may escalate directly to our Managing Director.|An exit plan will be delivered in the first six months and refreshed annually, so that you are never locked in.]"
pick: 4
closing:
  - heading: "[Declaration|Form of tender]"
    blocks:
      - text: "[We certify that this is a bona fide bid, prepared without collusion with any other party.|The undersigned is authorized to bind the company and knows of no conflict of interest.] This offer remains open for {int 90 180 30} days. [Please direct clarification questions to|Signed:] {person}, Bid Director."
