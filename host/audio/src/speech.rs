//! Speech, from the system's own voice. It is rendered to WAV and mixed like any sample.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, OnceLock};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::clip::Clip;

/// Half a minute of speech. More is cut off.
const MOST_LETTERS: usize = 500;
/// Enough for every menu.
const MOST_REMEMBERED: usize = 100;
/// What espeak-ng and `say` call normal, in words a minute.
const USUAL_PACE: f32 = 175.0;

/// Set once the voice has failed, so that it is reported once and not tried again.
static IS_BROKEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, PartialEq)]
struct Manner {
    language: String,
    rate: f32,
}

type Job = (String, Manner, Arc<OnceLock<Clip>>);

pub(crate) struct Speech {
    manner: Manner,
    waits: bool,
    spoken: HashMap<String, Arc<OnceLock<Clip>>>,
    jobs: Option<SyncSender<Job>>,
}

impl Speech {
    pub(crate) fn new(language: &str, rate: f32, waits: bool) -> Self {
        let manner = Manner { language: language.into(), rate };
        Self { manner, waits, spoken: HashMap::new(), jobs: None }
    }

    pub(crate) fn retune(&mut self, language: &str, rate: f32) {
        *self = Self::new(language, rate, self.waits);
    }

    /// The clip of these words, which may be filled in later. `None` if they will not be spoken.
    pub(crate) fn say(&mut self, words: &str) -> Option<Arc<OnceLock<Clip>>> {
        if let Some(clip) = self.spoken.get(words) {
            return Some(Arc::clone(clip));
        }
        if IS_BROKEN.load(Ordering::Relaxed) || words.trim().is_empty() {
            return None;
        }
        let clip = Arc::default();
        let job =
            (words.chars().take(MOST_LETTERS).collect(), self.manner.clone(), Arc::clone(&clip));
        if self.waits {
            perform(job);
        } else {
            let jobs = self.jobs.get_or_insert_with(|| {
                let (jobs, queue) = mpsc::sync_channel(16);
                thread::spawn(move || queue.into_iter().for_each(perform));
                jobs
            });
            jobs.try_send(job).ok()?;
        }
        if self.spoken.len() >= MOST_REMEMBERED {
            self.spoken.clear();
        }
        self.spoken.insert(words.into(), Arc::clone(&clip));
        Some(clip)
    }
}

fn perform((words, manner, clip): Job) {
    let spoken = speak(&words, &manner).unwrap_or_else(|error| {
        if !IS_BROKEN.swap(true, Ordering::Relaxed) {
            tracing::warn!("There is no speech: {error:#}");
        }
        Clip::default()
    });
    clip.get_or_init(|| spoken);
}

/// The name of the program that speaks `language` here. An error says what to install.
pub fn probe(language: &str) -> Result<String> {
    let manner = Manner { language: language.into(), rate: 1.0 };
    ensure!(speak("1 2", &manner)?.seconds() > 0.0, "the system's voice says nothing");
    Ok(command(&manner, Path::new("")).get_program().display().to_string())
}

fn speak(words: &str, manner: &Manner) -> Result<Clip> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("speech.wav");
    let mut command = command(manner, &file);
    let name = command.get_program().display().to_string();
    let started =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut voice = started
        .ok()
        .with_context(|| format!("{name} cannot be run. Install the package {name}."))?;
    // The words go by standard input, where they can only be text. Double square brackets would
    // begin a command to the voice, and a line's end is a pause only after punctuation.
    let plain = words
        .replace(['[', ']'], " ")
        .replace('\n', " ;\n")
        .replace(|letter: char| letter.is_control(), " ");
    let written = voice.stdin.take().map(|mut input| input.write_all(plain.as_bytes()));
    let ending = voice.wait_with_output()?;
    ensure!(
        ending.status.success(),
        "{name} failed: {}",
        String::from_utf8_lossy(&ending.stderr).trim()
    );
    written.transpose()?;
    // Words with nothing to say in them leave no file.
    fs::read(file).map_or(Ok(Clip::default()), |file| Clip::decode(&file, usize::MAX))
}

fn command(Manner { language, rate }: &Manner, file: &Path) -> Command {
    let pace = format!("{:.0}", USUAL_PACE * rate);
    let mut command;
    if cfg!(windows) {
        const SCRIPT: &str = "Add-Type -AssemblyName System.Speech; \
            $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
            $voice.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo]::CreateSpecificCulture($env:SPEECH_LANGUAGE)); \
            $voice.Rate = [int]$env:SPEECH_RATE; $voice.SetOutputToWaveFile($env:SPEECH_FILE); \
            $voice.Speak((New-Object IO.StreamReader([Console]::OpenStandardInput())).ReadToEnd()); $voice.Dispose()";
        // Its rate goes from -10 to 10, which is a third to three times the usual.
        let steps = format!("{:.0}", (10.0 * rate.log(3.0)).clamp(-10.0, 10.0));
        command = Command::new("powershell");
        command.args(["-NoProfile", "-NonInteractive", "-Command", SCRIPT]);
        command.env("SPEECH_LANGUAGE", language).env("SPEECH_RATE", steps).env("SPEECH_FILE", file);
    } else if cfg!(target_os = "macos") {
        command = Command::new("say");
        command.args(["--data-format=LEI16@22050", "-r", &pace, "-o"]).arg(file);
    } else {
        let voice = match language.as_str() {
            "zh" => "cmn",
            "pt" => "pt-br",
            same => same,
        };
        command = Command::new("espeak-ng");
        command.args(["--stdin", "-b", "1", "-z", "-v", voice, "-s", &pace, "-w"]).arg(file);
    }
    command
}
