family: "meeting-slot-finder"
domain: "scheduling"
vars:
  org: "{company}"
  limit: "{int 8 24 2}"
  gap: "{int 5 15 5}"
organisation: "{org}"
title: "[Finding a time to meet|Meeting scheduler|Scheduling meetings]"
subtitle: "[Compare calendars, suggest a few times and send one invite.|Less back-and-forth, fewer double bookings.]"
footer: "[Looked after by|Ideas and gripes to] {person}."
question: "How many people can one availability search compare?"
answer: "{limit} attendees"
spoken: []
opening:
  - heading: "[How it goes|The usual flow]"
    blocks:
      - text: "[Nobody enjoys a long thread about calendars, so your job is to keep it short.|People want a couple of good options, so do the sifting for them.] One search compares up to {limit} attendees. [For a bigger crowd, check the essential people and mark the rest optional.|Past that, ask whose presence really matters and plan around them.]"
      - steps:
          - "[Work out who's coming and how long they need.|Get the guest list and the length from the user.]"
          - "Call `find_free_slots` for [the coming week unless they named a date|the next five working days to begin with]."
          - "[Offer the best three, soonest first.|Show two or three options and say which you'd pick.]"
          - "[Once the user chooses, send the invite.|Wait for a yes, then create the event.]"
      - text: "For most colleagues you'll only see free or busy, with no event titles, and that's all you need. [People outside the company usually show up blank, which doesn't mean they're available.|An empty calendar for a client or candidate just means it isn't shared with us.] In that case, write a short note with the options so the user can ask them directly."
middle:
  - heading: "[Time zones|Whose morning is it?]"
    blocks:
      - text: "[Always spell out the zone when guests are in different places.|Give each option in the user's zone first, then in the guests' zones.] Daylight saving starts on different dates around the world, so [let the tool do the conversion|don't do the math in your head]. [If someone has to get up early, mention it.|For a regular call, take turns with the awkward hour.]"
  - heading: "[Default lengths|If they don't say how long]"
    blocks:
      - text: "[Start from these and tell the user what you assumed.|These are the team's habits, and the user can always pick something else.]"
      - table:
          - ["Meeting", "Length"]
          - ["[Quick check-in|Status chat]", "{int 10 20 5} minutes"]
          - ["One-on-one", "{int 25 40 5} minutes"]
          - ["[Planning session|Design review]", "{int 50 90 10} minutes"]
          - ["[Workshop|Offsite prep]", "Two hours, with a break"]
  - heading: "[Being kind to calendars|Good manners]"
    blocks:
      - list:
          - "Leave {gap} minutes [between back-to-back calls|on either side where you can]."
          - "[Lunch counts as busy, even when it looks empty.|Focus blocks are real appointments, so work around them.]"
          - "[Tentative events are a last resort.|Flag any option that overlaps a tentative hold.]"
          - "[Late {weekday} is rarely popular.|Skip local public holidays.]"
  - heading: "[When nothing fits|No overlap]"
    blocks:
      - text: "[It happens, especially around the holidays.|Some weeks are simply full.] Try a shorter meeting first, then [look a week further out|widen the date range]. If it's still hopeless, tell the user which slot loses the fewest people and [let them make the call|ask whether that will do]."
  - heading: "[Moving things|Rescheduling]"
    blocks:
      - text: "[Update the existing event so its notes and attachments come along.|Move the original instead of making a second one.] For a repeating meeting, **ask whether they mean this one or the whole series**. [Guests get an email for each edit, so make your changes in one go.|A short reason in the update saves everyone from wondering.]"
pick: 3
closing:
  - heading: "[Wrapping up|Once it's booked]"
    blocks:
      - text: "[Read back the day, the time and the guest list.|Finish with one line saying what was booked and for whom.] [If the invite has no agenda, offer to draft a couple of bullets.|Point out anyone whose calendar you couldn't see, since they may still decline.]"
toolkit:
  name: "[meeting-slot-finder|find-a-time|meeting-scheduler]"
  description: "[Finds times that work across several calendars and prepares the invite.|Compares colleagues' free/busy data and suggests the best meeting times.] Use when the user wants to [set up, move or cancel a meeting|get a group together or reschedule a call]."
  language: "bash"
  example: ["slotfind --with {first_name} --minutes {int 30 60 15} --day {weekday}", "slotfind hours --me"]
  tools:
    - name: "find_free_slots"
      title: "Find free slots"
      description: "[Returns times when everyone is free, best match first.|Looks for shared gaps in the guests' calendars.] Handles up to {limit} attendees per search. [Nothing is reserved by this call.|Results respect each person's working hours.]"
      read_only: true
      parameters:
        - {name: "attendees", type: "string", description: "[Comma-separated email addresses|Guest emails, separated by commas].", required: true}
        - {name: "window", type: "string", description: "[Date range to search|First and last day to consider], in ISO 8601.", required: true}
        - {name: "minutes", type: "integer", description: "[Meeting length|How long the slot must be].", default: 30}
    - name: "get_working_hours"
      title: "Get working hours"
      description: "[Shows a colleague's usual hours and time zone.|Gets the hours and zone a colleague has published.] Handy before suggesting anything early or late."
      read_only: true
      parameters:
        - {name: "email", type: "string", description: "The colleague's work address.", required: true}
    - name: "list_events"
      title: "List events"
      description: "Lists [the user's own events|what's on the user's calendar] for one day, with the IDs needed for edits."
      read_only: true
      parameters:
        - {name: "day", type: "string", description: "Date as YYYY-MM-DD.", required: true}
        - {name: "include_declined", type: "boolean", description: "Also show declined invitations.", default: false}
    - name: "create_event"
      title: "Create event"
      description: "[Books the meeting and emails the guests.|Creates an event and sends invitations.] Get the user's go-ahead on the time first."
      read_only: false
      parameters:
        - {name: "subject", type: "string", description: "[Event title|What guests see in their calendars].", required: true}
        - {name: "slot_id", type: "string", description: "A slot from find_free_slots.", required: true}
        - {name: "agenda", type: "string", description: "A few lines on what it's about."}
    - name: "move_event"
      title: "Move event"
      description: "Shifts an event [to a new start time|to another slot], keeping its length and guests."
      read_only: false
      parameters:
        - {name: "event_id", type: "string", description: "The event to move.", required: true}
        - {name: "start", type: "string", description: "New start, with UTC offset.", required: true}
        - {name: "scope", type: "string", description: "One occurrence or all of them.", choices: ["single", "series"], default: "single"}
    - name: "cancel_event"
      title: "Cancel event"
      description: "Cancels a meeting the user organized. [Guests are told right away, so confirm first.|Check with the user first, because everyone gets a notice.]"
      read_only: false
      parameters:
        - {name: "event_id", type: "string", description: "The event to cancel.", required: true}
        - {name: "note", type: "string", description: "[Short explanation for guests|Text for the cancellation email]."}
