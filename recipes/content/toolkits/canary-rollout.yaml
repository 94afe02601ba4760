family: "canary-rollout"
domain: "deployment"
vars:
  org: "{company}"
  pct: "{int 10 25 5}"
  bake: "{int 10 40 5}"
  cli: "[rampctl|finchctl|shiftr]"
organisation: "{org}"
title: "[Canary rollouts|Progressive delivery with {cli}|Shipping a canary]"
subtitle: "[Move traffic slowly and let the metrics decide.|Small steps, measured, reversible.]"
footer: "[Runbook owner:|Platform contact:] {person}, {org}."
question: "How much traffic can a canary take at its first step?"
answer: "{pct} percent"
spoken: []
opening:
  - heading: "[Procedure|Rollout sequence]"
    blocks:
      - text: "[A canary runs beside the stable version and serves a slice of real requests.|Production services at {org} ship in stages.] The first step takes at most {pct} percent of traffic. [No exceptions for small diffs.|Config-only changes follow the same path.]"
      - steps:
          - "[Confirm the service and image digest with the user.|Get the service name and the exact digest. Do not guess either.]"
          - "[Check that no other rollout is active.|Run `{cli} status`. One rollout per service.]"
          - "Start the canary and [let it bake|hold] for {bake} minutes."
          - "[Compare it with stable over the same window.|Read the analysis for both versions.]"
          - "[Promote one step, or abort.|Healthy: advance. Unhealthy: abort.]"
  - heading: "[Preconditions|Before you start]"
    blocks:
      - text: "[The build must have passed staging with the same digest.|Deploy only what staging has already run, byte for byte.] [Stable must be healthy, or there is no baseline to measure against.|Check that stable is inside its own error budget; a sick baseline hides a sick canary.] [Confirm the cluster has room for both versions at once.|Both versions run together, so check spare capacity first.] [Someone from the owning team must be reachable until the last step.|Do not begin unless an owner can stay for the whole rollout.] If any of this is missing, stop and say which."
middle:
  - heading: "[Health gates|Thresholds]"
    blocks:
      - table:
          - ["Signal", "[Fails when|Stop if]"]
          - ["Error rate", "Above stable by 0.{int 2 8} points"]
          - ["p99 latency", "{int 10 30 5} percent slower"]
          - ["Restarts", "[Any crash loop|More than two per pod]"]
      - text: "[One failed gate fails the step.|All three must pass.] [Missing data is not a pass.|An empty graph counts as a failure.] Never [loosen a threshold|shorten the window] to get a release through."
  - heading: "[Aborting|Backing out]"
    blocks:
      - text: "[Abort first, diagnose second.|When a gate fails, shift traffic back before you investigate.] [Stable pods stay warm, so recovery takes seconds.|The old replica set is still running and can carry the full load.] Keep one canary pod for its logs. [Do not retry the same digest without a reason.|A second attempt needs a new build or the owner's approval.]"
  - heading: "[Schema changes|Migrations]"
    blocks:
      - list:
          - "[Both versions share one database.|Old and new code hit the same tables.] Each must work with the current schema."
          - "[Add columns before the rollout. Drop them a release later.|Expand now, contract in the following release.]"
          - "[An abort does not reverse a migration.|Traffic rolls back. Data does not.] Say so [up front|before you start]."
  - heading: "[Quiet services|Low traffic]"
    blocks:
      - text: "Under {int 200 900 100} requests per step, [the comparison is noise|one bad request skews everything]. [Extend the bake instead of raising the weight.|Wait for more samples; leave the weight alone.] [Queue workers take no routed traffic, so judge them on lag and failed jobs.|For background workers, compare retry counts and time per job.] Always state the sample size."
  - heading: "[Regions|Region order]"
    blocks:
      - list:
          - "[Begin with the smallest region.|Least busy region goes first.] [Finish it before touching the next.|It must reach full weight before another starts.]"
          - "[Never run two regions in parallel.|Keep one region on stable until the very end.]"
          - "[Pause if an incident opens, related or not.|Hold position during any open incident.] [On-call decides when to resume.|Resume only when on-call agrees.]"
pick: 3
closing:
  - heading: "[Reporting|When done]"
    blocks:
      - text: "[Report|Give the user] the digest, final weight and each gate result. [Numbers, not adjectives.|Keep it to five lines.] [If the rollout is paused, name who picks it up.|If you aborted, lead with the gate that failed.]"
toolkit:
  name: "[canary-rollout|progressive-delivery|canary-release]"
  description: "[Runs staged canary releases and checks health gates between steps.|Shifts production traffic to a new build in measured steps.] Use when the user wants to start, promote, pause or abort a rollout of a service."
  language: "bash"
  example: ["{cli} status [checkout|search|billing]-api", "{cli} analysis --window {bake}m"]
  tools:
    - name: "start_canary"
      title: "Start canary"
      description: "[Deploys an image beside the stable version.|Begins a staged rollout.] The first step is capped at {pct} percent of traffic. Call get_rollout first, and [confirm the digest with the user|do not start while another rollout is active]."
      read_only: false
      parameters:
        - {name: "service", type: "string", description: "[Service to roll out.|Name as registered in the catalog.]", required: true}
        - {name: "digest", type: "string", description: "[Image digest. Tags are rejected.|The sha256 digest of the build.]", required: true}
        - {name: "weight", type: "integer", description: "Initial share of traffic, in percent.", default: 5}
    - name: "get_rollout"
      title: "[Get rollout|Rollout status]"
      description: "Returns the current step, traffic weight and [remaining bake time|pod health] for a service."
      read_only: true
      parameters:
        - {name: "service", type: "string", description: "Service to look up.", required: true}
    - name: "compare_metrics"
      title: "Compare metrics"
      description: "[Compares canary and stable on errors, latency and restarts.|Evaluates the three health gates.] An inconclusive verdict means too few samples."
      read_only: true
      parameters:
        - {name: "rollout_id", type: "string", description: "Rollout to analyze.", required: true}
        - {name: "minutes", type: "integer", description: "[Window length.|How far back to look.]", default: 15}
    - name: "promote_step"
      title: "Promote one step"
      description: "[Raises the canary weight to the next stage.|Advances the rollout by one stage.] Only call this after compare_metrics has passed."
      read_only: false
      parameters:
        - {name: "rollout_id", type: "string", description: "Rollout to advance.", required: true}
    - name: "pause_rollout"
      title: "Pause rollout"
      description: "[Holds traffic at its present split.|Freezes the weights.] Both versions keep serving."
      read_only: false
      parameters:
        - {name: "rollout_id", type: "string", description: "Rollout to hold.", required: true}
        - {name: "reason", type: "string", description: "Shown to the on-call engineer."}
    - name: "abort_rollout"
      title: "Abort rollout"
      description: "[Returns all traffic to stable.|Takes the canary out of rotation.] Does not undo database migrations."
      read_only: false
      parameters:
        - {name: "rollout_id", type: "string", description: "Rollout to stop.", required: true}
        - {name: "keep_pod", type: "boolean", description: "Leave one idle pod for debugging.", default: true}
