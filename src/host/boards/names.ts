import { loadName } from "../../community/names.js";
import { mapParts, type PlayerId, playersShownByName, type Text } from "../../kit/text.js";
import type { FrontEnd } from "../api/front-end.js";
import type { Post, Reply } from "../api/post.js";
import { type Location, serverOf } from "../api/request.js";
import { type CommitParts, look } from "../sessions/commit.js";

// A game or a table holds only ids. Each post gets its display names here, as it leaves the host for the front end.

type Names = ReadonlyMap<PlayerId, string | undefined>;

const playersToName = ({ text, ping, others = [] }: Post): PlayerId[] => [
  ...playersShownByName(text),
  ...playersShownByName(ping?.text ?? []),
  ...others.flatMap(playersToName),
];

const namedText = (said: Text, names: Names): Text =>
  said.map((span) =>
    typeof span === "object" && span.kind === "player" && span.byName
      ? { ...span, name: names.get(span.id) }
      : mapParts(span, (part) => namedText(part, names)),
  );

function namedPost<P extends Post>(post: P, names: Names): P {
  const { text, ping, others } = post;
  return {
    ...post,
    text: namedText(text, names),
    ping: ping && { ...ping, text: namedText(ping.text, names) },
    others: others?.map((other) => namedPost(other, names)),
  };
}

/** Fills in a post's display names. It never rejects: if the store fails, the post keeps its mentions. */
export async function withNames<P extends Post>(parts: CommitParts, location: Location, post: P): Promise<P> {
  const players = [...new Set(playersToName(post))];
  if (players.length === 0) return post;
  try {
    const names = await look(parts, ({ rows }) =>
      Promise.all(players.map(async (id) => [id, await loadName(rows, serverOf(location), id)] as const)),
    );
    return namedPost(post, new Map(names));
  } catch (err) {
    parts.log.warn({ err }, "Could not look up players' names");
    return post;
  }
}

export function replyWithNames(parts: CommitParts, location: Location, reply: Reply): Promise<Reply> {
  const later = reply.later?.then((post) => withNames(parts, location, post));
  return withNames(parts, location, later ? { ...reply, later } : reply);
}

/** Wraps a front end so that it is given every post with its display names. */
export function namingFrontEnd(parts: CommitParts, frontEnd: FrontEnd): FrontEnd {
  const send = frontEnd.post;
  return {
    ...frontEnd,
    announce: async (location, post) => frontEnd.announce(location, await withNames(parts, location, post)),
    post:
      send &&
      (async (location, post, ...retry) => send(location, await withNames(parts, location, post), ...retry)),
  };
}
