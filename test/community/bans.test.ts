import { describe, expect, it } from "vitest";
import { MOST_BANS } from "../../src/community/bans.js";
import { DAY, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, BOT, CAT, openParlour } from "../support/parlour.js";
import { ELSEWHERE, FIRST_WINS, playDaily, stats, top } from "../support/playing.js";
import { rowsIn, savedGames } from "../support/rows.js";

const [DAN, MOD] = ["1004", "1009"];
const ADMIN = { admin: true };
const BANNED = "has banned you from playing";
const ban = (parlour, player = ANN) => parlour.type(MOD, `parlour ban <@${player}>`, ADMIN);
const unban = (parlour, player = ANN) => parlour.type(MOD, `parlour unban <@${player}>`, ADMIN);
const says = async (parlour, ...request) => (await parlour.type(...request)).says;

describe("a banned player", () => {
  it("cannot play by command, button or modal in that server, until the ban is lifted", async () => {
    const parlour = await openParlour();
    const board = await parlour.type(ANN, "pinch start 3 2 0 1");
    const shared = await parlour.type(BEN, "guess start");
    const offer = await parlour.type(BEN, "connect4 open");
    await ban(parlour);
    const before = await parlour.rows();
    const replies = [
      await parlour.press(ANN, board, "▲3"),
      await parlour.press(ANN, offer, offer.labels[0]),
      await parlour.submit(ANN, { box: { line: "guess" }, stamp: shared.stamp }, "50"),
    ];
    for (const line of ["pinch up 3", "pinch start daily", "connect4 tournament", "parlour share"])
      replies.push(await parlour.type(ANN, line));
    for (const reply of replies)
      expect(reply).toMatchObject({ private: true, says: expect.stringContaining(BANNED) });
    expect(await parlour.rows()).toEqual(before);
    for (const line of ["parlour help", "pinch help", "parlour privacy"])
      expect(await says(parlour, ANN, line)).not.toContain(BANNED);
    expect((await parlour.type(ANN, "pinch start", ELSEWHERE)).board).toBe(true);
    await unban(parlour);
    expect((await parlour.press(ANN, board, "▲3")).stamp.revision).toBe(1);
  });

  it("plays out a match under way, which counts, and gets no other game or rematch", async () => {
    const parlour = await openParlour();
    const board = await parlour.match(FIRST_WINS.slice(0, -1));
    await ban(parlour);
    expect(await says(parlour, ANN, "connect4 computer")).toContain(BANNED);
    const end = await parlour.press(ANN, board, "1");
    expect(end.says).toContain(`<@${ANN}> wins`);
    expect((await parlour.press(ANN, end, "Rematch")).says).toContain(BANNED);
    expect((await parlour.press(BEN, end, "Rematch")).says).toContain("can't play in this server");
    expect(await says(parlour, CAT, `connect4 challenge <@${ANN}>`)).toContain("can't play in this server");
    expect(await top(parlour, BEN, "connect4")).not.toContain(ANN);
    await unban(parlour);
    expect(await top(parlour, BEN, "connect4")).toContain(`🥇 <@${ANN}> · 1662`);
  });

  it("loses their offers, challenges and places in lobbies in that server only", async () => {
    const parlour = await openParlour();
    const offer = await parlour.type(ANN, "connect4 open");
    const away = await parlour.type(ANN, "connect4 open", ELSEWHERE);
    await parlour.type(CAT, `connect4 challenge <@${ANN}>`, { channel: "501" });
    for (const line of ["connect4 tournament", "pinch race"])
      await parlour.press(BEN, await parlour.type(ANN, line), "Join");
    await ban(parlour);
    expect((await parlour.press(BEN, offer, offer.labels[0])).says).not.toContain("to move");
    expect((await parlour.press(BEN, away, away.labels[0], ELSEWHERE)).says).toContain("to move");
    const open = (await savedGames(parlour.store)).flatMap(({ state: { lobby } }) =>
      lobby && !lobby.closed ? [[lobby.organiser, lobby.entrants.map(({ player }) => player)]] : [],
    );
    expect(open).toEqual([
      [BEN, [BEN]],
      [BEN, [BEN]],
    ]);
  });

  it("is not seated by a scheduled tournament that they had joined", async () => {
    const parlour = await openParlour();
    const lobby = await parlour.type(BEN, "connect4 tournament knockout at in 20 minutes");
    for (const player of [ANN, CAT]) await parlour.press(player, lobby, "Join");
    await ban(parlour);
    await parlour.pass(20 * MINUTE);
    await parlour.pass(2 * SECOND);
    const games = JSON.stringify((await savedGames(parlour.store)).filter(({ bout }) => bout));
    expect([ANN, BEN, CAT].filter((player) => games.includes(`"${player}"`))).toEqual([BEN, CAT]);
  });

  it("finishes their game in a tournament, and is not paired again", async () => {
    const parlour = await openParlour();
    const lobby = await parlour.type(BEN, "connect4 tournament arena");
    await parlour.press(ANN, lobby, "Join");
    await parlour.press(BEN, lobby, "Start");
    await parlour.pass(2 * SECOND);
    await ban(parlour);
    await parlour.pass(2 * SECOND);
    expect(await says(parlour, ANN, "connect4 show")).toContain("to move");
    expect(await says(parlour, ANN, "connect4 resign")).not.toContain(BANNED);
    for (let tick = 0; tick < 6; tick++) await parlour.pass(10 * SECOND);
    expect((await savedGames(parlour.store)).filter(({ bout }) => bout)).toHaveLength(1);
  });

  it("is off the tables, even for dailies finished elsewhere, and comes back with all their scores", async () => {
    const parlour = await openParlour();
    const reports = () =>
      Promise.all(["today", "week", "top pinch"].map((line) => says(parlour, BEN, `parlour ${line}`)));
    await playDaily(parlour, ANN);
    await playDaily(parlour, BEN, { detours: 1 });
    const before = await reports();
    await ban(parlour);
    expect((await reports()).join()).not.toContain(ANN);
    await unban(parlour);
    expect(await reports()).toEqual(before);

    await ban(parlour);
    await parlour.pass(DAY);
    await playDaily(parlour, ANN, ELSEWHERE);
    expect((await reports()).join()).not.toContain(ANN);
    await unban(parlour);
    const [today, week, leaders] = await reports();
    expect(today).toContain(`🥇 <@${ANN}>`);
    for (const report of [week, leaders]) expect(report).toContain(`🥇 <@${ANN}> · 20 points`);
  });

  it("is in no digest, wins no week, and is not named for a week won earlier", async () => {
    const parlour = await openParlour();
    await parlour.type(MOD, "parlour settings digest here", ADMIN);
    await playDaily(parlour, ANN);
    await playDaily(parlour, BEN, { detours: 1 });
    await ban(parlour);
    for (let day = 0; day < 7; day++) await parlour.pass(DAY);
    const digests = parlour.posted.map((post) => post.says).join();
    expect([digests.includes(ANN), digests.includes(BEN)]).toEqual([false, true]);
    await unban(parlour);
    expect(await stats(parlour, BEN)).toContain("Weekly titles: 1");
    expect(await stats(parlour, ANN)).not.toContain("Weekly titles");
    await ban(parlour, BEN);
    expect(await says(parlour, CAT, "parlour week")).not.toContain(BEN);
    await unban(parlour, BEN);
    expect(await says(parlour, CAT, "parlour week")).toContain(`Last week went to <@${BEN}>`);
  });

  it("can be forgotten from anywhere, and is told that the ban keeps their id", async () => {
    const parlour = await openParlour();
    await playDaily(parlour, ANN);
    await ban(parlour);
    for (const place of [undefined, ELSEWHERE])
      expect(await says(parlour, ANN, "parlour forget confirm", place)).toContain("keeps your Discord id");
    const naming = async () => (await rowsIn(parlour.store, /\b1001\b/)).map(({ key }) => key).sort();
    expect(await naming()).toEqual([`player:${ANN}`, "server:70"]);
    expect(await says(parlour, ANN, "pinch start")).toContain(BANNED);
    await unban(parlour);
    expect(await naming()).toEqual([]);
    expect(await says(parlour, ANN, "parlour forget confirm")).not.toContain("ban");
  });
});

