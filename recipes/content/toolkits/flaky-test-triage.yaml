family: "flaky-test-triage"
domain: "testing"
vars:
  org: "{company}"
  n: "{int 30 100 10}"
organisation: "{org}"
title: "[Flaky test triage|Diagnosing intermittent failures|Tests that only sometimes fail]"
subtitle: "[Measure the flake, find the cause, prove the fix.|A green rerun is a clue and not a cure.]"
footer: "[The flake board is reviewed every {weekday} by {person}.|Quarantine list curated by {person}.]"
question: "How many runs can one repeat job make?"
answer: "{n} runs"
spoken: []
opening:
  - heading: "[Triage|Investigation steps]"
    blocks:
      - text: "[A test is flaky when it both passes and fails on the same commit.|If identical code gives different results, something uncontrolled is getting into the test.] [Sometimes the test is at fault and sometimes it has found a real race.|Don't assume the product is innocent.] A repeat job is capped at {n} runs, [so change one condition per job|which is enough to expose most offenders]."
      - steps:
          - "[Pull the recent history and note when the failures began.|Check how often it fails in CI, and on which runners.]"
          - "Repeat the test alone, then [with its neighbors in shuffled order|as part of its whole module]."
          - "[Compare a failing log with a passing one.|Find the first line where a bad run differs from a good one.]"
          - "[Fix the cause and repeat the job that reproduced it.|Apply one fix, then measure again with the same seed.]"
      - text: "[Keep the arithmetic in mind when you judge a result.|Rare failures need large samples.] A test that fails one time in {int 20 50 10} will often pass ten in a row, so [a short streak of green is weak evidence|try to push the failure rate up before you start fixing]."
middle:
  - heading: "[Symptoms|Common patterns]"
    blocks:
      - table:
          - ["[Fails|When it fails]", "[Likely cause|Suspect]"]
          - ["Only after certain other tests", "[Leaked global state|A fixture that never cleans up]"]
          - ["Only in parallel", "[A shared port or file|Workers sharing one resource]"]
          - ["[Around midnight|At the end of the month]", "[Reading the real clock|Date arithmetic or time zones]"]
          - ["On busy runners", "[A fixed sleep|A timeout with no slack]"]
  - heading: "[Real fixes|What works]"
    blocks:
      - list:
          - "[Wait for a condition instead of a number of seconds.|Poll for the state you need, with a deadline.]"
          - "[Freeze the clock and pin the time zone.|Pass in a fake clock and a seeded random source.]"
          - "[Give every test its own temporary directory.|Let the operating system choose free ports.]"
          - "[Sort results before comparing when order is not promised.|Join background threads before the test returns.]"
  - heading: "[Things that are not fixes|Tempting shortcuts]"
    blocks:
      - text: "[Retry decorators and longer sleeps make the dashboard greener while the bug stays put.|Doubling a timeout usually just makes the failure rarer and harder to study.] Never loosen an assertion to get a pass. [If the race is in production code, tell the user, because customers can hit it too.|When the evidence points at the application, report a product bug and keep the test as it is.]"
  - heading: "[Quarantine|Parking a test]"
    blocks:
      - text: "[A quarantined test still runs but no longer blocks merges.|Quarantine takes a test off the required list while its results keep being recorded.] Ask the user before using it. Each entry needs an owner and a ticket, and lapses after {int 7 28 7} days. [A test that fails every time is broken and does not qualify.|Point out what goes unprotected in the meantime.]"
  - heading: "[Order dependence|Finding the polluter]"
    blocks:
      - steps:
          - "[Save the seed from a failing shuffled run.|Replay the exact order that failed.]"
          - "Halve the tests that ran earlier until [a single one triggers the failure|only the guilty pair remains]."
          - "[Look for patched modules, caches and environment variables it leaves behind.|Inspect what that test changes and forgets to restore.]"
          - "[Repair the teardown there, not in the victim.|Put the cleanup in the test that made the mess.]"
pick: 3
closing:
  - heading: "[Write-up|Reporting results]"
    blocks:
      - text: "[Quote failure counts from before and after the change, along with the seed.|Give the cause, the fix and the measured failure rate on either side of it.] [If you never reproduced the failure, say that plainly.|Without a reproduction, describe your fix as a hypothesis.]"
toolkit:
  name: "[flaky-test-triage|deflake|flake-hunter]"
  description: "[Reproduces intermittent test failures, isolates the cause and verifies the fix by repetition.|Investigates tests that pass and fail on the same commit.] Use when [CI goes green on a rerun or a test fails only in the full suite|the user mentions a flaky, random or order-dependent failure]."
  language: "bash"
  example:
    - "pytest tests/test_[orders|sessions|uploads].py -x -q"
    - "pytest --last-failed --durations={int 5 15 5}"
  tools:
    - name: "repeat_test"
      title: "Repeat a test"
      description: "[Runs one test many times and groups the failures by message.|Measures how often a test fails under fixed conditions.] A job stops after {n} runs. [The seed is returned so the result can be replayed.|Keep the reported seed for verifying your fix.]"
      read_only: false
      parameters:
        - {name: "test_id", type: "string", description: "[Full node ID of the test.|Test to repeat, as file::name.]", required: true}
        - {name: "seed", type: "string", description: "Seed from an earlier run."}
        - {name: "shuffle", type: "boolean", description: "Also run its module in random order.", default: false}
        - {name: "workers", type: "integer", description: "Parallel processes.", default: 1}
    - name: "get_test_history"
      title: "Test history"
      description: "[Returns past CI outcomes with commit, runner and duration.|Shows a test's pass and fail record across CI builds.] Check it before spending time on repeats."
      read_only: true
      parameters:
        - {name: "test_id", type: "string", description: "Test to look up.", required: true}
        - {name: "days", type: "integer", description: "How far back to go.", default: 14}
    - name: "compare_run_logs"
      title: "Compare logs"
      description: "Diffs the output of two runs. [Timestamps and temporary paths are normalized.|Lines that differ only in timing are folded away.]"
      read_only: true
      parameters:
        - {name: "passing_run", type: "string", description: "ID of a green run.", required: true}
        - {name: "failing_run", type: "string", description: "ID of a red run.", required: true}
    - name: "find_polluter"
      title: "Find polluting test"
      description: "[Reruns subsets of the suite to find which earlier test causes the failure.|Narrows a failing order down to the smallest set of tests.] This can take several minutes."
      read_only: false
      parameters:
        - {name: "failing_run", type: "string", description: "Run whose order should be replayed.", required: true}
    - name: "quarantine_test"
      title: "Quarantine a test"
      description: "Stops a test from blocking merges for a limited time. [The user has to approve this.|Ask the user first, since this affects the whole team.]"
      read_only: false
      parameters:
        - {name: "test_id", type: "string", description: "Test to park.", required: true}
        - {name: "ticket", type: "string", description: "Issue tracking the repair.", required: true}
        - {name: "owner", type: "string", description: "[Who will fix it.|Person responsible for the repair.]", required: true}
    - name: "list_quarantined"
      title: "List quarantined tests"
      description: "[Lists parked tests with their owners and expiry dates.|Shows the quarantine list and each entry's recent failure rate.]"
      read_only: true
      parameters:
        - {name: "sort", type: "string", description: "Ordering of the list.", default: "expiry", choices: ["expiry", "failure_rate"]}
