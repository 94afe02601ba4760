family: "pension-statement"
domain: "statement"
vars:
  org: "{company} [Pensions|Pension Trust|Retirement Savings]"
  member: "{first_name}"
  unit: "{int 300 750 5}"
  you: "{times unit 5}"
  emp: "{times unit 3}"
  open: "{int 18000 96000 10}"
  growth: "{int 700 3900}"
  fee: "{int 110 290}"
  gross: "{sum open you emp growth}"
  close: "{minus gross fee}"
  value: "{commas close}"
  yrs: "{int 12 25}"
  paid: "{sum you emp}"
  future: "{times paid yrs}"
  proj: "{sum close future}"
  eq: "{int 50 70 5}"
  bond: "{int 15 25 5}"
  both: "{sum eq bond}"
organisation: "{org}"
title: "[Annual pension statement|Your yearly pension statement|Workplace pension statement]"
subtitle: "{member} {surname}, plan {ref}, for the year to {date -14}"
footer: "{org}, {street}, {town}. Member helpline {phone}."
question: "What was the pension pot worth at the end of the statement year?"
answer: "£{value}"
spoken:
  - "[Hello|Good afternoon] {member}, this is {first_name} from {org}, returning your call."
  - "At the end of the statement year your pension pot was worth £{value}."
  - "[The full statement is in the post|We've posted you a copy], and [there's nothing you need to do|do ring with any questions]."
opening:
  - heading: "[Your pension at a glance|Summary of the year]"
    blocks:
      - text: "[At the end of the statement year|On {date -14}] your pension pot was worth £{value}. [The table shows how it changed.|Here is how that figure was reached.] This statement [covers|relates to] your [employment|service] with {company} [Engineering|Logistics|Care] Ltd, [and leaves out your State Pension|and excludes any other pensions you hold]."
      - table:
          - ["[Item|Movement]", "Amount"]
          - ["[Value a year earlier|Opening value]", "£{commas open}"]
          - ["Your [payments|contributions], with tax relief", "£{commas you}"]
          - ["[Paid by your employer|Employer contributions]", "£{commas emp}"]
          - ["Investment [growth|gains]", "£{commas growth}"]
          - ["Less charges", "£{fee}"]
          - ["[Closing value|Value at year end]", "£{value}"]
      - text: "[The value moves daily with the markets, so today's figure may be a little different.|Payments that reached us after the year end will appear on your next statement.] [If anything does not match your payslips, please tell us.|You can see each monthly payment in your online account.]"
middle:
  - heading: "[Where your money is invested|Your investments]"
    blocks:
      - text: "Your savings are in the [Balanced|Steady Growth|Lifetime] Fund, which holds {eq} per cent in [company shares|shares worldwide], {bond} per cent in bonds and {minus 100 both} per cent in [property and cash|cash]. [Values can fall as well as rise.|Past growth is no guide to the future.] You [can switch|may change] funds [free of charge|without a fee] up to {int 2 6} times a year."
  - heading: "[Looking ahead|What you might have at retirement]"
    blocks:
      - text: "You [plan|are due] to retire in {yrs} years. If payments [continue|carry on] at £{commas paid} a year, your pot would [reach|come to] £{commas proj} before any further growth or charges. This is [only an illustration|not a promise], and [rising prices will reduce what it buys|the real figure could be quite different]. [Tell us if your plans change.|You can choose another retirement date at any time.]"
  - heading: "[Charges|What you pay us]"
    blocks:
      - text: "[We took|Charges came to] £{fee} this year [for running|to cover the cost of running] your plan and managing its investments. [This is collected monthly by selling units|The money comes out of your pot each month], so [there is no bill to pay|you will never receive a bill]. There is no [fee|penalty] for [transferring to another scheme|pausing your payments]. The trustees [last reviewed|most recently compared] costs in {month -120}."
  - heading: "[Your beneficiaries|If you die before retiring]"
    blocks:
      - text: "Our records [show|name] {person} as the person you would like to receive your savings. You [made this choice|last confirmed this] in {year -4}. The trustees [take your wishes into account|will be guided by your wishes] but [have the final say|are not bound by them]. Please [send us a new form|let us know] after [a marriage, divorce or birth|any change in your family circumstances]."
  - heading: "[Saving more|Adding to your pension]"
    blocks:
      - text: "[Paying in|Putting aside] an extra £{int 20 80 10} a month [could make a real difference over time|would add up over the years], and [usually attracts tax relief|some employers will match it]. To [arrange this|change your payments], speak to your payroll [team|office]. You [may also be able to|can ask us to] bring in pensions from earlier jobs, but [check first whether you would lose any guarantees|compare the charges and benefits before you decide]."
pick: 4
closing:
  - heading: "[What to do now|Next steps]"
    blocks:
      - list:
          - "Check that your [name and address|personal details] are [correct|up to date]."
          - "[Be wary of|Hang up on] anyone who [rings unexpectedly about your pension|offers early access to your savings]."
          - "Keep this statement [somewhere safe|with your financial papers]."
      - text: "Your next statement [will be sent|is due] in {month 365} {year 1}. [We can explain the figures but cannot give financial advice.|Large print copies are available from the helpline on request.]"
