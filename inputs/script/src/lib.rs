//! Performs a list of timed actions and moves of axes, again in each new game.

use headlong_plugin_api::prelude::*;

#[derive(Clone, Copy)]
enum Deed {
    Press(Action),
    Move(Axis, f32),
}

struct Script {
    /// In order of time.
    deeds: Vec<(f64, Deed)>,
    /// `None` until a game begins, or the script finds itself in the middle of one.
    next: Option<usize>,
}

impl Input for Script {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Bot;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "The actions, each like { t = 4.6, action = \"left\" }";
        let time = |row: &mut Options| {
            row.optional_number("t", "Seconds since the countdown began", 0.0..=1e9)
        };
        let mut deeds = options.rows("presses", help, |row| {
            let t = time(row)?;
            let action = row.action("action", "What to do")?;
            Ok((row.required("t", t)?, Deed::Press(row.required("action", action)?)))
        })?;
        let help = "The moves of axes, each like { t = 4.6, axis = \"steer\", value = -0.5 }";
        deeds.extend(options.rows("moves", help, |row| {
            let t = time(row)?;
            let known = Axis::KNOWN;
            let axis = row.optional_choice(
                "axis",
                "Which axis",
                &known.each_ref().map(|axis| (axis.name(), *axis)),
            )?;
            let value = row.optional_number("value", "Where to hold it", -1.0..=1.0)?;
            let (t, axis) = (row.required("t", t)?, row.required("axis", axis)?);
            Ok((t, Deed::Move(axis, row.required("value", value)?)))
        })?);
        deeds.sort_by(|a: &(f64, _), b| a.0.total_cmp(&b.0));
        Ok(Self { deeds, next: None })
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
            self.next.get_or_insert_with(|| self.deeds.partition_point(|deed| deed.0 < game.t));
        while let Some(&(t, deed)) = self.deeds.get(*next) {
            if t > game.t {
                return out.wake_at(t);
            }
            match deed {
                Deed::Press(action) => out.send(action),
                Deed::Move(axis, value) => out.set(axis, value),
            }
            *next += 1;
        }
    }
}

export_input!(Script);
