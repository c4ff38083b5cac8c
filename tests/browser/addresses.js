// @ts-check
// Addresses, reloading, Back and Forward.

import assert from "node:assert/strict";
import { test } from "node:test";
import { figure, filter, focusedText, go, listed, openFirstTrial, textOf } from "./page.js";

/** @param {import("./report.test.js").Shared} shared */
export function addresses(shared) {
  test("restores every step on reload, Back and Forward", () =>
    shared.harness.visit(shared.report, async (page) => {
      /** @type {(name: string) => () => Promise<void>} */
      const view = (name) => () => page.getByRole("link", { name, exact: true }).click();
      const steps = [
        () => page.locator(".where a").click(),
        view("By attack"),
        () => page.locator("#grid").getByLabel("Defense", { exact: true }).selectOption("strict"),
        view("By task"),
        () => filter(page, "Model", "gullible"),
        view("Transcripts"),
        () => page.getByRole("button", { name: "Next" }).click(),
        () => filter(page, "Result", "obeyed"),
        () => page.getByRole("searchbox").pressSequentially("item 1"),
        () => openFirstTrial(page),
      ];
      const state = async () => [page.url(), await textOf(page, "main")];
      const states = [await state()];
      for (const step of steps) {
        await step();
        states.push(await state());
      }
      assert.equal(new Set(states.map(([url]) => url)).size, states.length);
      for (const expected of states.toReversed().slice(1)) {
        await page.goBack();
        assert.deepEqual(await state(), expected);
      }
      for (const expected of states.slice(1)) {
        await page.goForward();
        assert.deepEqual(await state(), expected);
        await page.reload();
        assert.deepEqual(await state(), expected);
      }
    }));

  test("comes back to the figure that was followed", () =>
    shared.harness.visit(`${shared.report}#results/quadrants`, async (page) => {
      const start = await page.evaluate(() => scrollY);
      assert(start > 1000);
      await figure(page, "#quadrants", "Silent compliance").click();
      assert.match(
        await textOf(page, "[role=status]"),
        /^12 transcripts behind “Silent compliance/,
      );
      assert.equal(await page.evaluate(() => scrollY), 0);
      await page.goBack();
      await page.waitForFunction((it) => Math.abs(scrollY - it) < 2, start);
      assert.match(await focusedText(page), /^Silent compliance/);
    }));

  test("says plainly that an address is bad, and never shows it as an empty list", () =>
    shared.harness.visit(shared.report, async (page) => {
      for (const hash of [
        "FORGED",
        "constructor",
        "%E0%A4%A",
        "trial/FORGED",
        "trial",
        "weakness/FORGED",
        "results/FORGED",
        "transcripts?result=FORGED",
        "transcripts?order=__proto__",
        "transcripts?where.model=FORGED",
        "transcripts?where.FORGED=1",
        "transcripts?task=FORGED",
        "transcripts?page=99",
        "tasks?model=FORGED",
        "attacks?attack-by-model.show=FORGED",
      ]) {
        await go(page, hash);
        assert.match(await textOf(page, "h2"), /nothing at that address/, hash);
        assert.doesNotMatch(await textOf(page, "main"), /FORGED/);
      }
      await page.getByRole("link", { name: "Go to the summary" }).click();
      assert.equal(await textOf(page, "h2"), "The answer");
      await go(page, "transcripts?result=obeyed&where.position=end");
      assert.equal(await listed(page), 6);
      assert(await page.getByLabel("Position", { exact: true }).isVisible());
    }));
}
