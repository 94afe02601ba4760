family: "energy-bill"
domain: "statement"
vars:
  org: "{company} [Energy|Power|Electricity]"
  hundreds: "{int 5 14}"
  units: "{times hundreds 100}"
  pence: "{int 22 31}"
  usage: "{times hundreds pence}"
  tenths: "{int 4 7}"
  daily: "{times tenths 10}"
  standing: "{times tenths 9}"
  charges: "{sum usage standing}"
  credit: "{int 12 95}"
  due: "{minus charges credit}"
  start: "{int 10200 68000}"
  finish: "{sum start units}"
  tariff: "[Standard|Everyday|Home|Simple] [Variable|Saver|Flex]"
organisation: "{org}"
title: "[Your electricity bill|Electricity statement|Your quarterly energy bill]"
subtitle: "{person}, {street}. Account {ref}, {date}"
footer: "{org} Ltd, {street}, {town}. Customer [services|care] {phone}."
question: "How much is there to pay on this bill?"
answer: "£{due}"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {person} [from|at] {org}."
  - "Your [latest|quarterly] electricity bill is ready, and [there is £{due} to pay|the amount due is £{due}]."
  - "[Please pay|Payment is due] within two weeks, [or call us if you need more time|either online or over the telephone]."
opening:
  - heading: "[Your account|Bill summary|This quarter]"
    blocks:
      - text: "This [bill|statement] covers the 90 days [to|ending] {date -2} on our {tariff} tariff. Your meter [reading rose|advanced|went] from {start} to {finish}, [so you used|which means you used] {commas units} kWh. [Both are actual readings, not estimates.|Thank you for sending us your latest reading.] [Prices include VAT.|All figures include VAT.]"
      - table:
          - ["[Item|Charge]", "[Calculation|Detail]", "Amount"]
          - ["Electricity [used|supplied]", "{commas units} kWh at {pence}p", "£{usage}"]
          - ["Standing charge", "90 days at {daily}p", "£{standing}"]
          - ["Less credit", "[Brought forward|From last bill]", "£{credit}"]
          - ["[Amount due|Total to pay]", "By {date 14}", "£{due}"]
  - heading: "[Understanding your charges|What the charges mean]"
    blocks:
      - text: "[A kilowatt hour (kWh) is one unit of electricity.|We measure electricity in kilowatt hours (kWh).] The standing charge [is a fixed daily amount that|stays the same however much you use and] [pays for|helps to cover] [the cables and meter serving your home|the upkeep of the local network]. You used about {int 3 16} per cent [more|less] than in the same period last year. [To keep your bills accurate|To avoid an estimate next time], please [send us a reading|read your meter again] [by|around] {date 85}."
middle:
  - heading: "[About your tariff|Tariff details]"
    blocks:
      - text: "{tariff} has no [end date|fixed term] and no exit fee, so you [can switch|may change tariff or supplier] at any time. Prices [can go up or down|may vary], but we will [give you|always send] [30|45] days' notice of [a rise|any increase]. [Based on your recent use|On present figures], our [fixed|online] tariff could save you about £{int 18 75} [a year|over twelve months]."
  - heading: "[Using less|Ways to save]"
    blocks:
      - list:
          - "[Wash clothes at 30°C|Run the washing machine only when full] and [dry them outside when you can|use the tumble dryer sparingly]."
          - "[Switching appliances off at the wall|Replacing old halogen bulbs] could save [around|up to] £{int 25 60 5} a year."
          - "[Boil only the water you need|Keep lids on saucepans], and [defrost the freezer regularly|let leftovers cool before they go in the fridge]."
  - heading: "[Trouble paying|Help with your bills]"
    blocks:
      - text: "If you are [finding it hard to pay|worried about this bill], [please talk to us early|call us as soon as you can]. We can [spread the cost|agree instalments] over as many as {int 6 18 3} months and [check whether you qualify for a grant|put you in touch with an independent debt adviser]. Our [support|payment] team is on {phone}, [weekdays from 8am to 6pm|every day except Sunday]."
  - heading: "[Power cuts|If the power goes off]"
    blocks:
      - text: "[First check|Look at] your fuse box and see whether [your neighbours have power|the street lights are on]. If the fault is outside your home, [ring|call] {company} Networks on {phone} [at any hour|day or night]. [Customers who rely on medical equipment|Older and disabled customers] can join our priority register for [advance warning of planned work|extra help during long interruptions]."
  - heading: "[Moving home|If you are moving]"
    blocks:
      - text: "[Tell us|Let us know] at least {int 2 7} working days before you [move|leave], and [read|photograph] the meter on the day you [hand over the keys|go]. We will send a final bill to your new address within [two|four|six] weeks. Any credit [will be refunded|is paid back] [to your bank account|by cheque], [or can be carried over to your next home|usually within ten days]."
  - heading: "[Complaints|If something is wrong]"
    blocks:
      - text: "[If you think we have made a mistake|If you are unhappy with our service], [email|write to] care@example.com [with your account number|and tell us what happened]. We [aim to reply|normally respond] within {int 2 7} working days, and [a manager will review the case if you ask|one person will handle your case throughout]. [After eight weeks|If it is unresolved after eight weeks], you may [take the matter to|contact] the independent ombudsman [at no cost|without charge]."
pick: 4
closing:
  - heading: "[How to pay|Paying this bill]"
    blocks:
      - text: "[Please pay|We need to receive] £{due} by {date 14}. You can [pay|do so] [online at pay.example.com|by card over the telephone] or [at your bank|by bank transfer], [quoting|using] your account number. [Payments can take|A payment may need] {int 2 5} working days [to clear|to show on your account]. [Your next bill will arrive in|We will bill you again in] {month 90}."
