//! Prints the report for each seed on the command line, as `scripts/report.js` does from WebAssembly.

#![allow(clippy::print_stdout)]

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for seed in std::env::args().skip(1) {
        print!("{}", combinatory_js::report(seed.parse()?)?);
    }
    Ok(())
}
