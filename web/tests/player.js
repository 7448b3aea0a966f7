// Playing a published game with Playwright.

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export const press = (scope, name) => scope.getByRole("button", { name }).last().click();
export const sees = (scope, selector, text) => scope.locator(selector, { hasText: text }).first().waitFor();

/** Waits for the level, and types. `U D L R` are the arrows. */
export async function type(scope, keys) {
  await scope.locator(".table:not([data-making]) .play[data-status]").waitFor();
  for (const key of keys) await scope.locator(".stage").press(KEYS[key] ?? key);
  await scope.locator(".play[data-waiting='0']").waitFor();
}

/** Types in the game of vaults. */
export async function dig(page, keys) {
  await page.locator("canvas:not([aria-busy])").waitFor();
  for (const key of keys) await page.keyboard.press(KEYS[key] ?? key);
  await page.locator("canvas:not([aria-busy])").waitFor();
}

/** From a new player's title screen to the first level. */
export async function begin(scope) {
  await scope.locator(".start").click();
  await sees(scope, "h1", "How to play");
  await press(scope, "Skip");
  await sees(scope, "h1", "Level 1");
}

/** Asks for hints until one names a move, and obeys it, until the level is won. */
export async function followHints(scope) {
  await type(scope, "");
  while (!(await scope.locator(".play[data-status=won]").count())) {
    await type(scope, "h");
    if (await scope.locator(".tile.hinted").count()) await scope.locator(".tile.hinted").click();
    await scope.locator(".play[data-waiting='0']").waitFor();
  }
}
