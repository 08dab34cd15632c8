/** What a store URL points at. `name` is safe to show: it has no password. */
export type Address =
  | { readonly kind: "sqlite"; readonly name: string; readonly path: string }
  | { readonly kind: "redis" | "postgres"; readonly name: string; readonly url: string };

export const ADDRESS_FORMS =
  "sqlite://path, redis://host or postgres://host/database, with any symbols in a password percent-encoded";

function serverUrl(text: string): URL | undefined {
  try {
    // A fragment means nothing to either server, so a # can only be part of a password.
    const url = new URL(text.replaceAll("#", "%23"));
    decodeURIComponent(url.username + url.password);
    // Such an @ ends a password with a bare / or ?, whose start would pass for the host and be shown.
    return /^[^=]*@/.test(url.pathname + url.search) ? undefined : url;
  } catch {
    return undefined;
  }
}

export function parseAddress(text: string): Address | undefined {
  const path = /^sqlite:\/\/(.+)$/i.exec(text)?.[1];
  if (path !== undefined) return { kind: "sqlite", name: `the SQLite file ${path}`, path };
  const url = serverUrl(text);
  if (url === undefined || url.host === "") return undefined;
  if (/^rediss?:$/.test(url.protocol)) return { kind: "redis", name: `Redis at ${url.host}`, url: url.href };
  if (/^postgres(ql)?:$/.test(url.protocol)) {
    return { kind: "postgres", name: `PostgreSQL at ${url.host}`, url: url.href };
  }
  return undefined;
}
