//! The whole input, from bytes on a pseudo-terminal to actions.

use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::core::options::{Table, Value};
use headlong_plugin_api::prelude::*;

use super::rig::Rig;
use super::{options, options_from};
use crate::Serial;

fn walk(rig: &mut Rig) {
    rig.rest(b"40 25\r\n");
    rig.step(b"400 25\r\n");
    // The left foot is still down.
    rig.step(b"400 380\r\n");
    assert_eq!(rig.out.performed(), [Action::LEFT, Action::RIGHT]);
    assert_eq!(rig.serial.hint(), "Step on the left or right plate.");
}

#[test]
fn the_first_number_is_left_and_the_second_right() {
    walk(&mut Rig::running(options("")));
}

#[test]
fn the_plates_preset_plays() {
    let file = include_str!("../../../../host/config/presets/plates.toml");
    let file: Table = toml_edit::de::from_str(file).unwrap();
    let Value::List(inputs) = &file["inputs"] else { panic!("no list of inputs") };
    let [Value::Table(input)] = &inputs[..] else { panic!("not one input") };
    let mut values = input.clone();
    assert_eq!(values.remove("plugin"), Some("serial".into()));
    walk(&mut Rig::running(options_from(values)));
}

#[test]
fn a_board_that_must_be_asked_is_asked() {
    let mut rig = Rig::running(options("poll = 'v'"));
    rig.request = Some(b"v\n");
    rig.rest(b"v 10 10 10 10\n");
    rig.step(b"v 10 700 10 10\n");
    assert_eq!(rig.out.performed(), [Action::RIGHT]);
}

#[test]
fn junk_and_a_flood_of_lines_change_nothing() {
    let mut rig = Rig::running(options(""));
    rig.rest(b"40 25\nnan inf\n900\n9\xfe00 25\n");
    rig.print(&[b'7'; 300_000]);
    rig.print(&b"\n40 25\n".repeat(20_000));
    rig.step(b"40 400\n900\nnan nan\n");
    assert_eq!((rig.out.performed(), rig.out.lost), (vec![Action::RIGHT], false));
}

#[test]
fn noise_around_the_threshold_gives_one_action() {
    let mut rig = Rig::running(options("smoothing = 0\ndwell = 0"));
    rig.rest(b"0 0\n");
    let hovering = b"150 0\n210 0\n160 0\n200 0\n";
    rig.step(hovering);
    rig.print_for_a_while(hovering);
    rig.rest(b"0 0\n");
    assert_eq!(rig.out.performed(), [Action::LEFT]);
}

#[test]
fn an_absent_board_is_waited_for_and_an_unplugged_one_reopened() {
    let mut rig = Rig::new(options(""));
    rig.serial.start(Waker::default()).unwrap();
    assert!(rig.serial.hint().starts_with("Waiting for the board.\n"));
    rig.plug();
    rig.rest(b"0 0\n");
    rig.unplug();
    rig.print_until(b"", |out| out.lost && !out.has_signal);

    // It comes back with someone standing on the left plate, which is no step.
    rig.plug();
    rig.rest(b"500 0\n");
    rig.step(b"500 500\n");
    assert_eq!(rig.out.performed(), [Action::RIGHT]);
}

#[test]
fn a_lesson_hears_every_number_but_a_clock() {
    let mut rig = Rig::running(options(""));
    rig.game.lesson = Some(Lesson::default());
    rig.print_until(b"", |out| out.readings.is_some());
    (0..20).for_each(|line| rig.print(format!("{} 5 6\n", line * 16).as_bytes()));
    let values = |out: &Actions| out.readings.clone().unwrap().values;
    rig.print_until(b"", |out| values(out).contains_key("2"));
    assert_eq!(values(&rig.out), [("1".into(), 5.0), ("2".into(), 6.0)].into());
}

#[test]
fn a_port_in_use_or_no_port_at_all_is_an_error_at_the_start() {
    let (rig, file) = (Rig::running(options("")), tempfile::NamedTempFile::new().unwrap());
    for (port, advice) in [(rig.port(), "is in use"), (file.path().into(), "Check `port`")] {
        let mut second = Serial::new(&mut options("").with("port", port.display())).unwrap();
        let error = second.start(Waker::default()).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
