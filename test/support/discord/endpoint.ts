import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import type { Clock } from "../../../src/host/time/clock.js";

/** Discord's side of an HTTP interactions endpoint, with a load balancer that gives requests to its ports in turn. */
export class Endpoint {
  readonly ports: number[] = [];
  /** How many requests got each status. */
  readonly statuses = new Map<number | undefined, number>();
  private readonly keys = generateKeyPairSync("ed25519");
  private readonly agent = new Agent({ keepAlive: true });
  private turns = 0;

  /** `clock` dates the signatures, so it must agree with the bot's. */
  constructor(public clock: Pick<Clock, "now">) {}

  get publicKey(): string {
    return Buffer.from(this.keys.publicKey.export({ format: "jwk" }).x ?? "", "base64url").toString("hex");
  }

  signed(body: string, at = this.clock.now()): Record<string, string> {
    const timestamp = String(Math.floor(at / 1000));
    const signature = sign(null, Buffer.from(timestamp + body), this.keys.privateKey).toString("hex");
    return { "x-signature-timestamp": timestamp, "x-signature-ed25519": signature };
  }

  async post(body: string, headers = this.signed(body)): Promise<{ status?: number; body: string }> {
    const port = this.ports[this.turns++ % this.ports.length];
    const options = {
      host: "127.0.0.1",
      port,
      path: "/interactions",
      method: "POST",
      headers,
      agent: this.agent,
    };
    const [response] = await once(request(options).end(body), "response");
    return { status: response.statusCode, body: await text(response) };
  }

  deliver(interaction: object): void {
    const count = (status?: number): unknown =>
      this.statuses.set(status, (this.statuses.get(status) ?? 0) + 1);
    this.post(JSON.stringify(interaction)).then(
      ({ status }) => count(status),
      () => count(),
    );
  }

  close(): void {
    this.agent.destroy();
  }
}
