family: "business-news"
domain: "article"
vars:
  firm: "{company} [Holdings|Industries|Group]"
  boss: "{surname}"
  rev: "{int 210 940}"
organisation: "The {town} [Ledger|Business Journal|Courier]"
title: "{firm} [tops estimates, warns on costs|sales rise as overhaul takes hold|posts higher revenue]"
subtitle: "By {person}, [staff writer|markets reporter]. Updated {date}, {time}"
footer: "Copyright {year}. All rights reserved. Reprints and corrections: newsdesk@example.com"
question: "What revenue did the company report for the quarter?"
answer: "{rev} million dollars"
spoken:
  - "This is {person} in {town} with your business update."
  - "{firm} reported quarterly revenue of {rev} million dollars, [beating forecasts|more than analysts expected]."
  - "[The company warned that costs are still climbing|Executives said they remain cautious about the rest of the year]."
opening:
  - heading: "[Earnings|Companies]"
    blocks:
      - text: "{firm} on {weekday} reported quarterly revenue of {rev} million dollars, up {int 3 14} percent from a year earlier, as [price increases offset softer demand for its pumps and compressors|a rebound in factory orders helped the equipment maker work through a glut of inventory]. [Analysts had expected|The consensus forecast was] about {minus rev 12} million. \"[We're not declaring victory, but the patient is out of bed|Customers are buying again, they're just taking longer to sign|I'd call it a good quarter in a bad neighborhood],\" Chief Executive {first_name} {boss} [told analysts on a conference call|said in an interview]."
      - text: "[Net income came to ${int 11 38} million, compared with a small loss in the same period last year, when the company wrote down the value of an overseas unit.|Profit was little changed at ${int 11 38} million, as higher wages and interest expense swallowed most of the gain from stronger sales.] [The manufacturer is closely watched as a bellwether because its products end up in everything from dairies to data centers.|The report is an early test for {boss}, an outsider brought in last year after a string of missed targets.] [Several larger competitors are due to report next week.|Economists remain split on whether the sector's long slump is over.]"
middle:
  - heading: "[Market reaction|Shares swing]"
    blocks:
      - text: "[The stock jumped as much as {int 6 12} percent before paring gains in afternoon trading.|Shares slipped {int 2 5} percent after the bell, giving back most of the week's advance.] [The company has lagged the broader industrial index for three straight years.|Short sellers had piled in ahead of the report.] \"[If you ignore the one-time tax benefit, this was a pretty ordinary print|The bar was on the floor and they stepped over it],\" [wrote|said] {person}, an analyst at {company} Securities, who [rates the shares a hold|has a sell rating on the name]."
  - heading: "[Job cuts|Restructuring]"
    blocks:
      - text: "[The company also said it would eliminate about {int 200 900 50} jobs, mostly in middle management.|Its {town} plant will close by year-end, according to a memo sent to staff.] [An internal document reviewed by this newspaper tells supervisors not to discuss severance until individual meetings are held.|Executives expect a pretax charge of ${int 12 40} million, with savings starting to show up next year.] \"[You give a place twenty years and you find out from your phone|Nobody on the floor has been told anything we can plan a life around],\" said {person}, a union steward."
  - heading: "[Supply strains|Factory output]"
    blocks:
      - text: "[Output at the company's largest site remains about {int 8 20} percent below capacity because of a shortage of castings.|Tariffs and freight surcharges shaved {int 60 180 10} basis points off gross margin.] [Managers have resorted to flying in parts that normally travel by sea.|Lead times, once six weeks, now stretch past four months for some models.] [Asked when the supply problems would ease, {boss} declined to give a date.|A second supplier has been lined up but isn't expected to ship in volume until spring, people familiar with the matter said.]"
  - heading: "[Activist pressure|Boardroom fight]"
    blocks:
      - text: "[The results come as {company} Capital, which holds a {int 5 9} percent stake, presses for three board seats.|Looming over the quarter is a proxy fight with the hedge fund {company} Partners.] [In a letter last month, the fund accused directors of ignoring shareholders and called the strategy \"a museum of good intentions.\"|The investor wants the services arm spun off and the corporate jet sold.] [In response, the board urged holders to disregard the fund's ballot and wait for its own.|A representative for the fund didn't immediately respond to a request for comment.]"
  - heading: "[A bet on AI|Technology push]"
    blocks:
      - text: "[Like many of its rivals, the manufacturer is eager to talk about artificial intelligence, a term that came up {int 11 29} times on the call.|Management is pinning its growth hopes on software that predicts when a machine is about to fail.] [A new assistant lets field technicians look up repair instructions by voice, though a person still signs off on every job.|The system, built on a licensed language model, has about {int 2 9},000 paying users.] [Whether it makes money is another question.|The company doesn't break out sales for the unit.]"
  - heading: "[Outlook|The year ahead]"
    blocks:
      - text: "[The company withdrew its previous guidance, citing what it called limited visibility into the second half.|For the full year, it now sees adjusted earnings of ${int 2 4}.{int 10 90 5} a share, toward the low end of its earlier range.] [Bookings in Europe have stalled, and distributors are keeping shelves lean while borrowing costs stay high.|The forecast assumes no further rise in steel prices and a steady dollar.] \"[Tell me where rates are going and I'll tell you our fourth quarter|We are planning for rain and hoping to be wrong],\" finance chief {person} said."
  - heading: "[Deal talk|Takeover interest]"
    blocks:
      - text: "[Separately, the company is in advanced talks to buy {company} Controls, according to two people who asked not to be named because the discussions are private.|Bankers have been sounding out buyers for the company's valve division, people briefed on the process said.] [A deal could be worth ${int 150 600 25} million including debt and be announced within weeks.|Any transaction would likely draw a close look from antitrust regulators.] [The talks could still fall apart, the people cautioned.|A spokeswoman said the company doesn't comment on rumor or speculation.]"
  - heading: "[Regulatory scrutiny|Legal overhang]"
    blocks:
      - text: "[In a filing, the company disclosed that regulators have requested records about how it booked certain distributor rebates.|The company is still dealing with fallout from a cyberattack that knocked its ordering system offline for {int 4 12} days.] [A lawsuit filed in state court alleges that executives brushed aside internal warnings for more than a year.|Outside lawyers have been hired, and employees were instructed to preserve emails and text messages.] [The company denies wrongdoing and says it is cooperating.|It said it can't yet estimate the cost, some of which may be insured.]"
  - heading: "[Cash and debt|Balance sheet]"
    blocks:
      - text: "[Free cash flow swung to ${int 15 60} million from an outflow a year ago, helped by faster collections.|Net debt fell to 2.{int 1 9} times earnings, easing worries about a breach of loan covenants.] [The board held the dividend at {int 12 38} cents and authorized a modest buyback.|Still, a large bond comes due next fall and will almost certainly be refinanced at a higher rate.] [So why aren't creditors cheering? Many have seen this movie before.|One ratings firm moved its outlook to stable from negative but stopped short of an upgrade.]"
pick: 4
closing:
  - heading: "[More on this story|Editor's note]"
    blocks:
      - text: "[{person} contributed reporting.|An earlier version of this article misstated the year the company was founded.] [Got a tip? Write to tips@example.com, and don't use your work device.|Sign up for our morning newsletter to get the day's top stories in your inbox.]"
