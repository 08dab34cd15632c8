import { randomUUID } from "node:crypto";
import { z } from "zod";
import { loadPlayer } from "../../community/players.js";
import { common } from "../../kit/common.js";
import { type Refused, refused } from "../../kit/outcome.js";
import { displayName, type PlayerId, player, time } from "../../kit/text.js";
import { MINUTE } from "../../kit/time.js";
import { say } from "../../locales/en/match.js";
import { keys } from "../../storage/keys.js";
import type { Rows } from "../../storage/rows.js";
import { isLive, named, type Session } from "../sessions/session.js";

// An invitation pings its guest, so a player must wait before inviting someone who did not accept last time.
// Invitations have their own rows, because a sender could otherwise erase one by getting its session deleted.

const WAIT_TO_INVITE_AGAIN = 30 * MINUTE;

/** The sender's row and the guest's row hold the same random `id`, so that neither row names the other player. */
const invitationSchema = z.object({ id: z.string(), at: z.number(), sent: z.boolean() });
const rowSchema = z.object({ invitations: z.array(invitationSchema) });

type Invitation = z.infer<typeof invitationSchema>;

async function loadRecent(rows: Rows, who: PlayerId): Promise<Invitation[]> {
  const row = await rows.load(keys.invitations(who), rowSchema);
  return row?.invitations.filter(({ at }) => rows.now - at < WAIT_TO_INVITE_AGAIN) ?? [];
}

function save(rows: Rows, who: PlayerId, invitations: readonly Invitation[]): void {
  if (invitations.length === 0) rows.delete(keys.invitations(who));
  else rows.saveExpiring(keys.invitations(who), { invitations }, rows.now + WAIT_TO_INVITE_AGAIN);
}

/** The latest invitation between two players, in either direction. Its `sent` is true if `who` was the sender. */
async function between(rows: Rows, who: PlayerId, other: PlayerId): Promise<Invitation | undefined> {
  const [own, theirs] = await Promise.all([loadRecent(rows, who), loadRecent(rows, other)]);
  return own.find(({ id }) => theirs.some((each) => each.id === id));
}

async function clear(rows: Rows, one: PlayerId, other: PlayerId): Promise<void> {
  const invitation = await between(rows, one, other);
  if (invitation === undefined) return;
  for (const who of [one, other]) {
    const others = (await loadRecent(rows, who)).filter(({ id }) => id !== invitation.id);
    save(rows, who, others);
  }
}

async function add(rows: Rows, sender: PlayerId, guest: PlayerId): Promise<void> {
  const id = randomUUID();
  for (const who of [sender, guest])
    save(rows, who, [...(await loadRecent(rows, who)), { id, at: rows.now, sent: who === sender }]);
}

const guestsOf = ({ standing }: Session, sender: PlayerId): PlayerId[] =>
  named(standing.invited).filter((guest) => guest !== sender);

/** Refuses a new game that invites someone who has turned challenges off, or did not accept the sender's last one. */
export async function whyNotInvite(
  rows: Rows,
  sender: PlayerId,
  session: Session,
): Promise<Refused | undefined> {
  for (const guest of guestsOf(session, sender)) {
    if ((await loadPlayer(rows, guest)).preferences.challenges === "off")
      return refused(say.challengesOff({ player: displayName(guest) }));
    const last = await between(rows, sender, guest);
    if (last?.sent)
      return refused(
        common.challengedRecently({ player: player(guest), when: time(last.at + WAIT_TO_INVITE_AGAIN) }),
      );
  }
  return undefined;
}

/**
 * When a player starts or joins a game, clears the old invitations between them and its players, and saves new ones.
 */
export async function recordInvitations(
  rows: Rows,
  who: PlayerId,
  before: Session | undefined,
  after: Session,
): Promise<void> {
  const hasJoined = isLive(after) && after.members.includes(who) && !before?.members.includes(who);
  if (!hasJoined) return;
  const guests = before ? [] : guestsOf(after, who);
  const opponents = named(after.standing.seats).filter((other) => other !== who);
  for (const other of [...opponents, ...guests]) await clear(rows, who, other);
  for (const guest of guests) await add(rows, who, guest);
}
