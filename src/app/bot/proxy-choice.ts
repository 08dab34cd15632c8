import type { Config, OutboundProxy, ProxySettings } from "../config.js";

/** The standard proxy variables, which other programs read too. They may be in upper or lower case. */
export const PROXY_NAMES = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"];

export const DISCORD_API = "https://discord.com/api";
/**
 * The domain of Discord's gateway. NO_PROXY must cover all of it, because a connection starts on one subdomain and
 * resumes on another.
 */
const GATEWAY_DOMAIN = "discord.gg";

const exemptions = (settings: ProxySettings): string[] =>
  settings.NO_PROXY?.toLowerCase().match(/[^\s,]+/g) ?? [];

/**
 * Whether NO_PROXY covers the address. An entry is `*`, or a host name with an optional port, and includes its
 * subdomains.
 */
function isExempt({ hostname, port }: URL, isSecure: boolean, settings: ProxySettings): boolean {
  const names = [`.${hostname}`, `.${hostname}:${port || (isSecure ? 443 : 80)}`];
  return exemptions(settings).some(
    (entry) => entry === "*" || names.some((name) => name.endsWith(entry.replace(/^\*?\.?/, "."))),
  );
}

export function proxyFor(address: URL, settings: ProxySettings): OutboundProxy | undefined {
  const isSecure = ["https:", "wss:"].includes(address.protocol);
  if (isExempt(address, isSecure, settings)) return undefined;
  for (const setting of [...(isSecure ? ["HTTPS_PROXY"] : []), "HTTP_PROXY", "ALL_PROXY"]) {
    const url = settings[setting];
    if (url !== undefined) return { setting, url };
  }
  return undefined;
}

function howToExempt(hosts: readonly string[], settings: ProxySettings): string {
  const value = [...new Set([...exemptions(settings), ...hosts])].join(",");
  return `set NO_PROXY=${value} (and no_proxy, if that is set) to connect directly`;
}

/** An error message if the settings send Discord's API requests through a SOCKS proxy, which Parlour cannot use. */
export function socksRefusal({
  proxy,
  proxySettings = {},
  apiUrl = DISCORD_API,
}: Config): string | undefined {
  if (proxy === undefined || !/^socks\w*:\/\//i.test(proxy.url)) return undefined;
  const exempt = howToExempt([new URL(apiUrl).hostname, GATEWAY_DOMAIN], proxySettings);
  return `${proxy.setting} names a SOCKS proxy, which Parlour cannot use: give an http:// proxy instead, or ${exempt}.`;
}

/**
 * An error message if the proxy settings apply to Discord's gateway. discord.js cannot open its WebSocket through a
 * proxy, because @discordjs/ws accepts no HTTP agent and ignores Node's global one.
 */
export function gatewayRefusal(gatewayUrl: string, { proxySettings = {} }: Config): string | undefined {
  const gateway = new URL(gatewayUrl);
  if (gateway.hostname.endsWith(`.${GATEWAY_DOMAIN}`)) gateway.hostname = GATEWAY_DOMAIN;
  const proxy = proxyFor(gateway, proxySettings);
  if (proxy === undefined) return undefined;
  const exempt = howToExempt([gateway.hostname], proxySettings);
  return `Discord's gateway cannot go through the proxy in ${proxy.setting}: ${exempt}, or run \`parlour http\`, which needs no gateway.`;
}
