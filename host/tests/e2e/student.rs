//! A student's crate, really built by cargo: new, dev, pack, check, and other versions of the API.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::check::{failed, reports};
use crate::support::*;

/// These tests share one target folder, so that the dependencies are compiled once. They take turns,
/// as cargo would mistake one's `headlong-api` for another's.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn shared(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn building(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = sandbox.command(arguments);
    command
        .env("CARGO_TARGET_DIR", shared("student-target"))
        .env("HEADLONG_CACHE_DIR", shared("cache"));
    command
}

fn cargo(sandbox: &Sandbox, folder: &str, arguments: &str) -> Run {
    let mut cargo = Command::new("cargo");
    cargo
        .args(arguments.split(' '))
        .current_dir(sandbox.path(folder))
        .env("CARGO_TARGET_DIR", shared("student-target"));
    Run::of(&mut cargo).succeeded()
}

fn edit(sandbox: &Sandbox, file: &str, from: &str, to: &str) {
    assert!(sandbox.read(file).contains(from), "no {from:?} in {file}");
    sandbox.write(file, sandbox.read(file).replacen(from, to, 1));
}

#[test]
fn a_new_crate_stands_alone_passes_its_test_and_reloads_on_save() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.run("new view first").succeeded();
    fs::rename(sandbox.path("first"), sandbox.path("moved")).unwrap();
    let everything = sandbox.read("moved/Cargo.toml")
        + &sandbox.read("moved/Cargo.lock")
        + &sandbox.read("moved/headlong-api/Cargo.toml");
    assert!(
        ["winit", "wgpu", repository().to_str().unwrap()]
            .iter()
            .all(|unwanted| !everything.contains(unwanted))
    );
    assert!(cargo(&sandbox, "moved", "test --locked").out.contains("1 passed"));
    Run::of(&mut building(&sandbox, "--display none --duration 1 --view ./moved")).succeeded();

    #[cfg(unix)]
    {
        let pty = pty::Pty::start_command(
            &sandbox,
            &building(&sandbox, "dev moved --display terminal --at 3.5"),
        );
        let source = "moved/src/lib.rs";
        pty.await_text("Wait");
        edit(&sandbox, source, "\"Wait\"", "\"Steady\"");
        edit(&sandbox, source, "0.85", "0.1");
        pty.await_text("Steady");
        for (mistake, message) in [
            ("let _: u8 = game;", "--> src/lib.rs:16:"),
            ("game.cues[9].label();", "panicked at src/lib.rs:16:"),
        ] {
            edit(&sandbox, source, "canvas.status(game);", mistake);
            pty.await_text(message);
            pty.await_text("Steady");
            edit(&sandbox, source, mistake, "canvas.status(game);");
            pty.await_text("up to date");
        }
        edit(&sandbox, source, "canvas.status(game);", "if game.t > 0.0 { return; }");
        pty.await_text("The picture is blank: nothing was drawn");
    }
}

#[test]
fn a_class_that_shares_one_crate_name_is_marked_one_by_one() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    for student in ["ada", "bea", "cy", "dee", "eli", "flo"] {
        sandbox.run(&format!("new view class/{student}/my-view")).succeeded();
    }
    sandbox.run("new input class/gus").succeeded();
    let source = |student: &str| format!("class/{student}/my-view/src/lib.rs");
    edit(&sandbox, &source("bea"), "canvas.status(game);", "canvas.status(game)");
    edit(
        &sandbox,
        &source("cy"),
        "canvas.status(game);",
        "while game.t > 1.0 { std::thread::park(); }",
    );
    edit(&sandbox, &source("dee"), "choice.side), color", "choice.side), canvas.theme().wait");
    edit(&sandbox, &source("dee"), "\"Now!\"", "\"Wait\"");
    // The host's own API is used, whatever a student did to their copy.
    sandbox.write("class/ada/my-view/headlong-api/core/src/lib.rs", "broken");
    sandbox.write("class/eli/my-view/target/huge", "").write("class/eli/my-view/.env", "secret");
    sandbox.run("pack class/eli/my-view -o class/eli.zip").succeeded();
    fs::remove_dir_all(sandbox.path("class/eli")).unwrap();
    let zip = zip::ZipArchive::new(fs::File::open(sandbox.path("class/eli.zip")).unwrap()).unwrap();
    let has = |name: &str| zip.index_for_name(&format!("my-view/{name}")).is_some();
    assert!(
        has("src/lib.rs") && has("headlong-api/Cargo.toml") && !has("target/huge") && !has(".env")
    );
    sandbox.write("class/flo/my-view/build.rs", "fn main() { loop { std::thread::park() } }");

    let run = Run::of(building(&sandbox, "check class --json").env("HEADLONG_BUILD_SECONDS", "20"));
    let all = reports(&run.ended(1, &["[7/7]"]));
    let passed: Vec<_> = all
        .iter()
        .filter(|report| report["passed"] == true)
        .map(|report| &report["name"])
        .collect();
    assert_eq!(passed, ["ada", "eli", "gus"]);
    let message =
        |student: usize, check: usize| all[student]["checks"][check]["message"].as_str().unwrap();
    assert!(message(1, 0).contains("src/lib.rs:16"), "{}", message(1, 0));
    assert!(message(2, 1).contains("endless loop") && message(5, 0).contains("stopped after 20 s"));
    assert_eq!(failed(&all[3]), ["wait-now", "greyscale", "opening"]);
}

