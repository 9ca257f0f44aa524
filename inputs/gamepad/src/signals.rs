//! The signals' names, and what they do unless the player says otherwise.

use headlong_plugin_api::core::Action;
use headlong_plugin_api::core::options::suggestion;
use headlong_plugin_api::signal::Trigger;

/// Each gives four signals, such as `dpad-left`. A hat is a d-pad, and `stick` is the left one.
pub const STICKS: [&str; 3] = ["dpad", "stick", "right-stick"];
const WAYS: [Action; 4] = [Action::LEFT, Action::RIGHT, Action::UP, Action::DOWN];
const BUTTONS: [&str; 13] = [
    "south",
    "east",
    "north",
    "west",
    "left-shoulder",
    "right-shoulder",
    "left-trigger",
    "right-trigger",
    "select",
    "start",
    "mode",
    "stick-press",
    "right-stick-press",
];

pub fn usual_triggers() -> Vec<Trigger> {
    let ways = WAYS.map(|way| ["dpad", "stick"].map(|stick| (format!("{stick}-{way}"), way)));
    let buttons = [
        ("left-shoulder".into(), Action::LEFT),
        ("right-shoulder".into(), Action::RIGHT),
        ("south".into(), Action::CHOOSE),
        ("start".into(), Action::PAUSE),
        ("right-stick-left".into(), Action::LOOK_LEFT),
        ("right-stick-right".into(), Action::LOOK_RIGHT),
        ("right-stick-up".into(), Action::LOOK_UP),
        ("right-stick-down".into(), Action::LOOK_DOWN),
        ("right-trigger".into(), Action::FIRE),
        ("left-trigger".into(), Action::SIGHTS),
        ("stick-press".into(), Action::SPRINT),
        ("east".into(), Action::CROUCH),
        ("west".into(), Action::RELOAD),
        ("north".into(), Action::NEXT_WEAPON),
        ("select".into(), Action::COMMAND),
    ];
    let all = ways.into_iter().flatten().chain(buttons);
    let trigger = |(signal, action): (String, _)| Trigger {
        is_button: !signal.contains("stick-") || signal.ends_with("-press"),
        ..Trigger::new(&signal, action, 1.0)
    };
    all.map(trigger).collect()
}

/// Refuses, with advice, a name that no device could have.
pub fn check(signal: &str) -> Result<(), String> {
    let ways = STICKS.iter().flat_map(|stick| WAYS.map(|way| format!("{stick}-{way}")));
    let named: Vec<_> = BUTTONS.map(String::from).into_iter().chain(ways).collect();
    let is_number = |text: &str| text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    let is_raw = match signal.split('-').collect::<Vec<_>>()[..] {
        ["button", number] | ["axis", number, "low" | "high"] => is_number(number),
        _ => false,
    };
    if is_raw || named.iter().any(|name| name == signal) {
        return Ok(());
    }
    let numbered = ["button-1", "axis-2-low", "axis-2-high"];
    let known: Vec<_> = numbered.into_iter().chain(named.iter().map(String::as_str)).collect();
    Err(format!("{} `headlong calibrate` finds the name for you.", suggestion(signal, &known)))
}
