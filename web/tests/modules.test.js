// The modules that need no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { fingerprint } from "../studio/documents/fingerprint.js";
import { readCells } from "../studio/puzzle/clipboard.js";
import { isHole, negated, nudged } from "../studio/puzzle/tile.js";

/** @param {string[]} rows */
const table = (...rows) => `<table>${rows.map((row) => `<tr style="height:21px">${row}</tr>`).join("\n")}</table>`;

/** @type {[name: string, text: string, html: string, cells: string | undefined][]} */
const CLIPBOARDS = [
  ["a column with a hole", "5\n\n-3\n2.5", "", "5 / _ / -3 / 2.5"],
  ["Excel's line ends", "1\t2\r\n3\t4\r\n", "", "1 2 / 3 4"],
  ["an old Mac's line ends", "1\t2\r3\t4", "", "1 2 / 3 4"],
  ["blank rows and columns on every side", "\t\t\n\t5\t\n\t\t", "", "_ _ _ / _ 5 _ / _ _ _"],
  ["Excel's column with a blank end", "5\r\n\r\n", "", "5 / _"],
  ["Excel's hidden last row", "5\r\n", table("<td>5</td>") + "<tr height=0 style='display:none'><td></td></tr>", "5"],
  ["Sheets' column with a blank end", "5\n", table("<td>5</td>", "<td></td>"), "5 / _"],
  ["LibreOffice's column with a blank top", "5\n", table("<td><br></td>", "<td>5</td>"), "_ / 5"],
  ["one blank cell", "\n", "", "_"],
  ["a cell with a line break and a quote", '"a\n""b"""\t2\n', "", 'a\n"b" 2'],
  ["a label, which the editor will mark", "x\t1", "", "x 1"],
  ["a decimal comma", "2,5", "", "2.5"],
  ["a comma that its neighbour explains", "1,250\t2,5", "", "1.250 2.5"],
  ["thousands of every kind", "1,250,000\t1\u202f250\t1’250.5\t−7", "", "1250000 1250 1250.5 -7"],
  ["points between thousands", "1.250,5\t1.250", "", "1250.5 1250"],
  ["Excel's own number", "1,250\r\n", table('<td x:num="1.25">1,250</td>'), "1.250"],
  ["LibreOffice's own number", "1.250\n", table('<td sdval="1250" sdnum="1031;">1.250</td>'), "1250"],
  [
    "Sheets' own number",
    "1,250",
    '<span data-sheets-value="{&quot;1&quot;:3,&quot;3&quot;:1.25}">1,250</span>',
    "1.250",
  ],
  ["an exponent", "1,5E+03\t2", "", "1.5E+03 2"],
  ["a list with spaces", "100 200 300", "", undefined],
  ["a list with commas", "100,200,300", "", undefined],
  ["a spreadsheet's cell with spaces", "100 200 300\n", table("<td>100 200 300</td>"), "100200300"],
  ["a grid with spaces", "1 2 3\n4 5 6", "", undefined],
  ["a grid with commas", "1,2,3\n4,5,6", "", undefined],
  ["a share code", "CBAgQGCAoMDhASFBYY", "", undefined],
];

for (const [name, text, html, cells] of CLIPBOARDS) {
  test(`the clipboard: ${name}`, () => {
    const block = readCells(text, html, ".");
    assert.equal(block?.cells.map((row) => row.map((cell) => cell || "_").join(" ")).join(" / "), cells);
    assert.deepEqual(block?.warnings ?? [], []);
  });
}

test("a cell with two readings takes the user's own, and says so", () => {
  for (const [cell, point, tile] of /** @type {const} */ ([
    ["1,250", ".", "1250"],
    ["1,250", ",", "1.250"],
    ["1.250", ",", "1250"],
  ])) {
    const block = readCells(cell, "", point);
    assert.deepEqual(block?.cells, [[tile]]);
    assert.ok(block.warnings[0].startsWith(`“${cell}” was read as ${tile}`));
  }
});

test("a tile is raised and lowered by exactly one, over the hole", () => {
  const steps = [
    ["2.5", "1.5", "3.5"],
    ["1e3", "999", "1001"],
    ["−5", "-6", "-4"],
    ["1", "-1", "2"],
    ["-1", "-2", "1"],
    ["", "-1", "1"],
    [".25", "-0.75", "1.25"],
    ["1/2", "-0.5", "1.5"],
    ["9", "8", "10"],
    ["90071992547409931.1", "90071992547409930.1", "90071992547409932.1"],
    ["4x", "4x", "4x"],
  ];
  for (const [tile, lower, higher] of steps) assert.deepEqual([nudged(tile, -1n), nudged(tile, 1n)], [lower, higher]);
  assert.deepEqual(["5", "-5", "−5", "+5", ""].map(negated), ["-5", "5", "5", "-5", "-1"]);
});

test("zero is a hole however it is written", () => {
  for (const tile of ["", " ", "0", ".0", "+0", "−0", "0.", "0e5", "0/7"]) assert.ok(isHole(tile), tile);
  for (const tile of ["1", "0.01", "-", ".", "0/0", "0x"]) assert.ok(!isHole(tile), tile);
});

test("a fingerprint is FNV-1a", () => {
  assert.deepEqual(["", "a", "foobar"].map(fingerprint), ["cbf29ce484222325", "af63dc4c8601ec8c", "85944171f73967e8"]);
});
