import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** A language model on loopback, which holds each call until it is told what to say. */
export class Model {
  readonly prompts: string[] = [];
  private readonly waiting: ServerResponse[] = [];
  private readonly server = createServer(async (request, response) => {
    this.prompts.push(await text(request));
    this.waiting.push(response);
  });

  /** Gives the options that point a server at it. */
  async start(): Promise<string[]> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const { port } = this.server.address() as AddressInfo;
    return ["--llm-url", `http://127.0.0.1:${port}/v1`, "--llm-model", "tiny", "--llm-timeout", "120"];
  }

  /** Answers the call that the prompt of this number began. */
  say(call: number, content: string): void {
    this.waiting[call]?.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] }));
  }

  stop(): void {
    this.server.closeAllConnections();
    this.server.close();
  }
}
