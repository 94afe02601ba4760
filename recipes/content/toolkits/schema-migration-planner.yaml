family: "schema-migration-planner"
domain: "database"
vars:
  org: "{company}"
  n: "{int 2 9}"
  tbl: "[orders|invoices|shipments|bookings]"
organisation: "{org}"
title: "[Schema migrations|Changing the schema safely|Migration rules for {org}]"
subtitle: "[Alter live tables without taking the application down.|Every migration runs while customers are using the system.]"
footer: "[Database on-call lead:|Exceptions need sign-off from] {person}."
question: "What lock timeout does every migration run with?"
answer: "{n} seconds"
spoken: []
opening:
  - heading: "[Required steps|Writing a migration]"
    blocks:
      - text: "**CRITICAL:** [old and new application code run side by side during a deploy, and the schema MUST suit both.|a statement waiting for a lock blocks every query queued behind it.] Every migration runs with a lock timeout of {n} seconds. [You write and rehearse migrations; the release pipeline applies them.|Your work ends at a tested file, which ships through the normal release.]"
      - steps:
          - "[Inspect the current definition and row count.|Look at the real table first.] DO NOT [rely on the model classes|assume the ORM is accurate]."
          - "[Create a new numbered file with up and down sections.|Write the forward change and its reversal together.]"
          - "[Run the safety check and deal with EVERY warning.|Check the locks each statement takes.]"
          - "Rehearse on the scratch database: [up, down, then up again|apply it, reverse it and reapply it]."
      - text: "[If the lock is not granted in time, the migration fails and can be retried.|A timeout means the table was busy, and the release can try again.] That is the intended behaviour, so do NOT lengthen the wait."
middle:
  - heading: "[Risk by operation|Know your locks]"
    blocks:
      - table:
          - ["Change", "[Danger|Risk]", "[Do this|Safe route]"]
          - ["New nullable column", "Low", "[Add it directly|One statement]"]
          - ["New index", "Blocks writes", "[Build it concurrently|Concurrent build, outside a transaction]"]
          - ["New foreign key", "[Scans the table|Long validation]", "Add as `NOT VALID`, validate later"]
          - ["Type change", "[May rewrite every row|Possible full rewrite]", "[Use a new column|Copy to a second column]"]
  - heading: "[Expand, then contract|Renaming a column]"
    blocks:
      - steps:
          - "[Add the new column and leave the old one alone.|Introduce the replacement next to the original.]"
          - "[Ship code that writes to both.|Deploy dual writes.]"
          - "[Copy existing values, then switch reads across.|Backfill, compare the two, and move readers over.]"
          - "Retire the old column in a LATER release, at least {int 7 21 7} days on."
      - text: "[NEVER squeeze these into one deploy.|Each stage is its own pull request.]"
  - heading: "[Backfills|Moving data]"
    blocks:
      - text: "[Keep data changes OUT of schema migrations.|A backfill is a separate job, ALWAYS.] On a big table such as `{tbl}`, update {int 1000 5000 1000} rows per transaction, walking the primary key. [Pause between batches so that replicas keep up.|Slow down when replication lag climbs.] [The job must be safe to stop and restart.|Running it twice must give the same result as running it once.]"
  - heading: "[Non-negotiable|Absolute rules]"
    blocks:
      - list:
          - "NEVER edit a migration that has been merged. [Write another.|Correct it with a new file.]"
          - "[ALWAYS ask the user before writing anything that discards data.|STOP and check with the user if a change would lose stored values.]"
          - "[Connection passwords do NOT belong in migration files.|No credentials or host names in SQL files, EVER.]"
          - "[Name every constraint explicitly.|One logical change per file.]"
  - heading: "[Rollbacks|The way back]"
    blocks:
      - text: "[A down section that has never been run does NOT count.|An untested reversal is no reversal.] After rolling back, the schema must match the starting point exactly. [Some changes cannot be undone, because restoring a column does not restore its contents.|Narrowing a type throws information away for good.] [Label those as irreversible at the top of the file.|In such cases, state that recovery depends on a backup.]"
pick: 3
closing:
  - heading: "[Before you hand over|Pull request notes]"
    blocks:
      - text: "[State the tables affected, the locks taken and the rehearsal time.|List each lock and the order in which code and schema must ship.] [The scratch database is small, so do NOT present its timings as a production estimate.|Flag anything that needs a quiet period.]"
toolkit:
  name: "[schema-migration-planner|safe-migrations|ddl-check]"
  description: "[Writes and rehearses reversible SQL migrations that avoid long table locks.|Plans zero-downtime schema changes and checks them for locking hazards.] Use when [adding, renaming or retiring a column, index or constraint|the user needs a migration written or checked before release]."
  language: "sql"
  example:
    - "SELECT column_name, data_type, is_nullable"
    - "FROM information_schema.columns"
    - "WHERE table_name = '{tbl}';"
  tools:
    - name: "check_migration"
      title: "Check migration"
      description: "[Analyses migration SQL for blocking locks and table rewrites.|Reports the lock that each statement would take.] Assumes the standard lock timeout of {n} seconds. [NOTHING is executed.|ALWAYS run this before a rehearsal.]"
      read_only: true
      parameters:
        - {name: "up_sql", type: "string", description: "[The forward statements.|SQL that makes the change.]", required: true}
        - {name: "down_sql", type: "string", description: "SQL that reverses it."}
        - {name: "transactional", type: "boolean", description: "Whether the file runs in one transaction.", default: true}
    - name: "inspect_table"
      title: "Inspect table"
      description: "Returns columns, constraints, indexes and approximate size. [No row data is read.|Dependent views are listed too.]"
      read_only: true
      parameters:
        - {name: "table", type: "string", description: "Table name, such as {tbl}.", required: true}
        - {name: "schema", type: "string", description: "Containing schema.", default: "public"}
    - name: "migration_status"
      title: "Migration status"
      description: "[Lists applied and pending migrations.|Shows which version an environment has reached.] A checksum mismatch means a merged file was edited, and MUST be reported."
      read_only: true
      parameters:
        - {name: "environment", type: "string", description: "Database to check.", default: "scratch", choices: ["scratch", "staging"]}
    - name: "create_migration_file"
      title: "Create migration file"
      description: "[Writes a migration with the next sequence number.|Saves a new file in the migrations folder.] Existing files are NEVER overwritten."
      read_only: false
      parameters:
        - {name: "slug", type: "string", description: "Short snake_case summary.", required: true}
        - {name: "up_sql", type: "string", description: "Body of the up section.", required: true}
        - {name: "down_sql", type: "string", description: "Body of the down section.", required: true}
    - name: "rehearse_migration"
      title: "Rehearse migration"
      description: "Applies, reverses and reapplies a migration on the scratch database ONLY. [Returns timings and any leftover differences.|Stops at the first statement that fails.]"
      read_only: false
      parameters:
        - {name: "version", type: "string", description: "Sequence number to rehearse.", required: true}
    - name: "plan_backfill"
      title: "Plan backfill"
      description: "[Estimates batch count and duration for filling a column.|Drafts a batched update plan from table statistics.] It does NOT start the job."
      read_only: true
      parameters:
        - {name: "table", type: "string", description: "Table to fill.", required: true}
        - {name: "batch_size", type: "integer", description: "Rows per transaction.", default: 1000}
