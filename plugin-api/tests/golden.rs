//! Golden bytes. abi_stable checks the boundary's layout but not what crosses it, so these files stand
//! for the plugins and hosts that are already built. **A golden file is never changed.** For a new
//! command or message, add a case: its file is written on the first run.

use std::fmt::Debug;
use std::path::PathBuf;

use headlong_plugin_api::core::options::{Given, OptionError, Options, Value};
use headlong_plugin_api::core::{Divider, Entity, Lesson, Motion, Name, Outcome, Topic, Verdict};
use headlong_plugin_api::draw::{Frame, Vertex};
use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::{Readings, Tuning};
use headlong_plugin_api::sound::{Listening, Soundtrack};
use headlong_plugin_api::wire::list::{self, Command};
use headlong_plugin_api::wire::{
    self, Failure, Kind, Manifest, Notice, Output, Reply, Request, Step,
};
use headlong_plugin_api::{Pointer, testing};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn golden(name: &str, fresh: &[u8]) -> Vec<u8> {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name)
        .with_extension("bin");
    std::fs::read(&path).unwrap_or_else(|_| {
        std::fs::write(&path, fresh).unwrap();
        println!("wrote {}: commit it, and run the tests again", path.display());
        Vec::new()
    })
}

/// Messages may gain fields, so what must hold is that the old bytes still mean the same.
fn still_reads<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, message: T) {
    assert_eq!(
        wire::decode::<T>(&golden(name, &wire::encode(&message).unwrap())).unwrap(),
        message
    );
}

fn every_event() -> Vec<Event> {
    use EventKind::*;
    let (direction, exits) = (Direction::Left, Exits::BOTH);
    let refused = |reason| TurnRefused { direction, reason, early_by: Some(0.5) };
    let kinds = [
        ActionPerformed { action: Action::LEFT },
        CountdownStarted { seconds: 3.0 },
        CountdownTick { remaining: 2 },
        GameStarted,
        TrackSegmentCreated { index: 1, length: 9.5, exits },
        ActiveTrackChanged { index: 1, length: 9.5, exits, end: 19.5 },
        MotionChanged { motion: Motion::standing_at(4.0) },
        TurnWindowOpened { exits },
        TurnRequested { direction },
        TurnSucceeded { direction, forced: true },
        refused(Refusal::Early),
        refused(Refusal::WrongWay),
        refused(Refusal::CoolingDown),
        refused(Refusal::Paused),
        PlayerFailed,
        Pause,
        Resume,
        PlayerDied,
        Suspended,
        Continued,
        GameOver,
    ];
    kinds.map(|kind| Event { t: 1.5, kind, player: Some(1), distance: Some(7.0) }).into()
}

fn session_events() -> Vec<Event> {
    use EventKind::*;
    let kinds = [
        PlayerWaiting,
        WindowScaled { scale: 1.5 },
        RestStarted { seconds: 30.0 },
        RestEnded,
        PlayerFinished,
    ];
    kinds.map(|kind| Event::new(2.5, kind)).into()
}

#[test]
fn the_session_events_and_movement_times_still_read() {
    let choice = Choice { perform: 2.0, recover: 1.0, ..Choice::turn(Direction::Left, 3.0) };
    let gauge = Gauge { name: Gauge::REST.into(), player: Some(0), value: 3.0, max: Some(30.0) };
    still_reads("sessions", (session_events(), choice, gauge));
}

#[test]
fn sounds_pointers_and_signals_still_read() {
    let mut speaker = Speaker::default();
    speaker
        .tone(440.0, 0.5)
        .wave(Wave::Saw)
        .after(1.0)
        .pan(-1.0)
        .pitch(2.0)
        .glide(0.5)
        .fade()
        .name = Some(7);
    speaker.sample(Sample::new(b"file")).volume(0.25);
    speaker.say("hola");
    let soundtrack = Soundtrack {
        samples: vec![(1, b"file".to_vec().into())],
        sounds: speaker.sounds().into(),
        previews: vec!["p".into()],
    };
    let readings = Readings { values: [("x".into(), 1.5)].into(), tuning: Tuning::IMMEDIATE };
    let mut actions = Actions {
        lost: true,
        has_signal: true,
        readings: Some(readings),
        learned: [("k".into(), "v".into())].into(),
        ..Actions::default()
    };
    actions.press(Action::CHOOSE);
    let manifest = Some(Manifest { unseen: true, ..Manifest::default() });
    let output =
        Output { manifest, soundtrack, actions, devices: vec!["pad".into()], ..Output::default() };

    let preferences = Preferences {
        language: "es".into(),
        phrases: [("or".into(), "o".into())].into_iter().collect(),
        text_scale: 2.0,
        high_contrast: true,
        color_blind: true,
        reduced_motion: true,
        centered_cues: true,
        one_switch: true,
    };
    let (cues, lesson) = (
        vec![Cue { or: Some("o".into()), ..Cue::default() }],
        Some(Lesson { action: Some(Action::UP) }),
    );
    let pointer = Pointer { id: 1, at: vec2(2.0, 3.0), display: vec2(4.0, 5.0) };
    let step = Step {
        devices: [DeviceEvent::PointerDown, DeviceEvent::PointerMove, DeviceEvent::PointerUp]
            .map(|event| event(pointer))
            .into(),
        frame: Some(Frame { text_scale: 2.0, ..Frame::default() }),
        listening: Some(Listening {
            narration: vec!["n".into()],
            preview: Some("p".into()),
            ..Listening::default()
        }),
        game: Snapshot { preferences, cues, lesson, ..Snapshot::default() },
        ..Step::default()
    };
    still_reads("access", (output, [Request::Step(step), Request::Survey]));
}

