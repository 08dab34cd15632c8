import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import { games as allGames } from "../../src/commands/index.js";
import { sameThread } from "../../src/host/background/workers.js";
import { createHost } from "../../src/host/host.js";
import { Presence } from "../../src/host/time/presence.js";
import { StillClock } from "./discord/clock.js";
import { labelOf, markdown } from "./english.js";
import { doJob } from "./jobs.js";
import { openForTest } from "./stores.js";

export const [ANN, BEN, CAT, BOT] = ["1001", "1002", "1003", "9000"];
export const HERE = { channel: "500", server: "70" };

/** The real jobs, without threads. */
export const inlineWorkers = {
  run: async (_purpose, task) => doJob(task.game, task.job),
  draw: sameThread.draw,
  close: async () => {},
};

/** Workers that do nothing until released. */
export function heldWorkers() {
  const held = [];
  let open = false;
  return {
    held,
    holding: (count) => vi.waitFor(() => expect(held).toHaveLength(count), 20_000),
    release() {
      open = true;
      for (const go of held.splice(0)) go();
    },
    async run(purpose, task) {
      if (!open) await new Promise((go) => held.push(go));
      return inlineWorkers.run(purpose, task);
    },
    draw: sameThread.draw,
    close: async () => {},
  };
}

const optionsOf = ({ menus = [] }) => menus.flatMap((menu) => menu.options ?? []);

const readable = (message) =>
  message && {
    ...message,
    says: markdown(message.text),
    labels: message.buttons.flat().map(labelOf),
    options: optionsOf(message).map(labelOf),
  };

/** The real host on a real store, with a clock that stands still and no front end. `seed` gives the games their chance. */
export async function openParlour({
  url = "sqlite://:memory:",
  clock = new StillClock(),
  workers = inlineWorkers,
  store,
  games = allGames,
  seed,
} = {}) {
  store ??= await openForTest(url);
  const logged = [];
  const log = pino({ level: "warn" }, { write: (line) => logged.push(JSON.parse(line)) });
  const frontEnd = {
    kind: "discord",
    serves: (location) => parlour.serves(location),
    reachableSince: () => parlour.reachableSince,
    outages: () => parlour.outages,
    async announce(location, message) {
      if (parlour.deliver) parlour.announced.push({ ...readable(message), location });
      return parlour.deliver;
    },
    async post(location, message, nonce) {
      const outcome = await parlour.postOutcome();
      if (outcome === "done") parlour.posted.push({ ...readable(message), location, nonce });
      return outcome;
    },
  };
  const onResult = (ending) => parlour.endings.push(ending);
  async function open() {
    const presence = new Presence({ store, clock, log });
    await presence.ready();
    return createHost({ games, store, frontEnd, log, clock, workers, presence, seed, onResult });
  }
  const request = (player, line, more) => ({
    ...HERE,
    id: randomUUID(),
    player,
    line,
    manager: false,
    admin: false,
    mayPost: true,
    room: { kind: "channel", self: BOT, bots: [] },
    ...more,
  });
  const use = (player, { stamp }, { line, unstamped }, more) =>
    parlour.type(player, line, { ...more, press: { stamp: unstamped ? undefined : stamp } });

  const parlour = {
    store,
    clock,
    logged,
    host: await open(),
    /** The games that have ended with a result. */
    endings: [],
    announced: [],
    deliver: true,
    deliverReplies: true,
    posted: [],
    postOutcome: () => "done",
    reachableSince: 0,
    outages: [],
    serves: () => true,
    /** Resolves with the reply itself, when other players may not yet see its daily in the tables. */
    async send(player, line, more) {
      const reply = await parlour.host.handle(request(player, line, more));
      // The main board of a game on its players' own boards stands for the opponent's board.
      const mainBoards = reply?.others?.filter(({ board, of }) => board && of.playedIn) ?? [];
      if (reply && parlour.deliverReplies)
        for (const post of [reply, ...mainBoards]) parlour.host.shown(post);
      return readable(reply);
    },
    type: (player, line, more) => parlour.send(player, line, more).finally(() => parlour.host.counted()),
    suggest: (player, line) => parlour.host.suggest(request(player, line)),
    press(player, message, label, more) {
      const button = message.buttons.flat().find((each) => labelOf(each) === label);
      expect(button, `a ${label} button among ${message.labels}`).toBeDefined();
      return use(player, message, button, more);
    },
    /** Picks an option by its label, or `{ player }` from the message's menu of people. */
    pick(player, message, choice, more) {
      const people = message.menus?.find(({ kind }) => kind === "player");
      const option = choice.player
        ? people && { line: `${people.line} <@${choice.player}>` }
        : optionsOf(message).find((each) => labelOf(each) === choice);
      expect(option, `${JSON.stringify(choice)} among ${message.options}`).toBeDefined();
      return use(player, message, option, more);
    },
    /** Types into the box that a reply opened. */
    submit: (player, { box, stamp }, typed, more) =>
      parlour.type(player, `${box.line} ${typed}`, { ...more, press: { stamp, typed: true } }),
    /** The reply, or what takes its place if it was slow. */
    async final(asking) {
      const reply = await asking;
      return reply.later ? readable(await reply.later) : reply;
    },
    /** Lets time pass, and whatever falls due in the usual channel be done. */
    async pass(milliseconds) {
      clock.advance(milliseconds);
      await parlour.host.settled(HERE, ANN);
    },
    /** The new host is not yet started, so no timer fires. */
    async restart(downFor = 0) {
      await parlour.host.stop();
      clock.advance(downFor);
      parlour.host = await open();
    },
    /** Lets running time pass with no timer firing, as for a bot that is far behind with its work. */
    async passUnattended(milliseconds) {
      await parlour.restart();
      clock.advance(milliseconds);
    },
    /** Every row but the leases, which any running host has. */
    async rows() {
      const rows = {};
      for await (const [key, value] of store.scan()) if (key !== "leases") rows[key] = value;
      return rows;
    },
    /** The key of the one row that holds that text. */
    async keyWith(text) {
      const keys = Object.entries(await parlour.rows()).flatMap(([key, row]) =>
        row.includes(text) ? key : [],
      );
      expect(keys).toHaveLength(1);
      return keys[0];
    },
    write: (key, value) => store.transact(async (transaction) => transaction.set(key, value)),
    /** Starts a Connect Four match, plays those columns, and gives the last board. */
    async match(moves = "", { players = [ANN, BEN], terms = "", ...place } = {}) {
      const challenge = await parlour.type(players[0], `connect4 challenge <@${players[1]}> ${terms}`, place);
      let board = await parlour.press(players[1], challenge, "Accept", place);
      for (const [index, column] of [...moves].entries())
        board = await parlour.press(players[index % 2], board, column, place);
      return board;
    },
  };
  parlour.host.start();
  onTestFinished(() => parlour.host.stop());
  return parlour;
}
