//! Turns away requests from other sites and from those without the token.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use baldosa_core::{Message, msg};
use subtle::ConstantTimeEq;

use crate::address::Address;
use crate::server::Shared;

const HEADERS: [(header::HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The token is in the path, so no other site may be told it.
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

pub(crate) async fn guard(
    State(shared): State<Arc<Shared>>,
    request: Request,
    next: Next,
) -> Response {
    let (base, path) = (&shared.address.base, request.uri().path());
    let mut response = if !is_from_our_page(&request, &shared.address) {
        refusal(&shared, &msg!("web-foreign"))
    } else if starts_with(path, base) {
        next.run(request).await
    } else if starts_with(&format!("{path}/"), base) {
        Redirect::temporary(base).into_response()
    } else {
        refusal(&shared, &msg!("web-needs-token"))
    };
    let is_upgrade = response.status() == StatusCode::SWITCHING_PROTOCOLS;
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    if !is_upgrade {
        // A browser would keep six connections open, and a school has hundreds of browsers.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// In a time that tells nothing of how much of the token is right.
fn starts_with(path: &str, base: &str) -> bool {
    path.as_bytes().get(..base.len()).is_some_and(|start| start.ct_eq(base.as_bytes()).into())
}

fn is_from_our_page(request: &Request, address: &Address) -> bool {
    let headers = request.headers();
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let origin = headers.get(header::ORIGIN);
    is_ours(host, address) && origin.is_none_or(|origin| *origin == format!("http://{host}"))
}

/// Any other name could be one that a stranger has pointed at this machine. The port may differ,
/// as it does through a tunnel.
fn is_ours(host: &str, address: &Address) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || address.lan_ips().into_iter().any(|own| own == ip),
        Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
    }
}

/// In both languages, as no page has chosen one.
fn refusal(shared: &Shared, message: &Message) -> Response {
    let lines = shared.translators.iter().map(|translator| translator.translate(message) + "\n");
    (StatusCode::FORBIDDEN, String::from_iter(lines)).into_response()
}
