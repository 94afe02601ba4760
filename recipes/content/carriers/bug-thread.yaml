family: "bug-thread"
domain: "message"
vars:
  rep: "{first_name}"
  dev: "{first_name}"
  mb: "{int 8 96 8}"
  v: "{int 2 7}"
  m: "{int 3 15}"
organisation: "{company} issue tracker"
title: "#{int 800 9400}: [Upload hangs forever on large files|Big uploads stall at 100%, no error|Regression: upload never finishes]"
subtitle: "Opened by {rep} on {date}. Labels: bug, [uploads|regression|needs-triage]"
footer: "You're receiving this because you subscribed. Manage notifications at https://issues.example.org/settings"
question: "Above what file size does the upload hang?"
answer: "{mb} megabytes"
spoken:
  - "[Hey|Hi], it's {person} at {company}, calling about the upload bug."
  - "We can make it hang every time with any file over {mb} megabytes, and smaller ones are fine."
  - "[I've put the logs on the ticket for you.|Ping me when there's a build I can try.]"
opening:
  - heading: "{rep} [opened this issue|wrote]"
    blocks:
      - text: "[since updating to {v}.{m}, uploads get to 100% and then just sit there.|Not sure if this is a bug or me doing something dumb, but uploads stopped finishing in {v}.{m}.|sorry if dupe, searched and couldn't find one. uploads hang on {v}.{m}.] It only happens with files over {mb} megabytes. [No error, no response, nothing in the console.|Expected: a success message. Actual: spinner until the heat death of the universe.] [same files worked fine last week.|Tried two machines and a fresh user account, same thing.]"
  - heading: "{dev} (maintainer) [replied|commented]"
    blocks:
      - text: "[Thanks for the report. Can you rerun with --debug and paste the output here?|hm, that's not good. what OS, and is there a proxy in the way?|Ugh, I have a feeling I know what this is. Got any logs?] [Please strip anything private first.|I'll try to look tonight.]"
      - text: "[Does it matter what kind of file it is, or only the size?|If you can, check whether the previous version still works for you.]"
