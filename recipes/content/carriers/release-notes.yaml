family: "release-notes"
domain: "api-manual"
vars:
  prod: "{company} [Gateway|Queue|Workflow Server]"
  maj: "{int 3 9}"
  min: "{int 2 18}"
  secs: "{int 15 90 5}"
organisation: "{prod} [team|maintainers]"
title: "[Release notes for|What's new in|Changelog:] version {maj}.{min}"
subtitle: "Released {date}. [Stable channel|General availability], build {int 2100 9800}"
footer: "Older releases are archived at https://docs.example.com/releases. Release manager: {person}."
question: "What is the new default request timeout?"
answer: "{secs} seconds"
spoken:
  - "[Hi everyone|Morning all], {person} here from the {town} office with a quick release update."
  - "The new version is out, and requests now time out after {secs} seconds by default."
  - "[Please check your slow jobs before you upgrade.|Give us a shout if anything looks different on your end.]"
opening:
  - heading: "[Highlights|TL;DR|In this release]"
    blocks:
      - text: "[{maj}.{min} is out, and it's mostly about paying down old debts.|We're happy to ship {maj}.{min}, with {int 60 240} merged changes from {int 11 48} contributors.|This one took longer than planned. Thanks for bearing with us.] The default request timeout is now {secs} seconds, where previously there was none. [If you have calls that legitimately run longer, set request_timeout before you upgrade.|Most users won't notice, but do look at any bulk exports you run overnight.] [These notes supersede the ones published with the release candidate.|Skipping a version or two? Read the notes for each one in between.|Everything else in this document applies to both hosted and self-managed installs.]"
      - text: "[Hosted customers don't need to do anything, as we'll roll it out region by region over the coming week.|Packages and container images are on the downloads page now, and the mirrors should catch up by tomorrow.] [If you were on the beta channel, switch back to stable or you'll start getting nightly builds.|Plugins built for the last release should load unchanged, but try yours on a test instance first.] [As usual, we've left out typo fixes and routine dependency bumps.|The complete commit list is linked from the tag, for the curious.]"
middle:
  - heading: "[Breaking changes|Action required]"
    blocks:
      - list:
          - "[List endpoints now return {int 25 100 25} items per page. Follow the next cursor to get the rest.|The response body for a failed call is now an object with code and detail, not a bare string.]"
          - "[Timestamps are always UTC. The server's local zone is ignored, even if you've set it explicitly.|Header names are lowercased before they reach your handlers, so update any exact comparisons.]"
          - "[Dropped support for 32-bit systems. The previous release line gets fixes for another {int 6 12} months.|An empty allowlist now means nobody, not everybody. Yes, it should always have worked that way.]"
  - heading: "[Added|New features]"
    blocks:
      - list:
          - "[You can finally pause a queue from the dashboard without draining it first (#{int 1200 4900}).|New read-only auditor role, for people who need to see everything and touch nothing.]"
          - "[Retries accept a jitter setting, so a thousand clients don't all come back in the same instant.|Webhooks can be replayed from the delivery log, one at a time or by date range.]"
          - "[The status command takes --output json. Thanks to {person} for the patch!|Dark mode. You asked {int 40 300} times, and we counted.]"
          - "[Saved filters can be shared with your team.|Config reloads no longer need a restart.]"
  - heading: "[Fixed|Bug fixes]"
    blocks:
      - list:
          - "[Fixed a race where canceling a job just as it finished left it marked running forever.|Fixed a crash on startup when the config file ended without a newline (#{int 1200 4900}).]"
          - "[Schedules no longer fire twice on the night the clocks go back.|User names containing an apostrophe can log in again. Sorry about that one.]"
          - "[The --quiet flag was being ignored by two subcommands. They have been spoken to.|Redirects now keep the query string instead of quietly dropping it.]"
          - "[Plugged a slow file handle leak in log rotation.|CSV output correctly escapes embedded quotes.]"
  - heading: "[Upgrading|Upgrade instructions]"
    blocks:
      - steps:
          - "[Back up your database. The schema migration only goes one way.|Take a snapshot of the data directory and confirm you can read it.]"
          - "[Run the preflight check and fix anything it prints in red.|Stop accepting new work and wait for running jobs to finish.]"
          - "[Upgrade the coordinator first, then the workers one at a time.|Install the new package, keeping your existing config when the installer asks.]"
          - "[Watch the health page for {int 10 30 5} minutes. A brief spike in latency is normal while caches refill.|Do not interrupt the first start, which rebuilds the search index and can look like a hang.]"
  - heading: "[Deprecations|Going away soon]"
    blocks:
      - text: "[The XML response format is deprecated and will be removed in {sum maj 1}.0.|Passing credentials in the query string still works, but will stop in {sum maj 1}.0.] [You'll see one warning per process in the log, with the name of the calling client.|Affected responses carry a Deprecation header, so it's easy to find out whether this means you.] [To flush out stragglers, turn warnings into errors on your staging system.|For most people the migration is a one-line change in the client setup.] [If that timeline is a problem, tell us now rather than the week before.|We'll remind you again, loudly.]"
  - heading: "[Performance|Faster and smaller]"
    blocks:
      - text: "[Cold starts are about {int 20 60 5}% quicker now that plugins load on first use.|We rewrote the routing table, and p99 latency fell by {int 15 45 5}% in our load tests.] [Idle workers also give memory back to the operating system instead of sitting on it.|The container image shrank by {int 40 160 10} MB, largely because we stopped shipping a compiler by accident.] [You don't have to change anything to get this.|Your mileage will vary with payload size.] [If you raised the pool size as a workaround, try putting it back.|We'd love to see your before and after graphs.]"
  - heading: "[Security|Security fixes]"
    blocks:
      - text: "[A signed-in user could see the names, though not the contents, of projects belonging to another team.|Session cookies stayed valid for up to {int 10 60 10} minutes after a password change.] [This is fixed, and we've found no sign that anyone took advantage of it.|We rate the issue moderate and have backported the fix to both supported branches.] [Separately, debug logs now mask authorization headers; consider purging any old ones you've kept.|We also bumped the bundled compression library, so your scanner should stop complaining.] Thanks to {person} for [the careful report|disclosing it privately]."
  - heading: "[Known issues|Still broken]"
    blocks:
      - text: "[The progress bar can sit at 99% for a while on large imports. The import itself is fine.|You may see a \"clock skew detected\" warning right after boot, which you can safely ignore.] [Sorting by owner is case sensitive in the new table view, so Zoe comes before adam.|Single sign-on occasionally loops if you have the dashboard open in two tabs; close one and reload.] [Fixes are lined up for {maj}.{min}.1, due in about {int 2 4} weeks.|Both are on our list. Please add a thumbs-up to the existing tickets instead of filing new ones.]"
  - heading: "[Client libraries|SDK changes]"
    blocks:
      - text: "[The official clients have been regenerated from the new data model.|All of our SDKs got a matching minor release today.] [Optional fields now distinguish between missing and null, which may upset your type checker.|Pagination is handled for you, so you can just loop over the result and delete that helper you wrote.] [Older clients keep working and simply disregard any fields they don't recognize.|If you mock our responses in your tests, refresh those fixtures, as a few have grown extra keys.] [The sample apps are updated too.|Pin the version in production, as always.]"
pick: 4
closing:
  - heading: "[Thanks|Feedback]"
    blocks:
      - text: "[A warm welcome to first-time contributors {person} and {person}.|Special thanks to {person}, who ran every beta in production so you didn't have to.] [Hit a regression? Open a ticket and include the build number from the About page.|Something missing from these notes? Let us know on the forum and we'll add it.]"
