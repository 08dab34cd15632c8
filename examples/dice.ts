import * as kit from "parlour-bot";
import { inRange, match, moved, number, optional, player, refused, z } from "parlour-bot";

const say = kit.catalogue("dice", {
  title: "Liar's Dice",
  summary: "Bid on everyone's hidden dice, or call the last bid a lie.",
  rules:
    "Each player has three hidden dice. Bid how many of a face there are on the whole table, each bid higher than the last, or call the last bid a lie. Whoever was wrong loses a die, and the last player with dice wins.",
  bid: "{player} bids {count} × {face}.",
  called: "{count, plural, one {There was #} other {There were #}} × {face}, so {player} loses a die.",
  toMove: "{player} to move.",
  liar: "Liar!",
  tooLow: "Bid more dice than the last bid, or as many of a higher face.",
  nothingToCall: "There is no bid to call yet.",
});

const schema = z.object({
  /** The hands are in turn order, beginning with that of the player to move. */
  hands: z.array(z.object({ id: z.string(), dice: z.array(z.int()) })),
  bid: z.object({ by: z.string(), count: z.int(), face: z.int() }).optional(),
  /** The players who are out, latest first. */
  out: z.array(z.string()),
});

type State = z.infer<typeof schema>;
type Move = { count: number; face: number } | "liar";

/** The lowest count at which a bid on that face beats the last bid. */
const lowestCount = ({ bid }: State, face: number): number =>
  bid ? bid.count + Number(face <= bid.face) : 1;

/** Takes dice from the loser of the last round, if there was one, and rolls everyone's dice again. */
function newRound({ hands, out }: State, seed: number, loser?: kit.PlayerId, lost = 1): State {
  const random = kit.seeded(seed);
  const rolled = hands.map(({ id, dice }) => ({
    id,
    dice: dice.slice(id === loser ? lost : 0).map(() => random.int(1, 6)),
  }));
  const nowOut = rolled.filter(({ dice }) => dice.length === 0).map(({ id }) => id);
  return { hands: rolled.filter(({ dice }) => dice.length > 0), out: [...nowOut, ...out] };
}

function step(state: State, move: Move, { player: by, seed }: kit.Context): kit.Outcome<State> {
  const { hands, bid } = state;
  if (move !== "liar") {
    if (move.count < lowestCount(state, move.face)) return refused(say.tooLow());
    return moved({ ...state, hands: [...hands.slice(1), ...hands.slice(0, 1)], bid: { ...move, by } });
  }
  if (bid === undefined) return refused(say.nothingToCall());
  const count = hands.flatMap(({ dice }) => dice).filter((die) => die === bid.face).length;
  const loser = count >= bid.count ? by : bid.by;
  const result = say.called({ count, face: bid.face, player: player(loser) });
  return moved(newRound(state, seed, loser), { say: result });
}

function view(state: State, viewer?: kit.PlayerId): kit.Board {
  const { hands, bid } = state;
  const next = { player: player(hands[0]?.id ?? "") };
  // Parlour announces the winner of a match.
  if (hands.length === 1) return { text: [], buttons: [] };
  const rows = hands.map(
    ({ id, dice }) => kit.text`${player(id)}: ${dice.map((die) => (id === viewer ? die : "?")).join(" ")}`,
  );
  const onTable = hands.flatMap(({ dice }) => dice).length;
  const raise = (face: number): kit.Button => {
    const count = lowestCount(state, face);
    return { label: `${count} × ${face}`, line: `bid ${count} ${face}`, disabled: count > onTable };
  };
  return {
    text: kit.lines(...rows, bid && say.bid({ ...bid, player: player(bid.by) }), say.toMove(next)),
    buttons: [[1, 2, 3].map(raise), [4, 5, 6].map(raise)],
    actions: [{ label: say.liar(), line: "liar", style: "danger", disabled: bid === undefined }],
  };
}

const bid = inRange(number, 1, 99).bind((count) => inRange(number, 1, 6).map((face) => ({ count, face })));

export const dice = kit.defineGame<State, Move>({
  name: "dice",
  title: say.title(),
  catalogue: say,
  help: { emoji: "🎲", summary: say.summary(), rules: say.rules() },
  players: { min: 2, max: 4 },
  modes: { rated: true },
  grammar: kit.alt<kit.Word, Move>(match("liar"), optional(match("bid")).andThen(bid)),
  schema,
  setup: (ids, _, seed) => newRound({ hands: ids.map((id) => ({ id, dice: [1, 1, 1] })), out: [] }, seed),
  step,
  view,
  status: ({ hands, out }) =>
    hands.length > 1
      ? { toMove: hands[0]?.id }
      : { ranking: [hands.map(({ id }) => id), ...out.map((id) => [id])] },
  // The dice of a player who leaves were part of the bid, so the round starts again without them.
  leave: (state, id, { seed }) => (state.out.includes(id) ? state : newRound(state, seed, id, Infinity)),
});
