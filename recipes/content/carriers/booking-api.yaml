family: "booking-api"
domain: "api-manual"
vars:
  org: "{company} [Reservations|Bookings|Hotel Systems]"
  v: "{int 2 4}"
  hold: "{int 8 30}"
  res: "[bookings|reservations]"
organisation: "{org}"
title: "[Room booking API guide|Reservations API reference|Booking API partner manual]"
subtitle: "Version {v}.{int 0 15}, [in effect from|issued] {date}"
footer: "{org} partner team: partners@example.org, {phone}."
question: "How long does a hold on a room last?"
answer: "{hold} minutes"
spoken:
  - "[Hello|Good morning], this is {person} from the partner team at {org}."
  - "You asked [why your test bookings expired|about unconfirmed bookings]."
  - "A hold on a room lasts {hold} minutes, and [after that it goes back on sale|you need to confirm within that time]."
opening:
  - heading: "[Purpose|About this interface]"
    blocks:
      - text: "This interface lets [travel agents|partner websites] [search and reserve|sell] rooms at {int 80 950} [independent hotels|inns and guest houses]. Requests [go to|are sent to] https://[rooms|book].example.org/v{v} with a bearer token, which [is valid for|expires after] {int 2 12} hours. [Bodies are JSON, and prices are in pence.|All amounts are whole pence and include VAT.]"
  - heading: "[Booking in three calls|Making a booking]"
    blocks:
      - steps:
          - "GET /availability [lists|returns] free rooms for the [chosen dates|dates and party size]."
          - "POST /holds [sets one room aside|takes a room off sale] and [fixes|locks] its price."
          - "POST /{res} confirms the hold and [returns|issues] a reference such as {ref}."
      - text: "A hold lasts {hold} minutes and [cannot be extended|may not be renewed]. [Confirming a lapsed hold|A late confirmation] [returns|fails with] status 410. [Holds cost nothing, and unwanted ones can be released early.|The guest is not charged until the third call succeeds.|The hotel is notified as soon as the booking is confirmed.]"
middle:
  - heading: "[Search parameters|Searching]"
    blocks:
      - table:
          - ["Name", "Type", "[Meaning|Notes]"]
          - ["[arrival|check_in]", "date", "Up to {int 12 24 6} months ahead"]
          - ["nights", "integer", "From 1 to {int 14 28 7}"]
          - ["[adults|guests]", "integer", "At most {int 4 6} per room"]
      - text: "Results [come|are returned] in pages of {int 20 100 10}, [cheapest|nearest] first. [An empty list means that nothing is free.|A cursor in the response leads to the next page.]"
  - heading: "[Cancellations|Cancelling a stay]"
    blocks:
      - text: "A DELETE on the booking [cancels it|releases the room] and [emails the guest|notifies the hotel]. Flexible rates [can be cancelled free|carry no charge] until {int 24 72 24} hours before arrival, after which [the first night is payable|half the total is kept]. The response [shows|states] any refund due, which [reaches|is returned to] the original card within {int 3 10} working days. [Advance rates are not refundable.|A cancellation cannot be reversed.]"
  - heading: "[Duplicate requests|Safe retries]"
    blocks:
      - text: "Every POST [accepts|may carry] an Idempotency-Key header of up to {int 36 128 4} characters. If the same key is [seen again|repeated] within {int 12 48 12} hours, the [original|first] response is returned and no second room is booked. [This makes it safe to retry after a timeout.|A dropped connection therefore cannot cause a double charge.] Reusing a key with [a different body|other details] [gives|produces] status 422."
  - heading: "[Guest details|Guest records]"
    blocks:
      - text: "Each booking [needs|requires] the lead guest's name and [a mobile number|an email address]. [Requests|Wishes] such as [a cot or a ground-floor room|a late arrival or a quiet room] go in the notes field, [limited to|which takes] {int 200 500 50} characters. [Hotels do their best to meet them.|They are passed on but not guaranteed.] Personal details are [erased|made anonymous] {int 6 18 3} months after [departure|the stay ends]."
  - heading: "[Amendments|Changing dates]"
    blocks:
      - text: "A PATCH on the booking [alters|changes] its dates or party size, [subject to availability|provided a suitable room is free]. The whole stay is [priced again|recalculated] at current rates, and the difference [appears in|is shown in] the [balance|amount_due] field. Up to {int 2 5} changes are [allowed|accepted] per booking. [Moving to another hotel means cancelling and starting again.|The reference stays the same throughout, and a fresh confirmation is sent.]"
pick: 4
closing:
  - heading: "[Limits and commission|Partner terms]"
    blocks:
      - text: "Partners [may make|are allowed] {int 5 40 5} calls a second; [anything more|excess traffic] receives status 429. Commission of {int 8 15} per cent is paid [monthly|each quarter] on completed stays. [For trials|During development], property {int 9000 9999} is a dummy hotel that [always has rooms|never takes payment]. Breaking changes are announced {int 60 180 30} days [ahead|in advance]."
