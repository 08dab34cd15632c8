import { isDeepStrictEqual } from "node:util";
import type { Aside } from "../../kit/outcome.js";
import { quoted } from "../../kit/text.js";
import { type Button, LONGEST_BUTTON_LINE } from "../../kit/view.js";
import { say } from "../../locales/en/my-games.js";
import { type Sender, typingOf } from "../sessions/audience.js";
import { refsIn } from "../sessions/lookup.js";
import { keyOfRef, pointsToLive } from "../sessions/refs.js";
import type { Scope } from "../sessions/scope.js";
import type { Session } from "../sessions/session.js";
import { loadSessions } from "../sessions/session-rows.js";
import { resumeLine, runSideBySide } from "./seating.js";
import type { Turn } from "./turn.js";

/**
 * A typed move goes to the game that its player opened last, here `session`. If they have both a slow match and a solo
 * game in the channel, this asks first wherever they may have meant the other one: when it has become their turn there
 * since the last move in `session`, and when the command gives up.
 */
export async function askWhichGame(
  scope: Scope,
  { request, rules, line }: Turn,
  sender: Sender,
  session: Session,
): Promise<Aside<never> | undefined> {
  if (request.press || request.scripted) return undefined;
  const keys = refsIn(sender.player, request.channel, session.game)
    .filter((ref) => ref.role === "player" && pointsToLive(ref) && ref.id !== session.id)
    .map((ref) => keyOfRef(request.player, ref));
  const others = (await loadSessions(scope, keys)).filter((each) => runSideBySide(each, session));
  if (others.length === 0) return undefined;

  const reading = rules.read(line, session.state, typingOf(request, sender));
  const givesUp = reading.kind === "read" && isDeepStrictEqual(reading.command, rules.game.forfeit);
  const other = others.find(
    ({ standing, touched }) => givesUp || (standing.toMove === request.player && touched > session.touched),
  );
  if (other === undefined) return undefined;
  const yes: Button = { label: say.thisGameButton(), line, style: givesUp ? "danger" : "primary", yes: true };
  const no: Button = { label: say.otherGameButton(), line: `/${resumeLine(other)}`, unstamped: true };
  const game = session.standing.slow ? "slow" : "solo";
  return {
    kind: "aside",
    view: {
      text: say.whichGame({ title: rules.game.title, typed: quoted(line), game }),
      buttons: line.length > LONGEST_BUTTON_LINE ? [[no]] : [[yes], [no]],
    },
  };
}
