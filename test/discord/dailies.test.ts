import { describe, expect, it } from "vitest";
import { enterScores } from "../../src/community/tables/keep.js";
import { figureOf } from "../../src/community/tables/score.js";
import { DAY, dayOf, HOUR, MINUTE } from "../../src/kit/time.js";
import { Rows } from "../../src/storage/rows.js";
import { PERMISSIONS } from "../support/discord/player.js";
import { skipLesson } from "./finishers.js";
import { pinchOn } from "./game-night.js";
import { movesOn, openParlour } from "./parlour.js";

/** Ann may manage the server. It is noon, UTC. */
async function open() {
  const parlour = await openParlour();
  parlour.ann.permissions |= PERMISSIONS.manageServer;
  const stored = parlour.rows;
  return { ...parlour, stored };
}

describe("the options of /parlour me", () => {
  it("are taken together, and either leaves the other as it was", async () => {
    const { ben } = await open();
    const both = await ben.type("/parlour me timezone:new york boards:words");
    expect(both.private).toBe(true);
    expect(both.text).toMatch(/America\/New_York.*words/s);
    expect((await ben.type("/parlour me timezone:UTC+2")).text).toMatch(/UTC\+02:00.*words/s);
    expect((await ben.type("/parlour me boards:emoji")).text).toContain("UTC+02:00");
    expect((await ben.type("/parlour me timezone:default")).text).not.toContain("UTC+02:00");
  });

  it.each([["/parlour me", /\/parlour me .*?york/, "America/New_York"]])(
    "can be typed as %s shows them",
    async (page, example, expected) => {
      const { ben } = await open();
      const [line] = example.exec((await ben.type(page)).text);
      expect((await ben.type(line)).text).toContain(expected);
    },
  );

  it("ask which zone is meant, and a press settles it", async () => {
    const { ben } = await open();
    const question = await ben.type("/parlour me timezone:IST");
    expect(question.labels).toContain("Europe/Dublin");
    await ben.press(question, "Asia/Kolkata");
    expect((await ben.type("/parlour today")).text).toContain("at midnight in Asia/Kolkata");
  });

  it.each(["words", "emoji"])("do not take a timezone of `%s` for boards", async (typed) => {
    const { ben, stored } = await open();
    await ben.type(`/parlour me timezone:${typed}`);
    expect(await stored()).toEqual([]);
  });
});

describe("the options of /parlour settings", () => {
  it.each(["digest:here timezone:new york solo:private", "solo:private timezone:new york digest:here"])(
    "are taken together: %s",
    async (options) => {
      const { ann } = await open();
      expect((await ann.type(`/parlour settings ${options}`)).text).toMatch(
        /Digest: here.*America\/New_York.*Solo: private/s,
      );
    },
  );

  it("take a timezone of `off` as no zone, and leave the digest on", async () => {
    const { ann } = await open();
    await ann.type("/parlour settings digest:here timezone:paris");
    expect((await ann.type("/parlour settings timezone:off")).text).toMatch(/Digest: here.*zone: UTC/s);
  });

  it.each(["private", "here", "public", "nowhere"])(
    "refuse a timezone of `%s`, and change nothing",
    async (typed) => {
      const { ann, stored } = await open();
      const refusal = await ann.type(`/parlour settings timezone:${typed}`);
      expect(await stored()).toEqual([]);
      expect(refusal.text).toContain("time zone");
    },
  );
});

describe.each(["me", "settings", "settings digest:here solo:private"])("/parlour %s", (command) => {
  it("suggests zones that it then takes", async () => {
    const { ann } = await open();
    expect(await ann.suggestions(`/parlour ${command} timezone:`)).toHaveLength(25);
    const offered = await ann.suggestions(`/parlour ${command} timezone:new y`);
    const { value } = offered.find((choice) => choice.value !== "new y");
    expect(value).toBe("America/New_York");
    expect((await ann.type(`/parlour ${command} timezone:${value}`)).text).toContain(value);
  });
});

