family: "weather-api"
domain: "api-manual"
vars:
  org: "{company} [Weather|Meteo|Forecasting]"
  v: "{int 2 5}"
  n: "{int 1000 9500 250}"
  limit: "{commas n}"
  days: "{int 5 14}"
  hdr: "[X-Api-Key|X-Access-Key|X-Account-Key]"
organisation: "{org}"
title: "[Forecast API reference|Weather API developer guide|Forecast service manual]"
subtitle: "Version {v}.{int 0 12}, [revised|published|last updated] {date}"
footer: "{org} developer support: [support|developers]@example.com, {phone}."
question: "How many requests a day does the standard plan allow?"
answer: "{limit} requests"
spoken:
  - "[Hello|Good morning], this is {person} from {org} support."
  - "Your forecast account is [now live|ready to use], and the standard plan allows {limit} requests a day."
  - "[The guide is on our website|We have emailed the guide], [so ring if anything is unclear|if you need examples]."
opening:
  - heading: "[Introduction|Overview]"
    blocks:
      - text: "The service [provides|supplies|returns] observations and forecasts up to {days} days ahead for [the United Kingdom and Ireland|any point in western Europe]. [All calls use|The base address is] https://[weather|forecast].example.com/v{v}, and responses are JSON. Each request [carries|must include] the account key in the {hdr} header. The standard plan allows {limit} requests a day, [counted from midnight UTC|shared across all endpoints]."
  - heading: "[Endpoints|Available resources]"
    blocks:
      - table:
          - ["Path", "Returns", "Refreshed"]
          - ["/[current|observations]", "Latest [readings|conditions]", "Every {int 10 30 5} minutes"]
          - ["/[hourly|forecast/hours]", "Next {int 24 72 12} hours", "[Hourly|Every two hours]"]
          - ["/[daily|forecast/days]", "Next {days} days", "[Twice daily|Every six hours]"]
      - text: "[Every response states when its data was issued and when the next update is due.|The fields parameter trims a response to the named values, which helps on slow connections.] [Usage so far is shown on the account page.|Larger plans start at £{int 20 90 5} a month.]"
middle:
  - heading: "[Locations|Specifying a place]"
    blocks:
      - text: "A location is [given|supplied] as lat and lon in decimal degrees, [or as a postcode district|or as a station number]. Coordinates are [rounded|matched] to the nearest point on a grid with {int 2 9} km spacing. [Longitudes west of Greenwich are negative.|Points outside the covered area return status 404.] In [hilly country|upland areas], the optional altitude parameter [corrects temperatures for height|gives a better estimate of frost]."
  - heading: "[Units|Units and times]"
    blocks:
      - list:
          - "Temperature is in degrees Celsius, [to one decimal place|measured in the shade]."
          - "Wind speed is in [metres per second|knots|kilometres per hour], [averaged over ten minutes|with gusts listed separately]."
          - "Rainfall is in millimetres [for the preceding hour|and includes melted snow]."
          - "Times are in UTC, [whatever the season|with no summer time adjustment]."
          - "A missing [reading|value] [appears|is returned] as null, [never as zero|with a quality flag]."
  - heading: "[Errors|Status codes]"
    blocks:
      - text: "Status 400 [means|indicates] that a parameter is missing or [malformed|out of range], and the message field [names it|says which]. Status 401 [points to|is returned for] an unknown key. Once the daily allowance is [used up|spent], calls receive status 429 until it resets. Status 503 is [temporary|usually brief], and a retry after {int 15 90 15} seconds [normally succeeds|is recommended]. [Failed calls are not counted.|Errors are never billed.]"
  - heading: "[Weather warnings|Severe weather]"
    blocks:
      - text: "The /warnings endpoint lists [active|current] alerts for [wind, rain, snow and fog|flooding, ice, heat and gales], [graded|ranked] from 1 to {int 3 5} by severity. Each has a start time, an end time and [a boundary outline|a list of affected counties]. Expired alerts [stay visible|remain in the feed] for {int 6 48 6} hours. [The feed is not a substitute for official emergency advice.|New alerts normally appear within two minutes.]"
  - heading: "[Historical data|Past observations]"
    blocks:
      - text: "Records from {int 120 480} stations [go back to|are held from] {int 1975 2005} and are [served|available] at /history. One call [covers|may span] up to {int 30 90 30} days, [so longer periods have to be split|with the oldest readings first]. Figures for the [latest|most recent] [week|fortnight] are provisional and [may change after quality checks|are sometimes corrected]. [Whole years can also be downloaded as CSV files.|Gaps are left as they are, without estimates.]"
pick: 4
closing:
  - heading: "[Terms and support|Caching and support]"
    blocks:
      - text: "Responses may be cached for up to {int 30 120 30} minutes, and [public displays|published forecasts] must credit {org}. Version {minus v 1} [will be withdrawn|closes] on {date 180}. [Questions go to|For help, contact] the support desk, which [usually replies|aims to answer] within {int 2 8} working hours. [Quoting the request number speeds things up.|Planned maintenance is announced a week ahead.]"
