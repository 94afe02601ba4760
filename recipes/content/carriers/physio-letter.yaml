family: "physio-letter"
domain: "clinic-letter"
vars:
  org: "{company} [Physiotherapy|Physiotherapy Clinic|Sports Physio]"
  pt: "{first_name}"
  physio: "{person}"
  side: "[left|right]"
  weeks: "{int 3 8}"
  cause: "[a fall on wet steps|a long hill walk|a game of badminton|a weekend of gardening]"
organisation: "{org}"
title: "[Your physiotherapy assessment|Assessment and exercise plan|Clinic letter: knee assessment]"
subtitle: "Patient: {pt} {surname}. Seen {date}. Reference {ref}"
footer: "{org}, {street}, {town}. Appointments {phone}."
question: "How soon is the review appointment?"
answer: "{weeks} weeks"
spoken:
  - "[Hello|Good morning] {pt}, this is {physio} from {org}."
  - "[I've posted|I have sent you] the exercise plan for your {side} knee."
  - "[Keep going with it|Please follow it] every day, and [I'll see you for a review|we will review your progress] in {weeks} weeks."
opening:
  - blocks:
      - text: "Dear {pt},"
      - text: "Thank you for [coming in|attending the clinic] about your {side} knee, which has been [painful|sore and stiff] since {cause} {int 3 10} weeks ago. [On examination|When I examined it], the joint was stable and bent to {int 105 130 5} degrees, with [slight swelling|some tenderness around the kneecap]. [This looks like|The findings suggest] a soft tissue strain with weakness of the thigh muscles. [You do not need a scan at present.|I expect it to settle with exercise.]"
  - heading: "[Your exercises|Home programme]"
    blocks:
      - table:
          - ["Exercise", "Repetitions", "How often"]
          - ["[Straight leg raise|Seated knee extension]", "{int 8 15}", "[Twice daily|Every morning]"]
          - ["[Sit to stand|Shallow wall squat]", "{int 6 12}", "[Once daily|Every evening]"]
          - ["[Heel slide|Bridge]", "{int 10 20 5}", "[Twice daily|Once daily]"]
      - text: "[Do each movement slowly, resting for a minute between exercises.|Warm up first with a few minutes of walking about the house.|Keep a sturdy chair nearby in case you need support.] [Little and often works best.|Regular practice matters more than effort.]"
middle:
  - heading: "[Managing discomfort|Pain and swelling]"
    blocks:
      - text: "[A mild ache during exercise is normal|Some soreness afterwards is to be expected] and should [ease|fade] [within an hour or two|by the next morning]. If it [lasts longer|lingers], [halve the repetitions|take a rest day] and build up again. A cold pack wrapped in a [towel|damp cloth] for [ten|fifteen] minutes [often helps|can be soothing]. [A pharmacist can advise on pain relief.|Never put ice directly on the skin.]"
  - heading: "[Walking|Keeping active]"
    blocks:
      - text: "[Start with|Aim for] {int 10 25 5} minutes of walking [on level ground|at a comfortable pace] each day, adding [five minutes a week|a little more each week] if the knee allows. [Swimming is fine, although breaststroke is best avoided.|An exercise bike on low resistance is a good alternative.] [Wear|Choose] [supportive, flat shoes|well-cushioned trainers], and leave [running and jumping|steep hills] until [we next meet|I have seen you again]."
  - heading: "[At work|Work and sitting]"
    blocks:
      - text: "You [told me|mentioned] that the knee stiffens [at your desk|on long drives|during meetings]. Try to [stand up and move|take a short walk] every {int 30 50 10} minutes, and avoid [kneeling|deep squatting|carrying heavy loads] for now. [There is no need to take time off.|It is safe to carry on working.] I can [write to your employer|provide a short note] if [lighter duties|a change of duties] would help."
  - heading: "[Stairs|Getting up and down stairs]"
    blocks:
      - text: "While the knee is [sore|uncomfortable], [take one step at a time and hold|go slowly and use] the handrail. Lead with your good leg going up and your {side} leg coming down. [Most people|Patients usually] [return to their normal pattern|manage stairs normally again] [within a fortnight or so|as their strength improves], so [try alternate feet every few days|test this from time to time]."
  - heading: "[Your goals|What we are aiming for]"
    blocks:
      - text: "You would like to [get back to|return to] [weekly dance classes|walking the coast path|cycling to work|playing tennis] by {month 120}, which [seems realistic|should be within reach]. [Today|At this visit] you [rated|scored] the pain at {int 4 7} out of 10. [Progress is rarely steady, so do not be put off by a bad day.|A short diary of your activity will help us both to see what is changing.]"
pick: 4
closing:
  - heading: "[Follow-up|What happens next]"
    blocks:
      - text: "I [will review you|would like to see you again] in {weeks} weeks, [and reception will confirm the time|to see how you are getting on]. Please [ring us|get in touch] sooner if the knee locks or gives way. [Seek urgent medical advice|See a doctor the same day] if your calf becomes hot, swollen or painful. [A copy of this letter has gone to|I have also written to] Dr {surname}."
      - text: "[Yours sincerely|With best wishes|Kind regards], {physio}, [Senior|Chartered] Physiotherapist"
