import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Stands before a server, and can go down, turn to another, or pass the server off as a later release. */
export class Gateway {
  isDown = false;
  /** Every path asked for. */
  readonly asked: string[] = [];
  private folders?: { real: string; shown: string };
  private readonly server = createServer((incoming, outgoing) => this.relay(incoming, outgoing));

  constructor(public target: string) {}

  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** From now on the files are in another folder, and the old one is gone. Gives both. */
  async release(): Promise<{ real: string; shown: string }> {
    const real = (await (await fetch(`${this.target}/release`)).text()).slice(1, -1);
    this.folders = { real, shown: "assets/later" };
    return this.folders;
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  private relay(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { url = "/", method } = incoming;
    const { folders } = this;
    this.asked.push(url);
    if (this.isDown) {
      outgoing.destroy();
    } else if (folders && url.includes(folders.real)) {
      outgoing.writeHead(404).end();
    } else {
      const renamed = url.startsWith("/assets/") ? undefined : folders;
      const headers = { ...incoming.headers, ...(renamed && { "accept-encoding": "identity" }) };
      const path = folders ? url.replace(folders.shown, folders.real) : url;
      const onward = request(this.target + path, { method, headers }, async (reply) => {
        const { "content-length": _, ...rest } = reply.headers;
        outgoing.writeHead(reply.statusCode ?? 502, rest);
        if (renamed) outgoing.end((await text(reply)).replaceAll(renamed.real, renamed.shown));
        else reply.pipe(outgoing);
      });
      incoming.pipe(onward.on("error", () => outgoing.destroy()));
    }
  }
}
