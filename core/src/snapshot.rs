//! The snapshot: the whole game at one moment, enough by itself for a view just swapped in.

use serde::{Deserialize, Serialize};

use crate::{Action, Axis, Cue, Direction, Divider, Exits, Obstacle, Preferences, Sign, Weapon};

/// A player's number, from 0.
pub type PlayerId = u8;

/// The most that can play in one game: two classes.
pub const MOST_PLAYERS: PlayerId = 64;

/// The whole game at one moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    /// Seconds since the countdown began: the clock of [`Event::t`](crate::Event::t).
    pub t: f64,
    /// Where the game stands.
    pub phase: Phase,
    /// Seconds of countdown left.
    pub countdown: f32,
    /// The number this game's track was made from.
    pub seed: u64,
    /// The player that the plugin reading this snapshot serves.
    pub viewer: PlayerId,
    /// Whether that plugin's display is everyone's. The viewer is then whoever stands for them all.
    pub is_shared: bool,
    /// Whether the players run in step, so that they all have the same cue.
    pub is_in_step: bool,
    /// The actions that this game answers to.
    pub actions: Vec<Action>,
    /// The axes that this game answers to. Inputs move no others.
    pub axes: Vec<Axis>,
    /// Whether scores are points, and not metres.
    pub counts_points: bool,
    /// Every player, by number.
    pub players: Vec<Player>,
    /// What is being asked of whom, soonest first.
    pub cues: Vec<Cue>,
    /// Things with a place in the world, in games that have them.
    pub entities: Vec<Entity>,
    /// Named amounts, in games that have them.
    pub gauges: Vec<Gauge>,
    /// How two players' pictures share the display, in a game that decides that.
    pub divider: Option<Divider>,
    /// The names of the parts of this game that have been switched off, a view's included.
    pub switched_off: Vec<String>,
    /// How the viewer likes things shown.
    pub preferences: Preferences,
    /// What the player is being asked to show, while an input is calibrated.
    pub lesson: Option<Lesson>,
}

impl Snapshot {
    /// The player that this plugin serves.
    #[track_caller]
    pub fn player(&self) -> &Player {
        &self.players[usize::from(self.viewer)]
    }

    /// That player's gauge of this name, or the whole game's, if there is one.
    pub fn gauge(&self, name: &str) -> Option<&Gauge> {
        self.gauges.iter().find(|gauge| {
            gauge.name == name && gauge.player.is_none_or(|owner| owner == self.viewer)
        })
    }

    /// That player's entities of this kind, and everyone's.
    pub fn entities_of<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Entity> {
        self.entities.iter().filter(move |entity| {
            entity.kind == kind && entity.player.is_none_or(|owner| owner == self.viewer)
        })
    }

    /// The entity that the player controls, in a game with roles.
    pub fn held(&self) -> Option<&Entity> {
        let id = self.player().holds?;
        self.entities.iter().find(|entity| entity.id == id)
    }

    /// Whether a part of this game is on.
    pub fn has_part(&self, name: &str) -> bool {
        self.switched_off.iter().all(|off| off != name)
    }

    /// What to call a player: their own name, or their number.
    pub fn name_of(&self, player: PlayerId) -> String {
        let own = self.players.get(usize::from(player)).and_then(|player| player.name.clone());
        let number = (u16::from(player) + 1).to_string();
        own.unwrap_or_else(|| {
            self.preferences.phrases.fill("Player {player}", &[("player", &number)])
        })
    }

    /// A player's score in words, such as `12 m`.
    pub fn score_of(&self, player: &Player) -> String {
        let number = format!("{:.0}", player.score.floor());
        let phrase = if self.counts_points { "★ {number}" } else { "{number} m" };
        self.preferences.phrases.fill(phrase, &[("number", &number)])
    }

    /// One of headlong's phrases in that player's language. Any other text stays as it is.
    pub fn phrase<'a>(&'a self, english: &'a str) -> &'a str {
        self.preferences.phrases.get(english)
    }

