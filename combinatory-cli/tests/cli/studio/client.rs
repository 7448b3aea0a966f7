//! A studio of the caller's own, and a client that sends it exactly the bytes that it is given.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value as Json;

pub struct Studio {
    process: Child,
    pub port: u16,
}

/// An answer whose body is still arriving. Dropping it hangs up.
#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    body: BufReader<TcpStream>,
}

impl Studio {
    pub fn start() -> Self {
        Self::start_by(Command::new(env!("CARGO_BIN_EXE_combinatory")))
    }

    /// `command` runs the binary with the arguments that are added to it.
    pub fn start_by(mut command: Command) -> Self {
        command.args(["studio", "--port", "0", "--no-open"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut studio = Self { process: command.spawn().unwrap(), port: 0 };
        let mut address = String::new();
        BufReader::new(studio.process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let port = address.strip_prefix("http://127.0.0.1:").and_then(|rest| rest.strip_suffix("/\n"));
        studio.port = port.unwrap_or_else(|| panic!("{address:?} is no loopback address")).parse().unwrap();
        studio
    }

    /// Sends a request line and headers, and then a body.
    pub fn send(&self, head: &[&str], body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(&[head.join("\r\n").as_bytes(), b"\r\n\r\n", body].concat()).unwrap();
        let (mut body, mut head) = (BufReader::new(stream), String::new());
        while body.read_line(&mut head).unwrap() > "\r\n".len() {}
        Answer { status: head.split(' ').nth(1).unwrap().parse().unwrap(), head, body }
    }

    pub fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}", self.port)
    }

    /// In HTTP/1.0 an answer is never sent in chunks, so it needs no decoding.
    pub fn post(&self, route: &str, body: impl AsRef<[u8]>) -> Answer {
        let length = format!("Content-Length: {}", body.as_ref().len());
        self.send(&[&format!("POST /api/{route} HTTP/1.0"), &self.host(), &length], body.as_ref())
    }

    /// A level file as the editor holds it.
    pub fn open(&self, file: &str) -> Json {
        self.post("open", file).line().unwrap()["sheet"].take()
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Answer {
    /// The next line of JSON.
    pub fn line(&mut self) -> Option<Json> {
        let mut line = String::new();
        self.body.read_line(&mut line).unwrap();
        (!line.is_empty()).then(|| serde_json::from_str(&line).unwrap())
    }

    /// Reads a verdict up to the end of one stage.
    pub fn stage(&mut self, stage: &str) -> Json {
        let mut lines = std::iter::from_fn(|| self.line());
        lines.find(|line| line["stage"] == stage && line["progress"].is_null()).unwrap_or_else(|| panic!("no {stage}"))
    }

    pub fn rest(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.body.read_to_end(&mut bytes).unwrap();
        bytes
    }
}
