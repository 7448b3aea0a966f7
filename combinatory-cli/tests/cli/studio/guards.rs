//! What the server refuses, and the bounds that it keeps.

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;

use serde_json::{Value as Json, json};

use super::client::Studio;
use crate::support::run;

/// No search can settle this. It is a subset sum of 18-digit tiles, whose target is well within the range of some 10^22 routes.
fn endless(studio: &Studio) -> Json {
    const PRIME: u128 = 999_999_999_999_999_989;
    let tile = |index: u128| ((index + 2).pow(11) * 982_451_653 % PRIME) as u64;
    let grid: Vec<Vec<_>> = (0..13).map(|row| (0..13).map(|col| tile(row * 13 + col)).collect()).collect();
    let ops = ["+", "-"].repeat(16);
    studio.open(
        &json!({"format": 1, "grid": grid, "start": {"row": 6, "col": 6}, "ops": ops, "target": "918273645546372819"})
            .to_string(),
    )
}

#[test]
fn a_port_in_use_is_explained() {
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    run(&["studio", "--no-open", "--port", &port]).assert_refused(&[&format!("port {port} is in use"), "--port 0"]);
}

#[test]
fn only_its_own_host_is_answered() {
    let studio = Studio::start();
    let port = studio.port;
    let get = |hosts: &[&str]| studio.send(&[&["GET / HTTP/1.0"], hosts].concat(), b"");
    assert_eq!(get(&[&format!("Host: LocalHost:{port}")]).status, 200);
    for host in [format!("site.example:{port}"), format!("localhost.example:{port}"), "127.0.0.1".into(), "".into()] {
        get(&[&format!("Host: {host}")]).assert_refused(403, "foreign Host");
        get(&[&studio.host(), &format!("Host: {host}")]).assert_refused(403, "foreign Host");
    }
    get(&[]).assert_refused(403, "foreign Host");
    studio.get("http://site.example/").assert_refused(403, "foreign Host");
}

#[test]
fn only_its_own_origin_is_answered() {
    let studio = Studio::start();
    let port = studio.port;
    let post = |origin: &str| {
        studio.send(&["POST /api/catalogue HTTP/1.0", &studio.host(), &format!("Origin: {origin}")], b"")
    };
    assert_eq!(post(&format!("http://127.0.0.1:{port}")).status, 200);
    let near_misses = [format!("https://127.0.0.1:{port}"), format!("http://127.0.0.1:{}", port ^ 1)];
    for origin in ["http://site.example", "null", "", &near_misses[0], &near_misses[1]] {
        post(origin).assert_refused(403, "foreign Origin");
    }
    // A browser sends no origin with a plain GET, so nothing may answer one with any work.
    studio.get("/api/call/examples").assert_refused(405, "method");
}

#[test]
fn it_serves_every_file_of_the_page_and_no_other() {
    fn compare(studio: &Studio, folder: &Path, address: &str) {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let address = format!("{address}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                compare(studio, &entry.path(), &address);
            } else if !address.ends_with(".d.ts") {
                assert!(studio.get(&address).rest() == fs::read(entry.path()).unwrap(), "{address} is not embedded");
            }
        }
    }
    let studio = Studio::start();
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../web");
    compare(&studio, &web.join("studio"), "/page");
    compare(&studio, &web.join("shared"), "/shared");
    assert!(studio.get("/").head.contains("content-security-policy: default-src 'self';"));
    for path in [
        "/Cargo.toml",
        "/page/../package.json",
        "/page/%2e%2e/package.json",
        "/page/",
        "/page/puzzle",
        "/bindings/js/lib/shared/../../package.json",
    ] {
        studio.get(path).assert_refused(404, "nothing at this address");
    }
}

#[test]
fn a_large_body_is_refused_whether_or_not_it_is_declared() {
    let studio = Studio::start();
    for (route, limit) in [("verdict", 2), ("open", 16)] {
        let length = format!("Content-Length: {}", (limit << 20) + 1);
        let answer = studio.send(&[&format!("POST /api/{route} HTTP/1.0"), &studio.host(), &length], b"");
        answer.assert_refused(413, &format!("limit of {limit} MiB"));
    }
    let size = (2 << 20) + 1;
    let head = ["POST /api/verdict HTTP/1.1", &studio.host(), "Transfer-Encoding: chunked", "Connection: close"];
    studio.send(&head, format!("{size:x}\r\n{}", " ".repeat(size)).as_bytes()).assert_refused(413, "limit of 2 MiB");
}

