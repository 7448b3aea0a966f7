//! `combinatory studio`

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};

use anyhow::anyhow;

use crate::server;
use crate::status::Status;
use crate::terminal::output;

/// A browser keeps a page's work under its address, so the port must be the same from one day to the next.
const DEFAULT_PORT: u16 = 7341;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The studio answers this computer only, and reads and writes no files. Your work is kept in the browser, under the \
studio's address, so come back on the same port to find it.")]
pub struct Args {
    /// The port to listen on, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,

    /// Only print the address, and do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(Args { port, no_open }: Args) -> anyhow::Result<Status> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is in use. If a studio is running already, it is at http://127.0.0.1:{port}/; \
             otherwise choose another port with --port N, or any free one with --port 0"
        ),
        _ => anyhow!("cannot listen on port {port}: {error}; choose another with --port N"),
    })?;
    let address = format!("http://{}/", listener.local_addr()?);
    output::print(|out| writeln!(out, "{address}"))?;
    output::note("The studio is running. Press Ctrl-C to stop it.");
    if !no_open && let Err(error) = open::that_detached(&address) {
        output::note(format_args!("cannot open a browser ({error}); open the address yourself"));
    }
    server::serve(listener)?;
    Ok(Status::Done)
}
