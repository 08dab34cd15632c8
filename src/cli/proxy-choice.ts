import type { OutboundProxy } from "../config.js";

/** These are not Parlour's alone, and are read in either case. */
export const PROXY_NAMES = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"];

/** @discordjs/ws takes no agent, and ws passes over Node's global one. */
export const GATEWAY_NOT_PROXIED =
  "The proxy carries requests to Discord but not the gateway, which connects directly: if only the proxy can reach Discord, run `parlour http`, which needs no gateway.";

/** An entry of NO_PROXY is `*`, or a host with all that lies under it, on any port or the one given. */
function isExempt({ hostname, port, protocol }: URL, noProxy: string): boolean {
  const names = [`.${hostname}`, `.${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  const entries = noProxy.toLowerCase().match(/[^\s,]+/g) ?? [];
  return entries.some(
    (entry) => entry === "*" || names.some((name) => name.endsWith(entry.replace(/^\*?\.?/, "."))),
  );
}

/** The proxy, if any, that the settings put in front of that address. */
export function proxyFor(address: string, settings: ReadonlyMap<string, string>): OutboundProxy | undefined {
  const target = new URL(address);
  const setting = target.protocol === "https:" && settings.has("HTTPS_PROXY") ? "HTTPS_PROXY" : "HTTP_PROXY";
  const url = settings.get(setting);
  return url === undefined || isExempt(target, settings.get("NO_PROXY") ?? "") ? undefined : { setting, url };
}