/// Each of these waits for one of the server's time limits, so they wait together.
#[test]
fn nothing_holds_the_server_for_long() {
    std::thread::scope(|scope| {
        scope.spawn(a_body_that_never_arrives_is_given_up);
        scope.spawn(a_search_is_limited_in_time);
        scope.spawn(uploads_that_are_held_open_are_bounded_in_all);
    });
}

fn a_body_that_never_arrives_is_given_up() {
    let studio = Studio::start();
    studio
        .send(&["POST /api/open HTTP/1.0", &studio.host(), "Content-Length: 9"], b"1 2")
        .assert_refused(408, "too long");
}

fn a_search_is_limited_in_time() {
    let studio = Studio::start();
    let found = studio.post("verdict", endless(&studio).to_string()).stage("solve");
    assert_eq!(found["finding"], json!({"outcome": "unknown", "trail": null, "stopped": "the time budget ran out"}));
}

fn uploads_that_are_held_open_are_bounded_in_all() {
    let studio = Studio::start();
    let (size, host) = (16 << 20, studio.host());
    let hold = || {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, studio.port)).unwrap();
        write!(stream, "POST /api/open HTTP/1.0\r\n{host}\r\nContent-Length: {size}\r\n\r\n").unwrap();
        // The server may refuse, and hang up, before it has all been sent.
        _ = stream.write_all(&vec![b' '; size - 1]);
        stream
    };
    let held: Vec<_> = (0..6).map(|_| hold()).collect();
    let is_refused = |mut stream: &TcpStream| {
        let mut head = [0; 12];
        stream.read_exact(&mut head).is_err() || head.ends_with(b"429")
    };
    // Those that fit are kept until they time out.
    assert!(held.iter().filter(|stream| is_refused(stream)).count() >= 2);
    assert_eq!(studio.post("open", "1 2 3").status, 200);
}

#[test]
fn a_bad_question_is_told_what_is_wrong() {
    let studio = Studio::start();
    studio.post("verdict", "{").assert_refused(400, "cannot read the request");
    studio.post("call/examples", r#"{"path": "a"}"#).assert_refused(400, "unknown field `path`");
    studio.post("open", r#"{"format": 3, "grid": [[1]]}"#).assert_refused(400, "format 3");
    let order = json!({"seed": "1", "band": "easy", "size": 99});
    studio.post("call/generate", order.to_string()).assert_refused(400, "size of 99");
}

#[test]
fn searches_are_limited_in_number_and_end_when_the_page_hangs_up() {
    let studio = Studio::start();
    let sheet = endless(&studio).to_string();
    let mut running: Vec<_> = (0..4).map(|_| studio.post("verdict", &sheet)).collect();
    assert!(running.iter_mut().all(|answer| answer.line().unwrap()["progress"].is_object()));
    studio.post("verdict", &sheet).assert_refused(429, "limit of 4 searches");
    assert_eq!(studio.post("call/export", &sheet).status, 200, "short jobs have workers of their own");

    // Left alone, those four would hold their workers for most of a minute.
    running.clear();
    running.extend((0..4).map(|_| studio.post("verdict", &sheet)));
    assert!(running.iter().all(|answer| answer.status == 200), "{running:?}");
}

/// A small machine stands in for the full limit, which a debug build may not fill before its time is up.
#[test]
#[cfg(target_os = "linux")]
fn a_search_is_limited_in_memory() {
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", r#"ulimit -v 300000 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_combinatory")]);
    let studio = Studio::start_by(limited);
    // Few operations make the other searches short, and large tiles give nearly every route a value of its own.
    let grid: Vec<Vec<_>> = (0..13).map(|row| (0..13).map(|col| 1009 + 7 * (row * 13 + col)).collect()).collect();
    let ops = ["+", "-", "*", "/"].repeat(2);
    let sheet = studio.open(&json!({"format": 1, "grid": grid, "ops": ops, "target": "1e30"}).to_string());
    let found = studio.post("verdict", sheet.to_string()).stage("values");
    assert_eq!(found["finding"]["stopped"], "the memory budget ran out");
    assert!(found["finding"]["count"].as_u64() > Some(0), "what it found until then is shown");
}
