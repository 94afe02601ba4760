family: "tenancy-agreement"
domain: "contract"
vars:
  org: "{company} [Lettings|Residential|Property Services]"
  home: "{street}"
  landlord: "{person}"
  tenant: "{person}"
  rent: "{int 625 1650 25}"
  deposit: "{sum rent 50}"
  kind: "[flat|house|maisonette|cottage]"
organisation: "{org}"
title: "[Tenancy agreement|Residential tenancy agreement|Agreement to let]"
subtitle: "{home}, {town}. [Made on|Dated] {date}"
footer: "{org}, agent for the landlord, {street}. Telephone {phone}."
question: "What is the monthly rent?"
answer: "£{commas rent}"
spoken:
  - "[Hello|Good morning], this is {first_name} from {org}."
  - "Your agreement for the {kind} at {home} is ready [to sign|for signing]."
  - "The rent [is|will be] £{commas rent} a month, [paid in advance|by standing order]."
  - "[Please bring identification when you call in.|Do ring us to arrange a time.]"
opening:
  - heading: "[The parties|Parties and property|The letting]"
    blocks:
      - text: "This agreement is [made between|between] {landlord} (the Landlord) and {tenant} (the Tenant). The Landlord [lets|agrees to let] the [furnished|unfurnished|part-furnished] {kind} at {home} [for use as a private home only|as the Tenant's main residence]. The tenancy [runs from month to month|continues monthly] until [it is lawfully ended|either party ends it by proper notice]."
      - table:
          - ["[Term|Particular]", "[Detail|As agreed]"]
          - ["[Start date|Tenancy begins]", "{date 14}"]
          - ["Monthly rent", "£{commas rent}"]
          - ["[Deposit|Security deposit]", "£{commas deposit}"]
      - text: "Rent [is payable|must be paid] in advance by [standing order|bank transfer]. The Tenant [also pays|is responsible for] council tax[, water and energy| and all utility bills]."
  - heading: "[Documents provided|Before moving in]"
    blocks:
      - text: "[Before the keys are handed over|On or before the start date], the Tenant will [receive|be given] the energy certificate, the current safety records and [an inventory|a schedule of condition]. [Any mistakes in these|Errors or omissions] should be [reported|raised] within {int 7 14} days. The Landlord insures the building, [but not the Tenant's belongings|and the Tenant is advised to insure personal possessions]."
middle:
  - heading: "[The deposit|Protection of the deposit]"
    blocks:
      - text: "The deposit will be [held in|lodged with] an approved scheme within [14|21|30] days of [receipt|payment]. [Deductions may be made only|The Landlord may claim against it only] for [unpaid rent, missing items or damage|arrears, cleaning or damage] beyond fair wear and tear. [Any dispute will go to the scheme's adjudicator.|The balance will be returned within ten days of being agreed.]"
  - heading: "[Repairs|Maintenance and repairs]"
    blocks:
      - text: "The Landlord [will maintain|must keep in repair] the [roof, walls and drains|structure and exterior] and the [installations|systems] for water, heating and electricity. The Tenant [must report faults promptly|will tell the agent of any defect without delay] and [attend to|deal with] small jobs such as [changing light bulbs|bleeding radiators|clearing sink traps]. Urgent [problems|repairs] will be [inspected|looked at] within [24|48] hours."
  - heading: "[The Tenant's obligations|Looking after the property]"
    blocks:
      - list:
          - "The Tenant [will|must] keep the {kind} [clean, heated and aired|tidy and properly ventilated]."
          - "[Noise must not disturb|Music must not be audible to] neighbours between [10pm|11pm] and [7am|8am]."
          - "[No room may be sublet or redecorated|Locks may not be changed, nor alterations made,] without [written consent|the Landlord's permission]."
          - "Smoke alarms [must|should] be tested [monthly|every week]."
  - heading: "[Access|Visits and inspections]"
    blocks:
      - text: "The Landlord or the agent may [enter|visit] at a reasonable hour to [inspect the property or carry out work|make repairs and safety checks], after giving [24|48|72] hours' [written notice|notice by email]. Routine [visits|inspections] will take place [no more than twice a year|about every {int 4 6} months]. [No notice is needed in an emergency such as a fire or flood.|The Tenant is entitled to be present on each occasion.]"
  - heading: "[Pets|Keeping animals]"
    blocks:
      - text: "The Tenant may [ask in writing|apply] to keep a pet, and [consent will not be unreasonably refused|the Landlord will consider the request fairly]. [A reply will be given|The agent will answer] within {int 14 28 7} days. [Any animal|A permitted pet] must [be kept under control in shared areas|not be left alone overnight], and the Tenant will [make good|pay for] any damage [it causes|to floors or doors]."
  - heading: "[Moving out|Ending the tenancy]"
    blocks:
      - text: "The Tenant may [leave|end the tenancy] by giving [one month's|two months'] notice in writing. [On the last day|By noon on the final day], all [belongings and rubbish|personal possessions] must be removed and [both|all three|all four] sets of keys [returned|handed to the agent]. The {kind} will [then be checked against|be compared with] the [signed inventory|photographs taken at the start], and [the meters read|a report sent to both parties]."
pick: 4
closing:
  - heading: "[Signatures|Notices and signing]"
    blocks:
      - text: "Notices [for|to] the Landlord [should be sent to|may be served at] the [office|address] of {org} [shown below|at the foot of this page]. [Each party has read these terms and will keep a copy.|No change to these terms is valid unless both parties sign it.] Signed by {landlord} and {tenant} on {date}, [in the presence of|and witnessed by] {person}."
