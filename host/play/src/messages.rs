//! `tracing` logs, on standard error. They are held back while the game has the terminal.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use headlong_safe_text::plain;
use tracing::level_filters::LevelFilter;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

/// The most that is held back. The latest is kept, as that is where a failure will be.
const MOST_HELD: usize = 1 << 20;

enum Route {
    Direct,
    /// The terminal is raw, so a line needs its own carriage return.
    Raw,
    Held(Vec<u8>),
}

type Tap = Box<dyn Fn(&str) + Send + Sync>;

static TAP: OnceLock<Tap> = OnceLock::new();
static ROUTE: Mutex<Route> = Mutex::new(Route::Direct);

fn route() -> MutexGuard<'static, Route> {
    ROUTE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts logging headlong's and the plugins' messages, at the level in `HEADLONG_LOG`.
pub fn start() {
    let typed = std::env::var("HEADLONG_LOG").ok().filter(|level| !level.is_empty());
    let level = typed.as_deref().map_or(Ok(LevelFilter::INFO), |level| level.trim().parse());
    let shown = *level.as_ref().unwrap_or(&LevelFilter::INFO);
    let targets = Targets::new().with_target("headlong", shown).with_target("plugin", shown);
    let lines = tracing_subscriber::fmt::layer().event_format(Plain).with_writer(|| Routed);
    tracing_subscriber::registry().with(lines).with(targets).init();
    if level.is_err() {
        tracing::warn!("HEADLONG_LOG should be one of off, error, warn, info, debug and trace");
    }
}

/// Has `listener` given every message too. It must not log.
pub fn tap(listener: impl Fn(&str) + Send + Sync + 'static) {
    TAP.get_or_init(|| Box::new(listener));
}

/// Holds messages until [`release`], or only makes them fit a raw terminal.
pub(crate) fn make_way(hold: bool) {
    *route() = if hold { Route::Held(Vec::new()) } else { Route::Raw };
}

pub(crate) fn release() {
    if let Route::Held(held) = std::mem::replace(&mut *route(), Route::Direct) {
        let _ = io::stderr().write_all(&held);
    }
}

struct Routed;

impl Write for Routed {
    /// A closed standard error is no reason to stop the game, so nothing here fails.
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        if let Some(tap) = TAP.get() {
            tap(&String::from_utf8_lossy(line));
        }
        match &mut *route() {
            Route::Direct => drop(io::stderr().write_all(line)),
            Route::Raw => drop(write!(
                io::stderr(),
                "{}",
                String::from_utf8_lossy(line).replace('\n', "\r\n")
            )),
            Route::Held(held) => {
                if held.len() > MOST_HELD {
                    held.drain(..MOST_HELD / 2);
                }
                held.extend(line);
            }
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `warning: the message`, as a compiler would write it.
struct Plain;

impl<S, N> FormatEvent<S, N> for Plain
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(
        &self,
        context: &FmtContext<'_, S, N>,
        mut out: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        out.write_str(match *event.metadata().level() {
            Level::ERROR => "error: ",
            Level::WARN => "warning: ",
            Level::INFO => "",
            _ => "debug: ",
        })?;
        // Messages quote users' keys, names and files.
        let mut message = String::new();
        context.format_fields(Writer::new(&mut message), event)?;
        writeln!(out, "{}", plain(&message))
    }
}
