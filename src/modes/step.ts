import { common } from "../kit/common.js";
import type { Context, OtherGame, OtherGames } from "../kit/game.js";
import { notYours, type Refused, refused, shown, started } from "../kit/outcome.js";
import { askToGiveUp, confirmation, gameOver, noGame } from "../kit/prompts.js";
import { seedOf } from "../kit/random.js";
import { code, lines, paragraphs, SOMEONE } from "../kit/text.js";
import { say } from "../locales/en/match.js";
import { say as race } from "../locales/en/race.js";
import { askAgain, propose, stepChallenge } from "./challenge.js";
import { type Challenge, limitsOf } from "./challenge-state.js";
import { dayAskedFor } from "./daily-date.js";
import { historyPage } from "./history.js";
import { isGathering } from "./lobby.js";
import { openButton, showButton, soloButtons } from "./match-buttons.js";
import { latestDeadline } from "./outages.js";
import type {
  Command,
  Event,
  Rules,
  SessionContext,
  SessionOutcome,
  SessionState,
  StartRequest,
} from "./rules.js";
import { leave, makeMove, tick } from "./table.js";
import { isOver, newTable, playerToMove, stillPlaying, type Table } from "./table-state.js";
import { howItEnded } from "./table-view.js";
import { rotated, seatingFor } from "./terms.js";
import { listGames, watch } from "./watching.js";

const lackingGame = (refusal: Refused): Refused => ({ ...refusal, lacksGame: true });

/** Routes one command to the code that handles it: a lobby, a game being played, or the game's own `respond`. */
export class Stepper<State, Move, Options, Job, Query> {
  constructor(
    private readonly rules: Rules<State, Move, Options, Job, Query>,
    private readonly context: SessionContext<State, Options>,
  ) {}

  step(
    session: SessionState<State, Options> | undefined,
    command: Command<Move, Options, Query> | Event,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { rules, context } = this;
    switch (command.kind) {
      case "query":
        return this.respond(session, command.query);
      case "start":
        return this.start(command, context.seed);
      case "daily":
        return this.startDaily(command, command.day ?? context.today);
      case "past daily": {
        const day = dayAskedFor(command.date, context.today);
        if (typeof day !== "number") return day;
        return new Stepper(rules, { ...context, today: day }).step(session, command.start);
      }
      case "open": {
        const { terms, opponents } = command;
        return propose(
          rules,
          terms,
          opponents.length > 0 ? seatingFor([context.player, ...new Set(opponents)], terms) : undefined,
          context,
        );
      }
      case "games":
        return listGames(rules, command.page, context);
      case "history":
        return historyPage(rules, command.player ?? context.player, context.history ?? [], command.page);
      case "watch":
        return watch(rules, command.player, context);
      case "show":
        if (command.otherwise && !this.isLive(session)) return this.step(session, command.otherwise);
        return session ? shown() : this.noGame();
    }
    if (command.kind === "begin" && !this.isLive(session))
      return propose(rules, { pace: "live" }, undefined, context);
    if (session === undefined) return this.noGame();
    return session.kind === "challenge"
      ? this.whileGathering(session, command)
      : this.atTable(session, command);
  }

  private respond(
    session: SessionState<State, Options> | undefined,
    query: Query,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { today, wins = 0, run = 0, scripted = false, room } = this.context;
    const current =
      session?.kind === "table" && this.mayPlay(session) ? this.described(session, true) : undefined;
    const response = this.rules.respond?.(query, {
      ...this.gameContext(),
      current,
      today,
      wins,
      run,
      scripted,
      room,
    });
    if (response === undefined) throw new Error(`${this.rules.name} read a query, and has no \`respond\`.`);
    if (response.kind === "thinking")
      return { ...response, commandFor: (answer: Query) => ({ kind: "query", query: answer }) };
    if (response.kind === "aside" || response.kind === "asking" || response.kind === "refused")
      return response;
    return this.step(session, response);
  }

  private start(
    { options, say: said, move, confirmed }: StartRequest<Move, Options>,
    seed: number,
    day?: number,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { rules, context } = this;
    const table = { ...newTable(rules, context.player, options, { seed, now: context.now }), day };
    const first =
      move === undefined
        ? shown<never>()
        : makeMove(rules, table, move, { ...this.gameContext(), mayControl: true });
    if (first.kind === "refused") return first;
    if (first.kind !== "moved" && first.kind !== "shown")
      throw new Error(`A first move cannot be answered with "${first.kind}".`);
    const speech = { say: said || first.say ? paragraphs(said, first.say) : undefined, bare: first.bare };
    return { ...started(first.state ?? table, speech), confirmed };
  }

  private startDaily(
    request: StartRequest<Move, Options>,
    day: number,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { name, modes } = this.rules;
    const options =
      request.options ?? (typeof modes?.daily === "object" ? modes.daily.options(day) : undefined);
    return this.start({ ...request, options }, seedOf(name, day), day);
  }

