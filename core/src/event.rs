//! The event schema: everything that can happen in a game.
//!
//! The schema only grows. A new field takes `#[serde(default)]`, and a plugin built before an
//! event existed reads it as [`EventKind::Unknown`], which is never handed to its author's code.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Axis, Direction, Exits, Matter, Motion, Name, ObstacleKind, Outcome, PlayerId, ThingId,
};

/// Something that happened, with when and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// Seconds since the countdown began. It stops while the user pauses and restarts on retry.
    pub t: f64,
    /// What happened.
    #[serde(flatten)]
    pub kind: EventKind,
    /// Whom it happened to; `None` for the whole game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// That player's total distance just afterwards, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub distance: Option<f64>,
}

impl Event {
    /// An event for the whole game at time `t`.
    pub fn new(t: f64, kind: EventKind) -> Self {
        Self { t, kind, player: None, distance: None }
    }

    /// Whether it belongs in the event log.
    pub fn is_logged(&self) -> bool {
        self.kind.topic().is_some_and(|topic| topic.audience() == Audience::Log)
    }

    /// Whether this happened to `player`, or to everyone.
    pub fn concerns(&self, player: PlayerId) -> bool {
        self.player.is_none_or(|whom| whom == player)
    }
}

/// Declares [`EventKind`], and from the same list the [`Topic`]s that controllers subscribe to.
macro_rules! events {
    ($(#[doc = $meaning:literal] $name:ident $({ $($fields:tt)* })?,)*) => {
        /// What happened.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "event")]
        #[non_exhaustive]
        pub enum EventKind {
            $(#[doc = $meaning] $name $({ $($fields)* })?,)*
            /// An event from a later version of headlong.
            #[serde(other)]
            Unknown,
        }

        /// An [`EventKind`] without its data.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Topic {
            $(#[doc = $meaning] $name,)*
        }

        impl Topic {
            /// Every topic, in order, with its meaning.
            pub const ALL: &[(Self, &str)] = &[$((Self::$name, $meaning.trim_ascii()),)*];
        }

        impl EventKind {
            /// The topic this event is published under; `None` if it is unknown.
            pub fn topic(&self) -> Option<Topic> {
                match self {
                    $(Self::$name { .. } => Some(Topic::$name),)*
                    Self::Unknown => None,
                }
            }
        }
    };
}

events! {
    /// An input sent an action, in any phase.
    ActionPerformed {
        /// What was asked for.
        action: Action,
    },
    /// A new game begins, with `t` at zero.
    CountdownStarted {
        /// How long the countdown lasts.
        seconds: f64,
    },
    /// The countdown shows a new number.
    CountdownTick {
        /// Whole seconds left.
        remaining: u32,
    },
    /// The countdown is over and the running starts.
    GameStarted,
    /// A segment was added to the far end of the track.
    TrackSegmentCreated {
        /// Its number, from 0.
        index: u64,
        /// Its length in metres.
        length: f64,
        /// The ways out of it.
        exits: Exits,
    },
    /// The player is on a new segment.
    ActiveTrackChanged {
        /// Its number, from 0.
        index: u64,
        /// Its length in metres.
        length: f64,
        /// The ways out of it.
        exits: Exits,
        /// The total distance at which it ends.
        end: f64,
    },
    /// The player started, stopped or jumped to the end of a segment.
    MotionChanged {
        /// The motion from now on.
        motion: Motion,
    },
    /// The end of the segment is near enough to turn.
    TurnWindowOpened {
        /// The ways to turn.
        exits: Exits,
    },
    /// The player asked to turn.
    TurnRequested {
        /// Which way.
        direction: Direction,
    },
    /// The player turned, and is now at the segment's end.
    TurnSucceeded {
        /// Which way.
        direction: Direction,
        /// Whether the game made this turn for a player who missed it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        forced: bool,
    },
    /// A request to turn came to nothing.
    TurnRefused {
        /// Which way was asked for.
        direction: Direction,
        /// Why it was refused.
        reason: Refusal,
        /// For an early request, the seconds until the window opens.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        early_by: Option<f64>,
    },
    /// The player reached the end of the segment without turning.
    PlayerFailed,
    /// The short stop after a failure begins.
    Pause,
    /// The runner sets off again, after a failure or a wait at an obstacle.
    Resume,
    /// The player lost their last life.
    PlayerDied,
    /// The user paused the game.
    Suspended,
    /// The user continued the game.
    Continued,
    /// No player is left.
    GameOver,
    /// A window is about to close, and the game waits there until the player answers.
    PlayerWaiting,
    /// The window was made wider or narrower.
    WindowScaled {
        /// Its size now, where 1 is the configured one.
        scale: f64,
    },
    /// A set is done, and the player rests.
    RestStarted {
        /// How long the rest lasts.
        seconds: f64,
    },
    /// The rest is over.
    RestEnded,
    /// The player has done their time or their repetitions.
    PlayerFinished,
    /// The player loses a life, and goes on without stopping.
    PlayerHurt,
    /// The player did what was asked, in a game without turns.
    Scored {
        /// What it was worth.
        points: u32,
    },
    /// The player moved to another lane.
    LaneChanged {
        /// -1 for the left one, 0 for the middle and 1 for the right.
        lane: i8,
    },
    /// The player jumped.
    Jumped {
        /// Whether they were in the air already.
        double: bool,
    },
    /// The player began to slide.
    Slid,
    /// The player got past an obstacle.
    ObstacleCleared {
        /// What it was.
        obstacle: ObstacleKind,
    },
    /// The player ran into an obstacle.
    ObstacleHit {
        /// What it was.
        obstacle: ObstacleKind,
    },
    /// The player picked up a coin.
    CoinTaken,
    /// The player asked for a good turn, which waits for the others.
    TurnCommitted {
        /// Which way.
        direction: Direction,
    },
    /// Enough players have asked, so everyone turns.
    QuorumReached {
        /// The way that the last of them asked for.
        direction: Direction,
    },
    /// The light changed.
    LightChanged {
        /// Whether the players may move.
        green: bool,
    },
    /// The player swiped a card away.
    CardSwiped {
        /// Its place in the deck, from 0.
        card: u32,
        /// Whether they want to see it again.
        liked: bool,
    },
    /// Time is up, and the player keeps the card that is showing.
    CardKept {
        /// Its place in the deck, from 0.
        card: u32,
    },
    /// An input moved an axis, which stays there until it is moved again.
    AxisMoved {
        /// Which one.
        axis: Axis,
        /// Its level, from -1 to 1.
        value: f32,
    },
    /// A press banked the plane by a notch.
    Banked {
        /// Which way.
        direction: Direction,
    },
    /// A press slowed the plane for a moment.
    Braked,
    /// The plane is a step further on.
    PlaneMoved {
        /// Metres from the forest's near edge.
        along: f64,
        /// Metres to the right of where it started.
        across: f64,
        /// Its bank, from -1 to 1.
        bank: f64,
        /// The bank that it is rolling to.
        aim: f64,
        /// The share of its speed that the brake leaves.
        throttle: f64,
    },
    /// A new cue shows the way through.
    CourseAdvised {
        /// The way to go.
        direction: Direction,
    },
    /// An input turned the player's aim, as a mouse does.
    Looked {
        /// Degrees to the right.
        right: f32,
        /// Degrees up.
        up: f32,
    },
    /// A sixtieth of a second has passed in a game with a world.
    Ticked,
    /// The world's bodies are a step further on.
    Stepped,
    /// A press came with no axis behind it.
    Nudged {
        /// Its way.
        direction: Direction,
    },
    /// The player took a role.
    RoleClaimed {
        /// Which one.
        role: Name,
    },
    /// The fly-over is over or was skipped.
    FlyoverEnded {
        /// How long the countdown now lasts.
        countdown: f64,
    },
    /// The players came into an area.
    Entered {
        /// Which one.
        thing: ThingId,
    },
    /// A named trigger was emitted.
    Triggered {
        /// Its name in the level.
        name: Name,
    },
    /// A trigger opened a gate.
    GateOpened {
        /// Which one.
        thing: ThingId,
    },
    /// The players took pollen, a weapon, ammunition or a repair.
    PickedUp {
        /// Which one.
        thing: ThingId,
        /// Where, in metres.
        at: [f32; 3],
    },
    /// A weapon is ready, and is asked to fire.
    TriggerPulled {
        /// Whose.
        by: ThingId,
        /// Which of their weapons, from 0.
        weapon: u8,
    },
    /// A weapon fired.
    ShotFired {
        /// Whose.
        by: ThingId,
        /// Which of their weapons, from 0.
        weapon: u8,
        /// Where the shot starts.
        from: [f32; 3],
        /// Where it ends or, if it takes time, the farthest that it can go.
        to: [f32; 3],
    },
    /// A player pulled the trigger with nothing left.
    OutOfAmmo,
    /// A shot or a blast hit something.
    ThingHit {
        /// Which one.
        thing: ThingId,
        /// Whose shot it was; 0 for a blast or a fall.
        by: ThingId,
        /// What it is to the players.
        matter: Matter,
        /// How hard.
        damage: f32,
        /// Where, in metres.
        at: [f32; 3],
        /// The way that the surface faces there; zero for a blast or a fall.
        normal: [f32; 3],
    },
    /// A thing has no health left.
    ThingBroke {
        /// Which one.
        thing: ThingId,
        /// What it is to the players.
        matter: Matter,
        /// Where, in metres.
        at: [f32; 3],
        /// Its longest side.
        size: f32,
    },
    /// An explosive went off.
    Exploded {
        /// Where, in metres.
        at: [f32; 3],
        /// Metres that the blast reaches.
        radius: f32,
    },
    /// A trap has slowed the world.
    TrapSprung,
    /// The trap is over.
    TrapEnded {
        /// Whether its enemy was dropped in time.
        is_won: bool,
    },
    /// The players have a new place to return to.
    CheckpointReached {
        /// The number of checkpoints before it.
        stretch: u32,
    },
    /// The players cannot go on, and are about to be put back.
    WayLost {
        /// Whether they fell.
        is_fall: bool,
    },
    /// A stretch of the level is to be as it first was.
    StretchReset {
        /// The number of checkpoints before it.
        stretch: u32,
    },
    /// A thing was made afresh.
    Respawned {
        /// The new one.
        thing: ThingId,
        /// The one whose place it takes.
        was: ThingId,
    },
    /// The players reached the exit.
    LevelFinished {
        /// How long they took.
        seconds: f64,
        /// Their shots that hit an enemy or a target.
        hits: u32,
        /// All their shots.
        shots: u32,
    },
    /// The player came down on the ground.
    Landed {
        /// Metres a second.
        speed: f32,
    },
    /// A reload began.
    ReloadStarted {
        /// Whose.
        by: ThingId,
    },
    /// A reload was finished or cancelled.
    ReloadEnded {
        /// Whose.
        by: ThingId,
        /// Whether it was finished.
        is_done: bool,
    },
    /// One weapon has been put away, and another is coming out.
    WeaponDrawn {
        /// Whose.
        by: ThingId,
        /// Which of their weapons, from 0.
        weapon: u8,
    },
    /// A robot left its state for another.
    StateEntered {
        /// Which one.
        thing: ThingId,
        /// The new one.
        state: Name,
    },
    /// A robot near the player took a step.
    Footstep {
        /// Which one.
        thing: ThingId,
        /// Where, in metres.
        at: [f32; 3],
    },
    /// The player switched between first person and the overhead mode.
    ModeChanged {
        /// Whether they are now overhead.
        is_commanding: bool,
    },
    /// The player let go of a box.
    UnitsSelected {
        /// The units in it that can be selected.
        count: u32,
    },
    /// A selected unit was sent somewhere.
    UnitSent {
        /// Which one.
        thing: ThingId,
        /// Where.
        to: [f32; 3],
    },
    /// A cue is over.
    CueEnded {
        /// How it went.
        #[serde(flatten)]
        outcome: Outcome,
    },
    /// The players left the game before its end.
    GameLeft,
    /// A level ended short of its exit.
    LevelLeft {
        /// How long it was played for.
        seconds: f64,
        /// The players' shots that hit an enemy or a target.
        hits: u32,
        /// All their shots.
        shots: u32,
    },
}

/// Why a request to turn was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// The window had not opened.
    #[serde(rename = "early")]
    Early,
    /// There is no exit that way.
    #[serde(rename = "wrong way")]
    WrongWay,
    /// An earlier slip is still cooling down.
    #[serde(rename = "cooling down")]
    CoolingDown,
    /// The player was not running: a countdown, a failure or the user's pause.
    #[serde(rename = "paused")]
    Paused,
    /// A reason from a later version of headlong.
    #[serde(rename = "other", other)]
    Other,
}

/// How far an event travels. Each audience includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    /// Only controllers hear it.
    Rules,
    /// Views and inputs hear it too.
    Plugins,
    /// It is also written to the event log.
    Log,
}

impl Topic {
    /// How far events of this topic travel.
    #[inline]
    pub fn audience(self) -> Audience {
        match self {
            Self::MotionChanged
            | Self::PlaneMoved
            | Self::Ticked
            | Self::Stepped
            | Self::Nudged
            | Self::Entered
            | Self::GameLeft
            | Self::TriggerPulled => Audience::Rules,
            Self::ActionPerformed
            | Self::AxisMoved
            | Self::CourseAdvised
            | Self::Looked
            | Self::StateEntered
            | Self::Footstep => Audience::Plugins,
            _ => Audience::Log,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_is_one_flat_json_object() {
        let kind = EventKind::TurnSucceeded { direction: Direction::Left, forced: false };
        let event = Event { t: 4.6, kind, player: Some(0), distance: Some(10.0) };
        assert_eq!(
            serde_json::to_string(&event).unwrap(),
            r#"{"t":4.6,"event":"TurnSucceeded","direction":"left","player":0,"distance":10.0}"#
        );
    }
}
