family: "parcel-api"
domain: "api-manual"
vars:
  org: "{company} [Parcels|Couriers|Express]"
  v: "{int 2 6}"
  kg: "{int 18 35}"
  base: "{int 4 7}"
organisation: "{org}"
title: "[Shipping API manual|Parcel API integration guide|Shipments API reference]"
subtitle: "Release {v}.{int 0 9}.{int 0 20} for [account customers|business senders], {date}"
footer: "{org}, {street}, {town}. Integration desk {phone}."
question: "What is the maximum weight for one parcel?"
answer: "{kg} kilograms"
spoken:
  - "[Hello|Good afternoon], it's {person} on the integration desk at {org}."
  - "Your test shipment [was rejected|didn't go through] because the limit for one parcel is {kg} kilograms."
  - "[Split it into two boxes|Lower the weight] and [it should be accepted|try again when you're ready]."
opening:
  - heading: "[Creating a shipment|Booking a parcel]"
    blocks:
      - text: "A shipment is [created|booked] by a POST to https://[ship|parcels].example.com/v{v}/shipments, [authorised by|signed with] the token [issued with the account|shown in the customer portal]. The body [holds|gives] the sender, the recipient, a service code and up to {int 10 50 5} parcels. One parcel may weigh [at most|no more than] {kg} kilograms and measure {int 100 160 10} cm on its longest side. A successful call returns status 201 [and a tracking number|with a consignment number], such as {ref}."
      - table:
          - ["Service code", "Delivery", "[From|Base price]"]
          - ["[ECO|STD]", "Within {int 3 5} working days", "£{base}.50"]
          - ["[NXT|ND1]", "Next working day", "£{sum base 3}.25"]
          - ["[AM|PRI]", "Next working day by [noon|10:30]", "£{sum base 8}.75"]
      - text: "[Prices exclude VAT and|The rates above leave out tax and] a fuel surcharge, [currently|now] {int 4 12} per cent. [Island addresses take a day longer.|Saturday delivery is by arrangement.]"
middle:
  - heading: "[Labels|Printing labels]"
    blocks:
      - text: "Labels are [fetched from|available at] /labels as PDF or PNG, [sized for|laid out for] [a thermal printer|standard adhesive sheets]. The download link [expires after|is valid for] {int 12 72 12} hours, [but a new one can be requested|and reprints are free]. Barcodes [need to be|must be] printed at full size, [since scaled copies often fail at the depot|on a flat face of the box]. [Each parcel needs its own label.|Old labels should be removed.]"
  - heading: "[Tracking|Tracking events]"
    blocks:
      - text: "A GET on /tracking returns every scan, [newest|oldest] first. [The main states are these.|Three states matter most.]"
      - list:
          - "collected: the driver has [scanned the parcel|taken the parcel] at the sender's [door|premises]."
          - "in_transit: it is [between depots|passing through the {town} hub]."
          - "delivered: [a signature|a doorstep photograph] has been [recorded|taken] and is [kept|held] for {int 60 180 30} days."
  - heading: "[Webhooks|Status notifications]"
    blocks:
      - text: "An account may [register|set up] {int 2 8} callback addresses to [receive|be told of] status changes. The receiving server has {int 5 20 5} seconds to [answer|reply] with status 200, [failing which|otherwise] the notice is sent again up to {int 3 10} times. [Events can arrive out of order, so each carries a timestamp.|Duplicates are possible, and share the same event number.] [Only HTTPS is supported.|Every notice is signed.]"
  - heading: "[Collections|Arranging a collection]"
    blocks:
      - text: "Same-day collections [are booked|can be requested] through /collections until {int 11 14}:00. The request [states|includes] a parcel count and a window of at least {int 2 4} hours. A free-text field of {int 80 200 20} characters [is shown to the driver|holds directions to the loading bay]. If nothing is ready [on arrival|when the van calls], a fee of £{int 5 15} [is added to the next invoice|applies]."
  - heading: "[Cancellations|Changing a shipment]"
    blocks:
      - text: "A shipment can be [cancelled|voided] with a DELETE call [at any time before|up to] its first scan. [After that|Later on], the call [fails with|returns] status 409, and a change of address costs £{int 4 12} [through customer services|if the depot can arrange it]. Labels left unused for {int 14 28 7} days [lapse automatically|expire] and [are not charged for|are credited on the following statement]."
pick: 4
closing:
  - heading: "[Testing|Going live]"
    blocks:
      - text: "The sandbox at https://[sandbox|test].example.com [behaves like|mirrors] the live service, but [no van is sent|nothing is collected or billed]. Live access is [granted|switched on] once {int 3 10} sample labels have [passed our scanning check|been approved by the integration desk], [usually|normally] within {int 2 5} working days. Both [systems|environments] accept {int 60 600 30} calls a minute."
