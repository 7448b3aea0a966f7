// The Worlds dialog: every world that has been begun, loaded or dug in.

import { byId, fill, html, icon } from "../../shared/dom.js";
import { counted } from "../../shared/text.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { cover, stored, storedCard, when } from "../documents/list.js";
import { onPress } from "../notices.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {(id: string) => Promise<void>} show
 */
export function prepareWorlds(session, show) {
  async function relist() {
    const cards = (await stored("world")).map((head) => {
      const length = head.actions && html("span", { class: "help" }, counted(head.actions, "action"));
      const open = () => show(head.id).then(closeDialogs);
      return storedCard(head, cover(icon("aim"), head.name, when(head), length), {
        current: session.world,
        open,
        relist,
      });
    });
    const empty = html("li", { class: "help" }, "Each world that you begin, load or dig in will be kept here.");
    fill(byId("world-shelf"), ...cards, !cards.length && empty);
  }
  onPress("worlds", () => relist().then(() => openDialog("worlds-dialog")));
}
