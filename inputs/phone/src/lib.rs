//! A class's phones as controllers and displays, through a page that this input serves.
//!
//! The game's thread runs only this file. The server has a thread of its own, and the two meet in
//! [`hub`]: snapshots go out through it, and presses come back.

mod address;
mod clock;
mod door;
mod hub;
mod limits;
mod name;
mod protocol;
mod scene;
mod seats;
mod secret;
mod server;
mod session;
mod setup;
mod site;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use headlong_plugin_api::prelude::*;

use crate::hub::Hub;
use crate::server::Server;

/// The longest that the host will put off its verdicts, in seconds.
const MOST_ALLOWANCE: f64 = 0.15;
/// Seconds between updates while nothing happens: a distance grows without any event.
const REFRESH: f64 = 0.25;

struct Phone {
    /// Where to listen. After `start`, the port is the real one.
    address: SocketAddr,
    /// The page's address, as a phone reaches it.
    url: String,
    /// Empty until `start`, unless the user chose it.
    code: String,
    allowance: f64,
    /// How each player's last try went, by number.
    feedback: Vec<Feedback>,
    serving: Option<(Arc<Hub>, Server)>,
}

impl Input for Phone {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Device;
    const CROWD: bool = true;

    fn new(options: &mut Options) -> Result<Self> {
        let help = "Where to listen; 0.0.0.0 lets in phones on the network";
        let accepts = "an IP address of this computer with no port, such as 127.0.0.1 or 0.0.0.0";
        let loopback = Ipv4Addr::LOCALHOST.to_string();
        let ip =
            options.custom("listen", help, accepts, loopback.as_str().into(), address::read)?;
        let port =
            options.number("port", "The TCP port; 0 for any free one", 8420, 0..=u16::MAX)?;
        let help = "The join code; if empty, a fresh one for each run";
        let accepts = "4 to 16 letters and digits";
        let code = options.custom("code", help, accepts, "".into(), secret::read_code)?;
        let help =
            "Seconds that a press may take to arrive and still be judged by when it was made";
        let allowance = options.number("allowance", help, MOST_ALLOWANCE, 0.0..=MOST_ALLOWANCE)?;
        let (address, url) = (SocketAddr::new(ip, port), String::new());
        Ok(Self { address, url, code, allowance, feedback: Vec::new(), serving: None })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        let listener = address::open(self.address)?;
        self.address = listener.local_addr()?;
        self.url = address::url(self.address);
        if self.code.is_empty() {
            self.code = secret::fresh_code()?;
        }
        let hub = Arc::new(Hub::new(&self.code, waker));
        self.serving = Some((hub.clone(), Server::start(listener, hub)?));
        info!("phones join at {}, and a remote display at {}/display", self.link(), self.url);
        Ok(())
    }

    /// Phones cannot be found, only let in, so this tells whether the port is free.
    fn survey(&self) -> Result<Vec<String>> {
        Ok(vec![address::url(address::open(self.address)?.local_addr()?)])
    }

    fn hint(&self) -> String {
        let mut lines = vec![self.url.as_str(), &self.code];
        if self.address.ip().is_loopback() {
            lines.push("Only this computer can join. For phones, set inputs.phone.listen=0.0.0.0");
        }
        lines.join("\n")
    }

    fn event(&mut self, event: &Event) {
        for (player, feedback) in (0..).zip(&mut self.feedback) {
            if event.concerns(player) {
                feedback.event(event);
            }
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        let Some((hub, _)) = &self.serving else { return };
        self.feedback.resize_with(game.players.len(), Feedback::default);
        let now = hub.now();
        hub.show(game, &self.feedback, now);
        for press in hub.take_presses() {
            if setup::buttons(game).any(|button| button == press.action) {
                out.send_for(press.player, press.action, (now - press.made).max(0.0));
            }
        }
        let seats = hub.seats();
        out.names = seats.names();
        out.has_signal = seats.has_anyone();
        out.allowance = self.allowance;
        out.link = Some(self.link());
        if game.phase.is_running() {
            out.wake_at(game.t + REFRESH);
        }
    }
}

impl Phone {
    /// The address with the code. A browser keeps what follows `#` out of its requests.
    fn link(&self) -> String {
        format!("{}/#{}", self.url, self.code)
    }
}

export_input!(Phone);

#[cfg(test)]
mod tests;
