//! Wrong codes, and messages that are too large, too many or not understood.

use std::io::Read;

use serde_json::json;
use tungstenite::Message;

use super::rig::*;
use crate::limits::MOST_GUESSES;

#[test]
fn wrong_codes_are_refused_and_then_slowed_but_a_player_still_gets_back() {
    let mut rig = Rig::new(2, 0);
    let (_phone, welcome) = rig.ask(json!({ "code": CODE, "name": "Ada" }));
    for join in [json!({}), json!({ "code": "KX7" }), json!({ "token": "0".repeat(32) })] {
        let (mut stranger, answer) = rig.ask(join);
        assert_eq!(answer["reason"], "wrong-code");
        assert_eq!(stranger.next(), None, "nothing of the game follows");
    }
    let guess = || rig.ask(json!({ "code": "NOPE", "name": "Eve" })).1;
    let allowed = (0..1000).position(|_| guess()["reason"] == "busy").unwrap();
    assert!(allowed + 1 >= MOST_GUESSES as usize);
    assert_eq!(rig.ask(json!({ "token": welcome["token"], "name": "Ada" })).1, welcome);
    assert_eq!(rig.update().names, [(0, "Ada".into())]);
}

#[test]
fn a_bad_message_ends_its_own_connection_and_no_other() {
    let mut rig = Rig::new(9, 0);
    let mut good = rig.join("Ada");
    let padded = json!({ "type": "press", "action": "left", "clock": 0, "x": "x".repeat(2000) });
    for bad in [
        Message::text(padded.to_string()),
        Message::text("[[[["),
        Message::text(r#"{"type":"press","action":"left","clock":1e999}"#),
        Message::text(json!({ "type": "join", "code": CODE }).to_string()),
        Message::binary(vec![1, 2, 3]),
    ] {
        let mut phone = rig.join("Eve");
        phone.socket.send(bad).unwrap();
        phone.await_end();
    }
    let mut stranger = Client::connect(rig.input.address);
    stranger.press("left");
    assert_eq!(stranger.next(), None);

    good.press("right");
    rig.until(|rig, _| !rig.presses.is_empty());
    assert_eq!(rig.presses.iter().map(|press| press.player).collect::<Vec<_>>(), [0]);
}

#[test]
fn a_flood_is_cut_off() {
    let mut rig = Rig::new(1, 0);
    let mut phone = rig.join("Eve");
    (0..5000).for_each(|_| phone.press("left"));
    phone.await_end();
    rig.update();
    assert!((1..1000).contains(&rig.presses.len()), "{}", rig.presses.len());
}

#[test]
fn a_connection_that_never_joins_is_closed() {
    let rig = Rig::new(1, 0);
    let (mut silent, mut upgraded) = (dial(rig.input.address), Client::connect(rig.input.address));
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
    upgraded.await_end();
}

#[test]
fn the_pages_files_are_public_hold_no_code_and_may_load_nothing_else() {
    let rig = Rig::new(1, 0);
    for path in ["/", "/display", "/main.js", "/style.css", "/setup.json"] {
        let response = rig.get(path, "");
        assert!(response.starts_with("HTTP/1.1 200") && !response.contains(CODE), "{response}");
        assert!(
            response.contains("content-security-policy: default-src 'none'; script-src 'self'")
        );
    }
    assert!(rig.get("/../Cargo.toml", "Connection: close\r\n").starts_with("HTTP/1.1 404"));
}

#[test]
fn another_sites_page_cannot_open_a_socket() {
    let headers = "Connection: Upgrade, close\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                   Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nOrigin: http://other.example\r\n";
    assert!(Rig::new(1, 0).get("/socket", headers).starts_with("HTTP/1.1 403"));
}
