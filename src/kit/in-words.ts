import { mapParts, type Span, type Text } from "./text.js";
import type { View } from "./view.js";

function spanInWords(span: Span): Text {
  if (typeof span === "string") return [span.replaceAll(" · ", ", ")];
  if (span.kind === "picture") return inWords(span.described);
  return [span.kind === "art" ? span.plain : mapParts(span, inWords)];
}

/** Adapts a text for a screen reader: pictures become their descriptions, emoji become plain text, and `·` a comma. */
export const inWords = (said: Text): Text => said.flatMap(spanInWords);

/** Applies `inWords` to a view's text and to its buttons' labels. */
export const viewInWords = <V extends View>(view: V): V => ({
  ...view,
  text: inWords(view.text),
  menus: (view.wordControls ?? view).menus,
  buttons: (view.wordControls ?? view).buttons.map((row) =>
    row.map((button) =>
      typeof button.label === "string" ? button : { ...button, label: inWords(button.label) },
    ),
  ),
});
