//! Which key does what.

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

/// The actions whose keys the menu needs for itself.
const NOT_IN_A_MENU: [Action; 5] =
    [Action::UP, Action::DOWN, Action::RELOAD, Action::FIRE, Action::JUMP];

pub(crate) struct Bindings {
    /// The keys that are ours in every game.
    always: BTreeMap<&'static str, Action>,
    /// The keys for actions that only some games have. In the others they stay the host's.
    extras: Vec<(&'static str, Action)>,
    /// The keys that brake, beside those for `down`.
    pub(crate) brakes: Vec<&'static str>,
    /// Whether every other key turns left too.
    pub(crate) any_key: bool,
}

impl Bindings {
    pub(crate) fn read(options: &mut Options) -> Result<Self> {
        let keys: Vec<_> = key_names().map(|name| (name, name)).collect();
        // Each is the option that binds it, the key and the action.
        let mut wanted = Vec::new();
        for key in options.choices("left", "The keys that turn left", &["a", "left"], &keys)? {
            wanted.push(("left", key, Action::LEFT));
        }
        for key in options.choices("right", "The keys that turn right", &["d", "right"], &keys)? {
            wanted.push(("right", key, Action::RIGHT));
        }
        let mut extras = Vec::new();
        for (action, usual) in EXTRAS {
            let help = format!("The keys for `{action}`, in games that have it");
            for key in options.choices(&action.name().replace('-', "_"), &help, usual, &keys)? {
                extras.push((key, action));
            }
        }
        let help = "More keys that slow down while they are held, in games with a brake";
        let brakes = options.choices("brake", help, &["space"], &keys)?;
        let help = "More keys, each like { key = \"space\", action = \"pause\" }";
        wanted.extend(options.rows("bindings", help, |row| {
            let key = row.optional_choice("key", "The key", &keys)?;
            let action = row.action("action", "What it does")?;
            Ok(("bindings", row.required("key", key)?, row.required("action", action)?))
        })?);
        let help = "Every other key turns left too; for use with `session.any_way`";
        let any_key = options.flag("any_key", help, false)?;

        let mut always = BTreeMap::new();
        for (place, &(option, key, action)) in wanted.iter().enumerate() {
            let earlier = wanted[..place].iter().find(|&&(_, its_key, _)| its_key == key);
            if let Some(&(first, _, other)) = earlier
                && other != action
            {
                let problem = format!(
                    "gives the key \"{key}\" to `{action}`, but `{first}` gives it to `{other}`. \
                     Set one of them to other keys."
                );
                return Err(options.clash(option, first, problem).into());
            }
            always.insert(key, action);
        }
        Ok(Self { always, extras, brakes, any_key })
    }

    /// What a key does in this game, if it is ours.
    pub(crate) fn action_for(&self, key: &Key, game: &Snapshot) -> Option<Action> {
        let name = key.name();
        let extra = self.extra_for(name, game);
        // Where left and right step aside, the arrows still turn.
        if matches!(extra, Some(Action::LOOK_LEFT | Action::LOOK_RIGHT)) {
            return extra;
        }
        if let Some(&action) = self.always.get(name) {
            return Some(action);
        }
        // With Num Lock off, a keypad arrow has a keypad's place and an arrow's label.
        if let Some(label) = key.label.as_deref()
            && label.len() > 1
            && let Some(&action) = self.always.get(label)
        {
            return Some(action);
        }
        if extra.is_some() {
            return extra;
        }
        let is_running = game.phase.is_running();
        if is_running && game.axes.contains(&Axis::BRAKE) && self.brakes.contains(&name) {
            return Some(Action::DOWN);
        }
        let is_the_hosts =
            matches!(name, "escape" | "tab") || (!is_running && matches!(name, "up" | "down"));
        let is_a_switch = game.preferences.one_switch && SWITCH_KEYS.contains(&name);
        if is_a_switch || (self.any_key && !is_the_hosts) {
            return Some(Action::LEFT);
        }
        None
    }

    /// The first of a key's extra actions that the game has. Under a menu most stay ours, so that a late Q
    /// never quits.
    fn extra_for(&self, name: &str, game: &Snapshot) -> Option<Action> {
        for &(key, action) in &self.extras {
            // In a game of taps, any direction is a tap.
            let is_a_tap =
                matches!(action, Action::UP | Action::DOWN) && game.actions.contains(&Action::TAP);
            let is_the_menus = !game.phase.is_running() && NOT_IN_A_MENU.contains(&action);
            if key == name && (game.actions.contains(&action) || is_a_tap) && !is_the_menus {
                return Some(action);
            }
        }
        None
    }

    /// Every key that is bound to an action.
    pub(crate) fn keys_for(&self, wanted: Action) -> Vec<&'static str> {
        let always = self.always.iter().map(|(&key, &action)| (key, action));
        let mut keys = Vec::new();
        for (key, action) in always.chain(self.extras.iter().copied()) {
            if action == wanted {
                keys.push(key);
            }
        }
        keys
    }
}