fn playground_events() -> Vec<Event> {
    use EventKind::*;
    let (direction, obstacle) = (Direction::UpLeft, ObstacleKind::Beam);
    let kinds = [
        PlayerHurt,
        Scored { points: 2 },
        LaneChanged { lane: -1 },
        Jumped { double: true },
        Slid,
        ObstacleCleared { obstacle },
        ObstacleHit { obstacle },
        CoinTaken,
        TurnCommitted { direction },
        QuorumReached { direction },
        LightChanged { green: true },
        CardSwiped { card: 3, liked: true },
        CardKept { card: 3 },
    ];
    kinds.map(|kind| Event::new(2.5, kind)).into()
}

#[test]
fn obstacles_questions_and_crowds_still_read() {
    let look = Look { color: Some([1, 2, 3]), shape: Some("star".into()) };
    let sign = Some(Sign { words: "w".into(), look: look.clone(), is_verbatim: true });
    let cue = Cue {
        question: sign.clone(),
        answer: Some(Action::TAP),
        is_answered: true,
        decoys: vec![Cue::default()],
        progress_step: 0.25,
        choices: vec![Choice { look, ..Choice::on(Direction::Up, "Jump") }],
        ..Cue::default()
    };
    let obstacles = vec![Obstacle {
        kind: ObstacleKind::Gap,
        segment: 1,
        before_end: 2.0,
        length: 3.0,
        lanes: [true, false, true],
    }];
    let mut player = Player {
        name: Some("Ada".into()),
        lane: Some(1),
        height: 0.5,
        obstacles,
        card: sign,
        stance: Stance::Sliding,
        ..Player::default()
    };
    player.distances.obstacle = Some(4.0);
    let game = Snapshot {
        is_shared: true,
        is_in_step: true,
        counts_points: true,
        actions: vec![Action::LANE_LEFT],
        players: vec![player],
        cues: vec![cue],
        entities: vec![Entity { player: Some(1), ..Entity::default() }],
        ..Snapshot::default()
    };
    let mut actions = Actions {
        allowance: 0.125,
        names: vec![(1, "Ada".into())],
        link: Some("l".into()),
        ..Actions::default()
    };
    actions.send_for(1, Action::UP, 0.0625);
    still_reads(
        "playground",
        (playground_events(), game, actions, Manifest { crowd: true, ..Manifest::default() }),
    );
}

fn flight_events() -> Vec<Event> {
    use EventKind::*;
    let kinds = [
        AxisMoved { axis: Axis::STEER, value: -0.5 },
        Banked { direction: Direction::Left },
        Braked,
        PlaneMoved { along: 1.0, across: 2.0, bank: 0.25, aim: 0.5, throttle: 0.75 },
        CourseAdvised { direction: Direction::Right },
        ObstacleHit { obstacle: ObstacleKind::Tree },
    ];
    kinds.map(|kind| Event::new(2.5, kind)).into()
}

#[test]
fn axes_and_flight_still_read() {
    let game = Snapshot { axes: vec![Axis::STEER, Axis::BRAKE], ..Snapshot::default() };
    let mut actions = Actions::default();
    actions.set(Axis::BRAKE, 0.5);
    still_reads(
        "flight",
        (flight_events(), game, actions, Tuning { analog: true, ..Tuning::default() }),
    );
}

