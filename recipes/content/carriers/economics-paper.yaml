family: "economics-paper"
domain: "paper"
vars:
  effect: "{int 2 6}.{int 1 9}"
  policy: "[child care subsidy|commuter bus voucher|wage insurance program]"
  counties: "{int 140 420}"
organisation: "{company} Institute for Economic Research"
title: "[Who Goes Back to Work?|The Price of Taking a Job:|Paying for Participation:] Evidence from [a Staggered Rollout|County Borders|Payroll Records]"
subtitle: "{person} and {person}. Working Paper {int 1100 4900}, {month} {year}"
footer: "[Preliminary; please do not cite without permission.|The views expressed are the authors' own, as are all errors.] JEL: J22, H53."
question: "By how much does the policy raise employment among eligible adults?"
answer: "{effect} percentage points"
spoken:
  - "[Thanks for having me|Good afternoon], I'm {person} from the economics department in {town}."
  - "We find that the {policy} raised employment by {effect} percentage points."
  - "[I'll take clarifying questions as we go.|Let me try to convince you that this is causal.]"
opening:
  - heading: "Abstract"
    blocks:
      - text: "[Do the fixed costs of working keep low-income adults out of the labor force?|Governments spend heavily to make work pay, yet credible evidence on the return is scarce.|How elastic is labor supply at the bottom of the wage distribution?] We [exploit|study] the staggered introduction of a {policy} across {counties} counties. Employment among eligible adults rises by {effect} percentage points, [with little change in hours for those already working|and the effect persists for at least three years]. [The response is concentrated among households with little liquid wealth.|We find no evidence that ineligible workers are crowded out.]"
  - heading: "Introduction"
    blocks:
      - text: "[Participation among adults without a college degree has been falling for decades, and economists remain divided over whether supply or demand is to blame.|For a worker near the minimum wage, taxes, lost benefits and the expense of getting to a job can absorb most of a paycheck.] [The ideal experiment would vary the return to work at random; our setting comes unusually close to it.|The empirical challenge is that places with generous programs differ from other places in ways the econometrician cannot observe.]"
