//! Starting and stopping, and who gets which seat.

use std::net::TcpListener;

use headlong_plugin_api::prelude::*;
use serde_json::json;

use super::rig::*;
use crate::Phone;
use crate::door::MOST_DISPLAYS;

#[test]
fn it_listens_on_loopback_with_a_fresh_code_and_says_how_to_join() {
    let [mut one, other] = [(); 2].map(|()| started(Options::default().with("port", 0)).unwrap());
    assert_ne!(one.code, other.code);
    let (url, mut out) = (format!("http://127.0.0.1:{}", one.address.port()), Actions::default());
    one.update(&Snapshot::default(), &mut out);
    assert_eq!(out.link, Some(format!("{url}/#{}", one.code)));
    assert_eq!((out.allowance, out.has_signal), (0.15, false));
    assert!(one.hint().starts_with(&format!("{url}\n{}\nOnly this computer", one.code)));
}

#[test]
fn bad_options_are_refused() {
    for (name, value) in [("code", "ab"), ("code", "a/b#cd"), ("listen", "x"), ("allowance", "1")] {
        assert!(Phone::new(&mut Options::default().with(name, value)).is_err(), "{name}={value}");
    }
}

#[test]
fn a_port_in_use_is_explained_and_dropping_the_input_frees_it() {
    // Below the range that the system hands out, so that no other test can take it meanwhile.
    let options = |port: u16| Options::default().with("port", port).with("code", CODE);
    let first = (20_000..21_000).find_map(|port| started(options(port)).ok()).unwrap();
    let address = first.address;
    let mut phone = Client::connect(address);
    let error = started(options(address.port())).err().unwrap().to_string();
    assert!(error.contains(&format!("{address}")) && error.contains("set `port`"), "{error}");
    assert!(first.survey().is_err());
    drop(first);
    TcpListener::bind(address).unwrap();
    phone.await_end();
}

#[test]
fn phones_take_seats_from_the_inputs_own_upward_until_the_game_is_full() {
    let mut rig = Rig::new(3, 1);
    let joins = ["Ada", "Bo", "Cy"].map(|name| rig.ask(json!({ "code": " kx 7p", "name": name })));
    assert_eq!([&joins[0].1["player"], &joins[1].1["player"]], [1, 2]);
    assert_eq!(joins[2].1, json!({ "type": "refused", "reason": "full" }));
    let out = rig.update();
    assert_eq!(out.names, [(1, "Ada".into()), (2, "Bo".into())]);
    assert!(out.has_signal);
}

#[test]
fn a_dropped_phone_pauses_nothing_and_gets_its_player_back() {
    let mut rig = Rig::new(2, 0);
    let first = rig.join("Ada");
    let (second, welcome) = rig.ask(json!({ "code": CODE, "name": "Bo" }));
    drop((first, second));
    let out = rig.until(|_, out| !out.has_signal);
    assert_eq!((out.lost, out.names.len()), (false, 2));
    assert_eq!(rig.ask(json!({ "code": CODE })).1["reason"], "full");

    let (mut back, again) = rig.ask(json!({ "token": welcome["token"], "name": "Bo" }));
    assert_eq!(again, welcome);
    back.press("left");
    rig.until(|rig, _| rig.presses.iter().any(|press| press.player == 1));
}

#[test]
fn a_phone_that_comes_back_before_it_was_missed_replaces_its_old_connection() {
    let mut rig = Rig::new(1, 0);
    let (mut old, welcome) = rig.ask(json!({ "code": CODE }));
    let (_new, again) = rig.ask(json!({ "token": welcome["token"] }));
    assert_eq!(again, welcome);
    assert_eq!(old.await_type("refused")["reason"], "replaced");
    old.await_end();
    assert!(rig.update().has_signal);
}

#[test]
fn a_name_is_cleaned_and_its_markup_stays_text() {
    let mut rig = Rig::new(1, 0);
    let _phone = rig.join("\u{202E}<img src=\"x\">\u{7}\n and much more");
    assert_eq!(rig.update().names, [(0, "<img src=\"x\"> an".into())]);
}

#[test]
fn a_display_needs_the_code_takes_no_seat_and_cannot_play() {
    let mut rig = Rig::new(2, 0);
    assert_eq!(rig.ask(json!({ "watch": true, "code": "NOPE" })).1["reason"], "wrong-code");
    let watch = || rig.ask(json!({ "watch": true, "code": CODE }));
    let mut displays = [(); MOST_DISPLAYS].map(|()| watch().0);
    assert_eq!(watch().1["reason"], "full");
    assert_eq!(rig.ask(json!({ "code": CODE })).1["player"], 0);
    assert_eq!(displays[0].await_type("scene")["players"][1]["name"], "Player 2");
    displays[0].press("left");
    displays[0].await_end();
    assert_eq!(rig.update().remote, []);
}
