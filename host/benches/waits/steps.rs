//! The time of one sixtieth of a second in convoy and arena: the physics step and every controller.

use std::time::Instant;

use headlong_config::{Config, Request};
use headlong_plugin_api::core::{Action, Phase};

/// The milliseconds of each step, with players who follow their cues if `is_played`.
fn steps(flags: &[(&str, &str)], seconds: f64, is_played: bool) -> Vec<f64> {
    let common = [("rules.countdown", "0"), ("rules.lives", "unlimited"), ("convoy.flyover", "0")];
    let flags = common
        .iter()
        .chain(flags)
        .map(|&(key, value)| ("the benchmark".into(), key.into(), value.into()))
        .collect();
    let settings = Config::load(&Request { flags, ignore_variables: true, ..Request::default() })
        .unwrap()
        .settings;
    let (mut bus, mut answered, mut times) =
        (settings.game.build(settings.players, 1), [0; 2], Vec::new());
    bus.act(0.0, 0, Action::START);
    while let game = bus.snapshot()
        && game.t < seconds
        && game.phase != Phase::Over
    {
        for cue in game.cues.iter().filter(|_| is_played) {
            if std::mem::replace(&mut answered[usize::from(cue.player)], cue.id) != cue.id {
                bus.act(game.t, cue.player, cue.choices[0].action);
            }
        }
        let began = Instant::now();
        bus.advance_to((times.len() + 1) as f64 / 60.0);
        bus.drain().for_each(drop);
        times.push(began.elapsed().as_secs_f64() * 1e3);
    }
    times
}

/// A floor on which so many robots, half of each kind, come at a player whom they cannot hurt.
fn crowd(robots: u32) -> String {
    let rows = (0..robots / 20).map(|row| {
        let (kind, z) = (["bumper", "sentry"][row as usize % 2], -6.0 - 1.5 * f64::from(row));
        format!("{{kind={kind},at=[-18,{z}],to=[18,{z}],count=20}},")
    });
    let rest = "{kind=scout,at=[0,0]},{kind=floor,at=[0,0],size=[400,3,400]},{kind=exit,at=[0,99]},{kind=way,at=[0,0]},{kind=way,at=[0,99]}";
    format!("[{}{rest}]", rows.collect::<String>())
}

pub fn measure(word: &str) {
    println!("\n| A step, ms | Median | 99th percentile |\n|---|---|---|");
    let robots = |count| {
        steps(
            &[("game", "arena"), ("level.things", &crowd(count)), ("arena.robots.sight", "200")],
            20.0,
            false,
        )
    };
    let cases: [(&str, &dyn Fn() -> Vec<f64>); 5] = [
        ("convoy, the whole level awake at the start", &|| {
            (0..10).flat_map(|_| steps(&[("game", "convoy")], 0.4, false)).collect()
        }),
        ("convoy, played to the end", &|| steps(&[("game", "convoy")], 600.0, true)),
        ("arena, played to the end", &|| steps(&[("game", "arena")], 600.0, true)),
        ("arena, 20 robots in pursuit", &|| robots(20)),
        ("arena, 200 robots in pursuit", &|| robots(200)),
    ];
    for (what, run) in cases.iter().filter(|(what, _)| what.contains(word) || word == "step") {
        let mut times = run();
        times.sort_by(f64::total_cmp);
        println!(
            "| {what} | {:.3} | {:.3} |",
            times[times.len() / 2],
            times[times.len() * 99 / 100]
        );
    }
}
