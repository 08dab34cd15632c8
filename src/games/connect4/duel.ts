import { aside, refused, started } from "../../kit/outcome.js";
import { art, lines, strong, type Text, text } from "../../kit/text.js";
import type { Player } from "./board.js";
import type { Verdict } from "./engine/analysis.js";
import type { Level } from "./engine/opponent.js";
import { keycap } from "./picture.js";
import { standard, toMove } from "./position.js";
import type { Duel, Here, Of, Play, Step } from "./state.js";

const VERDICTS: Record<Verdict | "full", string> = {
  win: "win",
  draw: "draw",
  loss: "loss",
  unproved: "not proved",
  full: "full",
};

export function startDuel(level: Level, side: Player, here: Here): Step {
  const duel: Duel = {
    kind: "duel",
    player: here.player,
    computer: here.room.self,
    side,
    ...standard(""),
    level,
    seed: here.seed,
  };
  return started(duel);
}

export function askForHint(play: Play): Step {
  if (play.kind === "match")
    return refused(text`Hints are for games against the computer. This one you can review once it is over.`);
  if (toMove(play) !== play.side)
    return refused(text`The computer is thinking. Ask again when it is your move.`);
  const job = { kind: play.kind === "duel" ? "judge" : "point", moves: play.moves } as const;
  return { kind: "thinking", job, purpose: "advice", meanwhile: text`Working out your hint…` };
}

function verdictList(verdicts: readonly (Verdict | "full")[]): Text {
  return lines(
    strong("Each column, with best play from there"),
    ...verdicts.map(
      (verdict, index) => text`${art(keycap(index + 1), `${index + 1}:`)} ${VERDICTS[verdict]}`,
    ),
  );
}

export function giveHint(play: Play, hint: Of<"judged" | "pointed">): Step {
  const advice =
    hint.kind === "judged" ? verdictList(hint.verdicts) : text`Have a look at column ${hint.column}.`;
  return aside(advice, play.kind === "match" ? play : { ...play, hinted: true });
}