it("turns a public leaderboard's page in private, and opens a page by its number", async () => {
  const { discord, channel, ann, ben, quiet } = await open();
  for (let number = 0; number < 11; number++) {
    const player = discord.player(`p${number}`, channel);
    const board = await player.type("/pinch start daily");
    while (!board.text.includes("Solved")) await player.press(board, pinchOn(board));
  }
  await quiet();
  const first = await ann.type("/parlour top game:pinch");
  const { text } = first;
  const second = await ben.press(first, "Next");
  expect([first.private, first.text, second.private]).toEqual([false, text, true]);
  expect(second.text).toContain("Page 2 of 2");
  expect((await ann.type("/parlour top game:pinch page:2")).text).toBe(second.text);
  await ben.press(second, "Previous");
  expect(second.text).toContain("Page 1 of 2");
});

describe("Manage Server", () => {
  it.each(["settings solo:private", "settings digest:here", "settings timezone:paris", "reset all"])(
    "is needed for /parlour %s, and Manage Messages will not do",
    async (line) => {
      const { ben, stored } = await open();
      ben.permissions |= PERMISSIONS.manageMessages;
      const refusal = await ben.type(`/parlour ${line}`);
      expect(refusal.text).toContain("Manage Server");
      expect(refusal.private).toBe(true);
      expect(await stored()).toEqual([]);
    },
  );

  it.each([
    ["settings", "Post the digest here"],
    ["settings", "Make solo games private"],
    ["reset pinch", "Start a new season"],
  ])("is checked again on /parlour %s, at a press of %s", async (line, label) => {
    const { ann, stored } = await open();
    const page = (await ann.type(`/parlour ${line}`)).snapshot();
    ann.permissions = PERMISSIONS.sendMessages;
    expect((await ann.press(page, label)).text).toContain("Manage Server");
    expect(await stored()).toEqual([]);
    ann.permissions = PERMISSIONS.administrator;
    await ann.press(page, label);
    expect(await stored()).not.toEqual([]);
  });

  it("lets /parlour ban keep one player out, who is not pinged", async () => {
    const { ann, ben, channel } = await open();
    const done = await ann.type(`/parlour ban player:${ben}`);
    expect((await ann.press(done, "See all bans")).text).toContain(`${ben}`);
    expect((await ben.type("/pinch start daily")).text).toContain("banned you");
    await ann.type(`/parlour unban player:${ben}`);
    expect((await ben.type("/pinch start daily")).text).toContain("par ");
    expect(channel.pinged).toEqual([]);
  });

  it("lets /parlour reset remove one player, who is not pinged", async () => {
    const { ann, ben, cat, channel } = await open();
    for (const player of [ben, cat]) await giveUpPinch(player);
    const question = await ann.type(`/parlour reset game:pinch player:${ben}`);
    expect(question.text).toContain(`${ben}`);
    await ann.press(question, "Remove the scores");
    const { text } = await cat.type("/parlour today");
    expect(text).toContain(" cat ");
    expect(text).not.toMatch(new RegExp(`\\bben\\b|${ben}`));
    expect(channel.pinged).toEqual([]);
  });
});

async function giveUpPinch(player) {
  await player.type("/pinch start daily");
  await player.press(await player.type("/pinch quit"), "Yes, give up");
}

