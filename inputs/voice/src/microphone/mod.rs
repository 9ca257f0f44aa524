//! A microphone as a stream of samples, whichever library the system needs.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod system;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use headlong_plugin_api::Result;

/// How long a read waits, so that the caller can see in time that it is no longer wanted.
const WAIT: Duration = Duration::from_millis(100);
/// Empty reads in a row after which the device is taken to be gone. Unplugging often gives no
/// error, only an end to the samples. A sleeping sound server can need 2 s to give the first.
const MOST_EMPTY_READS: u32 = 30;
/// About a second of blocks. A reader that is further behind loses the rest.
const MOST_WAITING: usize = 100;

const NONE_FOUND: &str = "there is no microphone. Plug one in, and let this program use it.";

pub struct Microphone {
    /// Recording stops when this is dropped.
    _stream: system::Stream,
    rate: u32,
    blocks: Receiver<Vec<f32>>,
    empty_reads: u32,
}

impl Microphone {
    /// Opens the first whose name contains `wanted`, or the system's own choice if that is empty.
    pub fn open(wanted: &str) -> Result<Self> {
        let names = names()?;
        let name = if wanted.is_empty() { None } else { Some(pick(&names, wanted)?) };
        let (sender, blocks) = mpsc::sync_channel(MOST_WAITING);
        // This runs on the system's audio thread, which must never wait.
        let deliver = move |block| drop(sender.try_send(block));
        let (_stream, rate) = system::record(name, deliver).map_err(|error| {
            format!("the microphone did not open ({error}). Close any program that is using it.")
        })?;
        Ok(Self { _stream, rate, blocks, empty_reads: 0 })
    }

    /// Samples a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// The next samples, of one channel. There may be none yet.
    pub fn read(&mut self) -> Result<Vec<f32>> {
        match self.blocks.recv_timeout(WAIT) {
            Ok(block) => {
                self.empty_reads = 0;
                Ok(block)
            }
            Err(RecvTimeoutError::Timeout) if self.empty_reads < MOST_EMPTY_READS => {
                self.empty_reads += 1;
                Ok(Vec::new())
            }
            Err(_) => Err("the microphone has stopped. See that it is plugged in.".into()),
        }
    }
}

/// The microphones' names. To have none is an error.
pub fn names() -> Result<Vec<String>> {
    Some(system::names()?).filter(|names| !names.is_empty()).ok_or_else(|| NONE_FOUND.into())
}

fn pick<'a>(names: &'a [String], wanted: &str) -> Result<&'a str> {
    let lower = wanted.to_lowercase();
    let containing = names.iter().filter(|name| name.to_lowercase().contains(&lower));
    // The shortest, so that "Headset" is not taken to mean "Monitor of Headset".
    containing.min_by_key(|name| name.len()).map(String::as_str).ok_or_else(|| {
        let names = names.join(", ");
        format!("no microphone has \"{wanted}\" in its name. Set `device` to one of: {names}.")
            .into()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_microphone_is_picked_by_part_of_its_name() {
        let names = ["Monitor of USB Headset", "USB Headset", "Webcam"].map(String::from);
        assert_eq!(pick(&names, "headset").unwrap(), "USB Headset");
        let error = pick(&names, "piano").unwrap_err().to_string();
        assert!(error.ends_with("USB Headset, Webcam."), "{error}");
    }
}
