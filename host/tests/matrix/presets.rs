//! How presets combine.

use headlong_config::{Config, Preset, Request};
use headlong_plugin_api::core::options::Value;

use crate::mix::request;

fn load(presets: &[&str]) -> Config {
    Config::load(&request(presets)).unwrap()
}

#[test]
fn any_two_presets_from_different_groups_commute() {
    let all = Preset::all();
    for (place, first) in all.iter().enumerate() {
        for second in all[..place].iter().filter(|second| second.group != first.group) {
            let table =
                |presets: [&str; 2]| Config::load(&request(&presets)).ok().map(|it| it.to_table());
            assert!(
                table([first.name, second.name]) == table([second.name, first.name]),
                "{} {}",
                first.name,
                second.name
            );
        }
    }
}

#[test]
fn two_from_one_group_combine_or_the_later_is_all_that_counts() {
    for first in Preset::all() {
        for second in Preset::names_in(first.group).into_iter().filter(|&name| name != first.name) {
            let Ok(both) = Config::load(&request(&[first.name, second])) else { continue };
            if both.notices.iter().any(|notice| {
                notice.starts_with(&format!("preset {second} replaces preset {}", first.name))
            }) {
                assert_eq!(both.to_table(), load(&[second]).to_table());
            } else {
                assert_eq!(both.to_table(), load(&[second, first.name]).to_table());
            }
        }
    }
    let both = load(&["temple", "decoys"]);
    assert!(
        both.settings.game.title() == "temple"
            && both.value("cues.decoys") == Some(Value::Flag(true))
    );
}

#[test]
fn a_preset_that_gives_way_to_another_group_is_named() {
    let config = load(&["squat", "balance-ball"]);
    let effort = config.settings.game.common.movement.left;
    assert_eq!((effort.perform, effort.recover), (2.1, 1.0));
    assert!(
        config.notices[0].starts_with("preset squat sets")
            && config.notices[0].ends_with("preset balance-ball.")
    );
    let plugins = |presets| {
        load(presets).inputs.entries.into_iter().map(|entry| entry.name).collect::<Vec<_>>()
    };
    assert_eq!(plugins(&["plates", "toddler", "versus"]), ["keyboard", "keyboard", "serial"]);
    let refusal = Config::load(&request(&["crew", "flappy"])).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "preset crew is for convoy, and preset flappy is for flappy. Leave one out."
    );
}

#[test]
fn a_difficulty_reaches_each_game_and_scores_go_by_the_games_own_settings() {
    for game in Preset::names_in("game") {
        let games: Vec<_> = Preset::names_in("difficulty")
            .iter()
            .map(|difficulty| load(&[game, difficulty]).settings.game)
            .collect();
        for (place, one) in games.iter().enumerate() {
            assert!(!games[..place].contains(one), "{game}");
        }
        assert!(load(&[game]).settings.game == load(&[game, "medium"]).settings.game, "{game}");
    }
    assert_eq!(load(&["medium"]).rules_line(), "defaults");
    // This is a key in the scores of version 0.1.0.
    assert_eq!(
        load(&["circuit", "easy"]).rules_line(),
        "circuit.seconds=6 game=\"circuit\" rules.cooldown=0 rules.max_speed=8 rules.turn_distance=5 track.max_length=18 track.min_length=9"
    );
}

#[test]
fn a_game_that_is_picked_replaces_the_one_before_whole() {
    for game in Preset::names_in("game") {
        let picked = Config::load(&request(&["temple", "easy"]).with_pick("game", game)).unwrap();
        assert!(
            picked.to_table() == load(&[game, "easy"]).to_table() && picked.notices.is_empty(),
            "{game}"
        );
        let flags = vec![("--game".into(), "game".into(), game.to_uppercase())];
        assert_eq!(
            Config::load(&Request { flags, ..request(&[]) }).unwrap().to_table(),
            load(&[game]).to_table()
        );
    }
}

#[test]
fn controls_with_two_ways_are_refused_by_a_game_that_needs_more_unless_something_gives_it() {
    for game in ["temple", "compass", "circuit", "convoy", "arena"] {
        let refusal = Config::load(&request(&[game, "plates"])).unwrap_err().to_string();
        assert!(
            refusal.starts_with(&format!("preset plates gives only left and right, and {game}"))
        );
        assert_eq!(load(&[game, "plates", "one-switch"]).inputs.entries[0].name, "serial");
        let inputs = vec!["serial".into(), "keyboard".into()];
        Config::load(&Request { inputs, ..request(&[game, "plates"]) }).unwrap();
    }
    for game in ["runner", "sums", "flappy", "red-light", "flight", "favourites"] {
        assert!(load(&[game, "plates"]).notices.is_empty());
    }
}

#[test]
fn a_time_limit_that_may_cut_the_sets_short_is_named() {
    assert!(load(&["rehab", "minute"]).notices[0].contains("after 60 s, even if its sets"));
    assert!(load(&["rehab"]).notices.is_empty() && load(&["minute"]).notices.is_empty());
}
