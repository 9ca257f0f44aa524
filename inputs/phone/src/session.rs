//! One browser's connection, from its join to its end. Wherever `None` is returned, it is over.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use headlong_plugin_api::prelude::PlayerId;
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::clock::Clock;
use crate::door::Guest;
use crate::hub::{Hub, Press};
use crate::limits::Bucket;
use crate::protocol::{Reason, Said, Told};
use crate::server::{Stranger, TIME_TO_JOIN};

const PING_GAP: Duration = Duration::from_secs(1);
/// A phone that says nothing, or takes nothing, for this long is gone. It can come back.
const PATIENCE: Duration = Duration::from_secs(15);
/// Two thumbs drumming make under 20 presses a second.
const MESSAGES_A_SECOND: f64 = 30.0;
/// After a stall in the Wi-Fi, seconds' worth of presses arrive together.
const MESSAGES_AT_ONCE: f64 = 100.0;

struct Session {
    socket: WebSocket,
    hub: Arc<Hub>,
    clock: Clock,
    messages: Bucket,
    heard_at: f64,
}

pub async fn run(socket: WebSocket, hub: Arc<Hub>, stranger: Arc<Stranger>) {
    let messages = Bucket::new(MESSAGES_AT_ONCE, MESSAGES_A_SECOND);
    let mut session = Session { socket, clock: Clock::default(), messages, heard_at: 0.0, hub };
    let mut guest = match timeout(TIME_TO_JOIN, session.join(&stranger)).await {
        Ok(Some(Ok(guest))) => guest,
        Ok(Some(Err(reason))) => {
            session.send(Told::Refused { reason }).await;
            return;
        }
        Ok(None) | Err(_) => return,
    };
    drop(stranger);
    session.hub.wake();
    match &mut guest {
        Guest::Display { .. } => _ = session.serve(None, None).await,
        Guest::Player(ticket) => tokio::select! {
            _ = session.serve(Some(ticket.player), Some(&ticket.token)) => {}
            _ = &mut ticket.line => {
                session.send(Told::Refused { reason: Reason::Replaced }).await;
            }
        },
    }
    if let Guest::Player(ticket) = guest {
        session.hub.seats().leave(ticket, session.hub.now());
        session.hub.wake();
    }
}

impl Session {
    async fn join(&mut self, stranger: &Stranger) -> Option<Result<Guest, Reason>> {
        let Said::Join(join) = self.receive().await? else { return None };
        let mut scenes = self.hub.scenes.subscribe();
        let open = scenes.wait_for(Option::is_some).await.ok()?.as_ref()?.open.clone();
        Some(self.hub.door.admit(join, stranger.ip, &mut self.hub.seats(), open, self.hub.now()))
    }

    async fn serve(&mut self, player: Option<PlayerId>, token: Option<&str>) -> Option<()> {
        self.send(Told::Welcome { player, token }).await?;
        let mut scenes = self.hub.scenes.subscribe();
        scenes.mark_changed();
        let mut shown = <[Utf8Bytes; 2]>::default();
        let mut pings = interval(PING_GAP);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                said = self.receive() => self.hear(said?, player).await?,
                _ = pings.tick() => self.ping().await?,
                _ = scenes.changed() => {
                    let latest = scenes.borrow_and_update().as_ref()?.for_guest(player)?;
                    // Most news is about someone else, and the Wi-Fi is shared.
                    for (text, _) in latest.iter().zip(&shown).filter(|(new, old)| new != old) {
                        self.send(Message::Text(text.clone())).await?;
                    }
                    shown = latest;
                }
            }
        }
    }

    async fn hear(&mut self, said: Said, player: Option<PlayerId>) -> Option<()> {
        match said {
            Said::Join(_) => return None,
            Said::Pong { clock } => {
                self.clock.hear(clock, self.heard_at);
                if self.clock.is_new() {
                    self.ping().await?;
                }
            }
            Said::Press { action, clock } => {
                let made = self.clock.made_at(clock, self.heard_at);
                self.hub.press(Press { player: player?, action, made });
            }
        }
        Some(())
    }

    async fn ping(&mut self) -> Option<()> {
        let now = self.hub.now();
        if now - self.heard_at > PATIENCE.as_secs_f64() {
            return None;
        }
        if self.clock.ask(now) {
            self.send(Told::Ping { ahead: self.clock.ahead() }).await?;
        }
        Some(())
    }

    /// The next message. One that is too large, too soon or not understood ends the connection.
    async fn receive(&mut self) -> Option<Said> {
        loop {
            let message = self.socket.recv().await?.ok()?;
            self.heard_at = self.hub.now();
            self.messages.take(self.heard_at).then_some(())?;
            match message {
                Message::Text(text) => return serde_json::from_str(&text).ok(),
                Message::Ping(_) | Message::Pong(_) => {}
                Message::Binary(_) | Message::Close(_) => return None,
            }
        }
    }

    async fn send(&mut self, message: impl Into<Message>) -> Option<()> {
        timeout(PATIENCE, self.socket.send(message.into())).await.ok()?.ok()
    }
}
