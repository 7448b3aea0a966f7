//! Players who wish for features, whatever the theme.
//!
//! Most checks give each region's reception straight to the taste. Those "in the game" act only through the digger.

use tile_world::simulate::Wish;
use tile_world::taste::{FeatureBelief, Reception};
use tile_world::theme::{Biome, Style};

use super::*;

/// Wishes of one kind, which the seeds go round.
pub struct Kind {
    name: &'static str,
    wishes: &'static [&'static str],
    /// The share of regions that must meet them for one player.
    target: f64,
}

pub const KINDS: [Kind; 4] = [
    Kind {
        name: "one or two shapes",
        wishes: &["caves=rooms", "caves=maze/halls", "caves=cells", "caves=terraces/galleries"],
        target: 0.65,
    },
    Kind {
        name: "a high value",
        wishes: &["openness=55..100", "pools=40..100", "hardness=3..6", "growth=15..100"],
        target: 0.70,
    },
    Kind {
        name: "two genes",
        wishes: &[
            "openness=50..100,light=8..12",
            "pools=40..100,hardness=3..6",
            "growth=15..100,light=3..5",
            "richness=50..100,hardness=3..6",
        ],
        target: 0.65,
    },
    Kind {
        name: "shape, openness and colour",
        wishes: &[
            "caves=rooms/halls,openness=50..100,hue=180..260",
            "caves=cells/maze,openness=0..40,hue=70..170",
            "caves=halls,openness=50..100,hue=0..60",
        ],
        target: 0.40,
    },
];

/// Wishes of other kinds, each of which must be met in 60% of regions.
const OTHERS: [&str; 10] = [
    "hue!=15..45",
    "hue=260..340",
    "caves!=caverns",
    "light=3..4",
    "light=11..12",
    "openness=35..55",
    "slipperiness=60..100",
    "flora=mushroom",
    "texture=mossy,veins=pockets/seams",
    "caves=maze,hardness=1..2",
];

impl Kind {
    fn wish(&self, seed: u64) -> Wish {
        self.wishes[seed as usize % self.wishes.len()].parse().unwrap()
    }
}

/// Offers some regions, and returns them.
fn offer(taste: &mut Taste, regions: u64, seed: u64, receive: impl Fn(&Style, u64) -> Reception) -> Vec<Biome> {
    let themes = Themes::built_in();
    let region = |index: u64| {
        let biome = taste.choose(&themes, None, seed << 16 | index);
        taste.learn_region(&biome, receive(biome.style(), !(seed << 16 | index)));
        biome
    };
    (0..regions).map(region).collect()
}

fn play(taste: &mut Taste, wish: &Wish, regions: u64, seed: u64) -> Vec<Biome> {
    offer(taste, regions, seed, |style, seed| wish.reception(style, seed))
}

fn share_met(wish: &Wish, regions: &[Biome]) -> f64 {
    fraction(regions, |biome| wish.is_met(biome.style()))
}

/// Whether a belief is about a gene of the wish, and on the right side of it.
fn is_right(belief: &FeatureBelief, wish: &Wish) -> bool {
    let text = wish.to_string().replace("hue", "colour");
    let Some(condition) = text.split(',').find(|condition| condition.starts_with(&belief.gene)) else { return false };
    let (key, wanted) = condition.split_once('=').unwrap();
    let is_liked = (belief.feeling.to_string() == "likes") != key.ends_with('!');
    let is_wanted = |value: &String| match (belief.gene.as_str(), wanted.split_once("..")) {
        ("colour", Some((least, most))) => {
            let (_, hue) = HUES.into_iter().find(|(name, _)| name == value).unwrap_or_default();
            (least.parse::<i32>().unwrap() - 15..=most.parse::<i32>().unwrap() + 15).contains(&hue)
        }
        (_, Some((_, "100" | "12" | "6"))) => value == "high",
        (_, Some(("0" | "1" | "3", _))) => value == "low",
        (_, Some(_)) => value == "middle",
        (_, None) => wanted.split('/').any(|name| name == value),
    };
    belief.values.iter().all(|value| is_wanted(value) == is_liked)
}

const HUES: [(&str, i32); 8] = [
    ("red", 0),
    ("orange", 30),
    ("yellow", 60),
    ("green", 120),
    ("teal", 170),
    ("blue", 225),
    ("purple", 275),
    ("pink", 320),
];

/// What came of one game.
struct Result {
    /// The share of regions 100 to 200 that met the wish.
    met: f64,
    /// Whether the surest belief about a feature is right.
    is_named: bool,
    is_any_wrong: bool,
}

