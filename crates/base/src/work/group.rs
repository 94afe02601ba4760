//! A child and all that it starts: a process group on Unix, and a job on Windows.

use std::io;
use std::process::{Child, Command};

use self::system::Members;
use super::strays::MARK;

/// Dropping it ends the whole group, and so does the end of this process.
pub(super) struct Group {
    pub leader: Child,
    members: Members,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        const ENCODING: &str = "PYTHONIOENCODING";
        // Python would take its streams for a legacy code page on Windows, and lose the very characters that hide text.
        if std::env::var_os(ENCODING).is_none() {
            command.env(ENCODING, "utf-8");
        }
        let (leader, members) = Members::start(command.env(&*MARK, "1"))?;
        Ok(Self { leader, members })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.members.end(&self.leader);
        end(&mut self.leader);
    }
}

/// This fails only when there is nothing left to end.
fn end(child: &mut Child) {
    let _ = child.kill().and_then(|()| child.wait());
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub struct Members {
        /// It ends the group when its input closes, as that does even if this process is killed. As a member, it also
        /// keeps the group's id from being given to another.
        watchdog: Option<Child>,
    }

    impl Members {
        pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            let leader = command.process_group(0).spawn()?;
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"]);
            shell.process_group(leader.id().cast_signed());
            let watchdog = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
            Ok((leader, Self { watchdog }))
        }

        pub fn end(&mut self, leader: &Child) {
            let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
            self.watchdog.iter_mut().for_each(super::end);
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Without it, Ctrl-C would reach the child first, and its end would be taken for a crash.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// Windows ends a job's processes when its last handle closes.
    pub struct Members(Option<Job>);

    impl Members {
        pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            // A child that has already ended cannot be added.
            let _ = job.assign_process(leader.as_raw_handle() as isize);
            Ok((leader, Self(Some(job))))
        }

        pub fn end(&mut self, _: &Child) {
            self.0 = None;
        }
    }
}
