family: "soil-paper"
domain: "paper"
vars:
  lead: "{surname}"
  place: "{town}"
  treatment: "[cover crops|green compost|chopped straw|farmyard manure]"
  soil: "[clay loam|sandy loam|silty clay]"
  half: "{int 8 24 2}"
  plots: "{times half 2}"
  years: "[three|four|five|six]"
  base: "{int 14 24}"
  gain: "{int 3 7}"
  after: "{sum base gain}"
organisation: "{company} [Soil Research Station|Institute of Agriculture]"
title: "[Effects of|Field trials of] {treatment} on [soil carbon|arable topsoil]"
subtitle: "{first_name} {lead}, {person} and {person}. [Accepted|Published] {date}"
footer: "{company} [Soil Science Letters|Journal of Field Research], volume {int 8 61}, {year}. Contact soils@example.org."
question: "How many plots were included in the trial?"
answer: "{plots} plots"
spoken:
  - "[Hello|Good morning], I am {first_name} {lead}, [presenting|here to describe] our soil trial at {place}."
  - "We [followed|sampled] {plots} plots for {years} years, [treating half with|giving half of them] {treatment}."
  - "The treated ground [held|stored] [clearly|noticeably] more carbon [by the end|at the final harvest]."
opening:
  - heading: "[Abstract|Summary]"
    blocks:
      - text: "[Long cultivation has depleted the organic matter in many arable soils.|Farmers need affordable ways to rebuild organic matter in cropped land.|Soils low in organic matter are prone to capping and erosion.] We [tested|measured the effect of] {treatment} on a {soil} near {place}, using {plots} plots over {years} years. [Half were treated annually|Half received the treatment each autumn] and the [rest|others] served as controls. [At the end of the trial|After the final harvest], organic carbon was {gain} grams per kilogram [higher|greater] in treated topsoil."
  - heading: "[Results|Main findings]"
    blocks:
      - table:
          - ["[Mean value|Measure]", "Control", "Treated"]
          - ["Organic carbon (g/kg)", "{base}", "{after}"]
          - ["Earthworms per square metre", "{int 60 130}", "{int 160 290}"]
          - ["[Infiltration|Water intake] (mm/hour)", "{int 12 28}", "{int 34 62}"]
      - text: "[All three differences were|Each difference was] [statistically significant|larger than chance would explain]. [Grain yield did not change measurably.|Soil acidity was unaffected.]"
  - heading: "[Analysis|Statistical treatment]"
    blocks:
      - text: "[Baseline samples showed|Before the trial there was] no [consistent|appreciable] difference between the two sets of plots. Final values were compared by [analysis of variance|paired tests], [allowing for position on the slope|with starting values taken into account]. [The full measurements are available from the authors.|Spare samples have been archived for later study.]"
middle:
  - heading: "[Site and design|The experimental site]"
    blocks:
      - text: "The field [lies|stands] {int 25 160 5} metres above sea level and [receives|gets] about {int 580 920 10} mm of rain a year. It had [grown|been cropped with] [wheat and barley|cereals and oilseed rape] for {int 12 40} years. Plots [measuring|of] {int 4 8} by {int 12 24 2} metres were [arranged|laid out] in pairs, and [treatment was assigned at random within each pair|one of each pair was chosen for treatment by lot]."
  - heading: "[Sampling|Laboratory methods]"
    blocks:
      - steps:
          - "We took {int 6 16} cores from each plot to a depth of [15|20|25] cm [every spring|before sowing]."
          - "Samples were [air-dried|dried at 30°C], [cleared of roots and stones|mixed thoroughly] and passed through a 2 mm sieve."
          - "Carbon was [measured|determined] by dry combustion, [with every tenth sample repeated|after removing carbonates with acid]."
  - heading: "[Soil life|Biological activity]"
    blocks:
      - text: "Earthworms were [sorted by hand from|counted in] [three|four|five] pits per plot [while the ground was moist|each October]. [Deep-burrowing|Surface-feeding] species [responded most strongly|accounted for most of the increase], [particularly|above all] after the second year. Buried [cotton strips|bags of leaf litter] also [decayed|broke down] {int 12 38} per cent faster in treated plots, [suggesting|which points to] a more active [microbial|fungal] community."
  - heading: "[Discussion|Interpretation]"
    blocks:
      - text: "[Our estimate is close to|The gain is a little larger than] that reported by {surname} and {surname} ({year -6}) on [chalk|heavier land|similar ground]. [Most of the new carbon lay|The change was concentrated] in the top {int 5 10} cm, where [it could be lost again through deep ploughing|roots and residues are most plentiful]. We [expect|would expect] the rate of increase to [slow|level off] as the soil [nears a new balance|approaches its capacity]."
  - heading: "[Limitations|Sources of uncertainty]"
    blocks:
      - text: "The trial [covered|was confined to] one soil type, and [the findings may not hold on peat or thin upland soils|other regions may respond differently]. [A dry summer|A waterlogged winter] in the [second|third] year [delayed sampling|held up fieldwork] by {int 2 7} weeks. We did not [measure|record] [nitrous oxide emissions|changes in the subsoil], so [the overall benefit to the climate remains uncertain|a full carbon budget cannot yet be drawn up]."
  - heading: "[Costs to the farm|Practical implications]"
    blocks:
      - text: "The treatment cost about £{int 70 190 5} per hectare each year, [including labour and fuel|at contractors' rates]. [Savings on fertiliser|Easier cultivation] [recovered|offset] roughly {int 20 55 5} per cent of this. [The farm manager|Field staff] also [reported|noted] that treated ground [could be worked sooner after rain|stayed moist for longer in dry spells], [a benefit we did not try to price|which may matter more to growers]."
pick: 4
closing:
  - heading: "[Conclusion|Conclusions and thanks]"
    blocks:
      - text: "[Regular|Yearly] use of {treatment} [improved|benefited] this soil within {years} years. [Monitoring will continue to see whether the gain lasts.|A second trial on contrasting land is planned.] We thank {person} for [help in the field|laboratory assistance] and the {surname} [Trust|Foundation] for [funding|supporting] the work."
