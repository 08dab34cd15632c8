import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NOUNS } from "../../../src/commands/climb/nouns.js";
import { entries } from "../../../src/commands/climb/template.js";
import { VERBS } from "../../../src/commands/climb/verbs.js";
import { climb } from "../../../src/commands/climb.js";
import { Harness } from "../../support/climb/harness.js";
import { ACTIONS } from "../../support/climb/scenes.js";
import { markdown, spell } from "../../support/english.js";

function at(action, ...lines) {
  const [scene] = ACTIONS[action];
  const harness = new Harness(scene);
  const reply = lines.map((line) => harness.type(line)).at(-1);
  return {
    harness,
    kind: reply.kind,
    said: spell(reply.say),
    made: harness.state.moves.slice(scene.moves.length),
  };
}

describe("a chain", () => {
  it("stops at the first failure, keeps what was done, and says so", () => {
    const { kind, made, said } = at("left", "right. left, then down");
    expect([kind, made]).toEqual(["moved", "r"]);
    expect(said).toContain("I stopped at command 2 of 3. You cannot climb any further");
  });

  it("may hold twenty commands and no more", () => {
    expect(at("left", Array(10).fill("r, d").join(", ")).made).toHaveLength(20);
    expect(at("left", `${Array(10).fill("r, d").join(", ")}, r`)).toMatchObject({
      kind: "refused",
      made: "",
      said: expect.stringContaining("20"),
    });
  });

  it("does once what is said twice, but climbs as often as it is told", () => {
    expect(at("swing", "grab the vine and swing").made).toBe(at("swing", "swing").made);
    expect(at("left", "down, down").made).toBe("dd");
  });

  it("remembers it and again", () => {
    expect(at("left", "x acorn", "pick it up", "left", "drop it").made).toBe("ElN");
    expect(at("left", "down", "g").made).toBe("dd");
  });
});

it.each(["start banana", "start diário", "start du jour"])("%j is told the ways to start", (line) => {
  expect(markdown(climb.read(line, undefined).why)).toContain("start daily");
  expect(at("left", line)).toMatchObject({ kind: "refused", said: expect.stringContaining("start daily") });
});

describe("a typo", () => {
  it("with one reading is corrected and shown", () => {
    expect(at("left", "tkae shaers")).toMatchObject({
      made: "D",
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
    expect(at("cut-limb", "prnue the limb", "yes").made).toBe("p");
    expect(at("cut-limb", "prnue the limb", "no", "yes").made).toBe("");
  });
});

describe("a question", () => {
  it("fills in a missing word", () => {
    expect(at("left", "take", "the acorn").made).toBe("E");
    expect(at("left", "u", "l").made).toBe("l");
  });

  it("is for the player who was asked", () => {
    const { harness } = at("left", "take");
    expect(spell(harness.type("acorn", { player: "2" }).say)).toContain("Glossy");
    expect(harness.type("acorn").kind).toBe("moved");
  });
});

describe("thinking aloud", () => {
  it.each([
    ["graft", "should i graft here?"],
    ["swing", "should i swing?"],
    ["swing", "shall I swing"],
    ["swing", "do you think I should swing, then go down?"],
    ["left", "should we go left or right"],
    ["answer", "is it 2 or 3"],
  ])("at %s, as in %j, does nothing", (action, line) => {
    expect(at(action, line).made).toBe("");
  });

  it.each(["can I swing?", "I should swing", "shall we swing"])("is not what %j is", (line) =>
    expect(at("swing", line).made).toBe("s"),
  );

  it.each([
    ["graft", "graft where", "There is a notch here"],
    ["graft", "where should i graft?", "There is a notch here"],
    ["left", "where do i graft", "does not show a notch"],
    ["feed-bear", "where is the honey", "You are carrying the honeycomb"],
    ["left", "down, where are the shears?", "at Mossy Fork, on level 2. Try `/climb go to shears`"],
    ["left", "where's the canopy", "Up the left branch you make out deep shade"],
    ["search-hollow", "where is the hazel", "does not show the hazel cutting"],
    ["left", "do i have the lantern?", "You are carrying the lantern"],
    ["left", "oops", "`/climb undo`"],
    ["answer", "wake the owl", "How many tips"],
  ])("at %s, as in %j, is answered", (action, line, answer) => {
    expect(at(action, line).said).toContain(answer);
  });
});

describe("an errand", () => {
  it.each(["go get the shears", "go and grab the shears", "fetch the shears"])(
    "such as %j walks as far as it must",
    (line) => {
      expect(at("left", "down", line).made).toBe("dlD");
      expect(at("left", line).made).toBe("D");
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
    ["he wants the acorn, he needs the acorn", "take acorn"],
    ["left, frobnicate the wug, down", "left, down"],
  ])("such as %j is only offered, as %j", (line, offer) => {
    expect(at("left", line)).toMatchObject({
      kind: "aside",
      made: "",
      said: expect.stringContaining(`\`${offer}\``),
    });
    expect(at("left", line, "yes").made).toBe(at("left", offer).made);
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
    expect(climb.suggest("", ACTIONS.left[0]).slice(0, 5)).toEqual([
      "take shears",
      "take acorn",
      "left",
      "right",
      "down",
    ]);
    expect(climb.suggest("look then take a", ACTIONS.left[0])).toEqual(["look then take acorn"]);
    expect(climb.suggest("start s", undefined)).toEqual(["start small", "start seed 42"]);
  });

  it("spoils nothing", () => {
    expect(climb.suggest("", ACTIONS["search-hollow"][0]).join()).not.toMatch(/hazel|willow|bud/);
    expect(climb.suggest("answer", ACTIONS.answer[0])).toHaveLength(5);
  });
});
