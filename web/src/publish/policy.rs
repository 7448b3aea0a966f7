//! The page's content security policy, by which the browser itself keeps the game off the network.

use combinatory_api::Error;

use super::Settings;

/// The game's own site, in the setting `connect`.
const OWN_SITE: &str = "self";

/// Everything is in the page, but for the service worker, the manifest and its icons. A maker's script may also reach
/// the sites in `connect`.
pub fn content_policy(settings: &Settings) -> Result<String, Error> {
    if settings.script.is_none() && !settings.connect.is_empty() {
        return Err(Error::bad_request("`connect` lists the sites that a `script` may reach, and there is no script"));
    }
    let mut sites = String::new();
    for site in &settings.connect {
        if site == OWN_SITE {
            sites += " 'self'";
        } else if is_origin(site) {
            sites += &format!(" {site}");
        } else {
            let advice = "write a site with no path, such as \"https://stats.example.com\", or \"self\"";
            return Err(Error::bad_request(format!("`connect` has {site:?}; {advice}")));
        }
    }
    let directives = [
        "default-src data: blob:".to_owned(),
        format!("script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:{sites}"),
        "style-src 'unsafe-inline' data:".to_owned(),
        format!("connect-src data: blob:{sites}"),
        format!("img-src 'self' data: blob:{sites}"),
        "worker-src 'self' blob:".to_owned(),
        "manifest-src 'self'".to_owned(),
        "base-uri 'none'".to_owned(),
        "form-action 'none'".to_owned(),
    ];
    Ok(directives.join("; "))
}

/// A scheme and a host, and perhaps a port. The host may begin with `*.`.
fn is_origin(site: &str) -> bool {
    let Some(("https" | "http" | "wss" | "ws", authority)) = site.split_once("://") else { return false };
    let authority = authority.strip_suffix('/').unwrap_or(authority);
    let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
    let is_label = |label: &str| !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
    let is_port = !port.starts_with('+') && port.parse::<u16>().is_ok();
    is_port && host.strip_prefix("*.").unwrap_or(host).split('.').all(is_label)
}
