// The game's own themes, structure and art.

/**
 * @param {string} name
 * @param {string[]} colours Of the floor, the rock, the pools and the flora.
 * @param {object} style
 */
function theme(name, [floor, rock, pool, flora], style) {
  const items = [{ name: "acorn", colour: "#f0b040", weight: 1 }];
  return { name, items, style: { ...style, palette: { floor, rock, pool, flora } } };
}

export const THEMES = [
  theme("meadow", ["#8fc060", "#2f7040", "#58a0d8", "#f8f0a0"], { openness: 75, growth: 12 }),
  theme("marsh", ["#6f8f68", "#35504a", "#407080", "#c8d890"], { openness: 65, pools: 30 }),
  theme("autumn", ["#c8a060", "#b04828", "#5888a8", "#f8d860"], { openness: 55, caves: "boulders" }),
  theme("tundra", ["#dde8f0", "#407078", "#90c0e8", "#90a8c0"], { openness: 60, pools: 8 }),
];

export const WELL = `name: well
spacing: 40
W: pool

##.##
#...#
..W..
#...#
##.##`;

/** Pictures of 8×8. `#` is the colour that one is drawn in, and the letters are `INKS`. */
export const SPRITES = {
  tree: "...##... ..####.. .######. .######. ######## .kkkkkk. ...bb... ...bb...",
  water: "######## #ww##### ######## ######## ####ww## ######## ######## ########",
  grass: "........ ........ ..#..#.. ..#.#... ...##.#. ...###.. ........ ........",
  acorn: "........ ...b.... ..bbbb.. .bbbbbb. ..####.. ..####.. ...##... ........",
  stone: "sssksssk sssksssk kkkkkkkk sksssksk sksssksk kkkkkkkk sssksssk sssksssk",
  flower: "........ ..#.#... .##w##.. ..#.#... ...g.... .g.g.g.. ..ggg... ........",
  gardener: "..yyyy.. yyyyyyyy ..ffff.. ..fkfk.. .######. f######f ..#..#.. ..b..b..",
};

/** @type {Record<string, string>} */
export const INKS = { b: "#604028", f: "#f8d0a8", g: "#287838", k: "#0006", s: "#a8a8b0", w: "#fffa", y: "#f8e060" };
