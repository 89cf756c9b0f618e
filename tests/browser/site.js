import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BINARY = process.env.LIFEBOARD ?? fileURLToPath(new URL("../../target/release/lifeboard", import.meta.url));

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

/** The release binary, on a database of its own. */
export class Site {
  #folder = mkdtempSync(join(tmpdir(), "lifeboard-"));
  #port = "0";

  /** Starts again on the same port and database after a `stop`. */
  async start() {
    const env = { PORT: this.#port, LOG_LEVEL: "error" };
    this.process = spawn(BINARY, [], { cwd: this.#folder, env, stdio: ["ignore", "pipe", "inherit"] });
    const [greeting] = await once(this.process.stdout, "data");
    this.origin = String(greeting).trim().split(" ").at(-1);
    this.#port = new URL(this.origin).port;
    return this;
  }

  async stop() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }

  createAdmin(email, password) {
    const flags = ["--name", "An admin", "--email", email, "--password-stdin"];
    execFileSync(BINARY, ["create-admin-user", ...flags], { cwd: this.#folder, env: {}, input: password });
  }
}
