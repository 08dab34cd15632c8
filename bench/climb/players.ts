import { isOver } from "../../src/games/climb/game.js";
import { spell } from "../../test/support/english.js";
import type { Harness } from "./harness.js";

const isLive = ({ state }: Harness): boolean => state !== undefined && !isOver(state);

/** Types what each hint ends with. It gives the last reply, or nothing if a hint led nowhere. */
export function followHints(harness: Harness, most = 200): string | undefined {
  for (let turn = 0; turn < most; turn++) {
    const line = /`([^`]+)`$/.exec(spell(harness.type("hint").text))?.[1];
    const reply = line === undefined ? undefined : harness.type(line);
    if (reply?.kind !== "moved") return undefined;
    if (!isLive(harness)) return spell(reply.text);
  }
  return undefined;
}
