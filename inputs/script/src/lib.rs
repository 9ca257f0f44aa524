//! Performs a list of timed actions, again in each new game.

use headlong_plugin_api::prelude::*;

struct Script {
    /// In order of time.
    presses: Vec<(f64, Action)>,
    next: usize,
}

impl Input for Script {
    const SOURCE: Source = Source::Bot;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "The actions, each like { t = 4.6, action = \"left\" }";
        let mut presses = options.rows("presses", help, |row| {
            let t = row.optional_number("t", "Seconds since the countdown began", 0.0..=1e9)?;
            let action = row.action("action", "What to do")?;
            Ok((row.required("t", t)?, row.required("action", action)?))
        })?;
        presses.sort_by(|a: &(f64, _), b| a.0.total_cmp(&b.0));
        Ok(Self { presses, next: 0 })
    }

    fn event(&mut self, event: &Event) {
        if let EventKind::CountdownStarted { .. } = event.kind {
            self.next = 0;
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        if matches!(game.phase, Phase::Title | Phase::Over) {
            return;
        }
        while let Some(&(t, action)) = self.presses.get(self.next) {
            if t > game.t {
                return out.wake_at(t);
            }
            out.send(action);
            self.next += 1;
        }
    }
}

export_input!(Script);
