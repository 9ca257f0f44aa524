use headlong_config::Mixing;
use headlong_plugin_api::sound::{Soundtrack, Speaker, Voice};

use crate::{Audio, Frame, Part, RATE};

/// Mixes two seconds of a view that is called 60 times a second.
fn mix(mixing: &Mixing, mut view: impl FnMut(f32, &mut Speaker)) -> Vec<Frame> {
    let (mut audio, mut part, mut heard) =
        (Audio::new(mixing, "en", true), Part::default(), Vec::new());
    audio.keep_tape();
    for now in (0..=120).map(|call| f64::from(call) / 60.0) {
        heard.extend(std::iter::from_fn(|| audio.record_to(now)).flatten());
        let mut speaker = Speaker::default();
        view(now as f32, &mut speaker);
        let track = Soundtrack { sounds: speaker.sounds().into(), ..Soundtrack::default() };
        audio.play(&mut part, &track, now, 1.0).unwrap();
    }
    heard
}

/// The start and end of each stretch of sound, in hundredths of a second.
fn stretches(heard: &[Frame]) -> Vec<(usize, usize)> {
    let is_loud = |piece: &[Frame]| piece.as_flattened().iter().any(|level| level.abs() > 0.05);
    let pieces: Vec<_> = heard.chunks(RATE as usize / 100).map(is_loud).enumerate().collect();
    let runs = pieces.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
    runs.map(|run| (run[0].0, run[0].0 + run.len())).collect()
}

fn crossings(heard: &[Frame]) -> usize {
    heard.windows(2).filter(|pair| pair[0][0] <= 0.0 && pair[1][0] > 0.0).count()
}

#[test]
fn a_named_sound_plays_once_on_its_frame_and_early_by_the_latency() {
    for (latency, start) in [(0.0, 1.003), (0.2, 0.803)] {
        let mixing = Mixing { latency, ..Mixing::default() };
        let heard =
            mix(&mixing, |t, speaker| _ = speaker.tone(500.0, 0.2).after(1.003 - t).named(0));
        let first = heard.iter().position(|frame| frame[0] != 0.0).unwrap();
        assert_eq!(first, (start * f64::from(RATE)).round() as usize);
        assert_eq!((stretches(&heard).len(), crossings(&heard[first..])), (1, 100));
    }
}

#[test]
fn a_named_sound_is_called_off_cut_short_resumed_and_put_off() {
    let heard = |view: fn(f32) -> Option<f32>| {
        stretches(&mix(&Mixing::default(), |t, speaker| {
            view(t).into_iter().for_each(|at| _ = speaker.tone(500.0, 0.5).after(at - t).named(0));
        }))
    };
    assert_eq!(heard(|t| (t < 0.9).then_some(1.0)), []);
    assert_eq!(heard(|t| (t < 1.19).then_some(1.0)), [(100, 121)]);
    assert_eq!(heard(|t| (t > 1.19).then_some(1.0)), [(120, 150)]);
    assert_eq!(heard(|t| Some(if t < 0.39 { 0.2 } else { 1.0 })), [(20, 41), (100, 150)]);
    assert_eq!(heard(Some), [(0, 50)]);
}

#[test]
fn pan_pitch_and_glide_do_what_they_say_and_mono_keeps_everything() {
    let view = |_, speaker: &mut Speaker| {
        _ = speaker.tone(200.0, 1.0).pitch(2.0).glide(2.0).pan(-1.0).named(0)
    };
    let stereo = mix(&Mixing::default(), view);
    assert!(stereo.iter().all(|frame| frame[1] == 0.0));
    assert_eq!(crossings(&stereo), (400.0 / 2_f64.ln()) as usize);
    let mono = mix(&Mixing { mono: true, ..Mixing::default() }, view);
    assert!(mono.iter().all(|[left, right]| left == right));
    assert_eq!(stretches(&mono), [(0, 100)]);
}

#[test]
fn a_din_never_clips() {
    let heard =
        mix(&Mixing::default(), |_, speaker| (0..3).for_each(|_| _ = speaker.tone(300.0, 9.0)));
    let peak = heard.as_flattened().iter().fold(0.0, |peak, level| level.abs().max(peak));
    assert!((0.9..=1.0).contains(&peak), "{peak}");
}

