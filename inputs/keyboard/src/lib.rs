//! Keys, bound by their place on the keyboard, acting on press or on release.

mod hint;

use std::collections::BTreeMap;

use headlong_plugin_api::key_names;
use headlong_plugin_api::prelude::*;

/// The keys that switch boxes and the Makey Makey send.
const SWITCH_KEYS: &[&str] =
    &["space", "enter", "1", "2", "left", "right", "up", "down", "w", "a", "s", "d", "f", "g"];

/// The usual keys for actions that only some games have. A key does the first of its actions that the game has.
const EXTRAS: [(Action, &[&str]); 23] = [
    (Action::UP, &["w", "up"]),
    (Action::DOWN, &["s", "down"]),
    (Direction::UpLeft.action(), &["q", "numpad7"]),
    (Direction::UpRight.action(), &["e", "numpad9"]),
    (Direction::DownLeft.action(), &["z", "numpad1"]),
    (Direction::DownRight.action(), &["c", "numpad3"]),
    (Action::TAP, &["space"]),
    (Action::JUMP, &["space"]),
    (Action::FIRE, &["space", "f"]),
    (Action::LOOK_LEFT, &["left"]),
    (Action::LOOK_RIGHT, &["right"]),
    (Action::LOOK_UP, &["pageup"]),
    (Action::LOOK_DOWN, &["pagedown"]),
    (Action::CROUCH, &["c"]),
    (Action::SPRINT, &["shiftleft"]),
    (Action::SIGHTS, &["e"]),
    (Action::RELOAD, &["r"]),
    (Action::NEXT_WEAPON, &["]"]),
    (Action::PREVIOUS_WEAPON, &["["]),
    (Action::WEAPONS[0], &["1"]),
    (Action::WEAPONS[1], &["2"]),
    (Action::WEAPONS[2], &["3"]),
    (Action::COMMAND, &["g"]),
];

/// Seconds after which a key that has banked by a notch goes on steering. A tap is shorter.
const STEERS_AFTER: f64 = 0.3;

/// Seconds after which a key that is still down holds a role's axis.
const MOMENT: f64 = 0.002;

