use proptest::prelude::*;

use super::*;

fn run(game: &str) -> Run {
    Run::start(json!({ "game": game }), 1, 2)
}

#[test]
fn a_bird_that_never_flaps_hits_the_ground_and_one_that_always_does_hits_the_pipes() {
    let mut idle = run("flappy");
    idle.wait(30.0);
    assert_eq!((idle.count(Topic::PlayerHurt), idle.last()), (3, EventKind::GameOver));
    let mut frantic = run("flappy");
    for _ in 0..150 {
        frantic.wait(0.1);
        frantic.act(0, Action::TAP);
    }
    let hurts =
        frantic.log.iter().filter(|event| event.kind == EventKind::PlayerHurt).map(|event| event.t);
    assert_eq!(hurts.collect::<Vec<_>>(), [4.0, 8.0, 12.0]);
}

#[test]
fn green_counts_steps_but_not_mashing_and_red_costs_one_life() {
    let mut run = run("red-light");
    (0..5).for_each(|_| run.act(0, Action::LEFT));
    assert_eq!(run.game().player().score, 1.0);
    while run.count(Topic::LightChanged) < 2 {
        assert!(!run.cue(0).forbids());
        run.wait(0.01);
    }
    assert!(run.cue(0).forbids() && !run.cue(0).is_open());
    // A step that was already under way is forgiven.
    run.act(0, Action::TAP);
    assert_eq!(run.count(Topic::PlayerHurt), 0);
    run.wait(0.3);
    (0..2).for_each(|_| run.act(0, Action::UP));
    assert_eq!((run.game().player().lives, run.game().player().score), (Some(2), 1.0));
}

#[test]
fn an_exercise_is_used_up_until_all_have_been_done() {
    let exercises =
        json!([{ "action": "down", "name": "Squat" }, { "action": "up", "name": "Reach" }]);
    let mut run = Run::start(
        json!({ "game": "circuit", "circuit": { "exercises": exercises, "rounds": 2 } }),
        1,
        1,
    );
    let mut offered = Vec::new();
    for action in [Action::UP, Action::UP, Action::DOWN, Action::DOWN] {
        offered.push(run.await_window(0).label());
        run.act(0, action);
    }
    assert_eq!(offered, ["Squat or Reach", "Squat", "Squat", "Squat or Reach"]);
    run.wait(run.cue(0).closes_in + 0.01);
    assert_eq!(
        (run.count(Topic::TurnRefused), run.count(Topic::PlayerHurt), run.await_window(0).label()),
        (1, 1, "Reach".into())
    );
    run.act(0, Action::UP);
    assert_eq!((run.last(), run.game().player().score), (EventKind::GameOver, 4.0));
}

#[test]
fn liked_cards_return_more_often_and_the_one_showing_is_kept() {
    let mut run =
        Run::start(json!({ "game": "favourites", "favourites": { "seconds": 300 } }), 1, 3);
    let mut seen = Vec::new();
    while run.cue(0).closes_in > 1.0 {
        let card = run.await_window(0).question.unwrap().words;
        run.act(
            0,
            if ["Fox", "Owl"].contains(&card.as_str()) { Action::RIGHT } else { Action::LEFT },
        );
        assert_ne!(seen.last(), Some(&card));
        seen.push(card);
    }
    let foxes = seen.iter().filter(|card| *card == "Fox").count();
    assert!(foxes * 3 > seen.len(), "{foxes} of {}", seen.len());
    let showing = run.game().player().card.clone();
    run.wait(2.0);
    run.act(0, Action::LEFT);
    assert_eq!(
        (run.count(Topic::CardKept), run.game().phase, &run.game().player().card),
        (1, Phase::Over, &showing)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn following_the_cues_never_costs_a_life(
        seed: u64,
        game in prop::sample::select(vec!["flappy", "flappy", "red-light", "circuit"]),
        opening in 3.3..7.0,
        (perform, recover) in prop_oneof![Just((0.0, 0.0)), (0.0..1.0, 0.0..0.5)],
        reaction in 0.0..0.35_f32,
    ) {
        let movement = json!({ "perform": perform, "recover": recover });
        let mut run = Run::start(json!({ "game": game, "flappy": { "opening": opening }, "movement": movement }), 1, seed);
        run.follow_cues(120.0, reaction);
        prop_assert_eq!(run.game().player().lives, Some(3), "{:?}", run.log.iter().find(|event| event.kind == EventKind::PlayerHurt));
        prop_assert!(run.game().player().score >= 5.0);
    }
}
