//! The address at which a proxy or a tunnel offers the server.

use axum::http::Uri;
use baldosa_core::{Message, msg};

/// With a token and a room after it, this still makes a QR code that a phone can read.
const LONGEST: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    scheme: String,
    /// In lower case, with the port unless it is the scheme's usual one.
    host: String,
    /// It begins and ends with `/`.
    pub(crate) path: String,
}

impl PublicUrl {
    pub fn parse(text: &str) -> Result<Self, Message> {
        let invalid = || msg!("web-bad-url", url = Message::excerpt(text), longest = LONGEST);
        let text = text.trim();
        // This leaves out queries, fragments, passwords, and what a router takes for a pattern.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]".contains(c);
        if text.len() > LONGEST || !text.chars().all(is_plain) {
            return Err(invalid());
        }
        let uri: Uri = text.parse().map_err(|_| invalid())?;
        let (scheme, authority) = uri.scheme_str().zip(uri.authority()).ok_or_else(invalid)?;
        let scheme = scheme.to_ascii_lowercase();
        let segments = Vec::from_iter(uri.path().split('/').filter(|segment| !segment.is_empty()));
        let is_odd = |segment: &&str| segment.contains([':', '[', ']']) || segment.starts_with('.');
        let has_bad_port = authority.port().is_none() && authority.host() != authority.as_str();
        if !["http", "https"].contains(&&*scheme)
            || authority.host().is_empty()
            || has_bad_port
            || segments.iter().any(is_odd)
        {
            return Err(invalid());
        }
        let path = segments.iter().fold("/".to_owned(), |path, segment| path + segment + "/");
        Ok(Self { host: normal_host(&scheme, authority.as_str()), scheme, path })
    }

    pub(crate) fn origin(&self) -> String {
        format!("{}://{}", self.scheme, self.host)
    }

    /// Whether a request's `Host` header names this address.
    pub(crate) fn has_host(&self, host: &str) -> bool {
        normal_host(&self.scheme, host) == self.host
    }
}

fn normal_host(scheme: &str, host: &str) -> String {
    let usual_port = if scheme == "https" { ":443" } else { ":80" };
    host.strip_suffix(usual_port).unwrap_or(host).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_a_browser_would_write_it() {
        for (typed, normal) in [
            ("https://games.example", "https://games.example/"),
            (" HTTPS://Games.Example:443/Play ", "https://games.example/Play/"),
            ("http://games.example:443//a/b/", "http://games.example:443/a/b/"),
            ("https://[::1]:8443", "https://[::1]:8443/"),
        ] {
            let url = PublicUrl::parse(typed).unwrap();
            assert_eq!(url.origin() + &url.path, normal);
        }
    }

    #[test]
    fn anything_but_a_plain_web_address_is_refused() {
        let hosts = ["", "games.example", "ftp://a", "https://", "https://a:x", "https://u:p@a"];
        let paths = ["?b", "#b", "{b}", ":b", "*b", "..", "año", &"b".repeat(200)];
        let paths = paths.map(|path| format!("https://a/{path}"));
        for typed in hosts.into_iter().chain(paths.iter().map(String::as_str)) {
            assert!(PublicUrl::parse(typed).is_err(), "{typed}");
        }
    }
}
