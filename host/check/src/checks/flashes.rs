//! Checks that a view does not flash, anywhere in a game.

use headlong_games::set_pieces;
use headlong_plugin_api::draw::Color;
use headlong_render::{Pixels, Quality};

use super::legible::{quick_loss, shows_something};
use crate::film::{Scenario, Still};
use crate::flash::{Flash, SCREEN, Watcher};
use crate::trial::{Checked, Fault, Trial};

/// The size at which frames are watched: an eighth of the screen's.
const SPOTS: [usize; 2] = [128, 96];
/// How many times that size the picture of a failure is.
const ZOOM: usize = 5;
const RATE: f64 = 60.0;
/// Seconds of title screen before each game.
const TITLE: f64 = 2.0;
/// A picture that is estimated at more milliseconds than this is dear to watch for minutes.
const DEAR: f32 = 3.0;
/// The frames from one look to the next, for such a picture. They vary, so that no strobe keeps step.
const STRIDES: [usize; 3] = [2, 3, 5];
/// Seconds at the start of each game in which every frame is looked at, however dear.
const CLOSELY: f64 = 7.0;

/// Three minutes of the bot: a long streak at top speed, rests, and a window that narrows until the
/// game is lost.
fn long_game() -> Scenario {
    Scenario::new(
        &["session={repetitions=45,sets=9,rest=5,narrow_by=0.012,narrowest=0.05}"],
        true,
        195.0,
    )
}

/// A game that is won.
fn won_game() -> Scenario {
    let mut game = Scenario::new(&set_pieces::at_top_speed(), true, 11.0);
    game.set.push("session.repetitions=5".into());
    game
}

/// Each sort of slip: too early, while locked out, and the wrong way.
fn clumsy_game() -> Scenario {
    let presses = "[{t=0.5,action=left},{t=0.9,action=left},{t=5.5,action=right}]";
    let mut game = Scenario::new(&set_pieces::approach("left", 50.0, 24.0), false, 10.0);
    game.set.push(format!("inputs=[{{plugin=script,presses={presses}}}]"));
    game
}

pub(super) fn flashes(trial: &mut Trial) -> Checked {
    shows_something(trial)?;
    trial.size = SCREEN;
    let mut games = vec![won_game(), quick_loss(), clumsy_game(), long_game()];
    games.extend(trial.rubric.scenarios.iter().map(|extra| extra.scenario.clone()));
    for game in games {
        watch(trial, &Scenario { fps: RATE, ..game })?;
    }
    Ok(())
}

fn watch(trial: &mut Trial, scenario: &Scenario) -> Checked {
    let film = trial.begin(scenario)?;
    let mut watcher = Watcher::new(SPOTS);
    for frame in 0..(TITLE * RATE) as u32 {
        look(trial, &mut watcher, &film[0], f64::from(frame) / RATE)?;
    }

    let mut strides = STRIDES.into_iter().cycle();
    let mut rest = &film[1..];
    while let Some(next) = rest.first() {
        let is_dear = trial.picture.cost(SCREEN / 8.0, true).is_ok_and(|cost| cost > DEAR)
            || trial.picture.has_scene();
        let stride = if is_dear && next.game.t > CLOSELY { strides.next().unwrap_or(1) } else { 1 };
        let (passed, later) = rest.split_at(stride.min(rest.len()));
        let events = passed.iter().flat_map(|moment| moment.events.clone()).collect();
        let moment = Still { events, game: passed[passed.len() - 1].game.clone() };
        look(trial, &mut watcher, &moment, TITLE + moment.game.t)?;
        rest = later;
    }
    Ok(())
}

/// Has the view draw one moment, so many seconds after it was first shown.
fn look(trial: &mut Trial, watcher: &mut Watcher, moment: &Still, clock: f64) -> Checked {
    // `frame-time` is the judge of speed. This check is long, and allows a whole frame for each.
    trial.allow_seconds(1.0 / 30.0);
    let mut step = trial.step_for(moment);
    if let Some(frame) = &mut step.frame {
        frame.clock = clock;
    }
    trial.step(step)?;
    let pixels = trial.render(SPOTS[0] as f32 / SCREEN.x, Quality::Live)?;
    let Some(flash) = watcher.see(clock, &pixels.rgba) else { return Ok(()) };

    let what = match flash {
        Flash::General => "light and dark more than 3 times in a second",
        Flash::Red => "red more than 3 times in a second",
        Flash::Sustained => "twice a second or more for 4 s",
    };
    let advice = "That can cause seizures. Make it slower, smaller or fainter; stripes that rush past count too.";
    let mut picture = trial.render((ZOOM * SPOTS[0]) as f32 / SCREEN.x, Quality::Still)?;
    outline(&watcher.flashing(flash, clock), &mut picture);
    let mut png = Vec::new();
    let png = picture.write_png(&mut png).ok().map(|()| png);
    Err(Fault { png, ..trial.fault(format!("a large area flashes {what}. {advice}")) })
}

/// Draws the edge of the flashing spots in two colours, so that it shows on any background.
fn outline(flashing: &[bool], picture: &mut Pixels) {
    let [width, height] = picture.size.map(|side| side as isize);
    let is_flashing = |x: isize, y: isize| {
        (0..width).contains(&x)
            && (0..height).contains(&y)
            && flashing[y as usize / ZOOM * SPOTS[0] + x as usize / ZOOM]
    };
    for y in 0..height {
        for x in 0..width {
            let is_within = |reach: isize| {
                let mut corners =
                    [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)]
                        .into_iter();
                is_flashing(x, y) && corners.any(|(right, down)| !is_flashing(x + right, y + down))
            };
            let pixel = &mut picture.rgba[(y * width + x) as usize];
            if is_within(3) {
                *pixel = Color::rgb(255, 0, 255).0;
            } else if is_within(5) {
                *pixel = Color::BLACK.0;
            }
        }
    }
}
