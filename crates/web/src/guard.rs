//! Refuses requests that come from other sites or lack the token, and sets security headers.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use baldosa_core::{Language, Message, msg};
use subtle::ConstantTimeEq;

use crate::address::Address;
use crate::state::ServerState;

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
    State(state): State<Arc<ServerState>>,
    request: Request,
    next: Next,
) -> Response {
    let (base, path) = (&state.address.base, request.uri().path());
    let mut response = if !is_from_our_page(&request, &state.address) {
        // The likeliest cause behind a proxy is that it does not pass the `Host` header on.
        let is_proxied = state.address.public.is_some();
        refusal(
            &state,
            &if is_proxied { msg!("web-foreign-to-proxy") } else { msg!("web-foreign") },
        )
    } else if starts_with(path, base) {
        next.run(request).await
    } else if starts_with(&format!("{path}/"), base) {
        Redirect::temporary(base).into_response()
    } else {
        refusal(&state, &msg!("web-needs-token"))
    };
    let is_upgrade = response.status() == StatusCode::SWITCHING_PROTOCOLS;
    let headers = response.headers_mut();
    for (name, value) in HEADERS {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    if !is_upgrade {
        // A browser would keep six connections open, and a school has hundreds of browsers.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// Compares in constant time, so that timing does not reveal how much of the token is right.
fn starts_with(path: &str, base: &str) -> bool {
    path.as_bytes().get(..base.len()).is_some_and(|start| start.ct_eq(base.as_bytes()).into())
}

fn is_from_our_page(request: &Request, address: &Address) -> bool {
    let headers = request.headers();
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let origin = headers.get(header::ORIGIN);
    let (is_our_host, our_origin) = match &address.public {
        Some(url) => (url.has_host(host), url.origin()),
        None => (is_ours(host, address), format!("http://{host}")),
    };
    is_our_host && origin.is_none_or(|origin| *origin == our_origin)
}

/// Takes only `localhost` and this machine's addresses, to stop DNS rebinding. The port is not
/// checked, since it differs through a tunnel.
fn is_ours(host: &str, address: &Address) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || address.lan_ips().into_iter().any(|lan_ip| lan_ip == ip),
        Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
    }
}

/// The message is in both languages, since no page has chosen one.
fn refusal(state: &ServerState, message: &Message) -> Response {
    let lines =
        Language::ALL.map(|language| state.api.in_language(language).translate(message) + "\n");
    (StatusCode::FORBIDDEN, String::from_iter(lines)).into_response()
}
