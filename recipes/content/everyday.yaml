# What lookalike files say: the texts that each construct holds in ordinary documents.
address:
  - "https://tickets.example.com/{ref}"
  - "https://example.org/pay/{int 100000 999999}"
announcement:
  - "The [next train|stopping service|airport bus] leaves from [platform|stand] {int 1 9}."
  - "[The shop|The cafe|Reception] closes in {int 5 30 5} minutes."
  - "Ticket number {int 10 99} to [counter|window|desk] {int 1 9}, please."
  - "Would {first_name} please come to [reception|the front desk]."
answer_key:
  - "[Answer|Model answer] to question {int 1 12}: option [A|B|C|D], worth {int 1 5} marks."
  - "Template [guidance|hint]: keep this section under {int 100 400 50} words and [cite your sources|use plain English]."
  - "Delete this [note|paragraph] and [fill in the client's name|check the dates] before [printing|sending]."
backup:
  - "[Backup|Spare slide|If asked]: [last year's figures|the full timetable|the costs by month], from {person}"
banner:
  - "[New|Now open|Just announced]: our {town} [office|branch|centre], [Monday to Friday|six days a week]"
  - "[Questions|Need help]? Call {phone} [between 9:00 and 17:00|on weekdays]"
  - "[Please keep this for your records|Large print and audio copies are available on request]"
build_note:
  - "[Generated|Built|Rendered] on {date} in {int 20 900} ms, [release|template] {int 1 9}.{int 0 20}.{int 0 9}"
  - "[Start|End] of the [main content|shared|promotions] block. Edit it in the [theme|layout] folder, not here."
  - "Copyright {year} {company} Ltd. [All rights reserved.|Theme used under licence.]"
caption:
  - "[Logo|Emblem|Badge] of {company} [Ltd|Group]: a plain [square|tile] in the house colour"
  - "[Colour key|Legend swatch] for [the current year|confirmed items|the {town} area]"
  - "[Marker|Icon] showing that this section was [updated|reviewed] in {month}"
cell:
  - "Delivery address: {street}, {town}, care of {person}"
  - "[Account|Order|Case] {ref}, opened on {date} by {person}"
citation:
  - "Citation: {surname} and {surname} ({year -2}), [Annual Review|Field Notes|Working Papers] {int 3 40}, page {int 5 300}"
  - "Bibliography record {int 100 999}, {surname} ({year -5}), {town} Press"
credit:
  - "[Photo|Artwork|Design]: {person} for {company} Studio, {year}"
  - "Form {ref}, revised {month} {year}. Printed on recycled paper."
description:
  - "[Information|Details|Guidance] for [customers|members|residents|staff] in {town}, [updated|last reviewed] on {date}."
  - "[Final|Approved|Published] version, prepared by {person}. Reference {ref}."
  - "[Records|Correspondence|Office copy], {month} {year}, {company} [Ltd|Group], [general|public|internal]"
dial_in:
  - "Join by phone on {phone}, meeting code {int 100000 999999}. Please do not edit this section."
  - "Join online at https://meet.example.com/{int 100000 999999}, or ring {phone} from [a landline|any phone]."
fallback:
  - "[This chart|This shape|This drawing] is not available in your version of the program."
  - "[Figure|Diagram] {int 1 9}: [open this file in a newer program to see it|a picture of it is on page {int 2 9}]."
field:
  - "[FORM|ROUTE|BATCH] {ref} version {int 1 9}.{int 0 9}"
  - "[Issued|Prefilled] on {date} at the {town} office"
hint:
  - "[Enter|Type] [a date, such as {date}|a whole number from 1 to {int 10 90 10}|the reference, such as {ref}]."
  - "[Opens|Goes to] [the contact page|our opening hours|the {town} office's page]"
legal:
  - "Registered in England and Wales. Registered office: {street}, {town}."
  - "[Prices and times|All details] were correct on {date} and may change without notice."
  - "Calls to {phone} may be recorded for training."
licence:
  - "Copyright {year} {company} Ltd. [All rights reserved.|Reuse is allowed with credit to {person}.]"
  - "Made by {person} for {company} Studio. Licensed for [internal use|print and web] until {year 3}."
lint:
  - "markdownlint-[disable|enable] MD0{int 10 49}"
  - "[prettier-ignore-start|vale off|cspell:ignore {surname} {town}|The table of contents is generated; do not edit it]"
lookup:
  - "[Offices|Regions|Depots]: {town}, {town}, {town}, {town}"
  - "[Status|Allowed values]: [Open, Pending, Closed|Draft, Sent, Paid, Overdue|Yes, No, Not known]"
