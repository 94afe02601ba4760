family: "vet-discharge"
domain: "clinic-letter"
vars:
  org: "{company} [Veterinary Surgery|Vets|Animal Hospital]"
  pet: "[Biscuit|Pepper|Mabel|Rufus|Willow|Otto|Bramble|Juno|Teddy|Skye]"
  owner: "{first_name}"
  vet: "{person}"
  op: "[remove a fatty lump from the shoulder|repair a deep cut on the flank|remove a cyst from the back|take a thorn out of the chest wall]"
  days: "{int 10 14}"
  surg: "{int 240 520 5}"
  meds: "{int 24 68}"
organisation: "{org}"
title: "[Discharge notes|Going home|Aftercare sheet]: {pet}"
subtitle: "[Spaniel|Labrador|Lurcher|Collie], {int 3 11} years, {int 18 27} kg. Discharged {date}. Case {ref}"
footer: "{org}, {street}, {town}. Day and night: {phone}."
question: "After how many days should the stitches come out?"
answer: "{days} days"
spoken:
  - "[Hello|Good afternoon] {owner}, it's {vet} at {org}."
  - "{pet} [has come round nicely|is awake and comfortable] and can go home [after {int 3 5} o'clock|this evening]."
  - "The stitches [need to|should] come out in {days} days, so [please book that at reception|we'll book that when you collect]."
opening:
  - blocks:
      - text: "Dear {owner},"
      - text: "{pet} [was admitted|came in] this morning for surgery to {op}. The [operation|procedure] took {int 25 70 5} minutes under general anaesthetic and [went smoothly|was straightforward]. The wound [has been|was] closed with {int 5 14} stitches. [Expect some drowsiness tonight|Your dog may be sleepy until tomorrow], so [provide a warm, quiet bed|keep the house calm if you can]."
  - heading: "[Medicines|Medication to take home]"
    blocks:
      - table:
          - ["Medicine", "[Directions|How to give]", "Course"]
          - ["Pain relief [liquid|tablets]", "Once daily with food", "{int 4 7} days"]
          - ["Antibiotic [tablets|capsules]", "[Morning and evening|Every twelve hours]", "{int 5 7} days"]
      - text: "[Start both tomorrow morning|The first doses are due at breakfast], [following the amounts on the labels|using the dose on each label]. Never give human painkillers. [If the tablets are hard to give, try hiding them in a little wet food.|Should you miss a dose, give the next one at the usual time without doubling it.|Keep all medicines in a closed cupboard, away from children and other pets.]"
middle:
  - heading: "[Wound care|Looking after the wound]"
    blocks:
      - text: "[Check|Look at] the wound [twice a day|morning and night] and keep it [clean and dry|dry at all times]. [A little bruising|Slight pinkness] is normal for the first {int 2 4} days. [Please do not apply creams or antiseptic.|There should be no baths or swimming until it has healed.] Ring us if you [notice|see] [swelling, discharge or a bad smell|bleeding, or the edges pulling apart]."
  - heading: "[Feeding|Food and water]"
    blocks:
      - text: "Offer a [small|light] meal [tonight|this evening], such as [plain chicken and rice|boiled white fish|the tinned food we supplied], and [leave fresh water within reach|make sure there is water nearby]. [Normal meals can resume tomorrow.|Appetite usually returns by the morning.] As {pet} will be [less active|resting more] than usual, [cut portions by about a tenth|go easy on treats] [until walks are back to normal|for the next fortnight]."
  - heading: "[Exercise|Rest and walks]"
    blocks:
      - text: "For the first {int 2 3} days, take {pet} [into the garden only|out only for toilet breaks]. After that, [lead walks|gentle walks] of {int 10 20 5} minutes are [fine|enough], [two or three times a day|morning and afternoon]. [Prevent|Do not allow] [jumping on furniture|rough play with other dogs], which could [strain|tear] the stitches. [A stuffed toy helps with boredom.|Use a collar, as a harness may rub.]"
  - heading: "[Protective vest|Licking and scratching]"
    blocks:
      - text: "{pet} [is going home in|has been fitted with] a [soft|washable] vest, which [must stay on|should be worn] [day and night|at all times] until the stitches are out. [A few minutes of licking can undo the repair.|Licking is a common cause of infection.] [Spares cost|We sell spares at] £{int 12 24} [if it gets wet or torn|should you need one]. [Most dogs soon get used to it.|A plastic cone is the alternative.]"
  - heading: "[After the anaesthetic|What else to expect]"
    blocks:
      - text: "You [will see|may notice] a clipped patch on the [left|right] foreleg where [the drip was placed|we took blood]. The small bandage there can come off [at bedtime|once you are home]. A [mild|slight] cough from the breathing tube [is common|sometimes occurs] and should [clear|settle] within {int 2 3} days. [While your dog was asleep we also trimmed the nails.|The blood results were all normal.]"
pick: 4
closing:
  - heading: "[Follow-up and fees|Next appointment]"
    blocks:
      - text: "The stitches [should|are due to] come out in {days} days, [at no extra charge|at a short nurse appointment]. Today's [bill|account] is £{sum surg meds}: £{surg} for surgery and £{meds} for medicines. If {pet} vomits, refuses food or seems [unwell|in pain], [telephone us at any hour|call us straight away]."
      - text: "[Best wishes|Kind regards], {vet}, Veterinary Surgeon"
