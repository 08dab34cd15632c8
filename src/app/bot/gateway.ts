import { type Client, Events, GatewayCloseCodes, RequestMethod, Routes } from "discord.js";
import { z } from "zod";
import type { Attachment } from "../../discord/attachment.js";
import { reasonOf } from "../../discord/retry.js";
import { withTimeout } from "../../host/time/clock.js";
import { SECOND } from "../../kit/time.js";
import type { OpenParlour } from "../../library/open-parlour.js";
import type { Config } from "../config.js";
import { ENDPOINT_IS_SET, fetchApplication, type PartialApplication } from "./application.js";
import { createClient } from "./client.js";
import type { Connection, ConnectionParts } from "./connection.js";
import { failToConnect, REJECTED_TOKEN, rejectionOf } from "./failure.js";
import { gatewayRefusal } from "./proxy-choice.js";
import { type StartUp, singleTry } from "./start-up.js";

/** How long each shard may take to connect. Without a limit, discord.js would retry an unreachable gateway for ever. */
const CONNECT_WITHIN = 30 * SECOND;
const DISCONNECT_WITHIN = SECOND;

const SILENT_GATEWAY =
  "Could not connect to Discord (its gateway is silent): check that this machine may open WebSockets.";

const FATAL_CLOSES = new Map<number, string>([
  [GatewayCloseCodes.AuthenticationFailed, REJECTED_TOKEN],
  [GatewayCloseCodes.InvalidShard, "Discord refused the shard (code 4010): check SHARD_COUNT and SHARDS."],
  [GatewayCloseCodes.ShardingRequired, "Discord needs more shards (code 4011): raise or unset SHARD_COUNT."],
]);

const fatalClose = (code: number): string =>
  FATAL_CLOSES.get(code) ??
  `Discord closed the connection for good (code ${code}, ${GatewayCloseCodes[code]}).`;

const loginTerms = z.looseObject({
  url: z.url(),
  shards: z.number(),
  session_start_limit: z.looseObject({ remaining: z.number(), reset_after: z.number() }),
});
type LoginTerms = z.infer<typeof loginTerms>;

/**
 * Fetches the gateway's URL and shard count. Discord limits a bot's logins per day, and each shard uses one, so this
 * waits for the limit to reset if too few remain.
 */
async function awaitLogins(startUp: StartUp, { shards, shardCount }: Config): Promise<LoginTerms> {
  for (;;) {
    const terms = loginTerms.parse(
      await startUp.request({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() }),
    );
    const { remaining, reset_after } = terms.session_start_limit;
    if (remaining >= (shards?.length ?? shardCount ?? terms.shards)) return terms;
    await startUp.wait(reset_after, "Discord allows this bot too few more logins today");
  }
}

export class Gateway implements Connection {
  readonly name = "gateway";
  readonly failed: Promise<string>;
  private readonly client: Client;
  private terms: LoginTerms | undefined;
  private attachment: Attachment | undefined;

  constructor(private readonly parts: ConnectionParts) {
    const { config, log } = parts;
    const client = createClient(config, log, () => this.terms);
    this.client = client;
    this.failed = new Promise((resolve) => {
      client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code)));
      void rejectionOf(client.rest).then(resolve);
    });
    client.on(Events.Error, (error) => log.error({ reason: reasonOf(error) }, "The Discord client failed"));
    client.on(Events.ShardError, (error, shard) =>
      log.debug({ shard, reason: reasonOf(error) }, "Gateway error"),
    );
  }

  get isConnected(): boolean {
    return this.attachment?.connected === true;
  }

  async connect(parlour: OpenParlour): Promise<PartialApplication> {
    const { client } = this;
    const { config, token, startUp, clock, log } = this.parts;
    this.terms = await awaitLogins(startUp, config).catch(failToConnect);
    const refusal = gatewayRefusal(this.terms.url, config);
    if (refusal) throw new Error(refusal);
    // Check the application's settings before logging in. Otherwise a supervisor that keeps restarting a misconfigured
    // bot would use up Discord's daily limit on logins.
    const application = await fetchApplication(singleTry(config, token)).catch(() => undefined);
    const misrouted = application && this.whyMisrouted(application);
    if (misrouted) throw new Error(misrouted);
    this.attachment = parlour.attach(client);
    let cancel = (): void => {};
    const ready = new Promise<Client<true>>((resolve, reject) => {
      const fail = (sentence: string): void => reject(new Error(sentence));
      const allowTime = (): void => {
        cancel();
        cancel = clock.after(CONNECT_WITHIN, () => fail(SILENT_GATEWAY));
      };
      allowTime();
      client.on(Events.ShardReady, () => client.isReady() || allowTime());
      client.once(Events.ClientReady, resolve);
      void this.failed.then(fail);
      client.login(token).catch(failToConnect).catch(reject);
    });
    const {
      user,
      application: { id },
    } = await ready.finally(() => cancel());
    log.info({ shards: [...client.ws.shards.keys()] }, `Logged in as ${user.tag}`);
    return application ?? { id };
  }

  whyMisrouted({ interactions_endpoint_url }: PartialApplication): string | undefined {
    return interactions_endpoint_url ? ENDPOINT_IS_SET : undefined;
  }

  async disconnect(): Promise<void> {
    await withTimeout(this.parts.clock, DISCONNECT_WITHIN, this.client.destroy());
  }
}
