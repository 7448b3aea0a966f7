//! Packs, their shards, and their verification.

use combinatory_core::{Band, Difficulty, Level, Op, Pack, Rules, Value};
use combinatory_search::{
    Deduction, Error, Fault, LevelSpec, Merged, Options, PackPlan, Shape, Stop, build_pack, merge_shards, verify_pack,
};

use crate::generating::bag;
use crate::grading::turned;
use crate::levels::level;

/// Both shards of a pack, as a release wrote them.
macro_rules! stored {
    ($name:literal) => {
        [
            include_str!(concat!("../fixtures/shards/", $name, "-1.json")),
            include_str!(concat!("../fixtures/shards/", $name, "-2.json")),
        ]
    };
}

fn easy(seed: u64, count: usize) -> PackPlan {
    PackPlan::new(seed, count, LevelSpec::new().band(Band::Easy)).unwrap()
}

fn shard(plan: &PackPlan, number: usize, of: usize) -> Pack {
    Pack::from_json(&plan.campaign().build_shard(number, of, &Options::new()).unwrap().to_json()).unwrap()
}

fn merge(texts: [&str; 2]) -> Result<Merged, Error> {
    merge_shards(&texts.map(|text| Pack::from_json(text).unwrap()), &Options::new())
}

/// Whether two of the levels are the same under some rotation or reflection.
fn has_twins(levels: &[Level]) -> bool {
    let same = |one: &Level, other: &Level| {
        (one.board(), one.start(), one.bag(), one.target())
            == (other.board(), other.start(), other.bag(), other.target())
    };
    levels.iter().enumerate().any(|(index, level)| {
        let turns = std::iter::successors(Some(level.clone()), |level| Some(turned(level, false))).take(4);
        let mut ways = turns.flat_map(|level| [turned(&level, true), level]);
        ways.any(|way| levels[..index].iter().any(|earlier| same(earlier, &way)))
    })
}

#[test]
fn a_default_pack_rises_through_every_band() {
    let pack = PackPlan::new(1, 12, LevelSpec::new()).unwrap().campaign().build(&Options::new().threads(3)).unwrap();
    let grades: Vec<_> = pack.levels().iter().map(|level| level.difficulty().unwrap()).collect();
    assert!(grades.is_sorted_by_key(|grade| grade.rating) && pack.chapters().is_empty(), "{grades:?}");
    assert!(Band::ALL.iter().all(|&band| grades.iter().filter(|grade| grade.band == band).count() >= 2));
    assert!(grades.iter().all(|grade| grade.score.is_none()));
    assert!(verify_pack(pack.levels(), &Options::new().threads(2)).is_sound());
}

#[test]
fn a_plan_records_every_part_of_its_spec() {
    let rules = Rules::default().with_floor(-5).with_ceiling(Value::new(199, 2).unwrap());
    let spec = LevelSpec::new;
    for spec in [
        spec().ratings(20..=40).moves(3..=5).min_moves(4).ops([Op::Add, Op::Xor]).needs(bag("^")).tiles(-3..=12),
        spec().bag(bag("+*<<")).shapes([Shape::Ring, Shape::Cross]).insight(Deduction::Size).unique(true),
        spec().sketch("(2) ? 0.5; ? . ?".parse().unwrap()).rules(rules).target(Value::new(-7, 2).unwrap()),
        spec().tile_set([10, -2, 5]).max_factor(12),
        spec().size(7).hole_percent(40).fractional_target(true),
        spec().moves(12..=12).whole_steps(true),
    ] {
        assert_eq!(PackPlan::new(1, 3, spec.clone()).unwrap().campaign().recipe().specs(), [spec]);
    }
}

#[test]
fn shards_merge_into_the_pack_of_one_run_even_where_duplicates_are_replaced() {
    let spec = LevelSpec::new().bag(bag("+*")).tiles(2..=7).sketch("S##".parse().unwrap());
    let plan = PackPlan::new(4, 8, spec).unwrap();
    assert!(has_twins(shard(&plan, 1, 1).levels()), "the first draws must have something to replace");
    let whole = plan.campaign().build(&Options::new()).unwrap();
    assert!(!has_twins(whole.levels()));
    assert_eq!(build_pack(&plan, &Options::new().threads(8)).unwrap(), whole.levels());
    for of in [1, 3, 9] {
        let shards: Vec<_> = (1..=of).rev().map(|number| shard(&plan, number, of)).collect();
        assert_eq!(merge_shards(&shards, &Options::new()).unwrap().pack, whole);
    }
}

#[test]
fn options_that_allow_too_few_levels_end_the_build() {
    let plan = PackPlan::new(1, 5, LevelSpec::new().bag(bag("+")).sketch("(2) 3".parse().unwrap())).unwrap();
    let error = build_pack(&plan, &Options::new()).unwrap_err().to_string();
    assert!(error.starts_with("no level met the request: there are too few different levels"), "{error}");
}

