//! The bus: small controllers that talk only through a first-in, first-out queue of events.
//!
//! Time never ticks here. The bus jumps from one controller's deadline to the next, so a game is a
//! function of its timestamped actions alone.

use std::any::Any;
use std::{array, iter, mem};

use crate::{
    Action, Ask, Audience, Axis, Cue, Event, EventKind, Gauge, Player, PlayerId, Snapshot, Topic,
};

/// What a controller hears and publishes. The bus holds it to both lists.
#[derive(Clone, Copy, Debug)]
pub struct Wiring {
    /// The controller's name in the docs.
    pub name: &'static str,
    /// The only events it is given.
    pub hears: &'static [Topic],
    /// The only events it may publish.
    pub publishes: &'static [Topic],
}

/// One rule of a game.
pub trait Controller {
    /// What it hears and publishes. Asked once.
    fn wiring(&self) -> Wiring;

    /// For a controller that wraps another, what it hears and publishes on top of that one's wiring.
    fn wrappings(&self) -> Vec<Wiring> {
        Vec::new()
    }

    /// Reacts to an event. Controllers hear each event in list order.
    fn hear(&mut self, event: &Event, out: &mut Outbox);

    /// When it next has something to do unprompted. Asked after each call that could change it.
    fn deadline(&self) -> Option<f64> {
        None
    }

    /// Does that, and must move or clear the deadline. Ties go in list order.
    fn wake(&mut self, _out: &mut Outbox) {}

    /// Takes up the game's new `settings` in the middle of a run, if it has any use for them.
    fn retune(&mut self, _settings: &dyn Any, _out: &mut Outbox) {}

    /// Says what its player is being asked at the time `now`, or changes that. The last in the list goes
    /// first, so a gate can change what the judge behind it asks.
    fn ask(&self, _now: f64, _ask: &mut Option<Ask>) {}

    /// Fills in its own part of a snapshot.
    fn describe(&self, _page: &mut Page<'_>) {}

    /// Changes what the others have described, once they all have. This is how a variant alters a
    /// cue without touching the controller that makes it.
    fn amend(&self, _page: &mut Page<'_>) {}

    /// The player's total distance at `t`, from the one controller that keeps it.
    fn odometer(&self, _t: f64) -> Option<f64> {
        None
    }
}

/// A controller's way to speak.
#[derive(Default)]
pub struct Outbox {
    game_time: f64,
    /// What the controller's own clock says. It is behind `game_time` once its game has been held.
    now: f64,
    player: Option<PlayerId>,
    queue: Vec<Event>,
    stopped: bool,
}

impl Outbox {
    /// The time on this controller's clock, which is the game time unless the controller has been held.
    #[inline]
    pub fn now(&self) -> f64 {
        self.now
    }

    /// The time that events carry.
    #[inline]
    pub fn game_time(&self) -> f64 {
        self.game_time
    }

    /// Has [`now`](Self::now) say `t` for the rest of this call.
    pub fn set_clock(&mut self, t: f64) {
        self.now = t;
    }

    /// Queues an event behind those already waiting. It carries this controller's player.
    #[inline(always)]
    pub fn publish(&mut self, kind: EventKind) {
        self.queue.push(Event { player: self.player, ..Event::new(self.game_time, kind) });
    }

    /// The same, for a controller of the whole game that has something to say of one player.
    pub fn publish_for(&mut self, player: PlayerId, kind: EventKind) {
        let own = self.player.replace(player);
        self.publish(kind);
        self.player = own;
    }

    /// Keeps the event being heard from the controllers later in the list. This is how a gate
    /// holds back a request before it is judged.
    pub fn stop(&mut self) {
        self.stopped = true;
    }
}

/// A snapshot being filled in by one controller.
pub struct Page<'a> {
    /// The snapshot, with `t` and the earlier controllers' parts already set.
    pub game: &'a mut Snapshot,
    /// The controller's player; 0 for a controller of the whole game.
    pub id: PlayerId,
}

impl Page<'_> {
    /// Shows an amount of the controller's player's, out of `max`.
    pub fn gauge(&mut self, name: &str, value: f64, max: f64) {
        self.game.gauges.push(Gauge {
            name: name.into(),
            player: Some(self.id),
            value,
            max: Some(max),
        });
    }

    /// That player's cue with this id.
    pub fn cue(&mut self, id: u64) -> Option<&mut Cue> {
        self.game.cues.iter_mut().find(|cue| cue.player == self.id && cue.id == id)
    }

    /// The controller's player.
    pub fn player(&mut self) -> &mut Player {
        &mut self.game.players[usize::from(self.id)]
    }
}

/// One place in the list.
struct Slot {
    player: Option<PlayerId>,
    name: &'static str,
    /// For each topic, whether the controller has declared it.
    may_publish: [bool; Topic::ALL.len()],
    controller: Box<dyn Controller>,
}