fn judge(wish: &Wish, taste: &Taste, regions: &[Biome]) -> Result {
    let features = taste.beliefs(&Themes::built_in()).features;
    Result {
        met: share_met(wish, &regions[100..200]),
        is_named: features.first().is_some_and(|belief| is_right(belief, wish)),
        is_any_wrong: features.iter().any(|belief| !is_right(belief, wish)),
    }
}

fn alone(wish: &Wish, seed: u64) -> Result {
    let mut taste = Taste::new();
    let regions = play(&mut taste, wish, 200, seed);
    judge(wish, &taste, &regions)
}

/// Prints and returns the mean share of regions that met the wish, and the share of games that named it.
fn report(name: &str, runs: &[Result]) -> (f64, f64) {
    let (met, named) = (mean(runs, |run| run.met), fraction(runs, |run| run.is_named));
    let wrong = fraction(runs, |run| run.is_any_wrong);
    println!("{name}: met in {met:.3} of regions, named in {named:.3} of games, some belief wrong in {wrong:.3}");
    (met, named)
}

pub fn one_player_meets_their_wish(seeds: Seeds) {
    let results = KINDS.map(|kind| report(kind.name, &seeds.play(|seed| alone(&kind.wish(seed), seed))));
    assert!(KINDS.iter().zip(&results).all(|(kind, &(met, _))| met >= kind.target));
    // A wish that was never met cannot be named, and one for three things at once sometimes is not by then.
    assert!(results.iter().zip([0.9, 0.9, 0.9, 0.7]).all(|(&(_, named), least)| named >= least));
    assert!(mean(&results, |&(_, named)| named) >= 0.9);
}

pub fn other_wishes_are_met(seeds: Seeds) {
    let results = OTHERS.map(|text| report(text, &seeds.play(|seed| alone(&text.parse().unwrap(), seed))));
    assert!(results.iter().all(|&(met, _)| met >= 0.6));
}

/// The pool after some generations of 30 players, each of whom starts from the pool before and meets 100 regions.
fn crowd(wish: &Wish, generations: u64, seed: u64) -> Taste {
    let mut pool = Taste::new();
    for generation in 0..generations {
        let mut players = vec![pool; 30];
        for (index, taste) in (0..).zip(&mut players) {
            play(taste, wish, 100, seed << 16 | generation << 8 | index);
        }
        pool = Taste::pool(&players);
    }
    pool
}

pub fn a_newcomer_gets_the_wish_of_a_crowd(seeds: Seeds, generations: u64, kinds: &[Kind]) {
    let shares = kinds.iter().map(|kind| {
        let runs = seeds.play(|seed| {
            let (wish, pool) = (kind.wish(seed), crowd(&kind.wish(seed), generations, seed));
            let newcomers: Vec<_> = (0..10).map(|index| play(&mut pool.clone(), &wish, 200, index)).collect();
            let share = |from, to| mean(&newcomers, |regions| share_met(&wish, &regions[from..to]));
            (share(0, 30), share(100, 200))
        });
        let (early, late) = (mean(&runs, |run| run.0), mean(&runs, |run| run.1));
        println!("{}, from a crowd: met in {early:.3} of the first 30 regions, and {late:.3} of 100 to 200", kind.name);
        early.min(late)
    });
    assert!(shares.fold(1.0, f64::min) >= 0.75);
}

pub fn a_wish_overrules_a_crowd_and_an_earlier_wish(seeds: Seeds) {
    let (old, new): (Wish, Wish) = ("caves=rooms".parse().unwrap(), "caves=maze".parse().unwrap());
    let mut changed = Taste::new();
    play(&mut changed, &old, 300, 1 << 20);
    for (name, start) in [("a changed wish", changed), ("against a crowd", crowd(&old, 3, 0))] {
        let runs = seeds.play(|seed| {
            let mut taste = start.clone();
            let regions = play(&mut taste, &new, 200, seed);
            judge(&new, &taste, &regions)
        });
        assert!(report(name, &runs).0 >= 0.65);
    }
}

fn shapes<'a>(regions: impl Iterator<Item = &'a Biome>) -> usize {
    regions.map(|biome| biome.style().caves).collect::<std::collections::BTreeSet<_>>().len()
}

fn scrambled(seed: u64) -> u64 {
    seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}

/// The difference is too small to be proven, so the engine must stop putting it to the test.
pub fn a_mild_dislike_is_not_made_common(seeds: Seeds) {
    let orange: Wish = "hue=15..44".parse().unwrap();
    let receive = |style: &Style, seed| {
        let refusals = if orange.is_met(style) { 35 } else { 10 };
        if scrambled(seed) % 100 < refusals { Reception::TURNED_AWAY } else { Reception::ACCEPTED }
    };
    let runs = seeds.play(|seed| offer(&mut Taste::new(), 600, seed, receive));
    let share = mean(&runs, |regions| share_met(&orange, &regions[300..]));
    println!("orange is {share:.3} of regions for one who mildly dislikes it");
    // That is its share for a player who does not care.
    assert!(share < 0.15);
}