struct Keyboard {
    bindings: BTreeMap<&'static str, Action>,
    /// The keys for actions that only some games have. In the others they stay the host's.
    extras: Vec<(&'static str, Action)>,
    /// The actions of the game being played.
    actions: Vec<Action>,
    /// The keys that brake, beside those for `down`, and whether this game has a brake.
    brakes: (Vec<&'static str>, bool),
    /// The way that the keys are held, and the game time since which they have been.
    steering: (f32, f64),
    on_release: bool,
    any_key: bool,
    /// The bound keys that went down while we had the focus. Only these can be released.
    held: BTreeMap<String, Action>,
    /// The last of them, and the game time of that once an update has said, until it has been down for a moment.
    fresh: Option<(String, Option<f64>)>,
    preferences: Preferences,
    has_menu: bool,
}

impl Keyboard {
    fn action(&self, key: &Key) -> Option<Action> {
        // With Num Lock off, a keypad arrow has a keypad's place and an arrow's label.
        let arrow = key.label.as_deref().filter(|label| label.len() > 1);
        let bound = |name| self.bindings.get(name).copied();
        let for_the_host: &[_] =
            if self.has_menu { &["escape", "tab", "up", "down"] } else { &["escape", "tab"] };
        let is_spare = (self.any_key && !for_the_host.contains(&key.name()))
            || (self.preferences.one_switch && SWITCH_KEYS.contains(&key.name()));
        // Under a menu, up, down and R are the menu's. The others stay ours, so that a late Q never quits.
        let is_on = |action| {
            // In a game of taps, any direction is a tap.
            let is_tap =
                matches!(action, Action::UP | Action::DOWN) && self.actions.contains(&Action::TAP);
            (self.actions.contains(&action) || is_tap)
                && !(self.has_menu
                    && matches!(
                        action,
                        Action::UP | Action::DOWN | Action::RELOAD | Action::FIRE | Action::JUMP
                    ))
        };
        let extra = self.extras.iter().find(|&&(name, action)| name == key.name() && is_on(action));
        let brakes = self.brakes.1 && !self.has_menu && self.brakes.0.contains(&key.name());
        // Where left and right step aside, the arrows still turn.
        let extra = extra.map(|&(_, action)| action);
        extra
            .filter(|&action| matches!(action, Action::LOOK_LEFT | Action::LOOK_RIGHT))
            .or(bound(key.name()))
            .or_else(|| bound(arrow?))
            .or(extra)
            .or(brakes.then_some(Action::DOWN))
            .or(is_spare.then_some(Action::LEFT))
    }

    fn hold_axes(&mut self, game: &Snapshot, out: &mut Actions) {
        // A role takes a press for a nudge only if its axis stays still, and most terminals report a key's press
        // and its release at one instant.
        let has_role = game.player().role.is_some();
        self.fresh.take_if(|(_, since)| !has_role || *since.get_or_insert(game.t) != game.t);
        self.fresh.iter().for_each(|_| out.wake_at(game.t + MOMENT));
        let level = |axis| {
            let held = self
                .held
                .iter()
                .filter(|(key, _)| self.fresh.as_ref().is_none_or(|(fresh, _)| fresh != *key));
            let held = held.flat_map(|(_, &action)| Axis::behind(action));
            Axis::level(held.filter(|&(other, _)| other == axis).map(|(_, full)| full).sum())
        };
        // A key that acts on release, or for either side, is held with no wish to steer.
        let way = if self.on_release || self.any_key { 0.0 } else { level(Axis::STEER) };
        // A new game's clock starts again at zero.
        let since = if way == self.steering.0 { self.steering.1.min(game.t) } else { game.t };
        let steers = game.t >= since + STEERS_AFTER || has_role;
        for &axis in &game.axes {
            out.set(axis, if axis == Axis::STEER { way * f32::from(steers) } else { level(axis) });
        }
        if way != 0.0 && !steers && game.axes.contains(&Axis::STEER) {
            out.wake_at(since + STEERS_AFTER);
        }
        self.steering = (way, since);
    }
}

impl Input for Keyboard {
    const ENTITIES: bool = false;

    fn new(options: &mut Options) -> Result<Self> {
        let keys: Vec<_> = key_names().map(|name| (name, name)).collect();
        let left = options.choices("left", "The keys that turn left", &["a", "left"], &keys)?;
        let right = options.choices("right", "The keys that turn right", &["d", "right"], &keys)?;
        let mut extras = Vec::new();
        for (action, usual) in EXTRAS {
            let help = format!("The keys for `{action}`, in games that have it");
            extras.extend(
                options
                    .choices(&action.name().replace('-', "_"), &help, usual, &keys)?
                    .into_iter()
                    .map(|key| (key, action)),
            );
        }
        let help = "More keys that slow down while they are held, in games with a brake";
        let brakes = options.choices("brake", help, &["space"], &keys)?;
        let help = "More keys, each like { key = \"space\", action = \"pause\" }";
        let more = options.rows("bindings", help, |row| {
            let key = row.optional_choice("key", "The key", &keys)?;
            let action = row.action("action", "What it does")?;
            Ok(("bindings", row.required("key", key)?, row.required("action", action)?))
        })?;
        let moments = [("press", false), ("release", true)];
        let on_release = options.choice("on", "When a key acts", &moments)?;

        let help = "Every other key turns left too; for use with `session.any_way`";
        let any_key = options.flag("any_key", help, false)?;

        let left = left.into_iter().map(|key| ("left", key, Action::LEFT));
        let right = right.into_iter().map(|key| ("right", key, Action::RIGHT));
        let (mut bindings, mut bound_by) = (BTreeMap::new(), BTreeMap::new());
        for (option, key, action) in left.chain(right).chain(more) {
            let first = *bound_by.entry(key).or_insert(option);
            if let Some(other) = bindings.insert(key, action).filter(|&other| other != action) {
                let problem = format!(
                    "gives the key \"{key}\" to `{action}`, but `{first}` gives it to `{other}`. \
                     Set one of them to other keys."
                );
                let mut error = options.error(option, problem);
                error.other = Some(first.into());
                return Err(error.into());
            }
        }
        Ok(Self {
            bindings,
            extras,
            actions: Vec::new(),
            brakes: (brakes, false),
            steering: (0.0, 0.0),
            on_release,
            any_key,
            held: BTreeMap::new(),
            fresh: None,
            preferences: Preferences::default(),
            has_menu: false,
        })
    }

    fn hint(&self) -> String {
        self.describe()
    }

    fn device(&mut self, event: &DeviceEvent, out: &mut Actions) {
        match event {
            DeviceEvent::KeyDown(key) => {
                let Some(action) = self.action(key) else { return };
                out.claim();
                if !self.held.contains_key(key.name()) {
                    self.fresh = Some((key.name().into(), None));
                }
                if self.held.insert(key.name().into(), action).is_none() && !self.on_release {
                    out.press(action);
                }
            }
            DeviceEvent::KeyUp(key) => match self.held.remove(key.name()) {
                Some(action) if self.on_release => out.send(action),
                Some(action) => out.release(action),
                None => {}
            },
            DeviceEvent::FocusLost => self.held.clear(),
            _ => {}
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.hold_axes(game, out);
        self.brakes.1 = game.axes.contains(&Axis::BRAKE);
        self.actions.clone_from(&game.actions);
        self.has_menu = !game.phase.is_running();
        self.preferences.clone_from(&game.preferences);
    }
}

export_input!(Keyboard);

#[cfg(test)]
mod tests;
