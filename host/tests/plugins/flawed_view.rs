//! A good view, but for the one flaw that the variable `FLAW` names. Each flaw is named after the
//! check that must catch it.

use std::time::{Duration, SystemTime};

use headlong_plugin_api::prelude::*;

struct Flawed {
    flaw: String,
    count: u32,
    last_t: f64,
    last_event: &'static str,
}

fn strobe(game: &Snapshot, canvas: &mut Canvas) {
    if (game.t * 5.0).fract() < 0.5 {
        canvas.fill(canvas.bounds().left_part(0.5), Color::WHITE);
    }
}

impl View for Flawed {
    fn new(options: &mut Options) -> Result<Self> {
        let flaw = std::env::var("FLAW").unwrap_or_default();
        assert_ne!(flaw, "loads");
        if flaw == "litter" {
            // These fail if an earlier trial's files are still there.
            for file in ["best.txt".into(), std::env::temp_dir().join("best.txt")] {
                let owner =
                    std::fs::read_to_string(&file).unwrap_or(std::process::id().to_string());
                assert_eq!(owner, std::process::id().to_string());
                std::fs::write(file, owner)?;
            }
            let child = std::process::Command::new("sleep").arg("600").spawn()?.id();
            let mut children =
                std::fs::File::options().append(true).open(std::env::var("CHILDREN")?)?;
            std::io::Write::write_all(&mut children, format!("{child}\n").as_bytes())?;
        }
        let count = options.number("count", "A divisor", 1, 0..=9)?;
        Ok(Self { flaw, count, last_t: f64::NAN, last_event: "" })
    }

    fn event(&mut self, event: &Event) {
        let is_new = matches!(event.kind, EventKind::TurnRefused { reason: Refusal::Other, .. });
        assert!(!(self.flaw == "unknown-events" && is_new));
        self.last_event = match event.kind {
            EventKind::RestStarted { .. } => "rest",
            EventKind::TurnRefused { reason: Refusal::WrongWay, .. } => "wrong way",
            EventKind::PlayerFinished => "won",
            _ => self.last_event,
        };
    }

    fn draw(&mut self, game: &Snapshot, canvas: &mut Canvas) {
        let (bounds, theme, unit) = (canvas.bounds(), canvas.theme(), canvas.unit());
        let elapsed = game.t - std::mem::replace(&mut self.last_t, game.t);
        let dot = |x: f32| Rect::new(x, 0.0, 3.0, 3.0);
        let (mut cue, corner) = (game.cue(), bounds.at(0.5, 0.9));
        match self.flaw.as_str() {
            "restarts" => _ = Duration::from_secs_f64(if elapsed.is_nan() { 0.0 } else { elapsed }),
            "sizes" => _ = std::hint::black_box(100 / bounds.height as u32),
            "no-cue" => _ = game.player().track[0],
            "players" => cue = game.cues.iter().find(|cue| cue.player == 0),
            "time-jumps" => assert!(elapsed.is_nan() || elapsed < 1.0),
            "long-run" => assert!(game.player().score < 400.0),
            "options" => _ = std::hint::black_box(100 / self.count),
            "repeatable" => canvas.fill(
                dot(SystemTime::UNIX_EPOCH.elapsed().unwrap().subsec_micros() as f32 / 1e4),
                theme.text,
            ),
            "frame-time" => (0..400).for_each(|_| canvas.fill(bounds, theme.background)),
            "contrast" => _ = canvas.text("dim", corner).color(theme.panel),
            "text-size" => _ = canvas.text("tiny", corner).size(12.0),
            "flashes" if game.phase == Phase::Over && (game.t * 5.0).fract() < 0.5 => {
                canvas.fill(bounds.part(0.0, 0.0, 1.0, 0.2), Color::WHITE)
            }
            "late-flashes" if game.t > 120.0 && game.phase == Phase::Playing => {
                strobe(game, canvas)
            }
            "resting-flashes" if self.last_event == "rest" => strobe(game, canvas),
            "erring-flashes" if self.last_event == "wrong way" => strobe(game, canvas),
            "winning-flashes" if self.last_event == "won" => strobe(game, canvas),
            "late-ending-flashes" if game.t > 120.0 && game.phase == Phase::Over => {
                strobe(game, canvas)
            }
            // No check's game has so many lives.
            "unforeseen-flashes" if game.player().max_lives == Some(7) => strobe(game, canvas),
            _ => {}
        }
        let Some(cue) = cue else { return };
        let color = match self.flaw.as_str() {
            "wait-now" => theme.go,
            "greyscale" if cue.is_open() => Color::rgb(0, 148, 0),
            "greyscale" => Color::rgb(255, 0, 0),
            "opening" if cue.opens_in < 0.5 => theme.go,
            _ if cue.is_open() => theme.go,
            _ => theme.wait,
        };
        for choice in &cue.choices {
            let side = if self.flaw == "left-right" { Direction::Ahead } else { choice.side };
            canvas.fill(
                Shape::arrow(bounds.at(0.5 + 0.25 * side.x(), 0.5), 30.0 * unit, side),
                color,
            );
        }
    }

    fn sound(&mut self, _: &Snapshot, speaker: &mut Speaker) {
        if self.flaw == "din" {
            speaker.tone(440.0, 0.1);
        }
    }
}

export_view!(Flawed);
