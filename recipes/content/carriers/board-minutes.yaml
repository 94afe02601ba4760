family: "board-minutes"
domain: "minutes"
vars:
  org: "{company} [Packaging|Components|Textiles|Foods] Ltd"
  chair: "{person}"
  md: "{person}"
  fd: "{person}"
  sec: "{person}"
  project: "[a new packing line|a warehouse extension|rooftop solar panels|a replacement boiler house|two new loading bays]"
  n: "{int 85000 460000 5000}"
  budget: "{commas n}"
  sb: "{int 700 940}"
  up: "{int 8 55}"
  sa: "{sum sb up}"
  cb: "{int 560 630}"
  over: "{int 3 28}"
  ca: "{sum cb over}"
organisation: "{org}"
title: "[Minutes of a meeting of the directors|Board minutes|Minutes of the quarterly board meeting]"
subtitle: "Held at [the registered office|the {town} works|head office] on {date} at {time}"
footer: "{org}. Registered office: {street}, {town}. [Confidential.|For directors only.]"
question: "What budget did the board approve for the project?"
answer: "£{budget}"
spoken:
  - "[Hello|Good afternoon], this is {sec}, company secretary at {org}."
  - "The [board|directors] approved a budget of £{budget} for {project}."
  - "[Please check the draft minutes and send me any corrections|I will circulate the minutes shortly, so do send any comments]."
opening:
  - heading: "[Attendance and quorum|Present]"
    blocks:
      - text: "Present were {chair} (chair), {md} (managing director) and {fd} (finance director), with {sec} [as secretary|taking the minutes]. The chair [confirmed|noted] that [a quorum was present|the meeting was quorate]. The minutes of {date -91} were [approved without amendment|agreed and signed]."
  - heading: "[Trading results|Finance report]"
    blocks:
      - text: "{fd} [presented|took the board through] the accounts for the quarter. Sales were ahead of budget, [helped by export orders|thanks to repeat business|following a price rise], although [energy|freight|overtime] costs [had also risen|were higher than planned]."
      - table:
          - ["£ thousand", "Budget", "Actual"]
          - ["[Sales|Turnover]", "{sb}", "{sa}"]
          - ["[Costs|Total costs]", "{cb}", "{ca}"]
          - ["Operating profit", "{minus sb cb}", "{minus sa ca}"]
  - heading: "[Capital expenditure|Investment proposal]"
    blocks:
      - text: "{md} [set out|explained] the case for {project}, which should pay back within {int 4 8} years. [After discussion|Having reviewed the tenders], the board approved a budget of £{budget}, [funded from cash reserves|to be financed by a bank loan]."
middle:
  - heading: "[Health and safety|Safety report]"
    blocks:
      - text: "There had been {int 2 7} minor [accidents|injuries] and {int 6 24} near misses in the quarter, [none of them reportable|with no working time lost]. Most [involved|arose from] [manual handling|wet floors|vehicles in the yard]. The directors [asked for|called for] [refresher training on every shift|an independent inspection of the site], [to be completed by|with a written report due on] {date 45}."
  - heading: "[People|Staffing]"
    blocks:
      - text: "Headcount [stood at|had reached] {int 38 64}, with {int 2 6} vacancies. [Maintenance engineers|Experienced drivers|Shift supervisors] [remain hard to recruit|are in short supply locally]. The board [agreed to take on two apprentices|supported a review of starting pay] and asked {md} to [report on staff turnover|summarise the findings of the staff survey] [at the next meeting|before the budget is set]."
  - heading: "[Risk register|Principal risks]"
    blocks:
      - text: "The board [reviewed|went through] the register and raised the rating for [reliance on one supplier|late payment by customers|currency movements]. [The other ratings were unchanged.|No new risks were added.] {chair} [asked whether|sought assurance that] insurance cover [remained adequate|reflected current stock values], and {fd} [undertook to|will] [consult the broker|obtain a fresh valuation] before renewal in {month 100}."
  - heading: "[Customers|Commercial update]"
    blocks:
      - text: "The contract with {company} [Retail|Wholesale|Group] has been [renewed|extended] for {int 2 5} years [on similar terms|at slightly better margins]. Deliveries made on time [rose|improved] to {int 91 98} per cent. Directors [welcomed the news but|thanked the sales team and] [cautioned against depending on a few large accounts|asked for a breakdown of profit by customer and region]."
  - heading: "[Audit|Annual audit]"
    blocks:
      - text: "The auditors, {surname} and {surname}, [will begin their fieldwork|are due on site] on {date 38}. Their [proposed fee|fee estimate] of £{int 9 16},500 was [accepted|agreed]. Last year's recommendation on [stock counts|purchase approvals|expense claims] [has now been put into effect|has been dealt with in full], and [no other points remain open|the new procedure is said to be working well]."
pick: 4
closing:
  - heading: "[Actions|Agreed actions]"
    blocks:
      - list:
          - "{md} to [place the order|appoint the contractor] by {date 21}."
          - "{fd} to [revise|update] the cash forecast by {date 14}."
          - "{sec} to [circulate the draft minutes|send out the minutes for comment]."
      - text: "[There being no other business, the chair closed the meeting.|No further business was raised and the meeting ended.] The board [next meets|will reconvene] on {date 91}."
