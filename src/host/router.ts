import AsyncLock from "async-lock";
import { addressee, argumentsOf, firstWord, LONGEST_LINE } from "../commands/line.js";
import { type ParlourGrammar, parlourFor } from "../commands/parlour.js";
import { nearest } from "../commands/reading.js";
import { loadForgetMark } from "../community/forgotten.js";
import { code, joined, listed, paragraphs, quoted, type Text } from "../kit/text.js";
import { say } from "../locales/en/host.js";
import { say as reading } from "../locales/en/reading.js";
import { tidy } from "../parser/words.js";
import { NewerFormat } from "../storage/rows.js";
import { StoreError } from "../storage/store.js";
import { Unfinished } from "../unfinished.js";
import { onWallClock, type Post, privately, type Reply } from "./api/post.js";
import { type Request, withThreadChecked } from "./api/request.js";
import type { Background } from "./background/background.js";
import { type Jobs, taskFor } from "./background/jobs.js";
import { replyWithNames } from "./boards/names.js";
import { forget } from "./manage/forget.js";
import { manage } from "./manage/manage.js";
import { audienceOf, loadSender, type Sender, typingOf } from "./sessions/audience.js";
import { type CommitParts, type Committed, commit, look } from "./sessions/commit.js";
import { typedSession } from "./sessions/lookup.js";
import type { Scope } from "./sessions/scope.js";
import { UnknownGame } from "./sessions/session-rows.js";
import { withTimeout } from "./time/clock.js";
import { turnsPage } from "./turn/reply.js";
import { forRequest, REQUESTS_REMEMBERED, takeTurn } from "./turn/take-turn.js";
import type { PendingJob, Turn } from "./turn/turn.js";

const MOST_JOBS_A_REQUEST = 3;
/** If a hint or a review takes longer than this, the player first gets a "thinking" message. */
const QUICK_ADVICE_MS = 250;

function apology(error: unknown): Text {
  if (error instanceof NewerFormat) return say.newerFormat({ format: error.format });
  if (error instanceof UnknownGame) return say.unknownGame({ game: quoted(error.game) });
  if (!(error instanceof StoreError)) return say.failed();
  return error.outcome === "unsaved" ? say.unsaved() : say.perhapsSaved();
}

interface RouterParts extends CommitParts {
  readonly jobs: Jobs;
  readonly background: Background;
}

/** Sends each request to a game or to `/parlour`. If handling it fails, the player gets an error message. */
export class Router {
  readonly unfinished = new Unfinished();
  private readonly parlour: ParlourGrammar;
  /** Each player has a queue, so that their requests run in the order in which they arrived. */
  private readonly queues = new AsyncLock({ maxPending: REQUESTS_REMEMBERED - 1 });

  constructor(private readonly parts: RouterParts) {
    this.parlour = parlourFor(parts.games);
  }

  handle(request: Request): Promise<Reply | undefined> {
    return this.orApology(
      request,
      this.route(request).then(
        async (reply) => reply && replyWithNames(this.parts, request, await this.localised(request, reply)),
      ),
    );
  }

  /** Autocomplete: full command lines that complete the request's line, given the state of the player's game. */
  async suggest(request: Request): Promise<string[]> {
    const [name, rest] = firstWord(tidy(request.line));
    const rules = this.parts.games.find(({ game }) => game.name === name);
    if (rest.length > LONGEST_LINE || (rules === undefined && name !== this.parlour.definition.name))
      return [];
    const line = argumentsOf((rules ?? this.parlour).definition, rest);
    if (rules === undefined) return this.parlour.suggest(line).map((ending) => `${name} ${ending}`);
    const to = addressee(rules, line);
    const game = to.rules.game.name;
    const [sender, session] = await look(this.parts, (scope) =>
      Promise.all([loadSender(scope, request), typedSession(scope, request, game)]),
    );
    return to.rules
      .suggest(to.line, session?.state, typingOf(request, sender))
      .map((ending) => `${game} ${ending}`);
  }

  /** Converts a reply's timestamps from the games' clock to real time, and chooses its language if none is set. */
  private async localised(request: Request, answer: Reply): Promise<Reply> {
    const reply = onWallClock(answer, this.parts.presence.moment());
    return reply.audience ? reply : { ...reply, audience: audienceOf(request, await this.senderOf(request)) };
  }

  private senderOf(request: Request): Promise<Sender | undefined> {
    return look(this.parts, (scope) => loadSender(scope, request)).catch(() => undefined);
  }

  private async route(request: Request, agreedFor?: string): Promise<Reply | undefined> {
    const [name, rest] = firstWord(tidy(request.line));
    const rules = this.parts.games.find(({ game }) => game.name === name);
    const line = argumentsOf((rules ?? this.parlour).definition, rest.slice(0, 2 * LONGEST_LINE));
    if (rest.length > 2 * LONGEST_LINE || [...line].length > LONGEST_LINE) {
      return privately(say.lineTooLong({ limit: LONGEST_LINE }));
    }
    if (rules) {
      // `help` opens the game's help page, unless the game has its own use for the word, as the adventure does.
      if (firstWord(line)[0] === "help" && rules.read(line, undefined).kind === "refused")
        return this.manage(request, `help ${name}`);
      const to = addressee(rules, line);
      // Asking whether the bot may post in a private thread costs a Discord request, so a button press skips it, except
      // in a tournament or race.
      const mustAsk = request.isInThread !== undefined && (to.rules.game.contest || !request.press?.stamp);
      return this.play(
        { request: mustAsk ? await withThreadChecked(request) : request, ...to, agreedFor },
        MOST_JOBS_A_REQUEST,
      );
    }
    return name === this.parlour.definition.name
      ? this.manage(request, line)
      : privately(this.unknownCommand(name));
  }

