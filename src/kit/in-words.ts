import type { Span, Text } from "./text.js";
import type { View } from "./view.js";

function spanInWords(span: Span): Text {
  if (typeof span === "string") return [span.replaceAll(" · ", ", ")];
  switch (span.kind) {
    case "picture":
      return inWords(span.described);
    case "art":
      return [span.plain];
    case "strong":
    case "faint":
    case "untranslated":
      return [{ ...span, text: inWords(span.text) }];
    case "list":
      return [{ ...span, items: span.items.map(inWords) }];
    case "message": {
      const args = Object.entries(span.args ?? {});
      const worded = args.map(([name, arg]) => [name, typeof arg === "object" ? inWords(arg) : arg]);
      return [{ ...span, args: Object.fromEntries(worded) }];
    }
    default:
      return [span];
  }
}

/** Adapts a text for a screen reader: pictures become their descriptions, emoji become plain text, and `·` a comma. */
export const inWords = (said: Text): Text => said.flatMap(spanInWords);

/** Applies `inWords` to a view's text and to its buttons' labels. */
export const viewInWords = <V extends View>(view: V): V => ({
  ...view,
  text: inWords(view.text),
  buttons: view.buttons.map((row) =>
    row.map((button) =>
      typeof button.label === "string" ? button : { ...button, label: inWords(button.label) },
    ),
  ),
});