#[test]
fn what_built_on_windows_or_macos_builds_for_the_marker_however_it_is_wrapped() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.run("new view plain").succeeded();
    let (manifest, starter) = (sandbox.read("plain/Cargo.toml"), sandbox.read("plain/src/lib.rs"));
    let source = format!(
        r#"{starter}
        mod sky;
        const _: &[u8] = include_bytes!("star.png");
        const _: &[u8] = include_bytes!("..\\assets\\café.txt");
        const _: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "\\assets\\", "more.txt"));"#
    );
    // macOS keeps an accent as a letter of its own.
    let files = [
        ("cargo.toml", manifest.as_str()),
        ("Src/Lib.rs", &source),
        ("Src/Sky.rs", "const _: &[u8] = include_bytes!(\"STAR.png\");"),
        ("Src/Star.PNG", "star"),
        ("Assets/Cafe\u{301}.txt", "tea"),
        ("Assets/more.txt", "more"),
    ];
    for (number, (path, text)) in files.into_iter().enumerate() {
        sandbox.write(&format!("class/ada/{path}"), text);
        let name = path.rsplit('/').next().unwrap().replace("Cafe\u{301}", "café");
        sandbox.write(&format!("class/bo_12_900{number}_{name}"), text);
    }
    sandbox.write("class/ada/backup/Cargo.toml", &manifest);
    sandbox.write("class/ada/backup/src/lib.rs", "export_view!(Broken);");
    sandbox.write("class/cy/lib.rs", &starter);
    let inner = crate::hand_ins::zipped(&files.map(|(path, text)| (path, text.as_bytes())));
    sandbox.write("class/dee.zip", crate::hand_ins::zipped(&[("work/inner.zip", &inner)]));
    let mut tar = Command::new("tar");
    Run::of(
        tar.args(["czf", "class/eli.tar.gz", "-C", "class", "ada"]).current_dir(sandbox.path("")),
    )
    .succeeded();
    sandbox.write(
        "class/flo/lib.rs",
        format!("{starter}const _: &[u8] = include_bytes!(\"lost.png\");"),
    );

    // Gus's work is inside the starter that he was given, and uses a crate beside it.
    sandbox.write("class/gus/Cargo.toml", &manifest).write("class/gus/src/lib.rs", &starter);
    sandbox.write("class/gus/mine/Cargo.toml", format!("{manifest}util = {{ path = '../util' }}"));
    sandbox.write("class/gus/mine/src/lib.rs", format!("{starter}pub use util::HELP;"));
    sandbox.write("class/gus/util/Cargo.toml", "[package]\nname = 'util'");
    sandbox.write("class/gus/util/src/lib.rs", "pub const HELP: u8 = 1;");
    let frames =
        "const _: [&[u8]; 2] = [include_bytes!(\"frame-1.png\"), include_bytes!(\"art/b.png\")];";
    sandbox.write("class/hal_13_9101_lib-1.rs", format!("{starter}{frames}"));
    sandbox.write("class/hal_13_9102_frame-1.png", "");
    sandbox.write("class/hal_13_9103_art.zip", crate::hand_ins::zipped(&[("art/b.png", b"")]));

    sandbox.write("quick.toml", "points.loads = 1");
    let all = reports(&Run::of(&mut building(&sandbox, "check class --rubric quick.toml --json")));
    let messages: Vec<_> = all.iter().map(|report| &report["checks"][0]["message"]).collect();
    let passed: Vec<_> =
        all.iter().filter(|it| it["passed"] == true).map(|it| &it["name"]).collect();
    assert_eq!(passed, ["ada", "cy", "dee", "eli", "gus", "bo_12", "hal_13"], "{messages:#?}");
    assert!(all.len() == 8 && messages[4].as_str().unwrap().contains("lost.png"));
    assert!(all[5]["path"].as_str().unwrap().ends_with("mine"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_build_ends_with_the_check_that_began_it() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.run("new view mine").succeeded();
    let script = format!(
        "fn main() {{ std::fs::write({:?}, std::process::id().to_string()).unwrap(); loop {{ std::thread::park() }} }}",
        sandbox.path("id")
    );
    let mut host = building(sandbox.write("mine/build.rs", script), "check mine").spawn().unwrap();
    while sandbox.read("id").is_empty() {
        assert!(host.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    signal(host.id(), "INT");
    host.wait().unwrap();
    eventually(|| has_ended(sandbox.read("id").parse().unwrap()), || "build.rs to end".into());
}

#[test]
fn an_asset_with_an_old_date_is_built_in_and_errors_name_the_api() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.run("new view dated").succeeded();
    let source = "dated/src/lib.rs";
    edit(
        &sandbox,
        source,
        "canvas.status(game);",
        "info!(\"{}\", include_str!(\"../my word.txt\"));",
    );
    let play = || Run::of(&mut building(&sandbox, "dev dated --display none --duration 0"));
    for word in ["first", "second"] {
        let path = sandbox.write("dated/my word.txt", word).path("dated/my word.txt");
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
        drop(file);
        play().ended(0, &[&format!("[dated] {word}")]);
    }
    edit(&sandbox, source, "info!(", "game.score; info!(");
    let run = play().ended(1, &["headlong_plugin_api::"]);
    assert!(!run.err.contains("abi_stable"), "{}", run.err);
}

#[test]
fn a_plugin_built_against_the_first_api_plays_with_what_has_been_added_since() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    let frozen = fs::File::open(repository().join("host/tests/frozen/first-api.zip")).unwrap();
    zip::ZipArchive::new(frozen).unwrap().extract(sandbox.path("first")).unwrap();
    cargo(&sandbox, "first", "build --locked");
    fs::copy(
        shared("student-target").join("debug").join(library_name("first")),
        sandbox.path(&library_name("first")),
    )
    .unwrap();
    // `unknown-events` sends it events and fields beyond even today's.
    sandbox.run(&format!("check {}", library_name("first"))).succeeded();
    let shot = |view: String| sandbox.screenshot(&format!("--seed 1 --duration 4.5 --view {view}"));
    assert!(shot(library_name("first")) == shot(sandbox.install("example-shapes", ".")));
}

#[test]
fn a_plugin_of_the_released_api_works_as_built_and_as_source() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    let frozen = repository().join("host/tests/frozen/released-0.1-api.zip");
    let mut zip = zip::ZipArchive::new(fs::File::open(frozen).unwrap()).unwrap();
    zip.extract(sandbox.path("released")).unwrap();
    cargo(&sandbox, "released", "build --locked");
    let library = library_name("released");
    fs::copy(shared("student-target").join("debug").join(&library), sandbox.path(&library))
        .unwrap();
    // `check` builds source against today's API.
    Run::of(&mut building(&sandbox, &format!("check {library} released"))).succeeded();

    let game = "--display none --input bot --seed 1 --duration 4.5";
    let as_built = sandbox.screenshot(&format!("{game} --view {library}"));
    sandbox.run("new view today --template released/src/lib.rs").succeeded();
    Run::of(&mut building(&sandbox, &format!("{game} --view ./today --screenshot a.png")))
        .succeeded();
    assert!(Image::open(&sandbox.path("a.png")) == as_built);
}

