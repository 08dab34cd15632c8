import { describe, expect, it } from "vitest";
import { seeded } from "../../src/kit/random.js";
import { HOUR } from "../../src/kit/time.js";
import { StillClock } from "../support/discord/clock.js";
import { ANN, BEN, CAT, HERE, openParlour } from "../support/parlour.js";
import { ELSEWHERE } from "../support/playing.js";
import { openForTest } from "../support/stores.js";
import { local, Model, plainLines } from "./fortnight/model.js";
import { DAILIES, rememberingWorkers } from "./fortnight/solving.js";

const [DAN, EVE, FAY] = ["1004", "1005", "100600600600600600"];
const [NEW_YORK, LOS_ANGELES, TOKYO] = ["America/New_York", "America/Los_Angeles", "Asia/Tokyo"];
const dm = (player) => ({ channel: `7${player}`, server: undefined });

/** America's clocks go forward on Sunday the 10th. */
const [START, END] = [Date.parse("2030-03-04T05:00Z"), Date.parse("2030-03-18T15:00Z")];
const NOBODY_PLAYS = "2030-03-13";
/** Both hosts are down, through 9 in New York. */
const OUTAGE = { from: Date.parse("2030-03-07T12:00Z"), hours: 4 };
const HOURS_BETWEEN_RESTARTS = 29;

/** When each sits down, by their own clock. Ann goes by the zone of wherever she is, and Eve never misses a Pinch. */
const PEOPLE = [
  { player: ANN, hours: [0, 23], places: [HERE, HERE, HERE, ELSEWHERE, dm(ANN)] },
  { player: BEN, zone: LOS_ANGELES, hours: [22], places: [HERE, dm(BEN)] },
  { player: CAT, zone: TOKYO, hours: [7], places: [HERE, ELSEWHERE] },
  { player: DAN, zone: TOKYO, hours: [19], places: [dm(DAN)] },
  { player: EVE, zone: LOS_ANGELES, hours: [8], places: [HERE], devoted: true },
  { player: FAY, zone: LOS_ANGELES, hours: [17], places: [HERE, ELSEWHERE] },
];

/** Two hosts on one store, and the model that all they say is held to. */
async function openWorld() {
  const store = await openForTest("sqlite://:memory:");
  const clock = new StillClock(START);
  const open = () => openParlour({ store, clock, workers: rememberingWorkers });
  const hosts = [await open(), await open()];
  const [model, random, seen] = [new Model(() => clock.now()), seeded("fortnight", 1), []];
  const unfinished = new Map();
  let requests = 0;

  const next = () => hosts[requests++ % hosts.length];
  const type = (player, line, place) => hosts[0].final(next().type(player, line, place));
  const settle = () => Promise.all(hosts.map((host) => host.pass(0)));
  const when = () => new Date(clock.now()).toISOString();

  async function look(player, place) {
    for (const page of ["today", "week"]) {
      const lines = plainLines((await type(player, `parlour ${page}`, place)).says);
      expect(lines, `${page} for ${player} in ${place.channel} at ${when()}`).toEqual(
        model[page](player, place),
      );
      seen.push(...lines);
    }
  }

  /** Begins a daily, and resolves to the way to finish it. */
  async function begin(player, game, place, { solved = true, hinted = false, detours = 0 } = {}) {
    const { start, quit, solve, detour } = DAILIES[game];
    const play = (line) => type(player, `${game} ${line}`, place);
    const attempt = model.begin(player, game, place);
    const { says } = await play(start);
    expect(says, when()).toContain(`daily ${attempt.date}`);
    expect(says.includes("Practice"), `${player} at ${when()}: ${says}`).toBe(!attempt.first);
    return async () => {
      if (hinted) await type(player, `${game} hint`, { ...place, scripted: true });
      const board = await (solved
        ? solve(play, { detours, settle, date: attempt.date })
        : type(player, `${game} ${quit}`, { ...place, press: {} }));
      const expected = model.finish(attempt, place, { solved, hinted, over: detours * detour });
      for (const words of expected) expect(board.says, `${player} at ${when()}`).toContain(words);
      seen.push(...expected);
    };
  }

  async function finishOld(player) {
    await unfinished.get(player)?.();
    unfinished.delete(player);
  }

  async function winPinch(player, place) {
    await finishOld(player);
    await (await begin(player, "pinch", place))();
    await look(player, place);
  }

  async function sit({ player, places, devoted }) {
    const place = random.pick(places);
    if (model.date(player, place) === NOBODY_PLAYS) return look(player, place);
    if (devoted) return winPinch(player, place);
    if (random.pick([true, false, false, false, false])) return;
    await finishOld(player);
    for (const game of Object.keys(DAILIES).filter(() => random.pick([true, true, false]))) {
      const finish = await begin(player, game, place, {
        solved: random.pick([true, true, true, true, false]),
        hinted: random.pick([true, false, false, false]),
        detours: random.pick([0, 0, 0, 1, 2, 4]),
      });
      if (!unfinished.has(player) && random.pick([true, ...Array(9).fill(false)]))
        unfinished.set(player, finish);
      else await finish();
    }
    await look(player, place);
    await look(player, random.pick([HERE, ELSEWHERE]));
  }

  async function move(player, zone) {
    await type(player, `parlour me timezone ${zone}`, HERE);
    model.zones.set(player, zone);
  }

  async function forget(player) {
    await next().press(player, await type(player, "parlour forget", HERE), "Forget me");
    model.forget(player);
    expect(JSON.stringify(await hosts[0].rows())).not.toContain(player);
  }

  async function checkPosts() {
    await settle();
    const posts = hosts.flatMap(({ posted }) => posted.splice(0));
    for (const place of [HERE, ELSEWHERE]) {
      const owed = model.takePost(place);
      const made = posts.filter(({ location }) => location.channel === place.channel);
      expect(
        made.map(({ says }) => plainLines(says)),
        when(),
      ).toEqual(owed ? [owed] : []);
      if (owed) seen.push(`${place.server}: ${owed[0]} at ${when()}`);
    }
  }

  return { clock, hosts, model, seen, type, look, begin, winPinch, sit, move, forget, checkPosts };
}

