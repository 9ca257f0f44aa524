//! The snapshot: the whole game at one moment, enough by itself for a view just swapped in.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Axis, Cue, Direction, Divider, Entity, Exits, Gauge, Obstacle, Preferences, Sign,
    Weapon,
};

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
    /// Which game it is, such as `runner` or `flappy`. A variant such as `temple` has its game's name.
    pub name: String,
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
    /// While the game shows an introduction in place of its countdown, the action that skips it.
    pub skip: Option<Action>,
    /// At the end of a contest, who won. `None` is a draw.
    pub winner: Option<PlayerId>,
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
            name: String::new(),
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
            skip: None,
            winner: None,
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

/// What `headlong calibrate` is asking the player to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    /// The action being demonstrated; `None` while the player rests.
    pub action: Option<Action>,
}
