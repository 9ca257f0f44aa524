//! Phones and trackers that send UDP packets: OSC, OpenTrack or OpenSeeFace.

mod layout;
mod osc;
mod protocol;
mod socket;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use headlong_plugin_api::core::options::{Value, words};
use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::{Listener, Tuning};

use crate::protocol::{Decoder, Protocol};

struct Sensor {
    protocol: Protocol,
    address: SocketAddr,
    decoder: Decoder,
    listener: Listener,
}

impl Input for Sensor {
    const ENTITIES: bool = false;
    const SOURCE: Source = Source::Device;

    fn new(options: &mut Options) -> Result<Self> {
        let protocol = options.choice("protocol", "What the sender speaks", &Protocol::NAMED)?;
        let help = "Where to listen; 0.0.0.0 lets in a phone, and anything else on the network";
        let accepts = "an IP address of this computer with no port, such as 127.0.0.1 or 0.0.0.0";
        let ip = options.custom("listen", help, accepts, "127.0.0.1".into(), read_ip)?;
        let help = "The UDP port; if unset, 9000 for osc, 4242 for opentrack and 11573 for \
                    openseeface; 0 for any free one";
        let port = options.optional_number("port", help, 0..=u16::MAX)?;
        let address = SocketAddr::new(ip, port.unwrap_or(protocol.usual_port()));

        let tuning = Tuning { analog: true, ..Tuning::default() };
        let listener = Listener::new(options, tuning, &protocol.usual_triggers())?;
        let mut decoder = Decoder::new(protocol);
        for (index, trigger) in listener.triggers().iter().enumerate() {
            decoder.want(&trigger.signal).map_err(|advice| {
                let problem = format!("cannot be {:?}. {advice}", trigger.signal);
                options.error(&format!("triggers[{index}].signal"), problem)
            })?;
        }
        Ok(Self { protocol, address, decoder, listener })
    }

    fn start(&mut self, waker: Waker) -> Result<()> {
        let socket = socket::open(self.address)?;
        self.address = socket.local_addr()?;
        if self.address.ip().is_loopback() {
            info!(
                "listening for {} from this computer only. For a phone or a headset, add \
                 --set inputs.sensor.listen=0.0.0.0",
                self.place()
            );
        }
        let decoder = self.decoder.clone();
        self.listener.start(waker, move |feed| socket::receive(&socket, &decoder, feed));
        Ok(())
    }

    /// A sender cannot be found, only heard, so this tells whether the port is free.
    fn survey(&self) -> Result<Vec<String>> {
        socket::open(self.address)?;
        Ok(vec![self.place()])
    }

    fn hint(&self) -> String {
        if self.listener.has_signal() {
            "Move left or right to turn.".into()
        } else {
            format!("Waiting for the sensor.\n{}", self.place())
        }
    }

    fn update(&mut self, game: &Snapshot, out: &mut Actions) {
        self.listener.update(game, out);
    }
}

impl Sensor {
    /// What to send and where, in no language.
    fn place(&self) -> String {
        format!("{} {}", self.protocol.title(), self.address)
    }
}

fn read_ip(value: &Value) -> Option<IpAddr> {
    match words(value)?.trim().to_lowercase().as_str() {
        "localhost" => Some(Ipv4Addr::LOCALHOST.into()),
        text => text.parse().ok(),
    }
}

export_input!(Sensor);

#[cfg(test)]
mod tests;
