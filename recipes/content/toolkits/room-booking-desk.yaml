family: "room-booking-desk"
domain: "scheduling"
vars:
  org: "{company}"
  limit: "{int 30 120 15}"
  grace: "{int 10 20 5}"
organisation: "{org}"
title: "[Room bookings|Book a room|Rooms and equipment]"
subtitle: "[Shared spaces, {town} office.|Search, reserve, release.]"
footer: "Facilities [contact|desk]: {person}."
question: "How far in advance can a room be reserved?"
answer: "{limit} days"
spoken: []
opening:
  - heading: "[Steps|Quick start]"
    blocks:
      - text: "[Physical spaces only. Guest invitations are handled elsewhere.|Covers rooms and the kit inside them. Does not manage anyone's diary.] Bookings open {limit} days ahead. [First come, first served. No waiting list.|Later dates return an error, so check before searching.]"
      - steps:
          - "[Get building, date, times and headcount.|Ask where, when and for how many.]"
          - "[Ask about screens and step-free access.|Note equipment and access needs.]"
          - "Run `search-rooms`. [Take the smallest that fits.|Prefer the user's own floor.]"
          - "[Confirm with the user. Reserve.|Show the match. Reserve on approval.]"
          - "[Return room name, floor and reference.|Report the reference and how to find the door.]"
      - text: "Slots run in quarter hours. Round the start down and the end up. [Headcount means people in the room, so leave out anyone dialling in.|Count bodies in the room only. Remote guests need a camera, not a chair.] Search results go stale fast. If the reservation fails, search again and offer the next match. No reference means no booking, so never report success without one."
middle:
  - heading: "[Room types|What exists]"
    blocks:
      - table:
          - ["Type", "Seats", "Fitted with"]
          - ["[Booth|Pod]", "2", "Desk, power, [light|fan]"]
          - ["Huddle", "{int 4 6}", "[Screen and camera|Whiteboard and screen]"]
          - ["Boardroom", "{int 12 18 2}", "Ceiling microphones"]
          - ["[Training suite|Event space]", "{int 30 60 10}", "Projector, hearing loop"]
      - text: "[Seat counts are fire limits. Never exceed them.|Capacity is fixed. Extra chairs do not raise it.]"
  - heading: "[Check-in|No-shows]"
    blocks:
      - list:
          - "[Tap the door panel on arrival.|Check in at the tablet outside.]"
          - "Unclaimed rooms are released after {grace} minutes."
          - "[Running late: shift the start time.|Delayed: edit the booking before it lapses.]"
          - "[Three misses in a row end a repeat booking.|Repeat bookings need a check-in every time.]"
          - "[Finished early: release the rest.|Plans changed: give the slot back.]"
  - heading: "[Layouts|Furniture changes]"
    blocks:
      - text: "[Large rooms only.|Available where the tables move.] Options: theatre, classroom, horseshoe. Porters need {int 2 4} working days of notice. Add {int 20 40 10} minutes at each end for [setup and reset|moving furniture]. [No weekend service.|Evening changes cost extra.] [Capacity drops with tables in, so recheck the headcount.|Fire exits stay clear in every plan.]"
  - heading: "[Clashes|Room already taken]"
    blocks:
      - steps:
          - "[Try the floors above and below.|Search the whole building.]"
          - "[Slide the start by half an hour.|Try a slightly earlier or later start.]"
          - "[Drop optional equipment, if the user agrees.|Ask whether a portable screen would do.]"
          - "Still nothing: [refer the user to reception|say so and suggest another day]."
      - text: "Never [bump|displace] another person's booking."
  - heading: "[Faults|Broken equipment]"
    blocks:
      - text: "[Log one report per fault.|One problem, one report.] Include room, device and symptom. [Check the room details for an existing report first.|Known faults appear in the room details, so look there first.] Offer another room if the meeting depends on it. [Leaks or exposed wiring: tell the user to phone reception now.|Anything unsafe: the user should leave the room and call facilities.]"
pick: 3
closing:
  - heading: "[Limits|House rules]"
    blocks:
      - text: "[One room per meeting. No speculative holds.|No booking several rooms to choose later.] All times are local to the building. [External visitors sign in downstairs.|Catering is ordered separately.] [Leave the space as found.|Wipe the board afterwards.]"
toolkit:
  name: "[room-booking-desk|book-a-room|office-rooms]"
  description: "[Searches and reserves office rooms by size, floor and equipment.|Handles room reservations, check-ins and layout requests.] Use when someone needs [a physical space, a projector or a different seating plan|a place to meet or wants to give a room back]."
  language: "text"
  example: ["rooms free building=\"{town}\" seats={int 4 12} from={time}", "rooms mine"]
  tools:
    - name: "search-rooms"
      title: "Search rooms"
      description: "[Free rooms for a time range, smallest first.|Lists vacant rooms matching size and time.] Looks at most {limit} days ahead."
      read_only: true
      parameters:
        - {name: "building", type: "string", description: "Building [name or code|code].", required: true}
        - {name: "period", type: "string", description: "Local start and end, [ISO interval|separated by a slash].", required: true}
        - {name: "seats", type: "integer", description: "Minimum capacity.", default: 4}
        - {name: "step_free", type: "boolean", description: "Accessible rooms only.", default: false}
    - name: "room-details"
      title: "Room details"
      description: "Floor, capacity, equipment and [open faults|known problems] for one room."
      read_only: true
      parameters:
        - {name: "room", type: "string", description: "Room code.", required: true}
    - name: "reserve-room"
      title: "Reserve room"
      description: "[Books a room in the user's name.|Reserves the room for the current user.] Fails on overlap. Search first."
      read_only: false
      parameters:
        - {name: "room", type: "string", description: "Code from search-rooms.", required: true}
        - {name: "period", type: "string", description: "Start and end.", required: true}
        - {name: "label", type: "string", description: "[Door panel text. Publicly visible.|Shown outside the room.]"}
    - name: "release-room"
      title: "Release room"
      description: "[Frees a booking.|Gives the slot back.] Own bookings only. Takes effect at once."
      read_only: false
      parameters:
        - {name: "reference", type: "string", description: "Booking reference.", required: true}
    - name: "request-layout"
      title: "Request layout"
      description: "Asks the porters to [rearrange|set up] a booked room. [Pending until accepted.|Not guaranteed at short notice.]"
      read_only: false
      parameters:
        - {name: "reference", type: "string", description: "Existing booking.", required: true}
        - {name: "layout", type: "string", description: "Seating plan.", choices: ["theatre", "classroom", "horseshoe"], default: "theatre"}
    - name: "report-fault"
      title: "Report fault"
      description: "Opens a facilities job for [broken room equipment|something that does not work]. Returns the job number."
      read_only: false
      parameters:
        - {name: "room", type: "string", description: "Where the fault is.", required: true}
        - {name: "symptom", type: "string", description: "[What is wrong|Device and problem], briefly.", required: true}
