//! A child process and all that it starts, which end together: when the host is done with them, or
//! when the host itself ends, in any way.

use std::io;
use std::process::{Child, Command};

/// Dropping it ends every process in it.
pub(crate) struct Family {
    pub(crate) child: Child,
    keeper: Option<system::Keeper>,
}

impl Family {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        let (child, keeper) = system::start(command)?;
        Ok(Self { child, keeper: Some(keeper) })
    }

    pub(crate) fn end(&mut self) {
        if let Some(keeper) = self.keeper.take() {
            keeper.end_all();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

/// The family is a process group. Its first member is a shell that waits on a pipe from the host, and
/// kills the group when that closes. The system closes it even if the host is killed.
#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub(super) struct Keeper(Child);

    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Keeper)> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -s KILL 0"]).env_clear().process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let keeper = Keeper(shell.spawn().map_err(io::Error::other)?);
        // In a group of its own, the child does not hear Ctrl-C, which is for the host.
        match command.process_group(keeper.0.id().cast_signed()).spawn() {
            Ok(child) => Ok((child, keeper)),
            Err(error) => {
                keeper.end_all();
                Err(error)
            }
        }
    }

    impl Keeper {
        pub(super) fn end_all(mut self) {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

/// The family is a job, which Windows ends when its one handle is closed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "OS calls")]
mod system {
    use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
    use std::process::{Child, Command};
    use std::{io, ptr};

    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    };

    pub(super) struct Keeper(OwnedHandle);

    pub(super) fn start(command: &mut Command) -> io::Result<(Child, Keeper)> {
        // SAFETY: both pointers may be null, which asks for an unnamed job that is not inherited.
        let job = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        if job.is_null() {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle is open, and nothing else owns it.
        let keeper = Keeper(unsafe { OwnedHandle::from_raw_handle(job) });
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the pointer and the size are those of the structure that this class asks for.
        if unsafe { SetInformationJobObject(job, class, (&raw const limits).cast(), size) } == 0 {
            return Err(io::Error::last_os_error());
        }
        let child = command.spawn()?;
        // SAFETY: both handles are open. This fails only for a child that has ended already.
        unsafe { AssignProcessToJobObject(job, child.as_raw_handle()) };
        Ok((child, keeper))
    }

    impl Keeper {
        pub(super) fn end_all(self) {
            drop(self.0);
        }
    }
}
