import { catalogue, defineGame, inRange, moved, number, player, z } from "parlour-bot";

const say = catalogue("ten", {
  title: "Ten",
  rules: "Take turns adding 1 or 2. Whoever reaches 10 wins.",
  playing: "The total is {total}. {player} to move.",
  over: "The total is {total}.",
});

const schema = z.object({ total: z.number(), next: z.string(), last: z.string(), over: z.boolean() });

export const ten = defineGame<z.infer<typeof schema>, number>({
  name: "ten",
  title: say.title(),
  catalogue: say,
  help: { emoji: "🔟", summary: say.rules(), rules: say.rules() },
  players: { min: 2, max: 2 },
  grammar: inRange(number, 1, 2),
  schema,
  setup: ([next = "", last = ""]) => ({ total: 0, next, last, over: false }),
  step: ({ total, next, last }, add) =>
    moved({ total: total + add, next: last, last: next, over: total + add >= 10 }),
  view: ({ total, next, over }) => ({
    heading: say.title(),
    text: over ? say.over({ total }) : say.playing({ total, player: player(next) }),
    buttons: over ? [] : [["1", "2"].map((line) => ({ label: `+${line}`, line }))],
  }),
  status: ({ next, last, over }) => (over ? { ranking: [[last], [next]] } : { toMove: next }),
  leave: (state, who) =>
    who === state.next ? { ...state, over: true } : { ...state, next: who, last: state.next, over: true },
});
