use std::fs;

use tile_world::game::{Game, Setup};
use tile_world::save::{FileError, MAX_SAVE_BYTES, SaveError, SaveFile, previous_path};
use tile_world::simulate::{Persona, Player};
use tile_world::theme::Themes;

use super::support::{hash_scene, played};

const FIXTURE: &[u8] = include_bytes!("../fixtures/save-1.sav");

#[test]
fn the_fixture_of_format_1_opens_whole_and_is_saved_without_loss() {
    let game = Game::from_bytes(FIXTURE).unwrap();
    assert_eq!((game.seed(), game.encounters(), game.themes().len()), (7, 30, 8));
    assert_eq!(format!("{:016x}", hash_scene(&game.look(game.explored_bounds()).unwrap())), "0bf6268ddc68b781");
    assert!(Game::from_bytes(&game.to_bytes()).unwrap() == game);
}

#[test]
fn a_game_goes_on_as_it_would_have_without_the_breaks() {
    let marshes = Themes::from_json(include_str!("../fixtures/themes-1.json")).unwrap();
    let far = (-1_000_000_000_000_000, 5).into();
    for setup in [Setup::new(1), Setup::new(2).fixed().start(far), Setup::new(3).themes(marshes)] {
        let (mut unbroken, mut resumed) = (setup.clone().begin(), setup.begin());
        let mut players = [(); 2].map(|()| Player::new(Persona::Indifferent, 0));
        for action in 0..3000 {
            // Often enough to fall in mid-blow, under each effect, and with encounters open.
            if action % 11 == 0 {
                resumed = Game::from_bytes(&resumed.to_bytes()).unwrap();
            }
            assert_eq!(players[0].step(&mut unbroken), players[1].step(&mut resumed));
        }
        assert!(unbroken == resumed && unbroken.to_bytes() == resumed.to_bytes());
        assert!(unbroken.look(unbroken.explored_bounds()) == resumed.look(resumed.explored_bounds()));
    }
}

#[test]
fn a_save_cut_at_any_length_is_refused_as_cut_short() {
    for length in 0..FIXTURE.len() {
        let refusal = Game::from_bytes(&FIXTURE[..length]).unwrap_err();
        assert!(matches!(refusal, SaveError::Truncated { found, .. } if found == length as u64), "{length}: {refusal}");
    }
}

#[test]
fn a_flipped_bit_anywhere_is_refused() {
    let mut bytes = FIXTURE.to_vec();
    for index in 0..bytes.len() {
        bytes[index] ^= 1 << (index % 8);
        assert!(Game::from_bytes(&bytes).is_err(), "{index}");
        bytes[index] = FIXTURE[index];
    }
}

#[test]
fn each_refusal_gives_its_reason() {
    let with = |index: usize| {
        let mut bytes = FIXTURE.to_vec();
        bytes[index] += 3;
        Game::from_bytes(&bytes).unwrap_err()
    };
    assert_eq!([with(1), with(8), with(10)], [SaveError::NotASave, SaveError::Format(4), SaveError::Generator(4)]);
    assert_eq!(with(30).to_string(), "it is damaged: its checksum does not match");
    assert!(Game::from_bytes(&[FIXTURE, b"\n"].concat()).unwrap_err().to_string().contains("past its end"));
}

#[test]
fn a_save_past_the_limit_is_refused() {
    let mut bytes = vec![0; MAX_SAVE_BYTES + 1];
    bytes[..FIXTURE.len()].copy_from_slice(FIXTURE);
    assert_eq!(Game::from_bytes(&bytes).unwrap_err().to_string(), "it is over the limit of 64 MiB");
}

#[test]
fn a_wrong_body_under_a_right_checksum_is_refused_or_playable() {
    let (sound, mut refused) = (played(1, 150).0.to_bytes(), 0);
    for index in (24..sound.len()).step_by(2) {
        let mut bytes = sound.clone();
        bytes[index] = bytes[index].wrapping_add([1, 64, 255][index % 3]);
        let checksum = crc32fast::hash(&[&bytes[..20], &bytes[24..]].concat());
        bytes[20..24].copy_from_slice(&checksum.to_le_bytes());
        match Game::from_bytes(&bytes) {
            Ok(mut game) => Player::new(Persona::Keen, 0).play(&mut game, 30),
            Err(SaveError::Damaged(_)) => refused += 1,
            Err(other) => panic!("{other}"),
        }
    }
    assert!((100..sound.len() / 2 - 100).contains(&refused));
}

#[test]
fn saving_keeps_the_previous_save() {
    let folder = tempfile::tempdir().unwrap();
    let (path, games) = (folder.path().join("game.sav"), [10, 20, 30].map(|actions| played(1, actions).0));
    let mut file = SaveFile::new(&path);
    for game in [&games[0], &games[1], &games[2], &games[2]] {
        file.save(game).unwrap();
    }
    assert!(Game::load(&path).unwrap() == games[2] && Game::load(previous_path(&path)).unwrap() == games[1]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_file_that_is_refused_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("game.sav"), [&FIXTURE[..8], &[4], &FIXTURE[9..]].concat());
    for bytes in [&FIXTURE[..100], &newer, b"a shopping list"] {
        fs::write(&path, bytes).unwrap();
        assert!(matches!(Game::load(&path), Err(FileError::Refused { .. })));
        assert!(matches!(SaveFile::new(&path).save_over(&played(1, 0).0), Err(FileError::Refused { .. })));
        assert!(fs::read(&path).unwrap() == bytes && !previous_path(&path).exists());
    }
}

#[test]
fn a_failed_save_leaves_the_last_good_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sav");
    fs::write(&path, FIXTURE).unwrap();
    fs::create_dir(previous_path(&path)).unwrap();
    assert!(matches!(SaveFile::new(&path).save_over(&played(1, 0).0), Err(FileError::Write { .. })));
    assert!(fs::read(&path).unwrap() == FIXTURE);
}
