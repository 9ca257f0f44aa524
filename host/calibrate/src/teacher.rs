//! The tool of a lesson: asks for each movement in turn, and keeps what the input reports.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
use headlong_config::Language;
use headlong_engine::{Card, News};
use headlong_play::{App, Signal, Signals, Tool};
use headlong_plugin_api::core::Lesson;
use headlong_plugin_api::prelude::{Action, Canvas, Key, Snapshot, Vec2};

use crate::{Plan, Take, meter};

/// How often the input is asked for its signals.
const POLL: Duration = Duration::from_millis(20);
/// The share of the display that the meter has.
const METER: f32 = 0.3;
/// Seconds to wait for a first signal when no one is there to give up.
const PATIENCE: f64 = 20.0;

/// Runs one lesson, and sends what came of it. If the player leaves, it sends nothing.
pub struct Teacher {
    plan: Plan,
    language: &'static Language,
    is_watched: bool,
    result: Sender<Result<Take>>,
    take: Take,
    /// The real time now, and of the first signal.
    now: f64,
    began: Option<f64>,
    has_signals: bool,
    is_lost: bool,
    hints: Vec<String>,
}

impl Teacher {
    /// `is_watched` is whether anyone can see the prompts, and leave.
    pub fn new(
        plan: Plan,
        language: &'static Language,
        is_watched: bool,
        result: Sender<Result<Take>>,
    ) -> Self {
        let (take, hints) = Default::default();
        Self {
            plan,
            language,
            is_watched,
            result,
            take,
            now: 0.0,
            began: None,
            has_signals: true,
            is_lost: false,
            hints,
        }
    }

    /// The number of the demonstration under way, and its action.
    fn asked(&self) -> Option<(usize, Action)> {
        let t = self.now - self.began?;
        let mut all = self.plan.demonstrations().enumerate();
        all.find_map(|(index, (action, time))| time.contains(&t).then_some((index, action)))
    }

    fn ending(&mut self) -> Option<Result<Take>> {
        Some(match self.began {
            _ if !self.has_signals => Err(anyhow!(
                "this input has no signals to calibrate. Name one that has, such as --input sensor, serial, gamepad, voice or camera."
            )),
            _ if self.is_lost => {
                Err(anyhow!("the signal was lost. Check the device, and start again."))
            }
            None if !self.is_watched && self.now > PATIENCE => {
                Err(anyhow!("no signal came. `headlong doctor` lists the devices."))
            }
            Some(began) if self.now - began >= self.plan.length() => {
                Ok(std::mem::take(&mut self.take))
            }
            _ => return None,
        })
    }
}

impl Tool for Teacher {
    fn begin(&mut self, app: &mut App, signals: &Signals) -> Result<()> {
        app.engine.session.lesson = Some(Lesson::default());
        let signals = signals.clone();
        thread::spawn(move || {
            loop {
                signals.send(Signal::Nudge);
                thread::sleep(POLL);
            }
        });
        Ok(())
    }

    fn update(&mut self, app: &mut App) {
        self.now = app.engine.session.real_time();
        if let Some(result) = self.ending() {
            let _ = self.result.send(result);
            return app.engine.session.act(0, Action::QUIT);
        }
        app.engine.session.lesson = Some(Lesson { action: self.asked().map(|(_, action)| action) });
        app.engine.session.wake_inputs();
        self.hints = app.engine.session.hints();
    }

    fn hear(&mut self, news: &News) {
        self.is_lost |= !news.failures.is_empty();
        for shown in &news.shown {
            self.is_lost |= shown.lost && self.began.is_some();
            self.has_signals = shown.readings.is_some();
            self.take.learned.clone_from(&shown.learned);
            if let Some(readings) = shown.readings.clone().filter(|_| shown.has_signal) {
                let t = self.now - *self.began.get_or_insert(self.now);
                self.take.add(t, readings);
            }
        }
    }

    /// A switch box or a mat may send keys, and none of those must end the lesson.
    fn intercept(&mut self, key: &Key, _: &mut App) -> bool {
        !matches!(key.label.as_deref(), Some("q" | "escape"))
    }

    fn plays_unfocused(&self) -> bool {
        true
    }

    fn card(&self) -> Option<Card> {
        let language = self.language;
        let (heading, lines) = match (self.began, self.asked()) {
            // A microphone is heard at once, and has no need to say what it waits for.
            (None, _) => (
                language.get("lesson-waiting"),
                if self.now > 1.0 { self.hints.clone() } else { Vec::new() },
            ),
            (Some(began), None) => {
                let is_first = self.now - began < self.plan.seconds;
                (
                    language.get("lesson-rest"),
                    Vec::from_iter(is_first.then(|| language.get("lesson-keep-still"))),
                )
            }
            (_, Some((index, action))) => {
                let way = language.get(&format!("plugin-{action}"));
                let way = way.strip_prefix("plugin-").unwrap_or(&way).to_owned();
                let line = match index / self.plan.actions.len() {
                    0 => language.get("lesson-move"),
                    round => language.fill(
                        "lesson-round",
                        [("number", (round + 1).into()), ("all", self.plan.rounds.into())],
                    ),
                };
                (language.fill("lesson-now", [("way", way.into())]), vec![line])
            }
        };
        Some(Card { heading, lines, ..Card::default() })
    }

    fn room_for_views(&self, display: Vec2) -> Vec2 {
        display * Vec2::new(1.0, 1.0 - METER)
    }

    fn draw(&mut self, _: &Snapshot, _: &App, canvas: &mut Canvas) {
        meter::draw(&self.take, canvas.bounds().part(0.0, 1.0 - METER, 1.0, METER), canvas);
    }
}
