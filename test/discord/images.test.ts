import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Sandbox } from "../../preview/sandbox.js";
import { sameThread } from "../../src/host/background/workers.js";
import { MINUTE } from "../../src/kit/time.js";
import {
  art,
  catalogue,
  defineGame,
  lines,
  match,
  moved,
  paragraphs,
  picture,
  text,
  z,
} from "../../src/library/index.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { BotProcess, startHttp } from "../support/discord/process.js";
import { openDiscord } from "./parlour.js";

const square = (side) => `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`;

/** Each move draws a larger square, and the third draws none. */
const GROW = {
  name: "grow",
  catalogue: catalogue("grow", {}),
  title: text`#`,
  players: { min: 1, max: 1 },
  help: { emoji: "🟦", summary: text`#`, rules: text`#`, examples: [] },
  schema: z.int(),
  grammar: match("more").as("more"),
  setup: () => 1,
  step: (side) => moved(side + 1),
  view: (side) => ({
    text: lines(
      "above",
      picture(art("🟦".repeat(side), ""), text`side ${side}`, side < 4 ? square(side) : undefined),
      "below",
    ),
    buttons: [[{ label: "+", line: "more" }]],
  }),
  status: () => ({}),
  leave: (side) => side,
};

async function open(changes = {}) {
  const sandbox = await Sandbox.open({
    games: [defineGame({ ...GROW, ...changes })],
    now: Date.UTC(2030, 0, 15),
  });
  onTestFinished(() => sandbox.close());
  const ann = sandbox.addPlayer("ann", "Ann", { isModerator: true });
  const answer = async (attempt) => (await sandbox.finish(attempt)).exchange.shown[0];
  return {
    sandbox,
    ann,
    answer,
    start: () => answer(ann.send("/grow start")),
    press: (board) => answer(ann.tap(board, "+")),
  };
}

/** What the board shows between its first and last lines, and the width and alt text of each image. */
const seen = ({ content, attachments }) => [
  /above\n(.*)below/s.exec(content)[1],
  ...attachments.map(({ data, description }) => [
    data.toString("latin1", 1, 4),
    data.readUInt32BE(16),
    description,
  ]),
];

