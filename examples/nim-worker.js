/**
 * The computer's move, which leaves a multiple of four stones if it can.
 * This file is JavaScript because Node loads it directly, even when the tests run from TypeScript.
 *
 * @param {number} stones
 * @returns {import("parlour-bot").Thought<import("./nim.js").Move>}
 */
export default function reply(stones) {
  return { command: { kind: "reply", taken: stones % 4 || 1 } };
}
