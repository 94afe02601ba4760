family: "fixed-asset-register"
domain: "bookkeeping"
vars:
  org: "{company}"
  limit: "{int 60 180 12}"
  cap: "{int 500 2500 250}"
organisation: "{org}"
title: "[Fixed asset register|Assets and depreciation|Keeping the asset register]"
subtitle: "[What we own, what it cost and what it is carried at.|Equipment accounting at {org}, from purchase to disposal.]"
footer: "[Register kept by|Accounting policy queries to] {person}."
question: "How far forward can a depreciation schedule be projected?"
answer: "{limit} months"
spoken: []
opening:
  - heading: "[Adding an asset|From invoice to register]"
    blocks:
      - text: "[A van or a lathe earns its keep over years, so we spread its cost over those years.|Depreciation shares the cost of equipment among the periods that benefit from it.] You can project the charge up to {limit} months ahead, [which is useful at budget time|and it helps to show the user before saving]."
      - steps:
          - "[Read the supplier's invoice for the cost and date.|Ask for the purchase invoice and work from that.]"
          - "Check that the item cost at least {cap} euros and will last beyond a year."
          - "[Choose a category and agree the useful life.|Propose a category, method and residual value.]"
          - "[Register it once the user is content.|Save the record and pass on its tag number.]"
      - text: "Give each physical item its own record, even when several arrive on one invoice, [because they will rarely leave together|so that one can be sold without disturbing the rest]. Leased equipment needs the accountant's view first."
middle:
  - heading: "[Useful lives|Standard categories]"
    blocks:
      - text: "[Depart from these only when the accountant has given a reason.|Similar items should be treated alike, so begin with this table.] Land is not depreciated."
      - table:
          - ["Category", "Years", "Method"]
          - ["[Computers|IT equipment]", "{int 3 4}", "Straight line"]
          - ["Vehicles", "{int 4 6}", "Reducing balance"]
          - ["[Furniture|Fixtures and fittings]", "{int 5 8}", "Straight line"]
          - ["[Machinery|Workshop plant]", "{int 8 12}", "Straight line"]
  - heading: "[What counts as cost|Working out the cost]"
    blocks:
      - list:
          - "Include delivery and installation, [because the item is no use without them|along with any import duty]."
          - "Leave out VAT that [can be reclaimed|the business recovers]."
          - "[Training and insurance are ordinary expenses.|A service contract is a running cost.]"
          - "[Deduct any trade discount.|Use the price after discounts.]"
          - "[Depreciation starts when the item is ready for use.|A deposit alone does not start the clock.]"
  - heading: "[Repair or improvement?|Later spending]"
    blocks:
      - text: "[Ask whether the work restored the asset or made it better than before.|The test is whether the money bought extra life or capacity.] New tyres are a repair, whereas [fitting a refrigeration unit|adding a tail lift] is an improvement. [Where an invoice covers both, split it.|Borderline cases are worth a note to the accountant.] Record your reasoning either way."
  - heading: "[Disposals|Selling or scrapping]"
    blocks:
      - text: "[First bring depreciation up to the day the item left.|Charge depreciation as far as the disposal date.] The gain or loss is the proceeds less the remaining book value, and [a trade-in allowance counts as proceeds|for scrapped items the proceeds are usually nil]. [The record stays in the register for audit.|Fully depreciated equipment stays listed while it is still in use.]"
  - heading: "[The monthly journal|Posting depreciation]"
    blocks:
      - text: "Debit depreciation expense and credit accumulated depreciation, [leaving original cost untouched|with one line for each category]. [Preview the run and compare it with last month.|Look over the preview before anything is posted.] A jump of more than {int 10 20 5} per cent [usually points to an addition or a mistyped life|deserves an explanation]. Revised estimates affect future months only."
pick: 3
closing:
  - heading: "[A note on tax|Year end]"
    blocks:
      - text: "[These figures are for the accounts, and tax allowances follow different rules.|Book depreciation is seldom the amount deductible for tax.] [Give the accountant the year's additions and disposals, and leave the claim to them.|Refer tax questions to the accountant, with the movements report to hand.]"
toolkit:
  name: "[fixed-asset-register|depreciation-helper|asset-ledger]"
  description: "[Records capital purchases, calculates depreciation and accounts for disposals.|Maintains the fixed asset register and its monthly journal.] Use when the user [buys, sells or scraps equipment, or asks for a book value|needs a depreciation schedule or year-end asset note]."
  language: "sql"
  example: ["SELECT category, SUM(cost - accumulated_depreciation) AS book_value", "FROM fixed_assets WHERE disposed_on IS NULL", "GROUP BY category;"]
  tools:
    - name: "project_depreciation"
      title: "Project depreciation"
      description: "[Calculates an asset's monthly charge and closing book value|Shows how an asset's book value will fall] for up to {limit} months. [The ledger is unaffected.|Rounding is absorbed in the final period.]"
      read_only: true
      parameters:
        - {name: "asset", type: "string", description: "[Tag number, or a purchase invoice reference|Asset tag or invoice reference].", required: true}
        - {name: "from_month", type: "string", description: "First month shown, as YYYY-MM."}
        - {name: "months", type: "integer", description: "Number of periods.", default: 12}
    - name: "find_assets"
      title: "Find assets"
      description: "Searches the register by [description, serial number or location|name, tag or site]. Look here before adding something, in case it is already recorded."
      read_only: true
      parameters:
        - {name: "text", type: "string", description: "What to look for.", required: true}
        - {name: "include_disposed", type: "boolean", description: "Show items no longer owned.", default: false}
    - name: "register_asset"
      title: "Register asset"
      description: "[Creates a register entry|Capitalises a purchase] and returns its tag number. Take the cost from the invoice rather than a quotation."
      read_only: false
      parameters:
        - {name: "description", type: "string", description: "Make and model.", required: true}
        - {name: "cost", type: "string", description: "Decimal amount, net of recoverable VAT.", required: true}
        - {name: "in_service", type: "string", description: "Date it was ready for use.", required: true}
        - {name: "life_years", type: "integer", description: "Expected useful life.", default: 5}
        - {name: "method", type: "string", description: "How the cost is spread.", choices: ["straight_line", "reducing_balance"], default: "straight_line"}
    - name: "run_depreciation"
      title: "Run depreciation"
      description: "Prepares the month's journal for all assets. [Show the user the preview before posting.|Post it only when the user has seen the totals.]"
      read_only: false
      parameters:
        - {name: "month", type: "string", description: "An open accounting period.", required: true}
        - {name: "preview", type: "boolean", description: "Calculate without posting.", default: true}
    - name: "dispose_asset"
      title: "Dispose of asset"
      description: "Records a sale or scrapping and posts the gain or loss. [Confirm the tag with the user, as similar items are easily confused.|Ask the user to verify the date and proceeds.]"
      read_only: false
      parameters:
        - {name: "asset", type: "string", description: "Tag of the item.", required: true}
        - {name: "date", type: "string", description: "When it left the business.", required: true}
        - {name: "proceeds", type: "string", description: "Amount received, if any."}
    - name: "asset_movements"
      title: "Asset movements"
      description: "Summarises opening value, additions, disposals and depreciation [by category|for the year-end accounts]."
      read_only: true
      parameters:
        - {name: "financial_year", type: "string", description: "Year in which the period ends.", required: true}
