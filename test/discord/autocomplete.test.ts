import { describe, expect, it } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { mockedFrontEnd, pending, settle } from "./mocks.js";

function typing() {
  const mocked = mockedFrontEnd();
  const key = (player, value) =>
    mocked.receive({
      type: 4,
      member: { user: { id: `${player}` }, permissions: "0" },
      data: { name: "say", options: [{ type: 3, name: "what", value, focused: true }] },
    });
  return {
    ...mocked,
    key,
    flood: (players) => Promise.all(Array.from({ length: players }, (_, player) => key(player, "le"))),
    asked: () => mocked.host.suggest.mock.calls.map(([{ line }]) => line),
    offered: () =>
      mocked.request.mock.calls.flatMap(
        ([{ body }]) => body.data.choices?.map(({ value }) => value).join() ?? [],
      ),
  };
}

describe("a flood of keystrokes", () => {
  it("lets a press that came after it go first", async () => {
    const { flood, press, asked, sent } = typing();
    void flood(2000);
    await press();
    expect([asked(), sent()]).toEqual([[], ["callback 7: board 0"]]);
  });

  it("is served one keystroke to a pass of the event loop, until all are answered", async () => {
    const { flood, host, asked, offered } = typing();
    host.suggest.mockResolvedValue(["say left"]);
    const answered = flood(20);
    for (const passes of [1, 2, 3]) {
      await settle();
      expect(asked()).toHaveLength(passes);
    }
    await answered;
    expect(offered()).toEqual(Array(20).fill("le,left"));
  });

  it("takes a third of the time, and those left waiting get their own text", async () => {
    const { flood, host, clock, asked, offered } = typing();
    host.suggest.mockImplementation(async () => {
      clock.advance(10);
      return ["say left"];
    });
    const [end, answered] = [clock.now() + 1.5 * SECOND, flood(200)];
    while (clock.now() < end) {
      await settle();
      await settle();
      clock.advance(5);
    }
    await answered;
    expect(asked().length).toBeGreaterThan(30);
    expect(asked().length).toBeLessThanOrEqual(50);
    expect(offered().filter((choices) => choices === "le")).toHaveLength(200 - asked().length);
  });

  it("asks little of a slow store, and spends no request on what the queue cannot hold", async () => {
    const { flood, host, clock, asked, offered } = typing();
    host.suggest.mockReturnValue(pending<string[]>().promise);
    const answered = flood(2000);
    for (let passes = 0; passes < 20; passes++) await settle();
    clock.advance(2 * SECOND);
    await answered;
    expect(asked()).toHaveLength(4);
    expect(offered()).toEqual(Array(500).fill("le"));
  });
});

it("a player's newer keystroke takes the place of their older one, and of nobody else's", async () => {
  const { key, asked, offered } = typing();
  await Promise.all([key(1, "l"), key(2, "r"), key(1, "le"), key(1, "lef")]);
  expect(asked()).toEqual(["say lef", "say r"]);
  expect(offered()).toEqual(["lef", "r"]);
});
