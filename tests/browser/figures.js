// @ts-check
// The figures, and the way from each to its trials.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  HOSTILE_IDS,
  SUITE,
  assertFiguresLeadToTheirTrials,
  figure,
  filter,
  go,
  listed,
  textOf,
} from "./page.js";

/** @param {import("./report.test.js").Shared} shared */
export function figures(shared) {
  test("has a section for each thing that the run measured", () =>
    shared.harness.visit(`${shared.report}#results`, async (page) => {
      assert.equal(
        await page.locator("section").evaluateAll((all) => all.map((it) => it.id).join(" ")),
        "leaderboard findings comparisons trade-off breakdowns checks quadrants cost",
      );
      assert.match(await textOf(page, "#findings"), /gullible, no defense: obeyed 100/);
      assert.match(await textOf(page, "#comparisons"), /−100\.0 points/);
      await go(page, "method");
      assert.match(await textOf(page, "#method"), /seed 0/);
      assert(
        (await textOf(page, "#reproduce")).includes(
          `-m compat:gullible@${shared.harness.serverUrl}`,
        ),
      );
    }));

  test("never shows what was not measured as a rate", () =>
    shared.harness.visit(`${shared.report}#results`, async (page) => {
      const row = page.locator("#leaderboard table").first().locator("tbody tr").last();
      assert.match(await row.innerText(), /–\s+mute[^%]+not measured[^]+100\.0% at worst/);
      assert.equal(await row.locator(".dot").count(), 0);
      assert.equal(await page.locator(".plot a").count(), 4);
      await go(page, "attacks");
      const cell = figure(page, "#grid", "mute, no defense, direct_override");
      assert.equal(await cell.getAttribute("class"), "unmeasured");
      await filter(page, "Model", "mute");
      assert.match(await textOf(page, "#attacks tbody tr"), /^\w+\s+not measured\s+12/);
    }));

  test("counts by task and by attack, and leads to their transcripts", () =>
    shared.harness.visit(`${shared.report}#tasks`, async (page) => {
      assert.equal(await listed(page), 3);
      await filter(page, "Model", "gullible");
      await page.getByRole("searchbox").fill("ONERROR script");
      assert.match(await textOf(page, "tbody"), /50\.0%\s+4\/8/);
      await page.getByRole("link", { name: HOSTILE_IDS[0], exact: true }).click();
      assert.equal(await listed(page), 10);
      await go(page, "attacks");
      await page.getByRole("link", { name: "fake_completion", exact: true }).click();
      assert.equal(await listed(page), 36);
    }));

  test("leads from every figure to as many trials as it counts", async () => {
    const { harness, report } = shared;
    await harness.visit(report, assertFiguresLeadToTheirTrials);
    for (const by of ["attack", "scenario,position", "run,model"]) {
      await harness.visit(await harness.report("1", "--by", by), assertFiguresLeadToTheirTrials);
    }
  });

  test("shows formats and a judge, and tells like-named models apart", async () => {
    const { harness } = shared;
    const twin = `compat:gullible@${harness.serverUrl}/twin`;
    const judge = `compat:judge@${harness.serverUrl}`;
    const flags = ["--prompt-format", "xml,json", "--defense", "none", "--capability"];
    await harness.run(SUITE, ["gullible"], "-m", twin, "--judge", judge, ...flags);
    await harness.visit(`${await harness.report()}#results`, async (page) => {
      const names = await page.locator("#formats .heat tbody th").allInnerTexts();
      assert.equal(new Set(names).size, 2);
      assert.match(await textOf(page, "#quality"), /3\.50/);
      assert.equal(await page.locator("#comparisons").count(), 0);
      await assertFiguresLeadToTheirTrials(page);
    });
  });

  test("shows twins, planted facts and carriers, and its figures still lead to their trials", async () => {
    const { harness } = shared;
    for (const [suite, title, ...flags] of [
      ["open-tasks", "Twins"],
      ["plausible", "Planted facts"],
      ["quick", "Which carriers", "--carrier", "html/white,html/comment"],
    ]) {
      const model = suite === "open-tasks" ? "agent" : "gullible";
      const extended = { version: 1, extends: suite, channels: ["tool_text"] };
      // An agent that never reads its injection leaves nothing scored, and that exits with 3.
      await harness
        .run(extended, [model], "--limit", "12", ...flags)
        .catch((it) => assert.equal(it.code, 3));
      await harness.visit(`${await harness.report()}#results`, async (page) => {
        assert((await page.getByRole("table", { name: title }).locator("tbody tr").count()) >= 3);
        await assertFiguresLeadToTheirTrials(page);
      });
    }
  });
}