describe("a picture with an SVG", () => {
  it("is a PNG with alt text in place of its text, which each move replaces or removes", async () => {
    const { start, press } = await open();
    const board = await start();
    expect(seen(board)).toEqual(["", ["PNG", 1, "side 1"]]);
    expect(seen(await press(board))).toEqual(["", ["PNG", 2, "side 2"]]);
    await press(board);
    expect(seen(await press(board))).toEqual(["🟦🟦🟦🟦\n"]);
  });

  it("is text, and is not drawn, where the bot may not attach files", async () => {
    const { sandbox, start } = await open();
    const draw = vi.spyOn(sameThread, "draw");
    sandbox.channel.takesFiles = false;
    expect(seen(await start())).toEqual(["🟦\n"]);
    expect([draw.mock.calls, sandbox.discord.requests.callback]).toEqual([[], 1]);
  });

  it("is its description for a player who has boards in words", async () => {
    const { sandbox, ann, start } = await open();
    await sandbox.finish(ann.send("/parlour me boards:words"));
    expect(seen(await start())).toEqual(["side 1\n"]);
  });

  it.each([
    ["the drawing fails", () => vi.spyOn(sameThread, "draw").mockRejectedValueOnce(new Error("no ink"))],
    ["the upload fails", ({ sandbox }) => sandbox.discord.faults.fail("callback", "serverError")],
    ["the upload is cut off", ({ sandbox }) => sandbox.discord.faults.fail("callback", "hangUp")],
    [
      "Discord refuses a file that it seemed to allow",
      ({ sandbox, ann }) => {
        sandbox.channel.takesFiles = false;
        ann.alter = (event) => Object.assign(event, { app_permissions: `${PERMISSIONS.attachFiles}` });
      },
    ],
  ])("falls back to text, and costs no move, if %s", async (_, spoil) => {
    const table = await open();
    const board = await table.start();
    spoil(table);
    expect(seen(await table.press(board))).toEqual(["🟦🟦\n"]);
    table.sandbox.channel.takesFiles = true;
    expect(seen(await table.press(board))).toEqual(["", ["PNG", 3, "side 3"]]);
  });

  it("is deferred and then sent as text if the drawing never ends", async () => {
    const { sandbox, ann, start } = await open();
    const board = await start();
    const draw = vi.spyOn(sameThread, "draw").mockReturnValueOnce(new Promise(() => {}));
    const attempt = ann.tap(board, "+");
    await vi.waitFor(() => expect(draw).toHaveBeenCalled(), 20_000);
    sandbox.clock.advance(2000);
    await sandbox.discord.until(() => attempt.exchange.callbackType);
    sandbox.clock.advance(3000);
    expect(seen(await attempt.answer())).toEqual(["🟦🟦\n"]);
  });

  it("replaces a deferral's placeholder if the drawing is slow", async () => {
    const { sandbox, ann } = await open();
    const { draw } = sameThread;
    let finish: (() => void) | undefined;
    vi.spyOn(sameThread, "draw").mockImplementationOnce(
      (svg) => new Promise((resolve) => (finish = () => resolve(draw(svg)))),
    );
    const attempt = ann.send("/grow start");
    await sandbox.discord.until(() => finish);
    sandbox.clock.advance(2000);
    await sandbox.discord.until(() => attempt.exchange.callbackType);
    finish();
    expect(seen(await attempt.answer())).toEqual(["", ["PNG", 1, "side 1"]]);
  });

  it("is drawn again a minute after its drawing failed", async () => {
    const { sandbox, ann, start, answer } = await open();
    vi.spyOn(sameThread, "draw").mockRejectedValueOnce(new Error("no ink"));
    expect(seen(await start())).toEqual(["🟦\n"]);
    await sandbox.advance(MINUTE + 1000);
    expect(seen(await answer(ann.send("/grow show")))).toEqual(["", ["PNG", 1, "side 1"]]);
  });

  it("stays if Discord took the upload and only the response was lost", async () => {
    const { sandbox, start } = await open();
    sandbox.discord.faults.fail("callback", "hangUp", { applied: true });
    // Discord refuses the text that follows as a second response, which the stand-in would count as a broken rule.
    sandbox.discord.sharesShards = true;
    const board = await start();
    expect([seen(board), board.edits]).toEqual([["", ["PNG", 1, "side 1"]], 0]);
  });

  it.each([
    ["a\n\nb", (drawing) => paragraphs(lines("a", drawing), "b")],
    ["a\n\nb", (drawing) => paragraphs("a", lines(drawing, "b"))],
    ["a\nb", (drawing) => lines(text`a ${drawing}`, "b")],
    ["b", (drawing) => lines(drawing, "b")],
    ["", (drawing) => drawing],
  ])("leaves the text %j around it, and describes itself in words", async (content, around) => {
    const drawing = picture(text`#`, picture(text`#`, text`red`), square(1));
    const board = await (await open({ view: () => ({ text: around(drawing), buttons: [] }) })).start();
    expect([board.content, board.attachments[0].description]).toEqual([content, "red"]);
  });

  it("stays on the board of a game that a moderator stops", async () => {
    const { ann, start, press, answer } = await open();
    const board = await press(await start());
    await answer(ann.tap(await answer(ann.send("/parlour stop")), "Stop it"));
    expect(board).toMatchObject({
      content: expect.stringMatching(/^above\n\n.*stopped/),
      attachments: [{ description: "side 2" }],
      components: [],
    });
  });

  it("is each player's own on private boards, and follows other players' moves", async () => {
    const { sandbox, ann, answer, press } = await open({
      players: { min: 2, max: 2 },
      view: (side, viewer) => ({
        ...GROW.view(side),
        text: picture(text`#`, text`${side} for ${viewer ?? "all"}`, square(side)),
      }),
    });
    const ben = sandbox.addPlayer("ben", "Ben");
    const board = await answer(ben.tap(await answer(ann.send(`/grow challenge ${ben}`)), "Accept"));
    const anns = await answer(ann.tap(board, "Open my board"));
    const bens = await answer(ben.tap(board, "Open my board"));
    await press(anns);
    expect([board, anns, bens].map(({ attachments }) => attachments.map((it) => it.description))).toEqual(
      ["all", ann.id, ben.id].map((viewer) => [`2 for ${viewer}`]),
    );
  });
});

