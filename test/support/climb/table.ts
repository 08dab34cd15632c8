import { expect, vi } from "vitest";
import { SECOND } from "../../../src/kit/time.js";
import { spell } from "../english.js";
import { ANN, HERE, openParlour } from "../parlour.js";

/** The line that a hint ends with. */
export const hinted = ({ said }) => /`([^`]+)`$/.exec(said)[1];

/** The number of moves on a board. */
export const movesOn = ({ said }) => Number(/(\d+) moves? · par/.exec(said)[1]);

/** The name of the place where a board has the player. */
export const placeOn = ({ said }) => /^(.+) · level \d+$/m.exec(said)[1];

/** Saves a game and Ann's wins in format 1, which every release must open. */
async function save(parlour, state, wins) {
  const rows = {};
  if (state) {
    const members = [...new Set([ANN, ...state.players])];
    const session = {
      id: "saved000",
      game: "climb",
      revision: 0,
      touched: parlour.clock.now(),
      members,
      state,
    };
    rows[`channel:${HERE.channel}`] = { server: HERE.server, sessions: [session] };
  }
  if (wins) {
    const tally = { won: wins, lost: 0, drawn: 0, streak: 0, longestStreak: 0, bests: {} };
    rows[`member:${HERE.server}:${ANN}`] = { games: { climb: { tallies: { "": tally }, points: 0 } } };
  }
  await parlour.restart();
  for (const [key, row] of Object.entries(rows)) await parlour.write(key, JSON.stringify({ v: 1, ...row }));
  await parlour.host.upgrade();
  parlour.host.start();
}

/** A channel in which to play /climb through the host, from a saved `state` if one is given. */
export async function openTable(state, { wins, ...options } = {}) {
  const parlour = await openParlour(options);
  if (state || wins) await save(parlour, state, wins);
  let stamp = state && { session: "saved000", revision: 0 };

  /** `kind` says what the reply did: started, moved, shown, aside (a private word on the game) or refused. */
  function seen(reply) {
    const before = stamp;
    if (reply.board) stamp = reply.stamp;
    const change =
      before?.session !== stamp?.session ? "started" : before?.revision !== stamp?.revision && "moved";
    const kind = reply.board ? change || "shown" : reply.stamp ? "aside" : "refused";
    return { ...reply, table, kind, said: spell(reply.text), controls: reply.buttons.flat() };
  }

  const table = {
    parlour,
    type: async (line, player = ANN, more = {}) =>
      seen(await parlour.final(parlour.type(player, `climb ${line}`, more))),
    press: async (reply, label, player = ANN) =>
      seen(await parlour.final(parlour.press(player, reply, label))),
    pick: async (reply, label) => seen(await parlour.pick(ANN, reply, label)),
    board: () => table.type("show"),
    /** What a /parlour command says, in plain text. */
    ask: async (line, player = ANN) => spell((await parlour.type(player, `parlour ${line}`)).text),
    /** Lets a meditation end, and gives what is then announced. */
    async wait(seconds) {
      const before = parlour.announced.length;
      await parlour.pass(seconds * SECOND);
      await vi.waitFor(() => expect(parlour.announced.length).toBeGreaterThan(before), 10_000);
      return seen(parlour.announced.at(-1));
    },
    /** Types what each hint says until the game ends, and gives the last reply. */
    async followHints() {
      for (let turn = 0; turn < 150; turn++) {
        const reply = await table.type(hinted(await table.type("hint", ANN, { scripted: true })));
        expect(reply.kind, reply.said).toBe("moved");
        if (reply.said.includes("Won in")) return reply;
      }
      throw new Error("The hints did not win the game.");
    },
  };
  return table;
}

/** Has Ann type the lines in turn, and gives the last reply. */
export async function playing(state, ...lines) {
  const table = await openTable(state);
  let reply;
  for (const line of lines) reply = await table.type(line);
  return reply;
}

/** What the last of the lines is answered with. */
export const saidAfter = async (state, ...lines) => (await playing(state, ...lines)).said;