fn world_events() -> Vec<Event> {
    use EventKind::*;
    let (thing, by, weapon, stretch, at, name, matter) =
        (1, 2, 1, 3, [1.0, 2.0, 3.0], Name::new("n"), Matter::Foe);
    let kinds = [
        Looked { right: 1.0, up: 2.0 },
        Ticked,
        Stepped,
        Nudged { direction: Direction::Up },
        RoleClaimed { role: name },
        FlyoverEnded { countdown: 3.0 },
        Entered { thing },
        Triggered { name },
        GateOpened { thing },
        PickedUp { thing, at },
        TriggerPulled { by, weapon },
        ShotFired { by, weapon, from: at, to: [4.0; 3] },
        OutOfAmmo,
        ThingHit { thing, by, matter, damage: 4.0, at, normal: [0.5; 3] },
        ThingBroke { thing, matter, at, size: 4.0 },
        Exploded { at, radius: 4.0 },
        TrapSprung,
        TrapEnded { is_won: true },
        CheckpointReached { stretch },
        WayLost { is_fall: true },
        StretchReset { stretch },
        Respawned { thing, was: 4 },
        LevelFinished { seconds: 1.0, hits: 2, shots: 3 },
        Landed { speed: 1.0 },
        ReloadStarted { by },
        ReloadEnded { by, is_done: true },
        WeaponDrawn { by, weapon },
        StateEntered { thing, state: name },
        Footstep { thing, at },
        ModeChanged { is_commanding: true },
        UnitsSelected { count: 2 },
        UnitSent { thing, to: at },
    ];
    kinds.map(|kind| Event::new(2.5, kind)).into()
}

#[test]
fn worlds_still_read() {
    let weapon = Weapon {
        name: "w".into(),
        loaded: 1,
        magazine: 2,
        reserve: 3,
        raised: 0.5,
        reloading: Some(0.25),
        spread: 1.0,
        spreads: [2.0, 3.0],
        pattern: vec![[1.0, 2.0]],
        recoil: [[1.0, 2.0], [3.0, 4.0]],
    };
    let game = Snapshot {
        players: vec![Player {
            role: Some("r".into()),
            holds: Some(1),
            looks: true,
            weapon: Some(weapon),
            is_stand_in: true,
            ..Player::default()
        }],
        cues: vec![Cue {
            choices: vec![Choice { bearing: Some(9.0), ..Choice::default() }],
            ..Cue::default()
        }],
        entities: vec![Entity { state: "s".into(), age: 1.0, damage: 0.5, ..Entity::default() }],
        divider: Some(Divider { anchored: 1, is_stacked: true, share: 0.25 }),
        switched_off: vec!["bob".into()],
        ..Snapshot::default()
    };
    let devices =
        [DeviceEvent::MouseMoved { by: vec2(1.0, 2.0) }, DeviceEvent::Wheel { is_up: true }];
    let actions = Actions { look: vec2(1.0, 2.0), captures: true, ..Actions::default() };
    let (manifest, listening) = (
        Manifest { skips_entities: true, ..Manifest::default() },
        Listening { is_alone: true, ..Listening::default() },
    );
    still_reads("worlds", (world_events(), game, devices, actions, manifest, listening));
}

fn outcome_events() -> Vec<Event> {
    use EventKind::*;
    let outcome = Outcome {
        cue: 3,
        asked: Name::new("turn"),
        sides: Exits::BOTH,
        chosen: Some(Action::LEFT),
        verdict: Verdict::Slipped,
        opened: 1.0,
        decided: 2.5,
        late_by: Some(0.25),
    };
    let kinds = [CueEnded { outcome }, GameLeft, LevelLeft { seconds: 9.0, hits: 1, shots: 2 }];
    kinds.map(|kind| Event::new(2.5, kind)).into()
}

#[test]
fn outcomes_and_a_games_name_still_read() {
    let game = Snapshot {
        name: "flappy".into(),
        skip: Some(Action::TAP),
        winner: Some(1),
        ..Snapshot::default()
    };
    still_reads("outcomes", (outcome_events(), game));
}

#[test]
fn every_topic_has_a_golden_event() {
    let covered = [
        every_event(),
        session_events(),
        playground_events(),
        flight_events(),
        world_events(),
        outcome_events(),
    ]
    .concat();
    assert!(
        Topic::ALL
            .iter()
            .all(|(topic, _)| covered.iter().any(|event| event.kind.topic() == Some(*topic)))
    );
}