impl Slot {
    /// Lets the controller act, and returns its new deadline.
    #[inline(always)]
    fn call(
        &mut self,
        out: &mut Outbox,
        act: impl FnOnce(&mut dyn Controller, &mut Outbox),
    ) -> f64 {
        let earlier = out.queue.len();
        out.now = out.game_time;
        out.player = self.player;
        act(self.controller.as_mut(), out);
        if cfg!(debug_assertions) {
            for Event { kind, .. } in &out.queue[earlier..] {
                let is_declared =
                    kind.topic().is_some_and(|topic| self.may_publish[topic as usize]);
                assert!(is_declared, "{} published {kind:?} without declaring it", self.name);
            }
        }
        self.controller.deadline().unwrap_or(f64::INFINITY)
    }
}

/// Each slot's deadline, or infinity. Few events move one, so the soonest is kept and not looked for.
#[derive(Default)]
struct Deadlines {
    times: Vec<f64>,
    /// Its slot and its time. Ties go in list order.
    soonest: Option<(usize, f64)>,
    is_stale: bool,
}

impl Deadlines {
    #[inline]
    fn set(&mut self, slot: usize, time: f64) {
        if self.times[slot] != time {
            self.times[slot] = time;
            self.is_stale = true;
        }
    }

    fn find_the_soonest(&mut self) {
        let mut soonest = (0, f64::INFINITY);
        for (slot, &time) in self.times.iter().enumerate() {
            if time < soonest.1 {
                soonest = (slot, time);
            }
        }
        self.soonest = soonest.1.is_finite().then_some(soonest);
        self.is_stale = false;
    }
}

/// A list of controllers and the queue between them: one game.
pub struct Bus {
    slots: Vec<Slot>,
    deadlines: Deadlines,
    /// For each topic, the slots that hear it.
    listeners: Vec<Vec<usize>>,
    /// For each player, the slot that keeps their distance.
    odometers: Vec<Option<usize>>,
    /// The queue and the game time, which are lent to each controller in turn.
    outbox: Outbox,
    /// The events that are being heard. Those that they cause wait in the outbox until all of these are done.
    batch: Vec<Event>,
    /// For each topic, whether its events go into `happened`.
    is_kept: [bool; Topic::ALL.len()],
    happened: Vec<Event>,
}

impl Bus {
    /// A game for `players` with no rules yet.
    pub fn new(players: PlayerId) -> Self {
        Self {
            slots: Vec::new(),
            deadlines: Deadlines::default(),
            listeners: vec![Vec::new(); Topic::ALL.len()],
            odometers: vec![None; players.into()],
            outbox: Outbox::default(),
            batch: Vec::new(),
            is_kept: array::from_fn(|index| Topic::ALL[index].0.audience() > Audience::Rules),
            happened: Vec::new(),
        }
    }

    /// Appends a controller. One that belongs to a player hears no other player's events.
    pub fn add(&mut self, player: Option<PlayerId>, controller: Box<dyn Controller>) {
        let slot = self.slots.len();
        let name = controller.wiring().name;
        let mut may_publish = [false; Topic::ALL.len()];
        for wiring in iter::once(controller.wiring()).chain(controller.wrappings()) {
            for &topic in wiring.hears {
                let listeners = &mut self.listeners[topic as usize];
                if listeners.last() != Some(&slot) {
                    listeners.push(slot);
                }
            }
            for &topic in wiring.publishes {
                may_publish[topic as usize] = true;
            }
        }
        if let (Some(player), Some(_)) = (player, controller.odometer(0.0)) {
            self.odometers[usize::from(player)] = Some(slot);
        }
        self.deadlines.times.push(controller.deadline().unwrap_or(f64::INFINITY));
        self.deadlines.find_the_soonest();
        self.slots.push(Slot { player, name, may_publish, controller });
    }

    /// Appends each controller that there is.
    pub fn add_all(
        &mut self,
        player: Option<PlayerId>,
        controllers: impl IntoIterator<Item = Option<Box<dyn Controller>>>,
    ) {
        for controller in controllers.into_iter().flatten() {
            self.add(player, controller);
        }
    }

    /// Every controller's wiring, in list order.
    pub fn wiring(&self) -> Vec<Wiring> {
        let mut all = Vec::new();
        for slot in &self.slots {
            all.push(slot.controller.wiring());
            all.extend(slot.controller.wrappings());
        }
        all
    }

    /// The game time.
    #[inline]
    pub fn now(&self) -> f64 {
        self.outbox.game_time()
    }

    /// When something next happens unprompted.
    #[inline]
    pub fn deadline(&self) -> Option<f64> {
        self.deadlines.soonest.map(|(_, at)| at)
    }

    /// Moves time on to `t`, meeting every deadline on the way. Time never goes back.
    #[inline]
    pub fn advance_to(&mut self, t: f64) {
        while let Some((slot, at)) = self.deadlines.soonest
            && at <= t.max(self.now())
        {
            self.outbox.game_time = self.now().max(at);
            let next =
                self.slots[slot].call(&mut self.outbox, |controller, out| controller.wake(out));
            self.deadlines.set(slot, next);
            self.deliver();
        }
        self.outbox.game_time = self.now().max(t);
    }