#[test]
fn a_build_keeps_to_its_memory() {
    let stopped = build_pack(&easy(1, 5000), &Options::new().max_memory(1 << 20));
    assert_eq!(stopped, Err(Error::Stopped(Stop::Memory)));
}

#[test]
fn a_merge_names_what_is_missing_repeated_or_foreign() {
    let plan = easy(1, 6);
    let own = |number| shard(&plan, number, 3);
    let fault = |shards: &[Pack]| match merge_shards(shards, &Options::new()).unwrap_err() {
        Error::BadShard { index, cause, .. } => format!("{index:?} {cause}"),
        error => error.to_string(),
    };
    assert_eq!(fault(&[own(2)]), "missing shards 1, 3 of 3");
    assert_eq!(fault(&[own(1), own(2), own(1)]), "Some(2) shard 1 of 3 is given twice");
    let unique = PackPlan::new(1, 6, LevelSpec::new().band(Band::Easy).unique(true)).unwrap();
    for (foreign, why) in [
        (shard(&easy(2, 6), 1, 3), "its seed is 2, not 1"),
        (shard(&easy(1, 7), 1, 3), "its count is 7, not 6"),
        (shard(&plan, 1, 4), "it is one of 4 shards, not of 3"),
        (shard(&unique, 1, 3), "its recipe or level options differ"),
        (Pack::from_json(stored!("pack-format-1")[0]).unwrap(), "it is from generator version 1, not 3"),
    ] {
        assert_eq!(fault(&[foreign, own(2), own(3)]), format!("Some(0) this shard is foreign to the others: {why}"));
    }
}

#[test]
fn stored_shards_merge_and_verify_and_keep_their_scores() {
    for texts in [stored!("pack-format-1"), stored!("campaign-format-2")] {
        let merged = merge(texts).unwrap();
        let [first, second] = texts.map(|text| Pack::from_json(text).unwrap().into_levels());
        assert_eq!(merged.pack.levels(), [&first[0], &second[0], &first[1], &second[1]].map(Level::clone));
        assert!(merged.dropped.is_empty() && merged.pack.generator().is_some());
        assert!(merged.pack.levels().iter().all(|level| level.difficulty().unwrap().score.is_some()));
        assert!(verify_pack(merged.pack.levels(), &Options::new()).is_sound());

        let reformatted = texts[0].replace('\n', "\r\n").replace("\":", "\" : ");
        assert_eq!(merge([texts[1], &reformatted]).unwrap().pack.levels(), merged.pack.levels());
    }
    let campaign = merge(stored!("campaign-format-2")).unwrap().pack;
    assert!(campaign.chapters().len() == 2 && campaign.generator().unwrap().contains(r#""7""#));
}

#[test]
fn a_duplicate_in_shards_of_an_older_generator_is_dropped() {
    let merged = merge(stored!("pack-format-2")).unwrap();
    assert!(!merged.dropped.is_empty() && merged.pack.generator().is_none());
    assert_eq!(merged.pack.levels().len() + merged.dropped.len(), 4);
    assert!(verify_pack(merged.pack.levels(), &Options::new()).is_sound());
}

#[test]
fn a_changed_shard_is_refused() {
    let [first, second] = stored!("pack-format-1");
    for (old, new, why) in [
        (r#""version":1"#, r#""version":9,"more":0"#, "generator version 9"),
        (r#""seed":"4""#, r#""seed":"8""#, "checksum"),
        (r#""max_hints": 1"#, r#""max_hints": 2"#, "checksum"),
        (r#""count":4"#, r#""count":60"#, "should have 30 levels"),
        (r#""count":4"#, r#""count":4000000000"#, "over the limit"),
        (r#""of":2"#, r#""of":0"#, "no shard 1 of 0"),
        (r#""unique""#, r#""uniqe""#, "uniqe"),
    ] {
        let error = merge([&first.replace(old, new), second]).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn verification_finds_each_false_claim() {
    let good = build_pack(&easy(3, 4), &Options::new()).unwrap();
    let mut stars = good[2].stars().to_vec();
    stars[1].max_moves = Some(1);
    let levels = [
        good[0].clone(),
        good[1].clone().with_solution("U+".parse().unwrap()),
        good[2].clone().with_stars(stars),
        good[3].clone().with_difficulty(Difficulty::new(Band::Expert)),
        turned(&good[0], true),
        level("2 2 3", (0, 0), "+*").with_target(9),
        level("2 2 3", (0, 0), "+*").with_target(7),
        level("2 2 3", (0, 0), "+*"),
    ];
    let found = verify_pack(&levels, &Options::new().threads(2));
    let graded = Fault::WrongDifficulty(good[3].difficulty().unwrap());
    let faults = [Fault::WrongSolution, Fault::WrongStar(1), graded, Fault::Duplicate(0), Fault::Impossible];
    assert_eq!((found.faults(), found.checked()), (&(1..).zip(faults).collect::<Vec<_>>()[..], levels.len()));

    let cut = verify_pack(&good, &Options::new().max_work(10));
    assert_eq!((cut.is_sound(), cut.stopped(), cut.checked()), (false, Some(Stop::Work), 0));
}
