//! Random operations on a paged world whose store can fail, checked against a map.

#![no_main]

#[path = "../../tile-world/tests/paging/model.rs"]
mod model;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| model::run(arbitrary::Unstructured::new(bytes)));
