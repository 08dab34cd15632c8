import { describe, it } from "vitest";
import { DAY, MINUTE, SECOND } from "../../src/kit/time.js";
import { ANN, BEN, BOT, CAT } from "../support/parlour.js";
import { listenTo, RECORDS } from "./listening.js";

describe("nothing bypasses the catalogues", () => {
  it("in Connect Four between people", async () => {
    const { type, press, waitFor, wander, parlour, expectNoLeaks } = await listenTo("connect4");
    const challenge = `challenge <@${BEN}>`;
    const match = async (terms, moves) => {
      let board = await press(BEN, await type(ANN, `${challenge} ${terms}`), "Accept");
      for (const [turn, column] of [...moves].entries())
        board = await type([ANN, BEN][turn % 2], `drop ${column}`);
      return board;
    };
    await type(ANN, ["drop 1", "review", `challenge <@${ANN}>`, `challenge <@${BOT}> rated`, "open 99x2"]);
    await type(ANN, `challenge <@${CAT}>`, { room: { kind: "channel", self: BOT, bots: [CAT] } });
    await type(ANN, "open", {
      channel: "501",
      server: undefined,
      room: { kind: "alone", self: BOT, bots: [] },
    });
    await type(ANN, [challenge, "accept", "drop 1", "cancel", challenge]);
    await parlour.pass(30 * MINUTE);
    await type(ANN, challenge);
    await type(BEN, "decline");
    await parlour.pass(30 * MINUTE);
    await match("", "1212121");
    await type(ANN, ["review", "review 1212121 at 3", "review 1111111", "review 12121212", "review 89"]);
    await match("5x4", "12341234214321435555");
    await match("slow", "111111");
    await type(ANN, ["drop 1", "drop 9", "hint", "open", "resign ask"]);
    await type(BEN, ["drop 2", "resign", "rematch"]);
    await type(ANN, "decline");
    await match("", "1234");
    await waitFor("Your time runs out", 8 * MINUTE);
    await waitFor("ran out of time", 2 * MINUTE);
    await type(CAT, ["games", `show <@${CAT}>`, "terms blitz"]);
    await match("blitz", "11111122222233");
    await type(CAT, ["games", `show <@${ANN}>`]);
    await type(ANN, ["draw accept", "draw", "draw", "drop 7"]);
    await type(BEN, "drop 7");
    await type(ANN, "draw");
    parlour.reachableSince = parlour.clock.uptime() + SECOND;
    await waitFor("added time to the clock", 30 * SECOND);
    await type(BEN, "draw");
    await type(ANN, ["draw", "computer easy", "draw", "resign"]);
    await type(ANN, "open");
    await parlour.pass(DAY);
    await type(ANN, ["show", ...RECORDS]);
    await wander(200, [challenge, "open 5x4", "accept", "drop 1", "drop 2"], {
      avoid: /computer|puzzle|review/,
    });
    expectNoLeaks(
      "recently",
      "wins",
      "draw",
      "resign",
      "offers a draw",
      "agreed to a draw",
      "of Connect Four here",
    );
  });

  it("in Connect Four tournaments", async () => {
    const { type, waitFor, wander, expectNoLeaks } = await listenTo("connect4");
    const hold = async (terms, others) => {
      await type(ANN, `tournament ${terms}`);
      for (const player of others) await type(player, "tournament join");
      await type(ANN, "tournament start");
    };
    await type(
      ANN,
      ["join", "arena slow", "arena 1", "arena x", "knockout 9"].map((line) => `tournament ${line}`),
    );
    await hold("knockout", [BEN, CAT]);
    await waitFor("game 1 of 2", SECOND);
    await type(BEN, "resign");
    await waitFor("game 2 of 2", SECOND);
    await type(CAT, "resign");
    await waitFor("decider", SECOND);
    await type(CAT, "tournament leave");
    await waitFor("Final, game 1", SECOND);
    for (const player of [ANN, BEN]) await type(player, "drop 4");
    await type(BEN, "resign");
    await waitFor("Final, game 2", SECOND);
    await type(BEN, "resign");
    await waitFor("wins the tournament", SECOND);
    await hold(
      "arena live 5",
      Array.from({ length: 20 }, (_, index) => `${2000 + index}`),
    );
    await waitFor("Arena:", SECOND);
    await type(ANN, ["tournament leave", "/parlour me words", "tournament show"]);
    await waitFor("Time is up", 5 * MINUTE);
    await type(ANN, ["tournament cancel confirm", ...RECORDS]);
    const lines = ["arena 5", "knockout", "join", "start"].map((line) => `tournament ${line}`);
    await wander(150, [...lines, "resign"], { avoid: /computer|puzzle|review/ });
    expectNoLeaks("Final", "more players", "paused");
  });

  it("in Connect Four against the computer, and its puzzles", async () => {
    const { type, wander, expectNoLeaks } = await listenTo("connect4");
    await type(ANN, ["computer hard 8x7", "puzzle win in 9"]);
    for (const level of ["easy", "medium", "hard", "perfect computer"])
      await type(ANN, [`computer ${level}`, "hint", "drop 1", "hint", "resign"]);
    await type(ANN, ["computer medium", ..."111222777666333".split(""), "resign", "review"]);
    for (const kind of ["win in 2", "win in 3", "win in 4", "daily", "daily"])
      await type(ANN, [
        `puzzle ${kind}`,
        "hint",
        "1",
        "retry",
        "4",
        "show",
        "resign",
        "solution",
        "/parlour share",
      ]);
    await wander(150, ["puzzle win in 2", "retry"], { avoid: /computer|review|open|challenge|rematch/ });
    await type(ANN, RECORDS);
    expectNoLeaks("Win with");
  });
});