#[test]
fn a_plugin_built_against_a_later_api_plays_without_the_parts_this_host_lacks() {
    let (_turn, sandbox) = (turn(), Sandbox::new());
    sandbox.run("new view later").succeeded();
    for (file, from, to) in [
        (
            "core/src/event.rs",
            "    /// No player is left.",
            "/// New.\nDragonAppeared,\n/// No player is left.",
        ),
        (
            "core/src/snapshot.rs",
            "pub struct Player {",
            "pub struct Player {\n/// New.\npub wings: u8,",
        ),
        (
            "plugin-api/src/wire/mod.rs",
            "pub struct Output {",
            "pub struct Output {\n/// New.\npub smells: Vec<u8>,",
        ),
        (
            "plugin-api/src/wire/list.rs",
            "}\n\n/// Appends a command.",
            "/// New.\nHologram(String),\n}\n\n/// Appends a command.",
        ),
        (
            "plugin-api/src/draw/canvas.rs",
            "self.animated = true;",
            "self.commands.push(Command::Hologram(\"owl\".into()));",
        ),
    ] {
        edit(&sandbox, &format!("later/headlong-api/{file}"), from, to);
    }
    edit(
        &sandbox,
        "later/src/lib.rs",
        "canvas.status(game);",
        "canvas.animate(); assert_eq!(game.player().wings, 0); canvas.status(game);",
    );
    let run = Run::of(&mut building(
        &sandbox,
        "--display none --seed 1 --duration 4.5 --view ./later --screenshot a.png",
    ));
    run.ended(0, &["made for a later headlong"]);
    let today = sandbox.screenshot(&format!(
        "--seed 1 --duration 4.5 --view {}",
        sandbox.install("starter-view", ".")
    ));
    assert!(Image::open(&sandbox.path("a.png")) == today);
}

