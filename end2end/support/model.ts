import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";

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

  /** Does something that leads to a call whose prompt holds these words, and gives the call's number. */
  async called(cause: () => Promise<unknown>, holding = ""): Promise<number> {
    const before = this.prompts.length;
    const find = (): number =>
      this.prompts.findIndex((prompt, at) => at >= before && prompt.includes(holding));
    await cause();
    await expect.poll(find).toBeGreaterThanOrEqual(0);
    return find();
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
