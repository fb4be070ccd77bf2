//! Where phones can reach this machine.

use std::net::{IpAddr, SocketAddr};

/// It is fixed, so that a firewall's rule lasts.
pub const DEFAULT_PORT: u16 = 27182;
/// How the names of container, virtual-machine and VPN networks begin.
const UNLIKELY: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "lxc",
    "lxd",
    "tun",
    "tap",
    "wg",
    "tailscale",
];

/// This machine's IPv4 addresses, the likeliest to be on the guests' Wi-Fi first.
pub fn local_addresses() -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.into_iter().map(|interface| (interface.ip(), interface.name)).collect())
}

fn ranked(mut found: Vec<(IpAddr, String)>) -> Vec<IpAddr> {
    found.retain(|(address, _)| address.is_ipv4() && !address.is_loopback());
    found.sort_by_key(|(address, name)| {
        let is_virtual = UNLIKELY.iter().any(|start| name.starts_with(start));
        let is_private = matches!(address, IpAddr::V4(address) if address.is_private());
        (is_virtual, !is_private, !name.starts_with('w'))
    });
    found.into_iter().map(|(address, _)| address).collect()
}

/// For `--phones`.
pub fn parse_address(text: &str) -> Result<SocketAddr, String> {
    let bare = || text.parse().map(|address| SocketAddr::new(address, DEFAULT_PORT));
    let address = text.parse().or_else(|_| bare());
    address.ok().filter(|address| !address.ip().is_unspecified()).ok_or_else(|| {
        format!(
            "give one IP address of this machine and a port, such as 192.168.0.7:{DEFAULT_PORT}"
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wifi_comes_before_a_cable_a_vpn_or_a_container_network() {
        let found = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("10.8.0.2", "wg0"),
            ("fe80::1", "wlan0"),
            ("192.168.5.2", "enp3s0"),
            ("192.168.0.7", "wlan0"),
        ];
        let ranked =
            ranked(found.map(|(address, name)| (address.parse().unwrap(), name.into())).into());
        let ranked: Vec<_> = ranked.iter().map(IpAddr::to_string).collect();
        assert_eq!(ranked, ["192.168.0.7", "192.168.5.2", "10.8.0.2", "172.17.0.1"]);
    }

    #[test]
    fn an_address_must_be_one_that_a_phone_can_be_told() {
        assert_eq!(parse_address("127.0.0.1").unwrap().port(), DEFAULT_PORT);
        assert_eq!(parse_address("[::1]:0").unwrap().port(), 0);
        assert!(
            ["0.0.0.0:80", "localhost:80", "80", ""].iter().all(|it| parse_address(it).is_err())
        );
    }
}
