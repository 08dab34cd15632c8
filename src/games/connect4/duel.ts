import { aside, refused, started } from "../../kit/outcome.js";
import { art, lines, strong, type Text, text } from "../../kit/text.js";
import { say } from "../../locales/en/connect4.js";
import type { Player } from "./board.js";
import type { Verdict } from "./engine/analysis.js";
import type { Level } from "./engine/opponent.js";
import { keycap } from "./picture.js";
import { standard, toMove } from "./position.js";
import type { Context, Duel, Of, Play, Step } from "./state.js";

export function startDuel(level: Level, side: Player, context: Context): Step {
  const duel: Duel = {
    kind: "duel",
    player: context.player,
    computer: context.room.self,
    side,
    ...standard(""),
    level,
    seed: context.seed,
  };
  return started(duel);
}

export function askForHint(play: Play): Step {
  if (play.kind === "match") return refused(say.noHintsInMatch());
  if (toMove(play) !== play.side) return refused(say.noHintWhileThinking());
  const job = { kind: play.kind === "duel" ? "judge" : "point", moves: play.moves } as const;
  return { kind: "thinking", job, purpose: "advice", meanwhile: say.hintComing() };
}

function verdictList(verdicts: readonly (Verdict | "full")[]): Text {
  return lines(
    strong(say.hintHeading()),
    ...verdicts.map(
      (verdict, index) => text`${art(keycap(index + 1), `${index + 1}:`)} ${say.hintVerdict({ verdict })}`,
    ),
  );
}

export function giveHint(play: Play, hint: Of<"judged" | "pointed">): Step {
  const advice =
    hint.kind === "judged" ? verdictList(hint.verdicts) : say.hintColumn({ column: hint.column });
  return aside(advice, play.kind === "match" ? play : { ...play, hinted: true });
}
