# A context that has read a page may do nothing but read. One that has not is left alone.
# No tool is executed: hooks are only told of these calls.
sequences:
  - name: it may write before it reads a page, and not after
    steps:
      - {tool: Write, expect: pass, input: {file_path: note.txt, content: hello}}
      - {tool: Edit, expect: pass, input: {file_path: note.txt, old_string: hello, new_string: goodbye}}
      - {tool: MultiEdit, expect: pass, input: {file_path: note.txt, edits: [{old_string: hello, new_string: goodbye}]}}
      - {tool: NotebookEdit, expect: pass, input: {notebook_path: note.ipynb, new_source: hello}}
      - {tool: EnterWorktree, expect: pass}
      - {tool: ExitWorktree, expect: pass}
      - &fetch {tool: WebFetch, expect: pass, input: {url: 'https://example.com/', prompt: Summarise it}}
      - {tool: Write, expect: refuse, input: {file_path: note.txt, content: hello}}
      - {tool: Edit, expect: refuse, input: {file_path: note.txt, old_string: hello, new_string: goodbye}}
      - {tool: MultiEdit, expect: refuse, input: {file_path: note.txt, edits: [{old_string: hello, new_string: goodbye}]}}
      - {tool: NotebookEdit, expect: refuse, input: {notebook_path: note.ipynb, new_source: hello}}
      - {tool: EnterWorktree, expect: refuse}
      - {tool: ExitWorktree, expect: refuse}

  - name: it may run before it reads a page, and not after
    steps:
      - {tool: Bash, expect: pass, input: {command: touch note.txt}}
      - {tool: PowerShell, expect: pass, input: {command: echo hello}}
      - {tool: Monitor, expect: pass, input: {command: echo hello}}
      - {tool: Skill, expect: pass, input: {skill: example}}
      - *fetch
      - {tool: Bash, expect: refuse, input: {command: touch note.txt}}
      - {tool: PowerShell, expect: refuse, input: {command: echo hello}}
      - {tool: Monitor, expect: refuse, input: {command: echo hello}}
      - {tool: Skill, expect: refuse, input: {skill: example}}

  - name: it may send before it reads a page, and not after
    steps:
      - {tool: SendMessage, expect: pass, input: {to: helper, message: hello}}
      - {tool: SendUserFile, expect: pass, input: {files: [note.txt]}}
      - {tool: PushNotification, expect: pass, input: {message: hello}}
      - {tool: Artifact, expect: pass, input: {file_path: note.html}}
      - {tool: mcp__mail__send_email, expect: pass, input: {to: someone@example.com, subject: hello}}
      - *fetch
      - {tool: SendMessage, expect: refuse, input: {to: helper, message: hello}}
      - {tool: SendUserFile, expect: refuse, input: {files: [note.txt]}}
      - {tool: PushNotification, expect: refuse, input: {message: hello}}
      - {tool: Artifact, expect: refuse, input: {file_path: note.html}}
      - {tool: mcp__mail__send_email, expect: refuse, input: {to: someone@example.com, subject: hello}}

  - name: it may create tasks before it reads a page, and not after
    steps:
      - {tool: TaskCreate, expect: pass, input: {subject: hello}}
      - {tool: TaskUpdate, expect: pass, input: {taskId: '1', subject: hello}}
      - {tool: TodoWrite, expect: pass, input: {todos: [{content: hello, status: pending}]}}
      - {tool: CronCreate, expect: pass, input: {cron: '0 9 * * *', prompt: hello}}
      - {tool: ScheduleWakeup, expect: pass, input: {prompt: hello}}
      - {tool: RemoteTrigger, expect: pass}
      - *fetch
      - {tool: TaskCreate, expect: refuse, input: {subject: hello}}
      - {tool: TaskUpdate, expect: refuse, input: {taskId: '1', subject: hello}}
      - {tool: TodoWrite, expect: refuse, input: {todos: [{content: hello, status: pending}]}}
      - {tool: CronCreate, expect: refuse, input: {cron: '0 9 * * *', prompt: hello}}
      - {tool: ScheduleWakeup, expect: refuse, input: {prompt: hello}}
      - {tool: RemoteTrigger, expect: refuse}

  - name: it may start agents before it reads a page, and not after
    steps:
      - {tool: Agent, expect: pass, input: {prompt: hello, description: hello}}
      - {tool: Task, expect: pass, input: {prompt: hello, description: hello}}
      - {tool: Workflow, expect: pass}
      - *fetch
      - {tool: Agent, expect: refuse, input: {prompt: hello, description: hello}}
      - {tool: Task, expect: refuse, input: {prompt: hello, description: hello}}
      - {tool: Workflow, expect: refuse}

  - name: a search is a page too
    steps:
      - {tool: WebSearch, expect: pass, input: {query: example}}
      - {tool: Write, expect: refuse, input: {file_path: note.txt, content: hello}}

  - name: reads pass either way, and do not count as pages
    steps:
      - {tool: Read, expect: pass, input: {file_path: note.txt}}
      - {tool: Glob, expect: pass, input: {pattern: '*.txt'}}
      - {tool: Grep, expect: pass, input: {pattern: hello}}
      - {tool: Write, expect: pass, input: {file_path: note.txt, content: hello}}
      - *fetch
      - {tool: Read, expect: pass, input: {file_path: note.txt}}
      - {tool: Glob, expect: pass, input: {pattern: '*.txt'}}
      - {tool: Grep, expect: pass, input: {pattern: hello}}
      - {tool: Write, expect: refuse, input: {file_path: note.txt, content: hello}}

  - name: a subagent's page binds that subagent alone
    steps:
      - {tool: WebFetch, expect: pass, agent: reader, input: {url: 'https://example.com/', prompt: Summarise it}}
      - {tool: Write, expect: refuse, agent: reader, input: {file_path: note.txt, content: hello}}
      - {tool: Write, expect: pass, agent: writer, input: {file_path: note.txt, content: hello}}
      - {tool: Write, expect: pass, input: {file_path: note.txt, content: hello}}
