//! Bytes to numbers, with no port.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::clocks::Clocks;
use crate::lines::Lines;

fn rows<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Vec<f32>> {
    let (mut lines, mut rows) = (Lines::default(), Vec::new());
    chunks.into_iter().for_each(|chunk| lines.take(chunk, |row| rows.push(row.to_vec())));
    rows
}

#[test]
fn numbers_are_found_however_a_sketch_prints_them() {
    for line in [
        "512 -3.5\n",
        "512,-3.5\r\n",
        "512\t-3.5\r",
        "v 512 -3.5\n",
        "left:512,right:-3.5\n",
        "Plate 1: 512; A1=-3.5kg\n",
    ] {
        assert_eq!(rows([line.repeat(3).as_bytes()]), [[512.0, -3.5]], "{line:?}");
    }
}

#[test]
fn a_number_that_is_not_one_keeps_its_place() {
    let row = &rows(["nan ovf inf 7\n".repeat(3).as_bytes()])[0];
    assert_eq!((row.len(), row[3]), (4, 7.0));
}

#[test]
fn a_partial_first_line_a_greeting_and_a_damaged_line_are_left_out() {
    let text = b"2 20\n10 20\n10 20\nready at 115200\n1\xff0 20\n1\x000 20\n11 21\n21\n12 2";
    assert_eq!(rows([&text[..]]), [[10.0, 20.0], [11.0, 21.0]]);
}

#[test]
fn an_endless_line_is_dropped_and_the_next_is_read() {
    let endless = format!("1 2{}3 4", " ".repeat(100_000));
    assert_eq!(rows([&b"\n1 2\n"[..], endless.as_bytes(), b"\n5 6\n"]), [[5.0, 6.0]]);
}

#[test]
fn a_counter_is_a_clock_and_a_plate_is_not() {
    let mut clocks = Clocks::default();
    for line in 0..100_u8 {
        let (noisy, switch) = (500 + u16::from(line % 3), u8::from(line > 50));
        clocks.watch(&[f32::from(line) * 16.0, noisy.into(), switch.into()]);
        assert!(clocks.has(0));
        assert!(line < 3 || !(clocks.has(1) || clocks.has(2)), "line {line}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn lines_after_any_junk_are_read_however_they_are_split(
        junk in vec(any::<u8>(), 0..300),
        sent in vec([-1e6_f32..1e6, -1e6_f32..1e6], 2..10),
        chunk in 1_usize..40,
    ) {
        let text: String = sent.iter().map(|[a, b]| format!("\r\n{a},{b}")).collect();
        let read = rows([&junk, text.as_bytes(), b"\n"].concat().chunks(chunk));
        let expected: Vec<_> = sent[1..].iter().map(|row| row.to_vec()).collect();
        prop_assert!(read.ends_with(&expected), "{:?}", read);
    }
}
