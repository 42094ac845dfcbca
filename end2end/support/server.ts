import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export interface Server {
  url: string;
  /** Runs `cardcaddy admin` on its database. */
  admin(...words: string[]): void;
  stop(): Promise<void>;
}

/** Runs the real binary in an empty folder, so that it can rely on nothing beside it. */
export async function startServer(...extra: string[]): Promise<Server> {
  const binary = process.env.CARDCADDY_BINARY;
  if (!binary) throw new Error("Set CARDCADDY_BINARY to the program to test, as scripts/test does.");
  const folder = mkdtempSync(join(tmpdir(), "cardcaddy-"));
  const env = { ...process.env, CARDCADDY_DATABASE_URL: "sqlite://test.db" };
  const options = ["--addr", "127.0.0.1:0", "--log-level", "error", ...extra];
  const admin = (...words: string[]): void => {
    execFileSync(binary, ["admin", ...words], { cwd: folder, env });
  };
  const child = spawn(binary, options, { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url, admin, stop };
  }
  throw new Error("The server stopped before it was ready.");
}
