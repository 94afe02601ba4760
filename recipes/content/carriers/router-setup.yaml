family: "router-setup"
domain: "how-to"
vars:
  brand: "{company}"
  org: "{brand} [Broadband|Telecom|Fibre|Connect]"
  model: "[Hub|Link|Gateway|Router] {int 2 9}"
  colour: "[green|white|blue|purple]"
  wait: "{int 3 12}"
  port: "[red|grey|yellow]"
organisation: "{org}"
title: "[Setting up your|Getting started with your|Quick guide to your] {brand} {model}"
subtitle: "[Prepared for|Customer:] {person}. Your service [starts|goes live] on {date 5}"
footer: "{org}, {street}, {town}. [Technical help|Support] {phone}."
question: "What does the status light show when the router is ready?"
answer: "steady {colour}"
spoken:
  - "[Hello|Good morning|Good afternoon], this is {person} from {org}."
  - "Your line [goes live|will be ready] on {weekday 5}."
  - "[Plug in|Connect] the router and [wait|give it] about {wait} minutes, until the light is steady {colour}."
  - "The wireless password is [on the label|printed underneath]."
opening:
  - heading: "[Getting connected|First steps|Setting up]"
    blocks:
      - text: "[The box contains|You should have] the router, a power adapter and a [broadband|network] cable. [Wait for|Look out for] our [text message|email] confirming that the line is live, which may [come|arrive] as late as [midnight|8 pm|6 pm] on the day."
      - steps:
          - "[Run|Connect] the cable from the [wall socket|box on your wall] to the {port} port on the router."
          - "Plug in the adapter and [press the power button|switch on at the back]."
          - "[Leave it for|Wait] about {wait} minutes, until the status light is steady {colour}."
          - "On your [phone|laptop|tablet], [choose|join] the network {brand}-{int 1000 9999} and [enter|type] the password [printed underneath the router|from the label]."
  - heading: "[What the light means|Status light|Reading the light]"
    blocks:
      - table:
          - ["Light", "Meaning"]
          - ["Steady {colour}", "[Connected and ready|Working normally]"]
          - ["Flashing [amber|orange]", "[Starting up or updating|Connecting, please wait]"]
          - ["Red", "[No signal on the line|Broadband fault]"]
middle:
  - heading: "[Where to put it|Finding the best spot|Position]"
    blocks:
      - text: "Stand the router [upright|in the open] on a [shelf|table], as near the middle of your home as the cable allows. [Thick walls|Mirrors|Fish tanks] and [microwave ovens|metal cabinets] [weaken|block] the signal, so keep it at least [one metre|two metres] from them. [Do not shut it in a cupboard|Leave the vents uncovered]. If [some rooms are still out of reach|coverage upstairs is poor], we can [supply|send] a booster for £{int 3 9} a month."
  - heading: "[Changing the settings|Your own network name|Settings]"
    blocks:
      - text: "[Open|Visit] [router|hub|setup].example.com from a connected device and sign in with the [settings|administrator] code on the label. [From there|Under Wireless,] you can rename the network and [choose|set] a new password of at least {int 12 16} characters. [Three unrelated words are easy to remember|Avoid using your name or address]. [After you save|Once the change is made], every device will [need to join again|ask for the new details], including [printers|televisions|speakers]."
  - heading: "[Visitors and children|Guest access|Family controls]"
    blocks:
      - text: "A separate guest network lets [visitors|friends] get online without [seeing|reaching] your [printer or shared files|own devices]. It [takes|allows] up to {int 5 20 5} connections and can [turn itself off|expire] after [a day|a weekend]. The [Family|Household] page in the settings lets you [pause|switch off] a child's [tablet|console] at [bedtime|mealtimes] and [filter unsuitable sites|set different hours for weekends]. [Both features are free|Neither costs anything], but they are [off to begin with|not on by default]."
  - heading: "[If you cannot connect|Troubleshooting|Solving problems]"
    blocks:
      - text: "[Check|Make sure] that both ends of the cable are [pushed fully home|clicked into place], then turn the router off for {int 20 60 10} seconds. If only one device [is affected|has trouble], [restart it|make it forget the network] and try again. As a last resort, hold the reset button for {int 10 20 5} seconds with a [paper clip|pin]. This [restores the factory settings|wipes any changes you have made], so the details on the label will apply."
  - heading: "[Speed|Your first few days|What to expect]"
    blocks:
      - text: "Your [package|plan] should [deliver|give you] about {int 60 500 20} megabits a second, though speeds [may vary|can rise and fall] during the first {int 3 10} days. Leave the router on [overnight|day and night], because updates [are installed|arrive] between [one|two] and [four|five] in the morning. For [gaming|video calls|a television], a cable to one of the [three|four] spare ports is [steadier|more reliable] than wireless. [Test your speed over a cable too|Older devices may be slower]."
pick: 3
closing:
  - heading: "[Help|Need a hand?|Contacting us]"
    blocks:
      - text: "If the light is still red after {int 30 60 15} minutes, [ring|call] us between [7|8] am and [8|9|10] pm, quoting account {ref}. [We can test the line while you wait|Most faults can be fixed over the telephone]. [Use only the adapter supplied|Keep the router away from water], and [return|send back] any old equipment in the prepaid [bag|box] so that we can [recycle|reuse] it."
