use tile_world::game::{Game, Setup};
use tile_world::simulate::Player;
use tile_world::terrain::{Kind, Scene, Tile};
use tile_world::theme::{Biome, Deposit, Style, Theme, Themes};

/// A game in which a player who avoids deserts has taken some actions.
pub fn played(seed: u64, actions: u64) -> (Game, Player) {
    let (mut game, mut player) = (Setup::new(seed).begin(), Player::new("avoid:desert".parse().unwrap(), seed));
    player.play(&mut game, actions);
    (game, player)
}

/// A set of one theme, in the default style as `change` leaves it.
pub fn one_theme(theme: Theme, change: impl FnOnce(&mut Style)) -> Themes {
    let mut style = Style::default();
    change(&mut style);
    Themes::new([theme.with_style(style)]).unwrap()
}

/// All that generation decides about a tile.
pub fn content(tile: Tile<'_>) -> (Kind, Option<&Biome>, Option<&Deposit>, u8) {
    (tile.kind(), tile.biome(), tile.deposit(), tile.grain())
}

/// FNV-1a, which unlike the standard hasher is the same in every version.
pub fn hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

pub fn hash_scene(scene: &Scene) -> u64 {
    hash(scene.tiles().flat_map(|tile| {
        let (theme, deposit) =
            (tile.biome().map_or("", |b| b.theme().name()), tile.deposit().map_or("", Deposit::name));
        [tile.kind().name(), theme, deposit].into_iter().flat_map(str::bytes).chain([tile.grain()])
    }))
}
