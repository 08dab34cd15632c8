import { expect, it } from "vitest";
import { seeded } from "../../src/kit/random.js";
import { MINUTE } from "../../src/kit/time.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { openParlour } from "./parlour.js";

const STEPS = 120;
/** A token lasts 15 minutes, and the one that is saved may be a minute older than the last. */
const TOKEN_SURELY_GOOD = 13 * MINUTE;
const SLOW_WORK = /hint|review|solution/;

/** Any other private message with controls is a question or a hint. */
const isBoard = (message) => !message.private || /· daily \d/.test(message.text);

const stampsOn = ({ components }) =>
  [...JSON.stringify(components).matchAll(/"1:(\w+):(\d+):/g)].map(([, id, revision]) => ({
    id,
    revision: Number(revision),
  }));

it.each([
  [1, { install: "server" }],
  [2, { install: "server" }],
  [3, { install: "user" }],
  [4, { install: "user" }],
] as const)(
  "no board that can be edited is left out of date with live controls (seed %i, %o)",
  async (seed, where) => {
    const { discord, clock, quiet, restart, rows, games, logged, ...people } = await openParlour();
    const random = seeded("live board", seed);
    const channel = discord.channel(where);
    const [ann, ben, cat] = [people.ann, people.ben, people.cat].map((each) => each.in(channel));
    cat.permissions |= PERMISSIONS.manageMessages;
    const anyone = () => random.pick([ann, ben, cat]);
    /** Every message as it has ever been, for phones that lag. */
    const seen = [];
    let folded = 0;

    async function done({ exchange }) {
      await discord.until(() => exchange.requests);
      await quiet();
      return exchange.shown[0];
    }
    const type = (player, line) => done(player.send(line));

    function tap(among) {
      const player = anyone();
      const presses = among
        .filter((message) => !message.private || message.onlyFor === player.id)
        .slice(-5)
        .flatMap((message) => message.rows.flat().map((button) => ({ message, button })))
        .filter(({ button }) => !button.disabled && !SLOW_WORK.test(button.custom_id));
      if (presses.length === 0) return player.send("/guess show");
      const { message, button } = random.pick(presses);
      return player.tapId(message, button.custom_id);
    }
    const press = () => tap([...channel.messages.values()].filter(({ labels }) => labels.length > 0));
    const move = () =>
      anyone().send(
        random.pick([
          `/connect4 drop ${random.int(1, 7)}`,
          `/connect4 drop ${random.int(1, 7)}`,
          `/pinch up ${random.int(1, 4)}`,
          `/guess ${random.int(1, 1000)}`,
          `/climb ${random.pick(["left", "right", "down"])}`,
        ]),
      );
    const show = () =>
      anyone().send(`/${random.pick(["connect4", "connect4", "pinch", "guess", "climb"])} show`);

    async function stopGames() {
      const question = await type(cat, "/parlour stop");
      if (question.labels.length > 0) await done(cat.tap(question, question.labels[0]));
    }

    async function startGames() {
      const challenge = await type(ann, `/connect4 challenge ${ben} pace:${random.pick(["slow", "live"])}`);
      if (challenge.labels.includes("Accept")) await done(ben.tap(challenge, "Accept"));
      await type(ann, "/pinch start 3 2 0 1");
      await type(ben, "/pinch start daily");
      await type(ben, "/guess start 1 to 1000 in 12 tries");
      await type(cat, "/climb start classic");
    }

    const weighted = [
      [10, "press", () => done(press())],
      [4, "lagging press", () => done(tap(seen))],
      [8, "typed move", () => done(move())],
      [5, "show", () => done(show())],
      [
        4,
        "three at once",
        () => Promise.all(random.shuffle([press, move, show]).map((send) => done(send()))),
      ],
      [
        2,
        "late",
        () => {
          discord.faults.fail("callback", "unknownInteraction");
          return done(random.pick([press, move])());
        },
      ],
      [1, "computer", () => type(cat, "/connect4 computer easy")],
      [1, "restart", restart],
      [1, "a few minutes", () => clock.advance(4 * MINUTE)],
      [1, "expired tokens", () => clock.advance(16 * MINUTE)],
      [1, "new games", () => Promise.resolve(random.int(0, 1) && stopGames()).then(startGames)],
    ] as const;
    const steps = weighted.flatMap(([weight, name, act]) =>
      Array.from({ length: weight }, () => ({ name, act })),
    );

    const isEditable = (message) =>
      (where.install === "server" && !message.private) ||
      [...discord.exchanges.values()].some(
        ({ age, shown }) => age < TOKEN_SURELY_GOOD && shown.includes(message),
      );

    async function faults() {
      const sessions = await games();
      const boards = [...channel.messages.values()].flatMap((message) => {
        const [stamp] = stampsOn(message);
        return stamp && isBoard(message) && isEditable(message) ? { ...stamp, message } : [];
      });
      const stale = boards.filter(
        ({ id, revision }) => sessions.find((it) => it.id === id)?.revision !== revision,
      );
      const doubled = boards.filter((board) =>
        boards.some((other) => other !== board && other.id === board.id),
      );
      const aboutMessages = await rows(new RegExp([...channel.messages.keys()].join("|")));
      const orphans = aboutMessages.filter(
        ({ key, row }) => !sessions.some(({ id }) => (key + row).includes(id)),
      );
      return [
        ...stale.map(({ message }) => `out of date: ${message.text}`),
        ...doubled.map(({ message }) => `one of two: ${message.text}`),
        ...orphans.map(({ key }) => `outlived its session: ${key}`),
      ];
    }

    await startGames();
    for (let count = 1; count <= STEPS; count++) {
      const { name, act } = random.pick(steps);
      await act();
      await quiet();
      expect(await faults(), `step ${count}, ${name}`).toEqual([]);
      const messages = [...channel.messages.values()];
      seen.push(
        ...random.shuffle(messages.filter(({ labels }) => labels.length > 0)).map((it) => it.snapshot()),
      );
      folded = messages.filter(({ text }) => text.includes("has moved")).length;
    }
    expect(folded).toBeGreaterThan(10);
    expect(logged.filter((line) => line.startsWith("Could not"))).toEqual([]);
  },
);
