use std::collections::BTreeSet;

use super::*;

fn steady(mut config: Value) -> Run {
    (config["rules"]["acceleration"], config["rules"]["lives"]) = (json!(0), json!("unlimited"));
    Run::start(config, 1, 4)
}

/// The first cues of a game in which every turn is made.
fn cues(config: Value, count: usize) -> Vec<Cue> {
    let mut run = steady(config);
    let turn = |_| {
        let cue = run.await_window(0);
        run.act(0, cue.answer.unwrap_or(cue.choices[0].action));
        assert_eq!(run.count(Topic::TurnRefused), 0);
        cue
    };
    (0..count).map(turn).collect()
}

fn right_answer(cue: &Cue) -> &Choice {
    cue.choices.iter().find(|choice| Some(choice.action) == cue.answer).unwrap()
}

#[test]
fn coarse_steps_change_what_is_shown_and_not_when() {
    let (mut coarse, mut exact) = (steady(json!({ "cues": { "step": 3 } })), steady(json!({})));
    let (mut shown, mut progress) = (Vec::new(), Vec::new());
    for _ in 0..19 {
        assert_eq!(coarse.cue(0).opens_in, exact.cue(0).opens_in);
        shown.push(coarse.cue(0).choices[0].distance.unwrap());
        progress.push((100.0 * coarse.cue(0).progress()).round());
        [&mut coarse, &mut exact].into_iter().for_each(|run| run.wait(0.1));
    }
    shown.dedup();
    progress.dedup();
    assert!(shown == [12.0, 9.0, 6.0, 3.0] && progress.len() <= 5, "{shown:?} {progress:?}");
}

#[test]
fn a_decoy_is_beyond_the_real_turn_never_opens_and_is_the_wrong_way() {
    let mut run = steady(json!({ "cues": { "decoys": true }, "track": { "junctions": 0 } }));
    for _ in 0..500 {
        if let Some(cue) = run.game().cue() {
            let (real, decoy) = (&cue.choices[0], &cue.decoys[0].choices[0]);
            assert!(
                decoy.side != real.side
                    && decoy.distance > real.distance
                    && cue.decoys[0].opens_in > cue.closes_in
            );
        }
        run.wait(0.03);
    }
    let mut run = steady(json!({ "cues": { "decoys": true }, "track": { "junctions": 0 } }));
    let decoy = run.await_window(0).decoys[0].choices[0].action;
    run.act(0, decoy);
    assert!(matches!(run.last(), EventKind::TurnRefused { reason: Refusal::WrongWay, .. }));
}

#[test]
fn all_eight_exits_come_up_and_one_key_takes_any_of_them() {
    let track = json!({ "ways": Direction::all().collect::<Vec<_>>() });
    let taken: BTreeSet<_> =
        cues(json!({ "track": track }), 100).iter().map(|cue| cue.choices[0].side.name()).collect();
    assert_eq!(taken.len(), 8);

    let mut run = steady(json!({ "track": track, "session": { "any_way": true } }));
    for _ in 0..40 {
        run.await_window(0);
        run.act(0, Action::LEFT);
    }
    assert_eq!((run.count(Topic::TurnSucceeded), run.count(Topic::TurnRefused)), (40, 0));
}

#[test]
fn only_the_right_answer_turns_and_nothing_else_gives_it_away() {
    let mut run = steady(json!({ "quiz": { "kind": "sums" }, "rules": { "cooldown": 0 } }));
    assert!(run.game().player().track.iter().all(|segment| segment.exits == Exits::BOTH));
    let wrong = if run.cue(0).answer == Some(Action::LEFT) { Action::RIGHT } else { Action::LEFT };
    run.act(0, wrong);
    assert!(matches!(run.last(), EventKind::TurnRefused { reason: Refusal::Early, .. }));
    run.await_window(0);
    (0..2).for_each(|_| run.act(0, wrong));
    assert!(matches!(run.last(), EventKind::TurnRefused { reason: Refusal::WrongWay, .. }));
    assert_eq!((run.count(Topic::PlayerHurt), run.count(Topic::TurnSucceeded)), (1, 0));
}

#[test]
fn sums_add_up_and_colours_and_shapes_match_once() {
    for ways in [json!(["left", "right"]), json!(Direction::all().collect::<Vec<_>>())] {
        let ask = |kind| {
            cues(json!({ "quiz": { "kind": kind, "largest": 20 }, "track": { "ways": ways } }), 60)
        };
        for cue in ask("sums") {
            let sum: u32 = cue
                .question
                .as_ref()
                .unwrap()
                .words
                .split(" + ")
                .map(|part| part.parse::<u32>().unwrap())
                .sum();
            let right: Vec<_> =
                cue.choices.iter().filter(|choice| choice.label == sum.to_string()).collect();
            assert!(
                sum <= 20
                    && right == [right_answer(&cue)]
                    && cue.choices.len() == ways.as_array().unwrap().len()
            );
        }
        for cue in [ask("colours"), ask("shapes")].concat() {
            let matching = cue
                .choices
                .iter()
                .filter(|choice| choice.look == cue.question.as_ref().unwrap().look);
            assert_eq!(matching.collect::<Vec<_>>(), [right_answer(&cue)]);
        }
        let sides: BTreeSet<_> =
            ask("sums").iter().map(|cue| right_answer(cue).side.name()).collect();
        assert_eq!(sides.len(), ways.as_array().unwrap().len());
    }
}

#[test]
fn each_of_the_instructors_questions_is_asked_before_any_is_asked_again() {
    let questions = json!([{ "question": "a", "answer": "A", "wrong": ["x", "a"] }, { "question": "b", "answer": "B" }, { "question": "c", "answer": "C" }]);
    for round in cues(json!({ "quiz": { "questions": questions } }), 30).chunks(3) {
        let asked: BTreeSet<_> =
            round.iter().map(|cue| cue.question.clone().unwrap().words.to_uppercase()).collect();
        assert_eq!(asked, round.iter().map(|cue| right_answer(cue).label.clone()).collect());
        assert!(asked.len() == 3 && round.iter().all(|cue| cue.choices.len() == 2));
        assert!(round.iter().any(|cue| cue.label().contains('x')));
    }
    let lone = read(json!({ "quiz": { "questions": [{ "question": "a", "answer": "A" }] } }));
    assert!(lone.unwrap_err().contains("no wrong answer"));
}

#[test]
fn things_that_cannot_be_played_together_are_refused_by_name() {
    let error =
        read(json!({ "obstacles": { "kinds": "gap" }, "track": { "ways": ["up", "left"] } }))
            .unwrap_err();
    assert!(error.contains("obstacles.kinds") && error.contains("track.ways"), "{error}");
    assert!(
        read(json!({ "game": "favourites", "team": { "mode": "coop" } }))
            .unwrap_err()
            .contains("does not go with favourites")
    );
}
