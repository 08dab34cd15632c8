import * as kit from "../../src/library/index.js";

export const SENTENCES = { title: "Tally", count: "The count is {count}." };

/** The definition of the smallest game that passes `checkGame`. */
export function tallyDefinition(name = "tally", catalogueName = name) {
  const say = kit.catalogue(catalogueName, SENTENCES);
  return {
    name,
    title: say.title(),
    catalogue: say,
    help: { emoji: "🔢", summary: say.title(), rules: say.title() },
    players: { min: 1, max: 1 },
    grammar: kit.oneOf(["add", "end"]),
    schema: kit.z.looseObject({ player: kit.z.string(), count: kit.z.int(), over: kit.z.boolean() }),
    setup: ([player]) => ({ player, count: 0, over: false, unset: undefined }),
    step: (state, move) => kit.moved({ ...state, count: state.count + 1, over: move === "end" }),
    view: ({ count }) => ({ text: say.count({ count }), buttons: [[{ label: "+", line: "add" }]] }),
    status: ({ over, player }) => (over ? { ranking: [[player]], scores: [{ player, points: 3 }] } : {}),
    leave: (state) => ({ ...state, over: true }),
  };
}
