//! Any bytes, as a file of any kind: encodings, bare grids, and telling the kinds apart.

#![no_main]

use combinatory_core::{Document, Draft};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Document::from_bytes(bytes) {
        Ok(Document::Level(draft)) => {
            let clean = draft.board().to_string();
            assert_eq!(clean.parse(), Ok(Document::Level(Draft::from(draft.board().clone()))));
        }
        Ok(Document::Pack(pack)) => assert_eq!(pack.to_json().parse(), Ok(Document::Pack(pack))),
        Err(error) => assert!(error.to_string().len() < 1000, "a message quotes only a little of its file"),
    }
});
