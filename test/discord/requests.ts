import { EPHEMERAL } from "../support/discord/rules.js";

/** The bot makes these every few minutes, whatever is played. */
const SET_UP_CHECKS = ["application", "commands"];

/**
 * Lists the requests that the bot makes from now on, such as "callback 7" or "followUp private". A callback's
 * number is its type: 4 posts a message, 5 defers one, 6 defers an edit, 7 edits and 9 opens a modal.
 */
export function requestsTo(discord) {
  const sent = [];
  discord.onRequest = (route, body) => {
    if (SET_UP_CHECKS.includes(route)) return;
    const { flags = 0, allowed_mentions } = body?.data ?? body ?? {};
    const marks = [
      route === "callback" && body.type,
      flags & EPHEMERAL && "private",
      allowed_mentions?.users && "pinging",
    ];
    sent.push([route, ...marks.filter(Boolean)].join(" "));
  };
  return sent;
}

/** Sends an interaction while the store is frozen, and lets the store go on once the bot has had to defer. */
export async function deferred({ clock, discord, freezeStore }, send) {
  const gate = freezeStore();
  const attempt = send();
  await discord.until(() => gate.held);
  clock.advance(2000);
  await discord.until(() => attempt.exchange.callbackType);
  gate.release();
  return attempt;
}