    /// Judges an action at its own time `t`, or now if that has passed.
    pub fn act(&mut self, t: f64, player: PlayerId, action: Action) {
        self.take_in(t, player, EventKind::ActionPerformed { action });
    }

    /// Moves an axis to the [level](Axis::level) nearest to `value`, at time `t` or now if that has passed.
    pub fn move_axis(&mut self, t: f64, player: PlayerId, axis: Axis, value: f32) {
        self.take_in(t, player, EventKind::AxisMoved { axis, value: Axis::level(value) });
    }

    /// Turns a player's aim by so many degrees, at time `t` or now if that has passed.
    pub fn look(&mut self, t: f64, player: PlayerId, degrees: [f32; 2]) {
        // These steps are finer than a pixel, and exact in a recording. NaN is no turn.
        let [right, up] = degrees.map(|angle| f32::from((angle * 128.0).round() as i16) / 128.0);
        self.take_in(t, player, EventKind::Looked { right, up });
    }

    /// Tells the rules that the players are leaving now, so that each cue still gets its outcome.
    pub fn leave(&mut self) {
        self.outbox.queue.push(Event::new(self.now(), EventKind::GameLeft));
        self.deliver();
    }

    /// What a player is being asked now. This is the core of their soonest cue, and far quicker than a snapshot.
    #[inline]
    pub fn ask(&self, player: PlayerId) -> Option<Ask> {
        let mut ask = None;
        for slot in self.slots.iter().rev() {
            if slot.player == Some(player) {
                slot.controller.ask(self.now(), &mut ask);
            }
        }
        ask
    }

    /// Gives every controller the game's new settings, now.
    pub fn retune(&mut self, settings: &dyn Any) {
        for (place, slot) in self.slots.iter_mut().enumerate() {
            let next =
                slot.call(&mut self.outbox, |controller, out| controller.retune(settings, out));
            self.deadlines.set(place, next);
        }
        self.deliver();
        self.advance_to(self.now());
    }

    /// Has [`drain`](Self::drain) give only these topics, which is quicker for a caller that wants no more.
    pub fn keep_only(&mut self, topics: &[Topic]) {
        self.is_kept = array::from_fn(|index| topics.contains(&Topic::ALL[index].0));
    }

    /// Takes the events since the last call that travel beyond the rules, in order.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = Event> {
        self.happened.drain(..)
    }

    /// The game as it stands.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_at(self.now())
    }

    /// The game as it will stand at `t`, a moment from now, if nothing happens before then.
    pub fn snapshot_at(&self, t: f64) -> Snapshot {
        let players = vec![Player::default(); self.odometers.len()];
        let mut game = Snapshot { t, players, ..Snapshot::default() };
        for slot in &self.slots {
            slot.controller.describe(&mut Page { game: &mut game, id: slot.player.unwrap_or(0) });
        }
        for slot in &self.slots {
            slot.controller.amend(&mut Page { game: &mut game, id: slot.player.unwrap_or(0) });
        }
        game.cues.sort_by(|a, b| a.closes_in.total_cmp(&b.closes_in));
        game
    }

    #[inline]
    fn take_in(&mut self, t: f64, player: PlayerId, kind: EventKind) {
        self.advance_to(t);
        self.outbox.queue.push(Event { player: Some(player), ..Event::new(self.now(), kind) });
        self.deliver();
        self.advance_to(t);
    }

    fn deliver(&mut self) {
        let mut batch = mem::take(&mut self.batch);
        while !self.outbox.queue.is_empty() {
            mem::swap(&mut batch, &mut self.outbox.queue);
            for event in &batch {
                self.pass_round(event);
            }
            batch.clear();
        }
        self.batch = batch;
        if self.deadlines.is_stale {
            self.deadlines.find_the_soonest();
        }
    }

    /// Gives an event to each controller that hears it, until one stops it.
    #[inline]
    fn pass_round(&mut self, event: &Event) {
        let Some(topic) = event.kind.topic() else { return };
        self.outbox.stopped = false;
        for &place in &self.listeners[topic as usize] {
            let slot = &mut self.slots[place];
            if slot.player.is_some_and(|player| !event.concerns(player)) {
                continue;
            }
            let next = slot.call(&mut self.outbox, |controller, out| controller.hear(event, out));
            self.deadlines.set(place, next);
            if self.outbox.stopped {
                break;
            }
        }
        if self.is_kept[topic as usize] {
            let distance = self.distance_of(event.player);
            self.happened.push_mut(*event).distance = distance;
        }
    }

    fn distance_of(&self, player: Option<PlayerId>) -> Option<f64> {
        let player = player.or((self.odometers.len() == 1).then_some(0))?;
        let slot = (*self.odometers.get(usize::from(player))?)?;
        self.slots[slot].controller.odometer(self.now())
    }
}
