//! The page's files, which are embedded in the program.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) async fn index() -> Response {
    file(Path("index.html".to_owned())).await
}

pub(super) async fn file(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js" | "mjs") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    let own_header = match &*name {
        // It has a policy of its own, and the page must be able to frame it.
        "sandbox.html" => Some([(header::CONTENT_SECURITY_POLICY, "frame-ancestors 'self'")]),
        // A class should not download Python again with each reload.
        name if name.starts_with("pyodide/") => Some([(header::CACHE_CONTROL, "max-age=86400")]),
        _ => None,
    };
    match PAGE.get_file(&name) {
        Some(file) => (own_header, [(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
