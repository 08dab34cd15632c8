import { common } from "./common.js";
import { type Aside, type Ping, type Refused, refused } from "./outcome.js";
import { code, listed, type PlayerId, player, type Text } from "./text.js";
import type { Button } from "./view.js";

/** An ephemeral confirmation for an action that ends or resets a game. Its confirm button runs the command `line`. */
export const confirmation = (question: Text, label: Text, line: string): Aside<never> => ({
  kind: "aside",
  view: {
    text: question,
    buttons: [
      [
        { label, line, style: "danger", yes: true },
        { label: common.keepPlaying(), line: "show" },
      ],
    ],
  },
});

/** A button that asks for confirmation first. The typed command `quit` asks only in a daily. */
export const GIVE_UP: Button = { label: common.giveUp(), line: "quit ask" };

export const askToGiveUp = (question: Text, line = "quit"): Aside<never> =>
  confirmation(question, common.confirmGiveUp(), line);

/** The refusal of a move when no game is running. `line` is the command that starts one, without the leading `name`. */
export const noGame = (title: Text, name: string, line: string): Refused =>
  refused(common.noGame({ title, start: code(`/${name} ${line}`) }), [
    { label: common.startGame(), line, style: "success" },
  ]);

export const gameOver = (name: string, line: string): Refused =>
  refused(common.over({ start: code(`/${name} ${line}`) }), [
    { label: common.playAgain(), line, style: "success" },
  ]);

/** A ping for those players, or `undefined` if there are none. `sentence` builds its text from their mentions. */
export function pingFor(players: readonly PlayerId[], sentence: (names: Text) => Text): Ping | undefined {
  const [first, ...others] = players;
  return first === undefined
    ? undefined
    : { player: first, others, text: sentence(listed(players.map(player), "and")) };
}
