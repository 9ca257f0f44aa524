//! The UDP socket: opening it, and feeding what comes in.

use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};
use std::time::Duration;

use headlong_plugin_api::prelude::*;
use headlong_plugin_api::signal::Feed;

use crate::protocol::{Decoder, Reading};

/// No datagram is larger, so none is cut down to a size that looks right.
const LARGEST_PACKET: usize = 65_536;
/// How long a wait for a packet may keep the thread from seeing that it is no longer wanted.
const PATIENCE: Duration = Duration::from_millis(100);
/// So many packets with no wanted signal, before any with one, mean that the two ends disagree.
const MOST_USELESS: usize = 300;

pub fn open(address: SocketAddr) -> Result<UdpSocket> {
    let socket = UdpSocket::bind(address).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                "Close the program that has the port, or set `port` to another, here and in the \
                 sender. Each player needs their own."
            }
            ErrorKind::PermissionDenied => "Set `port` to another, above 1023.",
            _ => "`listen` is this computer's address, not the sender's. Try 127.0.0.1 or 0.0.0.0.",
        };
        format!("cannot listen on {address}: {error}. {advice}")
    })?;
    socket.set_read_timeout(Some(PATIENCE))?;
    Ok(socket)
}

/// Feeds the signals of every packet, for as long as they are wanted.
pub fn receive(socket: &UdpSocket, decoder: &Decoder, feed: &Feed) -> Result<()> {
    use ErrorKind::{Interrupted, TimedOut, WouldBlock};
    let mut buffer = vec![0; LARGEST_PACKET];
    let (mut has_matched, mut useless) = (false, 0);
    while feed.is_wanted() {
        let packet = match socket.recv(&mut buffer) {
            Ok(size) => &buffer[..size],
            Err(error) if matches!(error.kind(), WouldBlock | TimedOut | Interrupted) => continue,
            Err(error) => return Err(format!("cannot receive packets: {error}").into()),
        };
        let give = |signal: &str, reading| {
            has_matched = true;
            match reading {
                Reading::Plain(value) => feed.value(signal, value),
                Reading::Angle(degrees) => feed.angle(signal, degrees),
            }
        };
        if feed.is_learning() {
            decoder.all(packet, give)
        } else {
            decoder.wanted(packet, give)
        }
        if !has_matched && useless < MOST_USELESS {
            useless += 1;
            if useless == MOST_USELESS {
                warn!("{}", mismatch(decoder, packet));
            }
        }
    }
    Ok(())
}

/// What to tell someone whose packets are of no use.
pub fn mismatch(decoder: &Decoder, packet: &[u8]) -> String {
    let mut example = None;
    decoder.all(packet, |signal, _| _ = example.get_or_insert_with(|| signal.to_owned()));
    match example {
        Some(signal) => format!(
            "packets are coming with signals such as {signal:?}, but with none that a trigger \
             names. Run `headlong calibrate`, or set `triggers`."
        ),
        None => "packets are coming, but hold no signals. Check `protocol`.".into(),
    }
}
