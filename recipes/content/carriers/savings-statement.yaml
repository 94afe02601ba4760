family: "savings-statement"
domain: "statement"
vars:
  org: "{company} [Building Society|Savings Bank|Mutual Savings]"
  holder: "{person}"
  account: "[Easy Access|Everyday|Rainy Day|Flexible|Members'] Saver"
  k: "{int 4 30}"
  base: "{times k 400}"
  pct: "{int 2 5}"
  interest: "{times k pct}"
  in: "{int 150 900 25}"
  out: "{int 50 600 10}"
  b1: "{sum base interest}"
  b2: "{sum b1 in}"
  b3: "{minus b2 out}"
  close: "{commas b3}"
organisation: "{org}"
title: "{account} [statement|account statement]"
subtitle: "{holder}, account ending {int 1000 9999}. [Issued|Statement date] {date}"
footer: "{org}, {street}, {town}. [Savings line|Telephone] {phone}."
question: "What is the closing balance of the account?"
answer: "£{close}"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {org} with a message for {holder}."
  - "Your [latest|new] savings statement is [ready|in the post], and the closing balance is £{close}."
  - "That includes £{interest} of interest."
  - "[There is nothing you need to do|Thank you for saving with us]."
opening:
  - heading: "[Your account at a glance|Summary|Your savings]"
    blocks:
      - text: "[This statement covers|Here is the activity on your account for] the period from {date -98} to {date -1}. [You began with|The opening balance was] £{commas base}, and your closing balance is £{close}. The account [pays|earns] {pct}% a year, gross and variable, [and interest is added quarterly|with interest credited every three months]. [Please check each entry against your own records|Do look through the entries and keep this page for your records]."
      - table:
          - ["Date", "[Details|Description]", "Amount", "Balance"]
          - ["{date -98}", "[Brought forward|Opening balance]", "£{commas base}", "£{commas base}"]
          - ["{date -7}", "[Quarterly interest|Interest added]", "£{interest}", "£{commas b1}"]
          - ["{date -5}", "[Transfer in|Cheque paid in|Branch deposit]", "£{in}", "£{commas b2}"]
          - ["{date -2}", "[Withdrawal|Transfer out]", "-£{out}", "£{close}"]
middle:
  - heading: "[Interest and tax|About your interest|How interest works]"
    blocks:
      - text: "[We work out interest|Interest is calculated] on [each day's closing balance|the money in your account each day] and pay it without [deducting|taking off] tax. Whether you owe any depends on your [other income|circumstances] and your savings allowance. [A certificate|An annual summary] for your tax return is [free on request|available from any branch]. If we [lower|reduce] the rate, we will [write to you|tell you] at least [14|30|60] days [beforehand|before the change]."
  - heading: "[Paying in and taking out|Using your account|Deposits and withdrawals]"
    blocks:
      - text: "[You can|It is easy to] pay in by transfer, by standing order or at [a branch|the counter], up to a balance of £{int 50 250 25},000. Cheques [can be drawn on|are available] after [three|four|six] working days. Cash withdrawals are limited to £{int 600 900 50} a day, and [you will need|we will ask for] [identification|your passbook]. Transfers to your [linked|nominated] account [requested|made] before [noon|2 pm|3 pm] [arrive|are sent] the same day."
  - heading: "[Staying safe|Protecting your money|Beware of fraud]"
    blocks:
      - text: "[Criminals sometimes pose as our staff|Fraudsters can sound very convincing], so [please remember|bear in mind] these [points|rules]:"
      - list:
          - "We will never ask [for your full passcode|you to move money to a safe account]."
          - "If a call [feels wrong|worries you], hang up and [ring|call] us [from another phone|after {int 5 15 5} minutes]."
          - "[Shred old statements|Destroy unwanted paperwork] before [putting anything in the bin|recycling], and [report a lost passbook at once|tell us promptly if post goes missing]."
  - heading: "[Other ways to save|Could you earn more?|Fixed-rate bonds]"
    blocks:
      - text: "If you can [leave some money untouched|do without part of your savings] for [one year|two years|three years], our fixed-rate bond [currently pays|now offers] {pct}.{int 25 85 5}% a year on deposits of £[500|1,000|2,000] or more. [No withdrawals are allowed during the term|You cannot take the money out early], so keep [something|enough] aside for emergencies. The offer [closes on|is open until] {date 45}. {person} at your branch can [explain the terms|talk you through the choices]."
  - heading: "[Branch news|At your branch|Local news]"
    blocks:
      - text: "Our {town} branch will [close|be shut] for {int 3 9} days from {date 30} while we [fit a level entrance|refit the counters|add a private meeting room]. [During the work|Until it reopens], staff will [run a desk|be available] in the [library|town hall|community centre] on [Tuesday|Wednesday|Thursday] mornings, [although they cannot handle cash|for everything except cash]. [Telephone and online services are not affected|You can still reach us by telephone as usual]. [We are sorry for any inconvenience|Thank you for your patience]."
pick: 4
closing:
  - heading: "[Questions|If something looks wrong|Getting in touch]"
    blocks:
      - text: "If you [do not recognise|have a query about] an entry, [contact|ring] us [as soon as possible|straight away], quoting reference {ref}. [Lines are open|We answer calls] from [eight|nine] until [five|six] on weekdays. Please [tell us|let us know] if you [move house|change your name or address]. Statements are also [available|offered] in large print and braille, and your next one [is due|will be sent] in {month 91}."
