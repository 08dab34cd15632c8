import { common } from "./common.js";
import { type Aside, type Ping, type Refused, refused } from "./outcome.js";
import { code, listed, type PlayerId, player, type Text } from "./text.js";
import type { Button } from "./view.js";

/** Asks privately before a button ends or wipes a game. The answer says `line`. */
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

/** Its line only asks, where a plain `quit` ends the game. */
export const GIVE_UP: Button = { label: common.giveUp(), line: "quit ask" };

export const askToGiveUp = (question: Text): Aside<never> =>
  confirmation(question, common.confirmGiveUp(), "quit");

/** For a move with no game to go to. `line` starts one, and leaves out the command's `name`. */
export const noGame = (title: Text, name: string, line: string): Refused =>
  refused(common.noGame({ title, start: code(`/${name} ${line}`) }), [
    { label: common.startGame(), line, style: "success" },
  ]);

export const gameOver = (name: string, line: string): Refused =>
  refused(common.over({ start: code(`/${name} ${line}`) }), [
    { label: common.playAgain(), line, style: "success" },
  ]);

/** Notifies those players, if there are any. `sentence` is given their names. */
export function pingFor(players: readonly PlayerId[], sentence: (names: Text) => Text): Ping | undefined {
  const [first, ...others] = players;
  return first === undefined
    ? undefined
    : { player: first, others, text: sentence(listed(players.map(player), "and")) };
}