#[test]
fn the_first_requests_still_read() {
    let values =
        [Value::Flag(true), Value::Whole(3), Value::Number(0.5), Value::List(vec!["a".into()])];
    let given = Given {
        values: ["f", "w", "n", "l"].map(String::from).into_iter().zip(values).collect(),
        folders: [("f".into(), "class".into())].into(),
        actions: vec![Action::LEFT],
    };
    let step = Step {
        events: every_event(),
        devices: vec![
            DeviceEvent::KeyDown(Key::named("a")),
            DeviceEvent::KeyUp(Key::default()),
            DeviceEvent::FocusLost,
        ],
        game: Snapshot {
            seed: 7,
            countdown: 1.0,
            name: String::new(),
            ..testing::now(Exits::BOTH)
        },
        frame: Some(Frame { size: vec2(4.0, 3.0), clock: 2.0, overlay: true, ..Frame::default() }),
        ..Step::default()
    };
    let describe = Request::Describe { log_level: "INFO".into() };
    still_reads(
        "requests",
        vec![
            describe,
            Request::Create(given),
            Request::Start,
            Request::Step(step),
            Request::Destroy,
        ],
    );
}

#[test]
fn the_first_replies_and_notices_still_read() {
    let mut options = Options::default();
    options.number("n", "A number", 1, 0..=9).unwrap();
    let manifest = Manifest {
        kind: Kind::Input,
        about: "A".into(),
        options: options.declared().into(),
        source: Source::Bot,
        overlay: true,
        ..Manifest::default()
    };
    let actions =
        Actions { sent: vec![Action::RIGHT], wake: Some(2.5), claimed: true, ..Actions::default() };
    let output = Output {
        manifest: Some(manifest),
        hint: "H".into(),
        list: vec![1, 2],
        animate: true,
        actions,
        ..Output::default()
    };
    let option = OptionError { key: "k".into(), problem: "p".into(), other: Some("o".into()) };
    let failure = Failure {
        is_hang: false,
        message: "m".into(),
        panicked_at: Some("lib.rs:1:2".into()),
        option: Some(Box::new(option)),
    };
    let replies: Vec<Reply> = vec![Ok(output), Err(failure)];
    still_reads(
        "replies",
        (replies, [Notice::Wake, Notice::Log { level: "WARN".into(), message: "m".into() }]),
    );
}

#[test]
fn draw_commands_keep_their_exact_bytes() {
    let (a, b, rect, color) =
        (vec2(1.0, 2.0), vec2(3.0, 4.0), Rect::new(5.0, 6.0, 7.0, 8.0), Color([9, 10, 11, 12]));
    let mut canvas = Canvas::new(vec2(100.0, 100.0));
    canvas.fill(rect, color);
    canvas.fill(rect.rounded(2.0), Paint::Linear(a, b, vec![(0.5, color)]));
    canvas.stroke(Shape::Ellipse(rect), 3.0, Paint::Radial(a, 4.0, vec![(0.5, color)]));
    canvas.clip(Shape::Arc { center: a, radius: 1.0, start: 2.0, sweep: 3.0 }, |canvas| {
        canvas.fill(Path::start(a).line_to(b).curve_to(a, b, a).close(), color);
    });
    canvas.text("spill", a).color(color);
    canvas.text("fit", a).color(color).bold().fit(5.0).anchor(Anchor::RIGHT);
    canvas.text("wrap", a).color(color).plate(color).wrap(6.0);
    let vertex = Vertex { position: vec3(1.0, 2.0, 3.0), normal: Vec3::Y, color };
    let (mesh, place) = (Mesh::new(vec![vertex]), Affine3A::from_translation(vertex.position));
    canvas.scene(
        Camera { eye: Vec3::X, target: Vec3::Z, up: Vec3::Y, field_of_view: 1.0 },
        |scene| {
            scene.light(Light {
                toward_sun: Vec3::Y,
                sun: color,
                sky: Color::WHITE,
                ground: Color::BLACK,
            });
            scene.fog(color, 1.0, 2.0);
            scene.mesh_with(&mesh, place, Material::Matte(color));
            scene.mesh_with(&mesh, place, Material::Glowing(color));
        },
    );
    canvas.image(Image::new(b"file"), rect);
    let commands = [canvas.commands(), &[Command::Forget(1)]].concat();
    let bytes = list::encode(&commands);
    assert_eq!(bytes, golden("commands", &bytes));
    assert_eq!(list::decode(&bytes).flatten().collect::<Vec<_>>(), commands);
}

#[test]
fn a_command_from_a_later_version_is_skipped_alone() {
    let known = list::encode(&[Command::Unclip]);
    let bytes = [&known[..], &[3, 0, 0, 0, 120, 1, 2], &known].concat();
    assert_eq!(
        list::decode(&bytes).collect::<Vec<_>>(),
        [Some(Command::Unclip), None, Some(Command::Unclip)]
    );
}
