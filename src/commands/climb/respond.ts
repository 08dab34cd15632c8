import { chooseTree, type TreeChoice, withRecent } from "../../games/climb/choice.js";
import {
  type ClimbJob,
  type ClimbMove,
  type ClimbOptions,
  type ClimbState,
  type Grown,
  HELP,
  isOver,
  isPlayed,
  type Opening,
  onlyVerbOf,
  refusalWhileMeditating,
} from "../../games/climb/game.js";
import { FIRST_LESSON, LESSONS } from "../../games/climb/lessons.js";
import type { ParsedLine } from "../../games/climb/play/outcomes.js";
import { replayPage, treeNumber } from "../../games/climb/view/replay.js";
import { among } from "../../kit/among.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { gameOver, noGame } from "../../kit/prompts.js";
import { lines } from "../../kit/text.js";
import { dateOf } from "../../kit/time.js";
import type { Button } from "../../kit/view.js";
import { say } from "../../locales/en/climb.js";
import type { Command, QueryContext, Response } from "../../modes/rules.js";
import type { ClimbQuery } from "./command.js";

type Context = QueryContext<ClimbState>;
type Answer = Response<ClimbMove, ClimbOptions, ClimbJob, ClimbQuery>;

const needsGame = among(["quit", "undo", "hint", "refrain", "options", "stuck"]);
const onlyLooks = among(["look", "examine", "map", "inventory", "score", "wonder"]);

/**
 * The command for Parlour to carry out, if the game's state is enough to decide it. Anything else is a query, for which
 * the host also loads the player's record and other games.
 */
export function directCommand(
  query: ClimbQuery,
  state: ClimbState | undefined,
): Command<ClimbMove, ClimbOptions, ClimbQuery> | undefined {
  const isAdventure = state?.mode === "shaping" && !isOver(state);
  switch (query.kind) {
    case "show":
      return refusalWhileMeditating(state) ? undefined : { kind: "show" };
    case "classic":
    case "askToQuit":
      return { kind: "move", move: query };
    case "play":
      if (onlyVerbOf(query.line) === "quit") return { kind: "leave" };
      return isAdventure ? { kind: "move", move: query } : undefined;
    case "ask":
      return isAdventure && !query.scripted ? { kind: "move", move: query } : undefined;
    default:
      return undefined;
  }
}

function grow({ current, others }: Context, choice: TreeChoice, opening: Opening): Answer {
  const games = [current, ...others.games.toReversed()].flatMap((game) =>
    game?.state.mode === "shaping" ? game.state : [],
  );
  return {
    kind: "thinking",
    purpose: "play",
    job: { kind: "grow", choice: withRecent(choice, games), opening },
  };
}

function startGrown({ tree, opening: { line, confirmed } }: Grown, { wins }: Context): Answer {
  const request = { options: { wins, ...tree }, move: { kind: "begin", line }, confirmed } as const;
  return tree.origin.kind === "daily"
    ? { kind: "daily", day: tree.origin.day, ...request }
    : { kind: "start", ...request };
}

/** With no game running, a move starts one. */
function withoutGame(line: ParsedLine, context: Context): Answer {
  const { current, seed, wins } = context;
  if (onlyVerbOf(line) === "help") return HELP;
  const verb = line.orders[0]?.verb;
  if (needsGame(verb) || line.supposing)
    return current ? gameOver("climb", "start") : noGame(say.title(), "climb", "start");
  if (current && line.orders.every((order) => onlyLooks(order.verb))) return { kind: "show" };
  // A new game has no last command, so "again" can only mean another game.
  return grow(context, chooseTree({}, seed, wins), { line: verb === "again" ? { orders: [] } : line });
}

function replay(step: number, tree: number | undefined, { current, others }: Context): Answer {
  const games = [current, ...others.games.toReversed()].map((game) => game?.state);
  const game = games.find(
    (each) => tree === undefined || (each?.mode === "shaping" && each.ending && treeNumber(each) === tree),
  );
  return game?.mode === "shaping" && game.ending ? replayPage(game, step) : refused(say.noReplay());
}

/**
 * A player who has not finished the lessons is offered the next one before their only attempt at today's daily. It
 * is a refusal so that nothing starts, and so that its buttons do not go stale when the channel's game moves on.
 */
function offerLesson({ wins, today, others, current, scripted }: Context): Refused | undefined {
  if (scripted || wins >= LESSONS.length || !others.unplayedDays.includes(today)) return undefined;
  // A lesson is a game for the whole channel, so it would have to replace the one that is being played.
  const isBusy = current && !current.isOver && current.day === undefined && isPlayed(current.state);
  const learn: Button = isBusy
    ? { label: say.rulesButton(), line: "help" }
    : { label: say.lessonButton(), line: "lesson", style: "success" };
  const daily: Button = {
    label: say.playDailyButton(),
    line: `start daily now ${dateOf(today)}`,
    style: "primary",
  };
  return refused(
    lines(say.lessonFirst({ number: wins + 1, count: LESSONS.length }), isBusy && say.lessonElsewhere()),
    [learn, daily].map((button) => ({ ...button, suggested: true })),
  );
}

/** `confirmed` means that the query is the player's answer to a question, so the host need not ask again. */
export function respond(query: ClimbQuery, context: Context, confirmed?: boolean): Answer {
  const { current, player, scripted, today, seed: chance, wins } = context;
  const direct = directCommand(query, current?.state);
  if (direct) return direct;
  if (query.kind === "reply")
    return query.asked === player ? respond(query.theirs, context, true) : respond(query.otherwise, context);
  if (query.kind === "ask" && query.scripted)
    return respond(scripted ? query.scripted : { ...query, scripted: undefined }, context);
  if (query.kind === "replay") return replay(query.step, query.tree, context);
  if (query.kind === "grown") return startGrown(query, context);
  // A daily is separate from the channel's game, so it need not wait for a meditation there.
  const isDaily = query.kind === "start" && query.seed === "daily";
  const refusal = isDaily
    ? !query.skipsLesson && offerLesson(context)
    : refusalWhileMeditating(current?.state);
  if (refusal) return refusal;

  switch (query.kind) {
    case "start": {
      const { size, seed, line } = query;
      const choice: TreeChoice =
        seed === "daily"
          ? { size: "medium", origin: { kind: "daily", day: today } }
          : chooseTree({ size, seed }, chance, wins);
      return grow(context, choice, { line, confirmed });
    }
    case "lesson": {
      const { seed } = LESSONS[(query.number ?? wins + 1) - 1] ?? FIRST_LESSON;
      return grow(context, chooseTree({ size: "small", seed }, chance, wins), {
        line: { orders: [] },
        confirmed,
      });
    }
    case "startClassic":
      return {
        kind: "start",
        options: "classic",
        say: lines(say.classicWelcome(), say.classicOpening()),
        confirmed,
      };
    case "play":
      return withoutGame(query.line, context);
    case "ask":
      return refused(query.say, query.buttons);
    case "refuse":
      return refused(query.why);
    default:
      return { kind: "show" };
  }
}
