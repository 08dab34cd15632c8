import { expect } from "vitest";
import { english } from "../../../src/locales/en/index.js";
import { markdown } from "../english.js";

/** Checks a reply against the limits of a Discord message. */
export function expectToFit({ text, buttons }) {
  expect(markdown(text).length).toBeGreaterThan(0);
  expect(markdown(text).length).toBeLessThanOrEqual(1700);
  expect(english.word(text).filter((span) => typeof span !== "string").length).toBeLessThanOrEqual(80);
  expect(Math.max(buttons.length, ...buttons.map(({ length }) => length))).toBeLessThanOrEqual(5);
  const lines = buttons.flat().map(({ line }) => line);
  expect(new Set(lines).size).toBe(lines.length);
}
