//! Short runs that show one thing each, for `headlong check`. Each is a list of settings, as after `--set`.

fn settings(all: &[&str]) -> Vec<String> {
    all.iter().map(ToString::to_string).collect()
}

/// A game whose first cue has two choices.
pub fn junction_first() -> Vec<String> {
    settings(&["track.segments=[{length=10,exits=[left,right]}]"])
}

/// A steady run at one corner, so many `metres` away, with a window of `window` metres.
pub fn approach(exits: &str, metres: f64, window: f64) -> Vec<String> {
    vec![
        format!("rules={{countdown=0,acceleration=0,turn_distance={window}}}"),
        format!("track.segments=[{{length={metres},exits={exits}}}]"),
    ]
}

/// A run at top speed from the first moment.
pub fn at_top_speed() -> Vec<String> {
    settings(&["rules={countdown=0,initial_speed=10}"])
}

/// The same, with a corner every second.
pub fn corner_every_second() -> Vec<String> {
    [at_top_speed(), settings(&["track={min_length=10,max_length=10}"])].concat()
}
