//! The native side of `bench.js`: `timed ROUNDS < REQUESTS`. It prints the best round's seconds, and the replies.

#![allow(clippy::print_stdout)]

use std::io;
use std::time::{Duration, Instant};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Some(rounds) = std::env::args().nth(1) else {
        println!("This is run by bench.js.");
        return Ok(());
    };
    let requests = io::read_to_string(io::stdin())?;
    let options = combinatory_api::bounded_options();
    let mut best = Duration::MAX;
    let mut replies = Vec::new();
    for _ in 0..rounds.parse()? {
        let began = Instant::now();
        replies = requests.lines().map(|request| combinatory_api::handle(request, &options)).collect();
        best = best.min(began.elapsed());
    }
    println!("{}\n{}", best.as_secs_f64(), replies.join("\n"));
    Ok(())
}
