// Gives the engine WebSockets, for the requests of src/web/sockets.rs. Only a game that is played online makes any.
import { fromBase64, toBase64 } from "./base64";

export type SocketRequest =
  | { ask: "connect"; url: string }
  | { ask: "send"; socket: number; message: string }
  | { ask: "receive" | "close"; socket: number };

/** A connection whose unread or unsent bytes exceed these is closed. */
const MAX_QUEUED_BYTES = 8 << 20;

class Connection {
  private readonly socket: WebSocket | undefined;
  private unsent: Uint8Array<ArrayBuffer>[] = [];
  private unread: string[] = [];
  private unreadBytes = 0;
  private endReason: string | undefined;

  constructor(url: string, onActivity: () => void) {
    try {
      this.socket = new WebSocket(url);
    } catch {
      this.endReason = "the browser refuses this address; a page on https needs a relay on wss";
      return;
    }
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => this.unsent.splice(0).forEach((message) => this.send(message));
    this.socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (data instanceof ArrayBuffer) this.take(data);
      onActivity();
    };
    this.socket.onclose = ({ reason }) => {
      this.endReason ??= reason || "the connection was refused or cut";
      onActivity();
    };
  }

  send(message: Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.CONNECTING) this.unsent.push(message);
    else if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(message);
    if ((this.socket?.bufferedAmount ?? 0) > MAX_QUEUED_BYTES) this.close();
  }

  /** Returns the messages that have come, or after the last one the reason why the connection has ended. */
  receive(): string[] | string {
    this.unreadBytes = 0;
    return this.unread.length === 0 && this.endReason ? this.endReason : this.unread.splice(0);
  }

  close(): void {
    this.endReason ??= "the game has fallen behind";
    this.socket?.close();
  }

  private take(message: ArrayBuffer): void {
    this.unreadBytes += message.byteLength;
    if (this.unreadBytes > MAX_QUEUED_BYTES) this.close();
    else this.unread.push(toBase64(new Uint8Array(message)));
  }
}

export class Sockets {
  private readonly connections = new Map<number, Connection>();
  private lastId = 0;
  private readonly channel = new MessageChannel();
  private isActivityQueued = false;

  /** `onActivity` is called whenever there is something to receive. */
  constructor(onActivity: () => void) {
    this.channel.port1.onmessage = () => {
      this.isActivityQueued = false;
      onActivity();
    };
  }

  /** A burst of messages is reported once. A timer could not do that, since a hidden tab's fire once a second. */
  private readonly onActivity = (): void => {
    if (!this.isActivityQueued) this.channel.port2.postMessage(undefined);
    this.isActivityQueued = true;
  };

  handle(request: SocketRequest): unknown {
    if (request.ask === "connect") {
      this.connections.set(++this.lastId, new Connection(request.url, this.onActivity));
      return this.lastId;
    }
    const connection = this.connections.get(request.socket);
    switch (request.ask) {
      case "send":
        return connection?.send(fromBase64(request.message));
      case "receive":
        return connection?.receive();
      case "close":
        connection?.close();
        return this.connections.delete(request.socket);
    }
  }
}
