import { type Refused, refused } from "../../kit/outcome.js";
import { code, joined, quoted, text, untranslated } from "../../kit/text.js";
import { say } from "../../locales/en/climb.js";
import { MOVES } from "./moves.js";

const MOST_ORDERS = 20;

export type ErrandsMove =
  | { readonly kind: "help" | "hint" | "askToQuit" | "wake" }
  | { readonly kind: "undo"; readonly count: number }
  /** Each order is `go to` a thing, `answer` and a number, or words from the line of a move. */
  | { readonly kind: "play"; readonly orders: readonly string[] };

/** The board shows the whole tree and all that is in it, so it answers every question. */
const LOOK = /^(l|i|look|show|map|inventory|score|(look|examine|x|talk|where|meditate)\b[^,]*)$/;

const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^(get|grab|pick up) /, "take "],
  [/^(go|climb) (?=left|right|down)/, ""],
  [/^r$/, "right"],
  [/^d$/, "down"],
  [/^(?=\d+$)/, "answer "],
  [/\bhoney\b/, "honeycomb"],
  [/\bcracked limb\b/, "limb"],
  [/^(give \w+) to .+/, "$1"],
];

/** Whether every word of `part` is in `whole`, as with "hazel" and "hazel cutting". */
export const abbreviates = (part: string, whole: string): boolean =>
  part.split(" ").every((word) => whole.split(" ").includes(word));

/** An order names a move by its verb and any of its other words: "graft", "graft cutting", "graft hazel". */
export const namesMove = (order: string, line: string): boolean =>
  order.split(" ")[0] === line.split(" ")[0] && abbreviates(order, line);

const isOrder = (order: string): boolean =>
  /^(go to [a-z ]{1,20}|answer \d{1,4})$/.test(order) ||
  MOVES.some(({ line }) => line !== "answer" && namesMove(order, line));

export function read(
  line: string,
): ErrandsMove | { readonly kind: "show" } | { readonly kind: "leave" } | Refused {
  const clauses = line
    .toLowerCase()
    .replace(/\b(the|please)\b/g, "")
    .split(/[,;!]|\.(?!\d)|\b(?:and|then)\b/)
    .map((clause) => clause.trim().replace(/ +/g, " "))
    .filter(Boolean);
  const whole = clauses.join();
  if (LOOK.test(whole)) return { kind: "show" };
  if (whole === "quit") return { kind: "leave" };
  if (whole === "help" || whole === "hint") return { kind: whole };
  if (whole === "quit ask") return { kind: "askToQuit" };
  const undo = /^undo(?: ([1-9]\d{0,3}))?$/.exec(whole);
  if (undo) return { kind: "undo", count: Number(undo[1] ?? 1) };

  const orders = clauses.map((clause) =>
    SYNONYMS.reduce((order, [from, to]) => order.replace(from, to), clause),
  );
  if (orders.length > MOST_ORDERS)
    return refused(say.tooManyOrders({ count: orders.length, most: MOST_ORDERS }));
  if (orders.length > 0 && orders.every(isOrder)) return { kind: "play", orders };
  const unknown = orders.find((order) => !isOrder(order)) ?? line;
  return refused(
    joined(" ", [
      say.lostAt({ typed: quoted(unknown) }),
      untranslated(text`${code("/climb help")} lists the commands of this tree.`),
    ]),
  );
}
