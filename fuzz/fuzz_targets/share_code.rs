//! Share codes. A fuzzer would hardly ever guess a check, so each input is also tried with the right one added.

#![no_main]

use combinatory_core::{Error, Level};

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PRIME: usize = 14_775_947;

/// Adds the check as `docs/files.md` describes it.
fn with_check(body: &str) -> Option<String> {
    let digit = |byte| ALPHABET.iter().position(|&known| known == byte);
    let rest = body.bytes().chain(*b"0000").try_fold(0, |rest, byte| Some((rest * 62 + digit(byte)?) % PRIME))?;
    let check = (0..4).rev().map(|place| char::from(ALPHABET[(PRIME - rest) % PRIME / 62usize.pow(place) % 62]));
    Some(body.chars().chain(check).collect())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = Level::from_share_code(text);
    let Some(code) = with_check(text) else { return };
    match Level::from_share_code(&code) {
        Ok(level) => assert_eq!(Level::from_json(&level.to_json()).unwrap().to_share_code(), code),
        Err(Error::ShareCode { cause }) => assert!(!cause.contains("check"), "the check was right"),
        Err(_) => {}
    }
});
