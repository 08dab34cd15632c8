import type { Reader } from "../host/api/board-messages.js";
import { type BoardPost, privately } from "../host/api/post.js";
import { inLanguage } from "../host/sessions/audience.js";
import { type PlayerId, paragraphs, type Text } from "../kit/text.js";
import { say } from "../locales/en/discord.js";
import type { Placed } from "./placing.js";
import { type Payload, payload } from "./render.js";
import { renderOn, type Screen } from "./screen.js";

/** Discord allows a user install five follow-ups to an interaction. One is left for a ping or a reminder. */
const MOST_DESCRIPTIONS = 4;

/**
 * A screen reader announces a new message and may ignore an edit, so each description is a follow-up while Discord
 * allows that. The last follow-up says that it is the last, and is then edited.
 */
async function describeTo(
  screen: Screen,
  key: string,
  player: PlayerId,
  reader: Reader,
  text: Text,
): Promise<void> {
  const { api, saved } = screen;
  const { described = [], language, token } = reader;
  const body = (words: Text, as: "new" | "edit"): Payload =>
    payload(renderOn(screen, { ...privately(words), audience: inLanguage(language) }), as);
  const withNotice = paragraphs(say.lastFollowUp(), text);

  if (described.length < MOST_DESCRIPTIONS) {
    const isLast = described.length === MOST_DESCRIPTIONS - 1;
    const sent = await api.followUp(reader, body(isLast ? withNotice : text, "new"));
    if (!sent.fault) {
      const id = sent.message?.id;
      if (!reader.fewFollowUps || id === undefined) return;
      await saved.update(key, (board) => {
        const current = board?.readers[player];
        if (!board || current?.token !== token) return board;
        const counted = { ...current, described: [...(current.described ?? []), id] };
        return { ...board, readers: { ...board.readers, [player]: counted } };
      });
      return;
    }
  }
  const last = described.at(-1);
  if (last) await api.edit(reader, last, body(withNotice, "edit"));
}

/** Sends a shared board in words, privately, to each player who asked for that. It rejects if the store fails. */
export async function describe(
  screen: Screen,
  { described, of }: BoardPost,
  { readers }: Placed,
): Promise<void> {
  if (described === undefined) return;
  await Promise.all(
    described.readers.map((player) => {
      const reader = readers[player];
      return reader && describeTo(screen, of.key, player, reader, described.text);
    }),
  );
}
