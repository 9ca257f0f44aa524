//! Checks that a plugin survives whatever a game can throw at it.

use std::time::Instant;

use headlong_plugin_api::core::options::{Declared, Value};
use headlong_plugin_api::core::{Event, EventKind, Exits};
use headlong_plugin_api::glam::vec2;
use headlong_plugin_api::sound::Sound;
use headlong_plugin_api::wire::{self, Output, Request};
use serde_json::json;

use crate::film::{OPENS, Scenario, Still};
use crate::trial::{Checked, Fault, Trial};

/// Milliseconds that a frame has, at 30 a second.
const FRAME: f32 = 33.0;

/// Puts the circumstances in front of a fault's message.
fn during(circumstances: impl ToString) -> impl FnOnce(Fault) -> Fault {
    move |fault| Fault {
        message: format!("{}, {}", circumstances.to_string(), fault.message),
        ..fault
    }
}

fn show_all(trial: &mut Trial, film: &[Still]) -> Checked {
    film.iter().try_for_each(|moment| trial.show(moment).map(drop))
}

fn shown(output: Output) -> (Vec<u8>, Vec<Sound>) {
    (output.list, output.soundtrack.sounds)
}

/// Plays `film`, and returns what each moment drew and sounded.
fn drawings(trial: &mut Trial, film: &[Still]) -> Checked<Vec<(Vec<u8>, Vec<Sound>)>> {
    film.iter().map(|moment| trial.show(moment).map(shown)).collect()
}

/// A short game with a bit of everything: a wait, a window and a miss.
fn sampler() -> Scenario {
    Scenario { fps: 4.0, ..Scenario::approach("[left,right]", 4.0, 4.5) }
}

pub(super) fn loads(trial: &mut Trial) -> Checked {
    trial.play(&Scenario::new(&[""; 0], true, 0.2))
}

pub(super) fn restarts(trial: &mut Trial) -> Checked {
    let film = trial.begin(&Scenario::lost_game())?;
    show_all(trial, &film)?;
    show_all(trial, &film[1..])
        .map_err(during("in a second game, where `t` starts again at zero"))?;
    for start in (20..film.len()).step_by(23) {
        trial.begin(&Scenario::lost_game())?;
        show_all(trial, &film[start..film.len().min(start + 25)])
            .map_err(during("swapped in during a game"))?;
    }
    Ok(())
}

pub(super) fn long_run(trial: &mut Trial) -> Checked {
    trial.play(&Scenario { fps: 1.3, until: 600.0, ..Scenario::good_run() })
}

pub(super) fn sizes(trial: &mut Trial) -> Checked {
    let sizes = [
        (0, 0),
        (800, 0),
        (0, 600),
        (1, 1),
        (2, 900),
        (900, 2),
        (64, 48),
        (400, 1000),
        (1920, 1080),
        (7680, 4320),
    ];
    sizes.into_iter().try_for_each(|(width, height): (u16, u16)| {
        trial.size = vec2(width.into(), height.into());
        trial.play(&sampler()).map_err(during(format!("at {width}x{height}")))
    })
}

pub(super) fn no_cue(trial: &mut Trial) -> Checked {
    let mut film = trial.begin(&sampler())?;
    film.iter_mut().for_each(|moment| moment.game.cues.clear());
    show_all(trial, &film).map_err(during("with no cue"))?;
    for player in film.iter_mut().flat_map(|moment| &mut moment.game.players) {
        (player.track, player.behind, player.exits) = (Vec::new(), None, Exits::default());
        (player.lives, player.max_lives) = (None, None);
    }
    show_all(trial, &film).map_err(during("in a game with no track and unlimited lives"))
}

pub(super) fn unknown_events(trial: &mut Trial) -> Checked {
    let film = trial.begin(&Scenario::approach("left", 4.0, OPENS + 0.2))?;
    show_all(trial, &film)?;
    let Some(last) = film.last() else { return Ok(()) };
    let step = trial.step_for(&Still { events: Vec::new(), game: last.game.clone() });
    let mut request = serde_json::to_value(Request::Step(step)).unwrap_or_default();
    let t = last.game.t;
    request["Step"]["events"] = json!([
        { "t": t, "event": "DragonAppeared", "wings": 2 },
        { "t": t, "event": "ActionPerformed", "action": "double-jump", "strength": 0.5 },
        { "t": t, "event": "TurnRefused", "direction": "sideways", "reason": "asleep" },
        { "t": t, "event": "Suspended" },
        { "t": t, "event": "Continued" },
    ]);
    let game = &mut request["Step"]["game"];
    game["weather"] = json!({ "rain": true });
    game["players"][0]["stance"] = json!("flying");
    game["cues"][0]["kind"] = json!("sing");
    game["cues"][0]["choices"] = json!([
        { "action": "jump", "label": "Jump", "side": "up" },
        { "action": "wave", "label": "Wave", "side": "nowhere" },
        { "action": "left", "label": "7 + 5", "side": "left" },
    ]);
    let stepped = trial.step_bytes(&wire::encode(&request).unwrap_or_default());
    stepped.map(drop).map_err(during(
        "given events and choices from a later game, which `_ => {}` should pass over",
    ))
}

