import { describe, expect, it } from "vitest";
import { channelWith } from "../../support/test-channel.js";

/** Ann starts a reverse game, and presses the button that `answerTo` gives for each guess until the bot stops asking. */
async function play(channel, answerTo, range = "") {
  let board = await channel.type("ann", `/guess start reverse ${range}`);
  while (board.text.includes("Is it"))
    board = await channel.press("ann", answerTo(Number(board.text.match(/Is it (-?\d+)\?/)[1])));
  return board;
}

const contradict = (channel) => play(channel, (asked) => (asked <= 50 ? "Higher" : "Lower"));

describe("the reverse game", () => {
  it("finds every number from 1 to 100 within the seven tries that it promises, and records nothing", async () => {
    const channel = await channelWith("guess");
    const stats = await channel.type("ann", "/parlour stats");
    expect((await channel.type("ann", "/guess start reverse")).text).toContain("7 tries at most");
    for (let secret = 1; secret <= 100; secret++) {
      const { text } = await play(
        channel,
        (asked) => ["Higher", "Correct", "Lower"][Math.sign(asked - secret) + 1],
      );
      expect(text).toMatch(new RegExp(`Got it in [1-7] tr.* thinking of ${secret}\\.`));
    }
    expect(await channel.type("ann", "/parlour stats")).toEqual(stats);
  });

  it("shows which two answers contradict each other", async () => {
    const { text } = await contradict(await channelWith("guess"));
    expect(text).toContain("Answer 1 was higher than 50.\nAnswer 6 was lower than 51.");
  });

  it.each([
    [["Undo “higher than 50”"], "Is it 50?", ["Lower", "Correct"], "thinking of 25"],
    [["Undo “lower than 51”"], "Is it 51?", ["Correct"], "thinking of 51"],
    [["Start again", "Yes, start again"], "Think of a number", ["Correct"], "thinking of 50"],
  ])("goes on from a contradiction by %s", async (labels, question, answers, ending) => {
    const channel = await channelWith("guess");
    expect((await contradict(channel)).buttons).not.toContain("Play again");
    for (const label of labels) await channel.press("ann", label);
    expect(channel.see("ann").text).toContain(question);
    for (const label of answers) await channel.press("ann", label);
    expect(channel.see("ann").text).toContain(ending);
  });

  it("takes no more answers until a contradiction is mended", async () => {
    const channel = await channelWith("guess");
    const before = await contradict(channel);
    const replyTo = async (line) => (await channel.type("ann", `/guess ${line}`)).text;
    for (const line of ["higher", "correct", "its 50"])
      expect(await replyTo(line)).toMatch(/No number fits.*\/guess undo 1.*\/guess undo 6/);
    expect(await replyTo("its banana")).not.toMatch(/higher|a number/);
    for (const turn of [0, -1, 7]) expect(await replyTo(`undo ${turn}`)).toContain(`no answer ${turn}`);
    expect((await channel.type("ben", "/guess undo 1")).private).toBe(true);
    expect(await channel.type("ann", "/guess show")).toEqual(before);
  });

  it("takes its own guess, said back to it, for Correct, and no other number", async () => {
    const channel = await channelWith("guess");
    await channel.type("ann", "/guess start reverse");
    expect((await channel.type("ann", "/guess 50 is too low")).text).toContain("Is it 75?");
    for (const line of ["its 50", "yes its 50", "higher than 50", "50 is too low"])
      expect((await channel.type("ann", `/guess ${line}`)).text).toContain("My guess is 75, not 50.");
    expect((await channel.type("ben", "/guess its 75")).private).toBe(true);
    expect((await channel.type("ann", "/guess its 75")).text).toContain("Got it in 2 tries");
  });

  it("shows an answer that runs off the end of even the widest range", async () => {
    const channel = await channelWith("guess");
    const { text } = await play(channel, () => "Higher", "-1000000000 to 1000000000");
    expect(text).toMatch(/your number must be from.*higher than 1000000000/s);
    expect((await channel.press("ann", "Undo “higher than 1000000000”")).text).toContain("It must be");
  });

  it("takes answers from its thinker alone, who may take one back", async () => {
    const channel = await channelWith("guess");
    await channel.type("ann", "/guess start reverse");
    const refusal = (words) => ({ private: true, text: expect.stringContaining(words) });
    for (const line of ["/guess higher", "/guess 50"])
      expect(await channel.type("ben", line)).toMatchObject(
        refusal("@ann's number, so only they can answer"),
      );
    expect(await channel.type("ann", "/guess undo")).toMatchObject(refusal("nothing to undo"));
    expect((await channel.press("ann", "Higher")).text).toContain("Is it 75?");
    expect((await channel.press("ann", "Undo")).text).toContain("Is it 50?");
  });
});
