//! Performs a list of timed actions, again in each new game.

use headlong_plugin_api::prelude::*;

struct Script {
    /// In order of time.
    presses: Vec<(f64, Action)>,
    /// `None` until a game begins, or the script finds itself in the middle of one.
    next: Option<usize>,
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
        Ok(Self { presses, next: None })
    }

    fn event(&mut self, event: &Event) {
        if let EventKind::CountdownStarted { .. } = event.kind {
            self.next = Some(0);
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        if matches!(game.phase, Phase::Title | Phase::Over) {
            return;
        }
        let next =
            self.next.get_or_insert_with(|| self.presses.partition_point(|press| press.0 < game.t));
        while let Some(&(t, action)) = self.presses.get(*next) {
            if t > game.t {
                return out.wake_at(t);
            }
            out.send(action);
            *next += 1;
        }
    }
}

export_input!(Script);
