//! Any bytes, as a file of any kind: encodings, bare grids, and telling the kinds apart.

#![no_main]

use combinatory_core::{Document, Draft, Error};

fn read(bytes: &[u8]) -> Result<Document, Error> {
    Document::read_with_warnings(bytes, |_| Ok(())).map(|(document, _)| document)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match read(bytes) {
        Ok(Document::Level(draft)) => {
            let clean = draft.board().to_string();
            assert_eq!(read(clean.as_bytes()), Ok(Document::Level(Draft::from(draft.board().clone()))));
        }
        Ok(Document::Pack(pack)) => assert_eq!(read(pack.to_json().as_bytes()), Ok(Document::Pack(pack))),
        Err(error) => assert!(error.to_string().len() < 1000, "a message quotes only a little of its file"),
    }
});
