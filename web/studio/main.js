// The frame around the two views.

import { ask, server } from "./api.js";
import { openDialog, prepareDialogs } from "./dialogs.js";
import { byId, icon } from "../shared/dom.js";
import { onShortcut } from "../shared/keys.js";
import { migrate } from "./documents/migrate.js";
import { keepAgain } from "./documents/unkept.js";
import { onPress, report } from "./notices.js";
import { preparePublishing } from "./publish.js";
import { puzzleView } from "./puzzle/view.js";
import { recall, remember } from "./storage.js";
import { capital } from "../shared/text.js";
import { worldView } from "./world/view.js";

/** The theme is the system's until the user asks for the other. */
function prepareTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let wanted = recall("theme", "");
  const isDark = () => (wanted ? wanted === "dark" : system.matches);
  const show = () => {
    document.documentElement.style.colorScheme = wanted;
    byId("dark").setAttribute("aria-pressed", String(isDark()));
  };
  byId("dark").addEventListener("click", () => {
    wanted = isDark() !== system.matches ? "" : isDark() ? "light" : "dark";
    remember("theme", wanted);
    show();
  });
  system.addEventListener("change", show);
  show();
}

async function start() {
  const catalogue = await ask("catalogue");
  await migrate(catalogue).catch(report);
  const views = { puzzle: await puzzleView(catalogue), world: worldView(catalogue) };
  const route = () => {
    const wanted = location.hash === "#world" ? "world" : "puzzle";
    document.title = `${capital(wanted)} · Combinatory Studio`;
    for (const [name, show] of Object.entries(views)) {
      byId(name).hidden = name !== wanted;
      document.querySelector(`nav [href="#${name}"]`)?.setAttribute("aria-current", name === wanted ? "page" : "false");
      show(name === wanted);
    }
  };
  addEventListener("hashchange", route);
  server.addEventListener("back", route);
  route();
}

for (const element of document.querySelectorAll("[data-icon]")) {
  element.prepend(icon(element.getAttribute("data-icon") ?? ""));
}
prepareTheme();
prepareDialogs();
preparePublishing();
onPress("keep-again", keepAgain);
onShortcut(document.body, (key) => (key === "?" ? () => openDialog("keys-dialog") : undefined));
start().catch((error) => {
  report(error);
  server.addEventListener("back", () => location.reload());
});