#[test]
fn a_mistake_is_named() {
    let complaint = |track: Soundtrack| {
        let mut audio = Audio::new(&Mixing::default(), "en", true);
        format!("{:#}", audio.play(&mut Part::default(), &track, 0.0, 1.0).unwrap_err())
    };
    let mut speaker = Speaker::default();
    let sounds = vec![speaker.tone(440.0, 1.0).pan(f32::NAN).clone()];
    assert!(complaint(Soundtrack { sounds, ..Soundtrack::default() }).contains("pan is NaN"));
    let sounds = vec![speaker.tone(440.0, 1.0).named(1).clone(); 2];
    assert!(
        complaint(Soundtrack { sounds, ..Soundtrack::default() }).contains("two sounds one name")
    );
    let samples = vec![(1, Vec::new().into()); 10_001];
    assert!(complaint(Soundtrack { samples, ..Soundtrack::default() }).contains("10000 samples"));
    let samples = vec![(1, b"ID3 an mp3".to_vec().into())];
    assert!(
        complaint(Soundtrack { samples, ..Soundtrack::default() }).contains("uncompressed WAV")
    );
}

#[test]
fn a_sample_keeps_its_pitch_at_any_rate_and_depth() {
    for (sample_rate, bits_per_sample, channels) in [(8000, 8, 1), (22_050, 16, 2), (96_000, 24, 1)]
    {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format };
        let mut file = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        for index in (0..sample_rate).flat_map(|index| vec![index; channels.into()]) {
            let level =
                (std::f64::consts::TAU * 300.0 * f64::from(index) / f64::from(sample_rate)).sin();
            writer
                .write_sample((level * 2_f64.powi(i32::from(bits_per_sample) - 2)) as i32)
                .unwrap();
        }
        writer.finalize().unwrap();
        let mut sound = Speaker::default().tone(0.0, 0.0).pitch(2.0).clone();
        sound.voice = Voice::Sample { number: 1 };
        let track = Soundtrack {
            samples: vec![(1, file.into_inner().into())],
            sounds: vec![sound],
            previews: vec![],
        };
        let (mut audio, mut heard) = (Audio::new(&Mixing::default(), "en", true), Vec::new());
        audio.keep_tape();
        audio.play(&mut Part::default(), &track, 0.0, 1.0).unwrap();
        heard.extend(std::iter::from_fn(|| audio.record_to(1.0)).flatten());
        assert_eq!((stretches(&heard), crossings(&heard)), (vec![(0, 50)], 300), "{spec:?}");
    }
}

#[test]
#[ignore = "needs espeak-ng"]
fn later_speech_cuts_off_earlier_speech_and_words_stay_words() {
    let long = "one two three four five six seven eight";
    let end = |second: &'static str| {
        let heard = mix(&Mixing::default(), |t, speaker| {
            if t == 0.0 {
                speaker.say(long);
                speaker.say(second).after(0.5);
            }
        });
        stretches(&heard).last().unwrap().1
    };
    assert!(end("") > 170 && (60..120).contains(&end("stop")));
    assert!((60..150).contains(&end("--help")));
}

#[test]
fn a_wav_may_have_a_chunk_of_odd_size_before_its_data() {
    let chunk = |name: &[u8], bytes: &[u8]| {
        [name, &(bytes.len() as u32).to_le_bytes(), bytes, &vec![0; bytes.len() % 2]].concat()
    };
    // One channel of 16 bits, 8,000 times a second.
    let format = chunk(b"fmt ", &[1, 0, 1, 0, 0x40, 0x1F, 0, 0, 0x80, 0x3E, 0, 0, 2, 0, 16, 0]);
    let data = chunk(b"data", &[0, 0x40, 0, 0xC0]);
    let file = chunk(b"RIFF", &[b"WAVE".to_vec(), format, chunk(b"note", b"odd"), data].concat());
    let clip = crate::clip::Clip::decode(&file, 9).unwrap();
    assert_eq!((clip.rate, clip.frames), (8000.0, vec![[0.5; 2], [-0.5; 2]]));
}
