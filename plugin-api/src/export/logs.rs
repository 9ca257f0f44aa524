//! Forwards `tracing` events to the host. A library has its own `tracing` globals, so without this
//! they would vanish.

use std::fmt::{Debug, Write};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

use crate::wire::Notice;

pub(super) fn forward(level: &str) {
    // This fails only when it has been done already.
    let _ = tracing::subscriber::set_global_default(Forward(
        level.parse().unwrap_or(LevelFilter::INFO),
    ));
}

struct Forward(LevelFilter);

impl Subscriber for Forward {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_event() && *metadata.level() <= self.0
    }

    fn event(&self, event: &Event<'_>) {
        let mut message = String::new();
        event.record(&mut |field: &Field, value: &dyn Debug| {
            let _ = match field.name() {
                "message" => write!(message, "{value:?} "),
                name => write!(message, "{name}={value:?} "),
            };
        });
        message.pop();
        super::post(&Notice::Log { level: event.metadata().level().to_string(), message });
    }

    // Spans are never enabled, so these are never called.
    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