middle:
  - heading: "[Institutional Background|Setting]"
    blocks:
      - text: "[Eligibility is means-tested, and benefits phase out at {int 15 35 5} cents per dollar of earnings above the threshold.|Applicants must document their income in person and recertify every six months.] [Because the legislature underfunded the first wave, the order of entry was set by when each county's computer system came up for replacement.|Caseworkers received written instructions not to backdate claims, and audits suggest that they largely complied.] [Take-up was far from complete, plateauing at about {int 38 64} percent.|No other transfer program changed its rules during our window.]"
  - heading: "[A Simple Model|Conceptual Framework]"
    blocks:
      - text: "[Consider an agent who chooses consumption c and hours h to maximize utility, subject to a budget constraint and a fixed cost of work.|To fix ideas, suppose that firms produce output with labor alone and that workers differ only in their reservation wage.] [The first-order condition equates the marginal rate of substitution to the net-of-tax wage.|In equilibrium, the marginal entrant is indifferent between accepting an offer and continuing to search.] [The model thus predicts a response on the extensive margin, while the effect on hours is ambiguous.|We ignore savings for now and relax this assumption in the appendix.]"
  - heading: "[Data|Data and Sample]"
    blocks:
      - text: "[We link quarterly unemployment insurance wage records to program files using scrambled identifiers.|Our primary source is a rotating household panel with a response rate of {int 66 84} percent.] [The sample is restricted to adults aged 25 to 54, and we drop observations with imputed earnings.|All dollar amounts are deflated to {year -3} prices and winsorized at the 99th percentile.] [One drawback is that we cannot see informal work or self-employment, so some apparent entry may be relabeling.|Treated and comparison households look alike at baseline, although the former are somewhat more likely to rent.]"
  - heading: "[Empirical Strategy|Identification]"
    blocks:
      - text: "[We regress the outcome on a treatment indicator, county fixed effects and state-by-year fixed effects.|A naive comparison of recipients with nonrecipients would confound the program with selection into it.] [The identifying assumption is that, absent the reform, early and late adopters would have followed parallel trends.|We therefore rely on the rollout date as an instrument for receipt; the first-stage F-statistic is {int 31 96}.] [Standard errors are clustered by county, the level at which treatment is assigned.|Since two-way fixed effects can weight some cohorts negatively, we use only not-yet-treated units as controls.]"
  - heading: "[Results|Main Estimates]"
    blocks:
      - text: "[The point estimate barely moves as controls are added, which is reassuring.|Our preferred specification is in the first row; the coefficient is significant at the 1 percent level.] [Is this magnitude plausible? It implies a participation elasticity near 0.{int 2 5}, well within the usual range.|The effect on hours, by contrast, is a fairly precise zero.]"
      - table:
          - ["Outcome", "Estimate", "Std. error"]
          - ["Employed (pp)", "{effect}", "(0.{int 41 72})"]
          - ["Weekly hours", "0.{int 10 19}", "(0.{int 21 35})"]
          - ["Log earnings", "0.0{int 41 79}", "(0.0{int 11 18})"]
  - heading: "[Robustness|Threats to Validity]"
    blocks:
      - text: "[One might worry that families moved across county lines in order to qualify.|A skeptical reader may suspect that we are picking up local business cycles.] [Assigning everyone to their pre-reform address and comparing only contiguous counties leaves the results essentially unchanged.|A placebo test on college graduates, who are almost never eligible, turns up nothing.] [The event-study leads are small and jointly insignificant (p = 0.{int 31 78}).|Selection on unobservables would have to be three times that on observables to explain away our findings.]"
  - heading: "[Heterogeneity|Mechanisms]"
    blocks:
      - text: "[Who are the compliers? They are disproportionately young, single and without a car.|Splitting the sample at median bank balances reveals a steep gradient in the response.] [This pattern is hard to square with a frictionless model but follows naturally if households cannot borrow against future wages.|Information also seems to matter: effects double where the agency mailed a letter saying how much you stood to gain.] [These cuts were not preregistered and should be read as suggestive.|We lack the power to distinguish stigma from ordinary hassle costs.]"
  - heading: "[Welfare|Fiscal Cost]"
    blocks:
      - text: "[A back-of-the-envelope calculation suggests that higher tax receipts recoup {int 22 58} cents of every dollar spent.|Net of reduced transfers, the program costs roughly ${int 11 29},000 per job-year created.] [By the envelope theorem, those who change their behavior gain little to first order, so most of the surplus accrues to inframarginal recipients.|Employers capture part of the subsidy through lower wages, though the pass-through is imprecisely estimated.] [If children benefit too, our figure is a lower bound.|Whether that is a bargain depends on the planner's taste for redistribution.]"
  - heading: "Related Literature"
    blocks:
      - text: "[This paper contributes to two strands of research, on in-work benefits and on administrative burden.|We are hardly the first to ask this question, but earlier answers disagree even on the sign.] [{surname} ({year -9}) finds large effects in the cross section, whereas {surname} and {surname} ({year -4}) find none in a small randomized trial.|Structural estimates in the tradition of {surname} ({year -12}) lean heavily on functional form.] [Our advantage is a setting in which the same workers can be followed for a decade.|We depart from this work by letting local wages adjust in general equilibrium.]"
pick: 4
closing:
  - heading: "[Conclusion|Concluding Remarks]"
    blocks:
      - text: "[Modest reductions in the cost of working can draw a surprising number of people into jobs.|For policymakers, the lesson is that the design of a benefit may matter as much as its generosity.] [Our estimates are local, however, and need not carry over to a slack labor market.|We leave the long-run consequences for future research.] We thank seminar participants at {town} for [useful comments|a lively discussion]."
