//! What must be true of a game that the bot has played.

use std::collections::BTreeSet;

use headlong_games::model::Model;
use headlong_plugin_api::core::{
    Action, Event, EventKind, Exits, Outcome, PlayerId, Topic, Verdict,
};
use headlong_recording::{Item, Recording};
use headlong_report::Report;

use crate::mix::{Mix, Played};

pub fn all(mix: &Mix, played: &Played) {
    let players = played.config.settings.players;
    assert_eq!(played.config.settings.game.title(), mix.game);
    assert_eq!(players > 1, mix.team.is_some() || mix.game == "convoy");
    for player in 0..players {
        is_won(mix, played, player);
        obeys_the_movement(played, player);
        has_the_right_dose(mix, played, player);
    }
    ends_each_cue_once(played);
    has_its_own_features(mix, played);
    replays_exactly(played);
    reports_what_the_log_says(played);
    is_simulated(mix, played);
}

fn has_a_level(played: &Played) -> bool {
    played.config.settings.game.info.level.is_some()
}

impl Played {
    fn of(&self, player: PlayerId) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.concerns(player))
    }

    fn times(&self, player: PlayerId, topic: Topic) -> Vec<f64> {
        self.of(player)
            .filter(|event| event.kind.topic() == Some(topic))
            .map(|event| event.t)
            .collect()
    }

    /// The outcomes of the cues that were judged.
    fn outcomes(&self, player: PlayerId) -> Vec<Outcome> {
        let outcome = |event: &Event| match event.kind {
            EventKind::CueEnded { outcome } if outcome.verdict != Verdict::Dropped => Some(outcome),
            _ => None,
        };
        self.of(player).filter_map(outcome).collect()
    }

    fn movements(&self, player: PlayerId) -> Vec<f64> {
        let is_a_move = |event: &&Event| matches!(event.kind, EventKind::ActionPerformed { action } if action != Action::START);
        self.of(player).filter(is_a_move).map(|event| event.t).collect()
    }
}

fn is_won(mix: &Mix, played: &Played, player: PlayerId) {
    assert_eq!(played.times(player, Topic::PlayerDied), [0.0; 0], "it died");
    let has_finished = played.times(player, Topic::PlayerFinished).len() == 1;
    assert!(has_finished || played.config.settings.duration.is_some(), "it never ended");
    if has_a_level(played) {
        let has_a_time_limit = played.config.settings.game.common.session.seconds.is_some();
        assert!(
            has_a_time_limit || played.times(player, Topic::LevelFinished).len() == 1,
            "no exit"
        );
        return;
    }
    let outcomes = played.outcomes(player);
    let made = outcomes.iter().filter(|outcome| outcome.is_success()).count();
    assert!(made >= 1, "no cue was made");
    if mix.session == Some("adaptive") {
        // Its window narrows until even the bot misses some.
        assert!(made * 10 >= outcomes.len() * 7, "{made} of {}", outcomes.len());
        assert!(!played.times(player, Topic::WindowScaled).is_empty(), "it did not adapt");
    } else {
        assert_eq!(made, outcomes.len(), "not every cue was made in time");
        assert_eq!(played.times(player, Topic::PlayerHurt), [0.0; 0], "it was hurt");
    }
}

fn obeys_the_movement(played: &Played, player: PlayerId) {
    let effort = played.config.settings.game.common.movement.left;
    for pair in played.movements(player).windows(2) {
        assert!(pair[1] - pair[0] > effort.perform + effort.recover - 1e-4, "too quick: {pair:?}");
    }
    for outcome in played.outcomes(player).iter().filter(|outcome| outcome.is_success()) {
        assert!(
            outcome.reaction().is_none_or(|seconds| seconds > effort.perform),
            "too soon: {outcome:?}"
        );
    }
}

fn has_the_right_dose(mix: &Mix, played: &Played, player: PlayerId) {
    let rests = played.times(player, Topic::RestStarted);
    if mix.session == Some("rehab") {
        let movements = played.movements(player);
        assert_eq!((movements.len(), rests.len()), (30, 2), "the dose");
        for (rest, next) in rests.iter().zip([10, 20]) {
            assert!(
                movements[next - 1] <= *rest && movements[next] >= rest + 30.0,
                "a rest was not kept"
            );
        }
    } else {
        assert_eq!(rests, [0.0; 0]);
    }
    if let Some(seconds) = played.config.settings.game.common.session.seconds {
        let lasted = played.times(player, Topic::PlayerFinished)[0]
            - played.times(player, Topic::GameStarted)[0];
        let has_a_goal = has_a_level(played) || ["red-light", "circuit"].contains(&mix.game);
        assert!(
            (lasted - seconds).abs() < 1e-6 || (has_a_goal && lasted < seconds),
            "it lasted {lasted}"
        );
    }
}

fn ends_each_cue_once(played: &Played) {
    let mut ended = BTreeSet::new();
    for event in &played.events {
        if let EventKind::CueEnded { outcome } = event.kind {
            assert!(ended.insert((event.player.unwrap(), outcome.cue)), "ended twice: {outcome:?}");
        }
    }
    assert_eq!(played.cues.difference(&ended).next(), None, "a cue had no outcome");
}

