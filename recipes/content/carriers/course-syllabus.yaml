family: "course-syllabus"
domain: "education"
vars:
  org: "{town} [Adult College|College|Institute|Learning Centre]"
  subject: "[Local History|Social Research|Economics|Psychology|Art History|Human Geography|Philosophy]"
  course: "[Introduction to|Foundations of|Topics in] {subject}"
  tutor: "{person}"
  weeks: "{int 9 14}"
  hrs: "{int 2 3}"
  contact: "{times weeks hrs}"
  essay: "{int 30 50 5}"
  talk: "{int 10 25 5}"
  cw: "{sum essay talk}"
  exam: "{minus 100 cw}"
  night: "{weekday 21}"
organisation: "{org}"
title: "{course}: [syllabus|course outline|course guide]"
subtitle: "[Tutor|Course leader]: {tutor}. [Classes begin|First meeting] {date 21}"
footer: "{org}, {street}. [Student services|Enrolment desk] {phone}."
question: "How long does the course last?"
answer: "{weeks} weeks"
spoken:
  - "[Hello|Good afternoon|Good evening], this is {tutor} from {org}."
  - "[Your place is confirmed on|Thank you for enrolling on] {course}."
  - "The course [runs for|lasts] {weeks} weeks, and we meet every {night}."
  - "[Just bring a notebook and pen|Please arrive a little early|No preparation is needed]."
opening:
  - heading: "[About the course|Overview|Course description]"
    blocks:
      - text: "This course [introduces|surveys|explores] the [main ideas|central questions|key debates] of the subject and [the methods used to study them|the evidence behind them]. It [suits|is designed for] [adults returning to study|anyone considering a degree|curious beginners], and [no previous qualification is needed|assumes no earlier knowledge]. We meet every {night} for {weeks} weeks in room {int 2 38}. Each class lasts {hrs} hours, [making|which gives] {contact} hours of teaching [in all|altogether]."
  - heading: "[Assessment|How you are assessed|Marks and deadlines]"
    blocks:
      - text: "[To pass, you must attempt|The certificate requires] all three [tasks|pieces of work] and [reach|achieve] an overall mark of {int 40 50 5}%."
      - table:
          - ["[Task|Component]", "[Weight|Share]", "[Due|Date]"]
          - ["[Short|Group|Class] presentation", "{talk}%", "{date 49}"]
          - ["Essay of {int 1200 2400 200} words", "{essay}%", "{date 70}"]
          - ["[Written test|Open-book paper]", "{exam}%", "[Final|Last] class"]
middle:
  - heading: "[Learning outcomes|What you will learn|Aims]"
    blocks:
      - text: "[By the end of the course|After the final class|With regular study] you [should|will] be able to:"
      - list:
          - "[Explain|Describe|Summarise] the [leading theories|principal approaches] in [your own words|plain language]"
          - "[Judge|Weigh up|Assess] the [reliability of a source|strength of an argument] and [give your reasons|identify its limits]"
          - "[Plan and write|Produce] a [clear|well organised] essay with [accurate references|a full bibliography]"
          - "[Take part in|Lead] a [seminar|small group] discussion [with confidence|on a set text]"
  - heading: "[Reading|Books and materials|Set text]"
    blocks:
      - text: "The [set book|main text] is [Approaching|Understanding|A Short Guide to] {subject} by {person}, [second|third|fourth] edition. The library [holds|keeps] {int 4 15} copies, [so there is no need to buy it|and second-hand ones are easy to find]. [Allow|Expect to spend] about [two|three|four] hours a week [on reading|preparing for class]. [Further articles|Shorter extracts] will be [handed out|posted on the course page] [as we go|a week ahead]."
  - heading: "[Attendance|Missing a class]"
    blocks:
      - text: "[A register is taken at|We record attendance at] every meeting, and you [must attend|should come to] at least {int 70 85 5}% of them. If you [are ill|cannot come], [leave a message with reception|email your tutor] [beforehand|that morning] and [the notes will be sent to you|we will keep the handouts for you]. [Anyone who misses|Students who miss] [three|four] classes in a row will be [invited to a tutorial|contacted about catching up]."
  - heading: "[Late work|Extensions|Handing in work]"
    blocks:
      - text: "[Submit|Hand in] written work by [noon|5 pm|the start of class] on the due date, with your [student number|name] on every page. Late work loses {int 2 5} marks a day unless [an extension has been agreed|you have been given more time]. [Your tutor|The course office] can allow up to {int 5 14} extra days for [illness or caring duties|good reason]. [Marks|Written comments] are returned within [two|three] weeks."
  - heading: "[Study support|Getting help|Support for learners]"
    blocks:
      - text: "[Free drop-in sessions|Short workshops] on [essay writing|taking notes|revision] are held in the [library|study centre] every [Monday|Tuesday|Thursday]. If you have a disability or [a learning difference such as dyslexia|a long-term health condition], [speak to|contact] {person} [early in the course|as soon as you enrol]. We can [arrange|provide] [large print|recorded lectures|a hearing loop], extra time [in the test|for assessments] and [a quiet room|other adjustments]."
pick: 4
closing:
  - heading: "[Fees and enquiries|Fees|Enrolment]"
    blocks:
      - text: "The fee is £{int 120 340 5}, [payable before the first class|which may be paid in two instalments]. [A reduced rate is offered|Bursaries are available] to [learners on low incomes|carers and people seeking work]. If you withdraw by {date 14}, we will refund [the full amount|everything you have paid]. [Questions about the content|Academic queries] [should go to|can be sent to] {tutor} at [tutors|courses|study]@example.org."
