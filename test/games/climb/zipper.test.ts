import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  atRoot,
  bend,
  follow,
  fork,
  go,
  goDown,
  goLeft,
  goRight,
  graftLeft,
  graftRight,
  labelsOf,
  leaf,
  pathOf,
  plug,
  seek,
  tipsOf,
} from "../../../src/games/climb/zipper.js";

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 5 },
    fc.nat().map(leaf),
    fc.tuple(fc.nat(), tie("tree"), tie("tree")).map(([label, left, right]) => fork(label, left, right)),
  ),
}));
const path = fc.stringMatching(/^[LR]{0,6}$/);

describe("the zipper", () => {
  it("plugs back to the same tree after any moves", () => {
    return fc.assert(
      fc.property(tree, fc.array(fc.constantFrom("left", "right", "down")), (whole, ways) => {
        expect(plug(ways.reduce((zipper, way) => go(zipper, way) ?? zipper, atRoot(whole)))).toEqual(whole);
      }),
    );
  });

  it("has nowhere to go up from a leaf, or down from the root", () => {
    expect([goLeft, goRight, goDown].map((move) => move(atRoot(leaf(0))))).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("finds each label by its path", () => {
    return fc.assert(
      fc.property(tree, (whole) => {
        for (const [label, way] of labelsOf(whole)) {
          expect([follow(whole, way).focus.label, pathOf(follow(whole, way))]).toEqual([label, way]);
        }
      }),
    );
  });

  it("grafts beside the focus, and leaves the rest alone", () => {
    return fc.assert(
      fc.property(tree, path, tree, (whole, way, graft) => {
        const zipper = follow(whole, way);
        expect(graftLeft(zipper, graft, -1)).toEqual({ ...zipper, focus: fork(-1, graft, zipper.focus) });
        expect(graftRight(zipper, graft, -1)).toEqual({ ...zipper, focus: fork(-1, zipper.focus, graft) });
      }),
    );
  });

  it("bends one side up and the other down, and only with a fork on the far side", () => {
    const [a, b, c] = ["a", "b", "c"].map(leaf);
    const zipper = atRoot(fork("x", a, fork("y", b, c)));
    expect(bend(zipper, "left").focus).toEqual(fork("x", fork("y", a, b), c));
    expect([bend(zipper, "right"), bend(atRoot(a), "left")]).toEqual([undefined, undefined]);
  });

  it("keeps the tips in order through a bend, which the opposite bend undoes", () => {
    return fc.assert(
      fc.property(tree, path, tree, tree, tree, (whole, way, a, b, c) => {
        const zipper = { ...follow(whole, way), focus: fork(-1, a, fork(-2, b, c)) };
        const bent = bend(zipper, "left");
        expect(tipsOf(plug(bent))).toEqual(tipsOf(plug(zipper)));
        expect(bend(bent, "right")).toEqual(zipper);
      }),
    );
  });

  it("seeks a label wherever it is, and finds none that is not there", () => {
    return fc.assert(
      fc.property(tree, path, (whole, way) => {
        const marked = { ...follow(whole, way), focus: leaf(-1) };
        expect(seek(atRoot(plug(marked)), -1)).toEqual(marked);
        expect(seek(atRoot(whole), -1)).toBeUndefined();
      }),
    );
  });
});
