//! The parts of the docs that are made from the code. `UPDATE_DOCS=1 cargo test docs` rewrites them.

use std::fmt::Write;
use std::fs;

use headlong_config::{Config, Preset, Request, Settings, Source};
use headlong_games::Feature;
use headlong_plugin_api::core::bus::Wiring;
use headlong_plugin_api::core::options::Declared;
use headlong_plugin_api::core::{Audience, Topic};
use serde_json::Value;

use crate::support::*;

/// Checks the text between `<!-- NAME -->` and `<!-- end -->` in a page.
#[track_caller]
pub fn check_part(page: &str, name: &str, fresh: &str) {
    let path = repository().join("docs").join(page);
    let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let marker = format!("<!-- {name} -->\n");
    let (before, rest) = text.split_once(&marker).unwrap();
    let (current, after) = rest.split_once("<!-- end -->").unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, format!("{before}{marker}{fresh}<!-- end -->{after}")).unwrap();
    }
    assert_eq!(current, fresh, "{page} is out of date: run UPDATE_DOCS=1 cargo test docs");
}

#[test]
fn the_event_table_and_diagram_match_the_controllers() {
    let wiring_of = |presets: &[&str]| {
        let sources = presets.iter().map(|&name| Source::Preset(name.into())).collect();
        let config =
            Config::load(&Request { sources, ignore_variables: true, ..Request::default() });
        config.unwrap().settings.game.build(1, 0).wiring()
    };
    let (plain, mut wiring) = (wiring_of(&[]), wiring_of(&[]));
    let mixes: [&[&str]; 11] = [
        &["toddler", "rehab", "adaptive"],
        &["temple", "coop"],
        &["sums", "rehab", "coop"],
        &["versus"],
        &["flappy"],
        &["red-light"],
        &["circuit"],
        &["favourites"],
        &["flight"],
        &["convoy"],
        &["arena"],
    ];
    for extra in mixes.into_iter().flat_map(wiring_of) {
        wiring.extend(wiring.iter().all(|one| one.name != extra.name).then_some(extra));
    }
    let mut table =
        "| Event | Meaning | Published by | Heard by | Reaches |\n|---|---|---|---|---|\n"
            .to_owned();
    for &(topic, meaning) in Topic::ALL {
        let who = |list: fn(&Wiring) -> &[Topic]| {
            wiring
                .iter()
                .filter(|one| list(one).contains(&topic))
                .map(|one| one.name)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let from = Some(who(|one| one.publishes))
            .filter(|names| !names.is_empty())
            .unwrap_or("inputs".into());
        let reach = match topic.audience() {
            Audience::Rules => "rules only",
            Audience::Plugins => "plugins",
            Audience::Log => "plugins, log",
        };
        writeln!(
            table,
            "| `{topic:?}` | {meaning} | {from} | {} | {reach} |",
            who(|one| one.hears)
        )
        .unwrap();
    }
    check_part("events.md", "events", &table);

    let mut diagram = "```mermaid\nflowchart TD\n".to_owned();
    for (from, speaker) in plain.iter().enumerate().filter(|(_, one)| !one.hears.is_empty()) {
        writeln!(diagram, "    c{from}[{}]", speaker.name).unwrap();
        for (to, listener) in plain.iter().enumerate().filter(|&(to, _)| to != from) {
            let shared = speaker.publishes.iter().filter(|topic| listener.hears.contains(topic));
            let shared: Vec<_> = shared.map(|topic| format!("{topic:?}")).collect();
            if !shared.is_empty() {
                writeln!(diagram, "    c{from} -- {} --> c{to}", shared.join(", ")).unwrap();
            }
        }
    }
    check_part("events.md", "diagram", &(diagram + "```\n"));
}

fn option_table(options: &[Declared]) -> String {
    let mut table = "| Key | Meaning | Accepts | Default |\n|---|---|---|---|\n".to_owned();
    for Declared { name, help, accepts, default, .. } in options {
        let default = default.as_ref().map_or(String::new(), |value| format!("`{value}`"));
        writeln!(table, "| `{name}` | {help} | {accepts} | {default} |").unwrap();
    }
    table
}

#[test]
fn the_config_reference_matches_the_settings() {
    check_part("config.md", "settings", &option_table(&Settings::declared()));
}

#[test]
fn the_plugin_reference_matches_the_bundled_plugins() {
    let plugins: Vec<Value> =
        serde_json::from_str(&Sandbox::new().run("plugins --json").out).unwrap();
    let mut text = String::new();
    for plugin in plugins {
        let [name, kind, about] =
            ["name", "kind", "about"].map(|key| plugin[key].as_str().unwrap());
        let options: Vec<Declared> = serde_json::from_value(plugin["options"].clone()).unwrap();
        writeln!(text, "### `{name}` ({kind})\n\n{about}.\n").unwrap();
        if !options.is_empty() {
            writeln!(text, "{}", option_table(&options)).unwrap();
        }
    }
    check_part("plugins.md", "plugins", &text);
}

#[test]
fn the_list_of_checks_matches_the_checker() {
    let rows = headlong_check::CHECKS
        .iter()
        .map(|check| format!("| `{}` | {} | {} |\n", check.name, check.audience(), check.about));
    check_part(
        "instructors.md",
        "checks",
        &("| Check | For | A plugin that passes... |\n|---|---|---|\n".to_owned()
            + &rows.collect::<String>()),
    );
}

#[test]
fn the_tutorials_show_the_code_that_is_compiled_and_checked() {
    for (page, name) in [
        ("tutorial.md", "step1"),
        ("tutorial.md", "step2"),
        ("tutorial.md", "step3"),
        ("tutorial-input.md", "input"),
    ] {
        let code = fs::read_to_string(
            repository().join(format!("plugin-api/examples/tutorial/{name}.rs")),
        )
        .unwrap();
        check_part(page, name, &format!("```rust\n{code}```\n"));
    }
}

#[test]
fn the_gallery_has_a_picture_and_a_command_for_each_preset_that_shows() {
    let has_a_picture = |preset: &Preset| {
        ["game", "players", "presentation"].contains(&preset.group)
            && !["by-ear", "screen-reader"].contains(&preset.name)
    };
    let cell = |preset: Preset| {
        let (name, about) = (preset.name, preset.about());
        assert!(
            repository().join(format!("docs/images/games/{name}.png")).exists(),
            "add {name} to scripts/gallery"
        );
        format!("![{name}](images/games/{name}.png)<br>{about}<br>`headlong --preset {name}`")
    };
    let cells: Vec<_> = Preset::all().into_iter().filter(has_a_picture).map(cell).collect();
    let rows: String = cells.chunks(3).map(|row| format!("| {} |\n", row.join(" | "))).collect();
    check_part("games.md", "gallery", &format!("| | | |\n|---|---|---|\n{rows}"));
}

#[test]
fn the_pages_on_games_show_real_code_and_configs_that_play() {
    let code =
        fs::read_to_string(repository().join("core/games/src/runner/variants/quiz.rs")).unwrap();
    check_part("adding-a-mechanic.md", "quiz", &format!("```rust\n{code}```\n"));
    let page = fs::read_to_string(repository().join("docs/games.md")).unwrap();
    let configs: Vec<_> =
        page.split("```toml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(configs.len(), 2);
    for config in configs {
        Sandbox::new().write("a.toml", config).events("--config a.toml --duration 0.1");
    }
}

#[test]
fn the_pages_on_worlds_show_a_level_that_can_be_finished_and_a_config_that_plays() {
    let example = |page: &str| {
        let text =
            fs::read_to_string(repository().join("docs").join(page)).unwrap().replace("\r\n", "\n");
        text.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
    };
    let sandbox = Sandbox::new();
    let log = sandbox
        .write("a.toml", example("levels.md"))
        .events("--preset convoy --set level.file=a.toml --input bot --view text --fps 1");
    assert_eq!(named(&log, "LevelFinished").len(), 1);
    sandbox.write("b.toml", example("arena.md")).events("--config b.toml --duration 0.1");
}

#[test]
fn the_rubric_in_the_guide_works() {
    let guide = fs::read_to_string(repository().join("docs/instructors.md")).unwrap();
    let rubric = guide.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    Sandbox::new().write("rubric.toml", rubric).run("check text --rubric rubric.toml").succeeded();
}

#[test]
fn each_example_is_under_eighty_lines() {
    let files = fs::read_dir(repository().join("plugin-api/examples"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let lengths: Vec<_> = files
        .filter_map(|path| fs::read_to_string(path).ok())
        .map(|code| code.lines().count())
        .collect();
    assert!(lengths.len() >= 5 && lengths.iter().all(|&lines| lines < 80), "{lengths:?}");
}

/// Each recipe in the guide is a TOML block whose first line names its file, or a block of commands.
#[test]
#[ignore = "needs a graphics adapter, such as Mesa's"]
fn every_recipe_in_the_guide_runs() {
    let (guide, sandbox) =
        (fs::read_to_string(repository().join("docs/recipes.md")).unwrap(), Sandbox::new());
    sandbox.write("ada/notes.txt", "");
    let mut commands = 0;
    for (language, block) in
        guide.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
    {
        if language == "toml" {
            sandbox.write(block.lines().next().unwrap().trim_start_matches("# "), block);
        }
        for line in block.lines().filter(|_| language == "sh") {
            let arguments = line.strip_prefix("headlong ").unwrap().split(" > ").next().unwrap();
            let plays = arguments.starts_with("--")
                || (arguments.starts_with("replay") && !arguments.contains("--animation"));
            let unseen = if plays {
                "--display none --duration 20 --fps 5 --screenshot last.png"
            } else {
                ""
            };
            sandbox.run(&format!("{arguments} {unseen}")).succeeded();
            commands += 1;
        }
    }
    assert!(commands > 15);
}

#[test]
fn the_list_of_refusals_matches_the_games() {
    let mut table = "| Game | Does not go with | Why, and what to do |\n|---|---|---|\n".to_owned();
    for game in headlong_games::GAMES {
        for (feature, why) in game.cannot {
            let what = match feature {
                Feature::Sets => "sets, as in `rehab`",
                Feature::Adapting => "a window that narrows or adapts, as in `adaptive`",
                Feature::AnyWay => "`session.any_way`, as in `toddler` and `one-key`",
                Feature::SlowMovement => "a slow movement, such as `squat` or `sit-to-stand`",
                Feature::Teams => "`versus` and `coop`",
            };
            writeln!(table, "| {} | {what} | {why} |", game.name).unwrap();
        }
    }
    check_part("games.md", "refusals", &table);
}

#[test]
fn the_list_of_presets_matches_the_program() {
    let rows = Preset::all().into_iter().map(|preset| {
        let folder = match preset.game {
            Some(game) => {
                format!("core/games/src/{}/presets/{}", game.name.replace('-', "_"), preset.group)
            }
            None => "host/config/presets".into(),
        };
        let link = format!("[`{0}`](../{folder}/{0}.toml)", preset.name);
        format!("| {} | {link} | {} |\n", preset.group, preset.about())
    });
    check_part(
        "config.md",
        "presets",
        &("| Group | Preset | What it is |\n|---|---|---|\n".to_owned()
            + &rows.collect::<String>()),
    );
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_our_names_and_each_subcommand_has_a_man_page() {
    let sandbox = Sandbox::new();
    sandbox.write("headlong.bash", sandbox.run("completions bash").succeeded().out);
    let complete = |words: &str, last: &str, before: &str| {
        let script = format!(
            "source headlong.bash; COMP_WORDS=(headlong {words} {last}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _headlong headlong {last} {before}; echo ${{COMPREPLY[@]}}"
        );
        Run::of(
            std::process::Command::new("bash").args(["-c", &script]).current_dir(sandbox.path("")),
        )
        .out
    };
    assert_eq!(complete("", "show", "headlong"), "showcase\n");
    assert_eq!(complete("--preset", "fl", "--preset"), "flappy flight\n");
    assert_eq!(complete("replay --view", "wh", "--view"), "whack-a-mole\n");

    sandbox.run("manual man/man1").succeeded();
    assert!(sandbox.read("man/man1/headlong.1").contains("headlong\\-replay(1)"));
    assert!(sandbox.read("man/man1/headlong-replay.1").contains("Begin at this time"));
}
