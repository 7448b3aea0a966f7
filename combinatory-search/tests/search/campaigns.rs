//! Recipes, campaigns and their shards, and editing packs.

use std::collections::BTreeSet;

use combinatory_core::{Band, Chapter, Level, Pack};
use combinatory_search::{
    Campaign, Error, Options, PackEdit, Recipe, join_packs, merge_shards, reason, verify_pack, walkthrough,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::generating::assert_sound;
use crate::levels::{level, seeded};

const SMALL: &str = r#"name = "Small"
floor = 0
[[chapter]]
name = "Sums"
levels = 6
ops = "+"
moves = 2
tiles = [1, 3]
[[chapter]]
levels = 3
rules = { ceiling = 40 }
difficulty = "medium"
shapes = ["ring", "block"]
unlock_stars = 9
"#;

fn small(seed: u64) -> Campaign {
    Campaign::new(seed, Recipe::from_toml(SMALL).unwrap())
}

/// The tiles that a board has, whichever way up it is.
fn outline(level: &Level) -> BTreeSet<String> {
    let ones = || level.board().iter_rows().map(|row| row.iter().map(|tile| i32::from(!tile.is_zero())));
    let board = combinatory_core::Board::from_rows(ones()).unwrap();
    board.iter().map(|(cell, _)| Level::new(board.clone(), cell, []).unwrap().canonical().to_share_code()).collect()
}

#[test]
fn the_built_in_campaign_teaches_in_order_and_never_repeats_itself() {
    let pack = Campaign::new(1, Recipe::built_in().with_count(60).unwrap()).build(&Options::new().threads(2)).unwrap();
    let levels = pack.levels();
    assert!(verify_pack(levels, &Options::new()).is_sound());
    levels.iter().filter(|level| level.ops().len() <= 5).for_each(assert_sound);
    assert!(levels.windows(2).all(|pair| pair[0].bag() != pair[1].bag() || outline(&pair[0]) != outline(&pair[1])));

    let mut known = BTreeSet::from(["+".to_owned()]);
    for level in levels {
        let rules = [level.rules().floor.map(|_| "floor"), level.rules().ceiling.map(|_| "ceiling")];
        let ideas = level.bag().kinds().map(|op| op.symbol()).chain(rules.into_iter().flatten());
        assert!(ideas.filter(|idea| known.insert(idea.to_string())).count() <= 1, "{:?} brings two ideas", level.id());
    }
    let ratings: Vec<_> = levels.iter().map(|level| level.difficulty().unwrap().rating.unwrap()).collect();
    let (earlier, summit) = ratings.split_at(60 - pack.chapters().last().unwrap().levels);
    let highest = summit.iter().max();
    assert!(ratings[0] < 20 && highest > Some(&70) && highest > earlier.iter().max(), "{ratings:?}");
    let is_climb = |run: &[u32]| run.is_sorted_by(|one, next| one < next);
    assert!(!ratings.windows(7).any(is_climb), "no long climb goes without a rest: {ratings:?}");
    for level in levels {
        let reasoning = reason(level).unwrap().unwrap();
        let most = [20, 20, 25, 60][reasoning.band().unwrap() as usize];
        let stages = walkthrough(level, &Options::new()).unwrap().solved().unwrap().stages().to_vec();
        assert!(reasoning.effort() <= most && stages.iter().all(|stage| stage.open.len() <= 5), "{:?}", level.id());
    }
    for band in Band::ALL {
        let of_band = || levels.iter().filter(|level| level.difficulty().unwrap().band == band);
        let commonest = of_band().map(|level| of_band().filter(|other| other.bag() == level.bag()).count()).max();
        assert!(of_band().count() >= 6 && 3 * commonest.unwrap() <= of_band().count(), "{band}");
    }
    // A player who averages two stars a level is never held up.
    let mut before = 0;
    for chapter in pack.chapters() {
        assert!(chapter.unlock_stars <= 2 * before, "{chapter:?}");
        before += chapter.levels;
    }
}

#[test]
fn a_recipe_sets_chapters_and_what_is_above_them_holds_for_all() {
    let pack = small(1).build(&Options::new()).unwrap();
    let chapters: Vec<_> =
        pack.chapters().iter().map(|chapter| (&*chapter.name, chapter.levels, chapter.unlock_stars)).collect();
    assert_eq!((pack.name(), &chapters[..]), (Some("Small"), &[("Sums", 6, 0), ("Chapter 2", 3, 9)][..]));
    assert!(pack.levels().iter().all(|level| level.rules().floor == Some(0.into())));
    assert!(pack.levels()[6..].iter().all(|level| level.rules().ceiling == Some(40.into())));
    assert!(pack.generator().unwrap().contains("unlock_stars = 9"));
    assert_eq!(Recipe::from_toml(&format!("\u{feff}{}", SMALL.replace('\n', "\r\n"))), Recipe::from_toml(SMALL));

    let scaled =
        Campaign::new(1, Recipe::from_toml(SMALL).unwrap().with_count(3).unwrap()).build(&Options::new()).unwrap();
    assert_eq!(
        Vec::from_iter(scaled.chapters().iter().map(|chapter| (chapter.levels, chapter.unlock_stars))),
        [(2, 0), (1, 3)]
    );
}

#[test]
fn shards_merge_into_the_bytes_of_one_run() {
    let shard = |seed, number| {
        Pack::from_json(&small(seed).build_shard(number, 3, &Options::new()).unwrap().to_json()).unwrap()
    };
    let merge = |shards: &[Pack]| {
        merge_shards(shards, &Options::new()).map(|merged| merged.pack.to_json()).map_err(|error| error.to_string())
    };
    for seed in 0..6 {
        assert_eq!(
            merge(&[3, 1, 2].map(|number| shard(seed, number))),
            Ok(small(seed).build(&Options::new().threads(3)).unwrap().to_json())
        );
    }
    let changed = Pack::from_json(&shard(7, 2).to_json().replace(r#""max_hints": 1"#, r#""max_hints": 2"#)).unwrap();
    assert!(merge(&[shard(7, 1), changed, shard(7, 3)]).unwrap_err().contains("checksum"));
    assert!(merge(&[shard(7, 1), shard(8, 2), shard(7, 3)]).unwrap_err().contains("its seed is 8, not 7"));
    assert_eq!(merge(&[shard(7, 1), shard(7, 3)]).unwrap_err(), "missing shard 2 of 3");
}

#[test]
fn a_wrong_recipe_gets_its_line_and_cause() {
    for (old, new, line, cause) in [
        ("levels = 6", "levls = 6", 5, "did you mean levels?"),
        ("levels = 6", "levels = 0", 5, "at least one level"),
        ("levels = 6", "levels = -6", 5, "out of range"),
        ("levels = 3", "levels = 49999", 10, "1 to 50000 levels"),
        ("floor = 0", "levels = 4", 2, "belongs in a chapter"),
        ("floor = 0", "floor = 50", 11, "above the ceiling"),
        (r#""+""#, r#""+ ?""#, 6, "ops: cannot read"),
        (r#""+""#, "+", 6, "not TOML"),
        ("moves = 2", "moves = [5, 3]", 7, "the fewest first"),
        ("moves = 2", "moves = 'two'", 7, "such as [2, 4]"),
        ("moves = 2", "moves = 2\nmoves = 3", 8, "duplicate key"),
        ("[1, 3]", "[1, 3000]", 8, "±999"),
        ("ceiling = 40", "celing = 40", 11, "did you mean ceiling?"),
        (r#""medium""#, r#""brutal""#, 12, "difficulty: "),
        (r#""block""#, "\n\"blob\"", 14, "not a shape"),
        ("unlock_stars = 9", "unlock_stars = 19", 14, "give 18 stars"),
        ("unlock_stars = 9", "sketch = 'S#; #'", 14, "ragged"),
        ("unlock_stars = 9", "size = 5", 14, "already set by shapes"),
        ("floor = 0", "holes = 10\nsketch = 'S#'", 3, "already set by holes"),
        (SMALL, "name = 'Empty'", 1, "no chapter"),
    ] {
        match Recipe::from_toml(&SMALL.replacen(old, new, 1)) {
            Err(Error::BadRecipe { line: found, cause: said, .. }) => {
                assert!(found == line && said.contains(cause), "{new}: {found}: {said}");
            }
            other => panic!("{new}: {other:?}"),
        }
    }
}

#[test]
fn a_chapter_that_cannot_be_made_is_named() {
    let refusal =
        |text: &str| Campaign::new(1, Recipe::from_toml(text).unwrap()).build(&Options::new()).unwrap_err().to_string();
    let error = refusal(&SMALL.replace("moves = 2", "moves = 2\ndifficulty = 'hard'"));
    assert!(error.contains(r#"in the chapter "Sums" at line 3, the hardest candidate"#), "{error}");
    assert!(refusal("[[chapter]]\nbag = '+'\nsketch = '(2) 3'").contains("too few different levels"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_change_to_a_recipe_panics(at in any::<Index>(), cut in 0..6_usize, piece in select(&["", "[", "]", "\"", "=", "\n", "é", "-", "9999999999999999999999", "1e999", ".5", "nan", "{}", "[[chapter]]"][..])) {
        let at = at.index(SMALL.len() - cut);
        let text = format!("{}{piece}{}", &SMALL[..at], &SMALL[at + cut..]);
        if let Err(error) = Recipe::from_toml(&text) {
            let is_placed = matches!(error, Error::BadRecipe { line, .. } if (1..=text.lines().count() + 1).contains(&line));
            prop_assert!(is_placed);
        }
    }
}

/// A pack of levels named by the letters of `layout`, with a chapter for each word that opens at two stars a level.
fn lettered(layout: &str) -> Pack {
    let levels =
        layout.chars().filter(|&letter| letter != ' ').map(|letter| level("2 3", (0, 0), "+").with_name(letter));
    let mut before = 0;
    let chapters = layout.split(' ').map(|word| {
        let mut chapter = Chapter::new(word, word.len());
        (chapter.unlock_stars, before) = (2 * before, before + word.len());
        chapter
    });
    Pack::new(levels).unwrap().with_chapters(chapters).unwrap().with_name("kept").with_generator("{}").unwrap()
}

/// Each chapter's letters, and the stars that open it.
fn layout(pack: &Pack) -> String {
    let mut names = pack.levels().iter().map(|level| level.name().unwrap());
    let word = |chapter: &Chapter| {
        format!("{}{}", String::from_iter(names.by_ref().take(chapter.levels)), chapter.unlock_stars)
    };
    pack.chapters().iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn edits_keep_chapters_true() {
    let (pack, new) = (lettered("abc d ef"), || level("2 3", (0, 0), "*").with_name("x"));
    for (edit, expected) in [
        (PackEdit::Drop(vec![3]), "abc0 ef8"),
        (PackEdit::Drop(vec![0, 1, 0]), "c0 d3 ef6"),
        (PackEdit::Move(0, 4), "bc0 d6 eaf8"),
        (PackEdit::Move(5, 0), "fabc0 d6 e8"),
        (PackEdit::Order(vec![5, 4, 3, 2, 1, 0]), "fed0 c6 ba8"),
        (PackEdit::Replace(3, new()), "abc0 x6 ef8"),
        (PackEdit::Insert(3, new()), "abc0 xd6 ef8"),
        (PackEdit::Insert(6, new()), "abc0 d6 efx8"),
    ] {
        let edited = edit.apply(&pack, &Options::new()).unwrap();
        assert_eq!((&*layout(&edited), edited.name(), edited.generator()), (expected, Some("kept"), None));
    }
    for edit in [
        PackEdit::Drop(vec![6]),
        PackEdit::Move(0, 6),
        PackEdit::Order(vec![0, 0, 1, 2, 3, 4]),
        PackEdit::Insert(7, new()),
    ] {
        assert!(matches!(edit.apply(&pack, &Options::new()), Err(Error::BadRequest { .. })));
    }
    let loose = Pack::new([new()]).unwrap();
    assert_eq!(layout(&join_packs(&[pack, loose.clone(), lettered("g h")]).unwrap()), "abc0 d6 ef8 x8 g8 h10");
    assert_eq!(join_packs(&[loose.clone(), loose]).unwrap().chapters(), []);
}

#[test]
fn sorting_stays_within_chapters() {
    let pack = PackEdit::Order((0..9).rev().collect())
        .apply(&small(1).build(&Options::new()).unwrap(), &Options::new())
        .unwrap();
    let sorted = PackEdit::Sort.apply(&pack, &Options::new()).unwrap();
    let ratings: Vec<_> = sorted.levels().iter().map(|level| level.difficulty().unwrap().rating).collect();
    assert!(ratings[..6].is_sorted() && ratings[6..].is_sorted() && !ratings.is_sorted());
}

#[test]
fn sorting_rates_levels_that_carry_no_rating() {
    let hard = level("3 4 8; 1 5 9; 6 2 7", (0, 0), "+-**").with_target(63).with_name("hard");
    let easy = level("2 3", (0, 0), "+").with_name("easy, with no target");
    let sorted = PackEdit::Sort.apply(&Pack::new([hard.clone(), easy.clone()]).unwrap(), &Options::new()).unwrap();
    assert_eq!(sorted.levels(), [easy, hard]);
}

#[test]
fn a_level_that_cannot_be_won_replaces_nothing() {
    let edit = PackEdit::Replace(0, level("2 2 3", (0, 0), "+*").with_target(9));
    assert!(edit.apply(&lettered("ab"), &Options::new()).unwrap_err().to_string().contains("cannot be won"));
}
