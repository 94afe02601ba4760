family: "parser-readme"
domain: "api-manual"
vars:
  lib: "[quillparse|confnibble|tokenloom|slatecfg|pebbleconf]"
  depth: "{int 32 256 16}"
  who: "{person}"
organisation: "{company} [Open Source|Labs]"
title: "{lib}: [a small, forgiving config parser|parse config files, keep the comments|a streaming parser with no dependencies]"
subtitle: "README for v{int 1 4}.{int 0 19}.{int 0 9}, updated {date}"
footer: "Maintained by {who}. Source at https://code.example.org/{lib}"
question: "How deeply can input be nested by default?"
answer: "{depth} levels"
spoken:
  - "[Hey|Hi there], it's {person} from {company}, about that parser error you [sent over|ran into]."
  - "Out of the box the library stops at {depth} levels of nesting, and your file goes deeper."
  - "[Raise the limit and it should load fine.|Flatten it a bit and let me know how you get on.]"
opening:
  - heading: "[What is this?|Overview|Why another parser?]"
    blocks:
      - text: "[{lib} turns config text into a tree you can walk, edit and write back out.|You give {lib} a string, it gives you a syntax tree. That's pretty much it.|I wrote {lib} because every other parser I tried ate my comments.] [No runtime dependencies, no global state, about {int 9 28} kB minified.|It isn't the fastest option around, but the error messages won't make you cry.] By default it accepts input nested up to {depth} levels deep. [Anything past that throws a DepthError rather than blowing the stack.|Need more? Pass maxDepth, and maybe have a word with whoever wrote the file.]"
  - heading: "[Quick start|Getting started|Usage]"
    blocks:
      - steps:
          - "[Add {lib} to your project's dependencies.|Install it with your usual package manager.]"
          - "[Call parse(source) and hang on to the document it returns.|Import parse and hand it the contents of your file, not the path.]"
          - "[Read a value with doc.get(\"server.port\").|Print doc.dump() and check that the output matches your input.]"
      - text: "[Note that get returns null for a missing key, so pass a default as the second argument if you need one.|Files are assumed to be UTF-8, and a byte order mark at the start is ignored rather than treated as an error.] [The full reference lives in the docs folder.|Type definitions ship with the package.]"
middle:
  - heading: "[Error handling|When parsing fails]"
    blocks:
      - text: "[Bad input raises ParseError, which carries line, column and a snippet of the offending text.|Every failure is a ParseError with a position attached, so you can point your user at the exact character.] [Set recover=true and the parser will skip to the next line and keep going.|Want all the errors at once? Turn on recover and look in doc.problems afterward.] [Don't match on the message text; we reword those all the time.|Error codes are stable across minor versions. The wording is not.] [Use err.code instead.|Switch on the code.]"
  - heading: "[Options|Configuration]"
    blocks:
      - text: "[All of these are optional and go in the second argument.|The defaults are fine for most people, but here are the knobs.]"
      - table:
          - ["Option", "Default", "Effect"]
          - ["strict", "false", "[Reject duplicate keys|Treat warnings as errors]"]
          - ["ignoreCase", "false", "Fold keys to lower case"]
          - ["tabWidth", "[4|8]", "Used for column numbers"]
      - text: "[Unknown options are silently ignored, so check your spelling if nothing seems to change.|Options passed to an individual call override the ones you gave the constructor.]"
  - heading: "[Streaming|Big files]"
    blocks:
      - text: "[If the file won't fit in memory, create a Reader and feed it chunks as they arrive.|For anything over {int 20 80 10} MB you probably want the event API instead of the tree.] [Chunks can split anywhere, even halfway through a multibyte character.|You get one callback per token, and returning false stops the parse early.] [Remember to call end() when you're done, or the last value never gets emitted.|Heads up: the buffer is reused between events, so copy whatever you plan to keep.] [Yes, this bites everyone once.|See examples/tail for a working version.]"
  - heading: "[Comments and whitespace|Round-tripping]"
    blocks:
      - text: "[Comments attach to the node that follows them and move with it when you reorder things.|Parse a file, change one value, write it back, and your diff is exactly one line.] [Blank lines, quote style and trailing commas all survive the trip.|We keep the original line endings too, even the mixed ones.] [If you'd rather have tidy output, pass normalize=true and the previous formatting is discarded.|New keys copy the indentation of their nearest sibling, which is usually what you meant.] [Deleting a key deletes its comment.|There's no line wrapping, and none planned.]"
  - heading: "[FAQ|Things people ask]"
    blocks:
      - list:
          - "[Is it thread safe? Parsing is. Editing one document from two threads is on you.|Does it validate against a schema? Nope. Run a validator over the result.]"
          - "[Why is my zip code a number? Bare digits parse as integers, so put quotes around it.|Why did \"no\" come back as a string? Only true and false are booleans here, on purpose.]"
          - "[Can it run in a browser? Yep, use the slim build, which leaves out the file system helpers.|Will you add includes? Probably not. Read the long argument in issue {int 20 190} first.]"
  - heading: "[Custom types|Writing a plugin]"
    blocks:
      - text: "[A plugin is just a function that takes a raw token and returns a value, or null to pass.|Durations, byte sizes and the like aren't built in, but you can register a converter in about five lines.] [Converters run in the order you added them and the first match wins.|Your converter runs before the standard ones, so it can override how dates are read.] [Supply a matching serializer, otherwise your type is written out as a plain string.|Keep it cheap, because it gets called for every single scalar in the document.] [Async isn't supported.|Exceptions bubble up unchanged.]"
  - heading: "[Benchmarks|Is it fast?]"
    blocks:
      - text: "[On my aging laptop it chews through roughly {int 40 180 10} MB a second with comments switched off.|Fast enough: a typical {int 200 900 100}-line file parses in well under a millisecond.] [Most of that time goes on allocating nodes, not on scanning.|Expect the tree to take around {int 3 7} times the size of the source in memory.] [Take these numbers with a grain of salt and measure on your own data.|Run make bench to reproduce, and close your browser first or the results will be all over the place.] [Faster patches welcome.|Regressions count as bugs.]"
  - heading: "[Untrusted input|Security notes]"
    blocks:
      - text: "[Nothing in a parsed file is ever evaluated, and the library never touches the network.|The parser doesn't execute code, expand environment variables or follow references to other files.] [If you accept uploads from users, set maxBytes as well as the depth limit.|A huge string can still eat your RAM, so cap the request size before it gets to us.] [Found a crash? Please email security@example.org rather than opening a public issue.|We fuzz every release for {int 6 48 6} hours, and the inputs that once broke it live in tests/nasty.]"
  - heading: "[Contributing|Want to help?]"
    blocks:
      - text: "[PRs are welcome, but open an issue before you start on anything big.|The most useful thing you can send is a tiny file that parses wrong.] [Follow the setup instructions in CONTRIBUTING, then run the whole suite; it takes about {int 10 50 5} seconds.|Each test is a pair of files, one input and one expected output, so adding a case needs no code.] [Don't edit the generated lexer by hand. Change the grammar and rebuild.|This is a spare-time project, so give me a week or two before you ping the thread.]"
pick: 4
closing:
  - heading: "[Status|Versioning and credits]"
    blocks:
      - text: "[We follow semantic versioning, and anything starting with an underscore is private.|The API is stable and I don't expect to break it again.] [Thanks to {person} for the test corpus and to everyone who filed a bug.|Big thanks to {person}, who rewrote the tokenizer over one rainy weekend.] [See LICENSE for terms.|The changelog has the gory details.]"
