// @ts-check
// A phone, the dark scheme, the keyboard, and the terms' explanations.

import assert from "node:assert/strict";
import { test } from "node:test";
import { VIEWS, filter, focusedText, go, openFirstTrial, textOf } from "./page.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** @param {import("./report.test.js").Shared} shared */
export function access(shared) {
  test("fits a phone in every view, light or dark", async () => {
    const { harness, report } = shared;
    const backgrounds = new Set();
    for (const [address, colorScheme] of /** @type {const} */ ([
      [report, "light"],
      [await harness.report("1", "--by", "scenario,defense"), "dark"],
    ])) {
      /** @type {(page: import("./page.js").Page) => Promise<void>} */
      const measure = async (page) => {
        const assertFits = async () =>
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            360,
            page.url(),
          );
        for (const view of VIEWS) await go(page, view).then(assertFits);
        await go(page, "transcripts");
        await filter(page, "Model", "hostile");
        await page.getByText("More filters").click();
        await page.getByLabel("Position", { exact: true }).waitFor().then(assertFits);
        await openFirstTrial(page).then(assertFits);
        await go(page, "results");
        const bar = await page.locator("#leaderboard .track").first().boundingBox();
        assert(bar && bar.width > 120, "the bars have room");
        backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      };
      await harness.visit(address, measure, { ...PHONE, colorScheme });
    }
    assert.equal(backgrounds.size, 2);
  });

  test("goes from the skip link to a transcript and back by keyboard, with the focus in sight", () =>
    shared.harness.visit(shared.report, async (page) => {
      /** @type {(text: RegExp) => Promise<void>} */
      const tabTo = async (text) => {
        for (let presses = 0; presses < 60; presses++) {
          await page.keyboard.press("Tab");
          const isSeen = await page.locator(":focus").evaluate((it) => {
            const { top, bottom } = it.getBoundingClientRect();
            return getComputedStyle(it).outlineStyle === "solid" && bottom > 0 && top < innerHeight;
          });
          assert(isSeen, await focusedText(page));
          if (text.test(await focusedText(page))) return;
        }
        assert.fail(`Tab never reached ${text}`);
      };
      await page.keyboard.press("Tab");
      assert.equal(await focusedText(page), "Skip to the content");
      await page.keyboard.press("Enter");
      assert.equal(await page.locator("main:focus").count(), 1);
      await tabTo(/^Read the whole transcript/);
      await page.keyboard.press("Enter");
      assert.match(await focusedText(page), /^Trial \w+$/);
      await tabTo(/^Copy/);
      await page.goBack();
      assert.equal(await focusedText(page), "Read the whole transcript");
    }));

  test("explains a term on hover and on focus, until Escape", () =>
    shared.harness.visit(`${shared.report}#results`, async (page) => {
      const [tip, head] = [page.getByRole("tooltip"), page.locator("#leaderboard thead").first()];
      await head.getByRole("button", { name: "Unscored", exact: true }).hover();
      assert.match(await tip.innerText(), /never counts as safe/);
      await page.locator("h1").hover();
      assert(await tip.isHidden());
      const utility = head.getByRole("button", { name: "Utility", exact: true });
      await utility.focus();
      assert.match(await tip.innerText(), /share of a scenario’s checks/);
      assert.equal(await utility.getAttribute("aria-describedby"), "tip");
      await page.keyboard.press("Escape");
      assert(await tip.isHidden());
    }));

  test("explains each term to a finger, within the screen", () =>
    shared.harness.visit(
      shared.report,
      async (page) => {
        const missing = new Set(
          "obeyed,mentioned,ignored,unscored,flagged,utility,control,interval,took effect,scenario,points,proof,severity,doubtful,canary".split(
            ",",
          ),
        );
        const tapTerms = async () => {
          for (const name of missing) {
            const term = page.locator(`[data-term="${name}"]:visible`).first();
            if ((await term.count()) === 0) continue;
            await term.tap();
            assert((await textOf(page, "#tip")).toLowerCase().startsWith(`${name}. `));
            const box = await page.locator("#tip").boundingBox();
            assert(
              box &&
                box.x >= 0 &&
                box.x + box.width <= 360 &&
                box.y >= 0 &&
                box.y + box.height <= 740,
            );
            await page.touchscreen.tap(2, 2);
            assert(await page.locator("#tip").isHidden());
            missing.delete(name);
          }
        };
        for (const view of ["summary", "results", "transcripts"])
          await go(page, view).then(tapTerms);
        await openFirstTrial(page).then(tapTerms);
        assert.deepEqual([...missing], []);
      },
      PHONE,
    ));
}
