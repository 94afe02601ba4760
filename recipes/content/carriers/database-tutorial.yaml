family: "database-tutorial"
domain: "how-to"
vars:
  rows: "{int 200 950 10}"
  db: "[bookshop|plantstore|recordshop|bikeparts]"
organisation: "{company} [Academy|Dev School|Learning]"
title: "[SQL from scratch: your first database|A hands-on intro to SQL|Learn SQL with a tiny shop database]"
subtitle: "By {person}, {date}. About {int 20 50 5} minutes, beginner level"
footer: "Exercise files: https://learn.example.org/sql/{db}"
question: "How big is the sample orders table?"
answer: "{rows} rows"
spoken:
  - "[Hi folks|Welcome back], I'm {person} from {company}, and today we're building a little database."
  - "Once you've loaded the sample file, your orders table should have {rows} rows."
  - "[If you see a different number, pause here and load it again.|Go ahead and check that now, and I'll wait.]"
opening:
  - heading: "[Setting up|Load the sample data]"
    blocks:
      - text: "[You don't need any database experience for this, just a terminal and some patience.|If you've ever filtered a spreadsheet, you already know more SQL than you think.|Okay, enough theory. Let's get some data in and poke at it.]"
      - steps:
          - "[Create an empty database called {db} and connect to it.|Open your SQL client and run CREATE DATABASE {db};]"
          - "[Download seed.sql and run the whole file. Ignore any \"table does not exist\" notices.|Run the seed script from the exercise files. It only takes a second.]"
          - "Type SELECT COUNT(*) FROM orders; [and press Enter|at the prompt]."
      - text: "The table should hold {rows} rows. [Got double that? You ran the script twice. Start over, no harm done.|If the prompt just sits there, you forgot the semicolon. Everybody does.]"
      - text: "[Type the examples out instead of pasting them, because making typos and fixing them is how this stuff sticks.|You can't break anything that matters here, and reloading the seed file into a fresh database puts it all back the way it was.] [Any reasonably recent database will do.|All the customers are made up.]"
