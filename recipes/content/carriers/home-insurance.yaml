family: "home-insurance"
domain: "policy"
vars:
  org: "{company} [Insurance|Mutual|Home Cover|Assurance]"
  holder: "{person}"
  addr: "{street}"
  bp: "{int 140 380}"
  cp: "{int 55 170}"
  total: "{sum bp cp}"
  excess: "{int 100 350 50}"
organisation: "{org}"
title: "[Home insurance schedule|Home policy summary|Your home insurance] {ref}"
subtitle: "[Policyholder|Insured]: {holder}. Cover for twelve months from {date 21}"
footer: "{org}, {street}, {town}. [Customer services|Policy enquiries] {phone}."
question: "What is the annual premium?"
answer: "£{total}"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {first_name} from {org}, calling for {holder}."
  - "Your home insurance [renews|is due for renewal] in three weeks, and the annual premium [is|will be|comes to] £{total}."
  - "Please [check your schedule|read the summary] and [tell us about any changes|ring if anything is wrong]."
opening:
  - heading: "[Your cover|What is insured|Summary of cover]"
    blocks:
      - text: "This policy [covers|insures|protects] the [house|bungalow|cottage] at {addr}, {town}, and [its contents|the belongings kept there] against fire, theft, storm, flood and [escaping water|burst pipes]. The annual premium is £{total}, including tax, [and reflects|which allows for] {int 2 9} years without a claim. [Please check that the sums below are enough|Make sure the amounts shown would be sufficient] to rebuild your home and replace [everything in it|your possessions as new]."
      - table:
          - ["[Section|Cover]", "[Sum insured|Limit]", "Premium"]
          - ["Buildings", "£{int 200 650 25},000", "£{bp}"]
          - ["Contents", "£{int 30 90 5},000", "£{cp}"]
          - ["[Liability as owner|Personal liability]", "£[1|2] million", "Included"]
      - text: "[You pay|You are responsible for] the first £{excess} of each claim, [rising to|increased to] £[1,000|1,500] for subsidence."
middle:
  - heading: "[What is not covered|Main exclusions|Exclusions]"
    blocks:
      - text: "[Insurance is for sudden, unexpected events|The policy is not a maintenance contract]. [We will not pay for|You cannot claim for] [any of the following|these losses]:"
      - list:
          - "Wear and tear, [rot|rust] or [anything else that happens gradually|damage that builds up over time]"
          - "Storm damage to [fences, gates and hedges|fences and garden plants]"
          - "[Chewing or scratching by pets|Damage caused by moths or vermin]"
          - "[Poor workmanship|Faulty design or materials], [whoever carried out the work|including your own repairs]"
  - heading: "[Valuables|Jewellery and other valuables|High-value items]"
    blocks:
      - text: "[Jewellery, watches and pictures|Valuables such as jewellery and musical instruments] are [covered|insured] up to £{int 8 15},000 in total. Any single item worth more than £[1,000|1,500|2,000] must be [listed separately|declared to us]. [Keep|Hold on to] receipts and photographs, and [have valuations updated|obtain a fresh valuation] every [three|four|five] years. Cash in the home is limited to £{int 200 750 50}, and [bicycles|garden tools] are covered only [in a locked shed|while locked away]."
  - heading: "[When you are away|Leaving your home empty|Unoccupied periods]"
    blocks:
      - text: "[Tell us|You must let us know] if nobody will be living at the property for more than [30|45|60] days in a row. [Beyond that point|After that time], theft and water damage are [excluded|not covered] unless we agree otherwise. [In cold weather|During winter absences], either [drain the pipes|turn off the water at the stopcock] or keep the heating at {int 10 15}°C or above. [Ask a neighbour to|Arrange for someone to] [look in weekly|clear the post]."
  - heading: "[Emergencies|Home emergency help|Urgent repairs]"
    blocks:
      - text: "Our [helpline|emergency line] on {phone} is open [day and night|at all hours] for [burst pipes|blocked drains], broken locks and [total loss of heating|power failures within the home]. We will send an approved [tradesperson|contractor] and pay up to £{int 300 900 100} for a temporary repair. If [insured damage|a fire or flood] makes your home unfit to live in, we will [pay for|arrange] somewhere [similar|suitable] to stay for up to [12|18|24] months."
  - heading: "[Changes we need to know about|Keeping us informed]"
    blocks:
      - text: "[The premium is based on|We have relied on] the answers you gave us. [Contact us|Please ring] before you [take in a lodger|let any part of the property], [run a business from home|store business stock there] or start building work costing over £{int 10 50 5},000. We may [alter the terms|adjust the price], and a fee of £{int 10 30 5} [applies|is charged] for each change. If our information is [wrong|out of date], a claim [could|may] be reduced or refused."
pick: 4
closing:
  - heading: "[Claims and cancellation|Making a claim|If something happens]"
    blocks:
      - text: "[Ring|Call] {phone} [as soon as you can|promptly] after any loss, and report theft to the police within [24|48] hours. [Photograph the damage|Keep damaged items] and [wait for our agreement|speak to us] before ordering permanent repairs. You may cancel within 14 days of [receiving these documents|the start date] for a full refund, [provided that you have not claimed|as long as no claim has been made]."
