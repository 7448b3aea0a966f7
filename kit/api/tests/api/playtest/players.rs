//! Simulated playtesters, for the tests and the benchmark of the report.
//!
//! They share nothing with the report's model. A player makes attempts until one wins or their patience ends, and may
//! take hints, skip a level, be called away or get bored. Do not change them to suit the report.

/// How far a level's real difficulty is from its rating, as a standard deviation in points. On the built-in campaign
/// it gives a correlation of about 0.9, which is what the rating has on the Game of 24.
const SCATTER: f64 = 8.0;
/// How much harder than its rating a wall is: an expert level among the easy ones.
const WALL: f64 = 50.0;

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, odds: f64) -> bool {
        self.between(0.0, 1.0) < odds
    }

    /// Close to a standard normal.
    pub fn bell(&mut self) -> f64 {
        (0..12).map(|_| self.between(-0.5, 0.5)).sum()
    }
}

/// What one player did on one level.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub started: bool,
    pub won: bool,
    pub hints: usize,
    pub restarts: usize,
    pub ms: u64,
}

pub struct Crowd {
    /// Each level's real difficulty.
    pub difficulties: Vec<f64>,
    /// The index of the wall, if there is one.
    pub wall: Option<usize>,
    /// Each player's visits, from the first level to the one where they stopped.
    pub players: Vec<Vec<Visit>>,
}

impl Crowd {
    /// Has `count` people play levels of these ratings. A wall is one of levels 5 to 40.
    pub fn play(ratings: &[u32], count: usize, has_wall: bool, seed: u64) -> Self {
        let mut random = Random(seed);
        let mut difficulties: Vec<_> =
            ratings.iter().map(|&rating| f64::from(rating) + SCATTER * random.bell()).collect();
        let wall = has_wall.then_some(random.between(4.0, 40.0) as usize);
        if let Some(wall) = wall {
            difficulties[wall] = f64::from(ratings[wall]) + WALL;
        }
        let players = (0..count).map(|_| Person::new(&mut random).play(&difficulties, &mut random)).collect();
        Self { difficulties, wall, players }
    }
}

struct Person {
    /// The difficulty at which half of their attempts win.
    skill: f64,
    /// The skill that each level adds.
    learning: f64,
    seconds_per_attempt: f64,
    /// The attempts that they will usually make.
    patience: f64,
    /// The chance of a hint after a failed attempt.
    hinting: f64,
    /// The chance of leaving at any level, however easy it is.
    boredom: f64,
}

impl Person {
    fn new(random: &mut Random) -> Self {
        Self {
            skill: random.between(20.0, 65.0),
            learning: random.between(0.0, 0.2),
            seconds_per_attempt: random.between(5.0, 20.0),
            patience: random.between(4.0, 16.0),
            hinting: if random.chance(0.35) { 0.0 } else { random.between(0.02, 0.3) },
            boredom: random.between(0.0, 0.015),
        }
    }

    fn play(mut self, difficulties: &[f64], random: &mut Random) -> Vec<Visit> {
        let mut visits = Vec::new();
        for &difficulty in difficulties {
            if random.chance(self.boredom) {
                let ms = random.between(1000.0, 9000.0) as u64;
                visits.push(Visit { started: random.chance(0.5), ms, ..Visit::default() });
                break;
            }
            let visit = self.attempt(difficulty, random);
            visits.push(visit);
            // The rest skip the level.
            if !visit.won && random.chance(0.6) {
                break;
            }
            self.skill += self.learning;
        }
        visits
    }

    fn attempt(&self, mut difficulty: f64, random: &mut Random) -> Visit {
        let mut visit = Visit { started: true, ..Visit::default() };
        let attempts = self.patience * random.between(0.5, 1.5);
        // A harder level takes longer to think through, and now and then the player is called away.
        let usual_seconds = self.seconds_per_attempt * (1.0 + difficulty.max(0.0) / 50.0);
        let mut seconds = if random.chance(0.02) { random.between(60.0, 1800.0) } else { 0.0 };
        loop {
            let pareto = random.between(0.0, 1.0).max(1e-9).powf(-0.5);
            seconds += usual_seconds * pareto / 2.0;
            visit.won = random.chance(1.0 / (1.0 + ((difficulty - self.skill) / 12.0).exp()));
            if visit.won || (visit.restarts + 1) as f64 >= attempts {
                break;
            }
            visit.restarts += 1;
            if random.chance(self.hinting) {
                visit.hints += 1;
                difficulty -= 10.0;
            }
        }
        visit.ms = (1000.0 * seconds) as u64;
        visit
    }
}

/// A player's export in format 1, which has no id and no times. `keys` are those of the levels.
pub fn untimed_file(visits: &[Visit], keys: &[String]) -> String {
    let mut records = Vec::new();
    for (visit, key) in visits.iter().zip(keys) {
        let hints = visit.hints;
        if visit.won {
            records.push(format!(r#""{key}":{{"hints":{hints},"best":{}}}"#, if hints == 0 { 3 } else { 2 }));
        } else if visit.started {
            records.push(format!(r#""{key}":{{"hints":{hints},"route":"R+"}}"#));
        }
    }
    format!(r#"{{"format":1,"current":"{}","levels":{{{}}}}}"#, keys[visits.len() - 1], records.join(","))
}

/// A player's export in format 2.
pub fn timed_file(player: usize, visits: &[Visit], keys: &[String]) -> String {
    let mut tallies = Vec::new();
    for (Visit { started, won, hints, restarts, ms }, key) in visits.iter().zip(keys) {
        tallies.push(format!(
            r#""{key}":{{"started":{started},"won":{won},"ms":{ms},"hints":{hints},"restarts":{restarts}}}"#
        ));
    }
    let head = format!(r#""format":2,"player":"{player:016x}","tallies":{{{}}}"#, tallies.join(","));
    untimed_file(visits, keys).replace(r#""format":1"#, &head)
}
