//! Keeps one example from each of a lesson's demonstrations.

use headlong_plugin_api::core::options::{Table, Value};
use headlong_plugin_api::prelude::*;

use super::cutter::Utterance;

#[derive(Default)]
pub struct Teacher {
    demonstrations: Vec<(Action, Option<Utterance>)>,
    /// The action of the demonstration that is going on, which is the last.
    asked: Option<Action>,
    /// The demonstration in which the present utterance began. A late word ends in the rest after it.
    began_in: Option<usize>,
}

impl Teacher {
    pub fn ask(&mut self, action: Option<Action>) {
        if self.asked != action {
            self.asked = action;
            self.demonstrations.extend(action.map(|action| (action, None)));
        }
    }

    /// Learns that no utterance had begun before now.
    pub fn note_quiet(&mut self) {
        self.began_in = self.asked.map(|_| self.demonstrations.len() - 1);
    }

    /// Keeps the weightiest of a demonstration's utterances: the word, and not the breath before it.
    pub fn hear(&mut self, utterance: Utterance) {
        let Some(index) = self.began_in else { return };
        let kept = &mut self.demonstrations[index].1;
        if kept.as_ref().is_none_or(|kept| kept.weight < utterance.weight) {
            *kept = Some(utterance);
        }
    }

    /// The value of the option `examples`.
    pub fn examples(&self) -> Value {
        let row = |(action, utterance): &(Action, Option<Utterance>)| {
            let print = Value::Text(utterance.as_ref()?.print.to_text());
            let fields = [("action".into(), action.name().into()), ("print".into(), print)];
            Some(Value::Table(Table::from(fields)))
        };
        Value::List(self.demonstrations.iter().filter_map(row).collect())
    }
}
