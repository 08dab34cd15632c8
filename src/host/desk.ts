import { guide, overview } from "../commands/help.js";
import { definitions, gameNamed, games, parlour } from "../commands/index.js";
import { argumentsOf, firstWord, LONGEST_LINE } from "../commands/line.js";
import { nearest } from "../commands/reading.js";
import { code, joined, listed, paragraphs, quoted, type Text, text } from "../kit/text.js";
import type { Log } from "../log.js";
import { tidy } from "../parser/words.js";
import { StoreError } from "../storage/store.js";
import { type Clock, withTimeout } from "./clock.js";
import { shareDaily, stopGames } from "./housekeeping.js";
import type { Post, Reply } from "./post.js";
import { privately, publicly } from "./present.js";
import { FORGET_QUESTION, forget } from "./records/forget.js";
import { serverOf } from "./records/keep.js";
import { leaderboard, statsOf } from "./records/reports.js";
import type { Request } from "./request.js";
import { keys, type Rows } from "./rows.js";
import type { Steward } from "./steward.js";
import type { Draft, Table } from "./table.js";
import type { Thinker } from "./thinker.js";
import { type Order, type Pending, takeTurn, turnsPage } from "./turn.js";
import type { Visitor } from "./visitor.js";

const MOST_WAITING = 100;
const MOST_RETHINKS = 3;
/** Advice that comes this quickly needs no "working on it" before it. */
const PATIENCE_MS = 250;

const SET_ASIDE = text`Something saved here could not be read. I have set it aside for whoever runs this bot, and you can play on.`;

function unknownCommand(word: string): Text {
  const names = definitions.map(({ name }) => name);
  const meant = nearest(word, names);
  return joined(" ", [
    word !== "" && text`I don't know ${quoted(word)}.`,
    meant !== undefined && text`Did you mean ${code(`/${meant}`)}?`,
    text`Begin with ${listed(
      games.map(({ game }) => code(`/${game.name}`)),
      "or",
    )}, or see ${code("/parlour help")}.`,
  ]);
}

function apology(error: unknown): Text {
  if (!(error instanceof StoreError))
    return text`Something went wrong on my side, and it has been logged. Your game is safe: please try again.`;
  return error.outcome === "unsaved"
    ? text`I can't use my storage just now, so that did not go through. Your games are safe: please try again in a moment.`
    : text`My storage did not answer in time, so I can't tell whether that went through. In a moment, press a button or ask me to ${code("show")} the game to see where it stands.`;
}

/** Where requests are taken in, sent to the right place, and always answered. */
export class Desk {
  private readonly waiting = new Map<string, number>();

  constructor(
    private readonly visitor: Visitor,
    private readonly steward: Steward,
    private readonly thinker: Thinker,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async handle(request: Request): Promise<Reply | undefined> {
    const { channel } = request;
    const ahead = this.waiting.get(channel) ?? 0;
    if (ahead >= MOST_WAITING) {
      return privately(
        text`${MOST_WAITING} commands are already waiting in this channel, which is the limit. Please try again in a moment.`,
      );
    }
    this.waiting.set(channel, ahead + 1);
    const reply = await this.orApology(request, this.route(request));
    const left = (this.waiting.get(channel) ?? 1) - 1;
    if (left === 0) this.waiting.delete(channel);
    else this.waiting.set(channel, left);
    return reply;
  }

  private orApology<T>({ channel }: Request, answer: Promise<T>): Promise<T | Post> {
    return answer.catch((err: unknown) => {
      this.log.error({ err, channel }, "Could not carry out a command");
      return privately(apology(err));
    });
  }

  private async route(request: Request): Promise<Reply | undefined> {
    const [name, rest] = firstWord(tidy(request.line));
    const rules = gameNamed(name);
    const line = argumentsOf((rules ?? parlour).definition, rest.slice(0, 2 * LONGEST_LINE));
    if (rest.length > 2 * LONGEST_LINE || [...line].length > LONGEST_LINE) {
      return privately(text`That line is too long: the limit is ${LONGEST_LINE} characters.`);
    }
    if (rules) return this.play({ request, rules, line }, MOST_RETHINKS);
    return name === parlour.definition.name ? this.manage(request, line) : privately(unknownCommand(name));
  }

  /** Acts in the request's channel, unless that request has acted there before. */
  private async once<Other extends Pending>(
    request: Request,
    act: (table: Table) => Draft | Other,
  ): Promise<Post | Other | undefined> {
    const { result, damaged } = await this.steward.visit(
      request,
      (table) => {
        const { channel } = table;
        if (channel.hasSeen(request.id)) return undefined;
        const before = channel.sessions;
        const answer = act(table);
        // A press that put its own stamp out of date cannot act again, and need not be remembered.
        const spent = request.press?.stamp !== undefined && table.at(request.press.stamp) === undefined;
        if (channel.sessions !== before && !spent) channel.remember(request.id);
        return answer;
      },
      request.press?.stamp,
    );
    if (typeof result !== "function") return result;
    const message = result();
    return damaged ? { ...message, text: paragraphs(SET_ASIDE, message.text) } : message;
  }

  private async play(order: Order, rethinks: number): Promise<Reply | undefined> {
    const { request, rules } = order;
    const answer = await this.once<Pending>(request, (table) => takeTurn(table, order));
    if (answer === undefined || !("job" in answer)) return answer;
    if (rethinks === 0)
      return privately(text`The game kept moving on while I was thinking. Please ask again.`);
    const { purpose, job, about, meanwhile = text`Thinking…` } = answer;
    const objection = this.thinker.objection(purpose, request.player);
    if (objection) return privately(objection.why);

    const work = this.thinker
      .think(purpose, { game: rules.game.name, job }, request.player)
      .then((command) => this.play({ ...order, thought: { command, about } }, rethinks - 1));
    if (purpose === "play" || order.thought) return work;

    const advice = this.steward.inHand.track(this.orApology(request, work));
    const later = advice.then((message = privately(text`That has been answered already.`)) => ({
      ...message,
      private: true,
      board: false,
    }));
    return (
      (await withTimeout(this.clock, PATIENCE_MS, advice)) ?? {
        ...privately(meanwhile),
        replaces: turnsPage(request),
        later,
      }
    );
  }

  private async manage(request: Request, line: string): Promise<Post | undefined> {
    const reading = parlour.read(line);
    if (reading.kind === "refused") return privately(reading.why);
    const { command } = reading;
    const server = serverOf(request);
    const report = async (write: (rows: Rows) => Promise<Text>): Promise<Post> =>
      publicly(await this.visitor.withRows(keys.server(server), write));
    switch (command.kind) {
      case "help": {
        const view = command.about ? guide(command.about) : overview(games);
        return privately(view.text, view.buttons);
      }
      case "stats":
        return report((rows) => statsOf(rows, server, command.player ?? request.player));
      case "top":
        return report((rows) => leaderboard(rows, server, command.of, request.player));
      case "forget":
        return command.confirmed ? forget(this.visitor, this.steward, request.player) : FORGET_QUESTION;
      case "stop":
        return this.once<never>(request, (table) => stopGames(table, request));
      case "share":
        return this.once<never>(request, (table) => shareDaily(table, request));
    }
  }
}
