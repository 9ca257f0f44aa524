//! The kinds of file that headlong writes, and how each is known again.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

/// What an output holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A recording, which is always a new file.
    Recording,
    /// The config that `calibrate` makes, which is always a new file.
    Calibration,
    /// `--events`.
    EventLog,
    /// `--screenshot`.
    Png,
    /// `--animation`.
    Gif,
    /// `--audio-out`.
    Wav,
    /// `report --csv`.
    ReportSheet,
    /// `report --html`.
    ReportPage,
    /// `check --csv`.
    Marks,
    /// `check --html`.
    Gallery,
    /// `check --junit`.
    Junit,
    /// `check --gradescope`.
    Gradescope,
    /// `pack`'s zip.
    PackedCrate,
    /// One of `manual`'s pages.
    ManPage,
}

impl Format {
    /// What to call a file of this format; `None` for one that never takes another's place.
    pub(crate) fn earlier_output(self) -> Option<&'static str> {
        Some(match self {
            Self::Recording | Self::Calibration => return None,
            Self::EventLog => "an event log",
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF",
            Self::Wav => "a WAV file",
            Self::ReportSheet => "a sheet as `report` left it",
            Self::ReportPage => "a page from `report`",
            Self::Marks => "a sheet as `check` left it",
            Self::Gallery => "a gallery from `check`",
            Self::Junit => "JUnit results from `check`",
            Self::Gradescope => "Gradescope's results",
            Self::PackedCrate => "a zip from `pack`",
            Self::ManPage => "one of headlong's man pages",
        })
    }

    /// How its name must end, where other programs go by that.
    pub(crate) fn extension(self) -> Option<&'static str> {
        match self {
            Self::Png => Some("png"),
            Self::Gif => Some("gif"),
            Self::Wav => Some("wav"),
            Self::PackedCrate => Some("zip"),
            _ => None,
        }
    }

    /// Whether the file at `path` is of this format. A sheet that a spreadsheet has saved again is
    /// not: it may hold someone's own marks or notes.
    pub(crate) fn is_format_of(self, path: &Path) -> io::Result<bool> {
        let mut bytes = Vec::new();
        File::open(path)?.take(1024).read_to_end(&mut bytes)?;
        let start = String::from_utf8_lossy(&bytes);
        let first_line = start.lines().next().unwrap_or_default();
        Ok(match self {
            Self::Recording => first_line.contains("{\"headlong_recording\""),
            Self::Calibration => false,
            Self::EventLog => start.starts_with("{\"t\":") && first_line.contains("\"event\":"),
            Self::Png => bytes.starts_with(b"\x89PNG"),
            Self::Gif => bytes.starts_with(b"GIF8"),
            Self::Wav => bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WAVE"),
            Self::ReportSheet => start.starts_with("\u{feff}\"recording\",\"started\","),
            Self::ReportPage => start.contains("<title>headlong report</title>"),
            Self::Marks => start.starts_with("\u{feff}\"name\",\"score\",\"max_score\","),
            Self::Gallery => start.contains("<title>headlong check</title>"),
            Self::Junit => start.starts_with("<?xml") && start.contains("<testcase name=\"loads\""),
            Self::Gradescope => start.contains("\"score\":") && start.contains("\"tests\":"),
            Self::PackedCrate => is_packed_crate(File::open(path)?),
            Self::ManPage => start.contains("\n.TH headlong"),
        })
    }
}

/// `pack` puts everything in one folder, with the plugin API in that.
fn is_packed_crate(file: File) -> bool {
    let Ok(zip) = zip::ZipArchive::new(BufReader::new(file)) else { return false };
    let names: Vec<_> = zip.file_names().flatten().collect();
    let Some((folder, _)) = names.first().and_then(|name| name.split_once('/')) else {
        return false;
    };
    let has_api = zip.index_for_name(&format!("{folder}/headlong-api/Cargo.toml")).is_some();
    has_api && names.iter().all(|name| name.split('/').next() == Some(folder))
}
