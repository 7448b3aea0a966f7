//! The native side of `compare.js`.
//!
//! It reads calls from standard input until that ends. Each is two blocks: an export's name, and its input. It writes a
//! block for each output. A block is a 32-bit little-endian length, and that many bytes.

use std::io::{self, BufRead, Read, Write};

use combinatory_wasm::{call, puzzles, tile_world, world};

fn main() -> io::Result<()> {
    let mut input = io::stdin().lock();
    let mut out = io::stdout().lock();
    while !input.fill_buf()?.is_empty() {
        let export = match read_block(&mut input)?.as_slice() {
            b"handle" => puzzles::handle,
            b"methods" => puzzles::methods,
            b"tile_world" => tile_world::handle,
            b"world_new" => world::new,
            b"world_load" => world::load,
            b"world_save" => world::save,
            b"world_frame" => world::frame,
            b"world_region" => world::region,
            name => return Err(io::Error::other(format!("there is no export {}", name.escape_ascii()))),
        };
        let output = call(export, read_block(&mut input)?);
        out.write_all(&(output.len() as u32).to_le_bytes())?;
        out.write_all(&output)?;
        out.flush()?;
    }
    Ok(())
}

fn read_block(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let mut block = vec![0; u32::from_le_bytes(length) as usize];
    input.read_exact(&mut block)?;
    Ok(block)
}
