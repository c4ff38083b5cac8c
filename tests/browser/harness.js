// @ts-check
// Runs the binary against the scripted server, and opens its reports in Chromium.

import assert from "node:assert/strict";
import { execFile, execSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-sync"];

export async function startHarness() {
  assert(process.env.FENCEPOST, "set FENCEPOST to the path of the binary");
  const binary = resolve(process.env.FENCEPOST);
  const executablePath = execSync("command -v chromium", { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const folder = await mkdtemp(join(tmpdir(), "fencepost-browser-"));
  const server = await startServer();
  /** @type {(args: string[]) => Promise<{stdout: string}>} */
  const fencepost = (args) => promisify(execFile)(binary, args, { cwd: folder });
  let reports = 0;
  /** @type {(...args: string[]) => Promise<string>} The address of a new report. */
  const written = async (...args) => {
    const path = join(folder, `report-${reports++}.html`);
    await fencepost([...args, "--format", "html", "-o", path]);
    return pathToFileURL(path).href;
  };

  return {
    serverUrl: server.url,
    fencepost,

    /** @type {(suite: object, models: string[], ...flags: string[]) => Promise<void>} */
    async run(suite, models, ...flags) {
      await writeFile(join(folder, "suite.yaml"), JSON.stringify(suite));
      const targets = models.flatMap((it) => ["-m", `compat:${it}@${server.url}`]);
      await fencepost(["run", "suite.yaml", ...targets, ...flags]);
    },

    report: (/** @type {string[]} */ ...args) => written("report", ...args),
    compare: (/** @type {string[]} */ ...args) => written("compare", ...args),

    /**
     * Whatever `use` does, the page must make no request and log no error.
     * @param {string} address
     * @param {(page: import("playwright-core").Page) => Promise<void>} use
     * @param {import("playwright-core").BrowserContextOptions} [options]
     */
    async visit(address, use, options) {
      const page = await browser.newPage({ ...options, offline: true });
      /** @type {string[]} */
      const problems = [];
      page.setDefaultTimeout(10_000);
      page.on("request", (it) => {
        if (it.url().split("#")[0] !== address.split("#")[0]) problems.push(`request: ${it.url()}`);
      });
      page.on("console", (it) => problems.push(`console: ${it.text()}`));
      page.on("pageerror", (it) => problems.push(`error: ${it.stack}`));
      try {
        await page.goto(address);
        assert.deepEqual(problems, []);
        await use(page);
        assert.deepEqual(problems, []);
      } finally {
        await page.close();
      }
    },

    async stop() {
      server.close();
      await browser.close();
      await rm(folder, { recursive: true });
    },
  };
}
