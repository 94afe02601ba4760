family: "cli-readme"
domain: "api-manual"
vars:
  cmd: "[stashr|mirrorkit|dupsweep|tidysync|packmule]"
  days: "{int 14 90}"
organisation: "{company} [Tools|Software]"
title: "{cmd} - [back up folders from your terminal|snapshots without the ceremony|a command-line backup tool]"
subtitle: "Version {int 0 3}.{int 2 24}.{int 0 8}, {month} {year}"
footer: "Docs and downloads: https://tools.example.com/{cmd}. Packaged by {person}."
question: "How long are snapshots kept by default?"
answer: "{days} days"
spoken:
  - "Hi, this is {person} [over at|calling from] {company}, about your missing folder."
  - "The backup tool keeps snapshots for {days} days unless you tell it otherwise, so we should be fine."
  - "[Don't run any cleanup until I call you back.|Send me the folder name and I'll restore it today.]"
opening:
  - heading: "[Synopsis|About|Description]"
    blocks:
      - text: "[{cmd} takes snapshots of a directory and stores only what changed.|One binary, no daemon, no account. Point {cmd} at a folder and it backs it up.|Ever deleted the wrong directory? That's why {cmd} exists.] Snapshots are kept for {days} days by default. [Run it with no arguments to print usage, or add --help after any subcommand.|The examples in this document assume a Bourne-style shell; adjust the quoting for yours.]"
      - table:
          - ["Command", "What it does"]
          - ["{cmd} init", "[Create an empty store|Set up a new store]"]
          - ["{cmd} save DIR", "[Take a snapshot|Snapshot DIR now]"]
          - ["{cmd} ls", "List snapshots, newest first"]
      - text: "[The first run copies everything and can take a while, so start it before lunch rather than before a flight.|A store is just a directory, which means an external drive or a mounted share works as well as anything.] [After that, a typical save finishes in a few seconds, since unchanged files aren't even opened.|Your originals are only ever read, and symlinks are recorded as links instead of being followed.] [There's no built-in scheduler; use whatever your system already has for running things every hour.|It isn't a sync tool, though, and it won't merge edits made on two different machines.] [No telemetry, ever.|Tab completion is included.]"
middle:
  - heading: "[Installation|Install]"
    blocks:
      - steps:
          - "[Grab the archive for your operating system from the releases page.|Download the build that matches your CPU; uname -m will tell you which.]"
          - "[Compare its checksum with the published one. Seriously, don't skip this.|Unpack it and check the signature against our release key.]"
          - "[Move the binary somewhere on your PATH. You don't need root.|Copy the executable to ~/bin and mark it executable.]"
          - "[Open a new terminal and type {cmd} --version to confirm it worked.|If you get \"command not found\", restart your shell and try again.]"
  - heading: "[Ignoring files|Exclude patterns]"
    blocks:
      - text: "[Drop a file named .{cmd}ignore in the top folder, one glob per line.|Use --exclude to ignore anything you can rebuild, like caches and compiled output.] [Later rules override earlier ones, and a leading ! brings a file back in.|A trailing slash matches directories only, and lines starting with # are comments.] [Not sure why something got skipped? {cmd} why PATH prints the rule responsible.|Quote your patterns, or the shell will expand them before we ever see them.] [Hidden files are included unless you say otherwise.|Sockets and device files are always left out.]"
  - heading: "[Global flags|Common options]"
    blocks:
      - list:
          - "[-n, --dry-run: show what would happen, but don't write anything.|-v, --verbose: log each file as it's read. Repeat for even more noise.]"
          - "[-q, --quiet: suppress all output except errors. Handy in scheduled jobs.|-y, --yes: skip the confirmation prompt and assume you meant it.]"
          - "[--jobs N: number of worker threads. Defaults to one per core.|--limit RATE: cap the upload speed so your video calls survive.]"
          - "[--no-color: plain text only, even when attached to a terminal.|--store PATH: use this store instead of the one in your config.]"
  - heading: "[Restoring|Getting your files back]"
    blocks:
      - text: "[Find the snapshot you want with {cmd} ls, then pass its id to restore.|To undo this morning's mistake, run {cmd} restore latest --to ./rescued.] [The first few characters of an id are enough, as long as they're unique.|Add a path at the end if you only need one file out of the whole thing.] [Existing files are never overwritten without --force, and there is no undo for that.|Ownership is only restored when you run as root; otherwise everything belongs to the current user.] [Practice once before you need it.|An untested backup is just a hope.]"
  - heading: "[Exit status|Scripting]"
    blocks:
      - text: "[Results go to standard output and progress goes to standard error, so piping works the way you'd hope.|Please don't scrape the human-readable output. Use --json, which prints one object per line.]"
      - table:
          - ["Code", "Meaning"]
          - ["0", "[Success|All good]"]
          - ["1", "Some files were unreadable"]
          - ["2", "[Bad arguments|Usage error]"]
      - text: "[Treat any other code as a failed run and alert somebody.|When stdin isn't a terminal, any question we would have asked is answered no.]"
  - heading: "[Configuration|Where settings come from]"
    blocks:
      - text: "[Settings are read from the system file, then your user file, then the environment, and flags beat all three.|You don't need a config file, but if you're tired of typing --store, put it in ~/.config/{cmd}/config.] [Run {cmd} config show to see the merged result and where each value came from.|Named profiles let you keep work and home apart; choose one with --profile.] [Relative paths are resolved from the file's location, not your working directory.|A misspelled key produces a warning and is then ignored, so read the first line of output.]"
  - heading: "[Troubleshooting|It says the store is locked]"
    blocks:
      - text: "[A \"store is locked\" message usually means a previous run got killed partway through.|Only one process can write at a time, and a laptop that slept mid-backup may leave its lock behind.] [Make sure nothing else is running, then use {cmd} unlock.|Stale locks clear themselves after {int 10 45 5} minutes, so making coffee is a valid fix.] [Still stuck? Rerun with --debug and attach the last fifty lines to your report.|Follow up with {cmd} check, which rereads every block and tells you if any are damaged.] [Logs include file names, so skim before sharing.|Never delete index files by hand.]"
  - heading: "[Encryption|Passphrases]"
    blocks:
      - text: "[Everything is encrypted on your machine before it's written, file names included.|You'll be prompted for a passphrase during init, and again whenever the store is opened.] [Lose it and your data is gone. We can't reset it, and no, there's no back door.|Print the recovery sheet and keep it somewhere that isn't the computer you're backing up.] [For unattended runs, use --passphrase-file and make that file readable only by you.|Changing the passphrase is quick, since only the key header has to be rewritten.] [Keep it out of your shell history.|Longer beats cleverer.]"
  - heading: "[Freeing up space|Pruning]"
    blocks:
      - text: "[Expired snapshots aren't actually removed until you run {cmd} prune.|Disk filling up? {cmd} du shows how much each snapshot holds that no other one shares.] [Pin anything you want to keep forever, such as the state just before a big upgrade.|The most recent snapshot is always spared, however old it is.] [Repacking needs about {int 5 20 5} percent free space to work in, so don't wait until you hit zero.|It's safe to hit Ctrl-C in the middle; the next run picks up where this one stopped.] [Weekly is plenty.|Try --dry-run first.]"
pick: 4
closing:
  - heading: "[Bugs|Reporting problems]"
    blocks:
      - text: "[Probably some. Tell us what you typed, what you expected and what you got instead.|Search the tracker first, then open an issue with your version and platform.] [Network drives are known to be slow, and we're working on it.|Questions and half-formed ideas go to the mailing list, users@example.org.] [Patches gladly accepted.|See also: man {cmd}.]"
