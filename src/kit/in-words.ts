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

/** A text for a screen reader: each picture described, no emoji, and commas for the dots between items. */
export const inWords = (said: Text): Text => said.flatMap(spanInWords);

/** A view's text and its buttons' labels, in words. */
export const viewInWords = <V extends View>(view: V): V => ({
  ...view,
  text: inWords(view.text),
  buttons: view.buttons.map((row) =>
    row.map((button) =>
      typeof button.label === "string" ? button : { ...button, label: inWords(button.label) },
    ),
  ),
});