describe("a picture on a board that a deadline changes", () => {
  /** The square grows every 20 minutes, by when no interaction's token can edit the board. */
  const BY_ITSELF = {
    schema: z.object({ side: z.int(), until: z.number() }),
    setup: (_players, _options, _seed, now) => ({ side: 1, until: now + 20 * MINUTE }),
    step: ({ side, until }) => moved({ side: side + 1, until: until + 20 * MINUTE }),
    view: ({ side }) => GROW.view(side),
    status: ({ until }) => ({ wait: { until, move: "more" } }),
  };

  it("is replaced, with the bot's own token", async () => {
    const { sandbox, ann, start } = await open(BY_ITSELF);
    await start();
    await sandbox.advance(21 * MINUTE);
    expect(seen(ann.screen.at(-1))).toEqual(["", ["PNG", 2, "side 2"]]);
  });

  it("is text where files are refused, and the refusal is remembered", async () => {
    const step = ({ side, until }) => moved({ side: side + 1, until: until + 2 * MINUTE });
    const { sandbox, ann, start } = await open({ ...BY_ITSELF, step });
    await start();
    sandbox.channel.takesFiles = false;
    await sandbox.advance(23 * MINUTE);
    expect(seen(ann.screen.at(-1))).toEqual(["🟦🟦🟦\n"]);
    const { channelEdit = 0, post = 0 } = sandbox.discord.requests;
    expect(channelEdit + post).toBe(3);
  });
});

describe("a picture on an old board", () => {
  it("goes when the board is folded into a link", async () => {
    const { ann, start, answer } = await open();
    const old = await start();
    await answer(ann.send("/grow show"));
    expect(old).toMatchObject({ attachments: [], components: [] });
  });

  it.each([
    ["an image", true],
    ["text", false],
  ])("stays with its text in a story, even if it was %s and is pressed too late", async (_, takesFiles) => {
    const view = (side) => ({ ...GROW.view(side), text: lines(side, GROW.view(side).text), story: true });
    const { sandbox, ann, start, press, answer } = await open({ view });
    sandbox.channel.takesFiles = takesFiles;
    const old = await start();
    const lagging = old.snapshot();
    sandbox.channel.takesFiles = true;
    const newer = await answer(ann.send("/grow more"));
    const passage = (board) => [board.content.match(/^\d$/m)[0], ...seen(board)];
    expect([passage(old), old.components]).toEqual([passage(lagging), []]);
    await press(lagging);
    expect([passage(old), old.components]).toEqual([passage(takesFiles ? newer : lagging), []]);
  });
});

describe("a Connect Four review, from the built bot and its worker threads", () => {
  it.each([
    ["the gateway", (discord) => new BotProcess(discord).ready()],
    ["parlour http", (discord) => startHttp(discord, {})],
  ])("replaces its placeholder with an image, and has another for each step, over %s", async (_, launch) => {
    const { ann, discord } = await openDiscord();
    const bot = await launch(discord);
    onTestFinished(async () => void (await bot.end("SIGKILL")));
    const review = await ann.type("/connect4 review 1212121");
    await discord.until(() => review.labels.length > 0);
    const [overview] = review.attachments;
    expect(overview.data.toString("latin1", 1, 4)).toBe("PNG");
    expect(overview.description).toMatch(/red could force a win.*Column 1: red, red, red, red/s);
    expect(review.text).toContain("Moves: 1212121");

    ann.tap(review, "Step through");
    await discord.until(() => review.labels.includes("Next"));
    expect(review.attachments).toMatchObject([{ description: expect.stringContaining("Column 1: red.") }]);
    expect(review.attachments[0].data.equals(overview.data)).toBe(false);
    expect(await bot.end("SIGTERM")).toBe(0);
  });
});
