family: "expenses-policy"
domain: "policy"
vars:
  org: "{company} [Engineering|Consulting|Housing|Publishing|Foods] Ltd"
  owner: "{person}"
  days: "{int 21 60}"
  hotel: "{int 85 140 5}"
  meal: "{int 20 35}"
organisation: "{org}"
title: "[Expenses policy|Travel and expenses policy|Claiming business expenses]"
subtitle: "Version {int 2 9}, [in force from|effective] {date 14}. [Owner|Issued by]: {owner}"
footer: "{org}, {street}, {town}. [Finance office|Accounts] {phone}."
question: "How long do staff have to submit an expenses claim?"
answer: "{days} days"
spoken:
  - "[Hello|Good morning], this is {owner} in [finance|accounts]."
  - "Under the [new|revised|updated] expenses policy, you have {days} days to [submit|send in] a claim."
  - "The evening meal limit is [now|set at] £{meal}."
  - "Please [keep every receipt|hold on to your receipts], and ask {first_name} if [you need help|anything is unclear]."
opening:
  - heading: "[Purpose|Who this covers|Principles]"
    blocks:
      - text: "[Nobody should be out of pocket for doing their job|The company repays reasonable costs that arise from your work|We reimburse necessary spending on company business]. This policy [applies to|covers] all [employees|permanent and temporary staff], including [directors|apprentices|those who work from home]. [Spend as carefully as you would at home|Choose the cheapest practical option], and [submit|send in] your claim within {days} days of the expense. [Later claims need a director's approval|Older claims will be paid only in exceptional cases]."
  - heading: "[Limits|Maximum amounts|What you can claim]"
    blocks:
      - text: "[These are ceilings, not allowances|We repay what you actually spend, up to these limits]. [All include VAT|Anything higher must be agreed beforehand]."
      - table:
          - ["[Expense|Item]", "[Limit|Maximum]"]
          - ["Hotel in London", "£{sum hotel 60} a night"]
          - ["Hotel elsewhere", "£{hotel} a night"]
          - ["[Evening meal|Dinner when staying away]", "£{meal}"]
          - ["[Lunch|Breakfast]", "£{int 7 12}"]
middle:
  - heading: "[Rail, air and taxis|Public transport|Fares]"
    blocks:
      - text: "[Travel in standard class|Buy standard class tickets] and book at least {int 5 14} days ahead [where you can|whenever possible]. Flights [need|require] approval from [your head of department|a director] and are [allowed|considered] only if the train would take over [four|five|six] hours. Taxis are [acceptable|reasonable] [late at night|after {int 8 10} pm], with heavy [equipment|luggage], or when [sharing makes them cheaper|there is no bus]. [Ordinary commuting|Your usual journey to work] cannot be claimed."
  - heading: "[Using your own car|Mileage|Driving]"
    blocks:
      - text: "[Business journeys|Work trips] in your own car are [paid|reimbursed] at {int 38 45}p a mile, plus {int 3 5}p for each colleague you carry. [Record|Note] the postcodes and the purpose of every trip. Your insurance must [cover|include] business use, and [we check licences once a year|you may be asked for the certificate]. For [round trips|journeys] over {int 100 200 25} miles, [a hire car is usually cheaper|use a pool car instead]. [Parking and tolls are repaid|Tolls may be added]."
  - heading: "[What we do not pay for|Exclusions|Personal costs]"
    blocks:
      - text: "The following are [your own responsibility|never reimbursed], [even during a business trip|whoever has approved the journey]:"
      - list:
          - "[Parking or speeding fines|Penalty fares and motoring fines] of any kind"
          - "[Minibar drinks, films|Newspapers, laundry] and [spa treatments|gym fees] [charged to a hotel room|on a hotel bill]"
          - "[Travel or meals|Any extra costs] for [a partner|friends or relatives] who [come with you|join you]"
          - "[Clothing|Luggage], unless [agreed in writing|approved for a specific job] [by your manager|in advance]"
  - heading: "[Entertaining|Hospitality and gifts|Meals with clients]"
    blocks:
      - text: "You may [entertain|offer a meal to] [clients|customers or suppliers] where there is a [clear|genuine] business reason, spending no more than £{int 30 60 5} a head. [List|Give] the name and organisation of [each guest|everyone present] on your claim. The most senior [employee|colleague] at the table [pays|should settle] the bill. Gifts worth over £{int 20 50 5} [go in|must be entered in] the hospitality register, and [none may be offered during a tender|cash must never be given]."
  - heading: "[Travel abroad|Overseas trips|Foreign travel]"
    blocks:
      - text: "[Tell|Notify] {person} at least [two|three|four] weeks before [going abroad|any overseas trip] so that [insurance can be arranged|you are added to our travel cover]. We [pay for|meet the cost of] visas, [vaccinations|card charges] and [reasonable roaming fees|one call home each day]. Convert foreign spending at the rate [on your card statement|you were actually charged]. An advance of up to £{int 150 500 50} [is available|can be requested], and anything unspent must be [returned|repaid] within [a week|ten days]."
pick: 4
closing:
  - heading: "[How to claim|Making a claim|Getting paid]"
    blocks:
      - steps:
          - "[Fill in|Complete] the expenses form, [using one line for each item|giving your cost centre]."
          - "Attach [an itemised receipt|a clear photograph of the receipt] for [every purchase|anything over £5]."
          - "[Send|Pass] it to your [line manager|budget holder]. [Nobody may approve their own claim|Unsigned forms will be returned]."
      - text: "Approved claims are paid [with your next salary|into your bank account within {int 5 14} days]. [A dishonest claim is a disciplinary matter|Finance checks a sample of claims each month]. This policy will be reviewed in {year 1}."
