import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { PlayerId } from "../kit/text.js";
import { MINUTE } from "../kit/time.js";
import { anonymousHash, keys } from "../storage/keys.js";
import type { Rows } from "../storage/rows.js";

// A slow job, such as a hint, could finish after its player has been erased, and save their id again. So `/parlour
// forget` saves a random mark under a hash of the id, and a job's result is dropped if that mark has changed since the
// job began.

/** Discord lets an interaction be answered for this long, so no job's result is wanted after it. */
const MARK_KEPT_FOR = 15 * MINUTE;

const markSchema = z.object({ mark: z.string() });

const keyOf = (player: PlayerId): string => keys.forgotten(anonymousHash(player));

export const markForgotten = (rows: Rows, player: PlayerId): void =>
  rows.saveExpiring(keyOf(player), { mark: randomUUID() }, rows.now + MARK_KEPT_FOR);

export const loadForgetMark = async (rows: Rows, player: PlayerId): Promise<string | undefined> =>
  (await rows.load(keyOf(player), markSchema))?.mark;
