//! Every kind of text file may be UTF-16, begin with a byte-order mark, or end its lines with a carriage return.

use std::fs;

use crate::system::Shell;

#[test]
fn every_text_file_reads_alike_in_each_encoding() {
    let shell = Shell::new();
    let world = "world export --seed 1 --region 0,0,4,4 --format json";
    for (text, arguments) in [
        ("2 2 3\n", "show --ops + input"),
        ("name = \"Été\"\n[[chapter]]\nlevels = 1\nmoves = 2\n", "campaign input -o -"),
        ("(2) ?\n ?  ?\n", "generate --seed 1 --moves 3 --sketch input"),
        (r#"{"title": "Été"}"#, "publish level.json --settings input -o page.html && grep '<title>' page.html"),
        (r#"{"format": 2, "themes": [{"name": "bog"}]}"#, &format!("{world} --no-built-in --themes input")),
        ("name: hut\nat: 1, 1\n\n###\n", &format!("{world} --structures input")),
        (include_str!("../fixtures/release-2/game-profile.json"), "world taste pool input"),
        ("s s # south\n4e\n", "world trace --moves-file input"),
    ] {
        let run = |bytes: Vec<u8>| {
            fs::write(shell.path().join("input"), bytes).unwrap();
            shell.ok(&format!(r#""$C" show example:first -o level.json && "$C" {arguments}"#)).stdout
        };
        let plain = run(text.into());
        let marked = format!("\u{feff}{text}");
        assert_eq!(run(marked.encode_utf16().flat_map(u16::to_le_bytes).collect()), plain, "{arguments}");
        assert_eq!(run(marked.encode_utf16().flat_map(u16::to_be_bytes).collect()), plain, "{arguments}");
        assert_eq!(run(text.replace('\n', "\r").into()), plain, "{arguments}");
        assert_eq!(run(marked.into()), plain, "{arguments}");
    }
}
