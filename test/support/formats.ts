import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { onTestFinished, vi } from "vitest";
import { games } from "../../src/commands/index.js";
import { savedForm, savedSchema } from "../../src/host/sessions/session.js";
import { revive } from "../../src/host/sessions/session-rows.js";
import { partsOf } from "../../src/storage/keys.js";
import { decode, Rows } from "../../src/storage/rows.js";
import { StillClock } from "./discord/clock.js";
import { openParlour } from "./parlour.js";

export const readFixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));

export const holdsSession = (key) => /^(session|daily):/.test(key);

/** A bot on a store that holds those rows. Its host is not yet started, so no timer fires. */
export async function openOn({ savedAt, rows }, url) {
  const parlour = await openParlour({ url, clock: new StillClock(savedAt) });
  await parlour.restart();
  await parlour.store.transact(async (transaction) => {
    for (const { key, value, due } of rows)
      transaction.set(key, typeof value === "string" ? value : JSON.stringify(value), due);
  });
  return parlour;
}

export const kindsOf = (list) => [...new Set(list.map((key) => partsOf(key)[0]))].sort();

/** A session's row as it would be saved after being loaded. */
export const readSession = (key, row) => savedForm(revive(games, key, decode(key, row, savedSchema)));

/**
 * Returns a list that collects the keys of the fixture's rows as each is loaded with every field that it was saved with.
 * `undo` reverses any migration.
 */
export function watchWholeReads({ rows }, undo = (_key, value) => value) {
  const whole = [];
  const { load } = Rows.prototype;
  const watching = vi.spyOn(Rows.prototype, "load").mockImplementation(async function (key, schema) {
    const read = await load.call(this, key, schema);
    const saved = rows.find((row) => row.key === key)?.value;
    const fields = read && saved && JSON.stringify({ v: saved.v, until: saved.until, ...undo(key, read) });
    if (fields && isDeepStrictEqual(JSON.parse(fields), saved)) whole.push(key);
    return read;
  });
  onTestFinished(() => watching.mockRestore());
  return whole;
}

function answerIn(reply, stamp) {
  if (reply.box) return "modal";
  if (!reply.board) return reply.labels.length > 0 ? "message with buttons" : "message";
  if (reply.stamp.session !== stamp?.session) return "new game";
  return reply.stamp.revision > stamp.revision ? "move" : "board";
}

/**
 * Makes one press from a fixture's `presses.json`, and resolves to the kind of answer. That file has a press of each
 * kind of button on each board, by each of its players, with the kind of answer that Parlour 2.0 gave.
 */
export async function answerTo(parlour, { player, line, stamp, channel, server }) {
  const reply = await parlour.final(parlour.type(player, line, { channel, server, press: { stamp } }));
  return { answer: answerIn(reply, stamp), says: reply.says };
}

function challengeAsBefore({ lobby, terms, seating = [lobby.organiser], declinedBy }) {
  const closed = { idle: "expired", "called off": declinedBy ? "declined" : "cancelled" }[lobby.closed];
  const from = lobby.organiser;
  return {
    kind: "challenge",
    from,
    to: seating.find((player) => player !== from),
    side: seating.indexOf(from) + 1,
    ...terms.options,
    pace: terms.pace,
    made: lobby.opened,
    closed,
  };
}

const STATES_AS_BEFORE = {
  connect4(session) {
    if (session.kind === "challenge") return challengeAsBefore(session);
    const { state, terms, clock, day, inTournament } = session;
    const turn = clock && { deadline: clock.deadline, reminder: clock.reminded ? "sent" : "due" };
    return { ...state, pace: terms?.pace, clock: turn, day, bout: inTournament };
  },
  pinch: ({ state: { everyMoveCounts, hidesHintButton, ...state }, day, race }) => ({
    ...state,
    day,
    race: race && { ends: race.deadline },
  }),
  "pinch race"({ run: { options, deadline: ends, progress, phase }, ...race }) {
    const { cells, level } = options;
    const unplayed = { player: "someone", moves: 0, recent: [], hinted: false, quit: false };
    const board = { ...unplayed, start: cells, cells, level, race: { ends } };
    return { ...race, run: { board, ends, progress, phase } };
  },
  "connect4 tournament": (tournament) => tournament,
  guess: (table) => table.state,
  climb: ({ state, day, players: [player] }) =>
    day === undefined ? state : { ...state, origin: { ...state.origin, day, player } },
};

/** Undoes the migration of a session's row, apart from its state. */
export const sessionAsBefore = ({ isOld, resultPosted, viewers, ...session }) => ({
  ...session,
  shared: resultPosted,
  readers: viewers?.filter(({ inWords }) => inWords).map(({ player }) => player),
});

/** Undoes the whole upgrade of a session. If that gives back what format 1 or 2 saved, the upgrade lost nothing. */
export const asSavedBefore = (session) => ({
  ...sessionAsBefore(session),
  state: STATES_AS_BEFORE[session.game](session.state),
});
