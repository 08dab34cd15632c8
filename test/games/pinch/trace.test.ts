import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { promiseMonad } from "../../../src/games/pinch/promise.js";
import { pinchServer } from "../../../src/games/pinch/server.js";
import { traceMonad } from "../../../src/games/pinch/trace.js";

const { pure, bind, askPinch } = traceMonad;

const boards = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 1, maxLength: 3 });
const paths = fc.array(fc.tuple(fc.integer({ min: -1, max: 4 }), fc.constantFrom("up", "down")));

/** All that can be seen of a trace along one path. */
function observe(trace, [move, ...rest]) {
  if (trace.kind === "Pure") return [trace.value];
  return [[trace.msg, trace.cells], ...(move ? observe(trace.next(...move), rest) : [])];
}

/** The same server in another monad: Promises, with a player who answers line by line. */
function converse(cells, path) {
  const seen = [];
  const replies = path.map((move) => move.join(" "));
  return new Promise((hangUp) => {
    const talk = promiseMonad(
      (msg, shown) =>
        new Promise((answer) => {
          seen.push([msg, shown]);
          const [position, direction] = replies.shift()?.split(" ") ?? [];
          if (direction === undefined) hangUp(seen);
          else answer({ position: Number(position), direction });
        }),
    );
    pinchServer(talk, cells).then((last) => hangUp([...seen, last]));
  });
}

describe("pinchServer", () => {
  it("plays the worked example", () => {
    const path = [3, 1, 2, 4].map((position) => [position, position === 3 ? "up" : "down"]);
    expect(observe(pinchServer(traceMonad, [3, 2, 0, 1]), path)).toEqual([
      ["NoMsg", [3, 2, 0, 1]],
      ["OKMsg", [3, 3, 2, 2]],
      ["OKMsg", [1, 2, 2, 2]],
      ["OKMsg", [0, 0, 1, 2]],
      [0, 0, 0, 0],
    ]);
  });

  it.each([0, -1, 3, 99, 1.5])("asks again, with the same cells, after position %d", (position) => {
    const trace = pinchServer(traceMonad, [1, 1]).next(position, "up");
    expect(trace).toMatchObject({ msg: "BadPositionMsg", cells: [1, 1] });
  });

  it("has no turns on a flat board", () => {
    expect(pinchServer(traceMonad, [0, 0]).kind).toBe("Pure");
  });

  it("can be followed down many branches from one step", () => {
    const { next } = pinchServer(traceMonad, [1, 0, 0]);
    expect([next(1, "down").cells, next(3, "up").cells, next(1, "down").cells]).toEqual([
      [-1, -1, 0],
      [1, 1, 2],
      [-1, -1, 0],
    ]);
  });

  it("is the same game in the Promise monad", () =>
    fc.assert(
      fc.asyncProperty(boards, paths, async (cells, path) => {
        expect(await converse(cells, path)).toEqual(observe(pinchServer(traceMonad, cells), path));
      }),
      { examples: [[[2, 1], [[1, "down"]]]] },
    ));
});

describe("PinchTrace", () => {
  const asking = (cells) => bind(askPinch("OKMsg", cells), ({ position }) => pure([...cells, position]));
  const arrows = fc.constantFrom(
    (cells) => pure(cells.toReversed()),
    asking,
    (cells) => bind(asking(cells), asking),
    (cells) => pinchServer(traceMonad, cells),
  );

  it.each([
    ["left identity", (a, f) => [bind(pure(a), f), f(a)]],
    ["right identity", (a, f) => [bind(f(a), pure), f(a)]],
    ["associativity", (a, f, g, h) => [bind(bind(f(a), g), h), bind(f(a), (b) => bind(g(b), h))]],
  ])("obeys %s", (_, sides) => {
    return fc.assert(
      fc.property(paths, boards, arrows, arrows, arrows, (path, ...values) => {
        const [left, right] = sides(...values);
        expect(observe(left, path)).toEqual(observe(right, path));
      }),
    );
  });
});