  private async play(turn: Turn, jobsLeft: number, forgetMark?: string): Promise<Reply | undefined> {
    const { request, rules } = turn;
    const { jobs, clock } = this.parts;
    const answer = await this.answer(request, async (scope, sender) => {
      const loadMark = (): Promise<string | undefined> => loadForgetMark(scope.rows, request.player);
      if (turn.thought && ![forgetMark, undefined].includes(await loadMark()))
        return privately(say.forgottenMeanwhile());
      const result = await takeTurn(scope, turn, sender);
      return "job" in result ? { ...result, forgetMark: await loadMark() } : result;
    });
    if (answer === undefined || !("job" in answer)) return answer;
    if (jobsLeft === 0) return privately(say.keptMovingOn());
    const { purpose, job, about, meanwhile = say.thinking() } = answer;
    const objection = jobs.objection(purpose, taskFor(rules, job), request.player);
    if (objection) return privately(objection.why);

    const work = jobs
      .run(purpose, rules, answer, request.player)
      .then((command) =>
        this.play({ ...turn, thought: { command, about } }, jobsLeft - 1, answer.forgetMark),
      );
    if (purpose === "play" || turn.thought) return work;

    const advice = this.orApology(request, work);
    const later = advice.then((post = privately(say.answeredAlready())) =>
      this.localised(request, { ...post, private: true, board: false }),
    );
    return (
      (await withTimeout(clock, QUICK_ADVICE_MS, advice)) ?? {
        ...privately(meanwhile),
        replaces: turnsPage(request),
        later,
      }
    );
  }

  private async manage(request: Request, line: string): Promise<Reply | undefined> {
    let read = this.parlour.read(line, typingOf(request));
    // The player's saved language is loaded only if parsing fails without it. Waiting for the store first would let the
    // player's later requests overtake this one.
    if (read.kind === "refused")
      read = this.parlour.read(line, typingOf(request, await this.senderOf(request)));
    if (read.kind === "refused") return privately(read.why);
    const { command } = read;
    if (command.kind === "replace") return this.route({ ...request, line: command.line }, command.session);
    if (command.kind === "resume") {
      // No game has revision -1, so this counts as a press on an outdated message, which gets the current board.
      const press = { ...request.press, stamp: { session: command.session, revision: -1 } };
      return this.route({ ...request, line: command.line, press });
    }
    if (command.kind !== "forget confirmed") {
      const mustAsk = command.kind === "settings" && request.isInThread !== undefined;
      const checked = mustAsk ? await withThreadChecked(request) : request;
      return this.answer(request, (scope, sender) => manage(scope, checked, sender, command));
    }
    return this.inOrder(request, () =>
      forget(async (work) => (await this.commit(work)).result, this.parts.store, request.player),
    );
  }

  private answer<Answer extends Reply | PendingJob>(
    request: Request,
    work: (scope: Scope, sender: Sender) => Promise<Answer>,
  ): Promise<Answer | Post | undefined> {
    return this.inOrder(request, async () => {
      const { result, damaged } = await this.commit((scope) =>
        forRequest(scope, request, (sender) => work(scope, sender)),
      );
      return damaged && result && "text" in result
        ? { ...result, text: paragraphs(say.setAside(), result.text) }
        : result;
    });
  }

  private async commit<T>(work: (scope: Scope) => Promise<T>): Promise<Committed<T>> {
    const committed = await commit(this.parts, work);
    this.parts.background.follow(committed.effects);
    return committed;
  }

  private inOrder<T>({ player }: Request, work: () => Promise<T>): Promise<T | Post> {
    let began = false;
    const begin = (): Promise<T> => {
      began = true;
      return work();
    };
    return this.queues.acquire(player, begin).catch((error: unknown) => {
      if (began) throw error;
      return privately(say.tooManyWaiting({ limit: REQUESTS_REMEMBERED }));
    });
  }

  private orApology<T>(request: Request, answer: Promise<T>): Promise<T | Post> {
    return this.unfinished.track(answer).catch((err: unknown) => {
      this.parts.log.error({ err, channel: request.channel }, "Could not carry out a command");
      // The store may be what failed, so the error uses Discord's locale instead of the player's saved language.
      return { ...privately(apology(err)), audience: audienceOf(request) };
    });
  }

  private unknownCommand(word: string): Text {
    const games = this.parts.games.map(({ game }) => game.name);
    const meant = nearest(word, [...games, this.parlour.definition.name]);
    return joined(" ", [
      word !== "" && say.unknownCommand({ typed: quoted(word) }),
      meant !== undefined && reading.didYouMean({ keyword: code(`/${meant}`) }),
      say.beginWith({
        commands: listed(
          games.map((name) => code(`/${name}`)),
          "or",
        ),
      }),
    ]);
  }
}
