family: "coverage-gap-filler"
domain: "testing"
vars:
  org: "{company}"
  n: "{int 70 95 5}"
  pkg: "[billing|inventory|scheduling|shipping]"
organisation: "{org}"
title: "[Closing coverage gaps|Unit tests for untested code|Coverage work]"
subtitle: "[Find the untested branches. Test the ones that matter.|Tests that would notice a bug.]"
footer: "[Thresholds set by|Coverage gate contact:] {person}."
question: "What branch coverage must changed files reach?"
answer: "{n} percent"
spoken: []
opening:
  - heading: "[Loop|Process|Order of work]"
    blocks:
      - text: "Target: {n} percent branch coverage on changed files. [The figure is a floor, not the goal.|Lines executed without assertions are worth nothing.] [Framework is pytest. Add no new test dependencies.|Use pytest and the plugins already installed.] [Edit test files only.|Source files stay untouched.] [Match the style of the nearest existing test.|Read a neighbouring test module before writing your own.]"
      - steps:
          - "[Measure first. Note the baseline.|Get a fresh report. Old ones mislead.]"
          - "[List missed branches. Rank by cost of failure.|Pick the riskiest uncovered branch.]"
          - "Work out expected behaviour from [docstrings and callers|the specification or the docs], not from current output."
          - "[Write one test. Run it. Repeat.|Add a single test at a time and run it.]"
          - "[Measure again with the full suite.|Finish with a whole-suite run.]"
      - text: "[Suite already red? Stop and report that first.|Failing tests before you start? Tell the user first.] Coverage from a broken run is unreliable. [Stay inside the modules you were asked about.|Scope is the current change, unless the request says otherwise.] [Each new test must pass alone and in any order.|New tests run in milliseconds and share no state.]"
middle:
  - heading: "[Priorities|Where to spend effort]"
    blocks:
      - table:
          - ["Code", "Priority", "[Test with|Focus]"]
          - ["[Money and quantities|Calculations]", "High", "[Zero, negatives, rounding|Limits and rounding]"]
          - ["Error handling", "High", "[Each exception raised|Type and message]"]
          - ["Parsers", "Medium", "[Empty, truncated, non-ASCII input|Malformed and blank input]"]
          - ["[Plain accessors|Logging calls]", "Low", "[Nothing dedicated|Incidental coverage only]"]
  - heading: "[Test shape|House style]"
    blocks:
      - list:
          - "Mirror the source tree: `src/{pkg}` maps to `tests/{pkg}`."
          - "[Name the behaviour, as in `test_rejects_negative_quantity`.|Names state the outcome, as in `test_empty_order_totals_zero`.]"
          - "[Arrange, act, assert. One action per test.|One reason to fail per test.]"
          - "[Parametrise near-duplicates. No loops or conditionals in test bodies.|Literal expected values. Never recompute them with the code under test.]"
          - "[Public interface only.|Reach private helpers through their callers.]"
  - heading: "[Mocks|Test doubles]"
    blocks:
      - text: "[Fake the edges: network, clock, mail.|Replace only what is slow or outside the process.] Everything else stays real. [Patch the name where it is looked up, not where it is defined.|Use `autospec` so a wrong signature fails loudly.] [More than {int 3 5} mocks in one test signals a design problem. Mention it.|Check `conftest.py` before building a new fixture.] [Sample data is made up, never copied from customers.|Unit tests must pass offline.]"
  - heading: "[Mutation check|Does the test bite]"
    blocks:
      - text: "[Covered is not the same as checked.|A passing test proves little until it has been seen to fail.] Run mutations on the module. [Each survivor is a change that no test noticed.|A surviving mutant marks a weak or missing assertion.] [Tighten the test and run again.|Add the boundary case that kills it.] Some mutants leave behaviour identical. [Note those and move on.|Do not chase them.]"
  - heading: "[Found a bug|When the code is wrong]"
    blocks:
      - list:
          - "[Keep the correct expectation. Do not bend it to fit.|Never record wrong output as the expected value.]"
          - "Mark the test as a strict `xfail`, [with a reason|and say why]."
          - "[Give the user the input, the result and what should have happened.|Report the smallest failing input to the user.]"
          - "[Unreachable code: flag it. No exclusion comments to lift the score.|Dead branch: report it. Leave the threshold alone.]"
pick: 3
closing:
  - heading: "[Report|Hand-off]"
    blocks:
      - text: "[Before and after figures, per file. Number of tests added.|Coverage change per module, plus the new test names.] [List gaps left open, with a reason for each.|Name any branch you skipped and explain the choice.] Keep it short."
toolkit:
  name: "[coverage-gap-filler|add-unit-tests|branch-coverage]"
  description: "[Finds uncovered branches in Python code and writes focused pytest cases for them.|Adds unit tests where branch coverage is thin, riskiest code first.] Use when [the coverage gate fails or a module has no tests|asked to raise coverage or to test recently changed code]."
  language: "python"
  example:
    - "order = make_order(items=())"
    - "assert order.total() == 0"
  tools:
    - name: "measure_coverage"
      title: "Measure coverage"
      description: "[Runs the tests with branch tracking and saves a report.|Produces a new per-file branch coverage report.] Changed files under {n} percent are flagged."
      read_only: false
      parameters:
        - {name: "package", type: "string", description: "Package to measure, e.g. {pkg}.", required: true}
        - {name: "compare_to", type: "string", description: "[Git ref that defines changed files.|Base revision for the comparison.]"}
    - name: "list_missed_branches"
      title: "Missed branches"
      description: "[Branches never taken in one file, with source lines.|Uncovered conditions in a module, grouped by function.] Call measure_coverage first."
      read_only: true
      parameters:
        - {name: "file", type: "string", description: "Source file.", required: true}
        - {name: "limit", type: "integer", description: "Maximum entries.", default: 25}
    - name: "list_fixtures"
      title: "Available fixtures"
      description: "Fixtures visible from a test directory, with scope and docstring. [Reuse before writing more.|Includes those from parent directories.]"
      read_only: true
      parameters:
        - {name: "directory", type: "string", description: "Test folder.", required: true}
    - name: "add_test_case"
      title: "Add test case"
      description: "Appends a test function to a file under the tests directory. [Creates the file if needed.|Duplicate names are rejected.]"
      read_only: false
      parameters:
        - {name: "test_file", type: "string", description: "Destination module.", required: true}
        - {name: "code", type: "string", description: "[Complete function source.|The function, with any decorators.]", required: true}
    - name: "run_selected_tests"
      title: "Run selected tests"
      description: "[Runs matching tests without coverage.|Quick run of a subset.] Returns failures with tracebacks."
      read_only: false
      parameters:
        - {name: "keyword", type: "string", description: "A pytest -k expression.", required: true}
        - {name: "traceback", type: "string", description: "Detail level.", default: "short", choices: ["short", "long", "line"]}
    - name: "run_mutations"
      title: "Run mutations"
      description: "Makes small changes to a temporary copy of a module and reports those the tests miss. [Slow, so keep to one file.|Tests must be passing first.]"
      read_only: false
      parameters:
        - {name: "file", type: "string", description: "Module to mutate.", required: true}
        - {name: "max_mutants", type: "integer", description: "Stop after this many.", default: 40}
