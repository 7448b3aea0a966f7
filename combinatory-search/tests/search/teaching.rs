//! What teachers ask for: a set of tiles, the times tables, and no near twins.

use combinatory_core::{Board, Cell, Game, Level, Op, Step, Value};
use combinatory_search::{Campaign, Date, Endless, LevelSpec, Options, Recipe, are_near_twins, dailies, generate};
use combinatory_words::Catalogue;

use crate::generating::bag;

const TIMES_TABLES: &str = include_str!("../../../examples/recipes/times-tables.toml");

/// The steps of every win, found by playing every route.
fn wins(game: &mut Game, found: &mut Vec<Vec<Step>>) {
    if game.is_won() {
        found.push(game.steps().to_vec());
    }
    for next in game.moves().collect::<Vec<_>>() {
        if game.play(next).is_ok() {
            wins(game, found);
            game.undo();
        }
    }
}

/// Checks each product and quotient against the tables, written out.
fn assert_in_tables(steps: &[Step], tables: &[i64], up_to: i64) {
    let mut facts = Vec::new();
    for &table in tables {
        facts.extend((1..=up_to).map(|times| [times, table, times * table].map(Value::from)));
    }
    for step in steps {
        match step.played.op {
            Op::Multiply => assert!(facts.contains(&[step.before, step.tile, step.after]), "{step:?}"),
            Op::Divide => assert!(facts.contains(&[step.after, step.tile, step.before]), "{step:?}"),
            _ => {}
        }
    }
}

fn assert_twos_fives_and_tens(level: &Level) {
    assert!(level.board().iter().all(|(_, tile)| [0, 2, 5, 10].map(Value::from).contains(&tile)));
    let mut found = Vec::new();
    wins(&mut Game::new(level), &mut found);
    assert!(!found.is_empty());
    for win in found {
        assert_in_tables(&win, &[2, 5, 10], 10);
    }
}

#[test]
fn the_times_tables_recipe_keeps_every_win_in_its_tables_and_has_no_near_twins_on_a_page() {
    for seed in 1..=2 {
        let pack = Campaign::new(seed, Recipe::from_toml(TIMES_TABLES).unwrap()).build(&Options::new()).unwrap();
        for level in pack.levels() {
            assert_twos_fives_and_tens(level);
        }
        for page in pack.levels().chunks(6) {
            for (index, level) in page.iter().enumerate() {
                assert!(!page[..index].iter().any(|other| are_near_twins(level, other)), "{:?}", level.id());
            }
        }
    }
}

#[test]
fn the_endless_and_daily_levels_of_a_times_tables_pack_keep_its_tiles_and_tables() {
    let options = Options::new();
    let pack = Campaign::new(1, Recipe::from_toml(TIMES_TABLES).unwrap()).build(&options).unwrap();
    let published: Vec<_> = pack.levels().iter().cloned().map(Level::without_solution).collect();
    let spec = LevelSpec::like(&published);
    let mut endless = Endless::new();
    for _ in 0..20 {
        let level = endless.level(1, &spec, &options).unwrap();
        assert_twos_fives_and_tens(&level);
        endless.record(level.difficulty().unwrap().rating.unwrap(), true);
    }
    let week = Date::new(2027, 1, 4).unwrap()..=Date::new(2027, 1, 10).unwrap();
    for level in dailies("tables", &[spec], week, &options).unwrap() {
        assert_twos_fives_and_tens(&level);
    }
}

#[test]
fn a_pack_sets_tables_only_with_enough_products_and_none_beyond_them() {
    let spec = LevelSpec::new().rules(row([2, 7], "*").rules()).moves(2..=3).ops([Op::Multiply]);
    let mut levels = vec![row([2, 7], "*"); 5];
    assert_eq!(LevelSpec::like(&levels), spec.clone().tiles(2..=7));
    levels.extend(vec![row([2, 7], "*"); 5]);
    assert_eq!(LevelSpec::like(&levels), spec.clone().tile_set([2, 7]).max_factor(7));
    levels.push(row([7, 7, 2], "**"));
    assert_eq!(LevelSpec::like(&levels), spec.tile_set([2, 7]));
}

