import { heading, joined, lines, paragraphs } from "../kit/text.js";
import type { View } from "../kit/view.js";
import { say as host } from "../locales/en/host.js";
import { say } from "../locales/en/privacy.js";
import { OVERVIEW_BUTTON } from "./navigation.js";

export const PRIVACY_PAGE: View = {
  text: paragraphs(
    lines(heading(say.title()), say.ids()),
    joined(" ", [say.games(), say.dailies(), say.records()]),
    joined(" ", [say.deleting(), say.bans()]),
  ),
  // The Forget button only asks for confirmation and does not erase at once, because a double tap on the button that
  // opened this page could land on it.
  buttons: [[{ label: host.forgetButton(), line: "parlour forget", style: "danger" }, OVERVIEW_BUTTON]],
};
