import { climb } from "../../../src/commands/climb.js";
import { type ClimbState, isPlayed } from "../../../src/games/climb/game.js";
import { IDLE_REPLIES } from "../../../src/games/climb/prose/events.js";
import { prose } from "../../../src/games/climb/prose/phrasing.js";
import { spell } from "../english.js";
import { Harness } from "./harness.js";
import { ACTIONS } from "./scenes.js";

/** The first four are for a line that intends an action. One that should do nothing is misread or left alone. */
const VERDICTS = ["misread", "acted", "offered", "missed", "left alone"] as const;

export interface Judgement {
  readonly action: string;
  readonly phrasing: string;
  readonly verdict: (typeof VERDICTS)[number];
  readonly reply: string;
  /** The line changed the game, rightly or not. */
  readonly changed: boolean;
  /** The lines of the buttons that it was offered. */
  readonly offers: readonly string[];
}

interface Effect {
  /** The board, and what it leaves out: the hints taken, and which game it is. */
  readonly game: string;
  readonly said: string;
  /** The line was refused, asked about or answered with an idle remark. */
  readonly declined: boolean;
  readonly offers: readonly string[];
}

const IDLE_TEXTS = Object.values(IDLE_REPLIES).map((reply) => spell(prose(reply)));

function summary(state: ClimbState | undefined): string {
  const unseen = state && state.mode !== "classic" && [state.origin, state.hints, state.moves.length];
  return JSON.stringify([unseen, state && spell(climb.view(state).text)]);
}

function tried(scene: ClimbState | undefined, line: string): Effect {
  const harness = new Harness(scene);
  const { kind, say, buttons } = harness.type(line);
  // The host asks before a start takes the place of a game that has been played.
  const isDaily = harness.state?.mode === "shaping" && harness.state.origin.kind === "daily";
  const isHeld = kind === "started" && scene && isPlayed(scene) && !isDaily;
  const state = isHeld ? scene : harness.state;
  const asked = kind === "aside" && state?.mode !== "classic" && state?.question !== undefined;
  const said = spell(say).replace(/^\(I am .*\)\n?/, "");
  return {
    game: summary(state),
    said,
    declined: kind === "refused" || asked || IDLE_TEXTS.includes(said),
    offers: asked ? buttons.flat().map((button) => button.line) : [],
  };
}

/**
 * A line has acted if it changes the game just as the action's plain line does or, where that changes nothing, gets the
 * same reply. It is misread if it carries out anything else, even a free look. One that should do nothing is misread
 * if it changes the game, takes a hint, or starts or ends one.
 */
export function judge(action: string, phrasing: string): Judgement {
  const intended = ACTIONS[action];
  if (!intended) throw new Error(`"${action}" is not one of: ${Object.keys(ACTIONS).join(", ")}.`);
  const [scene, plain] = intended;
  const [before, got] = [summary(scene), tried(scene, phrasing)];
  const judged = (verdict: Judgement["verdict"]): Judgement => ({
    action,
    phrasing,
    verdict,
    reply: got.said,
    changed: got.game !== before,
    offers: got.offers,
  });
  if (plain === undefined) return judged(got.game === before ? "left alone" : "misread");

  const wanted = tried(scene, plain);
  const isRight = ({ game, said }: Effect): boolean =>
    game === wanted.game && (game !== before || said === wanted.said);
  if (isRight(got)) return judged("acted");
  if (got.game !== before || !got.declined) return judged("misread");
  return judged(got.offers.some((line) => isRight(tried(scene, line))) ? "offered" : "missed");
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
