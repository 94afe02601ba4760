family: "engineer-cv"
domain: "cv"
vars:
  name: "{person}"
  kind: "[civil|structural|bridge]"
  firm: "{company} [Consulting|Engineering|Partners]"
  team: "{int 4 18}"
organisation: "{name}"
title: "[Chartered|Senior|Principal] {kind} engineer: [CV|curriculum vitae]"
subtitle: "[Based in|Living in] {town}. Telephone {phone}. Email engineer{int 10 99}@example.com"
footer: "[Curriculum vitae of|Career summary for] {name}, {month} {year}. {street}."
question: "How many engineers does the candidate currently lead?"
answer: "{team} engineers"
spoken:
  - "[Hello|Good afternoon], this is {name}, [returning your call about|following up on] the {kind} engineering vacancy."
  - "I [currently|now] lead {team} engineers at {firm} in {town}."
  - "[I could come in for an interview|I would be glad to talk it over] [on|next] [Monday|Tuesday|Wednesday|Friday] [morning|afternoon]."
opening:
  - heading: "[Profile|Professional summary|About me]"
    blocks:
      - text: "I am a chartered {kind} engineer [with a background in|who has worked in] both [design and site supervision|consultancy and contracting]. I [currently|now] lead {team} engineers at {firm}, where I [am responsible for|oversee] [technical quality, fees and programme|design checks, budgets and recruitment] on schemes worth up to £{int 6 45} million. [I favour simple details that are safe to build and easy to maintain.|I am at my best when a difficult site calls for a practical answer.|Clients value my clear reports and realistic estimates.]"
  - heading: "[Experience|Employment record|Career]"
    blocks:
      - table:
          - ["[Years|Dates]", "[Position|Role]", "[Firm|Employer]"]
          - ["Since {year -4}", "[Team leader|Design manager]", "{firm}"]
          - ["{year -9} to {year -4}", "[Project|Design] engineer", "{company} [Associates|Infrastructure]"]
          - ["{year -13} to {year -9}", "[Graduate|Assistant] engineer", "{company} [Construction|Contractors]"]
  - heading: "[Present role|Current responsibilities]"
    blocks:
      - text: "[Day to day|In a typical week], I [review calculations and drawings|approve designs before they are issued], [meet clients|chair progress meetings] and [plan the team's workload|agree priorities with the other disciplines]. We have {int 5 14} [live projects|commissions in hand], [from early feasibility studies to work on site|most of them for public bodies]. [Soon after arriving|In my first year] I introduced [a shared library of standard details|an independent check at the concept stage], which has cut [redrawing|late design changes] by about {int 15 40 5} per cent. [I now want to take on larger and more varied schemes.|My next aim is to lead a regional office.]"
middle:
  - heading: "[Selected projects|Recent schemes]"
    blocks:
      - list:
          - "[Designed|Led the design of] a [steel|timber|concrete] footbridge spanning {int 22 68} metres over [the canal|the railway|the river] at {town}"
          - "[Strengthened|Planned repairs to] a [masonry viaduct|Victorian road bridge|harbour wall] [while it remained in use|within a closure of {int 3 9} weeks]"
          - "[Checked|Reviewed] the [piled foundations|retaining walls|temporary works] for a new [bus station|secondary school|pumping station] in {town}, [finishing ahead of programme|completed within budget]"
  - heading: "[Education|Qualifications]"
    blocks:
      - text: "I [hold|was awarded] a master's degree in civil engineering from the University of {town}, [where I graduated|graduating] in {year -13} with [first-class|upper second-class] honours. My [thesis|final-year research] on [fatigue in welded joints|scour around river piers|cracking in young concrete] [won the department's annual prize|was later presented at a regional conference]. I [passed my professional review|became chartered] in {year -7}[ at the first attempt|, after a year on site]."
  - heading: "[Technical skills|Areas of expertise]"
    blocks:
      - text: "My [main strengths|specialisms] are [reinforced concrete and steel design|the assessment of older structures|foundations in soft ground] and [finite element analysis|planning construction sequences|detailing for durability]. I [always check detailed results against|like to begin every job with] [hand calculations|a sketch and a rough calculation]. I have [written|prepared] [specifications|tender documents] for {int 8 30} contracts and [am used to negotiating changes with contractors|have given evidence at two planning inquiries]."
  - heading: "[Site work and safety|Construction experience]"
    blocks:
      - text: "I spent {int 12 30} months as [resident|section] engineer on the {town} [bypass|flood defences|station rebuilding], [supervising|inspecting] [earthworks and concrete pours|piling and steel erection]. The site [recorded|completed] {int 120 480 10},000 hours without a [serious|lost-time] injury. I [hold current certificates|am trained] in [confined spaces and first aid|working at height and site safety management], and [still visit my projects every week|carry out my own inspections where I can]."
  - heading: "[Commercial results|Winning work]"
    blocks:
      - text: "[Since joining my present firm|In my current role] I have [written|led] {int 6 19} successful bids, [mostly for|chiefly to] [local authorities|water companies|port operators]. [On one scheme|On a recent commission], my proposal to [reuse the existing foundations|cast the main units off site] saved the client £{int 90 650 10},000 and {int 3 12} weeks. [Most of our work now comes from returning customers.|That client has since appointed us for a further four years.]"
  - heading: "[Professional activities|Mentoring and outreach]"
    blocks:
      - text: "I have [guided|mentored] {int 3 11} graduates [through to chartership|towards their professional reviews] and [organise|chair] our [lunchtime technical talks|monthly design forum]. [Twice a year|Each spring] I visit [schools|colleges] around {town} to [run a model bridge competition|talk about apprenticeships in construction]. [At weekends|In my own time] I [help to restore a disused canal|volunteer on a heritage railway|advise a trust that looks after a windmill]."
pick: 4
closing:
  - heading: "[Further information|Additional details]"
    blocks:
      - text: "I [hold a full driving licence|have a clean driving licence] and [am willing to relocate for the right post|can travel to sites throughout the country]. I [speak|have a working knowledge of] [French|German|Spanish|Welsh|Polish]. My employer [requires|asks for] [two|three] months' notice. [A portfolio of drawings and the names of two referees|References and a fuller list of projects] [can be supplied on request|will be provided at interview]."
