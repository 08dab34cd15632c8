import { describe, expect, it } from "vitest";
import { shardOf } from "../../src/discord/reach.js";

describe("a location", () => {
  const server = String((123_456_789_003n << 22n) + 4_194_303n);

  it("in a server belongs to that server's shard", () => {
    expect(shardOf({ channel: "5", server }, 4)).toBe(3);
  });

  it("in a DM belongs to shard 0", () => {
    expect(shardOf({ channel: "5" }, 2)).toBe(0);
  });

  it("in the terminal belongs to no shard", () => {
    expect(shardOf({ channel: "terminal" }, 1)).toBeUndefined();
  });
});
