//! Keeps other web sites out.
//!
//! Listening on loopback keeps out other computers, but not a page in the user's own browser. Such a page gives itself
//! away by its `Origin` or, if it has pointed its own name at loopback, by its `Host`.

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::{StatusCode, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::refusal::Refusal;

/// The browser itself then refuses anything from elsewhere, any inline script, and any markup made from a string.
const CONTENT_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    // A page cached from another release would ask questions that this server does not know.
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn check(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = match fault(request.uri(), request.headers(), port) {
        Some(fault) => Refusal::new(StatusCode::FORBIDDEN, fault).into_response(),
        None => next.run(request).await,
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn fault(uri: &Uri, headers: &HeaderMap, port: u16) -> Option<String> {
    let all = |name| headers.get_all(name).iter().map(|value| value.to_str().unwrap_or_default());
    let mut hosts = all(header::HOST).chain(uri.authority().map(|authority| authority.as_str()));
    if !headers.contains_key(header::HOST) || !hosts.all(|host| is_own(host, port)) {
        return Some(format!("foreign Host: the studio answers only as http://127.0.0.1:{port}/ or localhost:{port}"));
    }
    let is_own_origin = |origin: &str| origin.strip_prefix("http://").is_some_and(|host| is_own(host, port));
    (!all(header::ORIGIN).all(is_own_origin)).then(|| "foreign Origin: the studio answers only its own page".to_owned())
}

fn is_own(authority: &str, port: u16) -> bool {
    let (name, given) = authority.rsplit_once(':').unwrap_or((authority, "80"));
    given == port.to_string() && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_port_means_80() {
        assert!(is_own("localhost", 80) && is_own("127.0.0.1:80", 80));
        assert!(!is_own("localhost", 7341));
    }
}
