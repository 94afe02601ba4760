family: "outage-report"
domain: "report"
vars:
  org: "{company} [Systems|Online|Digital|Hosting] Ltd"
  service: "[customer portal|booking service|payments service|ordering system|stock system]"
  detect: "{int 3 14}"
  diagnose: "{int 15 70}"
  repair: "{int 10 55}"
  total: "{sum detect diagnose repair}"
  cause: "[an expired certificate|a full database disk|a faulty network switch|a mistyped firewall rule|a failed storage controller]"
  owner: "{person}"
  hit: "{int 400 9000 10}"
organisation: "{org}"
title: "[Outage report|Incident review|Service incident] {ref}"
subtitle: "[Loss of|Interruption to] the {service} on {date -4}. [Written|Prepared] by {owner}"
footer: "{org}, {street}, {town}. Service desk {phone}."
question: "How long did the outage last?"
answer: "{total} minutes"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {owner} from {org}."
  - "The {service} was [down|unavailable] for {total} minutes on {weekday -4} because of {cause}."
  - "[Everything is working again|Service is back to normal], and [no records were lost|we apologise for the disruption]."
opening:
  - heading: "[Summary|What happened|Overview]"
    blocks:
      - text: "On {weekday -4} {date -4}, the {service} [was unavailable|stopped responding|could not be reached] for {total} minutes, [starting|beginning] at {time}. [The cause was|Engineers traced the failure to|The investigation found] {cause} at our {town} [data centre|site]. [About|An estimated|Roughly] {commas hit} users [saw an error page|were unable to sign in]. No records were lost, and [there is no sign of unauthorised access|the incident was not related to security]. [The table shows where the time went|The response fell into three stages]."
      - table:
          - ["[Stage|Phase]", "Minutes", "[Led by|Responsible]"]
          - ["[Detection|Raising the alarm]", "{detect}", "[Service desk|Duty operator]"]
          - ["[Diagnosis|Finding the fault]", "{diagnose}", "{person}"]
          - ["[Repair and checks|Recovery]", "{repair}", "{person}"]
middle:
  - heading: "[Effect on customers|Impact|Who was affected]"
    blocks:
      - text: "The service desk [took|logged|answered] {int 40 280} calls, [about|roughly] [three|four|five] times the usual number for that part of the day. [Staff noted urgent requests on paper|Advisers took urgent requests by telephone] and [entered them that evening|cleared the backlog by the next morning]. [Two|Three|Four|Six|Nine] [business customers|larger clients] have [asked about|claimed] service credits, which [the accounts team is calculating|will appear on their next invoices]. [Other services ran normally|Email and telephones were not affected]."
  - heading: "[Why the standby did not take over|The standby system]"
    blocks:
      - text: "[A second site|A standby installation] at {town} [is meant to|should] take over within {int 2 5} minutes. It [stayed idle|did not do so] because the health check [only confirms that the server is switched on|tests the front page and nothing behind it]. The team [considered|discussed] switching by hand but [judged a direct repair to be safer|decided against it], since the procedure had not been [rehearsed|tested] for {int 8 20} months."
  - heading: "[What went well|Strengths of the response]"
    blocks:
      - text: "[The review meeting|Those who took part] [picked out|agreed on] three things [worth keeping|that shortened the outage]:"
      - list:
          - "The [on-call engineer|duty manager] [answered the first call|responded at once] and [brought in help early|kept a clear log]."
          - "[Backups|Database copies] from [the previous night|that morning] were [checked and found complete|ready had they been needed]."
          - "[One person|A single coordinator] [fielded questions from managers|dealt with the supplier], [leaving the others free to work|which avoided duplicated effort]."
  - heading: "[Communication|Keeping people informed]"
    blocks:
      - text: "The first [notice|message] [reached|appeared on] the status page {int 16 27} minutes after the failure, against a target of [10|15]. [The delay arose because|It was late because] [only two people can publish there|the wording needed a director's approval]. Later updates were [regular|prompt], although [several|some] customers [found them too technical|wanted an estimated time of recovery]. {person} [sent an apology to|wrote to] all account holders [the following morning|that evening]."
  - heading: "[Earlier warnings|Contributing factors|Background]"
    blocks:
      - text: "A [routine review|maintenance check] on {date -45} [noted|had identified] the risk of this kind of failure, but the ticket was [marked as low priority|assigned to someone who had left]. [Monitoring|The alerting system] also [produces|sends] about {int 80 400 10} messages a day, [most of which need no action|few of them important], so [real problems are easy to miss|staff have learned to skim them]. [No individual was at fault|We regard both as weaknesses in our process]."
pick: 4
closing:
  - heading: "[Actions|Follow-up work|Next steps]"
    blocks:
      - list:
          - "{person} will [add an alert for this fault|rewrite the health check] by {date 10}."
          - "{person} will [update the recovery guide|review all open risk tickets] by {date 21}."
          - "[The operations team|The platform team] will [rehearse a full switch to the standby|run a recovery exercise] by {date 45}."
      - text: "{owner} will [track|check] progress [weekly|every fortnight] and report to the [operations board|management team] in {month 60}. [The incident stays open until every action is complete|Corrections to this account are welcome in the meantime]. [We apologise to everyone affected|We are sorry for the disruption caused]."
