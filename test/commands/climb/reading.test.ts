import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NOUNS } from "../../../src/commands/climb/nouns.js";
import { entries } from "../../../src/commands/climb/template.js";
import { VERBS } from "../../../src/commands/climb/verbs.js";
import { climb } from "../../../src/commands/climb.js";
import { Harness } from "../../support/climb/harness.js";
import { ACTIONS } from "../../support/climb/scenes.js";
import { markdown, spell } from "../../support/english.js";

/** `made` is the saved form of the deeds that the lines did, and `node` is where they left the player. */
function at(action, ...lines) {
  const [scene] = ACTIONS[action];
  const harness = new Harness(scene);
  const reply = lines.map((line) => harness.type(line)).at(-1);
  return {
    harness,
    kind: reply.kind,
    said: spell(reply.say),
    made: harness.state.moves.slice(scene.moves.length).join(" "),
    node: harness.state.at,
  };
}

describe("a chain", () => {
  it("stops at the first failure, keeps what was done, and says so", () => {
    const { kind, node, said } = at("left", "right. left, then down");
    expect([kind, node]).toEqual(["moved", 8]);
    expect(said).toContain("I stopped at command 2 of 3. You cannot climb any further");
  });

  it("may hold twenty commands and no more", () => {
    expect(at("left", Array(10).fill("r, d").join(", "))).toMatchObject({
      kind: "moved",
      node: 3,
      said: "",
    });
    expect(at("left", `${Array(10).fill("r, d").join(", ")}, r`)).toMatchObject({
      kind: "refused",
      node: 3,
      said: expect.stringContaining("20"),
    });
  });

  it("does once what is said twice, but climbs as often as it is told", () => {
    expect(at("cut-limb", "snip the limb and cut it")).toMatchObject({
      made: "c3",
      said: at("cut-limb", "cut limb").said,
    });
    expect(at("left", "down, down").node).toBe(0);
  });

  it("remembers it and again", () => {
    expect(at("left", "x shears", "pick it up").made).toBe("t3");
    expect(at("left", "down", "g").node).toBe(0);
  });
});

it.each(["start banana", "start diário", "start du jour"])("%j is told the ways to start", (line) => {
  expect(markdown(climb.read(line, undefined).why)).toContain("start daily");
  expect(at("left", line)).toMatchObject({ kind: "refused", said: expect.stringContaining("start daily") });
});

describe("a typo", () => {
  it("with one reading is corrected and shown", () => {
    expect(at("left", "tkae shaers")).toMatchObject({
      made: "t3",
      said: expect.stringContaining("`tkae` as `take` and reading `shaers` as `shears`"),
    });
  });

  it("with several is asked about, and a word answers", () => {
    expect(at("talk-squirrel", "tak squirrel")).toMatchObject({
      kind: "aside",
      said: "Did you mean `talk to squirrel` or `take squirrel`?",
    });
    expect(at("talk-squirrel", "tak squirrel", "talk").said).toContain(
      at("talk-squirrel", "talk to squirrel").said,
    );
  });

  it.each(["prnue the limb", "cut the lmib", "use sheasr", "qiut", "strat"])(
    "in %j is never acted on unasked",
    (line) => {
      const { kind, harness } = at("cut-limb", line);
      expect(kind).toBe("aside");
      expect({ ...harness.state, question: undefined }).toEqual(ACTIONS["cut-limb"][0]);
    },
  );

  it("in a cut is acted on after a yes, and forgotten after a no", () => {
    expect(at("cut-limb", "prnue the limb", "yes").made).toBe("c3");
    expect(at("cut-limb", "prnue the limb", "no", "yes").made).toBe("");
  });
});

describe("a question", () => {
  it("fills in a missing word", () => {
    expect(at("graft-limb-here", "graft", "the limb").made).toBe("m3");
    expect(at("left", "u", "l").node).toBe(7);
  });

  it("is for the player who was asked", () => {
    const { harness } = at("graft-limb-here", "graft");
    expect(spell(harness.type("cutting", { player: "2" }).say)).toContain("It twitches");
    expect(harness.type("cutting").kind).toBe("moved");
  });
});

describe("thinking aloud", () => {
  it.each([
    ["graft", "should i graft here?"],
    ["left", "should i take the shears?"],
    ["left", "shall I take the shears"],
    ["left", "do you think I should take the shears, then go down?"],
    ["left", "should we go left or right"],
    ["left", "is it 2 or 3"],
  ])("at %s, as in %j, does nothing", (action, line) => {
    expect(at(action, line)).toMatchObject({ made: "", node: 3 });
  });

  it.each(["can I take the shears?", "I should take the shears", "shall we take the shears"])(
    "is not what %j is",
    (line) => expect(at("left", line).made).toBe("t3"),
  );

  it.each([
    ["graft", "graft where", "Notch 1 is at your feet"],
    ["graft", "where should i graft?", "Notch 1 is at your feet"],
    ["left", "where do i graft", "Try `/climb go to 2`"],
    ["cut-limb", "where are the shears", "You are carrying the shears"],
    ["left", "down, where are the shears?", "at Mossy Fork, on level 2. Try `/climb go to shears`"],
    ["left", "where's the canopy", "The canopy is at The Rafters, on level 4"],
    ["talk-owl", "where is the willow", "gives the willow cutting"],
    ["left", "do i have the hazel?", "You are carrying the hazel cutting"],
    ["left", "oops", "`/climb undo`"],
    ["talk-owl", "wake the owl", "I do not negotiate"],
  ])("at %s, as in %j, is answered", (action, line, answer) => {
    expect(at(action, line).said).toContain(answer);
  });
});

