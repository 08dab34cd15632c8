import { describe, expect, it } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { takeHint } from "./finishers.js";
import { movesOn, openParlour, play, startMatch } from "./parlour.js";

async function followHints(player, board, most = 30) {
  for (let moves = 0; moves < most && !board.text.includes("Solved"); moves++) {
    const hint = await takeHint(player, board);
    expect(hint.private).toBe(true);
    const [, direction, position] = /(up|down) at (\d+)/.exec(hint.text);
    expect(await player.press(board, `${direction === "up" ? "▲" : "▼"}${position}`)).toBe(board);
  }
}

describe("Pinch on Discord", () => {
  it("is played to Solved, typed and pressed, across a restart", async () => {
    const { ann, restart } = await openParlour();
    expect((await ann.type("/pinch start 3 2 0 1")).text).toContain("[3, 2, 0, 1]");
    const board = await ann.type("/pinch down 1");
    expect(board.text).toContain("[1, 1, 0, 1]");
    await restart();
    await followHints(ann, board);
    expect(board.text).toContain("Solved");
  });

  it("refuses a bad position, and a stranger's press, in private", async () => {
    const { ann, ben } = await openParlour();
    const board = await ann.type("/pinch start 3 2 0 1");
    expect(await ann.type("/pinch up 9")).toMatchObject({
      private: true,
      text: expect.stringContaining("position"),
    });
    expect((await ben.press(board, "▲1")).private).toBe(true);
    expect(board.edits).toBe(0);
  });

  it("keeps a daily private until it is shared", async () => {
    const { ann, ben } = await openParlour();
    const board = await ann.type("/pinch start daily");
    await followHints(ann, board);
    expect(ben.screen).toEqual([]);
    const shared = await ann.press(board, "Share");
    expect(ben.screen).toEqual([shared]);
    expect(shared.text).toMatch(/Solved/);
    expect(shared.text).not.toMatch(/\[|▲|▼/);
    expect(shared.pinged).toEqual([]);
  });
});

describe("Connect Four on Discord", () => {
  const startPing = expect.objectContaining({ content: expect.stringContaining("has started") });

  it("is played to a win across a restart, on one board and with one request a move", async () => {
    const { ann, ben, channel, discord, restart, stop } = await openParlour();
    const board = await startMatch(ann, ben);
    await play(board, "1212", ann, ben);
    await restart();
    await play(board, "121", ann, ben);
    await stop();
    expect(board.text).toContain(`${ann} wins`);
    expect(movesOn(board)).toBe("1212121");
    expect(channel.screen()).toEqual([board, startPing]);
    expect(channel.pinged).toEqual([ben.id, ann.id]);
    expect(discord.requests).toMatchObject({ callback: 9, edit: 0, followUp: 1, post: 0 });
  });

  it("pings the player to move at the slow pace", async () => {
    const { ann, ben, channel, stop } = await openParlour();
    await ann.press(await startMatch(ann, ben, " size:8x7 pace:slow"), "8");
    await stop();
    expect(channel.pinged).toEqual([ben.id, ann.id, ben.id]);
  });

  it("shows a draw offer on the board, and lets a watcher follow without moving it", async () => {
    const { ann, ben, channel, discord } = await openParlour();
    const board = await startMatch(ann, ben, " pace:blitz");
    await play(board, "11111122222233", ann, ben);
    const list = await ben.type("/connect4 games");
    expect(list).toMatchObject({ private: true, text: expect.stringContaining(`/${board.id}`) });
    const watching = await ben.type(`/connect4 show player:${ann}`);
    expect(await ann.press(board, "Offer draw")).toBe(board);
    await ben.press(board, "Accept draw");
    expect(await ben.press(watching, "Refresh")).toBe(watching);
    for (const { text } of [board, watching]) expect(text).toContain("agreed to a draw");
    expect(ann.screen).toEqual([board, startPing]);
    expect(channel.pinged).toEqual([ben.id, ann.id]);
    expect(discord.requests).toMatchObject({ edit: 0, post: 0 });
  });

  it("confirms a resignation in private, and posts the result for all", async () => {
    const { ann, ben } = await openParlour();
    const question = await ann.press(await startMatch(ann, ben), "Resign");
    expect(question.private).toBe(true);
    const result = await ann.press(question, question.labels[0]);
    expect(ben.screen.at(-1)).toBe(result);
    expect(result.text).toContain(`${ben} wins`);
    expect((await ben.press(result, "Rematch")).pinged).toEqual([ann.id]);
  });

  it("refuses to challenge another bot", async () => {
    const { ann, discord } = await openParlour();
    const refusal = await ann.type(`/connect4 challenge <@${discord.user("robot", true).id}>`);
    expect(refusal).toMatchObject({ private: true, text: expect.stringContaining("is a bot") });
  });

  it("shows your disc at once, and the computer's by an edit", async () => {
    const { ann, discord, channel } = await openParlour();
    const board = await ann.type(`/connect4 challenge <@${discord.self.id}>`);
    const edits = discord.faults.hold("edit");
    await ann.press(board, "4");
    expect(movesOn(board)).toBe("4");
    edits.release();
    await discord.until(() => movesOn(board).length === 2);
    expect(channel.screen()).toEqual([board]);
  });

  it("pairs two open challenges, and closes the first one's message", async () => {
    const { ann, ben, discord } = await openParlour();
    const offer = await ann.type("/connect4 open first:them rated:no");
    const board = await ben.type("/connect4 open rated:no");
    expect(board.text).toContain(`${ben} to move`);
    await discord.until(() => !offer.labels.includes("Accept"));
    expect(offer.text).not.toContain("wants to play");
  });

  it("takes a column as a number or a letter", async () => {
    const { ann, ben } = await openParlour();
    await ben.press(await ann.type("/connect4 open"), "Accept");
    await ann.type("/connect4 drop 3");
    expect(movesOn(await ben.type("/connect4 drop d"))).toBe("34");
  });

  it("turns the pages of a review in place", async () => {
    const { ann, discord } = await openParlour();
    const review = await ann.type("/connect4 review 1212121");
    const label = await discord.until(() => review.rows.flat().find((button) => !button.disabled)?.label);
    expect(await ann.press(review, label)).toBe(review);
    expect(review.private).toBe(true);
  });
});

describe("Guess on Discord", () => {
  it("is won by halving, by the whole channel, across a restart", async () => {
    const { ann, ben, restart } = await openParlour();
    await ann.type("/guess start 1 to 100 in 7 tries");
    let [low, high] = [1, 100];
    let won = false;
    for (let tries = 0; tries < 7 && !won; tries++) {
      if (tries === 1) await restart();
      const [guesser, guess] = [tries % 2 ? ben : ann, Math.floor((low + high) / 2)];
      const { text } = await guesser.type(`/guess ${guess}`);
      if (text.includes(`${guesser} got it`)) won = true;
      else if (text.includes(`Above ${guess}`)) low = guess + 1;
      else high = guess - 1;
    }
    expect(won).toBe(true);
  });
});

describe("Climb on Discord", () => {
  it("answers a first move with no game running", async () => {
    const { ann } = await openParlour();
    const reply = await ann.type("/climb left");
    expect(reply.private).toBe(false);
    expect(reply.labels).not.toEqual([]);
  });

  it("is won at par by following its hints, across a restart", async () => {
    const { ann, restart } = await openParlour();
    let reply = await ann.type("/climb start small seed 42");
    const par = Number(/par (\d+)/.exec(reply.text)[1]);
    for (let moves = 0; moves < par; moves++) {
      if (moves === 2) await restart();
      const hint = await ann.type("/climb hint");
      reply = await ann.type(`/climb ${/`([^`]+)`[^`]*$/.exec(hint.content)[1]}`);
    }
    expect(reply.text).toContain(`Won in ${par} moves`);
  });

  it("meditates across a restart, and ends with the drawing", async () => {
    const { ann, ben, channel, clock, discord, restart } = await openParlour();
    await ben.press(await ann.type("/climb start classic"), "Left");
    await ann.type("/climb meditate for three seconds");
    await restart();
    clock.advance(3 * SECOND);
    await discord.until(() => channel.screen().at(-1).text.includes("You open your eyes."));
    expect((await ann.type("/climb quit")).content).toContain("+- @ <--you");
  });

  it("offers the typed text first, and completes it", async () => {
    const { ann } = await openParlour();
    await ann.type("/climb start classic");
    const values = (await ann.suggestions("/climb le")).map(({ value }) => value);
    expect(values[0]).toBe("le");
    expect(values).toContain("left");
  });
});

describe("Parlour on Discord", () => {
  it("starts a game for all to see from any Play button of its private help", async () => {
    const { ann, discord } = await openParlour();
    const games = (await ann.type("/parlour help")).rows.slice(0, 2).flat();
    expect(games).toHaveLength(4);
    for (const { label } of games) {
      const player = ann.in(discord.channel());
      const board = await player.press(await player.type("/parlour help"), label);
      expect(player.channel.screen()).toEqual([board]);
    }
  });

  it("stops a channel's games for Manage Messages alone", async () => {
    const { ann, ben, cat } = await openParlour();
    const board = (await startMatch(ann, ben)).snapshot();
    expect((await cat.type("/parlour stop")).private).toBe(true);
    cat.permissions |= PERMISSIONS.manageMessages;
    expect((await cat.press(await cat.type("/parlour stop"), "Stop it")).private).toBe(false);
    expect((await ann.press(board, "4")).private).toBe(true);
  });

  it("lets nothing that a player types ping, link or format", async () => {
    const { ann, ben, channel } = await openParlour();
    for (const line of ["@everyone", `${ben}`, "`[a](https://b.example)`"]) {
      const { content, flags } = await ann.type(`/guess ${line}`);
      expect(content.replace(/`[^`]*`/g, "")).not.toMatch(/@|https|`/);
      expect(flags & 4).toBe(4);
    }
    expect(channel.pinged).toEqual([]);
  });

  it.each([{ kind: "dm" }, { kind: "group" }, { install: "user" }] as const)("plays in %o", async (where) => {
    const { ann, discord } = await openParlour();
    const player = ann.in(discord.channel(where));
    const board = await player.type("/pinch start 2 1");
    expect(await player.press(board, "▼1")).toBe(board);
    expect(board).toMatchObject({ private: false, text: expect.stringContaining("Solved") });
  });

  it("edits in place even where a server makes a user's apps answer in private", async () => {
    const { ann, discord } = await openParlour();
    const player = ann.in(discord.channel({ install: "user" }));
    player.permissions = PERMISSIONS.sendMessages;
    const board = await player.type("/pinch start 2 1");
    expect(board.private).toBe(true);
    expect(await player.press(board, "▼1")).toBe(board);
  });
});
