//! Pads in a game with roles.

use headlong_games::Game;
use headlong_plugin_api::core::options::Given;
use headlong_plugin_api::prelude::*;

use super::rig::{Rig, pad, tap};
use crate::driver::Event::{self, Disconnected};

const CONVOY: &str = "game = 'convoy'\nconvoy.flyover = 2\nrules.countdown = 0
level.things = [
    { kind = 'buggy', at = [0, 0] }, { kind = 'road', at = [0, 9], to = [0, -99] },
    { kind = 'way', at = [0, 0] }, { kind = 'way', at = [0, -90] }, { kind = 'exit', at = [0, -90] },
]";

#[test]
fn a_pad_that_replaces_a_lost_one_takes_over_its_role() {
    let values = toml_edit::de::from_str(CONVOY).unwrap();
    let mut bus =
        Game::read(&mut Options::new(Given { values, ..Given::default() })).unwrap().build(2, 1);
    let mut rig = Rig::new(&["", ""]);
    bus.act(0.0, 0, Action::START);
    // The game a second after these events.
    let mut after = |events: Vec<Event>| {
        for (player, words) in (0..).zip(rig.play(events)) {
            words
                .split_whitespace()
                .filter_map(Action::named)
                .for_each(|action| bus.act(bus.now(), player, action));
        }
        bus.advance_to(bus.now() + 1.0);
        bus.snapshot()
    };
    after(vec![pad(0), pad(1)]);
    let claimed = after(tap(1, "dpad-left").into());
    assert_eq!(claimed.players[1].role.as_deref(), Some("Driver"));
    after(vec![Disconnected(1), pad(7)]);
    assert!(after(tap(0, "dpad-up").into()).players[1].speed < 0.1);
    assert!(after(tap(7, "dpad-up").into()).players[1].speed > 5.0);
}