describe("the digest on Discord", () => {
  /** Ben has played, and `morning` brings 9 o'clock. */
  async function played() {
    const parlour = await open();
    const { ann, ben, clock, quiet } = parlour;
    await ann.type("/parlour settings digest:here");
    await giveUpPinch(ben);
    async function pass(milliseconds) {
      await quiet();
      clock.advance(milliseconds);
      await quiet();
    }
    return { ...parlour, pass, morning: () => pass(21 * HOUR) };
  }

  it("fits a message with a crowd of the longest ids, and pings none of them", async () => {
    const { store, clock, channel, cat, morning } = await played();
    const day = dayOf(clock.now());
    // The longest of results, and so many equals that the crown is shared widely.
    const figure = figureOf({ solved: true, hinted: true, overPar: 500 });
    const scores = ["pinch", "connect4", "climb"].map((game) => ({ day, game, figure }));
    await store.transact(async (transaction) => {
      const rows = new Rows(transaction, store, { now: clock.now(), wall: clock.now(), outages: [] });
      for (let index = 0n; index < 120n; index++)
        await enterScores(rows, channel.server, `${2n ** 64n - 1n - index}`, scores);
    });
    expect((await cat.type("/parlour today")).text).toContain("120 players");
    await morning();
    const post = channel.screen().at(-1);
    expect(post.text).toMatch(/Yesterday's dailies.*117 others, with 9 points.*Play today's dailies:$/s);
    expect(post.content.match(/<@\d{20}>/g)).toHaveLength(3 + 9);
    expect(channel.pinged).toEqual([]);
  });

  it("pings the chosen role, which no other message does, until the ping is turned off", async () => {
    const { channel, ann, ben, morning, pass } = await played();
    const role = channel.addRole("puzzlers");
    const page = await ann.type(`/parlour settings ping:${role} hour:10 timezone:UTC`);
    expect(page.text).toMatch(new RegExp(`at 10:00 .*Ping: ${role}\n.*Only the digest`, "s"));
    await ben.type(`/guess ${role}`);
    await morning();
    expect(channel.pinged).toEqual([]);
    await pass(HOUR);
    expect(channel.pinged).toEqual([role]);

    await ann.press(await ann.type("/parlour settings"), "Stop the ping");
    await giveUpPinch(ben);
    await pass(DAY);
    expect(channel.screen().filter(({ text }) => text.includes("Yesterday"))).toHaveLength(2);
    expect(channel.pinged).toEqual([role]);
  });

  it("refuses to ping everyone", async () => {
    const { channel, ann, morning } = await played();
    const everyone = channel.addRole("@everyone", { id: channel.server });
    expect((await ann.type(`/parlour settings ping:${everyone} hour:20`)).text).toContain(
      "never ping everyone",
    );
    await morning();
    expect(channel.screen().at(-1).text).toMatch(/\nPlay today's dailies:$/);
    expect(channel.pinged).toEqual([]);
  });

  it.each([false, true])("warns of a role that it cannot ping (Mention Everyone: %s)", async (mayMention) => {
    const { channel, ann, morning } = await played();
    channel.mayMentionEveryone = mayMention;
    const role = channel.addRole("staff", { mentionable: false });
    const { text } = await ann.type(`/parlour settings ping:${role}`);
    expect(text.includes("I am not allowed to ping this role")).toBe(!mayMention);
    await morning();
    expect(channel.pinged).toEqual(mayMention ? [role] : []);
  });

  it("has buttons that start private dailies, and no press changes it", async () => {
    const { channel, cat, morning, stop } = await played();
    await morning();
    const [post] = channel.screen();
    const before = post.snapshot();
    expect(post.labels).toHaveLength(6);
    for (const label of post.labels) {
      const answer = await skipLesson(cat, await cat.press(post, label));
      expect(answer.private).toBe(true);
      expect(answer.text).toContain(label === "This week" ? "2030-01-14" : "2030-01-16");
    }
    await stop();
    expect(channel.screen()).toEqual([before]);
  });

  it.each([
    ["once", 1],
    ["at every try for a minute", 3],
  ])("comes once when Discord's answer is lost %s", async (_, times) => {
    const { discord, channel, morning, pass } = await played();
    discord.faults.fail("post", "hangUp", { applied: true, times });
    await morning();
    for (let minute = 0; minute < 5; minute++) await pass(MINUTE);
    expect(discord.requests.post).toBe(times + 1);
    expect(channel.screen()).toHaveLength(1);
  });

  it("comes later that day if Discord is down at 9", async () => {
    const { discord, channel, morning, pass, pausing } = await played();
    discord.faults.fail("post", "serverError", { times: 1000 });
    await pausing(500, morning());
    await pausing(500, pass(HOUR));
    expect(channel.screen()).toEqual([]);
    discord.faults.clear();
    await pass(HOUR);
    expect(channel.screen()).toHaveLength(1);
  });

  it.each(["cloudflare", "blockedPage", "notFoundPage"])(
    "stays on after a refusal by %s, and comes a minute late",
    async (fault) => {
      const { discord, channel, morning, pass } = await played();
      discord.faults.fail("post", fault);
      await morning();
      expect(channel.screen()).toEqual([]);
      await pass(MINUTE);
      expect(channel.screen()).toHaveLength(1);
    },
  );

  it.each([
    ["took it", true, true],
    ["took it, in a channel whose history is hidden", true, false],
    ["did not take it", false, true],
  ])("comes once when Discord %s, and then stayed down for an hour", async (_, applied, showsHistory) => {
    const { discord, channel, cat, morning, pass } = await played();
    channel.showsHistory = showsHistory;
    discord.faults.fail("post", "hangUp", { applied, times: 3 });
    await morning();
    for (const route of ["post", "history"]) discord.faults.fail(route, "hangUp", { times: 1000 });
    await cat.type("/pinch start 2 1");
    await pass(MINUTE);
    await pass(HOUR);
    discord.faults.clear();
    for (let minute = 0; minute < 3; minute++) await pass(MINUTE);
    expect(channel.screen().filter(({ text }) => text.includes("Yesterday"))).toHaveLength(1);
  });

  it("comes once from two bots, and not again after a restart", async () => {
    const { discord, channel, start, restart, morning, pass } = await played();
    await start();
    await morning();
    await restart();
    await pass(HOUR);
    expect(discord.requests.post).toBe(1);
    expect(channel.screen()).toHaveLength(1);
  });

  it.each(["deleted", "denied"])("turns itself off once its channel is %s", async (access) => {
    const { discord, channel, ben, morning, pass } = await played();
    const elsewhere = ben.in(discord.channel({ server: channel.server }));
    channel.access = access;
    await morning();
    expect((await elsewhere.type("/parlour settings")).text).toContain(
      `It turned itself off, because I could no longer post in <#${channel.id}>`,
    );
    await giveUpPinch(elsewhere);
    await pass(DAY);
    expect(discord.requests.post).toBe(1);
  });

  it.each([
    ["to a user's own install", { install: "user" }, "open"],
    ["where the bot may not post", {}, "denied"],
  ])("is refused %s", async (_, options, access) => {
    const { discord, ann, stored } = await open();
    const manager = ann.in(Object.assign(discord.channel(options), { access }));
    manager.permissions |= PERMISSIONS.manageServer;
    expect((await manager.type("/parlour settings digest:here")).text).toContain("I cannot post");
    expect(await stored()).toEqual([]);
  });
});

describe("solo:private on Discord", () => {
  it("keeps a game against the computer out of the channel, to its end and across a restart", async () => {
    const { discord, channel, ann, ben, quiet, restart, stop } = await open();
    await ann.type("/parlour settings solo:private");
    const board = await ben.type("/connect4 computer easy");
    const columns = () => board.rows.flat().filter(({ label, disabled }) => /^\d$/.test(label) && !disabled);
    for (let turn = 0; ; turn++) {
      await discord.until(() => board.text.includes(`${ben} to move`) || columns().length === 0);
      if (columns().length === 0) break;
      if (turn === 2) await restart();
      await ben.press(board, columns()[0].label);
      await quiet();
    }
    await stop();
    expect(board.text).toMatch(/ wins|draw/);
    expect(movesOn(board).length).toBeGreaterThanOrEqual(7);
    expect(ben.screen).toEqual([board]);
    expect(channel.screen()).toEqual([]);
    expect(discord.requests.post).toBe(0);
  });
});