/** What happens only once, by the time in UTC. */
const EVENTS = {
  // Eve has won the 6th, and it is too late in Tokyo for her hour on the 7th.
  "2030-03-07T04": ({ move }) => move(EVE, TOKYO),
  // Dan has played only in DMs, and brings that week with him.
  "2030-03-09T03": ({ winPinch }) => winPinch(DAN, HERE),
  // Cat wins the 15th, flies west into the 14th, and so meets the 15th again.
  "2030-03-14T23": async ({ winPinch, move }) => {
    await winPinch(CAT, HERE);
    await move(CAT, LOS_ANGELES);
  },
  "2030-03-15T20": ({ winPinch }) => winPinch(CAT, HERE),
  "2030-03-12T02": async ({ winPinch, forget, look, move }) => {
    await winPinch(FAY, HERE);
    await forget(FAY);
    for (const place of [HERE, ELSEWHERE]) await look(BEN, place);
    await move(FAY, LOS_ANGELES);
    await winPinch(FAY, HERE);
  },
};

describe("a fortnight", () => {
  it("has every table, place, streak and post right", async () => {
    const world = await openWorld();
    const { clock, hosts, model, seen } = world;
    await world.type(ANN, "parlour settings digest here timezone new york", { ...HERE, admin: true });
    await world.type(ANN, "parlour settings digest here", { ...ELSEWHERE, admin: true });
    model.zones.set(HERE.server, NEW_YORK);
    for (const { player, zone } of PEOPLE) if (zone) await world.move(player, zone);

    for (let hour = 1; clock.now() < END; hour++) {
      clock.advance(HOUR);
      if (clock.now() === OUTAGE.from) {
        for (const { host } of hosts) await host.stop();
        clock.advance(OUTAGE.hours * HOUR);
        for (const host of hosts) await host.restart();
        for (const { host } of hosts) host.start();
      } else if (hour % HOURS_BETWEEN_RESTARTS === 0) {
        const restarted = hosts[hour % hosts.length];
        await restarted.restart();
        restarted.host.start();
      }
      await world.checkPosts();
      for (const { player } of PEOPLE) model.closeWeek(dm(player));
      await EVENTS[new Date(clock.now()).toISOString().slice(0, 13)]?.(world);
      for (const person of PEOPLE) {
        if (person.hours.includes(local(model.zone(person.player, HERE), clock.now()).hour))
          await world.sit(person);
      }
    }

    expect(hosts.flatMap(({ logged }) => logged)).toEqual([]);
    // The fortnight held all that it was meant to.
    const all = seen.join("\n");
    for (const sight of [
      "70: Yesterday's dailies · 2030-03-06 at 2030-03-07T16",
      "70: Yesterday's dailies · 2030-03-08 at 2030-03-09T14",
      "70: Yesterday's dailies · 2030-03-09 at 2030-03-10T13",
      "71: Yesterday's dailies · 2030-03-09 at 2030-03-10T09",
      "Daily streak: 8 days",
      "Server streak: 9 days",
      "Last week went to",
      "70: Winner of the week at 2030-03-11T13",
      "over par (hints)",
      "not solved",
      "You have started it",
      "Practice",
      "earns no points",
    ])
      expect(all).toContain(sight);
    expect(all).not.toContain(`Yesterday's dailies · ${NOBODY_PLAYS}`);
  });
});
