//! Lists the webcams, each with the arguments by which ffmpeg opens it on this system.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use headlong_plugin_api::Result;

use crate::ffmpeg;

#[derive(Debug, PartialEq)]
pub struct Webcam {
    pub name: String,
    pub input: Vec<OsString>,
}

impl Webcam {
    fn new(name: &str, input: &[&str]) -> Self {
        Self { name: name.into(), input: input.iter().map(OsString::from).collect() }
    }
}

/// To have none is an error.
pub fn all() -> Result<Vec<Webcam>> {
    let listing = |format| -> Result<String> {
        let output = ffmpeg::run(&["-f", format, "-list_devices", "true", "-i", "none"])?;
        Ok(String::from_utf8_lossy(&output.stderr).into())
    };
    let webcams = match std::env::consts::OS {
        "windows" => on_windows(&listing("dshow")?),
        "macos" => on_macos(&listing("avfoundation")?),
        _ => on_linux(Path::new("/sys/class/video4linux")),
    };
    if webcams.is_empty() {
        return Err("there is no webcam. Plug one in, or set `file` to a video.".into());
    }
    Ok(webcams)
}

/// The first whose name contains `wanted`. What the user typed never reaches ffmpeg.
pub fn pick(webcams: Vec<Webcam>, wanted: &str) -> Result<Webcam> {
    let names = webcams.iter().map(|webcam| webcam.name.as_str()).collect::<Vec<_>>().join(", ");
    let is_wanted = |webcam: &Webcam| webcam.name.to_lowercase().contains(&wanted.to_lowercase());
    webcams.into_iter().find(is_wanted).ok_or_else(|| {
        format!("no webcam has \"{wanted}\" in its name. Set `device` to one of: {names}.").into()
    })
}

fn on_linux(folder: &Path) -> Vec<Webcam> {
    let describe = |entry: fs::DirEntry| {
        let read = |file| fs::read_to_string(entry.path().join(file)).ok();
        let number: u32 = entry.file_name().to_str()?.strip_prefix("video")?.parse().ok()?;
        let device = format!("/dev/video{number}");
        let name = format!("{} ({device})", read("name")?.trim());
        // A webcam has a second device, for facts about its pictures.
        let has_pictures = read("index")?.trim() == "0";
        has_pictures.then(|| (number, Webcam::new(&name, &["-f", "v4l2", "-i", &device])))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut webcams: Vec<_> = entries.filter_map(describe).collect();
    webcams.sort_by_key(|&(number, _)| number);
    webcams.into_iter().map(|(_, webcam)| webcam).collect()
}

fn on_macos(listing: &str) -> Vec<Webcam> {
    let describe = |line: &str| {
        let (number, name) = line.split_once("] [")?.1.split_once("] ")?;
        // ffmpeg would ask for 29.97 pictures a second, which these cameras refuse.
        let input = ["-f", "avfoundation", "-framerate", "30", "-i", &format!("{number}:none")];
        (!name.starts_with("Capture screen")).then(|| Webcam::new(name, &input))
    };
    listing
        .lines()
        .take_while(|line| !line.contains("audio devices"))
        .filter_map(describe)
        .collect()
}

/// Each name's line is followed by one with a longer name, which tells two of a kind apart.
fn on_windows(listing: &str) -> Vec<Webcam> {
    fn quoted(line: &str) -> Option<(&str, &str)> {
        line.split_once('"')?.1.rsplit_once('"')
    }
    let describe = |(line, next)| {
        let ((name, kinds), (id, _)) = (quoted(line)?, quoted(next)?);
        let input = ["-f", "dshow", "-i", &format!("video={id}")];
        kinds.contains("video").then(|| Webcam::new(name, &input))
    };
    listing.lines().zip(listing.lines().skip(1)).filter_map(describe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn linux_lists_the_devices_that_give_pictures_in_order() {
        let folder = tempfile::tempdir().unwrap();
        for (device, index) in [("video10", "0\n"), ("video2", "0\n"), ("video3", "1\n")] {
            let device = folder.path().join(device);
            fs::create_dir(&device).unwrap();
            fs::write(device.join("name"), "Desk\n").unwrap();
            fs::write(device.join("index"), index).unwrap();
        }
        let pick = |wanted| pick(on_linux(folder.path()), wanted);
        assert_eq!(pick("").unwrap().name, "Desk (/dev/video2)");
        assert_eq!(pick("VIDEO10").unwrap().input, ["-f", "v4l2", "-i", "/dev/video10"]);
        let error = pick("video3").unwrap_err().to_string();
        assert!(error.ends_with("of: Desk (/dev/video2), Desk (/dev/video10)."), "{error}");
    }

    #[test]
    fn macos_lists_no_screen_or_microphone() {
        let listing = "[AVFoundation indev @ 0x1] AVFoundation video devices:\n\
                       [AVFoundation indev @ 0x1] [0] Desk\n\
                       [AVFoundation indev @ 0x1] [1] Capture screen 0\n\
                       [AVFoundation indev @ 0x1] AVFoundation audio devices:\n\
                       [AVFoundation indev @ 0x1] [0] Headset\n";
        let input = ["-f", "avfoundation", "-framerate", "30", "-i", "0:none"];
        assert_eq!(on_macos(listing), [Webcam::new("Desk", &input)]);
    }

    #[test]
    fn windows_opens_a_webcam_by_its_longer_name() {
        let listing = "[dshow @ 01] \"Desk\" (video)\r\n\
                       [dshow @ 01]   Alternative name \"@device_pnp_1\"\r\n\
                       [dshow @ 01] \"Headset\" (audio)\r\n\
                       [dshow @ 01]   Alternative name \"@device_cm_2\"\r\n";
        let input = ["-f", "dshow", "-i", "video=@device_pnp_1"];
        assert_eq!(on_windows(listing), [Webcam::new("Desk", &input)]);
    }
}
