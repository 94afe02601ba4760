family: "bounce-diagnostics"
domain: "mail"
vars:
  org: "{company}"
  days: "{int 14 45}"
  cli: "[mxtrail|relaylog|postlens]"
organisation: "{org}"
title: "[Why didn't it arrive?|Diagnosing undelivered mail|Bounces and delivery faults]"
subtitle: "[Postmaster notes for the {org} outbound relay.|Follow the message through the logs before forming a theory.]"
footer: "[Postmaster:|Escalations go to] {person}."
question: "For how long are delivery logs retained?"
answer: "{days} days"
spoken: []
opening:
  - heading: "[Tracing a message|First steps]"
    blocks:
      - text: "[Receipts, alerts and other automatic mail all leave through one relay.|The relay records every attempt to hand a message to another server.] Its logs go back {days} days and hold envelopes and server replies, but no message bodies. [Most complaints are settled by reading the last reply.|The answer is generally there in the final line.]"
      - steps:
          - "[Obtain the recipient and the approximate time.|Ask for the message id, or failing that the address and day.]"
          - "[Find the message and check the spelling of the address.|Search the log, watching for a mistyped domain.]"
          - "[Read the remote server's reply in full.|Note both the status code and the text after it.]"
          - "[Establish whether one mailbox or a whole provider is affected.|See whether other mail to that domain got through.]"
  - heading: "[If the log shows nothing|No trace at all]"
    blocks:
      - text: "[An absent entry usually means that the application never submitted the message.|When there is no record, the fault generally lies upstream of the relay.] [Widen the search by a day on either side, as log times are in UTC and recollections are not.|Before concluding so, allow for time zones and try any earlier address on the account.] [After that, it is a matter for the team that owns the sending application.|Mail written by staff takes a different route and will not appear here.]"
middle:
  - heading: "[Status codes|Reading the reply]"
    blocks:
      - table:
          - ["Code", "[Meaning|Reading]", "[Action|Next]"]
          - ["4.2.2", "Mailbox full", "[Wait|Let it retry]"]
          - ["5.1.1", "[No such user|Unknown mailbox]", "Correct the address"]
          - ["5.7.1", "Refused by policy", "[Check authentication|Read the stated reason]"]
      - text: "[Codes beginning with 4 are temporary; those beginning with 5 are final.|A 4 means later and a 5 means no.] [Providers use them loosely, so quote the wording too.|Where code and wording disagree, report both.]"
  - heading: "[SPF, DKIM and DMARC|Authentication]"
    blocks:
      - list:
          - "[SPF allows ten DNS lookups, and nested includes count.|A domain must publish one SPF record, never two.]"
          - "[DKIM fails if a gateway alters the body after signing.|After a key rotation, confirm that the new selector is published.]"
          - "[DMARC needs one of the two to pass and align with the From domain.|A pass for an unrelated domain does nothing for DMARC.]"
          - "[Propose record changes to the DNS owner.|Write out the corrected record for an administrator to apply.]"
  - heading: "[Suppressed addresses|The suppression list]"
    blocks:
      - text: "[A hard bounce or a complaint puts an address on the suppression list.|The relay stops writing to addresses that have failed permanently.] [Later messages are dropped here and never reach the other side.|The application still sees success, which confuses everybody.] Lift a bounce entry only when the user confirms that the mailbox [now works|has been restored]. [Complaint entries stay.|Entries caused by a complaint cannot be lifted.]"
  - heading: "[Delivered but missing|Accepted, yet not in the inbox]"
    blocks:
      - text: "[A 250 reply means the other server took the message, and no more than that.|Our view ends when the receiving server accepts.] [It may be in a junk folder or a company quarantine.|A filter or mailbox rule may have moved it afterwards.] [Give the user the timestamp and remote queue id, which the recipient's administrator can trace.|Supply the acceptance line so that the recipient's help desk can search for it.]"
  - heading: "[Delays|Deferrals and throttling]"
    blocks:
      - text: "Deferred mail is retried for {int 24 72 12} hours at lengthening intervals. [Greylisting normally clears on the second attempt.|A short delay to a new correspondent is commonly greylisting.] [Resending by hand merely produces duplicates.|Do not advise resending while the original is queued.] [If a provider is limiting our rate, the remedy is to send more slowly.|A growing queue for one provider should be raised with the postmaster.]"
pick: 3
closing:
  - heading: "[Stating the cause|Conclusion]"
    blocks:
      - text: "[Say where the message stopped, why, and who can put it right.|Give the cause in one plain sentence, followed by the log line that shows it.] [If the evidence is inconclusive, say that instead.|Leave other customers' addresses out of anything you quote.]"
toolkit:
  name: "[bounce-diagnostics|mail-delivery-trace|postmaster-helper]"
  description: "[Traces outbound email through relay logs and explains bounces.|Works out why a message bounced, stalled or went missing.] Use when a recipient reports no email, or SPF, DKIM or DMARC checks are failing for your domain."
  language: "bash"
  example: ["{cli} find --domain example.com --since {int 2 48}h", "{cli} queue --summary"]
  tools:
    - name: "trace_message"
      title: "Trace message"
      description: "[Returns each delivery attempt and the remote reply.|Follows a message through the outbound relay.] Logs are held for {days} days. [Bodies are not stored.|Narrow the search by time where you can.]"
      read_only: true
      parameters:
        - {name: "recipient", type: "string", description: "[Envelope recipient.|Address the message was sent to.]", required: true}
        - {name: "message_id", type: "string", description: "Value of the Message-ID header, if known."}
        - {name: "since", type: "string", description: "Earliest time to search from."}
        - {name: "outcome", type: "string", description: "Restrict to one result.", choices: ["any", "delivered", "deferred", "bounced"], default: "any"}
    - name: "parse_bounce"
      title: "Parse bounce"
      description: "[Extracts the status code and reporting server from a bounce notice|Decodes a non-delivery report] and classes it as temporary or permanent."
      read_only: true
      parameters:
        - {name: "notice", type: "string", description: "Raw text of the notice, with headers.", required: true}
    - name: "check_sender_dns"
      title: "Check sender DNS"
      description: "Validates SPF, DKIM and DMARC for one of the account's sending domains. [Recent edits may not show until caches expire.|Only public records are consulted.]"
      read_only: true
      parameters:
        - {name: "domain", type: "string", description: "A registered sending domain.", required: true}
        - {name: "selector", type: "string", description: "DKIM selector to test."}
    - name: "queue_summary"
      title: "Queue summary"
      description: "Counts waiting messages by destination, with [the age of the oldest|the latest reason for deferral]."
      read_only: true
      parameters:
        - {name: "top", type: "integer", description: "Number of destinations to show.", default: 10}
    - name: "get_suppression"
      title: "Look up suppression"
      description: "[Says whether an address is suppressed|Finds the suppression entry for an address], since when and on what grounds."
      read_only: true
      parameters:
        - {name: "address", type: "string", description: "Mailbox in question.", required: true}
    - name: "lift_suppression"
      title: "Lift suppression"
      description: "[Permits delivery to an address that once bounced.|Clears a single bounce entry.] Check the grounds with get_suppression and obtain the user's agreement first."
      read_only: false
      parameters:
        - {name: "address", type: "string", description: "Mailbox to reinstate.", required: true}
        - {name: "reason", type: "string", description: "What has changed, for the audit log.", required: true}
