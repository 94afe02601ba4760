family: "library-newsletter"
domain: "education"
vars:
  place: "{town}"
  org: "{place} [Library|Community Library|Public Library|Branch Library]"
  editor: "{person}"
  adult: "{int 900 3200}"
  child: "{int 500 2100}"
  audio: "{int 120 800}"
  loans: "{sum adult child audio}"
  author: "{person}"
  book: "The [Salt|Winter|Copper|Quiet|Last] [Orchard|Ferryman|Ledger|Causeway|Beekeeper]"
  price: "{int 3 9}"
organisation: "{org}"
title: "[Library news|Between the Shelves|The Bookmark|Shelf Life], {month} {year}"
subtitle: "Issue {int 12 140}, [edited|compiled|put together] by {editor}"
footer: "{org}, {street}. [Renewals|Enquiries] {phone} or library@example.org."
question: "Which author is coming to speak at the library?"
answer: "{author}"
spoken:
  - "[Hello|Good morning|Good afternoon], and [welcome to|thank you for visiting] {org}."
  - "The [novelist|writer] {author} [is coming to talk|will be speaking here] about {book}."
  - "Tickets for the evening [cost|are] £{price} each [from the front desk|at the counter], and [seats are limited|they are selling quickly]."
opening:
  - heading: "[Meet the author|An evening with a novelist|Our next guest]"
    blocks:
      - text: "[We are delighted that|We can now announce that|Regular readers will be glad to hear that] {author} [will join us|is coming to the library] on {date 18} to [talk about|read from|discuss] {book}. The novel, [set in a fishing village|inspired by a box of family letters|written over seven years], has [had a waiting list since it arrived|hardly spent a day on our shelves]. Doors open at [6:30|7:00|7:15] pm. Tickets [cost|are] £{price}, including [tea and cake|a soft drink|refreshments]."
  - heading: "[The month in figures|What you borrowed|Borrowing]"
    blocks:
      - text: "[You borrowed|We lent|Members took home] {commas loans} items [last month|over the past four weeks], and {int 18 95} people [joined for the first time|signed up for a card]. [Crime|Historical fiction|Cookery|Biography] was the [busiest|most popular] section."
      - table:
          - ["[Collection|Category]", "[Loans|Items lent]"]
          - ["[Adult books|Books for adults]", "{commas adult}"]
          - ["[Children's books|Junior and teenage books]", "{commas child}"]
          - ["[Audiobooks|Talking books]", "{audio}"]
middle:
  - heading: "[For children|Young readers|Family activities]"
    blocks:
      - text: "[All our children's sessions are free|There is no charge for these sessions], but [under-eights must bring an adult|a grown-up needs to stay]. [Pushchairs can be left in the porch|There is no need to book]."
      - list:
          - "[Rhyme time|Songs and stories] for [babies|toddlers], [Mondays|Tuesdays] at [ten|eleven]"
          - "[Homework club|Chess club|Comic club], [Wednesdays|Thursdays] after school with {first_name}"
          - "[Craft table|Model building|Board games], [every Saturday morning|on the first Saturday of the month], for ages {int 4 7} and over"
  - heading: "[Reading group|Book club notes]"
    blocks:
      - text: "[Opinion was divided|There was a lively argument] [last time|at our last meeting] over {person}'s [memoir|short stories|latest thriller], which [scored|was finally given] [five|six|seven|eight] out of ten. Next we [turn to|are reading] [a Victorian ghost story|a novel in translation|some travel writing], and copies are [waiting at the desk|ready to collect]. [Newcomers are welcome|Do join us] on {date 25}, [whether or not you reach the last page|even if you have only read a chapter]."
  - heading: "[From the archive|Local studies|A gift to the collection]"
    blocks:
      - text: "{person} has [given|lent] us {int 40 260} photographs of {place} [taken|made] [between the wars|in the days of the old railway|before the bypass was built], which turned up [in an attic|during a house move|in a biscuit tin]. [A selection is on show|The best are displayed] [upstairs|in the foyer] until {date 40}. [Few have captions|Most are unlabelled], so [please tell us|we would love to know] if you recognise [a face or a shop front|any of the people]."
  - heading: "[Books at home|Home delivery|Volunteers wanted]"
    blocks:
      - text: "Our volunteers [take|deliver] books to {int 22 85} [residents|readers] who [cannot easily get to us|find it hard to leave home], and [the list keeps growing|more are waiting]. We [need|would like] [two|three|four] more drivers who can spare [a morning|an afternoon] each [month|fortnight]. [Mileage is paid|Training is given], and [the chat on the doorstep matters as much as the books|you choose your own round]. [Ask for|Speak to] {person} [to find out more|at the counter]."
  - heading: "[Book sale|Friends of the Library]"
    blocks:
      - text: "The Friends' [second-hand book sale|sale of withdrawn stock] [raised|brought in] £{int 180 940}, which will [pay for|go towards] [new beanbags|a reading lamp and armchair|more large-print titles]. [Our thanks go to|We are grateful to] {person} and everyone who [carried boxes|sorted, priced and sold]. Donations of [clean paperbacks|books in good condition] are [welcome|being collected] for the next one, [but we cannot take magazines|though we have no room for encyclopaedias]."
pick: 4
closing:
  - heading: "[Opening hours|Visiting us]"
    blocks:
      - text: "We [are open|welcome visitors] from [nine|half past nine|ten] until [five|six] on weekdays and until [one|two|four] on Saturdays. [Membership is free|It costs nothing to join], and you may [borrow|take out] up to {int 10 20} items for [three|four] weeks. [Please send|Hand in] [news|reviews|contributions] for the next issue by {date 20}."
