//! Gestures before a webcam, or in a video file: wave left, wave right, rise and duck.
//!
//! `ffmpeg` gives small grey pictures. `motion` finds what moved between two of them, `gestures`
//! turns that into signals, and the shared stage turns those into actions.

mod ffmpeg;
mod gestures;
mod motion;
mod picture;
mod posture;
mod travel;
mod webcams;

use std::path::{Path, PathBuf};

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::{Feed, Listener, Trigger, Tuning};

use ffmpeg::{Next, Video};
use gestures::Gestures;

/// The share of one side of the picture that a waving hand and forearm stir.
const FULL_WAVE: f32 = 0.03;
/// The share of the picture's height that a player moves in a rise or a duck.
const FULL_RISE: f32 = 0.15;

/// Stillness is zero for every signal. `dwell` outlasts a single odd picture.
const TUNING: Tuning =
    Tuning { smoothing: 0.02, dwell: 0.06, settle: 0.15, timeout: 2.0, ..Tuning::IMMEDIATE };

fn usual_triggers() -> [Trigger; 4] {
    [
        Trigger::new(gestures::LEFT, Action::LEFT, FULL_WAVE),
        Trigger::new(gestures::RIGHT, Action::RIGHT, FULL_WAVE),
        Trigger::new(gestures::HEIGHT, Action::UP, FULL_RISE),
        Trigger::new(gestures::HEIGHT, Action::DOWN, -FULL_RISE),
    ]
}

struct Camera {
    device: String,
    file: Option<PathBuf>,
    eye: Eye,
    listener: Listener,
}

/// What the thread that reads pictures needs to know.
#[derive(Clone, Copy)]
struct Eye {
    mirror: bool,
    /// Seconds.
    longest_hold: f32,
}

impl Input for Camera {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Device;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "Part of the webcam's name; the first webcam if empty";
        let device = options.text("device", help, "")?.trim().to_owned();
        let file = options.file("file", "A video file to watch in place of a webcam")?;
        if file.is_some() && !device.is_empty() {
            return Err(options.error("file", "is set as well as `device`. Remove one.").into());
        }
        let help = "Flip the picture, so that a player who faces the camera has left on the left";
        let mirror = options.flag("mirror", help, true)?;
        let help = "Seconds after which a rise or duck that is held becomes the new rest";
        let longest_hold = options.number("longest_hold", help, 5.0, 0.5..=600.0)?;
        let listener = Listener::new(options, TUNING, &usual_triggers())?;
        Ok(Self { device, file, eye: Eye { mirror, longest_hold }, listener })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        let (eye, device) = (self.eye, self.device.clone());
        if let Some(file) = self.file.clone() {
            ffmpeg::check_file(&file)?;
            self.listener.start(waker, move |feed| {
                // To return an error would play the file again.
                match eye.watch_file(&file, feed) {
                    Ok(()) if feed.is_wanted() => info!("the video is over"),
                    Ok(()) => {}
                    Err(error) => warn!("{error}"),
                }
                Ok(())
            });
        } else {
            ffmpeg::check_installed()?;
            self.listener.start(waker, move |feed| eye.watch_webcam(&device, feed));
        }
        Ok(())
    }

    fn survey(&self) -> Result<Vec<String>> {
        if let Some(file) = &self.file {
            ffmpeg::check_file(file)?;
            return Ok(vec![file.display().to_string()]);
        }
        ffmpeg::check_installed()?;
        Ok(webcams::all()?.into_iter().map(|webcam| webcam.name).collect())
    }

    fn hint(&self) -> String {
        match self.listener.has_signal() {
            true => "Wave on the left or the right to turn.".into(),
            false => "Waiting for the camera.".into(),
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.listener.update(game, out);
    }
}

impl Eye {
    fn watch_file(self, file: &Path, feed: &Feed) -> Result<()> {
        self.watch(Video::open(&ffmpeg::file_input(file)?, self.mirror)?, feed)
    }

    fn watch_webcam(self, device: &str, feed: &Feed) -> Result<()> {
        let webcam = webcams::pick(webcams::all()?, device)?;
        let outcome = self.watch(Video::open(&webcam.input, self.mirror)?, feed);
        let reason = outcome.map_or_else(|error| error.to_string(), |()| "it has stopped".into());
        let advice = "See that it is plugged in, allowed, and not used by another program.";
        Err(format!("{}: {reason}. {advice}", webcam.name).into())
    }

    /// Feeds signals until the video ends or they are no longer wanted.
    fn watch(self, mut video: Video, feed: &Feed) -> Result<()> {
        let mut gestures = Gestures::new(self.longest_hold);
        while feed.is_wanted() {
            match video.next()? {
                Next::Picture(grey) => {
                    gestures.see(&grey).into_iter().for_each(|(name, size)| feed.value(name, size));
                }
                Next::NotYet => {}
                Next::End => break,
            }
        }
        Ok(())
    }
}

export_input!(Camera);

#[cfg(test)]
mod tests;
