import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import * as kit from "../../src/library/index.js";
import { checkGame } from "../../src/library/testing.js";
import { SENTENCES, tallyDefinition } from "./tally.js";

const folder = mkdtempSync(join(tmpdir(), "parlour-workers-"));
afterAll(() => rmSync(folder, { recursive: true }));

function worker(name, body) {
  const path = join(folder, `${name}.mjs`);
  writeFileSync(path, `export default async (job) => { ${body} };`);
  return pathToFileURL(path);
}

const SOUND = tallyDefinition();
const say = SOUND.catalogue;
const stray = kit.catalogue("stray", { word: "Word" }).word();

const check = (changes) => checkGame(kit.defineGame({ ...SOUND, ...changes }));

// Each fault lies three moves in, where only play finds it.
const stepping = (step) => ({
  step: (state, ...rest) => (state.count === 3 ? step(state, ...rest) : SOUND.step(state, ...rest)),
});
const saving = (extra) => stepping((state) => kit.moved({ ...state, count: 4, extra: extra() }));
const showing = (view) => ({ view: (state) => ({ ...SOUND.view(state), ...(state.count === 3 && view) }) });
const waiting = (wait, worker) => ({
  worker,
  status: (state) => (state.count === 3 && !state.over ? { wait } : SOUND.status(state)),
});
const ending = (result) => ({ status: (state) => (state.over ? result(state.player) : {}) });
const helping = (help) => ({ help: { ...SOUND.help, ...help } });
const buttons = (count) =>
  Array.from({ length: count }, (_, n) => ({ label: "+", line: `add${" ".repeat(n)}` }));
const anyWord = (problemWith) => ({ grammar: kit.alt(SOUND.grammar, kit.shaped(/.+/).check(problemWith)) });

/** Tally for two to four players, who take turns and win by being the last one left. */
const PARTY = {
  players: { min: 2, max: 4 },
  grammar: kit.match("add"),
  schema: kit.z.object({ seats: kit.z.int(), queue: kit.z.array(kit.z.string()), count: kit.z.int() }),
  setup: (queue) => ({ seats: queue.length, queue, count: 0 }),
  step: ({ seats, queue: [first, ...rest], count }) =>
    kit.moved({ seats, queue: [...rest, first], count: count + 1 }),
  status: ({ queue }) => (queue.length > 1 ? { toMove: queue[0] } : { ranking: [queue] }),
  leave: (state, player) => ({ ...state, queue: state.queue.filter((each) => each !== player) }),
};

const viewThrowing = (when) => ({
  view(state, viewer) {
    if (when(state, viewer)) throw new Error("No ink");
    return SOUND.view(state);
  },
});

describe("checkGame, on a game for two to four", () => {
  it("passes a sound one", async () => {
    await expect(check(PARTY)).resolves.toBeUndefined();
  });

  it("passes one in which anyone may move, alone or in a tournament", async () => {
    const status = ({ queue, count }) =>
      count < 9 && queue.length > 0 ? {} : { ranking: queue.map((id) => [id]) };
    const changes = { players: { min: 1, max: 2 }, modes: { tournament: true }, status };
    await expect(check({ ...PARTY, ...changes })).resolves.toBeUndefined();
  });

  it.each([
    ["throws in `view` only during play", viewThrowing(({ queue }) => queue.length > 1), "No ink"],
    ["throws in `view` only with three players", viewThrowing(({ seats }) => seats === 3), "No ink"],
    ["throws in `view` only with four players", viewThrowing(({ seats }) => seats === 4), "No ink"],
    ["throws in `view` only at its end", viewThrowing(({ queue }) => queue.length === 1), "No ink"],
    [
      "throws in `view` only for a player who is not to move",
      viewThrowing(({ queue }, viewer) => queue.indexOf(viewer) === 2),
      /No ink.*viewer: '1\d+'/s,
    ],
    [
      "takes no move with three players",
      { step: (state) => (state.seats === 3 ? kit.refused(say.title()) : PARTY.step(state)) },
      /never accepted a move.*players: 3/s,
    ],
    [
      "waits for a player who has left",
      { leave: (state) => state },
      "`toMove` must be a player who has not left",
    ],
    [
      "rolls its own dice when a player leaves",
      { leave: (...args) => ({ ...PARTY.leave(...args), count: Math.floor(1e9 * Math.random()) }) },
      "must be pure",
    ],
    [
      "leaves the winner out of its ranking",
      { status: (state) => (state.queue.length > 1 ? PARTY.status(state) : { ranking: [[]] }) },
      "must place each player once",
    ],
  ])("fails one that %s", async (_, changes, fault) => {
    await expect(check({ ...PARTY, ...changes })).rejects.toThrow(fault);
  });
});

