import { catalogue } from "../../../src/kit/catalogue.js";
import { player } from "../../../src/kit/text.js";

const say = catalogue("test", {
  bare: "It's <b>over</b>.",
  won: "It's {winner} who's won, in <b>{moves, plural, one {# move} other {# moves}}</b>.",
  nested: "{way, select, up {Up at {position}.} other {Down.}}",
});

say.bare();
say.won({ winner: player("1"), moves: 2 });
say.nested({ way: "up", position: 3 });

// @ts-expect-error: no such message
say.lost();
// @ts-expect-error: it takes no arguments
say.bare({ moves: 2 });
// @ts-expect-error: it needs arguments
say.won();
// @ts-expect-error: one is missing
say.won({ moves: 2 });
// @ts-expect-error: one is missing that only a branch names
say.nested({ way: "up" });
// @ts-expect-error: one too many
say.won({ winner: "Ann", moves: 2, par: 2 });
// @ts-expect-error: a plural takes a number
say.won({ winner: "Ann", moves: "2" });
// @ts-expect-error: nothing is no argument
say.won({ winner: undefined, moves: 2 });