describe("an errand", () => {
  it.each(["go get the shears", "go and grab the shears", "fetch the shears"])(
    "such as %j walks as far as it must",
    (line) => {
      expect(at("left", "down", line).made).toBe("t3");
      expect(at("left", line).made).toBe("t3");
    },
  );
});

describe("a line that is no command", () => {
  it.each([
    "should I cut the limb?",
    "what happens if I cut the limb",
    "don't take the cutting or cut the limb",
    "cut the limb if it is safe",
    "cut the limb later",
    "cut the left branch",
    "cut the moss",
    "I'm new",
    "to start, look",
    "let's play",
    "I do not quit",
    "never give up",
    "clear",
    "I'm done here, look around",
    "I give up, show me the map",
    "cut the limb? no way",
    "cut the limb... actually never mind",
    "cut the limb? not a chance",
    "quit? I think not",
    "cut the limb, just kidding",
    "if it is safe, cut the limb",
    "cut the limb hypothetically",
    "cut the holly",
    "don cut the limb",
    "cut the limb noo",
    "the shears have to go",
    "remove the shears",
    "I cut the limb last time",
    "having cut the limb, I feel bad",
    "the shears go with me",
    "gotta go",
  ])("such as %j destroys nothing", (line) => {
    const { harness } = at("cut-limb", line);
    expect(harness.state).toMatchObject({
      world: ACTIONS["cut-limb"][0].world,
      moves: ACTIONS["cut-limb"][0].moves,
    });
    expect(harness.state.ending).toBeUndefined();
  });

  it.each([
    ["take the flugelhorn", "`flugelhorn`"],
    ["meditate for 2.5 seconds", "`2.5`"],
    ["meditate for ten seconds", "one to nine"],
    ["start seed 1e3", "`1e3`"],
    ["start seed 1000000000", "999999999"],
    ["start small large", "`large`"],
    ["start daily seed 4", "its own size and seed"],
  ])("such as %j is refused, with the trouble named and a way on", (line, trouble) => {
    const { kind, said } = at("left", line);
    expect(kind).toBe("refused");
    expect(said).toContain(trouble);
    expect(said).toContain("`/climb ");
  });

  it.each([
    ["go left banana", "left"],
    ["shears, then left", "take shears, left"],
    ["he wants the shears, he needs the shears", "take shears"],
    ["left, frobnicate the wug, down", "left, down"],
  ])("such as %j is only offered, as %j", (line, offer) => {
    expect(at("left", line)).toMatchObject({
      kind: "aside",
      made: "",
      node: 3,
      said: expect.stringContaining(`\`${offer}\``),
    });
    const { made, node } = at("left", offer);
    expect(at("left", line, "yes")).toMatchObject({ made, node });
  });

  it("never throws, pings or links", () => {
    const word = fc.oneof(
      fc.constantFrom(
        ...[...Object.values(VERBS).map(({ words = "go" }) => words), ...Object.values(NOUNS)].flatMap(
          entries,
        ),
      ),
      fc.constantFrom("and", ",", "to", "<@1>", "@everyone", "https://a.b", "9"),
      fc.string({ unit: "grapheme", maxLength: 5 }),
    );
    return fc.assert(
      fc.property(
        fc.array(word, { maxLength: 8 }),
        fc.constantFrom(...Object.keys(ACTIONS)),
        (words, action) => {
          const shown = markdown(new Harness(ACTIONS[action][0]).type(words.join(" ")).say);
          expect(shown.replace(/`[^`]*`/g, "")).not.toMatch(/<@|@everyone|https:/);
        },
      ),
      { numRuns: 400 },
    );
  });
});

describe("autocomplete", () => {
  it("offers what can be done now, and finishes the last command", () => {
    const offered = climb.suggest("", ACTIONS.left[0]);
    expect(offered.slice(0, 3)).toEqual(["take willow", "take shears", "bend 1 right"]);
    expect(offered).toEqual(expect.arrayContaining(["left", "right", "down"]));
    expect(climb.suggest("look then take s", ACTIONS.left[0])).toEqual(["look then take shears"]);
    expect(climb.suggest("start s", undefined)).toEqual(["start small", "start seed 42"]);
  });
});
