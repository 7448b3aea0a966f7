//! Any text as a shard file: it is refused, or else it survives being written again, and merging it does not panic.

#![no_main]

use combinatory_core::Pack;
use combinatory_search::{Options, Shard, merge_shards, verify_pack};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    let Ok(pack) = Pack::from_json(text) else { return };
    let options = Options::new().max_work(2_000_000).max_memory(64 << 20);
    assert!(verify_pack(pack.levels(), &options).checked() <= pack.levels().len());

    let Ok(shard) = Shard::from_pack(pack) else { return };
    let written = Pack::from_json(&shard.to_pack().to_json()).unwrap();
    assert_eq!(Shard::from_pack(written).unwrap(), shard);
    let _ = merge_shards(&[shard], &options);
});
