import { alt, empty, many } from "../../parser/parser.js";
import { match, type Word } from "../../parser/words.js";
import * as chatter from "./chatter.js";
import type { Clause } from "./clauses.js";
import { chief, complementOf, order } from "./complement.js";
import { ordersFor } from "./frames.js";
import { anyOf } from "./lexicon.js";
import {
  adjective,
  inflectedVerb,
  noun,
  peek,
  piece,
  plainVerb,
  restOfClause,
  some,
  stop,
  until,
} from "./pieces.js";
import { ending, pieces, sensible } from "./verbal.js";
import { VERBS } from "./verbs.js";

const needless = anyOf("dont want, dont need, do not want, do not need, wont need, wont be needing").andThen(
  some(pieces),
);
export const unwanted = alt(
  match("let").andThen(some(pieces)).skip(match("go")),
  needless.skip(anyOf("anymore, any more, any longer")),
  anyOf("no longer want, no longer need").andThen(some(pieces)),
)
  .skip(ending)
  .bind((found) => sensible(ordersFor("leave", found)));

export const refusal = alt<Word, unknown>(
  peek(anyOf(chatter.PUZZLEMENTS), false).andThen(anyOf(chatter.NEGATIONS)).andThen(until(stop)),
  match("stop")
    .andThen(peek(plainVerb, false))
    .andThen(peek(match("carrying", "holding"), false))
    .andThen(inflectedVerb)
    .andThen(until(stop)),
  match("leave", "let", "keep")
    .andThen(many(peek(match("intact"), false).andThen(piece)))
    .andThen(match("alone", "be", "stay", "intact", "uncut", "as"))
    .andThen(restOfClause),
  match("no")
    .andThen(
      alt<Word, unknown>(
        inflectedVerb,
        anyOf(`${VERBS.cut}, ${VERBS.clear}`),
        match("quit", "quitting", "way"),
      ),
    )
    .andThen(until(stop)),
  match("keep", "save", "preserve", "protect")
    .andThen(many(adjective))
    .andThen(noun)
    .bind((found) => (found === "limb" || found === "branch" ? restOfClause : empty())),
  plainVerb.andThen(match("nothing", "nowhere")).andThen(ending),
);

/** "I don't need the lantern" leaves it to the next clause to say what becomes of it. */
export const unneeded = needless
  .skip(ending)
  .map(
    (found): Clause => ({ orders: [order("refrain", chief(complementOf(found).mentions))], tone: "topic" }),
  );
