//! Damaged messages, with no socket.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::clock::Clock;
use crate::name;
use crate::protocol::Said;

const MESSAGES: [&str; 3] = [
    r#"{"type":"join","code":"KX7P","name":"A long \u0041\u001b\u202e name, cut short"}"#,
    r#"{"type":"pong","clock":18000.2500000}"#,
    r#"{"type":"press","action":"left","clock":18000.7500000}"#,
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn a_damaged_message_gives_no_unfit_name_and_no_press_from_the_future(
        changes in vec((0..MESSAGES.len(), any::<Index>(), select(b"0139e-\\\" n".as_slice())), 1..5),
    ) {
        let (mut messages, mut clock) = (MESSAGES.map(Vec::from), Clock::default());
        changes.iter().for_each(|&(which, at, byte)| *at.get_mut(&mut messages[which]) = byte);
        clock.ask(1.0);
        for said in messages.iter().filter_map(|bytes| serde_json::from_slice(bytes).ok()) {
            match said {
                Said::Join(join) => {
                    let name = name::clean(&join.name);
                    prop_assert!(name.chars().count() <= 16 && !name.contains(char::is_control));
                }
                Said::Pong { clock: theirs } => clock.hear(theirs, 1.1),
                Said::Press { clock: theirs, .. } => {
                    prop_assert!((0.0..=2.0).contains(&clock.made_at(theirs, 2.0)));
                }
            }
        }
    }
}
