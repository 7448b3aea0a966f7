//! `world trace`, and the tiers in `world render`.

use serde_json::{Value, json};

use crate::support::{run, run_with_input};

fn trace(moves: &str) -> Vec<Value> {
    let run = run(&["world", "trace", "--json", "--moves", moves]);
    assert_eq!(run.status, 0, "{run:?}");
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn trace_shows_the_articles_example() {
    let expected = "  0  start  tile (0, 0)  slots [[1,1]]  1 grid
            new root of tier 1 from (-1, -1) to (1, 1)
  1  south  tile (0, 1)  slots [[1,2]]  1 grid
  2  south  tile (0, 2)  slots [[1,0],[1,2]]  3 grids
            new root of tier 2 from (-4, -4) to (4, 4)
            new grid of tier 1 from (-1, 2) to (1, 4)
";
    assert_eq!(run(&["world", "trace", "s", "s"]).stdout, expected);
    let created = json!([
        { "tier": 2, "root": true, "min": [-4, -4], "max": [4, 4] },
        { "tier": 1, "root": false, "min": [-1, 2], "max": [1, 4] },
    ]);
    assert_eq!(
        trace("S S")[1],
        json!({ "number": 2, "move": "south", "x": 0, "y": 2, "slots": [[1, 0], [1, 2]], "grids": 3, "created": created })
    );
}

#[test]
fn moves_can_be_written_in_many_ways() {
    let plain = trace("s s e e n by:3,-4");
    assert_eq!(trace("-3,4"), trace("by:-3,4"));
    for moves in ["S S E E N 3,-4", "sseen by:3,-4", "2s2en BY:+3,−4", "South, south; 2east\r\nN 0w by:3, -4 # done"]
    {
        assert_eq!(trace(moves), plain, "{moves}");
    }
    let text = "\u{feff}s s\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        let from_file = run_with_input(&["world", "trace", "--moves-file", "-"], bytes);
        assert_eq!(from_file.stdout, run(&["world", "trace", "ss"]).stdout);
    }
}

#[test]
fn a_bad_move_list_is_refused_before_any_of_it_is_walked() {
    for (moves, reason) in [
        ("s s sout", "`sout`: expected n, e, s or w"),
        ("s s3", "`s3`: expected"),
        ("s by:3", "move 2, `by:3`: a jump needs two numbers"),
        ("s\nto:1.5,2", "on line 2, `to:1.5`: `1.5` is not a whole number"),
        ("by:9223372036854775808,0", "does not fit in 64 bits"),
        ("to:9223372036854775806,0 2e", "move 3, `2e`: the destination is past the edge of the world"),
        ("s 1000000e", "limit of 1000000 moves"),
        ("99999999999999999999999e", "limit of 1000000 moves"),
        ("\u{1b}[2J", "\\u{1b}[2J"),
    ] {
        let run = run(&["world", "trace", moves]);
        run.assert_refused(&[reason]);
        assert_eq!(run.stdout, "");
    }
    let jumps = "by:1,1 ".repeat(10_001);
    run_with_input(&["world", "trace", "--moves-file", "-"], jumps).assert_refused(&["limit of 10000 jumps"]);
}

mod render {
    use tiny_skia::Pixmap;

    use crate::support::{command, run};

    fn picture(format: &str, args: &[&str]) -> Vec<u8> {
        let output = command().args(["world", "render", "-o", "-", "--format", format]).args(args).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    }

    #[test]
    fn tiles_tiers_and_path_are_where_they_belong() {
        let view = ["ss", "--region", "-5,-5,11,11", "--scale", "20"];
        let layered = Pixmap::decode_png(&picture("png", &view)).unwrap();
        let bare = Pixmap::decode_png(&picture("png", &[&view[..], &["--no-tiers"]].concat())).unwrap();
        let at = |pixmap: &Pixmap, x: i32, y: i32| pixmap.pixel((x * 20 + 110) as u32, (y * 20 + 110) as u32).unwrap();
        let outside = at(&bare, 5, 5);

        assert_eq!(layered.width(), 220);
        assert_eq!([at(&bare, 3, 3), at(&layered, 5, 5)], [outside; 2], "nothing exists here");
        assert_ne!(at(&bare, 1, 4), outside, "a tile of the second grid");
        assert_ne!(at(&layered, 1, 4), at(&bare, 1, 4), "the tiers tint it");
        assert_ne!(at(&layered, 1, 4), at(&layered, -1, 3), "and the tiles show through");
        assert_ne!(at(&layered, 3, 3), outside, "the root covers slots that are empty");
        let path = at(&layered, 0, 1);
        assert_eq!((path.red(), path.green(), path.blue()), (253, 224, 71));
    }

    #[test]
    fn svg_has_the_same_layers() {
        let svg = String::from_utf8(picture("svg", &["ss", "--region", "-5,-5,11,11", "--scale", "20"])).unwrap();
        let (tier_1, tier_2, path) =
            ("M80 80h60v60h-60zM80 140h60v60h-60z", "M20 20h180v180h-180z", "M110 110L110 150");
        for part in [r#"width="220""#, "fill-opacity", tier_1, tier_2, path] {
            assert!(svg.contains(part), "no {part} in {svg}");
        }
    }

    #[test]
    fn the_corner_of_the_world_can_be_drawn() {
        let (x, y) = (i64::MAX, i64::MIN);
        let png =
            picture("png", &[&format!("to:{x},{y} 3w 3s"), "--region", &format!("{},{y},20,20", x - 19), "--scale=5"]);
        assert_eq!(Pixmap::decode_png(&png).unwrap().width(), 100);
    }

    #[test]
    fn too_big_a_picture_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("world.png");
        for (args, reason) in [
            ("by:1000000000000,0", "limit of 2048 a side"),
            ("--region=0,0,2049,1", "limit of 2048 a side"),
            ("--scale=4000000000", "limit of 4096 a side"),
            ("--scale=0", "at least 1"),
            ("--region=0,0,0,5", "at least 1"),
            ("--region=0,0,5", "X,Y,WIDTH,HEIGHT"),
            ("--region=9223372036854775807,0,2,2", "past the edge"),
        ] {
            run(&["world", "render", args, "-o", file.to_str().unwrap()]).assert_refused(&[reason]);
        }
        assert!(!file.exists());
        run(&["world", "render", "-o", "world.jpg"]).assert_refused(&[".png or .svg"]);
    }
}
