import { describe, expect, it, onTestFinished } from "vitest";
import { dice } from "../../examples/dice.js";
import { DAY, MINUTE, SECOND } from "../../src/kit/time.js";
import { createTestChannel } from "../../src/library/testing.js";

async function openChannel() {
  const channel = await createTestChannel({ games: [dice] });
  onTestFinished(() => channel.close());
  return channel;
}

async function startGame(players = ["ann", "ben", "cat"], terms = "") {
  const channel = await openChannel();
  const [organiser, ...others] = players;
  await channel.type(organiser, `/dice open ${terms}`);
  for (const player of others) await channel.press(player, "Join");
  if (players.length < 4) await channel.press(organiser, "Start");
  return channel;
}

const board = async (channel, player = "ann") => (await channel.type(player, "/dice show")).text;

/** Whoever is to move bids more sixes than there are dice, and is called, until the game ends. */
async function playOut(channel) {
  for (let { text } = channel.see("zed"); ; ) {
    const [, mover] = /@(\w+) to move/.exec(text) ?? [];
    if (!mover) return text;
    ({ text } = await channel.type(mover, text.includes(" bids ") ? "/dice liar" : "/dice bid 99 6"));
  }
}

describe("a lobby", () => {
  it("seats everyone who presses Join at once", async () => {
    const channel = await openChannel();
    await channel.type("ann", "/dice open");
    await Promise.all(["ben", "cat", "dan"].map((player) => channel.press(player, "Join")));
    expect((await board(channel)).match(/: \? \? \?/g)).toHaveLength(4);
  });

  it("needs its organiser and two players to start, and passes to another if the organiser leaves", async () => {
    const channel = await openChannel();
    await channel.type("ann", "/dice start");
    expect((await channel.press("ann", "Start")).text).toContain("at least 2 players");
    for (const player of ["ben", "cat"]) await channel.press(player, "Join");
    expect((await channel.press("ben", "Start")).text).toContain("Only @ann");
    await channel.press("ann", "Leave");
    expect((await channel.type("ben", "/dice start")).text).toMatch(/^(?!.*@ann).*@ben to move/s);
  });

  it("is not closed by a player who opens another", async () => {
    const channel = await openChannel();
    await channel.type("ann", "/dice open");
    await channel.press("ben", "Join");
    expect((await channel.type("ben", "/dice open blitz")).private).toBe(true);
    expect((await channel.press("ann", "Start")).text).toContain("@ann to move");
  });

  it("waits for everyone who is challenged by name, and closes if one declines", async () => {
    const channel = await openChannel();
    await channel.type("ann", "/dice challenge @ben @cat");
    expect((await channel.press("ben", "Accept")).text).toContain("@cat, @ann challenges you!");
    expect((await channel.press("cat", "Decline")).text).toContain("@cat declined");
    expect((await channel.type("dan", "/dice challenge @a @b @c @d")).text).toContain("at most 4");
  });
});

describe("a game for three", () => {
  it("is played to its end, rated by places, and offered again with the seats moved round", async () => {
    const channel = await startGame();
    const end = await playOut(channel);
    const [, winner] = /@(\w+) wins!/.exec(end);
    const ratings = [...end.matchAll(/@(\w+).* 1500 → (\d+)/g)];
    expect(ratings.map(([, , rating]) => Math.sign(rating - 1500))).toEqual([1, 0, -1]);
    expect(ratings[0][1]).toBe(winner);
    await channel.press("ann", "Rematch");
    for (const player of ["ben", "cat"]) await channel.press(player, "Accept");
    expect(channel.see("ann").text).toContain("@ben to move");
  });

  it("shows each player their own dice, and nobody else's", async () => {
    const channel = await startGame();
    expect(channel.see("zed").text).not.toMatch(/: \d/);
    const own = await channel.press("ben", "Open my board");
    expect(own.private).toBe(true);
    expect(own.text.match(/@\w+(?=: \d \d \d)/g)).toEqual(["@ben"]);
    expect((await channel.press("zed", "Open my board")).text).toContain("aren't playing in that game");
    expect(await board(channel, "zed")).not.toMatch(/: \d/);
  });

  it("redraws a player's own board after another player's move", async () => {
    const channel = await startGame();
    await channel.press("ben", "Open my board");
    await channel.press("ann", "1 × 4");
    expect(channel.see("ben")).toMatchObject({
      private: true,
      text: expect.stringMatching(/@ben: \d.*bids 1 × 4/s),
    });
    expect(channel.see("cat").text).not.toMatch(/: \d/);
  });

  it("refuses a move out of turn, though the game's own `step` does not", async () => {
    const channel = await startGame();
    expect(await channel.press("ben", "1 × 4")).toMatchObject({
      private: true,
      text: "It's not your turn yet: @ann is thinking.",
    });
    expect(await board(channel)).not.toContain("bids");
  });

  it("is not ended by one player's `open`", async () => {
    const channel = await startGame();
    expect((await channel.type("ben", "/dice open")).text).toContain("already playing");
    expect(await board(channel)).toContain("@ann to move");
  });

  it.each([
    ["resigns", "/dice resign", "@ben resigned."],
    ["asks to be forgotten", "/parlour forget confirm", "someone resigned."],
  ])("goes on without a player who %s", async (_, line, told) => {
    const channel = await startGame();
    await channel.type("ben", line);
    const text = await board(channel);
    expect(text).toContain(told);
    expect(text.match(/@\w+(?=: )/g)).toEqual(["@ann", "@cat"]);
    expect(await playOut(channel)).toMatch(/@(ann|cat) wins!/);
  });

  it("drops a player who runs out of time, and gives the next a whole turn", async () => {
    const channel = await startGame(undefined, "blitz");
    await channel.advance(MINUTE);
    expect(await board(channel, "ben")).toMatch(/@ben to move.*@ann ran out of time/s);
    await channel.advance(MINUTE - SECOND);
    expect(await board(channel, "ben")).toContain("@ben to move");
    await channel.advance(DAY);
    expect(channel.see("cat").text).toMatch(/@cat wins!.*Unrated/s);
  });
});
