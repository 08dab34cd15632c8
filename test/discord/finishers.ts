import { expect } from "vitest";
import { afterAnswer, carefulGuess, suspectsIn } from "../../src/games/guess/liar.js";

const isLive = (board) => board.labels.includes("Give up");
export const openColumns = (board) =>
  board.rows.flat().filter(({ label, disabled }) => /^\d$/.test(label) && !disabled);

/** Presses Hint, and agrees to its cost if a daily asks. */
export async function takeHint(player, board) {
  const answer = await player.press(board, "Hint");
  return answer.labels.includes("Yes, show a hint") ? player.press(answer, "Yes, show a hint") : answer;
}

/** Gives the board of a daily, past the lesson that a newcomer to the adventure is offered first. */
export const skipLesson = (player, answer) =>
  answer.labels.includes("Lesson first") ? player.press(answer, "Play the daily") : answer;

/** Each plays a board to its end with no giving up, and gives the last board if that is another message. */
export const FINISHERS = {
  async pinch({ ann }, board) {
    while (isLive(board)) {
      const [, direction, position] = /(up|down) at (\d+)/.exec((await takeHint(ann, board)).text);
      await ann.press(board, `${direction === "up" ? "▲" : "▼"}${position}`);
    }
    expect(board.text).toContain("Solved");
  },

  async connect4({ ann, ben, cat, channel, discord }, board) {
    const guests = [ben, cat, discord.player("dan", channel)];
    for (const guest of guests) {
      const seat = board.labels.find((label) => label === "Accept" || label === "Join");
      if (seat) await guest.press(board, seat);
    }
    const mover = () => [ann, ...guests].find((player) => board.text.includes(`${player} to move`));
    for (;;) {
      await discord.until(() => mover() || openColumns(board).length === 0);
      if (!mover()) break;
      await mover().press(board, openColumns(board)[0].label);
    }
    expect(board.text).toMatch(/ wins|draw|can't force a win in/);
  },

  async climb({ ann, discord }, board) {
    if (board.labels.includes("Quit")) {
      // Binary Tree World has no other ending.
      const question = await ann.press(await ann.press(board, "Left"), "Quit");
      const last = await ann.press(question, "Yes, quit");
      expect(last.text).toContain("Goodbye.");
      return last;
    }
    while (isLive(board)) {
      const hint = await takeHint(ann, board);
      const [, deed] = await discord.until(() => /`([^`]+)`$/.exec(hint.content));
      const isDeed = (label) => label.toLowerCase() === deed;
      const button = board.labels.find(isDeed);
      await (button ? ann.press(board, button) : ann.pick(board, board.options.find(isDeed)));
    }
    expect(board.text).toMatch(/Won in \d+ moves/);
  },

  async guess({ ann, ben }, board) {
    while (board.labels.includes("Higher")) {
      await ann.press(board, board.text.includes("must be") ? "Correct" : "Higher");
    }
    if (board.text.includes("daily")) {
      while (isLive(board)) await ann.pick(board, board.options[Math.floor(board.options.length / 2)]);
      expect(board.text).toContain("YOU WIN");
      return;
    }
    let [low, high] = /(\d+) to (\d+)/.exec(board.text).slice(1).map(Number);
    let suspects = board.text.includes("· liar") ? suspectsIn({ low, high }) : [];
    for (let turn = 0; isLive(board); turn++) {
      const [guesser, guess] = [turn % 2 ? ben : ann, carefulGuess(suspects) ?? Math.floor((low + high) / 2)];
      expect(await guesser.submit(await guesser.open(board, "Guess"), `${guess}`)).toBe(board);
      if (board.text.includes(`Above ${guess}`)) low = guess + 1;
      else high = Math.max(low, guess - 1);
      suspects = afterAnswer(suspects, guess, board.text.includes("Not enough!") ? "tooLow" : "tooHigh");
    }
    expect(board.text).toMatch(board.text.includes("· liar") ? /lied/ : /got it/i);
  },
};
