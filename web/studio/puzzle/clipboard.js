// Cells copied from a spreadsheet, read cell for cell.
//
// Excel, Sheets and LibreOffice all offer the cells as text, with tabs between columns, and as an HTML table. The text
// has each value as it was shown, and in quotes if it holds a tab or a line break. It leaves two things open, and the
// table settles both:
//
// - Excel for Windows and LibreOffice end the last row with a line break, and Sheets does not, so `5⏎` may be one row
//   or two. LibreOffice also leaves out blank rows at the top.
// - `1,250` is 1250 in some places and 1.25 in others. The table may have the number itself, in Excel's `x:num`,
//   LibreOffice's `sdval` or Sheets' `data-sheets-value`.

/** @typedef {{cells: string[][], warnings: string[]}} Block */

const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))([\t\n]|$)/y;
const RAW_NUMBER = /(?:\bx:num=["']|\bsdval=["']|(?:&quot;|")3(?:&quot;|"):)(-?[\d.]+(?:e[-+]?\d+)?)/gi;

/** A number with these marks for its point, with or without others between its thousands. */
const NOTATIONS = {
  ".": /^[-−+]?(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|[1-9]\d{0,2}(?:[\s'’]\d{3})+|\d*)(?:\.\d*)?(?:e[-+]?\d+)?$/i,
  ",": /^[-−+]?(?:[1-9]\d{0,2}(?:[.\s'’]\d{3})+|\d*)(?:,\d+)?(?:e[-+]?\d+)?$/i,
};

/** @typedef {keyof typeof NOTATIONS} Point */

/**
 * @param {string} text
 * @param {string} html Empty if the clipboard has none.
 * @param {Point} point The user's decimal mark, for when nothing else tells.
 * @returns {Block | undefined} Nothing if it is no block of cells, but text for the file reader.
 */
export function readCells(text, html, point) {
  const table = blankRows(html);
  const rows = split(text.replace(/\r\n?/g, "\n"));
  if (!table.length && rows.every((row) => row.length === 1) && rows.some(([line]) => isWritten(line)))
    return undefined;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const shown = fitted(rows, table).map((row) => Array.from({ length: width }, (_, col) => row[col]?.trim() ?? ""));
  return numbers(
    shown,
    [...html.matchAll(RAW_NUMBER)].map(([, raw]) => Number(raw)),
    point,
  );
}

/** @param {string} text */
function split(text) {
  /** @type {string[][]} */
  const rows = [[]];
  CELL.lastIndex = 0;
  for (let match; (match = CELL.exec(text));) {
    const [, quoted, plain, end] = match;
    rows[rows.length - 1].push(plain ?? quoted.replaceAll('""', '"'));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/**
 * Whether a line with no tab holds several numbers, or a share code, rather than one cell.
 * @param {string} line
 */
function isWritten(line) {
  const text = line.trim();
  // No spreadsheet made this line, so `100 200 300` and `100,200,300` are lists, rather than thousands.
  if (/^[-−+]?\d+( +\d[\d.]*)+$|^[-−+]?\d+(,[1-9]\d*){2,}$/.test(text)) return true;
  return (/\d[^]*[\s,;|][^]*\d/.test(text) && !readings(text).size) || /[a-z][\w-]{15}/i.test(text);
}

/**
 * Whether each row of the table is blank. The page makes no markup from a string, so it cannot parse the table whole.
 * @param {string} html
 */
function blankRows(html) {
  const rows = html.split(/<tr\b/i).slice(1);
  // Excel ends some tables with a hidden row, which holds the widths of the columns.
  const shown = rows.filter((row) => !/^[^>]*display:\s*none/i.test(row));
  return shown.map((row) => !`<${row}`.replace(/<[^>]*>|&nbsp;/g, "").trim());
}

/**
 * The rows that were copied: as many as the table has, or else without a last line break.
 * @param {string[][]} rows
 * @param {boolean[]} table
 */
function fitted(rows, table) {
  const ended = rows.length > 1 && rows.at(-1)?.join("\t") === "" ? rows.slice(0, -1) : rows;
  const missing = table.length - ended.length;
  if (missing <= 0) return ended;
  const leading = table.indexOf(false) - ended.findIndex((row) => row.some((cell) => cell.trim()));
  const above = Math.max(0, Math.min(leading, missing));
  return [...Array(above).fill([]), ...ended, ...Array(missing - above).fill([])];
}

/**
 * What a cell would be as a tile, under each decimal mark that makes a number of it.
 * @param {string} cell
 */
function readings(cell) {
  const points = /** @type {Point[]} */ (Object.keys(NOTATIONS)).filter((mark) => NOTATIONS[mark].test(cell));
  const read = (/** @type {Point} */ mark) =>
    cell.replace(mark === "." ? /[,\s'’]/g : /[.\s'’]/g, "").replace(",", ".");
  return new Map(/\d/.test(cell) ? points.map((mark) => [mark, read(mark).replace("−", "-")]) : []);
}

/**
 * A cell that is no number lands as it is, for the editor to mark.
 * @param {string[][]} shown
 * @param {number[]} raw
 * @param {Point} usual
 * @returns {Block}
 */
function numbers(shown, raw, usual) {
  const all = shown.flat().map((cell) => ({ cell, ways: readings(cell) }));
  const doubtful = all.filter(({ ways }) => new Set(ways.values()).size > 1);
  // What was shown may be rounded, but the two readings are a thousand times apart.
  const isRaw = (/** @type {string} */ tile) => raw.some((number) => Math.abs(number / Number(tile) - 1) < 0.01);
  const proofs = [
    ...all.map(({ ways }) => [...ways.keys()]),
    ...doubtful.slice(0, 1).map(({ ways }) => [...ways].filter(([, tile]) => isRaw(tile)).map(([mark]) => mark)),
  ];
  const proven = new Set(proofs.filter((marks) => marks.length === 1).flat());
  const point = proven.size === 1 ? [...proven][0] : usual;

  const tile = (/** @type {string} */ cell) => {
    const ways = readings(cell);
    return ways.get(point) ?? [...ways.values()][0] ?? cell;
  };
  const guessed = proven.size !== 1 && doubtful.find(({ cell }) => tile(cell) !== cell.replace("−", "-"))?.cell;
  const mark = point === "." ? "a comma to part thousands" : "a comma to be the decimal mark";
  const warnings = guessed ? [`“${guessed}” was read as ${tile(guessed)}, taking ${mark}`] : [];
  return { cells: shown.map((row) => row.map(tile)), warnings };
}
