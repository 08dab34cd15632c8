import { here } from "../../src/games/climb/errands/rules.js";
import { type Adventure, sceneOf } from "../../src/games/climb/errands/state.js";
import { spell } from "../../test/support/english.js";
import { Harness } from "./harness.js";
import { ACTIONS } from "./scenes.js";

export const VERDICTS = ["understood", "not understood", "taken for another action"] as const;

export interface Judgement {
  readonly action: string;
  readonly phrasing: string;
  readonly verdict: (typeof VERDICTS)[number];
  readonly reply: string;
}

function tried(scene: Adventure, line: string): { change: string; said: string; declined: boolean } {
  const harness = new Harness(scene);
  const { kind, say } = harness.type(line);
  const state = harness.state?.mode === "adventure" ? harness.state : undefined;
  return {
    change: JSON.stringify([
      state?.origin,
      [...(state?.moves ?? "")].sort(),
      state && here(sceneOf(state).position),
      state?.ending,
      state?.meditation?.seconds,
      state?.hints,
    ]),
    said: spell(say).replace(/^\(I am .*\)\n?/, ""),
    declined: kind === "refused" || (kind === "aside" && state?.question !== undefined),
  };
}

/**
 * A phrasing is understood if it changes the game just as the plain line does or, where that changes nothing,
 * gets the same reply. A refusal or a question counts as not understood. Anything else is another action.
 */
export function judge(action: string, phrasing: string): Judgement {
  const intended = ACTIONS[action];
  if (!intended) throw new Error(`"${action}" is not one of: ${Object.keys(ACTIONS).join(", ")}.`);
  const [scene, line] = intended;
  const [wanted, got, idle] = [tried(scene, line), tried(scene, phrasing), tried(scene, "look")];
  const same = got.change === wanted.change && (wanted.change !== idle.change || got.said === wanted.said);
  const verdict = got.declined ? VERDICTS[1] : same ? VERDICTS[0] : VERDICTS[2];
  return { action, phrasing, verdict, reply: got.said };
}

/** Each line is an action, a bar or a tab, and a phrasing. Blank lines and those that begin with # are skipped. */
export function judgeAll(file: string): Judgement[] {
  return file
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "" && !line.startsWith("#"))
    .map((line) => {
      const [, action = line, phrasing = ""] = /^\s*([\w-]+)\s*[|\t]\s*(.*)$/.exec(line) ?? [];
      // The host takes the command's own name off before the game sees a line.
      return judge(action, phrasing.replace(/^(\/?climb\b\s*)+/i, ""));
    });
}