    /// What is being asked of that player now, if anything.
    pub fn cue(&self) -> Option<&Cue> {
        self.cues.iter().find(|cue| cue.player == self.viewer)
    }
}

impl Default for Snapshot {
    /// The title screen of a game for one.
    fn default() -> Self {
        Self {
            t: 0.0,
            phase: Phase::Title,
            countdown: 0.0,
            seed: 0,
            viewer: 0,
            is_shared: false,
            is_in_step: false,
            actions: Vec::new(),
            axes: Vec::new(),
            counts_points: false,
            players: vec![Player::default()],
            cues: Vec::new(),
            entities: Vec::new(),
            gauges: Vec::new(),
            divider: None,
            switched_off: Vec::new(),
            preferences: Preferences::default(),
            lesson: None,
        }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// Waiting for the first start.
    Title,
    /// Counting down.
    Countdown,
    /// Under way.
    Playing,
    /// Finished.
    Over,
    /// Paused by the user.
    #[serde(other)]
    Suspended,
}

impl Phase {
    /// Whether the game is counting down or under way, and so no menu is up.
    pub fn is_running(self) -> bool {
        matches!(self, Self::Countdown | Self::Playing)
    }
}

/// One player's state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// The distances.
    pub distances: Distances,
    /// Metres a second.
    pub speed: f64,
    /// Lives left; `None` when they are unlimited.
    pub lives: Option<u32>,
    /// Lives at the start; `None` when they are unlimited.
    pub max_lives: Option<u32>,
    /// The score. In the runner it is the total distance.
    pub score: f64,
    /// What the player's figure is doing.
    pub stance: Stance,
    /// Seconds until a request will be heard again after a slip; zero when it will.
    pub cooldown: f32,
    /// The valid ways out of the current segment.
    pub exits: Exits,
    /// The current segment, then the next few.
    pub track: Vec<Segment>,
    /// The segment just left, and the way the player left it.
    pub behind: Option<(Segment, Direction)>,
    /// The name that the player has given.
    pub name: Option<String>,
    /// In a game with lanes: -1 for the left one, 0 for the middle and 1 for the right.
    pub lane: Option<i8>,
    /// Metres above the ground.
    pub height: f32,
    /// What lies on the current segment and the next, nearest first. Coins that were taken are gone.
    pub obstacles: Vec<Obstacle>,
    /// In a game of cards, the one that is showing or, at the end, kept.
    pub card: Option<Sign>,
    /// In a game with roles, the player's in English, such as `Driver`.
    pub role: Option<String>,
    /// The id of the entity that the role controls.
    pub holds: Option<u64>,
    /// Whether the role aims, and so can use a mouse.
    pub looks: bool,
    /// The weapon in the player's hands.
    pub weapon: Option<Weapon>,
    /// Whether a bot is standing in as someone's partner.
    pub is_stand_in: bool,
}

/// Where a player is, in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Distances {
    /// Run so far.
    pub total: f64,
    /// The current segment's length.
    pub segment: f64,
    /// The turn window: how near the end a turn is allowed.
    pub turn: f64,
    /// All segments so far, the current one included.
    pub track: f64,
    /// Left to run on this segment: `track` minus `total`.
    pub death: f64,
    /// Run along this segment.
    pub relative: f64,
    /// To the next obstacle that is not a coin, if one is in sight.
    pub obstacle: Option<f64>,
}

/// What a player's figure is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stance {
    /// Waiting: for the start, at a turn, in a rest or after finishing.
    #[default]
    Standing,
    /// Getting over a missed turn.
    Stumbling,
    /// Out of lives.
    Fallen,
    /// In the air.
    Jumping,
    /// Low on the ground.
    Sliding,
    /// On the move.
    #[serde(other)]
    Running,
}

/// A straight piece of track that ends in a corner or a junction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Segment {
    /// Its number, from 0.
    pub index: u64,
    /// Its length in metres.
    pub length: f64,
    /// The ways out of it.
    pub exits: Exits,
}

