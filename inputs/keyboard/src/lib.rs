//! Keys, bound by their place on the keyboard, acting on press or on release.

use std::collections::BTreeMap;

use headlong_plugin_api::key_names;
use headlong_plugin_api::prelude::*;

/// The keys that switch boxes and the Makey Makey send.
const SWITCH_KEYS: &[&str] =
    &["space", "enter", "1", "2", "left", "right", "up", "down", "w", "a", "s", "d", "f", "g"];

struct Keyboard {
    bindings: BTreeMap<&'static str, Action>,
    on_release: bool,
    any_key: bool,
    /// The bound keys that went down while we had the focus. Only these can be released.
    held: BTreeMap<String, Action>,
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
        bound(key.name()).or_else(|| bound(arrow?)).or(is_spare.then_some(Action::LEFT))
    }
}

impl Input for Keyboard {
    fn new(options: &mut Options) -> Result<Self> {
        let keys: Vec<_> = key_names().map(|name| (name, name)).collect();
        let left = options.choices("left", "The keys that turn left", &["a", "left"], &keys)?;
        let right = options.choices("right", "The keys that turn right", &["d", "right"], &keys)?;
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
            on_release,
            any_key,
            held: BTreeMap::new(),
            preferences: Preferences::default(),
            has_menu: false,
        })
    }

    fn hint(&self) -> String {
        if self.any_key {
            return "Press any key to turn.".into();
        }
        let phrases = &self.preferences.phrases;
        let line = |phrase, action: Action| {
            let keys = self.bindings.iter().filter(|&(_, &bound)| bound == action);
            let names = keys.map(|(&key, _)| match key {
                "left" | "right" | "up" | "down" => phrases.get(&format!("{key} arrow")).to_owned(),
                _ => key.to_uppercase(),
            });
            let keys = names.collect::<Vec<_>>().join(&format!(" {} ", phrases.get("or")));
            phrases.fill(phrase, &[("keys", &keys)])
        };
        line("Left: {keys}", Action::LEFT) + "\n" + &line("Right: {keys}", Action::RIGHT)
    }

    fn device(&mut self, event: &DeviceEvent, out: &mut Actions) {
        match event {
            DeviceEvent::KeyDown(key) => {
                let Some(action) = self.action(key) else { return };
                out.claim();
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

    fn update(&mut self, game: &Snapshot, _: &mut Actions) {
        self.has_menu = !game.phase.is_running();
        self.preferences.clone_from(&game.preferences);
    }
}

export_input!(Keyboard);

#[cfg(test)]
mod tests {
    use DeviceEvent::{FocusLost, KeyDown, KeyUp};

    use super::*;

    fn actions(mut options: Options, events: &[DeviceEvent]) -> Vec<Action> {
        let (mut keyboard, mut out) = (Keyboard::new(&mut options).unwrap(), Actions::default());
        events.iter().for_each(|event| keyboard.device(event, &mut out));
        out.performed()
    }

    fn press(place: Option<&str>, label: &str) -> Vec<Action> {
        let key = Key { place: place.map(Into::into), label: Some(label.into()) };
        actions(Options::default(), &[KeyDown(key.clone()), KeyUp(key)])
    }

    #[test]
    fn the_key_in_the_place_of_a_turns_left_in_any_layout() {
        assert_eq!(press(Some("a"), "q"), [Action::LEFT]);
        assert_eq!(press(Some("a"), "ф"), [Action::LEFT]);
        assert_eq!(press(Some("q"), "a"), []);
    }

    #[test]
    fn a_key_with_no_known_place_goes_by_its_label() {
        assert_eq!(press(None, "a"), [Action::LEFT]);
        assert_eq!(press(Some("numpad6"), "right"), [Action::RIGHT]);
    }

    #[test]
    fn a_held_key_acts_once_and_blocks_no_other() {
        let [a, d] = ["a", "d"].map(|name| KeyDown(Key::named(name)));
        assert_eq!(actions(Options::default(), &[a.clone(), a, d]), [Action::LEFT, Action::RIGHT]);
    }

    #[test]
    fn acting_on_release_needs_a_press_made_with_the_focus() {
        let on_release = || Options::default().with("on", "release");
        let (down, up) = (|| KeyDown(Key::named("a")), || KeyUp(Key::named("a")));
        assert_eq!(actions(on_release(), &[down()]), []);
        assert_eq!(actions(on_release(), &[down(), up()]), [Action::LEFT]);
        assert_eq!(actions(on_release(), &[up(), down(), FocusLost, up()]), []);
    }

    #[test]
    fn a_key_is_not_stuck_after_the_focus_was_lost() {
        let down = || KeyDown(Key::named("a"));
        assert_eq!(actions(Options::default(), &[down(), FocusLost, down()]), [Action::LEFT; 2]);
    }

    #[test]
    fn one_key_cannot_do_two_things() {
        let error = Keyboard::new(&mut Options::default().with("left", "D")).err().unwrap();
        assert!(error.to_string().contains("\"d\" to `right`, but `left` gives it"), "{error}");
    }
}
