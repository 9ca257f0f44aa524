//! The taught examples, and the choice between them and "none of these".

use headlong_plugin_api::prelude::*;

use super::distance;
use super::print::Print;

/// The distance within which an utterance is an example's word, for a speaker who is consistent.
const NEAR: f32 = 0.25;
/// A speaker whose own examples lie further apart is allowed this many times their distance.
const LEEWAY: f32 = 1.3;
/// But no more than this distance, at which most words are alike.
const FAR: f32 = 0.35;
/// The nearest word's distance must be under this share of the next word's. No action is better
/// than the wrong one.
const CLEAR_LEAD: f32 = 0.85;

pub struct Vocabulary {
    examples: Vec<(Action, Print)>,
    /// The greatest distance that is accepted.
    limit: f32,
}

impl Vocabulary {
    pub fn new(options: &mut Options) -> Result<Self> {
        let help = "In words mode, the words as you said them; `headlong calibrate` writes them";
        let examples = options.rows("examples", help, |row| {
            let action = row.action("action", "What the word does")?;
            let text = row.text("print", "The word's outline", "")?;
            let action = row.required("action", action)?;
            let problem = "is damaged. Remove `examples`, and run `headlong calibrate` again.";
            Ok((action, Print::from_text(text.trim()).ok_or_else(|| row.error("print", problem))?))
        })?;
        let help = "In words mode, raise it if words are missed; lower it if other sounds act";
        let tolerance = options.number("tolerance", help, 1.0, 0.25..=3.0)?;
        let limit = tolerance * (LEEWAY * spread(&examples)).clamp(NEAR, FAR);
        Ok(Self { examples, limit })
    }

    pub fn is_empty(&self) -> bool {
        self.examples.is_empty()
    }

    pub fn recognise(&self, print: &Print) -> Option<Action> {
        let measure =
            |(action, example): &(Action, Print)| (*action, distance::between(print, example));
        let mut ranked: Vec<_> = self.examples.iter().map(measure).collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        let &(action, nearest) = ranked.first()?;
        let rival = ranked.iter().find(|other| other.0 != action).map_or(1.0, |other| other.1);
        debug!("most like `{action}`, at {nearest:.2} with a limit of {:.2}", self.limit);
        (nearest <= self.limit && nearest < CLEAR_LEAD * rival).then_some(action)
    }
}

/// How far an example usually is from the nearest other of its word. It is a median, so that one
/// cough in the lesson changes nothing.
fn spread(examples: &[(Action, Print)]) -> f32 {
    let nearest = |(index, (action, print)): (usize, &(Action, Print))| {
        let others = examples[..index].iter().chain(&examples[index + 1..]);
        let alike = others.filter(|other| other.0 == *action);
        alike.map(|other| distance::between(print, &other.1)).reduce(f32::min)
    };
    let mut distances: Vec<_> = examples.iter().enumerate().filter_map(nearest).collect();
    distances.sort_by(f32::total_cmp);
    distances.get(distances.len() / 2).copied().unwrap_or(0.0)
}
