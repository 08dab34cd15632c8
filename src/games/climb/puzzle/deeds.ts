import { z } from "zod";
import type { Side } from "../zipper.js";
import type { NodeId } from "./world.js";

/** An action that counts as a move. A node never holds two items, so `take` need not name one. */
export type Deed =
  | { readonly verb: "take" | "cut"; readonly at: NodeId }
  | { readonly verb: "graft"; readonly at: NodeId; readonly what: "cutting" | "limb" }
  /** `side` is the side that rises. */
  | { readonly verb: "bend"; readonly at: NodeId; readonly side: Side };

/** A letter and a node, such as `g12`. */
export const savedDeedSchema = z.string().regex(/^[tcgmlr]\d{1,2}$/);

export function saveDeed(deed: Deed): string {
  if (deed.verb === "graft") return `${deed.what === "limb" ? "m" : "g"}${deed.at}`;
  return `${(deed.verb === "bend" ? deed.side : deed.verb).charAt(0)}${deed.at}`;
}

export function loadDeed(saved: string): Deed {
  const [letter, at] = [saved.charAt(0), Number(saved.slice(1))];
  if (letter === "g" || letter === "m")
    return { verb: "graft", at, what: letter === "m" ? "limb" : "cutting" };
  if (letter === "l" || letter === "r") return { verb: "bend", at, side: letter === "l" ? "left" : "right" };
  return { verb: letter === "c" ? "cut" : "take", at };
}
