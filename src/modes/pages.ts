import { faint, type Text } from "../kit/text.js";
import type { Button } from "../kit/view.js";
import { say } from "../locales/en/watching.js";

/** Splits a list into groups of `size`. The last group may be smaller. */
export const inGroupsOf = <T>(size: number, items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

export interface OpenPage<Page> {
  /** Undefined if the list has no pages. */
  readonly page: Page | undefined;
  readonly number: number;
  /** "Page 2 of 7". This and `turners` are empty if there is only one page. */
  readonly footer: Text;
  /** The row of buttons that turn the page. They are disabled at the ends, so that they stay in place. */
  readonly turners: Button[][];
}

/** Opens the page nearest to `wanted`, counting from 1. Its buttons run `verb` followed by a page number. */
export function openPage<Page>(pages: readonly Page[], wanted: number, verb: string): OpenPage<Page> {
  const number = Math.max(1, Math.min(wanted, pages.length));
  const page = pages[number - 1];
  if (pages.length < 2) return { page, number, footer: [], turners: [] };
  const turner = (label: Text, to: number): Button => {
    const exists = to >= 1 && to <= pages.length;
    return { label, line: `${verb} ${to}`, disabled: !exists, suggested: exists };
  };
  return {
    page,
    number,
    footer: faint(say.page({ page: number, pages: pages.length })),
    turners: [[turner(say.previousButton(), number - 1), turner(say.nextButton(), number + 1)]],
  };
}