#[test]
fn a_template_is_copied_under_the_new_name_and_nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.run("new view lesson").succeeded();
    sandbox
        .write("lesson/src/lib.rs", "// export_view!(Yours);")
        .write("lesson/assets/a.txt", "kept")
        .write("lesson/target/junk", "");
    sandbox.run("new view mine --template lesson").succeeded();
    assert_eq!(
        (sandbox.read("mine/assets/a.txt"), sandbox.path("mine/target").exists()),
        ("kept".into(), false)
    );
    assert!(
        ["Cargo.toml", "Cargo.lock"]
            .iter()
            .all(|file| sandbox.read(&format!("mine/{file}")).contains("name = \"mine\""))
    );
    sandbox.run("new view lesson").refused(&["not an empty folder"]);
    sandbox.run("new input other --template lesson").refused(&["headlong new view"]);
    assert_eq!(sandbox.read("lesson/src/lib.rs"), "// export_view!(Yours);");
}

#[test]
fn a_zip_cannot_write_outside_its_folder() {
    let sandbox = Sandbox::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(sandbox.path("a.zip")).unwrap());
    for name in ["Cargo.toml", "src/../../../escaped.rs"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
    }
    zip.finish().unwrap();
    sandbox.run("new view a/b --template a.zip").refused(&["outside its folder"]);
}

#[test]
fn a_zip_of_a_whole_class_is_not_taken_for_one_student() {
    let sandbox = Sandbox::new();
    let one = crate::hand_ins::zipped(&[("Cargo.toml", b"")]);
    for files in [
        [("ada/Cargo.toml", &b""[..]), ("bob/x/Cargo.toml", b"")],
        [("ada.zip", &one), ("bob.zip", &one)],
    ] {
        sandbox.write("a.zip", crate::hand_ins::zipped(&files));
        sandbox.run("new view mine --template a.zip").refused(&["it holds 2 plugins (ada"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_cargo_or_linker_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.run("new view mine").succeeded();
    Run::of(sandbox.command("check mine").env("PATH", ""))
        .refused(&["cargo is not installed", "rustup.rs"]);
    let linker =
        format!("CARGO_TARGET_{}_UNKNOWN_LINUX_GNU_LINKER", std::env::consts::ARCH.to_uppercase());
    let mut dev = sandbox.command("dev mine --display none");
    Run::of(dev.env(linker, "no-such-cc").env("CARGO_TARGET_DIR", sandbox.path("target")))
        .ended(1, &["Rust needs a linker", "build-essential"]);
}
