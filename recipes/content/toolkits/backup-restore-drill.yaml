family: "backup-restore-drill"
domain: "database"
vars:
  org: "{company}"
  n: "{int 4 24 4}"
  db: "[ledger|catalogue|members|dispatch]"
organisation: "{org}"
title: "[Restore drills|Verifying database backups|Backup recovery exercise]"
subtitle: "[A procedure for demonstrating that backups can be restored.|Periodic evidence that recovery works as documented.]"
footer: "[Procedure approved by {person} on {date}.|Custodian of this procedure: {person}, {org}.]"
question: "How long is a drill instance kept before it expires?"
answer: "{n} hours"
spoken: []
opening:
  - heading: "[Conduct of a drill|Procedure]"
    blocks:
      - text: "[A backup is regarded as unproven until it has been restored and examined.|The completion of a backup job does not establish that its contents are usable.] Each drill restores into a new, isolated instance, which expires after {n} hours. [Live databases are never a permitted destination.|No existing database is altered at any stage.]"
      - steps:
          - "[Agree with the user which database and recovery point are to be tested.|Confirm the database and the target time with the user, in UTC.]"
          - "[Verify the checksums of the backup and the continuity of its logs.|Establish that the base backup and all subsequent log segments are present.]"
          - "Begin the restore, and [note the time at which it starts|record when the instance first accepts connections]."
          - "[Carry out the integrity checks and file the outcome.|Validate the restored data, then enter the result in the register.]"
      - text: "[Follow the written recovery runbook exactly, since it is also under test.|The recovery runbook is examined together with the backup.] Any step found to be missing or out of date should be noted for correction."
middle:
  - heading: "[Recovery objectives|Targets]"
    blocks:
      - table:
          - ["Tier", "[Tolerable data loss|Recovery point]", "[Time to restore|Recovery time]"]
          - ["Essential, such as `{db}`", "{int 5 15 5} minutes", "{int 30 90 30} minutes"]
          - ["Standard", "One hour", "[Half a working day|One working day]"]
          - ["Archival", "One day", "{int 2 5} working days"]
      - text: "[A restore that succeeds too slowly is recorded as a missed objective.|Elapsed time is measured up to the end of validation.]"
  - heading: "[Selection of a backup|Which backup to test]"
    blocks:
      - text: "[The most recent backup should not be chosen on every occasion.|Vary the age of the backup from one drill to the next.] At least once a quarter, [test the oldest copy still within retention|use the copy held at the secondary site]. [Prefer a recovery point that falls between two full backups, so that log replay is exercised.|Where incremental backups are in use, select one near the end of its chain.]"
  - heading: "[Validation|Checks on the restored copy]"
    blocks:
      - list:
          - "[Row counts shall be compared with the backup manifest.|Every table named in the manifest must be present.]"
          - "[The latest transaction should fall close to the requested time.|The newest record must be consistent with the recovery point.]"
          - "[Indexes and foreign keys must pass their consistency checks.|Sequences must stand ahead of the highest stored identifier.]"
          - "Roles and extensions [are to be confirmed separately|must also have been recovered]."
  - heading: "[Confidentiality|Handling of restored data]"
    blocks:
      - text: "[A restored copy is as sensitive as its source.|The drill instance contains genuine records and is classified accordingly.] Reports shall contain counts and checksums only. [Decryption is performed by the backup service, and you will not need to handle any key.|Encryption keys remain with the backup service and are referred to by label.] [The instance is not to be lent out for development.|Release the instance as soon as the checks are complete.]"
  - heading: "[Failed drills|If the restore does not succeed]"
    blocks:
      - steps:
          - "[Preserve the error message and the job identifier.|Retain the complete restore log.]"
          - "Inform the user at once, since [the database may presently be unprotected|later backups may share the fault]."
          - "[Try the preceding backup in order to establish the extent of the problem.|Identify the most recent backup that does restore.]"
          - "[Record both attempts; a later success does not cancel the failure.|Enter the failure in the register even if a second attempt passes.]"
pick: 3
closing:
  - heading: "[Records|The drill register]"
    blocks:
      - text: "[Each entry shall identify the backup, the duration and the result of every check.|The record must be sufficient for an auditor to repeat the exercise.] [Any check that was omitted is to be listed as such.|Departures from this procedure should be described, together with their reasons.]"
toolkit:
  name: "[backup-restore-drill|verify-backups|restore-rehearsal]"
  description: "[Restores a database backup into an isolated instance, validates it and records the result.|Tests whether backups meet their recovery objectives by means of a trial restore.] Use when [a scheduled drill is due or audit evidence is required|the user asks whether a backup can be relied upon]."
  language: "bash"
  example:
    - "pg_restore --list backups/{db}.dump"
    - "sha256sum --check backups/{db}.sha256"
  tools:
    - name: "start_drill_restore"
      title: "Start drill restore"
      description: "[Restores a backup into a newly created, isolated instance.|Provisions a temporary instance and recovers the chosen backup into it.] The instance is retained for {n} hours. [Storage is chargeable, so the user should agree beforehand.|An existing database cannot be named as the destination.]"
      read_only: false
      parameters:
        - {name: "backup_id", type: "string", description: "[Identifier of the base backup.|The backup to be restored.]", required: true}
        - {name: "recovery_time", type: "string", description: "UTC timestamp up to which logs are replayed."}
        - {name: "site", type: "string", description: "Location of the copy.", default: "primary", choices: ["primary", "secondary"]}
    - name: "list_backups"
      title: "List backups"
      description: "[Enumerates retained backups with their type, size and completion time.|Returns the backup catalogue for one database, most recent first.]"
      read_only: true
      parameters:
        - {name: "database", type: "string", description: "Source database, for example {db}.", required: true}
        - {name: "kind", type: "string", description: "Type of backup to include.", default: "all", choices: ["all", "full", "incremental"]}
    - name: "verify_backup_chain"
      title: "Verify backup chain"
      description: "Confirms checksums and reports any missing log segments. [This is a preliminary to a restore and does not replace one.|It should be called before a restore is begun.]"
      read_only: true
      parameters:
        - {name: "backup_id", type: "string", description: "The backup to be verified.", required: true}
    - name: "get_restore_progress"
      title: "Restore progress"
      description: "Reports the current phase and the elapsed time. [Allow at least {int 30 90 30} seconds between enquiries.|The log is included if the job has failed.]"
      read_only: true
      parameters:
        - {name: "drill_id", type: "string", description: "Identifier issued when the restore began.", required: true}
    - name: "run_integrity_checks"
      title: "Run integrity checks"
      description: "[Compares a restored instance with its manifest.|Examines the tables, indexes and sequences of a restored instance.] Only totals and checksums are returned."
      read_only: true
      parameters:
        - {name: "drill_id", type: "string", description: "The drill concerned.", required: true}
        - {name: "thorough", type: "boolean", description: "Whether every page is read.", default: false}
    - name: "close_drill"
      title: "Close drill"
      description: "Enters the outcome in the register and releases the temporary instance. [Entries cannot afterwards be amended.|The backup itself is unaffected.]"
      read_only: false
      parameters:
        - {name: "drill_id", type: "string", description: "The drill to be concluded.", required: true}
        - {name: "outcome", type: "string", description: "Result of the exercise.", required: true, choices: ["passed", "failed", "objective_missed"]}
        - {name: "remarks", type: "string", description: "[Observations for the auditor.|Any omissions or departures from procedure.]"}
