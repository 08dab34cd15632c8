import { describe, expect, it } from "vitest";
import { readControl } from "../support/discord/custom-id.js";
import { openParlour } from "./parlour.js";
import { deferred, requestsTo } from "./requests.js";

async function guessing() {
  const parlour = await openParlour();
  const board = await parlour.ann.type("/guess start 1 to 1000000000");
  await parlour.quiet();
  const button = board.rows.flat().find(({ label }) => label === "Guess");
  return { ...parlour, board, button, sent: requestsTo(parlour.discord) };
}

describe("a box to type in", () => {
  it("opens as a modal that carries the board's stamp", async () => {
    const { ann, board, button, sent } = await guessing();
    const box = await ann.open(board, "Guess");
    expect(sent).toEqual(["callback 9"]);
    expect(box.title).toBe("Pick a number!");
    expect(readControl(box.custom_id).stamp).toEqual(readControl(button.custom_id).stamp);
  });

  it("comes back as a press, which edits the board in place", async () => {
    const { ann, board, sent } = await guessing();
    expect(await ann.submit(await ann.open(board, "Guess"), "four")).toBe(board);
    expect(sent).toEqual(["callback 9", "callback 7"]);
    expect(board.text).toContain("guessed 4");
  });

  it("is answered by a new message if a slash command opened it", async () => {
    const { ann, board } = await guessing();
    const reply = await ann.submit({ ...(await ann.open(board, "Guess")), from: undefined }, "four");
    expect(reply).not.toBe(board);
    expect(reply).toMatchObject({ private: false, text: expect.stringContaining("guessed 4") });
  });

  it("gives way to a private message once the press has been deferred", async () => {
    const parlour = await guessing();
    await deferred(parlour, () => parlour.ann.tap(parlour.board, "Guess")).then(parlour.quiet);
    expect(parlour.sent).toEqual(["callback 6", "followUp private"]);
  });

  it("gives way to a private message in answer to another box", async () => {
    const { ann, board, button, sent } = await guessing();
    await ann.submit({ ...(await ann.open(board, "Guess")), custom_id: button.custom_id }, " ");
    expect(sent).toEqual(["callback 9", "callback 4 private"]);
  });
});