pub(super) fn players(trial: &mut Trial) -> Checked {
    let scenario = Scenario::new(&["players=3", "rules.countdown=0"], true, 4.0);
    trial.viewer = 2;
    let film = trial.begin(&scenario)?;
    let whole = drawings(trial, &film).map_err(during("as the third of three players"))?;

    // If a view shows something else when the others' cues are taken away, it may be showing them
    // too, which is fine. If it then shows what it shows with no cue at all, it was reading theirs.
    let mut without = |keep: fn(u8) -> bool| {
        let mut film = trial.begin(&scenario)?;
        film.iter_mut().for_each(|moment| moment.game.cues.retain(|cue| keep(cue.player)));
        drawings(trial, &film)
    };
    let (others_only, none) = (without(|player| player != 2)?, without(|_| false)?);
    match whole == others_only && whole != none {
        true => Err(trial.fault(
            "it shows another player's cue, and not its own. Use `game.cue()` and `game.player()`.",
        )),
        false => Ok(()),
    }
}

pub(super) fn time_jumps(trial: &mut Trial) -> Checked {
    let film = trial.begin(&Scenario::lost_game())?;
    for (index, stretch) in film.chunks(37).enumerate() {
        let events: Vec<Event> = stretch.iter().flat_map(|moment| moment.events.clone()).collect();
        let game = stretch[stretch.len() - 1].game.clone();
        trial
            .show(&Still { events, game: game.clone() })
            .map_err(during("after two seconds with no frame"))?;
        let mut still = Still { events: Vec::new(), game };
        trial.show(&still).map_err(during("given the same `t` twice"))?;
        if (index + 1) * 37 >= film.len() {
            let at_the_end = trial.fault("");
            still.game.t += 86_400.0;
            still.events.push(Event::new(still.game.t, EventKind::Continued));
            trial.show(&still).map_err(|fault| Fault {
                flags: at_the_end.flags,
                ..during("a day later")(fault)
            })?;
        }
    }
    Ok(())
}

fn extremes(option: &Declared) -> Vec<Value> {
    match option.kind.as_str() {
        "flag" => vec![Value::Flag(false), Value::Flag(true)],
        "text" => vec!["".into(), "größer 大きい".into()],
        "choice" => option.choices.iter().take(30).map(|name| name.as_str().into()).collect(),
        "choices" => vec![Value::List(Vec::new())],
        _ => option.range.clone().map(Vec::from).unwrap_or_default(),
    }
}

pub(super) fn options(trial: &mut Trial) -> Checked {
    let usual = trial.options.clone();
    for option in
        trial.manifest().options.clone().iter().filter(|option| !option.name.contains('.'))
    {
        for value in extremes(option) {
            let circumstances = format!("with {} = {value}", option.name);
            trial.options = usual.clone();
            trial.options.insert(option.name.clone(), value);
            // Refusing a value with an error is a fair answer.
            let played = trial
                .try_begin(&sampler())
                .and_then(|film| show_all(trial, &film.unwrap_or_default()));
            played.map_err(during(circumstances))?;
        }
    }
    Ok(())
}

pub(super) fn repeatable(trial: &mut Trial) -> Checked {
    let film = trial.begin(&Scenario::good_run())?;
    let first = drawings(trial, &film)?;
    trial.respawn()?;
    trial.begin(&Scenario::good_run())?;
    for (moment, first) in film.iter().zip(first) {
        if shown(trial.show(moment)?) != first {
            let advice = "Take time from `game.t` and chance from `game.seed`, and do not draw in a HashMap's order.";
            return Err(trial.fault(format!(
                "the same game drew or sounded differently the second time. {advice}"
            )));
        }
    }
    Ok(())
}

pub(super) fn frame_time(trial: &mut Trial) -> Checked {
    let (film, mut times) =
        (trial.begin(&Scenario::approach("[left,right]", 4.0, 2.9))?, Vec::new());
    for moment in &film {
        let began = Instant::now();
        trial.show(moment)?;
        times.push(began.elapsed().as_secs_f32() * 1000.0);
        let rendering = trial.picture.cost(trial.size, true).unwrap_or(f32::INFINITY);
        if rendering > FRAME {
            let count = trial.picture.commands().len();
            return Err(trial.fault(format!("its {count} things would take about {rendering:.0} ms to render, and a frame has {FRAME}")));
        }
    }
    // The median, so that a busy machine does not cost anyone marks.
    times.sort_by(f32::total_cmp);
    match times[times.len() / 2] {
        usual if usual > FRAME / 2.0 => Err(trial.fault(format!(
            "`draw` takes {usual:.0} ms, and has {:.0}. Do slow work once, in `new`.",
            FRAME / 2.0
        ))),
        _ => Ok(()),
    }
}
