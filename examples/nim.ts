import * as kit from "parlour-bot";
import { inRange, match, moved, number, optional, refused, z } from "parlour-bot";

const TURN = 5 * 60_000;

const say = kit.catalogue("nim", {
  title: "Nim",
  summary: "Take the last stone before the computer does.",
  rules: "You and the computer take one, two or three stones by turns. Whoever takes the last one wins.",
  take: "take two stones",
  left: "{stones, plural, one {# stone is} other {# stones are}} left.",
  replied: "The computer took {taken}.",
  yourTurn: "{player} to move. Your time runs out {deadline}.",
  thinking: "The computer is thinking.",
  won: "{player} wins!",
  lost: "The computer wins.",
  wait: "Wait for the computer to move.",
  tooMany: "There {stones, plural, one {is only # stone} other {are only # stones}} to take.",
});

const schema = z.object({
  player: z.string(),
  stones: z.int().min(0),
  phase: z.enum(["player", "computer", "won", "lost"]),
  deadline: z.number(),
});

type State = z.infer<typeof schema>;
export type Move = { kind: "time up" } | { kind: "take" | "reply"; taken: number };

function step(state: State, move: Move, { now }: kit.Context): kit.Outcome<State> {
  if (move.kind === "time up") return moved({ ...state, phase: "lost" });
  const stones = state.stones - move.taken;
  if (move.kind === "reply") {
    const phase = stones > 0 ? "player" : "lost";
    return moved({ ...state, stones, phase, deadline: now + TURN }, { say: say.replied(move) });
  }
  if (state.phase === "computer") return refused(say.wait());
  if (stones < 0) return refused(say.tooMany({ stones: state.stones }));
  return moved({ ...state, stones, phase: stones > 0 ? "computer" : "won" });
}

function view(state: State): kit.Board {
  const { stones, phase } = state;
  const player = kit.player(state.player);
  const prompts = {
    player: say.yourTurn({ player, deadline: kit.time(state.deadline) }),
    computer: say.thinking(),
    won: say.won({ player }),
    lost: say.lost(),
  };
  const most = phase === "player" ? stones : 0;
  const takes = [1, 2, 3].map((n) => ({ label: `${n}`, line: `take ${n}`, disabled: n > most }));
  const heap = kit.art("🪨".repeat(stones), "o".repeat(stones));
  return {
    text: kit.lines(heap, say.left({ stones }), prompts[phase]),
    buttons: phase === "won" || phase === "lost" ? [] : [takes],
  };
}

// A job goes to the worker, and a deadline's move is stepped when its time has passed. Both outlast a restart.
function status({ player, phase, stones, deadline }: State): kit.Status<Move, number> {
  if (phase === "won") return { ranking: [[player]], scores: [{ player, points: 1 }] };
  if (phase === "lost") return { ranking: [[], [player]] };
  return { wait: phase === "computer" ? { job: stones } : { until: deadline, command: { kind: "time up" } } };
}

export const nim = kit.defineGame<State, Move, undefined, number>({
  name: "nim",
  title: say.title(),
  catalogue: say,
  help: { emoji: "🪨", summary: say.summary(), rules: say.rules(), examples: [["/nim take 2", say.take()]] },
  players: { min: 1, max: 1 },
  grammar: optional(match("take"))
    .andThen(inRange(number, 1, 3))
    .map((taken) => ({ kind: "take", taken })),
  schema,
  setup: ([player = ""], _, seed, now) => ({
    player,
    stones: kit.seeded(seed).pick([9, 10, 11, 13]),
    phase: "player",
    deadline: now + TURN,
  }),
  step,
  view,
  status,
  leave: (state) => ({ ...state, phase: "lost" }),
  worker: new URL("./nim-worker.js", import.meta.url),
});
