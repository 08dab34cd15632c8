import type { Definition } from "../../commands/command.js";
import { type HeldCommands, namesakes, slashCommand } from "../../discord/command-json.js";
import { isTransient } from "../../discord/retry.js";
import { MINUTE, SECOND } from "../../kit/time.js";
import { fetchApplication, installWarnings, inviteLink, type PartialApplication } from "./application.js";
import type { Connection, ConnectionParts } from "./connection.js";
import { explain } from "./failure.js";
import {
  explainRefusal,
  fetchCommands,
  nameClash,
  outdated,
  type Registration,
  register,
  whereRegistered,
} from "./registration.js";

const RETRY_AFTER = 10 * SECOND;
const RECHECK_AFTER = 5 * MINUTE;

type Report = (level: "info" | "warn" | "error", sentence: string) => void;

interface SetUpParts extends ConnectionParts {
  readonly connection: Connection;
  readonly definitions: readonly Definition[];
}

/**
 * Monitors the two settings on Discord that the bot needs in order to get interactions: its commands, which this class
 * registers, and the application's endpoint URL. Either can change while the bot runs, so the checks repeat.
 */
export class SetUp {
  /** Whether, at the last check, Discord was set to send interactions the way this bot listens: gateway or HTTP. */
  isRoutedHere = false;
  isRegistered = false;
  private held: HeldCommands | undefined;
  private hasEverRegistered = false;
  /** The messages that the last check reported. A problem that lasts for many checks is logged only once. */
  private logged = new Set<string>();
  private cancel = (): void => {};
  private stopped = false;

  constructor(private readonly parts: SetUpParts) {}

  /** Whether the Discord application may have slash commands that belong to a program other than Parlour. */
  get isShared(): boolean {
    const { held } = this;
    return held === undefined || held.length > namesakes(held, this.parts.definitions).length;
  }

  commandId(name: string): string | undefined {
    return slashCommand(this.held ?? [], name)?.id;
  }

  /**
   * Starts checking the slash commands and the endpoint URL, and resolves after the first check. It never rejects.
   * `known` is what was learned about the application while connecting.
   */
  async watch(known: PartialApplication): Promise<void> {
    await this.check(known, known.name === undefined);
  }

  stop(): void {
    this.stopped = true;
    this.cancel();
  }

  private async check(known: PartialApplication, mustFetch: boolean): Promise<void> {
    const { config, startUp, definitions, clock } = this.parts;
    const earlier = this.logged;
    this.logged = new Set();
    const report: Report = (level, sentence) => {
      if (!earlier.has(sentence) && !this.stopped) this.parts.log[level](sentence);
      this.logged.add(sentence);
    };
    const application = await this.checkApplication(known, mustFetch, report);
    await this.checkCommands(
      { requester: startUp, definitions, application, server: config.guildId },
      report,
    );
    if (this.stopped) return;
    const wait = this.isRoutedHere && this.isRegistered ? RECHECK_AFTER : RETRY_AFTER;
    this.cancel = clock.after(wait, () => void this.check(application, true));
  }

  private async checkApplication(
    known: PartialApplication,
    mustFetch: boolean,
    report: Report,
  ): Promise<PartialApplication> {
    const { startUp, connection } = this.parts;
    let application = known;
    try {
      if (mustFetch) application = await fetchApplication(startUp);
    } catch (error) {
      report("warn", explain("Could not read the application's settings", error, "Parlour will keep trying"));
      // If the fetch failed temporarily, the next check tries again. A permanent failure, such as a proxy that blocks
      // this route, must not keep the bot unhealthy for ever, so the check continues with the details already known.
      if (isTransient(error)) return known;
    }
    for (const warning of installWarnings(application)) report("warn", warning);
    const misrouted = connection.whyMisrouted(application);
    if (misrouted) report("error", misrouted);
    this.isRoutedHere = misrouted === undefined;
    return application;
  }

  private async checkCommands(registration: Registration, report: Report): Promise<void> {
    const { application, server, definitions } = registration;
    try {
      const held = await fetchCommands(registration);
      const clash = nameClash(held, registration);
      // After the first registration, only restore deleted commands. Otherwise two versions that overlap during a
      // deploy would keep overwriting each other's commands.
      const needed = this.hasEverRegistered
        ? definitions.filter(({ name }) => !slashCommand(held, name))
        : outdated(held, registration);
      this.isRegistered = needed.length === 0;
      if (clash) return report("error", clash);
      if (this.stopped) return;
      const registered = await register(registration, needed);
      this.held = [...held.filter(({ id }) => !registered.some((each) => each.id === id)), ...registered];
      if (needed.length > 0) this.parts.log.info(`Registered the commands ${whereRegistered(registration)}`);
      if (!this.hasEverRegistered)
        report("info", `Invite Parlour to a server: ${inviteLink(application, server)}`);
      this.isRegistered = this.hasEverRegistered = true;
    } catch (error) {
      const what = this.isRegistered
        ? "Could not check the commands"
        : "Discord did not register the commands";
      report(
        this.isRegistered ? "warn" : "error",
        `${explainRefusal(what, error, registration)} Parlour will keep trying.`,
      );
    }
  }
}
