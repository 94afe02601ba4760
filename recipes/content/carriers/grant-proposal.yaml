family: "grant-proposal"
domain: "proposal"
vars:
  pi: "{person}"
  place: "{town}"
  staff: "{int 180 340 10}"
  kit: "{int 40 90 5}"
  other: "{int 60 120 5}"
  months: "{int 24 48 6}"
  hazard: "[flash flood|wildfire smoke|heat wave]"
organisation: "{town} State University, Office of Sponsored Programs"
title: "[Warnings People Act On|Closing the Last Mile|Block by Block]: local {hazard} alerts"
subtitle: "Proposal {ref} to the {company} Foundation. PI: {pi}"
footer: "Submitted {date}. [This document contains unpublished data.|Contains privileged budget information.] grants@example.org"
question: "How long will the proposed project run?"
answer: "{months} months"
spoken:
  - "[Hello|Good morning], this is {pi}, following up on our proposal for {place}."
  - "We're asking for {months} months of support to build and test neighborhood warnings."
  - "[I can send a revised budget this week.|Please call if the panel has any questions.]"
opening:
  - heading: "[Project Summary|Overview]"
    blocks:
      - text: "[When every alert covers an entire county, residents quickly learn to ignore them.|A forecast saves no one unless it reaches the right person in time to act.|What would you do if your phone warned of danger for the ninth time this month?] We request ${sum staff kit other},000 over {months} months to develop and test a {hazard} warning system in {place}. [Our central hypothesis is that fewer, more local messages will produce a faster protective response.|Our long-term goal is to put street-level forecasting within reach of any small community.] [The work responds directly to your call on rural resilience.|No existing program links sensing, prediction and behavior in this way.]"
  - heading: "[Rationale|Why now]"
    blocks:
      - text: "[Hardware that cost thousands of dollars a decade ago can now be assembled for the price of a textbook and run from a small solar panel.|The county is rewriting its emergency plan for the first time in fifteen years and has invited our team to supply the evidence.] [We are well positioned to seize this opportunity, having worked alongside local responders since {year -5}.|Our group brings together the engineering, social science and local relationships that the problem demands.]"
middle:
  - heading: "Specific Aims"
    blocks:
      - list:
          - "Aim 1. [Deploy {int 30 90 5} low-cost sensors and validate them against reference instruments.|Characterize block-to-block variation in exposure across two full seasons.]"
          - "Aim 2. [Develop a model that turns noisy readings into calibrated, hourly risk estimates.|Determine how much lead time can be gained without raising the false alarm rate.]"
          - "Aim 3. [Test, in a randomized trial, whether specific instructions outperform generic warnings.|Identify the barriers that keep households from acting on a message they believe.]"
      - text: "[The aims are complementary, but none depends on the success of another.|Each aim yields a usable product in its own right.]"
  - heading: "[Significance|Statement of Need]"
    blocks:
      - text: "[The nearest official monitoring station is {int 18 55} miles away and on the other side of a ridge.|Roughly {int 22 41} percent of households in the study area have no broadband, and many have no car.] [The burden falls hardest on older adults, outdoor workers and families in manufactured housing.|Despite decades of progress in forecasting, remarkably little is known about the ten minutes after an alert arrives.] [Until this gap is filled, further gains in accuracy are unlikely to translate into lives saved.|There is thus a critical need for tools that a two-person emergency office can actually run.]"
  - heading: "[Preliminary Results|Prior Work]"
    blocks:
      - text: "[With seed funding, we ran {int 6 14} prototype units through one season and lost only one, to a lawn mower.|Last year our team knocked on {int 300 700 50} doors and completed {int 110 190} interviews.] [Nearly half of the residents we spoke to had turned off emergency notifications altogether.|In retrospective tests, model output flagged {int 7 9} of the ten worst events before the regional bulletin did.] [These data establish feasibility, but the pilot was not powered to detect changes in behavior.|A manuscript describing these findings is currently under review.]"
  - heading: "[Approach|Research Design]"
    blocks:
      - text: "[Neighborhoods will cross over to the new service in random order, following a stepped-wedge design.|We will enroll {int 600 1400 100} households, stratified by age, language and housing type.] [Messages will be drafted with residents and will name one concrete action, such as checking on a neighbor.|A duty officer will approve each alert before release and can override the system at any time.] [Allowing for 20 percent attrition, we will have 80 percent power to detect a ten-point difference.|Analysts will remain blind to assignment until the database has been locked.]"
  - heading: "Budget Justification"
    blocks:
      - text: "[Funds are requested for one graduate assistant and one month of summer salary per year for the PI.|Personnel costs cover a half-time field coordinator, with fringe benefits at the negotiated rate.] [The university will contribute computing and lab space at no charge.|Participants will receive a ${int 20 50 5} gift card per survey.]"
      - table:
          - ["Category", "Request"]
          - ["Personnel", "${staff},000"]
          - ["Equipment and travel", "${kit},000"]
          - ["Indirect costs", "${other},000"]
          - ["Total", "${sum staff kit other},000"]
  - heading: "[Pitfalls and Alternatives|Risks]"
    blocks:
      - text: "[What if the study period is unusually quiet? In that case we will rely on drills and replayed historical events.|We recognize that inexpensive sensors drift, and have budgeted for quarterly recalibration and spares.] [Should enrollment lag, we will extend recruitment to {town}, whose council has already agreed to take part.|Where cell coverage proves unreliable, units will fall back on a radio link to the fire station.] [No participant will ever receive less warning than they do today.|Even a null result would tell agencies where not to spend scarce dollars.]"
  - heading: "[Broader Impacts|Community Engagement]"
    blocks:
      - text: "[High school students will build and adopt sensors as part of a new {int 4 8}-week science unit.|Each summer, the project will host {int 2 6} community college students in paid research positions.] [A resident advisory board will meet quarterly, with child care and interpretation provided.|We will publish a plain-language user guide, with assembly instructions, so that other towns can copy the design.] [People here have been studied before and never heard back; we intend to report to them first.|An external evaluator will track these outcomes against annual targets.]"
  - heading: "[Data Management|Data Sharing Plan]"
    blocks:
      - text: "[Sensor readings will be posted within 24 hours, in open formats, at data.example.org.|All code, instruments and trained models will be deposited in the university repository.] [Survey responses will be de-identified, and the linking key will be held separately on an encrypted server.|Home locations will be coarsened before release so that no household can be singled out.] [Human subjects approval is pending, and no enrollment will begin without it.|Records will be preserved for at least {int 5 10} years after the award closes.]"
  - heading: "[Response to Previous Reviews|Changes in This Resubmission]"
    blocks:
      - text: "[We thank the panel, which found our earlier application compelling but overly ambitious.|The previous reviewers rightly asked who would maintain the network once the money ran out.] [In response, we have dropped the smartphone app and secured a written commitment from the county to cover upkeep.|We have narrowed the scope to one site and added {person}, a statistician with long experience of field trials.] [Substantive changes are marked by a line in the margin.|We believe the plan is considerably stronger as a result.]"
pick: 4
closing:
  - heading: "[Expected Outcomes|Team and Deliverables]"
    blocks:
      - text: "[By the end of the award, {place} will own a working system and know how to run it.|We expect to deliver a validated design, an open dataset and the first causal evidence on local alerts.] {pi} will [direct the work and report to you every six months|have overall responsibility for milestones and spending]. [Letters of support are attached.|Thank you for considering this request.]"
