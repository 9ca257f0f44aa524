//! The whole input, on video files played by the real ffmpeg.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use headlong_plugin_api::prelude::*;

use super::puppet::*;
use crate::{Camera, ffmpeg};

/// Saves a compressed film, as a phone would, in a light that comes and goes.
fn save(folder: &Path, name: &str, moves: &[(Move, f32)]) -> PathBuf {
    let light: Lighting = |t, _| 0.9 + 0.3 * (3.0 * t).sin();
    let film = Studio { light, noise: 10.0, size: [160, 120], ..Studio::PLAIN }.film(moves);
    let (raw, packed) = (folder.join("raw"), folder.join("packed.mp4"));
    fs::write(&raw, film.concat()).unwrap();
    let mut arguments: Vec<_> =
        "-f rawvideo -pix_fmt gray -s 160x120 -r 30 -i".split(' ').collect();
    arguments.extend([
        raw.to_str().unwrap(),
        "-c:v",
        "mpeg4",
        "-q:v",
        "4",
        packed.to_str().unwrap(),
    ]);
    assert!(ffmpeg::run(&arguments).unwrap().status.success());
    fs::rename(packed, folder.join(name)).unwrap();
    folder.join(name)
}

fn start(file: &Path, options: Options) -> Result<Camera> {
    let mut camera = Camera::new(&mut options.with("file", file.display()))?;
    camera.start(Waker::default())?;
    Ok(camera)
}

fn update_until(camera: &mut Camera, is_done: impl Fn(&Actions) -> bool) -> Actions {
    let (began, mut out) = (Instant::now(), Actions::default());
    while !is_done(&out) {
        assert!(began.elapsed() < Duration::from_secs(60), "it got no further than {out:?}");
        thread::sleep(Duration::from_millis(10));
        camera.update(&Snapshot::default(), &mut out);
    }
    out
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_file_plays_once_with_the_players_own_left_as_left() {
    let folder = tempfile::tempdir().unwrap();
    let moves = [WAVE_RIGHT, DUCK, WAVE_LEFT, RISE].map(|gesture| [(gesture, 1.8), (STILL, 0.7)]);
    let file = save(folder.path(), "gestures.mp4", moves.as_flattened());
    let mut camera = start(&file, Options::default()).unwrap();
    let out = update_until(&mut camera, |out| out.lost);
    assert_eq!(out.performed(), [Action::LEFT, Action::DOWN, Action::RIGHT, Action::UP]);
    // A device would be opened again in half a second.
    thread::sleep(Duration::from_millis(1500));
    assert_eq!(camera.hint(), "Waiting for the camera.");
}

#[test]
#[ignore = "needs ffmpeg"]
fn an_odd_name_is_only_a_name_and_the_mirror_can_be_off() {
    let folder = tempfile::tempdir().unwrap();
    let file = save(folder.path(), "-y %d, 'é'.mp4", &[(WAVE_RIGHT, 2.0)]);
    let mut camera = start(&file, Options::default().with("mirror", false)).unwrap();
    assert_eq!(update_until(&mut camera, |out| out.lost).performed(), [Action::RIGHT]);
}

#[test]
#[ignore = "needs ffmpeg"]
fn what_is_not_a_video_is_refused_at_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |file: &Path| start(file, Options::default()).err().unwrap().to_string();
    let film = save(folder.path(), "film.mp4", &[(STILL, 0.2)]);
    for no_file in [folder.path(), Path::new(&format!("concat:{}", film.display()))] {
        assert!(refusal(no_file).starts_with("there is no file"), "{no_file:?}");
    }
    for text in ["", "my notes", "ffconcat version 1.0\nfile film.mp4\n"] {
        let file = folder.path().join("other.mp4");
        fs::write(&file, text).unwrap();
        assert!(refusal(&file).contains("cannot be played"), "{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs ffmpeg"]
fn ffmpeg_ends_with_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = save(folder.path(), "long.mp4", &[(STILL, 10.0)]);
    let mut camera = start(&file, Options::default()).unwrap();
    update_until(&mut camera, |out| out.has_signal);
    let mut processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
    let plays_it = |process: &PathBuf| {
        let line = fs::read_to_string(process.join("cmdline"));
        line.is_ok_and(|line| line.contains(file.to_str().unwrap()))
    };
    let (process, began) = (processes.find(plays_it).unwrap(), Instant::now());
    drop(camera);
    // A child that has not been waited for stays in /proc.
    while process.exists() {
        assert!(began.elapsed() < Duration::from_secs(8), "ffmpeg is still there");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn without_ffmpeg_the_error_says_how_to_get_it() {
    const NOWHERE: &str = "/nonexistent";
    // A test cannot safely change its own variables, so it runs itself again.
    if env::var_os("PATH").is_none_or(|path| path != NOWHERE) {
        let mut again = Command::new(env::current_exe().unwrap());
        let output = again.arg("without_ffmpeg").env("PATH", NOWHERE).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        return assert!(report.contains("ok. 1 passed"), "{report}");
    }
    let mut camera = Camera::new(&mut Options::default()).unwrap();
    for error in [camera.survey().unwrap_err(), camera.start(Waker::default()).unwrap_err()] {
        assert!(error.to_string().contains("apt install ffmpeg"), "{error}");
    }
}
