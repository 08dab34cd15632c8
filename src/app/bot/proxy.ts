import { type Dispatcher, Pool, ProxyAgent } from "undici";
import { reasonOf } from "../../discord/retry.js";
import { SECOND } from "../../kit/time.js";
import type { OutboundProxy } from "../config.js";

/**
 * The timeout for connecting through the proxy. It is shorter than the timeout of a Discord request, so that a silent
 * proxy is reported as the proxy's failure and not as Discord's.
 */
const TUNNEL_WITHIN = 4 * SECOND;

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function addressOf({ setting, url }: OutboundProxy): URL {
  const whole = (url.includes("://") ? url : `http://${url}`).replaceAll("#", "%23");
  // Refuse a proxy URL that has a path. That usually means that the password has an unescaped slash, so part of the
  // credentials would be taken for the host name and logged.
  if (/^https?:\/\/[^/?\\]+\/?$/i.test(whole) && URL.canParse(whole) && isDecodable(whole))
    return new URL(whole);
  throw new Error(
    `${setting} must be an address such as http://user:password@host:3128, with any symbols in the password percent-encoded.`,
  );
}

/** A pool of connections to a proxy. Its errors name the proxy, so that they are not mistaken for Discord's. */
class Tunnels extends Pool {
  constructor(
    private readonly address: URL,
    private readonly setting: string,
  ) {
    super(address.origin, { connectTimeout: TUNNEL_WITHIN, headersTimeout: TUNNEL_WITHIN });
  }

  override async connect(options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    const tunnel = await super.connect(options).catch((error) => this.fail(reasonOf(error)));
    if (tunnel.statusCode === 200) return tunnel;
    tunnel.socket.on("error", () => {}).destroy();
    return this.fail(tunnel.statusCode === 407 ? "a wrong or missing password" : `HTTP ${tunnel.statusCode}`);
  }

  private fail(reason: string): never {
    throw new Error(`the proxy at ${this.address.host} failed with ${reason}: check ${this.setting}`);
  }
}

export function proxyAgent(proxy: OutboundProxy): Dispatcher {
  const address = addressOf(proxy);
  return new ProxyAgent({ uri: address.href, clientFactory: () => new Tunnels(address, proxy.setting) });
}
