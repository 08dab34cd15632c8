import { expect, vi } from "vitest";
import { games } from "../../src/commands/index.js";
import { seeded } from "../../src/kit/random.js";
import { SECOND } from "../../src/kit/time.js";
import { markdown } from "../support/english.js";
import { ANN, BEN, CAT, openParlour } from "../support/parlour.js";
import { leaksIn } from "./pseudo.js";

/** Every line that shows a record. */
export const RECORDS = [
  "/parlour stats",
  `/parlour stats <@${BEN}>`,
  ...games.map(({ game }) => `/parlour top ${game.name}`),
];

const REPLACE = "Yes, end it";
const STRAY_WORDS = [
  "banana",
  "0",
  "-1",
  "2.5",
  "1,000",
  "99999999999999999999",
  "3",
  "to",
  "@",
  `<@${BEN}>`,
];

/** The real host, with everything that it says kept to be checked. Lines are typed to one command. */
export async function listenTo(command, { prose = false } = {}) {
  const parlour = await openParlour();
  parlour.host.start();
  const posts = [];
  const leadsToProse = (line) => !prose && line.startsWith("climb start");

  async function hear(asking) {
    const first = await asking;
    const reply = await parlour.final(first);
    posts.push(first, reply);
    return reply;
  }

  const session = {
    parlour,
    /** Types the lines in turn, and gives the last reply. One with a slash goes to the command that it names. */
    async type(player, lines, more = {}) {
      let reply;
      for (const line of [lines].flat()) {
        reply = await hear(
          parlour.type(player, line.startsWith("/") ? line.slice(1) : `${command} ${line}`, more),
        );
        if (reply.labels.includes(REPLACE)) reply = await session.press(player, reply, REPLACE);
      }
      return reply;
    },
    press: (player, post, label, more) => hear(parlour.press(player, post, label, more)),

    /** Lets that long pass, and waits for those words to be announced. */
    async waitFor(words, milliseconds) {
      const before = parlour.announced.length;
      const said = () =>
        parlour.announced.slice(before).flatMap(({ text, ping }) => [...text, ...(ping?.text ?? [])]);
      await parlour.pass(milliseconds);
      await vi.waitFor(async () => {
        await parlour.pass(SECOND);
        expect(markdown(said())).toContain(words);
      }, 10_000);
    },

    /** Three players press buttons old and new, and type suggested lines and those given, some with a stray word. */
    async wander(steps, lines, { avoid = /^$/ } = {}) {
      const random = seeded(command, steps);
      for (let step = 0; step < steps; step++) {
        const player = random.pick([ANN, ANN, ANN, ANN, BEN, BEN, CAT]);
        const post = posts.filter(({ buttons }) => buttons.length > 0).at(random.pick([-1, -1, -1, -1, -5]));
        const buttons =
          post?.buttons
            .flat()
            .filter(({ line, disabled }) => !disabled && !avoid.test(line) && !leadsToProse(line)) ?? [];
        if (buttons.length > 0 && random.int(0, 1) === 0) {
          await hear(parlour.type(player, random.pick(buttons).line, { press: { stamp: post.stamp } }));
        } else {
          const suggested = await parlour.suggest(player, `${command} `);
          const all = [...lines, ...suggested.map((line) => line.replace(`${command} `, ""))];
          const stray = random.int(0, 3) === 0 ? ` ${random.pick(STRAY_WORDS)}` : "";
          await session.type(player, random.pick(all.filter((line) => !avoid.test(line))) + stray);
        }
        await parlour.pass(10 * SECOND);
      }
    },

    /** Nothing bypassed the catalogues, and the play got as far as each of those English phrases. */
    expectNoLeaks(...reached) {
      const all = [...posts, ...parlour.announced];
      const texts = all.flatMap(({ text, ping, buttons, menus = [], box }) => [
        text,
        ping?.text ?? [],
        ...buttons.flat().map(({ label }) => label),
        ...menus.flatMap(({ placeholder, options = [] }) => [
          placeholder,
          ...options.map(({ label }) => label),
        ]),
        ...(box ? [box.title, box.label] : []),
      ]);
      expect.soft([...new Set(texts.flatMap((text) => leaksIn(text, { prose })))]).toEqual([]);
      expect.soft(reached.filter((phrase) => !all.some(({ says }) => says.includes(phrase)))).toEqual([]);
      expect(parlour.logged).toEqual([]);
    },
  };
  return session;
}
