//! Whole inputs, with their threads, on a driver that reports what it is told to.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::sleep;
use std::time::{Duration, Instant};

use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::prelude::{Action, Actions, Input, Snapshot, Waker};

use super::rig::{button, gamepad, mat, pad, tap};
use crate::Gamepad;
use crate::driver::{Driver, Event};
use crate::hub::Hub;

impl Driver for Receiver<Event> {
    fn poll(&mut self) -> Vec<Event> {
        self.try_iter().collect()
    }
}

fn players<const N: usize>() -> (Sender<Event>, [Gamepad; N]) {
    let (events, driver) = channel();
    let hub = Hub::new(Box::new(driver));
    let mut players = [""; N].map(|toml| gamepad(toml).unwrap());
    players.iter_mut().for_each(|player| player.start_at(&hub, Waker::default()));
    (events, players)
}

fn until(player: &mut Gamepad, game: &Snapshot, is_done: impl Fn(&Actions) -> bool) -> Actions {
    let (began, mut out) = (Instant::now(), Actions::default());
    while !is_done(&out) {
        assert!(began.elapsed() < Duration::from_secs(60), "gave up at {out:?}");
        sleep(Duration::from_millis(2));
        player.update(game, &mut out);
    }
    out
}

#[test]
fn each_player_hears_their_own_pad_and_leaves_it_to_the_next() {
    let ((events, [mut first, mut second, mut third]), game) = (players(), Snapshot::default());
    for event in [[pad(0), pad(1)], tap(0, "dpad-left"), tap(1, "dpad-right")].concat() {
        events.send(event).unwrap();
    }
    assert_eq!(until(&mut first, &game, |out| out.edges.len() == 2).performed(), [Action::LEFT]);
    assert_eq!(until(&mut second, &game, |out| out.edges.len() == 2).performed(), [Action::RIGHT]);
    assert_eq!(third.hint(), "Connect a gamepad.");

    drop(first);
    until(&mut third, &game, |out| out.has_signal);
    assert_eq!(third.hint(), "Steer with the pad or the stick.");
    events.send(Event::Disconnected(1)).unwrap();
    until(&mut second, &game, |out| out.lost && !out.has_signal);
}

#[test]
fn a_lesson_hears_buttons_that_no_trigger_names() {
    let (events, [mut player]) = players();
    let game = Snapshot { lesson: Some(Lesson::default()), ..Snapshot::default() };
    events.send(mat(0)).unwrap();
    until(&mut player, &game, |out| out.has_signal);
    events.send(button(0, "button-4", 1.0)).unwrap();
    let value = |out: &Actions| out.readings.as_ref()?.values.get("button-4").copied();
    assert_eq!(value(&until(&mut player, &game, |out| value(out).is_some())), Some(1.0));
}

#[test]
fn players_in_one_process_share_a_hub() {
    // On a machine with a pad that may not be read, both are the same error.
    match [Hub::shared(), Hub::shared()] {
        [Ok(first), Ok(second)] => assert!(Arc::ptr_eq(&first, &second)),
        [first, second] => assert!(first.is_err() && second.is_err()),
    }
}
