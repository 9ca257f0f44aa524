//! A game under way in a level of the test's own, or in a bundled one.

use headlong_core::bus::Bus;
use headlong_core::options::{Given, Options, Table, Value};
use headlong_core::*;
use headlong_games::Game;

pub const CONVOY: &str = include_str!("../../src/convoy/level.toml");
pub const ARENA: &str = include_str!("../../src/arena/level.toml");

/// A level of these things, with a route straight ahead to an exit that is far away.
pub fn level(things: &str) -> String {
    format!(
        "things = [{things}, {{ kind = 'way', at = [0, 0] }}, {{ kind = 'way', at = [0, -900] }}, {{ kind = 'exit', at = [0, -900] }}]"
    )
}

pub fn read(game: &str, level: &str, settings: &str) -> Result<Game, String> {
    let config = format!("game = '{game}'\nrules.countdown = 0\n{settings}");
    let mut values: Table = toml_edit::de::from_str(&config).unwrap();
    values.insert("level".into(), Value::Table(toml_edit::de::from_str(level).unwrap()));
    let mut options = Options::new(Given { values, ..Given::default() });
    Game::read(&mut options)
        .and_then(|game| options.finish().map(|()| game))
        .map_err(|error| error.to_string())
}

pub struct Run {
    pub bus: Bus,
    pub log: Vec<Event>,
}

impl Run {
    /// At the start of the fly-over, in a game that has one.
    pub fn begin(game: &str, level: &str, settings: &str) -> Self {
        let game = read(game, level, settings).unwrap();
        let mut run = Self { bus: game.build(game.info.players.unwrap(), 1), log: Vec::new() };
        run.act(0, Action::START);
        run
    }

    /// A moment into the game itself.
    pub fn start(game: &str, level: &str, settings: &str) -> Self {
        let mut run = Self::begin(game, level, settings);
        if game == "convoy" {
            run.act(0, Action::FIRE);
        }
        run.wait(0.2);
        run
    }

    pub fn act(&mut self, player: PlayerId, action: Action) -> &mut Self {
        self.bus.act(self.bus.now(), player, action);
        self.wait(0.0)
    }

    pub fn hold(&mut self, player: PlayerId, axis: Axis, level: f32) -> &mut Self {
        self.bus.move_axis(self.bus.now(), player, axis, level);
        self.wait(0.0)
    }

    pub fn look(&mut self, player: PlayerId, right: f32, up: f32) -> &mut Self {
        self.bus.look(self.bus.now(), player, [right, up]);
        self.wait(0.0)
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.bus.advance_to(self.bus.now() + seconds);
        self.log.extend(self.bus.drain());
        self
    }

    /// Waits for the next event of a topic, and says whether it came within so many seconds.
    pub fn meets(&mut self, topic: Topic, seconds: f64) -> bool {
        let (before, end) = (self.count(topic), self.bus.now() + seconds);
        while self.count(topic) == before && self.bus.now() < end {
            self.wait(1.0 / 60.0);
        }
        self.count(topic) > before
    }

    /// These players answer each cue after a `reaction`, until the game is over or `seconds` have gone.
    pub fn follow_cues(
        &mut self,
        players: &[PlayerId],
        reaction: f32,
        seconds: f64,
        mut watch: impl FnMut(&Snapshot),
    ) {
        let (mut answered, end) = ([0; 2], self.bus.now() + seconds);
        while let game = self.game()
            && game.phase != Phase::Over
            && game.t < end
        {
            watch(&game);
            for cue in
                game.cues.iter().filter(|cue| players.contains(&cue.player) && cue.age >= reaction)
            {
                if std::mem::replace(&mut answered[usize::from(cue.player)], cue.id) != cue.id {
                    self.act(cue.player, cue.choices[0].action);
                }
            }
            self.wait(0.05);
        }
    }

    pub fn game(&self) -> Snapshot {
        self.bus.snapshot()
    }

    pub fn all(&self, kind: &str) -> Vec<Entity> {
        self.game().entities_of(kind).cloned().collect()
    }

    #[track_caller]
    pub fn the(&self, kind: &str) -> Entity {
        self.all(kind).remove(0)
    }

    pub fn gauge(&self, name: &str) -> f64 {
        self.game().gauge(name).map_or(f64::NAN, |gauge| gauge.value)
    }

    pub fn heard(&self, topic: Topic) -> impl Iterator<Item = EventKind> {
        self.log.iter().map(|event| event.kind).filter(move |kind| kind.topic() == Some(topic))
    }

    pub fn count(&self, topic: Topic) -> usize {
        self.heard(topic).count()
    }
}

/// The yaw and the pitch that an entity faces, in degrees.
pub fn angles(entity: &Entity) -> [f32; 2] {
    let [x, y, z, w] = entity.rotation;
    let ahead = [-2.0 * (x * z + w * y), -2.0 * (y * z - w * x), 2.0 * (x * x + y * y) - 1.0];
    [ahead[0].atan2(-ahead[2]).to_degrees(), ahead[1].asin().to_degrees()]
}

#[track_caller]
pub fn assert_near(found: impl Into<f64>, wanted: f64, within: f64) {
    let found = found.into();
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
