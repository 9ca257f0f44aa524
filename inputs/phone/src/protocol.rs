//! The messages on the socket, as JSON. `page/protocol.js` says the same for the page.
//!
//! The host also sends what [`crate::setup`] and [`crate::scene`] make.

use axum::extract::ws::Message;
use headlong_plugin_api::prelude::*;
use serde::{Deserialize, Serialize};

/// In bytes. A join, with a long name, is the largest message that the page sends.
pub const LARGEST_MESSAGE: usize = 1024;

/// What a browser says. Each `clock` is its own, in seconds.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Said {
    /// The first message, and only that.
    Join(Join),
    /// The answer to a ping.
    Pong {
        clock: f64,
    },
    Press {
        action: Action,
        clock: f64,
    },
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Join {
    pub code: String,
    pub name: String,
    /// From an earlier welcome. While it keeps a seat, no code is needed.
    pub token: String,
    /// Whether this is a remote display, which takes no seat.
    pub watch: bool,
}

/// What the host says about the connection.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Told<'a> {
    /// A display has neither a player nor a token.
    Welcome { player: Option<PlayerId>, token: Option<&'a str> },
    /// The last message.
    Refused { reason: Reason },
    /// Asks for the browser's clock, and says how many seconds ahead of the host's it seems to be.
    Ping { ahead: Option<f64> },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    WrongCode,
    Full,
    /// Nothing was checked: try again in a moment.
    Busy,
    /// The same phone has joined again, as from another tab.
    Replaced,
}

impl From<Told<'_>> for Message {
    fn from(told: Told) -> Self {
        Self::text(serde_json::to_string(&told).expect("it holds only words and numbers"))
    }
}
