family: "freight-invoice"
domain: "invoice"
vars:
  org: "{company} [Freight|Haulage|Logistics|Transport]"
  dest: "{town}"
  goods: "[floor tiles|printed cartons|garden furniture|machine parts|bottled sauces|cotton fabric]"
  pallets: "{int 4 22}"
  each: "{int 180 720 10}"
  weight: "{times pallets each}"
  rate: "{int 38 84}"
  carriage: "{times pallets rate}"
  fuel: "{int 20 95}"
  handling: "{int 25 80 5}"
  total: "{sum carriage fuel handling}"
organisation: "{org} Ltd"
title: "[Freight invoice|Carriage invoice|Haulage invoice] {ref}"
subtitle: "[Account|Customer]: {company} [Trading|Supplies|Wholesale] Ltd. [Dated|Issued] {date}"
footer: "{org} Ltd, [Goods Yard|Main Depot], {street}, {town}. Accounts {phone}."
question: "How much is payable for the consignment?"
answer: "£{commas total}"
spoken:
  - "[Hello|Good morning], {person} here from {org}."
  - "[Your|All] {pallets} pallets of {goods} [reached|were delivered to] {dest} [safely|on time]."
  - "The [amount|total] payable is £{commas total}, [due within thirty days|on the usual terms]."
  - "[Ring the depot if you need anything else.|Please call back with any questions.]"
opening:
  - heading: "[Consignment|Shipment details|Movement]"
    blocks:
      - text: "[We collected|Our driver loaded] {pallets} pallets of {goods}, [weighing|with a gross weight of] {commas weight} kg, at your {town} [warehouse|works|premises] on {date -5}. [The load travelled|They were carried] [by curtain-sided lorry|by box trailer|by road] to {dest} under consignment note {ref} and [arrived|reached the consignee] the [next|following] day."
      - table:
          - ["[Charge|Service]", "[Detail|Basis]", "Amount"]
          - ["[Carriage|Road haulage]", "{pallets} pallets at £{rate}", "£{commas carriage}"]
          - ["Fuel [surcharge|supplement]", "[Per load|This journey]", "£{fuel}"]
          - ["[Depot handling|Timed delivery|Booking-in fee]", "[Flat rate|As quoted]", "£{handling}"]
          - ["Total", "Including VAT", "£{commas total}"]
  - heading: "[Vehicle and route|Journey record]"
    blocks:
      - text: "[The driver for this job|Your driver], {person}, [checked the load against your packing list|counted and strapped every pallet] before [leaving|setting off]. The journey [covered|came to] {int 90 340} miles, with [an overnight stop in our secure yard|one change of trailer at our depot] in {town}. [Your booking stated that|According to your declaration,] the consignment [contained no dangerous goods|needed no temperature control], and it has been [priced|rated] as general cargo. [Tolls and parking are included in the carriage rate.|No storage charges arose along the way.]"
middle:
  - heading: "[Proof of delivery|Delivery record]"
    blocks:
      - text: "The goods were [signed for|accepted] by {person} at {time} on {date -4}. [No shortage or damage was noted|The count was correct and the wrapping intact], and [the trailer seal was unbroken on arrival|the driver photographed the load in the bay]. [A copy of the signed note|The delivery paperwork] [is held for|stays on file for] {int 12 36 6} months [at our traffic office|at the depot]."
  - heading: "[Claims|Loss or damage]"
    blocks:
      - steps:
          - "[Tell|Notify] the depot in writing within {int 3 7} working days of [delivery|unloading]."
          - "[Keep|Set aside] the [affected goods|damaged items] and their packaging [for inspection|until we have seen them]."
          - "[Send|Submit] [photographs and proof of cost price|a priced claim with the supplier's invoice] within {int 14 28 7} days, [quoting the consignment number|marked for the claims clerk]."
  - heading: "[Waiting time|Delays on site]"
    blocks:
      - text: "Our rates [allow|include] [45|60|90] minutes for loading and the same for unloading. [After that|Beyond this allowance] we charge £{int 30 55 5} for each [hour or part of an hour|further hour]. [On this job|On this occasion] the vehicle was [turned round|released] in {int 20 40 5} minutes at each end, so [no waiting time has been billed|nothing extra is due]."
  - heading: "[Fuel prices|About the fuel charge]"
    blocks:
      - text: "The fuel charge is [reviewed|reset] [every month|each quarter] [against the average price of bulk diesel|according to what we pay for diesel], and [it can fall as well as rise|any saving is passed on to customers]. The next [figure|rate] will be [published|announced] on {date 24}. [Loads already booked keep the price that was quoted.|Account holders are told by email a week before it applies.]"
  - heading: "[Liability|Insurance cover]"
    blocks:
      - text: "[Goods are carried under|This movement was subject to] our [standard conditions|published terms of carriage], which [limit liability to|cap liability at] £[1,300|2,000|2,500|5,000] a tonne. [Higher cover can be arranged|We can insure valuable loads in full] if you [ask before collection|declare the value when booking]. We are not [liable|responsible] for [loss of profit or for poor packing by the sender|indirect losses or delays caused by road closures]."
  - heading: "[Preparing your next load|Packing guidance]"
    blocks:
      - text: "Pallets [should|must] be [sound, dry and tightly wrapped|strapped and labelled on two sides], and no [taller|higher] than [1.8|2.0|2.2] metres. [Anything overhanging the base is charged as two spaces.|Drivers may refuse a stack that leans or shifts.] [Book|Ring the traffic desk] by [10am|11am|noon] for collection [the same afternoon|that day], and [mention any access restrictions|say whether a forklift is available]."
pick: 4
closing:
  - heading: "[Remittance|Terms of payment]"
    blocks:
      - text: "The [amount|sum] payable is £{commas total}, [due by|to be received by] {date 30}. [Please pay by bank transfer and send|When paying, please email] your remittance advice to ledger@example.com. [Overdue accounts may be put on hold until they are cleared.|Claims are handled separately and may not be deducted from this invoice.] [Your account is looked after by|For a statement, please ask for] {person} in credit control."