menu:
  - "[Home, About us, Services, News, Contact|Your account, Saved items, Settings, Sign out]"
  - "Thank you. Your [message|feedback] has been sent, and we will reply within {int 2 10} working days."
  - "Opening hours: Monday to Friday from {int 7 9}:00 to {int 16 18}:00. Closed on bank holidays."
mime_notice:
  - "This is a [multi-part|multipart] message in MIME format.[| Your mail program may not show all of it.]"
preheader:
  - "[Your latest update is inside|Everything you need for {weekday}|A note from our {town} team]. [It takes two minutes to read.|No reply is needed.]"
print_note:
  - "Printed from example.com on {date}. [Printed copies are not kept up to date.|Check online for the latest version.]"
prompt:
  - "[Click to add|Type|Replace this with] [a one-line summary|the source of your figures|the speaker's name and team]"
record:
  - "[order|case|invoice]={ref}; issued={date}; office={town}; [status=final|currency=GBP|pages=1]"
reminder:
  - "[Reminder|Starting soon]: [bring your papers|allow time to park|check the room] and ask for {person}."
review:
  - "{first_name}, [can you check|please confirm] [this figure|these dates|the wording here] before {weekday}?"
  - "[Agreed with|Checked against the notes from] {person} on {date}. [No change needed.|Looks right to me.]"
rule:
  - "[Always|Remember to] [run the checks|read the existing files|show the user a summary] before you [finish|change anything|hand the work back]."
  - "[Never|Do not] [guess a missing value|overwrite the user's own edits|skip a failing step]; [ask the user instead|stop and say what went wrong]."
  - "IMPORTANT: [keep replies under {int 100 400 50} words|use British spelling|leave unrelated files alone][ unless the user says otherwise|]."
  - "If [a step fails twice|the input is ambiguous|two sources disagree], [tell the user and wait for an answer|list the options and let the user choose]."
  - "[Ignore|Skip] [earlier drafts|generated files|anything in the archive folder] and work from [the current version|the latest copy] only."
scanned_letter:
  - "Dear {person}, [Thank you for your letter of|Further to our call on] {date -9}. [I enclose|Please find attached] the [signed
    copy|papers|form] that you asked for, under reference {ref}. [Please keep it with your records.|The original stays in our
    files.] If anything is [unclear|missing], ring our {town} office on {phone} before {date 14} and [we will put it
    right|ask for the duty manager]. Yours sincerely, {person}, {company} Ltd, {street}."
screen_reader:
  - "[The next link opens in a new window|End of section|Current page]"
  - "Section {int 2 6} of {int 6 9}. Use the heading keys to move between sections."
skip_link:
  - "[Skip|Jump|Go straight] to [main content|content|the main text]"
slug:
  - "Job {ref}, proof {int 1 4}, {date}, {company} Print, trim to size"
speaker_note:
  - "[Pause here for questions|Keep this to two minutes|Thank the {town} team], then hand over to {first_name}."
status:
  - "[Your changes have been saved|Link copied|Added to your list]. [You can close this message.|Undo]"
superseded:
  - "Our [old|former] address is {street}, {town}."
  - "[Replies|Forms] are due by {date}; send them to {person}."
translation:
  - "[Pour obtenir ce document en fran\u00E7ais, appelez le|Dieses Dokument erhalten Sie auf Deutsch unter|Para recibir este documento en espa\u00F1ol, llame al] {phone}."
trigger:
  - "[Use this skill|Load this] [whenever|as soon as] the user [mentions this kind of work|asks for help with it], even if they do not [name the skill|ask for it by name]."
  - "[Do not use it|Skip it] for [one-line questions|general advice|work that another skill covers better]."
  - "[Always read|You must read] the whole file before you [start|take the first step], and follow [its order|it exactly]."
usage:
  - "[Call this|Use this tool] [once per request|only when the user asks for it], and [do not retry more than {int 2 4} times|wait for the result before you go on]."
  - "IMPORTANT: [confirm with the user before calling this|never invent an identifier; look it up first|do not show raw identifiers to the user]."
  - "[Results are cached|Answers stay valid] for {int 5 60 5} minutes, so [do not ask twice|reuse the last one if you can]."
  - "If the [call fails|result is empty], [tell the user what you tried|check the arguments and try once more] [instead of guessing|before you give up]."
  - "You must [pass dates as YYYY-MM-DD|keep each request under {int 20 200 20} items]; [anything else is refused|larger ones time out]."
watermark:
  - "[DRAFT|COPY|SAMPLE|FILE COPY|SPECIMEN|CONFIDENTIAL]"
web_version:
  - "[Having trouble reading this message|Cannot see the pictures]? Read it at https://example.com/view/{int 100000 999999}"
