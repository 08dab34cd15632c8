import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import type { User } from "./screen.js";

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 };
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

interface Identify {
  readonly token: string;
  readonly intents: number;
  readonly shard?: [id: number, count: number];
}

interface Session {
  readonly shard: readonly [id: number, count: number];
  socket?: WebSocket;
  sequence: number;
  /** What was dispatched while it was away, for a resume to replay. */
  readonly missed: string[];
}

interface Account {
  readonly self: User;
  accepts(token: string): boolean;
  url(): string;
  servers(): Iterable<string>;
}

const shardOf = (server: string | undefined, count: number): number =>
  server ? Number((BigInt(server) >> 22n) % BigInt(count)) : 0;

export class Gateway {
  readonly identifies: Identify[] = [];
  /** What Discord advises. */
  shards = 1;
  /** While set, a new connection is closed with this code. */
  refusing: number | undefined;
  /** Called after each READY has been sent. */
  onReady: (() => void) | undefined;
  private readonly sessions = new Map<string, Session>();
  private readonly sockets: WebSocketServer;

  constructor(
    server: Server,
    private readonly account: Account,
  ) {
    this.sockets = new WebSocketServer({ server }).on("connection", (socket) => this.greet(socket));
  }

  get connections(): number {
    return [...this.sessions.values()].filter((session) => session.socket).length;
  }

  /** To every session on that server's shard: two processes may hold the same one. */
  dispatch(server: string | undefined, event: string, data: object): void {
    for (const session of this.sessions.values()) {
      if (shardOf(server, session.shard[1]) === session.shard[0]) this.send(session, event, data);
    }
  }

  /** Closes every connection with that code. 4000 can be resumed, and 4004 or 4014 is fatal. */
  drop(code = 4000): void {
    for (const session of this.sessions.values()) session.socket = undefined;
    for (const socket of this.sockets.clients) socket.close(code);
  }

  /** Closes one shard's connection, in a way that can be resumed. */
  dropShard(shard: number): void {
    for (const session of this.sessions.values()) {
      if (session.shard[0] !== shard) continue;
      session.socket?.close(4000);
      session.socket = undefined;
    }
  }

  /** As if so long had passed that no session can be resumed. */
  forgetSessions(): void {
    this.sessions.clear();
  }

  close(): void {
    for (const socket of this.sockets.clients) socket.terminate();
    this.sockets.close();
  }

  private greet(socket: WebSocket): void {
    socket.on("error", () => {});
    if (this.refusing) {
      socket.close(this.refusing);
      return;
    }
    socket.on("message", (frame) => {
      const { op, d } = JSON.parse(String(frame));
      if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.ack }));
      else if (op !== OP.identify && op !== OP.resume) socket.close(4001);
      else if (!this.account.accepts(d.token)) socket.close(4004);
      else if (op === OP.identify) this.identify(socket, d);
      else this.resume(socket, d.session_id);
    });
    socket.on("close", (code) => {
      for (const [id, session] of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions.delete(id);
      }
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  private identify(socket: WebSocket, identify: Identify): void {
    const { intents, shard = [0, 1] } = identify;
    const id = `session-${this.identifies.push(identify)}`;
    if (intents & PRIVILEGED_INTENTS || !(shard[0] >= 0 && shard[0] < shard[1])) {
      socket.close(intents & PRIVILEGED_INTENTS ? 4014 : 4010);
      return;
    }
    const session = { shard, socket, sequence: 0, missed: [] };
    this.sessions.set(id, session);
    const { self } = this.account;
    const servers = [...this.account.servers()].filter((server) => shardOf(server, shard[1]) === shard[0]);
    this.send(session, "READY", {
      v: 10,
      user: { ...self, discriminator: "0", avatar: null },
      guilds: servers.map((server) => ({ id: server, unavailable: true })),
      application: { id: self.id, flags: 0 },
      session_id: id,
      resume_gateway_url: this.account.url(),
      shard,
    });
    this.onReady?.();
  }

  private resume(socket: WebSocket, id: string): void {
    const session = this.sessions.get(id);
    if (!session) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const frame of session.missed.splice(0)) socket.send(frame);
    this.send(session, "RESUMED", {});
  }

  private send(session: Session, event: string, data: object): void {
    const frame = JSON.stringify({ op: OP.dispatch, t: event, s: ++session.sequence, d: data });
    if (session.socket) session.socket.send(frame);
    else session.missed.push(frame);
  }
}
