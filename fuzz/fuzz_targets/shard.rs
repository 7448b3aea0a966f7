//! Any text as a shard file: verifying and merging it do not panic, and it merges the same once written again.

#![no_main]

use combinatory_core::Pack;
use combinatory_search::{Options, merge_shards, verify_pack};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let Ok(pack) = Pack::from_json(text) else { return };
    let options = Options::new().max_work(2_000_000).max_memory(64 << 20);
    assert!(verify_pack(pack.levels(), &options).checked() <= pack.levels().len());

    let written = Pack::from_json(&pack.to_json()).unwrap();
    assert_eq!(merge_shards(&[pack], &options), merge_shards(&[written], &options));
});
