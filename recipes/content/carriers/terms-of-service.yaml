family: "terms-of-service"
domain: "contract"
vars:
  org: "{company} [Labs|Software|Cloud]"
  days: "{int 14 45}"
  what: "[note-taking|file-sharing|design|scheduling]"
organisation: "{org}, Inc."
title: "[Terms of Service|Terms of Use|User Agreement]"
subtitle: "[Last updated|Effective] {date}. Version {int 2 9}.{int 0 6}"
footer: "{org}, Inc., {street}, {town}. Notices: legal@example.com"
question: "How long does a new subscriber have to ask for a full refund?"
answer: "{days} days"
spoken:
  - "[Hi|Hello], this is {person} from the billing team at {org}."
  - "Under our terms you have {days} days from your first payment to ask for a full refund."
  - "[Just reply to our email if you'd like one.|You can do that from your account page.]"
opening:
  - heading: "[Acceptance|Agreeing to these Terms]"
    blocks:
      - text: "[PLEASE READ THIS DOCUMENT CAREFULLY, AS IT AFFECTS YOUR LEGAL RIGHTS.|We know nobody enjoys reading these, but this is a binding contract.] These Terms govern your use of the {what} apps and websites (the 'Service') operated by {org}. [By creating an account or clicking to accept, you agree to be bound by them.|If you do not agree to all of them, do not access or use the Service.] [If you sign up for an employer, you represent that you have authority to bind it.|You must be at least 18, or have a parent or guardian accept for you.] New subscribers may request a full refund within {days} days of their first payment."
      - text: "[Our Privacy Policy and any order form you sign are incorporated by reference, and in the event of a conflict the order form controls.|Subject to your compliance, we grant you a limited, revocable, non-transferable right to use the Service, and we reserve all rights not expressly granted.]"
middle:
  - heading: "[Your account|Registration and security]"
    blocks:
      - text: "[You agree to provide accurate, current and complete information and to keep it that way.|Each login is for one named user and may not be shared, sold or transferred.] [You are solely responsible for all activity under your credentials, whether or not authorized by you.|Keep your password and API keys secret, and notify us immediately if you believe they have been compromised.] [If you joined with a work address, your administrator may access, restrict or delete your workspace.|We may reclaim usernames that are misleading or have been inactive for {int 12 24 6} months.]"
  - heading: "[Acceptable use|Things you can't do]"
    blocks:
      - text: "[You shall not, and shall not permit any third party to:|Don't misuse the Service. In particular, you agree not to:]"
      - list:
          - "[reverse engineer, decompile or otherwise attempt to derive our source code, except as the law allows;|bypass, disable or override any rate limit, access control or security feature;]"
          - "[upload malware, send spam or place an unreasonable load on our systems;|harvest information about other users without their express consent;]"
          - "[pretend to be another person or misstate your affiliation with anyone.|resell the Service or use it to build a competing product.]"
  - heading: "[Your content|Ownership and license]"
    blocks:
      - text: "[What's yours stays yours, and nothing here transfers ownership of your files to us.|As between the parties, you retain all right, title and interest in User Content.] [You grant us a worldwide, non-exclusive, royalty-free license to host, copy and display it solely to operate the Service.|We need your permission to do things like make backups and generate thumbnails, and you hereby give it.] [You warrant that you hold all rights necessary to post whatever you post.|If you send us suggestions, we may use them, or ignore them, without owing you anything.]"
  - heading: "[AI features|Generated output]"
    blocks:
      - text: "[Certain features use machine learning models to produce text or images ('Output') in response to your prompts ('Input').|The optional writing assistant is provided as a beta and may be changed or withdrawn at any time.] [Output may be inaccurate, incomplete or similar to that generated for other users.|You must not present generated material as professional medical, legal or financial advice.] [It is your responsibility to check each response before you rely on it or share it.|We will not train models on your content unless your account owner opts in.]"
  - heading: "[Fees and renewal|Billing]"
    blocks:
      - text: "[YOUR SUBSCRIPTION RENEWS AUTOMATICALLY AT THE THEN-CURRENT RATE UNTIL YOU CANCEL.|Paid plans are billed in advance, and fees are exclusive of sales tax and similar levies.] [You authorize us and our processor to charge the payment method on file, and to retry if a charge is declined.|Want to cancel? Open Settings, choose Billing and follow the instructions; deleting the app isn't enough.] [Except as stated above or required by law, we do not give credit for partial months.|Overdue amounts accrue interest at 1.5% per month or the lawful maximum, whichever is less.]"
  - heading: "[Suspension and termination|Ending this agreement]"
    blocks:
      - text: "[You can stop using the Service whenever you like, for any reason or none.|Either party may terminate for a material breach that remains uncured ten business days after written notice.] [We may suspend access without warning where we reasonably believe it necessary to protect other users.|Upon termination, all licenses granted to you shall immediately cease and any unpaid fees shall fall due.] [Export your data first, because after {int 60 120 30} days we won't be able to get it back.|Provisions that by their nature ought to survive termination shall do so.]"
  - heading: "[Disclaimers and liability|Limitation of liability]"
    blocks:
      - text: "[THE SERVICE IS SUPPLIED AS IS, WITH ALL FAULTS, AND WITHOUT ANY PROMISE THAT IT WILL MEET YOUR NEEDS.|We work hard to keep things running, but we can't guarantee that nothing will ever break.] [IN NO EVENT WILL WE BE LIABLE FOR LOST PROFITS, LOST DATA OR INDIRECT DAMAGES, HOWEVER CAUSED.|Our aggregate liability shall not exceed the greater of ${int 50 250 50} or the fees you paid in the preceding year.] [Some jurisdictions do not allow these limits, so they may not apply to you.|Nothing herein excludes liability for fraud or willful misconduct.]"
  - heading: "[Disputes|Arbitration]"
    blocks:
      - text: "[Got a problem? Write to us first, and we'll both try in good faith to settle it informally.|Before commencing any proceeding, a party must serve a notice describing the claim and the relief sought.] [Anything left unresolved goes to binding arbitration in {town}, and YOU WAIVE TRIAL BY JURY.|Claims must be arbitrated individually, and not as a plaintiff or member in any class action.] [To opt out of this section, mail us a signed letter within one month of signing up.|Notwithstanding the foregoing, either side may bring a qualifying case in small claims court.]"
  - heading: "[Third-party services|Integrations]"
    blocks:
      - text: "[The Service may link to sites, plug-ins and tools that we neither own nor control.|When you enable an integration, you instruct us to exchange your data with its provider.] [Your dealings with those parties are governed by their terms, so read them before you connect anything.|Actions taken by a script or automated agent that you have authorized are deemed to be your own.] [You will defend and indemnify us against claims arising from such use.|You can revoke access at any time, though that won't recall data already sent.]"
pick: 4
closing:
  - heading: "[General|The rest of the fine print]"
    blocks:
      - text: "[These Terms are the entire agreement between us and supersede all prior versions and understandings.|If a court finds any provision unenforceable, it shall be disregarded and the remainder given full effect.] [We'll email you before a material change takes effect, and continued use means you accept it.|Our failure to enforce a right is not a waiver of it, and headings are for convenience only.]"
