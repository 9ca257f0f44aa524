//! `headlong doctor`: tries each thing that headlong can use, and says what to do about those it lacks.

use std::env::consts::OS;
use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use headlong_config::{Config, Entry, Language, data_folder};
use headlong_loader::Catalog;
use headlong_loader::cargo::{how_to_get_a_linker, how_to_get_rust};
use headlong_plugin_api::Source;
use headlong_plugin_api::draw::Canvas;
use headlong_plugin_api::glam::Vec2;
use headlong_plugin_api::wire::{Kind, Request};
use headlong_render::Renderer;
use serde_json::json;

pub fn report((config, catalog): &(Config, Catalog), as_json: bool) -> Result<String> {
    let (language, mut renderer) = (config.settings.language, Renderer::default());
    let window = headlong_play::display::probe_window().map(|()| "a window can be opened".into());
    let window =
        window.map_err(|why| anyhow!("no window: {why:#}. The terminal and `lines` still work."));
    let advice =
        "Install a Vulkan driver (on Debian, mesa-vulkan-drivers). Only 3D views need one.";
    let gpu = renderer.start_3d().map(String::from).map_err(|why| anyhow!("{why}. {advice}"));
    let mut findings = vec![
        ("display".to_owned(), window),
        ("gpu".into(), gpu),
        ("audio".into(), headlong_audio::probe_speaker()),
        ("speech".into(), headlong_audio::probe_speech(language.code)),
        ("language".into(), Ok(language.name.into())),
        ("fonts".into(), fonts(&mut renderer)),
    ];
    findings.extend(plugins_and_devices(config, catalog));
    let data = data_folder().map(|folder| what_is_kept(&folder));
    findings.push((
        "data".into(),
        data.context("there is no folder for scores and profiles. Set HEADLONG_DATA_DIR."),
    ));
    findings.push(("cache".into(), headlong_loader::cache_folder().map(with_size)));
    findings.push(("rust".into(), toolchain()));

    let (mut text, mut rows) = (String::new(), Vec::new());
    for (name, finding) in findings {
        let (is_ok, detail) =
            (finding.is_ok(), finding.unwrap_or_else(|error| format!("{error:#}")));
        let mark = if is_ok { "ok" } else { "MISSING" };
        writeln!(text, "{mark:7} {name:8} {}", detail.replace(char::is_control, " "))?;
        rows.push(json!({ "name": name, "ok": is_ok, "detail": detail }));
    }
    Ok(if as_json { format!("{:#}\n", json!(rows)) } else { text })
}

fn with_size(folder: &Path) -> String {
    let bytes = headlong_loader::bytes_in(folder) as f64;
    let size = if bytes < 1e6 {
        format!("{:.0} kB", (bytes / 1e3).ceil())
    } else {
        format!("{:.1} MB", bytes / 1e6)
    };
    format!("{} holds {size}", folder.display())
}

fn what_is_kept(data: &Path) -> String {
    let count = |folder: &str, extension: &str| {
        let files = data.join(folder).read_dir().into_iter().flatten().flatten();
        files.filter(|file| file.path().extension().is_some_and(|end| end == extension)).count()
    };
    let (recordings, profiles) = (count("recordings", "jsonl"), count("profiles", "toml"));
    format!("{} (recordings: {recordings}, profiles: {profiles})", with_size(data))
}

fn fonts(renderer: &mut Renderer) -> Result<String> {
    let lacks_letters = |language: &&Language| {
        renderer.lacks_letters(Canvas::new(Vec2::ONE).text(language.get("aim"), Vec2::ZERO))
    };
    let lacking: Vec<_> = headlong_config::LANGUAGES
        .iter()
        .filter(lacks_letters)
        .map(|language| language.code)
        .collect();
    ensure!(
        lacking.is_empty(),
        "none for {}. On Debian, install fonts-noto-cjk and fonts-noto-core.",
        lacking.join(", ")
    );
    Ok("every language can be shown".into())
}

/// Whether each plugin loads, and what each input that has devices finds.
fn plugins_and_devices(config: &Config, catalog: &Catalog) -> Vec<(String, Result<String>)> {
    let (mut findings, mut loaded) = (Vec::new(), Vec::new());
    for found in catalog.all() {
        let name = found.name();
        match catalog.load(found) {
            Ok(plugin) if plugin.manifest().source == Source::Device => {
                let configured = config.inputs.entries.iter().find(|entry| entry.name == name);
                findings.push((
                    name.clone(),
                    devices(configured.unwrap_or(&Entry::input(&name)), catalog),
                ));
                loaded.push(name);
            }
            Ok(_) => loaded.push(name),
            Err(error) => findings.push(("plugin".into(), Err(error))),
        }
    }
    findings.push(("plugins".into(), Ok(loaded.join(", "))));
    findings
}

fn devices(entry: &Entry, catalog: &Catalog) -> Result<String> {
    let found = catalog.create(entry, Kind::Input)??.call(&Request::Survey)?.devices;
    ensure!(!found.is_empty(), "no device was found. Connect one, if you mean to use this input.");
    Ok(found.join(", "))
}

/// Builds and links an empty program, which is what a student's plugin will need.
fn toolchain() -> Result<String> {
    const NEEDED: &str = env!("CARGO_PKG_RUST_VERSION");
    let advice = || format!("Only writing plugins needs it. {}", how_to_get_rust(OS));
    let cargo = Command::new("cargo")
        .arg("--version")
        .output()
        .ok()
        .filter(|output| output.status.success());
    let cargo = cargo.with_context(|| format!("cargo cannot be run. {}", advice()))?;
    let version =
        String::from_utf8_lossy(&cargo.stdout).split(' ').nth(1).unwrap_or_default().to_owned();
    let numbers = |version: &str| {
        version.split('.').map_while(|part| part.parse().ok()).collect::<Vec<u32>>()
    };
    ensure!(
        numbers(&version) >= numbers(NEEDED),
        "Rust is {version}, and plugins need {NEEDED}. Run: rustup update"
    );

    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("empty.rs"), "fn main() {}")?;
    let built = Command::new("rustc").arg("empty.rs").current_dir(folder.path()).output();
    ensure!(
        built.is_ok_and(|output| output.status.success()),
        "Rust {version} cannot link a program.{}",
        how_to_get_a_linker(OS)
    );
    Ok(format!("{version}, and it can link"))
}
