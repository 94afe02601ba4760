family: "nurse-cv"
domain: "cv"
vars:
  name: "{person}"
  field: "[respiratory|cardiac|surgical|stroke|renal|orthopaedic]"
  hospital: "{town} [General Hospital|Infirmary|District Hospital]"
  notice: "{int 4 12}"
  role: "[ward manager|clinical educator|specialist nurse]"
organisation: "{name}"
title: "[Curriculum vitae|CV]: [registered nurse|senior staff nurse|adult nurse]"
subtitle: "{street}, {town}. Telephone {phone}"
footer: "{name}, [curriculum vitae|nursing CV], [updated|revised] {date}. Email nurse{int 10 99}@example.org."
question: "How long is the candidate's notice period?"
answer: "{notice} weeks"
spoken:
  - "[Hello|Good morning], my name is {name}, and I am [calling|ringing] about the {role} post."
  - "I [work|am based] on the {field} ward at {hospital}."
  - "My notice period is {notice} weeks, and [I would love to visit|I can send references today]."
opening:
  - heading: "[Profile|Personal statement|Summary]"
    blocks:
      - text: "[I am a registered nurse with|I have] [ten years of|a decade of] hospital experience, [most recently|latterly] in {field} care. [Colleagues know me as|I am] [calm, organised and approachable|thorough, practical and steady under pressure], and I [take time to explain treatment to patients and their families|enjoy helping newly qualified staff to find their feet]. I am [now looking for|ready to move into] a post as a {role}."
  - heading: "[Employment|Career history|Posts held]"
    blocks:
      - table:
          - ["[Dates|Period]", "[Post|Role]", "Employer"]
          - ["{year -3} to present", "[Senior staff nurse|Deputy charge nurse]", "{hospital}"]
          - ["{year -7} to {year -3}", "Staff nurse, [admissions|day surgery|outpatients]", "{town} Hospital"]
          - ["{year -10} to {year -7}", "Staff nurse, [elderly care|general medicine]", "{town} Community Hospital"]
      - text: "[In my present job|At present] I [coordinate|take charge of] shifts on a ward of {int 18 32 2} beds, [leading|supervising] up to {int 6 12} staff. [I attend the morning round and plan discharges with the therapists.|I allocate patients, check controlled drugs and lead the handover.]"
  - heading: "[Registration|Professional standing]"
    blocks:
      - text: "I have been on the [nursing|professional] register [without a break|continuously] since {year -10} and [last revalidated|completed my latest revalidation] in {year -1}. My [most recent|last] appraisal [praised|noted] my [clear handovers|kindness to anxious patients|sound judgement] and [recommended me for promotion|encouraged me to seek a more senior role]. [My background checks and vaccinations are current.|I hold current occupational health clearance.]"
middle:
  - heading: "[Clinical skills|Key skills]"
    blocks:
      - list:
          - "[Competent|Assessed and experienced] in [cannulation and taking blood|intravenous medicines and infusion pumps|catheter care and bladder scanning]"
          - "[Quick to recognise and escalate|Confident in assessing and reporting] [signs of sepsis|a patient's deterioration|sudden confusion]"
          - "[Skilled|Practised] in [complex wound dressings|pain assessment after procedures|care at the end of life], [with|backed by] [clear written records|support for relatives]"
  - heading: "[Education|Qualifications]"
    blocks:
      - text: "I [graduated from|trained at] the University of {town}, [gaining|earning] [a first|an upper second] in adult nursing in {year -10}. My [dissertation|final project] [examined|looked at] [nutrition in older inpatients|noise on wards at night|how patients remember discharge advice]. In {year -2} I [completed|passed] a postgraduate module in [clinical assessment|leadership in health care|long-term conditions] [while working full time|with distinction]."
  - heading: "[Improving care|Audit and improvement]"
    blocks:
      - text: "[Last year|In {year -1}] I [led|organised] a project to [reduce|prevent] [falls|pressure ulcers|missed doses] on our ward. [We introduced|The team adopted] [a bedside checklist|a short safety meeting on every shift], and incidents [fell|dropped] from {int 24 40} to {int 9 19} a quarter. [The approach has since spread to|I presented the results to] [two|three|four] [other|neighbouring] wards [in the hospital|in our division]."
  - heading: "[Teaching|Supporting learners]"
    blocks:
      - text: "I have [supervised|assessed|mentored] {int 8 30} student nurses on placement and [have rewritten|helped to write] the ward's [welcome pack|induction booklet]. [Each month|Every few weeks] I [run|hold] a short session for [health care assistants|new starters] on [fluid charts|mouth care|recording observations]. [Several former students have come back to join the team.|Learners regularly rate our placement among the best on the site.]"
  - heading: "[Training|Professional development]"
    blocks:
      - text: "My [mandatory training|required training] is [up to date|current], including [immediate life support|safeguarding adults|moving and handling], which I [renewed|refreshed] in {month -90}. I [also act|serve] as the ward's link nurse for [infection control|diabetes|dementia] and [attend|take part in] [two|three|four] study days a year, [sharing what I learn at team meetings|keeping reflective notes on each one]."
  - heading: "[Interests|Outside work]"
    blocks:
      - text: "[Away from the ward|On my days off] I [sing in a community choir|swim outdoors|keep an allotment] and [walk the coast with friends|cook for a large family|read historical novels]. For the past {int 2 8} years I have [volunteered|given my time] as a first aider at [junior football matches|local running events|village shows], which [keeps me used to working with little equipment|has taught me to think on my feet]."
pick: 4
closing:
  - heading: "[Availability and references|References]"
    blocks:
      - text: "My notice period is {notice} weeks. I [am happy to|can] work [nights and weekends|a full rota of long days]. [References are available from|My referees are] {person}, [matron|head of nursing], and {person}, [consultant|practice educator]. [Please speak to me before contacting them.|Both may be approached before interview.]"