middle:
  - heading: "{rep} [added logs|followed up]"
    blocks:
      - text: "[here's the tail end, the rest is just startup noise:|Sure, last few lines before it goes quiet:]"
      - list:
          - "DEBUG sent chunk, status=200, elapsed={int 80 900}ms"
          - "[DEBUG finalize: waiting for response|DEBUG flush requested, pending=1]"
          - "WARN [pool exhausted, 0 idle connections|heartbeat missed, will retry]"
      - text: "[and then nothing. left it running over lunch to be sure. ignore the weird timestamps, my VM clock is off.|That's all I get. CPU is flat at zero so it looks like it's waiting on something, not spinning.] [can send the full file if useful|Let me know if you want more.]"
  - heading: "{first_name} [commented|chimed in]"
    blocks:
      - text: "[+1, seeing this too, on about {int 10 60} machines.|Same here. Thought I was losing my mind until I found this thread.|can confirm, started right after the update.] [Our nightly export has failed every day since and the client is starting to notice.|we're on a totally stock config, no plugins, wired network, so I doubt it's environmental.] [One odd thing: the file does show up on the server, it's just zero bytes.|fwiw it happens from the web UI and the command line, so probably not a frontend thing?] [Any ETA? Not pushing, just need something to tell my boss.|happy to test a patch if that helps, I've got a spare box.]"
  - heading: "{first_name} [posted a workaround|commented]"
    blocks:
      - text: "[for anyone landing here from a search, this got us going again:|Ugly workaround, use at your own risk:]"
      - steps:
          - "[Quit the client completely, including the tray icon.|stop the service and cancel whatever's stuck]"
          - "[Set upload.parallel to 1 in your user config.|add keepalive = false under the upload section]"
          - "[Start it again and retry the file.|restart, then re-add the upload from scratch]"
      - text: "[It's maybe {int 2 4}x slower but at least it finishes. Remember to undo it once there's a real fix.|edit: disregard what I said earlier about clearing the cache, that was a coincidence. only the setting matters.]"
  - heading: "{first_name} [bisected it|dug in]"
    blocks:
      - text: "[had a slow afternoon so I bisected. first bad commit is the connection pool refactor.|Did some digging. {v}.{minus m 1} is good, {v}.{m} is bad, and the only relevant change is the new retry wrapper.] [Reverting just that on top of main makes the hang go away, every single run.|if I put a sleep before the last chunk it passes, which screams race condition to me.] [I don't know this code well enough to say why, though.|The commit message says \"no functional change\", lol.] [{dev}, does that ring any bells?|Repro script attached, takes about a minute to run.]"
  - heading: "{dev} [couldn't reproduce|asked for details]"
    blocks:
      - text: "[No luck reproducing on my laptop so far, even with a huge file.|ok so annoyingly it works on my machine. followed your instructions exactly.] [Could everyone affected post the output of the doctor command, as text rather than a screenshot?|Are you all going through a load balancer, by any chance? Or antivirus that inspects traffic?] [I'm mainly after the system version and whether compression is on.|Localhost may simply be too fast to trigger it, so I'll try again with some fake latency.] [Also, does it ever time out, or hang for good?|Adding needs-info for now, not closing.]"
  - heading: "{dev} [found the cause|commented]"
    blocks:
      - text: "[Found it. Each chunk holds its connection until the upload completes, and completing needs a free connection.|welp, this one's on me. the last chunk waits for a lock that the progress callback is already holding.] [Small files take the single-request path, so they never get near that code.|Classic deadlock, and you only hit it once the file is big enough to be split.] [Why didn't CI catch it? Because our \"large\" fixture is {int 2 6} MB. Yeah.|the tests mock out the whole transport, so of course they were green.] [Fix is four lines, the test is eighty.|PR coming after I eat something.]"
  - heading: "{first_name} (triage) [commented|tidied up]"
    blocks:
      - text: "[Folks, please use the thumbs-up instead of posting \"me too\". Every comment emails {int 40 300} people.|I've hidden a few off-topic replies. I get that it's frustrating, but everyone here is a volunteer.] [Merging #{int 500 790} into this one since it looks like the same root cause.|If you're getting an actual error message, that's a different bug, so open a new issue and fill in the template.] [Bumped to high priority and pinned it so it's easier to find.|Also, don't run the \"fix tool\" somebody linked earlier. It isn't ours and I've removed it.] [Thanks all.|Be nice, please.]"
  - heading: "{first_name} [reviewed the patch|left a review]"
    blocks:
      - text: "[Read through the draft fix, looks right to me. Couple of nits, none blocking.|approach lgtm, but I have questions about the cleanup path.] [What happens if the user hits cancel between the last chunk and the final call? I think we leak a temp file.|You're ignoring the return value of close() on line {int 40 380}, which is sort of how we got here.] [Can we add a timeout too, so next time it fails loudly instead of hanging?|would be nice to have a test at exactly the boundary size, plus one byte either side.] [Fine as a follow-up.|needs a changelog entry btw]"
  - heading: "{first_name} [asked|had a question]"
    blocks:
      - text: "[maybe a silly question but is any data actually lost here? we delete the local copy after uploading.|Is it safe to downgrade in the meantime, or did the update change the database format?] [I inherited this system from someone who left and the docs are basically a sticky note.|We've got about {int 30 400 10} half-finished uploads sitting in the admin page and I'm scared to touch them.] [edit: never mind, it's covered in the FAQ. leaving this up in case someone else wonders.|Update: tried it on staging and everything's still there. Phew. Sorry for the noise, carry on.]"
pick: 4
closing:
  - heading: "{dev} closed this [as completed|issue]"
    blocks:
      - text: "[Fixed on main, and it'll go out in {v}.{m}.1 on {weekday}.|{v}.{m}.1 is up with the fix. no config changes needed.] [If you still see it after updating, comment here and I'll reopen.|Thanks {rep} for sticking with it, this was a really useful report.] [Sorry for the hassle, everyone.|Backport to follow.]"
