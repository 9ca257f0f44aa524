//! Presses on their way in, and scenes on their way out.

use std::thread;
use std::time::Duration;

use headlong_plugin_api::prelude::*;
use serde_json::json;

use super::rig::*;

#[test]
fn only_the_games_own_buttons_get_through() {
    let mut rig = Rig::new(1, 0);
    rig.game.actions.push(Action::PAUSE);
    let mut phone = rig.join("Ada");
    for action in ["quit", "pause", "start", "lane-left", "up", "right"] {
        phone.press(action);
    }
    let out = rig.until(|rig, _| !rig.presses.is_empty());
    assert_eq!((rig.presses.len(), rig.presses[0].action), (1, Action::RIGHT));
    assert_eq!(out.performed(), []);
}

#[test]
fn a_delayed_press_from_a_clock_hours_off_is_as_old_as_it_really_is() {
    let mut rig = Rig::new(1, 0);
    let mut phone = rig.join("Ada");
    // Two pings enclose a round trip, and the clocks agree to within half of the quickest one.
    let trip = |phone: &mut Client| {
        let asked = phone.clock();
        (0..3).for_each(|_| _ = phone.await_type("ping"));
        phone.clock() - asked
    };
    let doubt = trip(&mut phone) / 2.0;

    let made = phone.clock();
    thread::sleep(Duration::from_millis(100));
    phone.send(json!({ "type": "press", "action": "left", "clock": made }));
    rig.until(|rig, _| rig.presses.len() == 1);
    let (age, most) = (rig.presses[0].age, phone.clock() - made);
    assert!((0.1 - doubt..=most + doubt).contains(&age), "{age} of {most}, within {doubt}");

    for clock in [1e300, -1e300] {
        phone.send(json!({ "type": "press", "action": "left", "clock": clock }));
    }
    rig.until(|rig, _| rig.presses.len() == 3);
    assert!(rig.presses.iter().all(|press| (0.0..3600.0).contains(&press.age)));
}

#[test]
fn sixty_phones_lose_no_press_though_none_of_them_reads() {
    let mut rig = Rig::new(60, 0);
    let mut phones: Vec<_> = (0..60).map(|number| rig.join(&format!("P{number}"))).collect();
    let way =
        |player: usize, round: usize| [Action::LEFT, Action::RIGHT][(player >> (round % 6)) & 1];
    thread::scope(|scope| {
        for (player, phone) in phones.iter_mut().enumerate() {
            scope.spawn(move || (0..50).for_each(|round| phone.press(way(player, round).name())));
        }
        rig.until(|rig, _| rig.presses.len() >= 60 * 50);
    });
    for player in 0..60 {
        let own = rig.presses.iter().filter(|press| usize::from(press.player) == player);
        let sent = (0..50).map(|round| way(player, round));
        assert!(own.map(|press| press.action).eq(sent), "player {player}");
    }
}

#[test]
fn a_phone_is_shown_its_own_cue_in_its_language_and_never_the_answer() {
    let mut rig = Rig::new(2, 1);
    let mut phone = rig.join("Ada");
    assert!(phone.await_type("scene")["cue"].is_null(), "the only cue is another player's");

    let (cue, answer) = (rig.game.cues[0].clone(), Some(Action::new("secret")));
    rig.game.cues.push(Cue { player: 1, id: 7, answer, ..cue });
    rig.game.players[1].lives = Some(2);
    let phrases = [("Join", "Entrar"), ("Too early", "Pronto")];
    rig.game.preferences.phrases = phrases.into_iter().map(|(a, b)| (a.into(), b.into())).collect();
    let (direction, reason) = (Direction::Left, Refusal::Early);
    let early =
        Event::new(rig.game.t, EventKind::TurnRefused { direction, reason, early_by: None });
    rig.input.event(&Event { player: Some(1), ..early });
    rig.update();

    assert_eq!(phone.await_type("setup")["words"]["Join"], "Entrar");
    let scene = phone.await_type("scene");
    let (cue, own) = (&scene["cue"], &scene["players"][0]);
    assert_eq!(
        json!([cue["id"], cue["opens"], cue["closes"], own["lives"], own["score"], scene["slip"]]),
        json!([7, 2.0, 2.8, 2, "5 m", "Pronto"])
    );
    assert!(!scene.to_string().contains("secret"));

    rig.game.phase = Phase::Suspended;
    assert_eq!(rig.update().wake, None);
    let scene = phone.await_type("scene");
    assert_eq!(json!([scene["zero"], scene["stoppedAt"]]), json!([null, 1.0]));
}
