//! Which ports there are, and what to say when one cannot be used.

use std::path::Path;
use std::{fmt, io};

use serialport::{ErrorKind, SerialPortType};

#[derive(Clone, Debug, Default)]
pub struct Port {
    pub name: String,
    pub is_usb: bool,
    pub product: Option<String>,
}

impl fmt::Display for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        self.product.iter().try_for_each(|product| write!(f, " ({product})"))
    }
}

/// Why there is no port to read. Each holds its message.
#[derive(Debug, PartialEq)]
pub enum Trouble {
    /// Plugging the board in mends it.
    Absent(String),
    /// Waiting will not.
    Lasting(String),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Absent(message) | Self::Lasting(message)) = self;
        f.write_str(message)
    }
}

impl std::error::Error for Trouble {}

pub fn list() -> Vec<Port> {
    // `serialport` panics without this folder, which a container may lack.
    if cfg!(target_os = "linux") && !Path::new("/sys/class/tty").is_dir() {
        return Vec::new();
    }
    let found = serialport::available_ports().unwrap_or_default().into_iter();
    // macOS lists each port twice: as `cu.NAME`, and as `tty.NAME` for incoming calls.
    let mut ports: Vec<_> = (found.filter(|port| !port.port_name.starts_with("/dev/tty.")))
        .map(|port| match port.port_type {
            SerialPortType::UsbPort(usb) => {
                Port { name: port.port_name, is_usb: true, product: usb.product }
            }
            _ => Port { name: port.port_name, ..Port::default() },
        })
        .collect();
    ports.sort_by_key(|port| (!port.is_usb, port.name.clone()));
    ports
}

pub fn only_usb(ports: &[Port]) -> Result<String, Trouble> {
    match &ports.iter().filter(|port| port.is_usb).collect::<Vec<_>>()[..] {
        [only] => Ok(only.name.clone()),
        [] => Err(Trouble::Absent(format!(
            "there is no USB serial port. Plug the board in, or set `port`. {}",
            describe(ports)
        ))),
        _ => Err(Trouble::Lasting(format!(
            "there are several USB serial ports. Choose one with --set inputs.serial.port=NAME. {}",
            describe(ports)
        ))),
    }
}

/// What it means that this port would not open.
pub fn explain(name: &str, error: &serialport::Error) -> Trouble {
    let ports = list();
    let is_there = if cfg!(windows) {
        ports.iter().any(|port| port.name.eq_ignore_ascii_case(name))
    } else {
        Path::new(name).exists()
    };
    match error.kind() {
        ErrorKind::Io(io::ErrorKind::PermissionDenied) => denied(name),
        _ if !is_there => Trouble::Absent(format!(
            "there is no port {name}. Plug the board in, or correct `port`. {}",
            describe(&ports)
        )),
        // This is also what `serialport` calls a port that is locked.
        ErrorKind::NoDevice => Trouble::Lasting(format!(
            "{name} is in use. Close the program that has it, such as a serial monitor. Each \
             player needs their own board."
        )),
        _ => Trouble::Lasting(format!(
            "cannot open {name} as a serial port: {error}. Check `port` and `baud`. {}",
            describe(&ports)
        )),
    }
}

/// Checks the right to use a port without opening it, as that would restart the board.
#[cfg(unix)]
pub fn may_use(name: &str) -> Result<(), Trouble> {
    use rustix::fs::{Access, access};
    match access(name, Access::READ_OK | Access::WRITE_OK) {
        Err(rustix::io::Errno::ACCESS) => Err(denied(name)),
        _ => Ok(()),
    }
}

/// Windows lets anyone use a port.
#[cfg(not(unix))]
pub fn may_use(_: &str) -> Result<(), Trouble> {
    Ok(())
}

fn denied(name: &str) -> Trouble {
    Trouble::Lasting(format!(
        "you may not open {name}. Join its group with `sudo usermod -aG dialout $USER` (on Arch, \
         `uucp`), then log out and in."
    ))
}

fn describe(ports: &[Port]) -> String {
    // Linux lists up to 32 built-in ports, whether or not they exist.
    const MOST_LISTED: usize = 8;
    let names: Vec<_> = ports.iter().take(MOST_LISTED).map(Port::to_string).collect();
    match ports.len() {
        0 => "No ports were found.".into(),
        1..=MOST_LISTED => format!("The ports are: {}.", names.join(", ")),
        _ => format!("The ports include: {}.", names.join(", ")),
    }
}