  private whileGathering(
    challenge: Challenge<Options>,
    { kind }: Command<Move, Options, Query> | Event,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { rules, context } = this;
    if (!isGathering(challenge.lobby))
      return kind === "rematch" ? askAgain(rules, challenge, context) : this.noGame();
    switch (kind) {
      case "join":
      case "decline":
      case "cancel":
      case "begin":
      case "leave":
      case "time up":
        return stepChallenge(rules, challenge, kind, context);
      default:
        return lackingGame(refused(say.notAccepted({ show: code(`/${rules.name} show`) }), [showButton]));
    }
  }

  private atTable(
    table: Table<State, Options>,
    command: Command<Move, Options, Query> | Event,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { rules, context } = this;
    if (command.kind === "remind" || command.kind === "time up" || command.kind === "shown")
      return tick(rules, table, command, context);
    if (!this.mayPlay(table)) return this.noGame();
    if (isOver(rules, table)) return this.afterwards(table, command.kind);
    // In the terminal the players share a keyboard, so a line counts as coming from the player whose turn it is.
    const actor = (context.room.kind === "keyboard" && playerToMove(rules, table)) || context.player;
    switch (command.kind) {
      case "move": {
        const outcome = makeMove(rules, table, command.move, { ...this.gameContext(), player: actor });
        return outcome.kind === "thinking"
          ? { ...outcome, commandFor: (move: Move) => ({ kind: "move", move }) }
          : outcome;
      }
      case "join":
        // A double tap on Accept sends a second press after the match has started, which is no error.
        return shown();
      case "own board":
        return shown({ privately: true });
      case "ask to leave":
        return confirmation(say.confirmResign(), say.confirmResignButton(), "resign");
      case "leave":
        // A daily has only one attempt, so typed quitting asks first. The button that confirms sends the same command.
        if (table.day !== undefined && !context.pressed && !context.scripted)
          return askToGiveUp(common.askToQuitDaily(), rules.help.quitLine);
        return context.mayControl ? leave(rules, table, actor, "resigned", context) : notYours("quit");
      default:
        return refused(say.stillGoing({ show: code(`/${rules.name} show`) }), [showButton]);
    }
  }

  private afterwards(
    table: Table<State, Options>,
    kind: string,
  ): SessionOutcome<State, Move, Options, Job, Query> {
    const { rules, context } = this;
    const { terms, players, inTournament, race: timer } = table;
    if (timer?.outOfTime) return refused(race.timeIsUp());
    if (terms === undefined) return lackingGame(gameOver(rules.name, rules.help.quickStart));
    if (kind !== "rematch" || inTournament) {
      const over = say.over({ show: code(`/${rules.name} show`) });
      return lackingGame(refused(lines(over, howItEnded(rules, table)), [showButton]));
    }
    // A rematch rotates the order of the players, so that a different player moves first.
    const seating = rotated(players);
    return propose(rules, terms, seating.includes(SOMEONE) ? undefined : seating, context);
  }

  private isLive(session: SessionState<State, Options> | undefined): boolean {
    if (session?.kind === "challenge") return isGathering(session.lobby);
    return session !== undefined && !isOver(this.rules, session) && this.mayPlay(session);
  }

  /**
   * Whether the sender is a player of this game. The check is needed because a spectator's typed command is also
   * routed to a match in the channel.
   */
  private mayPlay(table: Table<State, Options>): boolean {
    const { rules, context } = this;
    const isShared = rules.players === "channel" && table.day === undefined;
    const players =
      isOver(rules, table) || context.room.kind === "keyboard" ? table.players : stillPlaying(table);
    return isShared || [...players, SOMEONE].includes(context.player);
  }

  private noGame(): SessionOutcome<State, Move, Options, Job, Query> {
    const { rules, context } = this;
    const { title, name, help } = rules;
    if (limitsOf(rules).most === 1) return noGame(title, name, help.quickStart);
    const [open, solo] = [openButton(rules), soloButtons(rules)];
    const [challenge, other] = [code(`/${name} challenge`), code(`/${name} ${(solo[0] ?? open).line}`)];
    const buttons = context.room.kind === "channel" ? [open, ...solo] : solo;
    return lackingGame(refused(say.notInGame({ title, challenge, other }), buttons));
  }

  private gameContext(): Context<State> {
    const { player, now, seed, mayControl } = this.context;
    return { player, now, seed, mayControl, others: this.otherGames() };
  }

  private otherGames(): OtherGames<State> {
    const { others, unplayedDays } = this.context;
    const games = others.flatMap(({ state, isHere }) =>
      state.kind === "table" ? this.described(state, isHere) : [],
    );
    return { games, unplayedDays };
  }

  private described(table: Table<State, Options>, isHere: boolean): OtherGame<State> {
    const { state, day, race: timer } = table;
    const raceEnds = timer && latestDeadline(timer, this.context);
    return { state, isOver: isOver(this.rules, table), isHere, day, raceEnds };
  }
}
