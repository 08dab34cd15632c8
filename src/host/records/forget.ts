import { games } from "../../commands/index.js";
import { type PlayerId, SOMEONE, text } from "../../kit/text.js";
import type { Post } from "../post.js";
import { privately } from "../present.js";
import { keys, type Rows } from "../rows.js";
import { isLive, isSeated, isShared, playersIn, readSession, type Session, savedForm } from "../session.js";
import type { Steward } from "../steward.js";
import type { Table } from "../table.js";
import type { Visitor } from "../visitor.js";
import { topSchema } from "./formats.js";
import { excluding, loadPlayer, updatePlayer } from "./players.js";

export const FORGET_QUESTION: Post = privately(
  text`This deletes your results, ratings, streaks and games, in every server, and it can't be undone. You resign any game that is still going.`,
  [[{ label: "Forget me", line: "parlour forget confirm", style: "danger", suggested: true }]],
);

const FORGOTTEN: Post = {
  ...privately(text`Done. I have deleted everything that I stored about you.`),
  replaces: true,
};

function anonymised(session: Session, player: PlayerId): Session | undefined {
  const saved = savedForm({ ...session, members: session.members.filter((member) => member !== player) });
  return readSession(
    JSON.parse(JSON.stringify(saved, (_, value: unknown) => (value === player ? SOMEONE : value))),
  );
}

/** An opponent is told, and keeps the win. */
function resignMatches(table: Table, player: PlayerId): void {
  for (const session of table.channel.sessions) {
    if (!isLive(session) || !session.standing.match || !isSeated(session, player)) continue;
    const leaving = session.rules.read(session.rules.help.quitLine, session.state);
    if (leaving.kind === "read") table.advance(session, leaving.command, { player });
  }
}

/** The player's own games go. One that others have played in goes on without their name. */
function leaveChannel({ channel }: Table, player: PlayerId): void {
  for (const session of channel.sessions.filter((each) => playersIn(each).includes(player))) {
    const kept =
      isShared(session) && session.members.some((member) => member !== player) && anonymised(session, player);
    if (kept) channel.put(kept);
    else channel.remove([session]);
  }
}

async function leaveServer(rows: Rows, server: string, player: PlayerId): Promise<void> {
  rows.delete(keys.member(server, player));
  for (const { game } of games) {
    const key = keys.top(server, game.name);
    const entries =
      (await rows.load(key, topSchema))?.entries.filter((entry) => entry.player !== player) ?? [];
    if (entries.length === 0) rows.delete(key);
    else rows.save(key, { entries });
  }
  await updatePlayer(rows, player, ({ servers }) => ({ servers: excluding(servers, server) }));
}

/** Each step strikes itself off the player's own row, so asking again finishes a run that was cut short. */
export async function forget(visitor: Visitor, steward: Steward, player: PlayerId): Promise<Post> {
  const own = keys.player(player);
  const { channels } = await visitor.withRows(own, (rows) => loadPlayer(rows, player));
  for (const channel of channels) {
    await steward.visit({ channel }, (table) => resignMatches(table, player));
    await steward.visit({ channel }, (table) => leaveChannel(table, player));
  }
  const { servers } = await visitor.withRows(own, (rows) => loadPlayer(rows, player));
  for (const server of servers)
    await visitor.withRows(keys.server(server), (rows) => leaveServer(rows, server, player));
  await visitor.withRows(own, (rows) =>
    updatePlayer(rows, player, (row) => ({
      dailies: {},
      channels: row.channels.filter((each) => !channels.includes(each)),
    })),
  );
  return FORGOTTEN;
}
