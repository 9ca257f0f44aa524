//! The worker's own end: loads one library and answers the host until it goes away.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{process, thread};

use abi_stable::std_types::RSlice;
use headlong_abi::Post;
use headlong_plugin_api::wire::{self, Failure, Reply};

use super::frames::{self, Tag};
use super::watchdog;
use crate::library::Library;

/// As much as a program's main thread has on Linux, so that a plugin behaves alike everywhere.
const STACK: usize = 8 << 20;

static TO_HOST: OnceLock<Mutex<File>> = OnceLock::new();

/// Runs this process as a worker for the library at `path`.
pub fn serve(path: &Path) -> io::Result<()> {
    let (from_host, to_host) = take_pipes()?;
    TO_HOST.get_or_init(|| Mutex::new(to_host));
    let path = path.to_owned();
    thread::Builder::new().name("plugin".into()).stack_size(STACK).spawn(move || {
        let post = Post { sender: 0, send: forward };
        let library = watchdog::timed(|| Library::open(&path, post));
        // Where a loaded file can be deleted, this leaves nothing behind even if the host is killed.
        let _ = std::fs::remove_file(path);
        let library = library.unwrap_or_else(|error| give_up(Failure::new(error)));
        let mut from_host = BufReader::new(from_host);
        while let Ok((_, request)) = frames::read(&mut from_host) {
            tell(Tag::Call, &watchdog::timed(|| library.call(0, &request)));
        }
        // The pipe closes however the host ends. If the plugin is stuck then, the watchdog ends it.
        // Exiting from this thread would run the plugin's `Drop`, which may never return.
        thread::spawn(|| process::exit(0)).join()
    })?;
    give_up(watchdog::watch())
}

extern "C" fn forward(_: u64, notice: RSlice<'_, u8>) {
    tell(Tag::Notice, &notice);
}

fn tell(tag: Tag, bytes: &[u8]) {
    if let Some(pipe) = TO_HOST.get() {
        let _ =
            frames::write(&mut *pipe.lock().unwrap_or_else(PoisonError::into_inner), tag, bytes);
    }
}

fn give_up(failure: Failure) -> ! {
    tell(Tag::Call, &wire::encode(&Reply::Err(failure)).unwrap_or_default());
    process::exit(1)
}

/// Moves the protocol off standard input and output, where a plugin's `println!` would corrupt it.
/// What the plugin prints then goes to standard error, and it has nothing to read.
#[cfg(unix)]
fn take_pipes() -> io::Result<(File, File)> {
    use std::os::fd::AsFd;
    let pipes =
        (io::stdin().as_fd().try_clone_to_owned()?, io::stdout().as_fd().try_clone_to_owned()?);
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    // A crash here is a student's slip, not something to fill the disk with.
    let none = rustix::process::Rlimit { current: Some(0), maximum: Some(0) };
    rustix::process::setrlimit(rustix::process::Resource::Core, none)?;
    Ok((pipes.0.into(), pipes.1.into()))
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "an OS call")]
fn take_pipes() -> io::Result<(File, File)> {
    use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
    use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};
    let pipes = (
        io::stdin().as_handle().try_clone_to_owned()?,
        io::stdout().as_handle().try_clone_to_owned()?,
    );
    let nothing = File::open("NUL")?.into_raw_handle();
    for (which, handle) in
        [(STD_INPUT_HANDLE, nothing), (STD_OUTPUT_HANDLE, io::stderr().as_raw_handle())]
    {
        // SAFETY: both handles stay open for as long as the process lives.
        if unsafe { SetStdHandle(which, handle) } == 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok((pipes.0.into(), pipes.1.into()))
}