/// A thing with a place in the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entity {
    /// Stays the same for as long as the thing exists.
    pub id: u64,
    /// The player whose game it is in; `None` for everyone's.
    pub player: Option<PlayerId>,
    /// What it is, such as `tree`.
    pub kind: String,
    /// Its centre, in metres.
    pub position: [f32; 3],
    /// Its orientation, as a quaternion in x, y, z, w order.
    pub rotation: [f32; 4],
    /// Its width, height and depth, in metres.
    pub size: [f32; 3],
    /// What it is doing, such as `open` or `chase`; empty for nothing in particular.
    pub state: String,
    /// Seconds that it has been in that state.
    pub age: f32,
    /// How worn it is, from 0 for whole to 1 for broken.
    pub damage: f32,
}

impl Entity {
    /// A mere place, in everyone's game.
    pub fn at(id: u64, kind: &str, position: [f32; 3]) -> Self {
        Self { id, kind: kind.into(), position, rotation: [0.0, 0.0, 0.0, 1.0], ..Self::default() }
    }

    /// The player's plane, which flies towards -z. It is always over the origin, with the world around it.
    pub const PLANE: &str = "plane";
    /// A tree. Its width is what a wing must clear.
    pub const TREE: &str = "tree";
}

/// A named amount, such as ammunition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Gauge {
    /// What it measures.
    pub name: String,
    /// Whose it is; `None` for the whole game's.
    pub player: Option<PlayerId>,
    /// The amount now.
    pub value: f64,
    /// The amount when full, if there is one.
    pub max: Option<f64>,
}

impl Gauge {
    /// One of the whole game's.
    pub fn of_all(name: &str, value: f64, max: Option<f64>) -> Self {
        Self { name: name.into(), player: None, value, max }
    }

    /// Good turns in the current set.
    pub const REPETITIONS: &str = "repetitions";
    /// The current set, from 1.
    pub const SET: &str = "set";
    /// Seconds of rest left. It is there only during a rest.
    pub const REST: &str = "rest";
    /// Steps towards a goal.
    pub const STEPS: &str = "steps";
    /// The players who have made this turn, of those that it takes.
    pub const READY: &str = "ready";
    /// Coins picked up.
    pub const COINS: &str = "coins";
    /// Seconds of the time limit left.
    pub const TIME: &str = "time";
    /// How far the plane is banked, from -1 for fully left to 1.
    pub const BANK: &str = "bank";
    /// How hard the plane is braking, from 0 to 1.
    pub const BRAKE: &str = "brake";
    /// Metres from the world's near edge to the entities' origin. An `f32` could not hold them for long.
    pub const ALONG: &str = "along";
    /// Metres from the world's middle, rightwards, to the entities' origin.
    pub const ACROSS: &str = "across";
    /// Metres from that origin beyond which entities are left out.
    pub const SIGHT: &str = "sight";
    /// Shots that are ready to fire.
    pub const AMMO: &str = "ammo";
    /// The player's health.
    pub const HEALTH: &str = "health";
    /// Shots that hit an enemy or a target, of all that were fired.
    pub const HITS: &str = "hits";
    /// Seconds since the level began, of those until its exit is shut.
    pub const ELAPSED: &str = "elapsed";
    /// Seconds of the fly-over that have gone. It is there only during one.
    pub const FLYOVER: &str = "flyover";
    /// The share of a sprung trap's time that is left.
    pub const TRAP: &str = "trap";
    /// The world's speed: under 1 in slow motion.
    pub const PACE: &str = "pace";
    /// Metres a second upwards. It is there only while the player is in the air.
    pub const RISING: &str = "rising";
    /// How far the camera has glided overhead, up to 1. It is not there in first person.
    pub const COMMAND: &str = "command";
}

/// What `headlong calibrate` is asking the player to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    /// The action being demonstrated; `None` while the player rests.
    pub action: Option<Action>,
}
