import * as kit from "parlour-bot";
import { inRange, match, moved, number, optional, refused, z } from "parlour-bot";

const say = kit.catalogue("dice", {
  title: "Liar's Dice",
  summary: "Bid on everyone's hidden dice, or call the last bid a lie.",
  rules:
    "Each player has three hidden dice. Bid how many of a face there are on the whole table, each bid higher than the last, or call the last bid a lie. Whoever was wrong loses a die, and the last player with dice wins.",
  hand: "{player}: {dice}",
  bid: "{player} bids {count} × {face}.",
  called: "{count, plural, one {There was #} other {There were #}} × {face}, so {player} loses a die.",
  toMove: "{player} to move.",
  wins: "{player} wins!",
  liar: "Liar!",
  notYourTurn: "It's not your turn.",
  tooLow: "Bid more dice than the last bid, or as many of a higher face.",
  nothingToCall: "There is no bid to call yet.",
});

const bidSchema = z.object({ count: z.int(), face: z.int() });
const schema = z.object({
  /** In turn order, beginning with the player to move. */
  hands: z.array(z.object({ player: z.string(), dice: z.array(z.int()) })),
  bid: bidSchema.extend({ player: z.string() }).optional(),
  /** The players who are out, latest first. */
  out: z.array(z.string()),
});

type State = z.infer<typeof schema>;
type Bid = z.infer<typeof bidSchema>;
type Move = Bid | "liar";

const worth = ({ count, face }: Bid): number => 6 * count + face - 1;

/** Rolls everyone's dice for a new round. Players with no dice are out. */
function rolled({ hands, out }: State, seed: number): State {
  const random = kit.seeded(seed);
  const roll = ({ player, dice }: State["hands"][number]) => ({
    player,
    dice: dice.map(() => random.int(1, 6)),
  });
  const empty = hands.filter(({ dice }) => dice.length === 0).map(({ player }) => player);
  return { hands: hands.filter(({ dice }) => dice.length > 0).map(roll), out: [...empty, ...out] };
}

const withDice = (state: State, player: string, keep: number): State => ({
  ...state,
  hands: state.hands.map((hand) =>
    hand.player === player ? { player, dice: hand.dice.slice(0, keep) } : hand,
  ),
});

function step(state: State, move: Move, { player, seed }: kit.Context): kit.Outcome<State> {
  const { hands, bid } = state;
  if (hands[0]?.player !== player) return refused(say.notYourTurn());
  if (move !== "liar") {
    if (bid && worth(move) <= worth(bid)) return refused(say.tooLow());
    return moved({ ...state, hands: [...hands.slice(1), ...hands.slice(0, 1)], bid: { ...move, player } });
  }
  if (bid === undefined) return refused(say.nothingToCall());
  const count = hands.flatMap(({ dice }) => dice).filter((die) => die === bid.face).length;
  const loser = count >= bid.count ? player : bid.player;
  const told = say.called({ count, face: bid.face, player: kit.player(loser) });
  return moved(rolled(withDice(state, loser, -1), seed), { say: told });
}

function view({ hands, bid }: State, viewer?: kit.PlayerId): kit.Board {
  const next = { player: kit.player(hands[0]?.player ?? "") };
  if (hands.length === 1) return { text: say.wins(next), buttons: [] };
  const rows = hands.map(({ player, dice }) =>
    say.hand({
      player: kit.player(player),
      dice: dice.map((die) => (player === viewer ? die : "?")).join(" "),
    }),
  );
  const lowest = bid ? worth(bid) + 1 : 6;
  const raises = [0, 1, 2, 3, 4, 5].map((more) => [
    Math.floor((lowest + more) / 6),
    ((lowest + more) % 6) + 1,
  ]);
  const buttons = raises.map(([count, face]) => ({
    label: `${count} × ${face}`,
    line: `bid ${count} ${face}`,
  }));
  return {
    text: kit.lines(...rows, bid && say.bid({ ...bid, player: kit.player(bid.player) }), say.toMove(next)),
    buttons: [buttons.slice(0, 3), buttons.slice(3)],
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
  grammar: kit.alt<kit.Word, Move>(match("liar").as("liar"), optional(match("bid")).andThen(bid)),
  schema,
  setup: (players, _, seed) =>
    rolled({ hands: players.map((player) => ({ player, dice: [1, 1, 1] })), out: [] }, seed),
  step,
  view,
  status: ({ hands, out }) =>
    hands.length > 1
      ? { toMove: hands[0]?.player }
      : { ranking: [...hands.map(({ player }) => player), ...out].map((player) => [player]) },
  // The dice of a player who leaves were part of the bid, so the round starts again without them.
  leave: (state, player, { seed }) => rolled(withDice(state, player, 0), seed),
});
