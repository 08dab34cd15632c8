import { z } from "zod";

export const CUTTINGS = ["hazel", "willow", "rowan"] as const;
export const ITEMS = [...CUTTINGS, "shears", "acorn", "jar", "lantern", "honey", "grub"] as const;
/** Each keeper holds one item until the player has dealt with the keeper. */
export const KEEPERS = ["squirrel", "owl", "hollow", "blossom"] as const;
/** Each barrier stands at a fork and blocks one of its branches. */
export const BARRIERS = ["bear", "brambles", "limb"] as const;
const OTHERS = ["bud", "canopy", "overhang", "woodpecker", "fireflies", "pool"] as const;
export const THINGS = [...OTHERS, ...KEEPERS, ...BARRIERS, ...ITEMS] as const;
export const RIDDLES = ["tips", "height", "forks"] as const;

export type Item = (typeof ITEMS)[number];
export type Thing = (typeof THINGS)[number];

export const MOST_MOVES = 2000;
export const MOST_PLAYERS = 100;

const count = z.int().min(0);
/** A saved world names each place by its path from the root before any graft, in L and R. */
const place = z.string().regex(/^[LR]{0,7}$/);

/** Fields that these rules have no use for, such as the places that the player has seen, are kept unread. */
export const schema = z.looseObject({
  mode: z.literal("adventure"),
  size: z.enum(["small", "medium", "large"]),
  origin: z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["chance", "chosen"]), seed: count }),
    z.object({ kind: z.literal("daily"), day: count.max(1e6) }),
  ]),
  world: z.object({
    places: z.record(place, z.string()).refine((places) => Object.keys(places).length <= 27),
    things: z.partialRecord(z.enum(THINGS), z.union([place, z.enum(KEEPERS)])),
    bars: z.partialRecord(z.enum(BARRIERS), z.enum(["left", "right"])),
    notches: z.array(place),
    vine: z.tuple([place, place]).optional(),
    wilted: z.enum(CUTTINGS).optional(),
    riddle: z.enum(RIDDLES),
  }),
  par: count,
  /** One letter for each move. `MOVES` in moves.ts defines the letters. */
  moves: z.string().max(MOST_MOVES),
  players: z.array(z.string()).max(MOST_PLAYERS),
  hints: count,
  /** A hash of the moves at the last hint, so that asking for the same hint twice counts once. */
  hintedAfter: z.int().optional(),
  undone: count,
  /** A meditation that was under way when the game was saved. Its board has no buttons until it ends. */
  meditation: z.looseObject({ until: z.number() }).optional(),
  ending: z.enum(["won", "quit"]).optional(),
});

export type ErrandsState = z.infer<typeof schema>;
export type World = ErrandsState["world"];
