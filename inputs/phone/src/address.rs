//! Where the server listens, and the address that phones are told.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use headlong_plugin_api::core::options::{Value, words};
use headlong_plugin_api::prelude::*;

/// Reads the `listen` option.
pub fn read(value: &Value) -> Option<IpAddr> {
    match words(value)?.trim().to_lowercase().as_str() {
        "localhost" => Some(Ipv4Addr::LOCALHOST.into()),
        text => text.parse().ok(),
    }
}

pub fn open(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                "Close the program that has the port, or set `port` to another. One `phone` input \
                 serves every player."
            }
            ErrorKind::PermissionDenied => "Set `port` to another, above 1023.",
            _ => "`listen` is this computer's address, not a phone's. Try 127.0.0.1 or 0.0.0.0.",
        };
        format!("cannot listen on {address}: {error}. {advice}").into()
    })
}

/// The page's address for a server that listens at `address`.
pub fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        let own = own_addresses();
        let chosen = likeliest(&own).unwrap_or(Ipv4Addr::LOCALHOST);
        match own.len() {
            0 => warn!("this computer is on no network, so no phone can join"),
            1 => {}
            _ => info!("of {own:?}, phones are sent to {chosen}. Set `listen` to choose another"),
        }
        address.set_ip(chosen.into());
    }
    format!("http://{address}")
}

/// The system's own list, which needs no packet and no route to the internet.
fn own_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let working = interfaces.iter().filter(|one| one.is_oper_up() && !one.is_loopback());
    let addresses = working.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some(ip),
        IpAddr::V6(_) => None,
    });
    addresses.collect()
}

/// The address most likely to be on the classroom's network. One that ends in 1 is usually a bridge
/// to containers or virtual machines.
fn likeliest(own: &[Ipv4Addr]) -> Option<Ipv4Addr> {
    own.iter().copied().min_by_key(|ip| (ip.is_link_local(), ip.octets()[3] == 1, !ip.is_private()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classrooms_network_is_preferred_to_bridges_and_tunnels() {
        let own = ["169.254.3.4", "172.17.0.1", "100.64.0.9", "192.168.1.23"];
        let own = own.map(|ip| ip.parse().unwrap());
        assert_eq!(likeliest(&own), Some(own[3]));
        assert_eq!(likeliest(&own[..2]), Some(own[1]));
        assert_eq!(likeliest(&[]), None);
    }

    #[test]
    fn a_link_never_says_every_address() {
        let url = url("0.0.0.0:8420".parse().unwrap());
        assert!(url.ends_with(":8420") && !url.contains("//0.0.0.0"), "{url}");
    }
}