/// Each player gives to every region the responses that one with a wish gives, but for no reason.
pub fn no_taste_is_told_to_a_player_with_none(seeds: Seeds) {
    let any: Wish = "light=3..12".parse().unwrap();
    let none: Wish = "light!=3..12".parse().unwrap();
    for (name, liked_in_six) in [("seldom lingers", 0), ("lingers in half", 3), ("mostly lingers", 6)] {
        let runs = seeds.play(|seed| {
            let mut taste = Taste::new();
            let wish = |seed| if scrambled(seed) % 6 < liked_in_six { &any } else { &none };
            let regions = offer(&mut taste, 200, seed, |style, seed| wish(seed).reception(style, seed));
            (taste.beliefs(&Themes::built_in()), shapes(regions.iter()))
        });
        let quiet = fraction(&runs, |run| run.0.features.is_empty());
        let silent = fraction(&runs, |run| run.0.explain().len() == 1 && run.0.explain()[0].starts_with("No theme"));
        let varied = fraction(&runs, |run| run.1 == 8);
        println!("{name}: no feature in {quiet:.3} of games, nothing at all in {silent:.3}, all shapes in {varied:.3}");
        assert!(quiet >= 0.95 && varied >= 0.95);
    }
}

/// Both players turn away from every desert as it was written. The first goes by hue, so may rightly be told of grey too.
pub fn orange_is_told_from_desert(seeds: Seeds) {
    let (themes, not_orange) = (Themes::built_in(), "hue!=15..44".parse::<Wish>().unwrap());
    let features_of = |seed: u64, accepts: &dyn Fn(&Biome) -> bool| {
        let mut taste = Taste::new();
        for index in 0..200 {
            let biome = taste.choose(&themes, None, seed << 16 | index);
            taste.learn_region(&biome, if accepts(&biome) { Reception::ACCEPTED } else { Reception::TURNED_AWAY });
        }
        taste.beliefs(&themes).explain().into_iter().filter(|line| line.contains(" ground")).collect::<Vec<_>>()
    };
    let orange = seeds.play(|seed| features_of(seed, &|biome| not_orange.is_met(biome.style())));
    let desert = seeds.play(|seed| features_of(seed, &|biome| biome.theme().name() != "desert"));
    let named = fraction(&orange, |lines| lines.iter().any(|line| line.starts_with("Avoids orange ground")));
    let blamed = fraction(&desert, |lines| !lines.is_empty());
    println!(
        "orange is named for one who avoids it in {named:.3} of games, and for one who avoids deserts in {blamed:.3}"
    );
    assert!(named >= 0.8 && blamed <= 0.05);
}

pub fn no_feature_is_blamed_in_the_game(seeds: Seeds) {
    let players =
        ["straight", "spiral", "walls", "wander", "linger", "indifferent", "keen", "avoid:X", "dwell:X", "prefer:X,Y"];
    let results = players.map(|text| {
        let runs = seeds.play(|seed| {
            let persona = text.replace('X', theme(seed)).replace('Y', theme(seed + 1)).parse().unwrap();
            let mut run = Run::new(seed, persona);
            run.until(150);
            (run.game.beliefs().features.is_empty(), shapes(run.game.regions().map(|(_, biome)| biome)) == 8)
        });
        let (quiet, varied) = (fraction(&runs, |run| run.0), fraction(&runs, |run| run.1));
        println!("{text}, in the game: no feature at encounter 150 in {quiet:.3} of games, all shapes in {varied:.3}");
        quiet.min(varied)
    });
    assert!(results.iter().all(|&share| share >= 0.95));
}

/// On a map, a player passes most regions without a choice, and several are decided before one is received.
///
/// Returns the share of all games that named the wish.
pub fn wishes_are_met_in_the_game(seeds: Seeds, kinds: &[Kind]) -> f64 {
    let mut named = 0.0;
    for kind in kinds {
        let runs = seeds.play(|seed| {
            let wish = kind.wish(seed);
            let (mut run, mut regions) = (Run::new(seed, Persona::Wish(wish.clone())), Vec::new());
            while regions.len() < 200 {
                for event in run.player.step(&mut run.game) {
                    if let Event::Encounter { biome, .. } = event {
                        regions.push(biome.clone());
                    }
                }
            }
            judge(&wish, run.game.taste(), &regions)
        });
        named += report(&format!("{}, in the game", kind.name), &runs).1;
    }
    named / kinds.len() as f64
}
