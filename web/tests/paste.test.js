import assert from "node:assert/strict";

import { SEVEN, bring, paste, pick, play, press, says, scenario, tile, tiles, type } from "./support.js";

const NINES = {
  ...SEVEN,
  grid: [
    [9, 9],
    [9, 9],
    [9, 9],
    [9, 9],
  ],
};

scenario("a block lands cell for cell, holes and all", { main: true }, async (page) => {
  await bring(page, NINES);
  await tile(page, 0, 0).click();
  await paste(page, "5\n\n-3\n2.5");
  assert.equal(await tiles(page), "5 9 / _ 9 / -3 9 / 2.5 9");
  await paste(page, "1\t\r\n\t\r\n");
  assert.equal(await tiles(page), "1 _ / _ _ / -3 9 / 2.5 9");
  await tile(page, 2, 1).click();
  await paste(page, "2,5\n", "<table><tr><td>2,5</td></tr><tr><td></td></tr></table>");
  assert.equal(await tiles(page), "1 _ / _ _ / -3 2.5 / 2.5 _");
  await paste(page, "5");
  await paste(page, "7");
  assert.equal(await tiles(page), "1 _ / _ _ / -3 7 / 2.5 _");
  await paste(page, "1,250");
  await says(page, ".warning", "“1,250” was read as 1250");
  assert.equal(await tiles(page), "1 _ / _ _ / -3 1250 / 2.5 _");
  await tile(page, 0, 0).click();
  await paste(page, "100 200 300");
  await tile(page, 0, 2).waitFor();
  assert.match(await tiles(page), /^100 200 300 \//);
});

scenario(
  "a paste goes to the outlined tile after any button, and replaces the board only if none is",
  {},
  async (page) => {
    await bring(page, { ...SEVEN, meta: { music: "drums" } });
    const outlined = () =>
      page
        .locator(".face")
        .evaluateAll((faces) => faces.filter((face) => getComputedStyle(face).outlineStyle !== "none").length);
    await tile(page, 0, 1).click();
    for (const [name, cells] of [
      ["Raise the tile", "4\t5"],
      ["Undo", "6\t7"],
      ["Put in add", "8\t9"],
    ]) {
      await press(page, name);
      await paste(page, cells);
      assert.deepEqual([await outlined(), await tiles(page)], [1, `2 ${cells.replace("\t", " ")}`]);
    }
    await page.locator("h1").click();
    assert.equal(await outlined(), 0);
    await paste(page, "1\t2\n3\t4\n");
    await tile(page, 1, 1).waitFor();
    await press(page, "Share");
    await page.locator("#share-dialog").waitFor();
    const { name, meta, grid } = JSON.parse(await page.inputValue("#share-file"));
    assert.deepEqual([name, meta, grid.flat()], ["Seven", { music: "drums" }, [1, 2, 3, 4]]);
  },
);

scenario("a paste in play leaves the game to come back to", {}, async (page) => {
  await play(page, SEVEN);
  await type(page, "h ArrowRight");
  await says(page, ".value", "4");
  await paste(page, "1\t2\n3\t4\n");
  await tile(page, 1, 1).waitFor();
  await pick(page, "Games", "Seven");
  await says(page, ".value", "4");
  await says(page, ".hints", "1 hint taken");
});
