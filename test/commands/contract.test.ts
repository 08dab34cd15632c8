import { describe, expect, it } from "vitest";
import { games } from "../../src/commands/index.js";
import { CHECKS } from "../../src/library/contract/checks.js";
import { Trial } from "../../src/library/contract/trial.js";
import { inlineWorkers } from "../support/parlour.js";

describe.each(games.map((rules) => [rules.game.name, rules]))("%s", (_, rules) => {
  it.each(Object.entries(CHECKS))("%s", async (title, check) => {
    const trial = new Trial({ rules, patterns: {} }, inlineWorkers);
    await trial.run(check);
    if (title.endsWith("wherever play leads"))
      expect([...trial.kinds]).toEqual(expect.arrayContaining(["started", "moved", "shown", "refused"]));
  });
});
