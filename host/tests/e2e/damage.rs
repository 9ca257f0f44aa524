//! Payloads and recordings with seeded damage: each is refused or used, and never ends the host.

use std::fs;

use headlong_audio::{Audio, Part};
use headlong_config::Mixing;
use headlong_plugin_api::sound::{Soundtrack, Speaker, Voice};
use headlong_plugin_api::wire::{self, Output, Reply, Request};
use headlong_recording::Recording;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::*;

fn damaged(mut bytes: Vec<u8>, changes: &[(Index, u8)]) -> Vec<u8> {
    changes.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
    bytes
}

fn reply_with_sounds() -> Vec<u8> {
    let tone = Speaker::default().tone(440.0, 0.5).pan(0.5).after(-0.1).clone();
    let (mut sample, mut file) = (tone.clone(), std::io::Cursor::new(Vec::new()));
    sample.voice = Voice::Sample { number: 1 };
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: 1000, bits_per_sample: 8, sample_format };
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    (0..120_i8).for_each(|level| writer.write_sample(level).unwrap());
    writer.finalize().unwrap();
    let (samples, sounds) = (vec![(1, file.into_inner().into())], vec![tone, sample]);
    let soundtrack = Soundtrack { samples, sounds, ..Soundtrack::default() };
    wire::encode(&Reply::Ok(Output { soundtrack, ..Output::default() })).unwrap()
}

fn frozen_recordings() -> Vec<Vec<u8>> {
    let all = fs::read_dir(repository().join("host/tests/frozen")).unwrap();
    let mut paths: Vec<_> = all.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "jsonl"));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn a_damaged_request_is_refused_or_can_be_sent_on(changes in vec(any::<(Index, u8)>(), 1..4)) {
        let golden = fs::read(repository().join("plugin-api/tests/golden/requests.bin")).unwrap();
        match wire::decode::<Vec<Request>>(&damaged(golden, &changes)) {
            Ok(requests) => prop_assert!(wire::encode(&requests).is_ok()),
            Err(failure) => prop_assert!(failure.message.starts_with("unreadable message")),
        }
    }

    #[test]
    fn a_damaged_reply_is_refused_or_mixed_without_clipping(
        changes in vec(any::<(Index, u8)>(), 1..4),
    ) {
        if let Ok(Ok(output)) = wire::decode::<Reply>(&damaged(reply_with_sounds(), &changes)) {
            let (mut audio, mut part) = (Audio::new(&Mixing::default(), "en", true), Part::default());
            audio.keep_tape();
            let _ = audio.play(&mut part, &output.soundtrack, 0.0, 1.0);
            let heard = audio.record_to(0.01).unwrap();
            prop_assert!(heard.as_flattened().iter().all(|level| level.abs() <= 1.0));
        }
    }

    #[test]
    fn a_damaged_recording_is_refused_by_name_or_reported_and_checked(
        whole in select(frozen_recordings()),
        changes in vec((any::<Index>(), select(b"0123456789-e".as_slice())), 1..4),
    ) {
        // Changing only digits keeps most lines readable, so that the damage reaches the rules.
        let digits: Vec<_> = (0..whole.len()).filter(|&at| whole[at].is_ascii_digit()).collect();
        let (sandbox, mut bytes) = (Sandbox::new(), whole);
        changes.iter().for_each(|(at, byte)| bytes[*at.get(&digits)] = *byte);
        let path = sandbox.write("a.jsonl", bytes).path("a.jsonl");
        match Recording::open(&path) {
            Err(error) => prop_assert!(error.to_string().ends_with("a.jsonl")),
            Ok(recording) => {
                let sessions = [headlong_report::Report::open(&path).unwrap()];
                prop_assert!(headlong_report::page(&sessions).contains("a.jsonl"));
                if let Err(error) = recording.checked_causes() {
                    prop_assert!(error.to_string().contains("`headlong report` still reads it"));
                }
            }
        }
    }
}
