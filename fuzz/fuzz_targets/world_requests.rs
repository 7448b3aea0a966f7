//! Each line is a request to a world of the bindings, or after a `!` the body of a save to open. Each is answered with a
//! line of JSON, and the world that is left saves and opens exactly.

#![no_main]

use combinatory_api::world::TileWorld;
use libfuzzer_sys::fuzz_target;

const OPEN: &[u8] = b"{\"method\": \"open\"}\n";
const SAVED: &[u8] = b"{\"result\":null}\n";

fn save(world: &mut TileWorld) -> Vec<u8> {
    world.handle(br#"{"method": "save"}"#).strip_prefix(SAVED).expect("there is a world").to_vec()
}

fuzz_target!(|data: &[u8]| {
    let mut world = TileWorld::default();
    world.handle(br#"{"method": "create", "params": {"seed": 7}}"#);
    world.handle(br#"{"method": "join", "params": {"player": "a"}}"#);
    // The magic bytes and the format.
    let header = save(&mut world)[..12].to_vec();
    for line in data.split(|&byte| byte == b'\n').take(32) {
        let reply = match line.strip_prefix(b"!") {
            Some(body) => world.handle(&[OPEN, &header, &crc32fast::hash(body).to_le_bytes(), body].concat()),
            None => world.handle(line),
        };
        assert!(reply.starts_with(br#"{"result":"#) || reply.starts_with(br#"{"code":"#));
    }
    let saved = save(&mut world);
    assert!(world.handle(&[OPEN, &saved].concat()).starts_with(br#"{"result":"#));
    assert!(save(&mut world) == saved);
});
