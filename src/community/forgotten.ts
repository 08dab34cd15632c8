import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { MINUTE } from "../kit/time.js";
import { anonymousHash, keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

// A hint that is being worked out, in any process, would save the player's id again when it finished. So each
// `/parlour forget` leaves an anonymous mark, and slow work is dropped if the mark has changed since the work began.

/** As long as an interaction can be answered. */
const MARK_KEPT_FOR = 15 * MINUTE;

const markSchema = z.object({ mark: z.string() });

const keyOf = (player: PlayerId): string => keys.forgotten(anonymousHash(player));

export const markForgotten = (rows: Rows, player: PlayerId): void =>
  rows.saveExpiring(keyOf(player), { mark: randomUUID() }, rows.now + MARK_KEPT_FOR);

export const loadForgetMark = async (rows: Rows, player: PlayerId): Promise<string | undefined> =>
  (await rows.load(keyOf(player), markSchema))?.mark;
