family: "software-licence"
domain: "contract"
vars:
  org: "{company} [Software|Systems|Computing]"
  product: "{company} [Ledger|Planner|Payroll|Stockbook|Draughting]"
  client: "{surname} [Builders|Foods|Motors|Joinery] Ltd"
  seats: "{int 10 90 5}"
  price: "{int 48 180 6}"
  fee: "{times seats price}"
organisation: "{org} Ltd"
title: "[Software licence agreement|Business licence terms|Licence agreement] {ref}"
subtitle: "{product}, version {int 3 14}.{int 0 9}. [Effective from|Commencing] {date}"
footer: "{org} Ltd, {street}, {town}. Email licensing@example.com."
question: "What is the annual licence fee?"
answer: "£{commas fee}"
spoken:
  - "[Hello|Good afternoon], this is {first_name} [from|at] {org}."
  - "Your licence for {product} [is ready and covers|has been drawn up for] {seats} users."
  - "The annual fee [is|comes to] £{commas fee} before tax."
  - "[Please sign and return the agreement this week.|We will send your keys once you have signed.]"
opening:
  - heading: "[Grant of licence|The licence|Rights granted]"
    blocks:
      - text: "{org} Ltd (the Supplier) [grants|gives] {client} (the Customer) a non-exclusive [licence|right] to [install and use|use] {product} [for its own business purposes|in the ordinary course of its business]. The licence [lasts|runs] for [two|three|five] years and [may not be transferred without consent|covers all of the Customer's premises]. [Copyright remains with the Supplier.|The product is licensed and not sold.]"
      - table:
          - ["[Item|Schedule]", "[Agreed figure|Detail]"]
          - ["[Named|Permitted] users", "{seats}"]
          - ["[Yearly price|Annual charge] per user", "£{price}"]
          - ["Annual licence fee", "£{commas fee}"]
      - text: "[Fees exclude VAT and are|The fee, plus VAT, is] payable [yearly in advance|at the start of each year], within [14|28|30] days of [invoice|the invoice date]."
  - heading: "[Delivery|Delivery and installation]"
    blocks:
      - text: "The Supplier will [send|issue] a download link and licence keys within {int 2 7} working days of signature. The Customer [is responsible for|must arrange] [suitable equipment and regular backups|installation on its own computers]. [Further users|Extra accounts] may be added at any time, [at the same price in proportion to the months remaining|and will be charged from the start of the next quarter]."
middle:
  - heading: "[Restrictions|Limits on use]"
    blocks:
      - list:
          - "The Customer may not [sell, rent or lend|sublicense or distribute] the product to [anyone else|another business]."
          - "[Each account is for one employee and may not be shared.|An account may be reassigned only when its holder changes job.]"
          - "[Up to|No more than] [two|three] copies may be [kept|made] for [backup|recovery and testing], [each bearing the original notices|and must be stored securely]."
  - heading: "[Support|Help and maintenance]"
    blocks:
      - text: "The Supplier will [provide|offer] help by telephone and email from [8am|9am] to [5pm|6pm] on working days. A fault that [stops all work|prevents normal use] will [receive a response|be investigated] within {int 2 6} hours, and [other queries|lesser problems] within {int 2 5} days. [Corrections and new versions are included in the fee.|Training on site is charged at £{int 350 750 50} a day.]"
  - heading: "[Warranty|Performance]"
    blocks:
      - text: "The Supplier [warrants|promises] that for [60|90|120] days after [delivery|installation] the product will [work substantially as the manual describes|perform in line with its published specification]. If it does not, the Supplier will [correct the defect or refund the fee|repair or replace it at no cost]. This [warranty|promise] does not [cover|extend to] faults caused by [unsupported equipment|changes made by others]."
  - heading: "[Customer records|Ownership of data]"
    blocks:
      - text: "[All records entered by the Customer|The Customer's files and records] remain its property. The Supplier will [treat them as confidential|keep them private] and [view them only to resolve a reported fault|store them only in the United Kingdom]. [When the licence ends|After termination], they may be [exported|downloaded] for {int 30 90 15} days, [after which remaining copies will be erased|at no further charge]."
  - heading: "[Liability|Limit of liability]"
    blocks:
      - text: "[Neither party is|Neither side will be] liable for [lost profit or indirect loss|loss of business or goodwill]. The Supplier's total liability in any [year|twelve months] is [limited to|capped at] [the fee|twice the fee] paid for that period. Nothing in this [agreement|clause] [limits|excludes] liability for fraud, or for [death or injury caused by negligence|anything that cannot lawfully be excluded]."
  - heading: "[Renewal and termination|Ending the licence]"
    blocks:
      - text: "[At the end of the term|On expiry] the licence renews for a year at a time unless either party gives [30|60|90] days' notice. [Any rise in price|An increase on renewal] will not exceed {int 3 7} per cent. Either party may [terminate|withdraw] [early|at once] if the other [fails to remedy a serious breach within {int 14 28 7} days|becomes insolvent or stops trading]."
pick: 4
closing:
  - heading: "[General|Law and acceptance]"
    blocks:
      - text: "This [document is the whole agreement between the parties|agreement replaces all earlier quotations and discussions] and is governed by the law of [England and Wales|Scotland|Northern Ireland]. [Disputes will first be referred to a director of each company.|The parties will try mediation before going to court.] [Signed|Accepted] for the Supplier by {person}, [sales|commercial] director, and for the Customer by {person}, [finance manager|company secretary]."