describe("checkGame", () => {
  it("passes a sound game with no starts or examples, whatever it links to", async () => {
    await expect(
      check(showing({ buttons: [[{ label: "?", line: "/parlour help" }]] })),
    ).resolves.toBeUndefined();
  });

  it("passes a game that a whole channel shares", async () => {
    await expect(check({ players: "channel" })).resolves.toBeUndefined();
  });

  it("draws a game's pictures, and fails one that is broken, too large or has <text>", async () => {
    const drawing = (body, side = 9) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="9">${body}</svg>`;
      return check(showing({ text: kit.picture(say.title(), say.title(), svg) }));
    };
    await expect(drawing('<circle r="4"/>')).resolves.toBeUndefined();
    await expect(drawing("<g>")).rejects.toThrow(/SVG cannot be drawn.*count: 3/s);
    await expect(drawing("", 5000)).rejects.toThrow("2048 pixels a side at most");
    await expect(drawing("<text>3</text>")).rejects.toThrow("cannot use <text>");
  });

  it("has jobs done by the game's own worker", async () => {
    const sound = worker("sound", "return { command: job }");
    await expect(check(waiting({ job: "add" }, sound))).resolves.toBeUndefined();
  });

  it("names the game, the rule, the line and the state", async () => {
    await expect(check(showing({ buttons: [[{ label: "-", line: "subtract" }]] }))).rejects.toThrow(
      /^\/tally breaks the contract\. It offers a line that it cannot read: .*\n {2}line: 'subtract'\n {2}state: {.* count: 3,/,
    );
  });

  it.each([
    ["rolls its own dice", saving(Math.random), "`step` and `leave` must be pure"],
    ["reads the clock", saving(Date.now), "`step` and `leave` must be pure"],
    ["changes its state in place", stepping((state) => state.count++), "read only property 'count'"],
    ["draws by chance", { view: () => ({ text: [`${Math.random()}`], buttons: [] }) }, "`view` must be pure"],
    ["saves a Set", saving(() => new Set([1])), "must survive JSON"],
    ["saves Infinity", saving(() => 1 / 0), "must survive JSON"],
    ["outgrows its schema", stepping((state) => kit.moved({ ...state, count: 0.5 })), "schema refuses"],
    ["takes anything for a state", { schema: kit.z.unknown() }, "must refuse what is not its state"],
    [
      "loses a field in its schema",
      { ...saving(() => 1), schema: SOUND.schema.strip() },
      "must survive JSON",
    ],
    [
      "is set up by chance",
      { setup: (...args) => ({ ...SOUND.setup(...args), id: Math.random() }) },
      "must be pure",
    ],
    ["says too much", showing({ text: ["a".repeat(1801)] }), "from 1 to 1800, and is 1801"],
    ["says nothing", showing({ text: [" "] }), "some text"],
    ["has too many emoji", showing({ text: ["🪨".repeat(101)] }), "number of emoji"],
    ["has six rows", showing({ buttons: buttons(6).map((button) => [button]) }), "number of rows"],
    ["has six buttons in a row", showing({ buttons: [buttons(6)] }), "buttons in a row"],
    ["has one button twice", showing({ buttons: [buttons(1), buttons(1)] }), 'the line "add"'],
    ["has a long line", showing({ buttons: [buttons(69).slice(-1)] }), "from 0 to 70, and is 71"],
    ["has a blank label", showing({ buttons: [[{ label: "", line: "add" }]] }), "control's label"],
    [
      "has a long menu",
      showing({ menus: [{ kind: "options", placeholder: ["?"], options: buttons(26) }] }),
      "options in a menu",
    ],
    [
      "has a long box",
      stepping(() => ({ kind: "asking", title: ["a".repeat(46)], label: ["a"] })),
      "from 1 to 45",
    ],
    ["has a long summary", helping({ summary: ["a".repeat(101)] }), /summary .* from 1 to 100/],
    ["has long rules", helping({ rules: ["a".repeat(1800)] }), "length of a message"],
    ["says a stray message", stepping(() => kit.refused(stray)), '"stray.word" is not in its catalogue'],
    ["describes a picture with one", showing({ text: kit.picture(["o"], stray) }), '"stray.word"'],
    ["mistranslates an argument", { translations: { de: { count: "{zahl}" } } }, '"zahl" was not provided'],
    ["leaves out an argument", showing({ text: say.count({}) }), 'variable "count" was not provided'],
    [
      "has a broken pattern",
      { catalogue: kit.catalogue("tally", { ...SENTENCES, rare: "{oops" }) },
      "message: 'tally.rare'",
    ],
    ["takes Parlour's ids", { catalogue: kit.catalogue("pinch", SENTENCES) }, "another name"],
    ["takes no move", { step: () => kit.refused(say.title()) }, "never accepted a move"],
    [
      "offers no move",
      { grammar: kit.number, view: () => ({ text: ["?"], buttons: [] }) },
      "never accepted a move",
    ],
    ["does not quit", { leave: (state) => state }, "`leave` must end"],
    ["has a false start", helping({ starts: { buttons: [buttons(1)] } }), "`starts` must begin"],
    ["has a false example", helping({ examples: [["/tally go", say.title()]] }), "line: 'go'"],
    ["has another's example", helping({ examples: [["/nim add", say.title()]] }), "begin with /tally"],
    [
      "rewards a stranger",
      ending((player) => ({ ranking: [[player]], scores: [{ player: "7" }] })),
      'score for "7"',
    ],
    [
      "has an unnamed mode",
      ending((player) => ({ ranking: [[player]], scores: [{ player, mode: "hard" }] })),
      '"hard"',
    ],
    [
      "echoes what is typed",
      anyWord(([typed]) => () => [typed]),
      "must be `quoted`",
    ],
    ["chokes on what is typed", anyWord(([typed]) => BigInt(typed) && (() => say.title())), "SyntaxError"],
    [
      "refuses its own deadline",
      { ...waiting({ until: 1, command: "add" }), ...stepping(() => kit.refused(say.title())) },
      'its outcome is "refused"',
    ],
    [
      "waits for ever",
      { status: (state) => ({ wait: { until: 1, command: "add" }, ...SOUND.status(state) }) },
      "must end that wait",
    ],
    ["has a job that is not JSON", waiting({ job: new Map() }), "`wait` must survive JSON"],
    ["has no worker", waiting({ job: 1 }), "names no worker"],
    [
      "has a worker that throws",
      waiting({ job: 1 }, worker("throws", "throw new Error('Stuck')")),
      /Stuck.*job: 1/s,
    ],
    ["has a worker with no command", waiting({ job: 1 }, worker("bare", "return job")), "`{ command }`"],
  ])("fails a game that %s", async (_, changes, fault) => {
    await expect(check(changes)).rejects.toThrow(fault);
  });
});

describe("defineGame", () => {
  it.each([
    [
      { setup: undefined, leave: undefined },
      'The game "tally" has no setup, leave. If it was written for Parlour 2.0',
    ],
    [{ players: { min: 3, max: 2 } }, "a `min` and a `max` from 1 to 20"],
    [{ players: { min: 1, max: 21 } }, "a `min` and a `max` from 1 to 20"],
    [{ players: { min: 2, max: 2 }, modes: { daily: true } }, "cannot have a daily or a race"],
    [{ modes: { tournament: true } }, "cannot have a tournament"],
  ])("refuses %o", (changes, why) => {
    expect(() => kit.defineGame({ ...SOUND, ...changes })).toThrow(why);
  });
});