describe("banning", () => {
  it.each([
    [`ban <@${ANN}>`, {}, "Manage Server"],
    [`unban <@${ANN}>`, { manager: true }, "Manage Server"],
    ["bans", {}, "Manage Server"],
    [`ban <@${ANN}>`, { ...ADMIN, server: undefined }, "only work in a server"],
    [`ban <@${MOD}>`, ADMIN, "yourself or a bot"],
    [`ban <@${BOT}>`, ADMIN, "yourself or a bot"],
    [`unban <@${ANN}>`, ADMIN, "is not banned"],
  ])("refuses %s with %j", async (line, more, why) => {
    const parlour = await openParlour();
    expect(await says(parlour, MOD, `parlour ${line}`, more)).toContain(why);
    expect(await parlour.rows()).toEqual({});
  });

  it("has a limit, and a list with pages that changing the settings keeps", async () => {
    const parlour = await openParlour();
    for (let count = 0; count < MOST_BANS; count++) await ban(parlour, `${2000 + count}`);
    expect((await ban(parlour, "2000")).says).toContain("already banned");
    const refusal = await ban(parlour, DAN);
    expect(refusal.says).toContain(`limit of ${MOST_BANS} bans`);
    await parlour.type(MOD, "parlour settings solo private", ADMIN);
    const list = await parlour.press(MOD, refusal, "See all bans", ADMIN);
    expect(list).toMatchObject({ private: true, says: expect.stringMatching(/200.*<@2199>.*1 of 20/s) });
    expect((await parlour.press(MOD, list, "Next", ADMIN)).says).toContain("<@2189>");
  });
});