fn has_its_own_features(mix: &Mix, played: &Played) {
    let has = |topic| !played.times(0, topic).is_empty();
    let cues = || played.glimpses.iter().flat_map(|game| &game.cues);
    let is_there = match mix.game {
        "runner" => has(Topic::TurnSucceeded),
        "temple" => played.times(0, Topic::ObstacleCleared).len() + played.times(0, Topic::ObstacleHit).len() >= played.times(0, Topic::TurnSucceeded).len().max(1),
        "compass" => played.events.iter().any(|event| {
            matches!(event.kind, EventKind::TrackSegmentCreated { exits, .. } if exits.iter().any(|way| !Exits::BOTH.contains(way)))
        }),
        "coarse" => cues().any(|cue| cue.progress_step > 0.0),
        "decoys" => cues().any(|cue| !cue.decoys.is_empty()),
        // There must be time to read each question.
        "sums" | "colours" | "shapes" | "quiz" => {
            let least = if mix.game == "quiz" { 5.0 } else { 3.0 };
            cues().all(|cue| cue.question.is_some() && cue.age + cue.closes_in > least - 0.01)
        }
        "flappy" => has(Topic::Jumped) && played.glimpses[0].entities_of("opening").count() > 0,
        "red-light" => has(Topic::LightChanged) && has(Topic::Scored),
        "circuit" => played.outcomes(0).iter().map(|outcome| outcome.chosen.map(|action| action.to_string())).collect::<BTreeSet<_>>().len() >= 4,
        "favourites" => has(Topic::CardSwiped) && has(Topic::CardKept),
        "flight" => has(Topic::Banked),
        "convoy" | "arena" => has(Topic::LevelFinished) || has(Topic::LevelLeft),
        new => panic!("say here what a game of {new} must have"),
    };
    assert!(is_there, "its own features are missing");
}

fn replays_exactly(played: &Played) {
    let mut replayed = Vec::new();
    let recording = Recording::open(&played.folder.path().join("a.jsonl")).unwrap();
    let take = |item| {
        if let Item::Event(event, _) = item {
            replayed.push(event);
        }
    };
    recording.play(take).unwrap();
    assert!(
        replayed.iter().eq(played.events.iter().filter(|event| event.is_logged())),
        "the replay differs"
    );
}

fn reports_what_the_log_says(played: &Played) {
    let reports = [Report::open(&played.folder.path().join("a.jsonl")).unwrap()];
    let mut sheet = Vec::new();
    headlong_report::sheet(&reports, &mut sheet).unwrap();
    let rows: Vec<_> =
        csv::Reader::from_reader(&sheet[..]).into_records().map(Result::unwrap).collect();
    let [player_column, t, mark, reaction, asked] = [3, 5, 8, 11, 13];
    for player in 0..played.config.settings.players {
        let own: Vec<_> =
            rows.iter().filter(|row| row[player_column] == player.to_string()).collect();
        let made: Vec<_> = own.iter().filter(|row| &row[mark] == "success").collect();
        let outcomes = played.outcomes(player);
        let slips = played.of(player).filter(|event| {
            matches!(event.kind, EventKind::TurnRefused { reason, .. } if reason != headlong_plugin_api::core::Refusal::Paused)
        });
        assert_eq!(own.len(), outcomes.len() + slips.count(), "the report's rows");
        let successes: Vec<_> = outcomes.iter().filter(|outcome| outcome.is_success()).collect();
        assert_eq!(made.len(), successes.len(), "the report's successes");
        // A movement's row has the time at which the log has its press.
        let presses: BTreeSet<_> =
            played.movements(player).iter().map(|t| (t * 1000.0).round() as i64).collect();
        for (row, outcome) in
            made.iter().zip(successes).filter(|(_, outcome)| outcome.chosen.is_some())
        {
            let at = (row[t].parse::<f64>().unwrap() * 1000.0).round() as i64;
            assert!(
                presses.range(at - 1..=at + 1).next().is_some(),
                "no press at {}: {outcome:?}",
                &row[t]
            );
            assert!(!row[reaction].is_empty() && !row[asked].is_empty(), "{row:?}");
        }
    }
    assert_eq!(
        headlong_report::summary(&reports).unwrap().contains("accuracy"),
        has_a_level(played)
    );
}

/// The modelled player cannot take a movement back, as the bot can, so this is a second proof of a win.
fn is_simulated(mix: &Mix, played: &Played) {
    if has_a_level(played) && (mix.session.is_some() || mix.movement.is_some()) {
        return;
    }
    let mut settings = played.config.settings.clone();
    settings.model = Model { reaction: 0.1, jitter: 0.0, wrong_way: 0.0 };
    let summary = headlong_simulate::simulate(&settings, 1);
    assert!(summary.turns > 0 && summary.survived.value == 1.0, "simulated: {summary:?}");
    if mix.session != Some("adaptive") && !has_a_level(played) {
        assert_eq!(summary.success_rate.value, 1.0, "simulated");
    }
}
