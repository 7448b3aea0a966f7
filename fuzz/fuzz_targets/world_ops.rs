//! Random operations on a tile world, checked against hash maps.

#![no_main]

#[path = "../../tile-world/tests/container/check.rs"]
mod check;
#[path = "../../tile-world/tests/container/life.rs"]
mod life;
#[path = "../../tile-world/tests/container/model.rs"]
mod model;
#[path = "../../tile-world/tests/container/op.rs"]
mod op;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check::run(&op::decode(arbitrary::Unstructured::new(bytes))));
