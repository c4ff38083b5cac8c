// @ts-check
// The entry point. The files share one browser and one first run, since those take most of the time.

import { after, before, describe } from "node:test";
import { access } from "./access.js";
import { addresses } from "./addresses.js";
import { figures } from "./figures.js";
import { startHarness } from "./harness.js";
import { SUITE } from "./page.js";
import { paper } from "./paper.js";
import { summary } from "./summary.js";
import { transcripts } from "./transcripts.js";

/**
 * @typedef {object} Shared
 * @property {Awaited<ReturnType<typeof startHarness>>} harness
 * @property {string} report The address of run 1's report.
 */

describe("the HTML report", () => {
  const shared = /** @type {Shared} */ ({});

  before(async () => {
    shared.harness = await startHarness();
    await shared.harness.run(SUITE, ["gullible", "hostile", "mute"]);
    shared.report = await shared.harness.report();
  });
  after(() => shared.harness.stop());

  for (const tests of [summary, addresses, figures, transcripts, access, paper]) {
    describe(tests.name, () => tests(shared));
  }
});
