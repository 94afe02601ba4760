family: "privacy-notice"
domain: "policy"
vars:
  org: "{company} [Market|Tickets|Fitness|Travel]"
  keep: "{int 6 36}"
organisation: "{org}"
title: "[Privacy notice|Privacy policy|How we use your information]"
subtitle: "[Last revised|In effect from] {date}. For customers and app users"
footer: "{org}, {street}, {town}. Privacy team: privacy@example.com, {phone}."
question: "How long is account data kept after an account is closed?"
answer: "{keep} months"
spoken:
  - "[Hello|Hi there], it's {person} from the privacy team at {org}."
  - "You asked how long we keep your details, and it's {keep} months after you close your account."
  - "[I'll put that in writing today.|Let me know if you'd like a copy of them.]"
opening:
  - heading: "[The short version|About this notice]"
    blocks:
      - text: "[This document explains what we know about you, why we know it and what you can do about it.|This notice describes how personal information is collected, used and disclosed when you visit our site or use our app.|You trust us with your details, and you deserve a straight account of where they go.] {org} is [the controller of your personal data|the business responsible for your information]. We keep account data for {keep} months after you close your account, [then delete or anonymize it|unless the law requires us to hold it longer]. [Job applicants and employees are covered by a separate notice.|Other companies' sites have their own policies, even when we link to them.]"
      - text: "[By 'personal information' we mean anything that identifies you or could reasonably be linked to you or your household, whether or not it includes your name.|Most of what we hold comes directly from you, but some is gathered automatically as you browse, and a little is passed to us by payment providers.] [Residents of certain states and countries have additional rights, which we honor wherever they apply.|If you'd like this page in large print or another language, just ask and we'll send it.]"
middle:
  - heading: "[What we collect|Information we hold]"
    blocks:
      - list:
          - "[Things you tell us, like your name, email address and date of birth.|Identifiers, including your username, postal address and telephone number.]"
          - "[Technical data such as your IP address, operating system and device model.|What you tap, search for and leave in your cart, and when.]"
          - "[Your order history and the last four digits of your card.|Messages to our support team, along with any survey responses.]"
      - text: "[You don't have to give us any of it, but some features won't work without it.|Please don't put medical details or passwords in free-text boxes.]"
  - heading: "[Why we use it|Purposes and legal bases]"
    blocks:
      - text: "[Mostly, we use your data to do what you asked: take a payment, confirm a booking or answer a question.|Processing is necessary for the performance of our contract with you and for compliance with tax and accounting obligations.] [We also rely on our legitimate interests in preventing fraud and fixing bugs, balanced against your rights.|Past purchases help us guess what you might like next, although you can switch recommendations off.] [Where we depend on consent, you may withdraw it at any time.|If we want to use it for something new, we'll tell you first.]"
  - heading: "[Cookies|Cookies and similar technologies]"
    blocks:
      - text: "[Some cookies are essential: without them, the site would forget who you are between one page and the next.|We and our partners use pixels, local storage and similar technologies to measure traffic and advertising.] [Optional ones stay off until you accept them, and ignoring the banner counts as no.|To block or clear them, follow the instructions in your browser's help menu.] [Your choice is stored per device, so you'll need to make it again on a new phone.|We treat a recognized opt-out signal from your browser as a valid request.]"
  - heading: "[Who we share it with|Disclosure]"
    blocks:
      - text: "[Do we sell your data? No, and we never have.|We disclose information to vendors that provide hosting, payment and delivery services on our behalf.] [Our processors may act only on our documented instructions and must delete what they hold when the work ends.|We may release records in response to a subpoena or court order, and will notify you unless we're forbidden to.] [If the business is merged or sold, customer records may be among the assets transferred.|Remember that any review you post is public, together with your display name.]"
  - heading: "[Your rights|Your choices]"
    blocks:
      - text: "[Depending on where you live, you may ask us to correct, export or erase your information.|You can see everything we hold about you, free of charge, and we won't treat you differently for asking.]"
      - steps:
          - "[Sign in and open the Privacy tab under Settings.|Write to us from the address on your account.]"
          - "[Tell us what you want; no legal wording is needed.|Choose a request type. An authorized agent may do this for you.]"
          - "[Confirm your identity, then allow one month for our response.|Click the verification link, which expires after {int 24 72 24} hours.]"
  - heading: "[Automated decisions|Profiling and AI]"
    blocks:
      - text: "[A statistical model scores each payment for fraud risk, using signals such as location and order size.|Our help chat is answered first by an automated assistant, which is always labeled as one.] [Its output is never the sole basis for closing an account or refusing a refund.|Staff read a small sample of results, with names removed, to check that the system is behaving fairly.] [If you think it got something wrong, ask for a person to take another look.|Our suppliers are not permitted to use your data to train their own models.]"
  - heading: "[Security|Keeping it safe]"
    blocks:
      - text: "[Data is encrypted in transit and at rest, and only staff who need it can see it.|We maintain administrative, technical and physical safeguards appropriate to the sensitivity of the information.] [No system is perfectly secure, however, and we will tell you promptly if a breach puts you at risk.|You can help by turning on two-step verification and not reusing passwords.] [We will never ask for your password, so ignore any message that does.|If you get a reset code you didn't request, don't share it with anyone.]"
  - heading: "[Marketing|Emails and texts]"
    blocks:
      - text: "[If you've signed up for offers, expect to hear from us about {int 2 4} times a month.|We may send existing customers news of similar products unless they have told us not to.] [Had enough? Use the unsubscribe link in any email, or reply STOP to a text.|Changes to your preferences can take up to {int 3 10} days to reach all of our systems.] [You'll still get receipts and security alerts, since those aren't marketing.|We keep your address on a suppression list so that we don't add you again by mistake.]"
  - heading: "[Children and overseas users|Special situations]"
    blocks:
      - text: "[Our services are not directed to anyone under {int 13 16}, and we do not knowingly collect their data.|If you believe your child has opened an account without permission, let us know and we'll remove it.] [Your information may be processed in countries whose laws differ from those where you live.|Our support team works across several time zones, so your records may be viewed from abroad.] [Such transfers are covered by contractual safeguards, a copy of which is available on request.|The protections in this notice follow your data wherever it goes.]"
pick: 4
closing:
  - heading: "[Questions or complaints|Contact us]"
    blocks:
      - text: "[Something unclear? Ask our privacy officer, {person}.|Concerns should be addressed to {person}, Data Protection Officer.] [If you're not happy with our response, you can complain to your local regulator.|You may appeal a refused request by replying to our decision.] [When this notice changes, we'll update the date at the top.|Previous versions are archived at legal.example.com.]"
