//! `world simulate`, `world taste`, `world export`, and `world render` of terrain.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use tempfile::TempDir;
use tile_world::game::Game;
use tile_world::terrain::Terrain;
use tile_world::theme::Themes;
use tile_world::{Position, Rect};

use crate::support::{Run, command};

/// A folder to run `combinatory world` in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `game.sav`, the game of a player who avoids deserts.
    fn with_save() -> Self {
        static SAVE: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let folder = Folder::new();
            folder.ok("simulate --player avoid:desert --encounters 80 --runs 1 --seed 8 --save game.sav");
            folder.read("game.sav")
        });
        let folder = Self::new();
        folder.write("game.sav", &*SAVE);
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    pub fn run(&self, line: &str) -> Run {
        let output = command().current_dir(self.path()).arg("world").args(line.split(' ')).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Run {
        let run = self.run(line);
        assert_eq!(run.status, 0, "{run:?}");
        run
    }
}

mod simulate {
    use super::*;

    #[test]
    fn an_avoided_theme_falls_unless_learning_is_off() {
        let line = "simulate --player avoid:desert --encounters 50 --json";
        let [on, off] =
            ["--runs 4", "--runs 1 --no-learning"].map(|flags| Folder::new().ok(&format!("{line} {flags}")).json());
        let share = on["share"].as_object().unwrap();
        assert!(
            (share.values().map(|odds| odds.as_f64().unwrap()).sum::<f64>() - 1.0).abs() < 1e-4 && share.len() == 6
        );
        assert!(share["desert"].as_f64().unwrap() < 0.08);
        assert_eq!(on["history"][50]["share"], on["share"]);
        assert!(
            [&on["history"][0], &off]
                .iter()
                .all(|even| (even["share"]["desert"].as_f64().unwrap() * 6.0 - 1.0).abs() < 1e-4)
        );
    }

    #[test]
    fn threads_change_nothing() {
        let with = |threads| Folder::new().ok(&format!("simulate --encounters 5 --runs 4 --json --threads {threads}"));
        assert_eq!(with(1).stdout, with(4).stdout);
    }

    #[test]
    fn a_change_of_mind_shows_in_the_odds_and_the_plot() {
        let folder = Folder::new();
        let run =
            folder.ok("simulate --player love:ice --then avoid:ice --encounters 100 --runs 12 --plot p.svg --json");
        let ice = |moment: usize| run.json()["history"][moment]["share"]["ice"].as_f64().unwrap();
        assert!(ice(50) > 0.25 && ice(100) < 0.1);
        let plot = String::from_utf8(folder.read("p.svg")).unwrap();
        assert_eq!(plot.matches("<polyline").count(), 6);
        assert!(plot.contains(&format!(">ice {:.1}%<", ice(100) * 100.0)) && !plot.contains("NaN"));
        assert!(!folder.ok("simulate --encounters 0 --plot -").stdout.contains("NaN"));
    }

    #[test]
    fn wrong_players_and_sizes_are_refused() {
        let folder = Folder::new();
        folder.run("simulate --player avoid:dessert").assert_refused(&["no theme \"dessert\"", "desert, fire"]);
        folder.run("simulate --then love:<svg>").assert_refused(&["no theme"]);
        folder.run("simulate --player bored").assert_refused(&["avoid:THEME"]);
        folder.run("simulate --runs 0").assert_refused(&["--runs"]);
        folder.run("simulate --runs 10000 --encounters 100000").assert_refused(&["limit of 2,000,000"]);
    }

    /// Each of these would take minutes to fail if it played first.
    #[test]
    fn wrong_outputs_are_refused_before_play() {
        let folder = Folder::new();
        folder.write("notes.txt", "a shopping list");
        for (flag, reason) in [
            ("--plot odds.png", "end its name in .svg"),
            ("--plot missing/odds.svg", "there is no folder missing"),
            ("--save missing/game.sav", "there is no folder missing"),
            ("--save notes.txt", "not a saved game"),
            ("--save -", "needs a file"),
        ] {
            folder.run(&format!("simulate --runs 10000 --encounters 200 {flag}")).assert_refused(&[reason]);
        }
    }

