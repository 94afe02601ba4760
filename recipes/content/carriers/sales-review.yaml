family: "sales-review"
domain: "report"
vars:
  org: "{company} [Catering Supplies|Office Furniture|Tools|Packaging|Lighting] Ltd"
  author: "{person}"
  a: "{int 180 390}"
  b: "{int 120 340}"
  c: "{int 60 220}"
  total: "{sum a b c}"
  da: "{int 8 40}"
  db: "{int 5 25}"
  dc: "{int 2 10}"
  pa: "{minus a da}"
  pb: "{minus b db}"
  pc: "{sum c dc}"
  prev: "{sum pa pb pc}"
  rise: "{minus total prev}"
  ra: "[North|Midlands|Scotland]"
  rb: "[South|London|East]"
  rc: "[Wales|South West|Export]"
organisation: "{org}"
title: "[Quarterly sales review|Sales report for the quarter|Review of quarterly sales]"
subtitle: "Three months to the end of {month -45}. [Prepared|Presented] by {author}, {date}"
footer: "{org}, {street}, {town}. [For internal use|Company confidential]."
question: "What were total sales for the quarter?"
answer: "£{total},000"
spoken:
  - "[Hello|Morning|Good afternoon], {first_name}, it is {author} with the quarterly [figures|numbers]."
  - "Sales [came to|reached|finished at] £{total},000, which is [up on|better than|ahead of] last year."
  - "Two regions grew and one [slipped a little|fell back]."
  - "[I will bring the details to our meeting|The full review is on your desk]."
opening:
  - heading: "[Headlines|Summary|The quarter in brief]"
    blocks:
      - text: "Sales for the quarter [came to|reached|totalled] £{total},000, [a rise of|an increase of|up by] £{rise},000 on the same period last year. [Most of the growth came from|The improvement was driven by] [repeat orders|larger orders from existing accounts|new trade customers], while the {rc} region [slipped back|fell slightly] after [a distributor closed|a long vacancy in the team|a contract ended]. Gross margin [held at|was steady at|improved to] {int 26 42}%. [All figures exclude VAT|Figures are net of returns] and are [shown|given] below in thousands of pounds."
      - table:
          - ["Region", "This year", "Last year"]
          - ["{ra}", "{a}", "{pa}"]
          - ["{rb}", "{b}", "{pb}"]
          - ["{rc}", "{c}", "{pc}"]
          - ["[Total|All regions]", "{total}", "{prev}"]
middle:
  - heading: "[Customers|Accounts won and lost|Key accounts]"
    blocks:
      - text: "We [opened|gained] {int 14 48} accounts and [lost|closed] {int 3 11}. The [largest|most valuable] win was {company} [Group|Holdings|Hotels], which [signed|agreed terms] for [two|three] years after [a long trial|a competitive tender]. [Those who left|Departing customers] mostly [cited|mentioned] [price|delivery times|minimum order sizes]. Our ten biggest buyers now [account for|provide] {int 22 44}% of revenue, [a share that we need to watch|much as they did a year ago]."
  - heading: "[Products|Range performance|What sold]"
    blocks:
      - text: "The new {company} range [has started well|beat its launch forecast], with {int 220 900 10} units [shipped|sold] and [very few returns|good reports from the trade]. [Budget|Entry-level] lines [were flat|lost ground], as [cheaper imports reached the market|buyers traded up]. About £{int 12 45},000 of [discontinued|slow-moving] stock is still in the warehouse, and {person} [proposes|has suggested] [clearing it through a trade offer|selling it in a single lot] before the [stocktake|next catalogue]."
  - heading: "[Prices and discounts|Pricing|Discounting]"
    blocks:
      - text: "The average discount [crept up|rose] to {int 9 14}%, against a guideline of {int 5 8}%. [Much of it|Most of the excess] was given [in the last week of each month|on small orders], [with little effect on volume|often before the customer had asked]. [Freight|Raw material] costs have [also risen|gone up as well], so list prices will [increase|go up] by {int 2 5}% on {date 60}. Customers will [be told in writing|receive a letter] [a month|four weeks] beforehand."
  - heading: "[The team|Staffing|People]"
    blocks:
      - text: "{person} [joined us|started] as [a field representative|an account manager] and has already [visited|called on] {int 25 70} customers. [The internal desk|The telephone team] now [answers|turns round] {int 78 96}% of quotation requests within a day, [helped by simpler forms|despite being one person short]. [Particular thanks go to|Special mention is due to] {person}, who [covered two territories for a month|won back three lapsed accounts|trained both of our apprentices]. [Product|Negotiation] training is [booked|planned] for {month 50}."
  - heading: "[Orders in prospect|Pipeline|Open quotations]"
    blocks:
      - text: "Open quotations [stand at|are worth] £{int 150 480 10},000, and [we usually convert|experience suggests we will win] about a [third|quarter] of that. The largest [decisions|tenders] [awaited|outstanding] are at {town} [College|Hospital] and {company} [Leisure|Retail], both [expected|due] by {date 40}. [Buyers are taking longer to commit|Lead times from our main supplier have lengthened], so [some of this may slip into a later quarter|the forecast is deliberately cautious]. The {town} trade show [produced|brought] {int 30 110} enquiries."
pick: 4
closing:
  - heading: "[Priorities|Next quarter|Recommendations]"
    blocks:
      - text: "[The board is asked to agree|We propose] a target of £{sum total 25},000 for the coming quarter, [supported by|with] these [measures|priorities]:"
      - list:
          - "[Visit|Telephone] every [lapsed|dormant] account in the {rc} region by {date 45}."
          - "[Require a manager's approval for|Record the reason for] any discount above {int 10 15}%."
          - "[Follow up|Chase] all quotations within [three|five] working days."
