import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Sandbox } from "../../preview/sandbox.js";
import { sameThread } from "../../src/host/background/workers.js";
import {
  art,
  catalogue,
  defineGame,
  lines,
  match,
  moved,
  picture,
  text,
  z,
} from "../../src/library/index.js";
import { PERMISSIONS } from "../support/discord/player.js";

const square = (side) => `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`;

/** Each move draws a larger square, and the third draws none. */
const grow = defineGame({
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
});

async function open() {
  const sandbox = await Sandbox.open({ games: [grow], now: Date.UTC(2030, 0, 15) });
  onTestFinished(() => sandbox.close());
  const ann = sandbox.addPlayer("ann", "Ann");
  const answer = async (attempt) => (await sandbox.finish(attempt)).exchange.shown[0];
  return {
    sandbox,
    ann,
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
});
