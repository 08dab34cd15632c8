import * as kit from "parlour-bot";
import { alt, inRange, match, moved, number, optional, refused, z } from "parlour-bot";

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
  again: "Play again",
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
export type Command = { kind: "start" } | { kind: "quit" } | { kind: "take" | "reply"; taken: number };

const isOver = ({ phase }: State): boolean => phase === "won" || phase === "lost";

function step(state: State | undefined, command: Command, context: kit.GameContext): kit.Outcome<State> {
  const { player, now, seed } = context;
  const deadline = now + TURN;
  if (command.kind === "start")
    return kit.started({ player, stones: kit.seeded(seed).pick([9, 10, 11, 13]), phase: "player", deadline });
  if (state === undefined) return kit.noGame(say.title(), "nim", "start");
  if (isOver(state)) return kit.gameOver("nim", "start");
  if (command.kind === "quit") return moved({ ...state, phase: "lost" });

  const stones = state.stones - command.taken;
  if (command.kind === "reply") {
    const phase = stones > 0 ? "player" : "lost";
    return moved({ ...state, stones, phase, deadline }, { say: say.replied(command) });
  }
  if (state.phase === "computer") return refused(say.wait());
  if (stones < 0) return refused(say.tooMany({ stones: state.stones }));
  return moved({ ...state, stones, phase: stones > 0 ? "computer" : "won" });
}

function view(state: State): kit.View {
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
    buttons: [isOver(state) ? [{ label: say.again(), line: "start" }] : takes],
  };
}

const howMany = optional(match("take")).andThen(inRange(number, 1, 3));
const grammar = alt<kit.Word, Command>(
  match("start", "new").as({ kind: "start" }),
  match("quit").as({ kind: "quit" }),
  howMany.map((taken) => ({ kind: "take", taken })),
);

export const nim = kit.defineGame<State, Command, number>({
  name: "nim",
  title: say.title(),
  catalogue: say,
  help: {
    emoji: "🪨",
    summary: say.summary(),
    rules: say.rules(),
    examples: [["/nim take 2", say.take()]],
    quickStart: "start",
    quitLine: "quit",
  },
  grammar,
  schema,
  step,
  view,
  standing: (state) => ({ over: isOver(state), seats: [state.player] }),
  results: ({ player, phase }) => [
    phase === "won" ? { player, outcome: "won", points: 1 } : { player, outcome: "lost" },
  ],
  // A job goes to the worker, and a deadline's command is stepped when its time has passed. Both outlast a restart.
  waiting: ({ phase, stones, deadline }) =>
    phase === "computer" ? { job: stones } : { until: deadline, command: { kind: "quit" } },
  worker: new URL("./nim-worker.js", import.meta.url),
});
