//! Where the server can be reached, and the token that lets others in.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

use qrcode::QrCode;
use qrcode::render::{svg, unicode::Dense1x2};

use crate::PublicUrl;

const TOKEN_LETTERS: usize = 20;

pub(crate) struct Address {
    pub(crate) port: u16,
    /// With one, the server answers to no other address.
    pub(crate) public: Option<PublicUrl>,
    /// What every path starts with. It ends in `TOKEN/` if other machines can come in.
    pub(crate) base: String,
}

impl Address {
    pub(crate) fn new(port: u16, lan: bool, public: Option<PublicUrl>) -> io::Result<Self> {
        let mut base = public.as_ref().map_or("/", |url| &url.path).to_owned();
        if lan || public.is_some() {
            base += &(random_letters(TOKEN_LETTERS)? + "/");
        }
        Ok(Self { port, public, base })
    }

    pub(crate) fn has_token(&self) -> bool {
        self.base != "/"
    }

    pub(crate) fn own_link(&self) -> String {
        self.link(Ipv4Addr::LOCALHOST)
    }

    /// The links that others may come by, the likeliest first.
    pub(crate) fn shared_links(&self) -> Vec<String> {
        match self.public {
            Some(_) => vec![self.own_link()],
            None => self.lan_ips().into_iter().map(|ip| self.link(ip)).collect(),
        }
    }

    fn link(&self, ip: Ipv4Addr) -> String {
        let origin = self.public.as_ref().map(PublicUrl::origin);
        origin.unwrap_or_else(|| format!("http://{ip}:{}", self.port)) + &self.base
    }

    /// The interfaces are listed on each call, since a laptop can change networks.
    pub(crate) fn lan_ips(&self) -> Vec<Ipv4Addr> {
        let interfaces = self.has_token().then(if_addrs::get_if_addrs).and_then(Result::ok);
        let usable =
            interfaces.into_iter().flatten().filter_map(|interface| match interface.ip() {
                IpAddr::V4(ip) if !ip.is_loopback() => {
                    Some((!interface.is_oper_up(), sort_key(&interface.name, ip), ip))
                }
                _ => None,
            });
        let mut ranked = Vec::from_iter(usable);
        ranked.sort_unstable();
        ranked.into_iter().map(|(.., ip)| ip).collect()
    }
}

/// Lower sorts first. Other players are seldom reached through a container's bridge or a tunnel.
fn sort_key(interface: &str, ip: Ipv4Addr) -> [bool; 3] {
    const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun"];
    let name = interface.to_ascii_lowercase();
    [ip.is_link_local(), VIRTUAL.iter().any(|prefix| name.starts_with(prefix)), !ip.is_private()]
}

/// Random lower-case consonants, which cannot spell a word or pass for digits. Each is 4 bits.
pub(crate) fn random_letters(count: usize) -> io::Result<String> {
    const ALPHABET: &[u8; 16] = b"bcdfghjkmnprstxz";
    let mut bytes = vec![0; count];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(bytes.into_iter().map(|byte| char::from(ALPHABET[usize::from(byte % 16)])).collect())
}

fn encode(link: &str) -> QrCode {
    QrCode::new(link).expect("a link is short")
}

/// A link's QR code for a terminal with light text on a dark background.
pub fn qr_code(link: &str, ascii: bool) -> String {
    match ascii {
        true => encode(link).render().dark_color("  ").light_color("##").build(),
        false => {
            encode(link).render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
        }
    }
}

pub(crate) fn qr_svg(link: &str) -> String {
    encode(link).render::<svg::Color<'_>>().build()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_comes_before_a_bridge_and_a_public_address() {
        let rank = |name, ip: &str| sort_key(name, ip.parse().unwrap());
        assert!(rank("wlan0", "192.168.1.7") < rank("eth0", "203.0.113.9"));
        assert!(rank("eth0", "203.0.113.9") < rank("docker0", "172.17.0.1"));
    }

    #[test]
    fn without_lan_there_is_no_token_and_no_other_address() {
        let address = Address::new(80, false, None).unwrap();
        assert_eq!((address.base.as_str(), address.shared_links()), ("/", vec![]));
    }
}
