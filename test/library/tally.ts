import * as kit from "../../src/library/index.js";

export const SENTENCES = { title: "Tally", count: "The count is {count}." };

/** The definition of the least game that keeps the contract. */
export function tallyDefinition(name = "tally", catalogueName = name) {
  const say = kit.catalogue(catalogueName, SENTENCES);
  return {
    name,
    title: say.title(),
    catalogue: say,
    help: {
      emoji: "🔢",
      summary: say.title(),
      rules: say.title(),
      examples: [],
      quickStart: "start",
      quitLine: "end",
    },
    grammar: kit.oneOf(["start", "add", "end"]),
    schema: kit.z.looseObject({ player: kit.z.string(), count: kit.z.int(), over: kit.z.boolean() }),
    step(state, command, { player }) {
      if (command === "start") return kit.started({ player, count: 0, over: false, unset: undefined });
      if (!state) return kit.noGame(say.title(), name, "start");
      return kit.moved({ ...state, count: state.count + 1, over: command === "end" });
    },
    view: ({ count }) => ({ text: say.count({ count }), buttons: [[{ label: "+", line: "add" }]] }),
    standing: ({ over, player }) => ({ over, seats: [player] }),
    results: ({ player }) => [{ player, outcome: "won", points: 3 }],
  };
}
