family: "catering-invoice"
domain: "invoice"
vars:
  org: "{company} [Catering|Kitchen|Event Catering|Fine Foods]"
  event: "[retirement party|wedding reception|awards dinner|anniversary party|charity supper]"
  guests: "{int 40 140 2}"
  head: "{int 18 42}"
  food: "{times guests head}"
  staff: "{int 3 8}"
  shift: "{int 80 120 5}"
  service: "{times staff shift}"
  hire: "{int 90 340 10}"
  gross: "{sum food service hire}"
  deposit: "{int 200 600 50}"
  balance: "{minus gross deposit}"
organisation: "{org}"
title: "[Final invoice|Catering invoice|Event invoice] {ref}"
subtitle: "[For|Prepared for] {person}. Issued {date}, due {date 21}"
footer: "{org}, {street}, {town}. [Bookings|Kitchen office] {phone}."
question: "What is the balance left to pay?"
answer: "£{commas balance}"
spoken:
  - "[Hello|Good afternoon|Hi], it is {person} at {org}."
  - "[We hope you enjoyed|Thank you for booking us for] the {event}."
  - "[After your deposit|With the deposit taken off], the balance [to pay is|comes to] £{commas balance}."
  - "[Please arrange to settle it|We would be grateful for payment] within three weeks."
opening:
  - heading: "[Your event|Event details|Services provided]"
    blocks:
      - text: "[Thank you for asking us to cater for|It was a pleasure to cook for] your {event} at {surname} [Hall|Barn|House] on {date -6}. [The charges below follow|This invoice reflects] the [final numbers you confirmed|booking as agreed] on {date -20}. [All prices include VAT.|VAT is included throughout.]"
      - table:
          - ["[Description|Item]", "[Basis|Quantity]", "Amount"]
          - ["[Hot buffet|Seated meal|Sharing menu]", "{guests} guests at £{head}", "£{commas food}"]
          - ["[Waiting|Serving] staff", "{staff} at £{shift}", "£{service}"]
          - ["[Linen and crockery|Tableware hire]", "[One day|Fixed fee]", "£{hire}"]
          - ["Less deposit", "Paid {date -70}", "£{deposit}"]
          - ["Balance", "[Now due|To pay]", "£{commas balance}"]
  - heading: "[Changes to the order|Notes on the booking]"
    blocks:
      - text: "[At your request|After the tasting], we [moved the meal back by half an hour|added a table for late arrivals|brought the coffee forward to suit the speeches], which [made no difference to the price|we were glad to do without charge]. [Our suppliers' prices have risen since you booked|Some ingredients cost more than we expected], but we have [kept to|honoured] the rate in your quotation. [Food that could safely be kept was boxed for you to take home.|Leftover bread and fruit went to a local shelter, as you wished.]"
middle:
  - heading: "[Menu served|What we served]"
    blocks:
      - list:
          - "[Leek and potato soup|Smoked trout mousse|Roast beetroot salad] with [warm rolls|soda bread|rye toast] and [herb|salted] butter"
          - "[Braised beef|Lemon and thyme chicken|Slow-roast lamb] with [new potatoes|buttered greens|glazed carrots], or [mushroom pie|stuffed peppers|squash risotto] for vegetarians"
          - "[Treacle tart|Plum crumble|Chocolate torte] with [clotted cream|vanilla custard], followed by [tea and coffee|coffee and mints]"
  - heading: "[Dietary requirements|Special diets]"
    blocks:
      - text: "We [prepared|made] {int 2 9} vegan meals and {int 2 6} without [gluten|dairy|nuts], [at no extra charge|all at the standard price]. These were [plated separately and labelled by name|cooked first and carried in sealed boxes]. [Our allergen records for the day|Ingredient lists for every dish] are kept for [three|six|twelve] months and [can be sent to any guest who asks|are available from the kitchen office]."
  - heading: "[Hired equipment|Returns and breakages]"
    blocks:
      - text: "[Everything on hire was|The plates, glasses and cloths were] [collected|returned] on {date -5}. We [found|counted] {int 2 7} [chipped glasses|cracked saucers|stained napkins], which [we regard as ordinary wear|is normal for a party of this size], so [nothing has been added to your bill|there is no charge]. [A cake stand left with us|A box of your table decorations] [can be picked up on any weekday|is waiting at our kitchen]."
  - heading: "[Drinks|Wine and soft drinks]"
    blocks:
      - text: "[As agreed, you supplied|You provided] your own [wine|sparkling wine|beer and wine] and we [waived our usual corkage|chilled and poured it without charge]. [At the end of the evening|After service], {int 4 18} unopened bottles were [handed to the venue manager|locked in the venue's store] for you to collect. [Iced water and cordial were|Fruit juice was] included in the [menu price|price per head]."
  - heading: "[Staffing|Our team on the day]"
    blocks:
      - text: "[The team was led by|Your event manager was] {person}, who [arrived|was on site] [three|four] hours before the guests. The staff charge covers [laying tables, serving and clearing|setting up, table service and washing up], [as well as travel|together with the journey home]. [Tips are entirely optional and are shared equally among those who worked.|We add no service charge, and any tip goes to the staff in full.]"
  - heading: "[Future bookings|Booking again]"
    blocks:
      - text: "[Returning customers receive|We would be glad to offer you] [5|8|10] per cent off [the food for|the menu price of] any event booked before {date 180}. [Saturdays|Weekends] in {month 120} are [already filling up|nearly all taken], so [please ask early|do ring soon]. We can [hold a date|pencil you in] for {int 7 21 7} days [without a deposit|while you confirm a venue]."
pick: 4
closing:
  - heading: "[Settling your account|Payment terms]"
    blocks:
      - text: "[The full cost was|Charges came to] £{commas gross}, [leaving|which leaves] a balance of £{commas balance} after your deposit. [Please pay|Kindly settle this] by {date 21}, [by bank transfer or card|quoting the invoice number]. [Send any queries to|Questions about the bill can go to] {person} at events@example.com[ and we will reply within two working days|, who can also provide a receipt]."