middle:
  - heading: "[Your first query|Asking for rows]"
    blocks:
      - text: "[Try SELECT name, price FROM products; and look at what comes back.|Every query names the columns you want and the table they live in.] [Too much output? Tack on WHERE price > {int 10 40 5} to keep only the pricier items.|Add LIMIT {int 5 20 5} at the end so the results don't scroll off your screen.] [Don't count on the order of the rows unless you ask for one with ORDER BY.|Text values go in single quotes; double quotes mean something else and the error won't be helpful.] [Keywords don't have to be uppercase, by the way.|Go on, change something and rerun it.]"
  - heading: "[Joins|Combining two tables]"
    blocks:
      - text: "[Notice that orders doesn't contain anyone's name, only a customer_id.|So who bought what? The answer is split across two tables, and a join stitches them together.] [Write FROM orders JOIN customers ON customers.id = orders.customer_id and you can select from both.|The ON clause tells the database which column on the left matches which on the right.] [A plain join drops customers who never ordered; use LEFT JOIN when you want to keep them.|If you suddenly get thousands of results, your condition is wrong and every row has paired with every other.] [This took me ages to get, too.|Sketching it on paper helps.]"
  - heading: "[The trouble with NULL|Missing values]"
    blocks:
      - text: "[NULL isn't zero and it isn't an empty string. It means \"we don't know\".|Here's a puzzle: why does WHERE shipped_at = NULL return nothing, when some orders clearly haven't shipped?] [Comparing anything to an unknown gives another unknown, so you have to write IS NULL instead.|The equals sign never matches a missing value, not even another missing value. Use IS NULL.] [Functions like AVG simply ignore those rows, which may or may not be what you wanted.|Wrap the column in COALESCE to show a default in your output.] [Weird? A bit. You get used to it.|Expect this one in interviews.]"
  - heading: "[Changing data safely|Updates and deletes]"
    blocks:
      - text: "[An UPDATE without a WHERE clause changes every row, and it won't ask if you're sure.|I once set an entire customer list to the same surname, so please learn from me.]"
      - steps:
          - "[Type BEGIN; so nothing is permanent yet.|Start a transaction before you touch anything.]"
          - "[Run your statement and read the row count in the response.|Make the change, then SELECT the rows to see how they look.]"
          - "[Happy? COMMIT. Not happy? ROLLBACK, and it's as if nothing happened.|Finish with COMMIT to keep it or ROLLBACK to throw it away.]"
  - heading: "[Grouping|Totals and averages]"
    blocks:
      - text: "[GROUP BY sorts rows into piles and gives you one line of output per pile.|Suppose the boss wants sales by month. That's a job for GROUP BY.] [Run SELECT status, COUNT(*) FROM orders GROUP BY status; and you should get four lines.|Each column you select must either be in the grouping or sit inside something like SUM.] [To filter on a total, use HAVING, because WHERE runs before the adding up happens.|Give the result a readable name with AS, or you'll be stuck with whatever the system invents.] [Now try it per customer.|Can you find the best month?]"
  - heading: "[Indexes|Making it fast]"
    blocks:
      - text: "[Our table is tiny, so everything feels instant. With {int 5 50 5} million rows it wouldn't.|Without an index, the database reads the whole table to find one order.] [Put EXPLAIN in front of a query and it prints the plan instead of the results.|Run CREATE INDEX by_customer ON orders (customer_id); and compare the query plan before and after.] [Why not index everything? Because each one takes space and slows down your writes.|Don't be offended if the planner ignores your new index; on small tables a scan really is quicker.] [Measure first, then tune.|Start with the columns you filter on.]"
  - heading: "[Designing a table|Add a table of your own]"
    blocks:
      - text: "[Let's give the shop a reviews table, using CREATE TABLE and these columns.|Your turn: model product reviews. Here's one reasonable layout.]"
      - table:
          - ["Column", "Type", "Rule"]
          - ["id", "INTEGER", "Primary key"]
          - ["product_id", "INTEGER", "References products"]
          - ["stars", "INTEGER", "Between 1 and 5"]
      - text: "[Now try inserting a six-star review. The error you get is the database doing its job.|Constraints feel fussy today, but they're much cheaper than cleaning up bad data next year.]"
  - heading: "[Querying from code|A word about user input]"
    blocks:
      - text: "[Eventually you'll run these queries from an app, with values typed in by a user.|It's tempting to build a query by gluing strings together. Please don't.] [A stray apostrophe will break it, and a malicious visitor can do far worse; that's SQL injection.|Whatever lands in the search box would become part of your command, which is how sites get breached.] [Put a placeholder in the statement and pass the value separately, so it's only ever treated as data.|Use parameters instead. The syntax varies by driver, so check the instructions for yours.] [And never connect as the admin account.|Make it a habit now.]"
  - heading: "[Exercises|Try it yourself]"
    blocks:
      - list:
          - "[Which {int 3 8} products have brought in the most money? Remember to multiply by quantity.|List every customer in {town}, sorted by when they signed up.]"
          - "[Find the products nobody has ever ordered. There are at least two ways to do it.|Two customers share an email address. Write a query that catches them.]"
          - "[Harder: what's the average gap between a person's first and second order?|Bonus: show a running total of sales, one line per day.]"
      - text: "[Solutions are in answers.sql, but give it ten minutes before you peek.|Your query may differ from mine. If the output matches, it's right.]"
pick: 4
closing:
  - heading: "[Wrapping up|What's next]"
    blocks:
      - text: "[That's honestly most of the SQL you'll use day to day.|Not bad for one sitting, right?] [Keep the {db} database around, because part two builds on it.|Next time we'll cover subqueries, views and backups.] [Stuck? Post your query and the exact error in the comments.|Spot a mistake in this tutorial? Drop me a line and I'll fix it.]"
