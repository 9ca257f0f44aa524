//! Choosing a port, and the advice when that or an option fails.

use std::io::ErrorKind::PermissionDenied;

use headlong_plugin_api::prelude::*;

use super::options;
use crate::Serial;
use crate::ports::{Port, Trouble, explain, only_usb};

#[test]
fn with_no_port_set_it_takes_the_only_usb_one() {
    let ports = [("COM1", false), ("COM3", true), ("COM4", true)];
    let ports = ports.map(|(name, is_usb)| Port { name: name.into(), is_usb, product: None });
    assert_eq!(only_usb(&ports[..2]), Ok("COM3".into()));
    assert!(matches!(only_usb(&ports[..1]), Err(Trouble::Absent(why)) if why.contains("COM1")));
    assert!(matches!(only_usb(&ports), Err(Trouble::Lasting(why)) if why.contains("COM3, COM4")));
}

#[test]
fn a_refusal_names_the_group_to_join() {
    let error = serialport::Error::new(serialport::ErrorKind::Io(PermissionDenied), "");
    assert!(matches!(explain("board", &error), Trouble::Lasting(why) if why.contains("dialout")));
}

#[test]
fn a_signal_is_a_place_in_the_line() {
    let make = |signal: &str| {
        Serial::new(&mut options(&format!("triggers = [{{ signal = {signal}, action = 'left' }}]")))
    };
    assert_eq!(make("3").unwrap().board.wanted, [3]);
    for signal in ["'left'", "'03'", "64"] {
        let error = make(signal).err().unwrap().to_string();
        assert!(error.contains("\"0\" for the first"), "{error}");
    }
}