#[test]
fn a_level_too_long_to_reason_through_keeps_its_solution_in_the_tables() {
    let spec = LevelSpec::new().moves(10..=10).needs(bag("**/")).tile_set([3, 4, 8]).max_factor(12);
    let level = generate(1, &spec, &Options::new()).unwrap();
    assert!(level.board().iter().all(|(_, tile)| [0, 3, 4, 8].map(Value::from).contains(&tile)));
    assert_in_tables(Game::from_route(&level, level.solution().unwrap()).unwrap().steps(), &[3, 4, 8], 12);
}

#[test]
fn a_chapter_replaces_the_tiles_and_lifts_the_limit_of_the_top() {
    let text = "tile_set = [5, 2]\nmax_factor = 10\n[[chapter]]\n[[chapter]]\ntiles = [2, 5]\nmax_factor = 'none'";
    let specs = [LevelSpec::new().tile_set([2, 5]).max_factor(10), LevelSpec::new().tiles(2..=5)];
    assert_eq!(Recipe::from_toml(text).unwrap().specs(), specs);
}

#[test]
fn wrong_tiles_and_tables_are_refused_with_the_cause() {
    for (keys, cause) in [
        ("tiles = [2, 5, 10]", "use tile_set"),
        ("tiles = [2, 5]\ntile_set = [2, 5]", "already set by tiles"),
        ("tile_set = []", "empty"),
        ("tile_set = [0, 2]", "0 is a hole"),
        ("tile_set = [2, 1000]", "1000 passes the limit"),
        ("tile_set = [2.5]", "a whole number"),
        ("max_factor = 1", "at least 2"),
    ] {
        let error = Recipe::from_toml(&format!("[[chapter]]\n{keys}")).unwrap_err().to_string();
        assert!(error.contains(cause), "{keys}: {error}");
    }
    let spec = LevelSpec::new().bag(bag("**")).tile_set([5, 7]).max_factor(10);
    assert!(generate(1, &spec, &Options::new()).unwrap_err().to_string().contains("allow a larger factor"));
}

/// A row of tiles that is solved from left to right.
fn row<const N: usize>(tiles: [i32; N], ops: &str) -> Level {
    let ops = Op::parse_list(ops).unwrap();
    let route: Vec<_> = ops.iter().map(|op| format!("R{op}")).collect();
    let route: combinatory_core::Route = route.join(" ").parse().unwrap();
    let level = Level::new(Board::from_rows([tiles]).unwrap(), Cell::new(0, 0), ops).unwrap();
    let target = Game::from_route(&level, &route).unwrap().value();
    level.with_target(target).with_solution(route)
}

#[test]
fn near_twins_have_the_same_working() {
    for (one, other, expected) in [
        (row([2, 5, 3], "*+"), row([5, 2, 3, 9], "*+"), true),
        (row([2, 5, 3], "**"), row([3, 2, 5], "**"), true),
        (row([2, 5, 3, 4], "*+-"), row([5, 2, 3, 2], "*+*"), true),
        (row([2, 5, 3], "*+"), row([2, 5, 3, 4], "*+-"), true),
        (row([2, 5, 3], "*+").without_solution(), row([2, 5, 3], "*+"), true),
        (row([2, 5, 3], "*+"), row([2, 5, 4], "*+"), false),
        (row([2, 5, 3], "*+"), row([2, 5, 3], "+*"), false),
        (row([2, 5, 3], "*+"), row([3, 3, 4], "*+"), false),
    ] {
        assert_eq!([are_near_twins(&one, &other), are_near_twins(&other, &one)], [expected; 2], "{one:?} {other:?}");
    }
}

#[test]
fn the_catalogue_knows_the_name_and_sentence_of_every_built_in_chapter() {
    let german = Catalogue::shipped("de").unwrap();
    let recipe = Recipe::built_in();
    let (_, chapters) = recipe.as_toml().split_once("\n[[chapter]]").unwrap();
    let pairs = chapters.lines().filter_map(|line| line.split_once(" = \""));
    let texts: Vec<_> = pairs.filter(|(key, _)| ["name", "about"].contains(key)).collect();
    assert_eq!(texts.len(), 2 * recipe.specs().len());
    for (_, text) in texts {
        let english = text.trim_end_matches('"');
        assert_ne!(german.chapter(english), english);
    }
}