    #[test]
    fn themes_come_from_files() {
        let folder = Folder::new();
        folder.write("bog.json", r#"{"format": 1, "themes": [{"name": "bog"}]}"#);
        folder.write("ice.json", r#"{"format": 1, "themes": [{"name": "ice"}]}"#);
        let line = "simulate --player avoid:bog --encounters 10 --runs 1 --json --themes bog.json";
        assert_eq!(folder.ok(line).json()["share"].as_object().unwrap().len(), 7);
        folder.run(&format!("{line} --no-built-in")).assert_refused(&["at least two themes"]);
        folder.run(&format!("{line} --themes ice.json")).assert_refused(&["ice.json", "defined twice"]);
        folder.ok(&format!("{line} --themes ice.json --no-built-in"));
        folder.run("simulate --profile bog.json").assert_refused(&["is a theme file"]);
        let mut world = combinatory_api::world::TileWorld::default();
        world.handle(br#"{"method": "create", "params": {"seed": 7}}"#);
        let answer = world.handle(br#"{"method": "save"}"#);
        folder.write("own.sav", answer.splitn(2, |&byte| byte == b'\n').last().unwrap());
        folder.run("taste own.sav").assert_refused(&["the save of a TileWorld"]);
    }
}

mod taste {
    use super::*;

    #[test]
    fn a_save_is_explained_switched_and_reset() {
        let folder = Folder::with_save();
        let before = Game::from_bytes(&folder.read("game.sav")).unwrap();
        assert!(folder.ok("taste game.sav").stdout.contains("Avoids desert: turned back from"));
        folder.ok("taste off game.sav");
        assert!(folder.ok("taste explain game.sav").stdout.starts_with("Learning is off"));
        folder.ok("taste on game.sav");
        assert_eq!(folder.ok("taste game.sav --json").json()["themes"][5]["name"], "desert");
        folder.ok("taste reset game.sav");
        assert!(folder.ok("taste game.sav").stdout.starts_with("Nothing is known"));
        assert!(Game::from_bytes(&folder.read("game.sav")).unwrap().regions().eq(before.regions()));
    }

    #[test]
    fn a_belief_comes_with_its_confidence_and_evidence() {
        let folder = Folder::with_save();
        let desert = &folder.ok("taste game.sav --json").json()["themes"][5];
        assert!(desert["confidence"].as_f64().unwrap() > 0.9 && desert["is_known"] == true);
        let evidence = desert["evidence"].as_str().unwrap();
        assert!(evidence.contains(&format!(
            "{} of {}",
            desert["signs"][0]["here"]["times"], desert["signs"][0]["here"]["chances"]
        )));
        assert!(folder.ok("taste game.sav").stdout.contains(evidence));
    }

    #[test]
    fn a_fixed_world_shows_no_odds() {
        let folder = Folder::new();
        folder.write("fixed.sav", tile_world::game::Setup::new(1).fixed().begin().to_bytes());
        let text = folder.ok("taste fixed.sav").stdout;
        assert!(text.contains("This world is fixed") && text.contains("too soon") && !text.contains('%'), "{text}");
    }

    #[test]
    fn a_pool_takes_saves_of_vaults_and_names_the_files_that_it_does_not_count() {
        let folder = Folder::with_save();
        folder.write("vaults.sav", include_bytes!("../../../kit/vaults/tests/fixtures/vaults-1.sav"));
        folder.write("copy.sav", folder.read("game.sav"));
        folder.write("cut.sav", &folder.read("game.sav")[..500]);
        folder.write("progress.json", r#"{"format": 2, "levels": {}}"#);
        let sound = folder.ok("taste pool game.sav vaults.sav").stdout;
        assert!(sound != folder.ok("taste pool game.sav").stdout);

        let mixed = folder.ok("taste pool cut.sav game.sav progress.json vaults.sav copy.sav");
        assert_eq!(mixed.stdout, sound);
        for part in ["cut.sav: it is cut short", "progress.json", "copy.sav has the same taste as game.sav", "2 of 5"] {
            assert!(mixed.stderr.contains(part), "{}", mixed.stderr);
        }
        assert!(folder.run("taste pool cut.sav progress.json").stderr.contains("none of the files"));
        folder.run("taste pool game.sav lost.sav").assert_refused(&["lost.sav"]);
    }

    #[test]
    fn a_pool_holds_what_each_player_taught_it() {
        let folder = Folder::with_save();
        folder.ok("simulate --player avoid:ice --encounters 80 --runs 1 --save other.sav");
        folder.ok("taste pool game.sav other.sav -o crowd.json");
        let share = &folder.ok("simulate --profile crowd.json --encounters 0 --json").json()["share"];
        for (name, avoider, other) in [("desert", "game.sav", "other.sav"), ("ice", "other.sav", "game.sav")] {
            let [low, pooled, high] = [avoider, "crowd.json", other].map(|file| {
                let beliefs = folder.ok(&format!("taste {file} --json")).json();
                let theme = beliefs["themes"].as_array().unwrap().iter().find(|theme| theme["name"] == name).unwrap();
                (theme["score"].as_u64().unwrap(), theme["odds"].as_f64().unwrap())
            });
            assert!(low.0 < pooled.0 && pooled.0 < high.0, "{name}: {low:?} {pooled:?} {high:?}");
            assert_eq!(share[name], pooled.1);
        }
        folder.ok("taste reset crowd.json");
        assert_eq!(folder.ok("taste crowd.json --json").json()["encounters"], 0);
        folder.run("taste pool game.sav -o other.sav").assert_refused(&["other.sav is a saved game"]);
    }
}

mod saves {
    use super::*;

    #[test]
    fn a_bad_save_is_refused_with_the_reason_and_left_untouched() {
        let folder = Folder::with_save();
        let sound = folder.read("game.sav");
        let changed = |index: usize| [&sound[..index], &[sound[index] ^ 0x40], &sound[index + 1..]].concat();
        for (bytes, reason) in [(sound[..500].to_vec(), "cut short"), (changed(500), "checksum"), (changed(8), "newer")]
        {
            folder.write("bad.sav", &bytes);
            let mut lines = vec!["taste reset bad.sav", "export --region 0,0,1,1 --save bad.sav"];
            lines.push("simulate --encounters 1 --runs 1 --save bad.sav");
            lines.push("explore --save bad.sav");
            lines.iter().for_each(|line| folder.run(line).assert_refused(&["bad.sav", reason]));
            assert_eq!(folder.read("bad.sav"), bytes);
        }
    }

    /// A limit on the size of files stands in for a full disk.
    #[cfg(unix)]
    #[test]
    fn a_save_that_fails_leaves_both_older_ones() {
        let folder = Folder::new();
        folder.ok("simulate --encounters 1 --runs 1 --save game.sav");
        folder.ok("taste off game.sav");
        let both = || [folder.read("game.sav"), folder.read("game.sav.previous")];
        let before = both();
        assert_ne!(before[0], before[1]);
        for trap in ["trap '' XFSZ;", ""] {
            // Room for the copy of the old save, but not for the new one.
            let script =
                format!("{trap} ulimit -c 0; ulimit -f 8; exec \"$0\" world simulate --runs 1 --save game.sav");
            let mut shell = std::process::Command::new("sh");
            let output =
                shell.current_dir(folder.path()).args(["-c", &script, env!("CARGO_BIN_EXE_combinatory")]).output();
            assert_eq!(output.unwrap().status.code(), Some(2));
            assert!(both() == before && fs::read_dir(folder.path()).unwrap().count() == 2);
        }
    }
}

mod export {
    use super::*;

    const REGION: &str = "--seed 7 --region -40,-25,90,50";

    fn scene() -> tile_world::terrain::Scene {
        Terrain::new(7, Themes::built_in()).look(Rect::with_size(Position::new(-40, -25), 90, 50).unwrap()).unwrap()
    }

    #[test]
    fn csv_and_json_hold_the_fixed_world() {
        let (folder, scene) = (Folder::new(), scene());
        let csv = folder.ok(&format!("export {REGION} --format csv")).stdout;
        let json = folder.ok(&format!("export {REGION} --format json")).json();
        let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
        assert_eq!(rows, scene.rows().map(|row| row.map(|t| t.kind().name()).collect()).collect::<Vec<Vec<_>>>());
        assert_eq!((&json["kinds"], &json["x"]), (&serde_json::json!(rows), &"-40".into()));
        let mut deposits = json["deposits"].as_array().unwrap().iter();
        for (index, tile) in scene.tiles().enumerate() {
            assert_eq!(json["themes"][index / 90][index % 90], tile.biome().unwrap().theme().name());
            if let Some(deposit) = tile.deposit() {
                let expected = serde_json::json!({"column": index % 90, "row": index / 90, "name": deposit.name()});
                assert_eq!(deposits.next(), Some(&expected));
            }
        }
    }

    #[test]
    fn undecided_tiles_of_a_save_are_unknown_and_stay_so() {
        let folder = Folder::with_save();
        let before = folder.read("game.sav");
        assert_eq!(folder.ok("export --save game.sav --region 0,0,1,1").stdout, "floor\n");
        assert_eq!(folder.ok("export --save game.sav --region 9000,0,2,1").stdout, "unknown,unknown\n");
        assert_eq!(folder.read("game.sav"), before);
    }

    #[test]
    fn the_tiled_crate_reads_the_map_and_its_tileset() {
        use tiled::PropertyValue::{BoolValue, StringValue};

        let (folder, scene) = (Folder::with_save(), scene());
        folder.ok(&format!("export {REGION} -o R&D.tmx"));
        let map = tiled::Loader::new().load_tmx_map(folder.path().join("R&D.tmx")).unwrap();
        assert_eq!((map.width, map.height, &map.properties["x"]), (90, 50, &StringValue("-40".into())));
        let (layer, tileset) = (map.get_layer(0).unwrap().as_tile_layer().unwrap(), &map.tilesets()[0]);
        let image = tileset.image.as_ref().unwrap();
        let pixels = tiny_skia::Pixmap::load_png(&image.source).unwrap();
        assert_eq!((pixels.width(), pixels.height()), (image.width as u32, image.height as u32));

        for (expected, index) in scene.tiles().zip(0..) {
            let placed = layer.get_tile(index % 90, index / 90).unwrap();
            let (tile, text) = (placed.get_tile().unwrap(), |text: &str| StringValue(text.into()));
            assert_eq!(tile.user_type, expected.kind().name());
            assert_eq!(tile.properties["theme"], text(expected.biome().unwrap().theme().name()));
            assert_eq!(tile.properties.get("name"), expected.deposit().map(|deposit| text(deposit.name())).as_ref());
            assert_eq!(tile.properties["solid"], BoolValue(expected.kind().is_solid()));
            if expected.deposit().is_none() && expected.kind() != tile_world::terrain::Kind::Flora {
                let pixel =
                    pixels.pixel(placed.id() % tileset.columns * 16, placed.id() / tileset.columns * 16).unwrap();
                assert_eq!([pixel.red(), pixel.green(), pixel.blue()], expected.art()[0][0].0);
            }
        }

        folder.ok("export --save game.sav --region 9000,0,2,1 -o void.tmx");
        let map = tiled::Loader::new().load_tmx_map(folder.path().join("void.tmx")).unwrap();
        assert!(map.get_layer(0).unwrap().as_tile_layer().unwrap().get_tile(0, 0).is_none());
    }

    #[test]
    fn wrong_requests_are_refused() {
        let folder = Folder::new();
        folder.run("export --seed 1 --region 0,0,2049,1").assert_refused(&["2049×1", "limit of 2048"]);
        folder.run("export --region 0,0,1,1").assert_refused(&["--seed", "--save"]);
        folder.run("export --seed 1 --save a --region 0,0,1,1").assert_refused(&["cannot be used with"]);
        folder.run("export --seed 1 --region 0,0,1,1 -o map.xls").assert_refused(&["cannot tell the format"]);
    }
}

mod render {
    use super::*;

    fn pixel(png: &[u8], x: u32, y: u32) -> [u8; 3] {
        let pixel = tiny_skia::Pixmap::decode_png(png).unwrap().pixel(x, y).unwrap();
        [pixel.red(), pixel.green(), pixel.blue()]
    }

    #[test]
    fn a_seed_is_drawn_as_art_or_as_a_colour_for_each_tile() {
        let (folder, at) = (Folder::new(), Position::new(5, -3));
        let scene = Terrain::new(7, Themes::built_in()).look(Rect::around(at, 1)).unwrap();
        let colour = scene.get(at).unwrap().colour().unwrap();
        for flags in ["-o art.png", "--scale 3 -o flat.png", "-o flat.svg"] {
            folder.ok(&format!("render --seed 7 --region 0,-5,10,6 {flags}"));
        }
        for (x, y) in [(0, 0), (3, 6), (7, 7)] {
            assert_eq!(
                pixel(&folder.read("art.png"), 80 + 2 * x, 32 + 2 * y),
                scene.art(at).unwrap()[y as usize][x as usize].0
            );
        }
        assert_eq!(pixel(&folder.read("flat.png"), 16, 7), colour.0);
        assert!(String::from_utf8(folder.read("flat.svg")).unwrap().contains(&colour.to_string()));
    }

    #[test]
    fn a_legend_takes_more_lines_in_a_narrow_picture() {
        let folder = Folder::new();
        let height = |scale: u32| {
            folder.ok(&format!("render --seed 116 --region -48,-27,96,54 --scale {scale} -o map.png"));
            tiny_skia::Pixmap::decode_png(&folder.read("map.png")).unwrap().height() - 54 * scale
        };
        assert_eq!([7, 4].map(height), [34, 56]);
    }

    #[test]
    fn a_save_is_drawn_as_far_as_it_is_decided() {
        let folder = Folder::with_save();
        for flags in ["-o plain.png", "--fog -o fog.png", "--region 9000,0,4,4 -o void.png"] {
            folder.ok(&format!("render --save game.sav --scale 1 {flags}"));
        }
        assert_ne!(folder.read("plain.png"), folder.read("fog.png"));
        assert_eq!(pixel(&folder.read("void.png"), 2, 2), tile_world::terrain::VOID.0);
        folder.run("render --save game.sav --format png -o game.sav").assert_refused(&["is a saved game"]);
    }
}
