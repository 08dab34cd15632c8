import { readFileSync } from "node:fs";
import { type Adventure, adventureSchema } from "../../../src/games/climb/errands/state.js";

const GROWN: Record<string, object> = JSON.parse(
  readFileSync(new URL("errands.json", import.meta.url), "utf8"),
);

/** Worlds that the first edition grew, by size and seed: "medium 139874". */
export const ERRAND_WORLDS = Object.keys(GROWN);

/** A saved game of the first edition, with no move made. */
export function errandGame(name: string): Adventure {
  const [size, seed] = name.split(" ");
  const fresh = { mode: "adventure", size, moves: "", seen: [""], players: [], hints: 0, undone: 0 };
  return adventureSchema.parse({ ...fresh, origin: { kind: "chance", seed: Number(seed) }, ...GROWN[name] });
}
