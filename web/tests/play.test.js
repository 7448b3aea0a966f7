import assert from "node:assert/strict";

import { SEVEN, bring, press, says, scenario, tile, type } from "./support.js";

scenario("keys play to a win with every star, however fast they come", {}, async (page) => {
  await type(page, "p - ArrowLeft + ArrowDown * ArrowRight + ArrowRight / ArrowRight ArrowUp");
  await says(page, "#say", "Solved! 3 of 3 stars");
  await says(page, "#moves", "23 × 7 = 161");
});

scenario("a hint leads out of a lost game and costs a star, even after a reload", {}, async (page) => {
  await bring(page, SEVEN);
  await page.getByRole("radio", { name: "Play" }).check();
  await tile(page, 0, 1).click();
  await type(page, "ArrowUp");
  await says(page, "#say", "There is no way up");
  await press(page, "Hint");
  await says(page, "#say", "take back 1 move, then go right with ×");
  await page.reload();
  await says(page, "#value", "4");
  await press(page, "Undo");
  await press(page, "Multiply, 1 left");
  await tile(page, 0, 1).click();
  await tile(page, 0, 2).click();
  await says(page, "#say", "Solved! 2 of 3 stars");
});

const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

scenario("a phone plays by swipes, and no view is wider than it", phone, async (page) => {
  const assertFits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertFits();
  await bring(page, { ...SEVEN, name: "long".repeat(40), target: "12" });
  await page.getByRole("radio", { name: "Play" }).tap();
  await says(page, "#goal", "12");
  const touch = await page.context().newCDPSession(page);
  const { x, y } = (await tile(page, 0, 0).boundingBox()) ?? assert.fail("the board is not on show");
  const swipe = async () => {
    const began = Date.now() / 1000;
    for (const [index, kind] of ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"].entries()) {
      const touchPoints = kind === "touchEnd" ? [] : [{ x: x + 20 + 50 * index, y: y + 30 }];
      await touch.send("Input.dispatchTouchEvent", { type: kind, touchPoints, timestamp: began + index / 100 });
    }
  };
  await swipe();
  await says(page, "#value", "4");
  await page.getByRole("button", { name: "Undo" }).tap();
  await says(page, "#value", "2");
  await swipe();
  await swipe();
  await says(page, "#say", "Solved!");
  await assertFits();
  await page.getByRole("link", { name: "World" }).tap();
  await says(page, "#position", "0, 0");
  await assertFits();
});
