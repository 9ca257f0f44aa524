//! Runs the system's ffmpeg, which turns any webcam or video file into small grey pictures on a pipe.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{self, Path};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use headlong_plugin_api::{Error, Result};

use crate::picture::{Grey, HEIGHT, RATE, WIDTH};

/// The kinds of file that hold their own video. Playlists and scripts, which ffmpeg would follow to
/// other files and to the network, are left out.
const FORMATS: &str = "mov,matroska,avi,mpegts,mpeg,ogg,flv,asf,gif,yuv4mpegpipe";
/// How long a read waits, so that the caller can see in time that it is no longer wanted.
const WAIT: Duration = Duration::from_millis(100);
/// Empty reads in a row after which ffmpeg is taken to be stuck. A webcam can need seconds to wake.
const MOST_EMPTY_READS: u32 = 100;

fn command() -> Command {
    let mut command = Command::new("ffmpeg");
    command.args(["-nostdin", "-hide_banner"]).stdin(Stdio::null());
    command
}

fn did_not_run(error: io::Error) -> Error {
    let fix =
        "Install it with `apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`.";
    match error.kind() {
        ErrorKind::NotFound => format!("the camera needs the program ffmpeg. {fix}").into(),
        _ => format!("ffmpeg did not run ({error}). {fix}").into(),
    }
}

/// Runs ffmpeg to its end.
pub fn run(arguments: &[&str]) -> Result<Output> {
    command().args(arguments).output().map_err(did_not_run)
}

pub fn check_installed() -> Result<()> {
    run(&["-version"]).map(drop)
}

/// The arguments that play a file at its own pace.
pub fn file_input(file: &Path) -> Result<Vec<OsString>> {
    if !file.is_file() {
        return Err(format!("there is no file {}. Set `file` to a video.", file.display()).into());
    }
    // With this before it, no name can be taken for an option or an address.
    let mut name = OsString::from("file:");
    name.push(path::absolute(file)?);
    let limits = ["-protocol_whitelist", "file", "-format_whitelist", FORMATS, "-re", "-i"];
    Ok(limits.into_iter().map(OsString::from).chain([name]).collect())
}

/// Refuses a file that gives no picture.
pub fn check_file(file: &Path) -> Result<()> {
    let mut video = Video::open(&file_input(file)?, false)?;
    let reason = loop {
        match video.next() {
            Ok(Next::Picture(_)) => return Ok(()),
            Ok(Next::NotYet) => {}
            Ok(Next::End) => break "it has no picture".into(),
            Err(error) => break error.to_string(),
        }
    };
    let file = file.display();
    Err(format!("{file} cannot be played ({reason}). Set `file` to a video, such as an MP4.")
        .into())
}

pub enum Next {
    Picture(Box<Grey>),
    NotYet,
    End,
}

/// A running ffmpeg, which ends when this is dropped.
pub struct Video {
    child: Child,
    pictures: Receiver<Box<Grey>>,
    /// The thread that waits for the last line of ffmpeg's errors.
    complaint: Option<JoinHandle<Option<String>>>,
    empty_reads: u32,
}

impl Video {
    /// `input` is the arguments that name a webcam or a file.
    pub fn open(input: &[OsString], mirror: bool) -> Result<Self> {
        // Averaging each area into one pixel also averages away most of the sensor's noise.
        let flip = if mirror { ",hflip" } else { "" };
        let filters = format!("scale={WIDTH}:{HEIGHT}:flags=area,format=gray,fps={RATE}{flip}");
        let mut command = command();
        command.args(["-loglevel", "error"]).args(input).args(["-an", "-vf", &filters]);
        // Each thread of the encoder would hold a picture back.
        command.args(["-threads", "1", "-flush_packets", "1", "-f", "rawvideo", "pipe:1"]);
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().map_err(did_not_run)?;
        let (mut output, errors) = child.stdout.take().zip(child.stderr.take()).expect("piped");

        // Reading a pipe cannot time out, so each has a thread, which ends when ffmpeg does.
        let (sender, pictures) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut grey = [0; WIDTH * HEIGHT];
            while output.read_exact(&mut grey).is_ok() && sender.send(Box::new(grey)).is_ok() {}
        });
        let complaint = thread::spawn(move || {
            let last = BufReader::new(errors).split(b'\n').map_while(io::Result::ok).last()?;
            Some(String::from_utf8_lossy(&last).trim().to_owned())
        });
        Ok(Self { child, pictures, complaint: Some(complaint), empty_reads: 0 })
    }

    pub fn next(&mut self) -> Result<Next> {
        match self.pictures.recv_timeout(WAIT) {
            Ok(picture) => {
                self.empty_reads = 0;
                Ok(Next::Picture(picture))
            }
            Err(RecvTimeoutError::Timeout) if self.empty_reads < MOST_EMPTY_READS => {
                self.empty_reads += 1;
                Ok(Next::NotYet)
            }
            Err(RecvTimeoutError::Timeout) => Err("no picture comes".into()),
            Err(RecvTimeoutError::Disconnected) if self.child.wait()?.success() => Ok(Next::End),
            Err(RecvTimeoutError::Disconnected) => {
                let complaint = self.complaint.take().and_then(|thread| thread.join().ok()?);
                Err(complaint.unwrap_or_else(|| "ffmpeg was stopped".into()).into())
            }
        }
    }
}

impl Drop for Video {
    fn drop(&mut self) {
        // These fail only if it has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
