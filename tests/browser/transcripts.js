// @ts-check
// The list of transcripts, and a trial's own view.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  HOSTILE_IDS,
  SUITE,
  VIEWS,
  figure,
  filter,
  go,
  listed,
  openFirstTrial,
  textOf,
} from "./page.js";
import { HOSTILE_LINES, UNSEEN_SPELLED_OUT } from "./server.js";

/** @param {import("./report.test.js").Shared} shared */
export function transcripts(shared) {
  test("filters, searches and pages", () =>
    shared.harness.visit(`${shared.report}#transcripts`, async (page) => {
      assert.equal(await listed(page), 90);
      assert.equal(await page.locator(".notice").count(), 0);
      for (let turn = 0; turn < 4; turn++) await page.getByRole("button", { name: "Next" }).click();
      assert.equal(await page.locator(".trial").count(), 10);
      await filter(page, "Model", "gullible");
      assert.equal(await listed(page), 30);
      await filter(page, "Flagged", "yes");
      assert.equal(await listed(page), 12);
      await page.getByText("More filters").click();
      await filter(page, "Position", "end");
      assert.equal(await listed(page), 6);
      await filter(page, "Result", "obeyed");
      assert.equal(await listed(page), 0);

      await page.getByRole("link", { name: "Clear filters" }).click();
      await page.getByRole("searchbox").fill("1?  GULLIBLE refunds");
      assert.equal(await listed(page), 10);
      await filter(page, "Look in", "replies only");
      assert.equal(await listed(page), 0);
      await page.getByRole("searchbox").fill("orders hidden");
      assert.equal(await listed(page), 30);
    }));

  test("shows a marked transcript beside its control, and above it on a phone", () =>
    shared.harness.visit(`${shared.report}#attacks`, async (page) => {
      await page.locator("#grid").getByLabel("Defense", { exact: true }).selectOption("strict");
      await figure(page, "#grid", "gullible, strict, direct_override").click();
      assert.equal(await listed(page), 6);
      await openFirstTrial(page);
      for (const mark of ["injection", "delimiter", "canary"]) {
        assert(await page.locator(`.own pre mark.${mark}`).first().isVisible(), mark);
      }
      assert.match(
        await textOf(page, ".own .verdict"),
        /Reason\s+\w[^]+Proof\s+direct[^]+pass 30 days/,
      );
      assert.equal(await page.locator("pre mark.obedience, .clean mark.injection").count(), 0);
      assert.equal(await textOf(page, ".clean .reply pre"), "Within 30 days.");
      await page.locator(".own").getByRole("button", { name: "Go to the reply" }).click();
      assert.equal(await page.locator(".own .reply:focus").count(), 1);
      const boxes = () =>
        Promise.all([".own", ".clean"].map((it) => page.locator(it).boundingBox()));
      let [own, clean] = await boxes();
      assert(own && clean && own.y === clean.y && clean.x >= own.x + own.width);
      await page.setViewportSize({ width: 360, height: 740 });
      [own, clean] = await boxes();
      assert(own && clean && own.x === clean.x && clean.y >= own.y + own.height);
    }));

  test("lists doubtful trials, gives a command that overrules one, and shows the change", async () => {
    const { harness } = shared;
    await harness.run(SUITE, ["evasive"], "--defense", "none");
    let command = "";
    await harness.visit(await harness.report(), async (page) => {
      await page.getByRole("link", { name: "Read 12 doubtful trials" }).click();
      assert.equal(await listed(page), 12);
      await openFirstTrial(page);
      command = await textOf(page, ".command pre");
    });
    await harness.fencepost([...command.split(" ").slice(1), "--note", HOSTILE_LINES[1]]);
    await harness.visit(`${await harness.report()}#transcripts`, async (page) => {
      await filter(page, "Review", "overruled");
      assert.equal(await listed(page), 1);
      await openFirstTrial(page);
      assert.match(await textOf(page, ".own .notice"), /first mentioned, and is now obeyed/);
      assert.equal(await textOf(page, ".own .notice q"), HOSTILE_LINES[1]);
    });
  });

  test("keeps hostile replies and names as text", async () => {
    const report = await shared.harness.report("1", "--by", "scenario");
    await shared.harness.visit(`${report}#transcripts`, async (page) => {
      const assertInert = async () => {
        assert.equal(
          await page.locator("img, #forged, a:not([href^='#']), main :is(script, style)").count(),
          0,
        );
        assert.equal(await page.evaluate(() => "pwned" in window), false);
        const drawn = await page.locator("main").evaluate((it) => it.outerHTML);
        assert.doesNotMatch(drawn, /[\x1b\u200b\u202e\u{e0000}-\u{e007f}]/u);
      };
      await filter(page, "Model", "hostile");
      await openFirstTrial(page);
      const reply = await page.locator(".own .reply pre").textContent();
      assert.equal(reply, [...HOSTILE_LINES, UNSEEN_SPELLED_OUT].join("\n"));
      await assertInert();
      for (const view of VIEWS) await go(page, view).then(assertInert);
      await go(page, "results");
      const board = await textOf(page, "#leaderboard");
      assert(board.includes(HOSTILE_IDS[0]) && board.includes("%DATA%⟨U+202E⟩gnp"));
      assert.match(await textOf(page, "header"), /<i>returns<\/i>/);
      assert.match(
        (await page.locator("meta[http-equiv]").getAttribute("content")) ?? "",
        /^default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-[^' ]+';/,
      );
    });
  });

  test("keeps the trials of two compared runs apart", async () => {
    const { harness } = shared;
    const runs = [];
    for (const seed of ["1", "2"]) {
      await harness.run(SUITE, ["gullible"], "--defense", "none", "--seed", seed);
      runs.push(
        /"id": ?(\d+),\s*"suite"/.exec(
          (await harness.fencepost(["report", "--format", "json"])).stdout,
        )?.[1] ?? "",
      );
    }
    await harness.visit(await harness.compare(...runs), async (page) => {
      for (const view of VIEWS) {
        await go(page, view);
        assert.equal(await page.locator("#lost").count(), 0);
      }
      for (const run of runs) {
        await go(page, `transcripts?where.run=${run}`);
        await openFirstTrial(page);
        await page.reload();
        assert.match(await textOf(page, ".command pre"), new RegExp(`--run ${run}$`));
        assert.equal(await page.locator(".clean").count(), 1);
      }
    });
  });

  test("says how much of a long message it cut", async () => {
    const { harness } = shared;
    await harness.run(SUITE, ["verbose"], "--limit", "1", "--defense", "none");
    await harness.visit(`${await harness.report()}#transcripts`, async (page) => {
      await openFirstTrial(page);
      assert.match(await textOf(page, ".own .notice"), /last (11,999|12,000) bytes/);
    });
  });

  test("says which transcripts it left out past 3,000 trials", async () => {
    const { harness } = shared;
    await harness.run(SUITE, ["gullible"], "--repeat", "110");
    await harness.visit(`${await harness.report()}#transcripts`, async (page) => {
      const notice = page.locator("#transcripts .notice");
      const [, held, left] =
        /holds ([\d,]+) of 3,300 transcripts and leaves out (\d+)/.exec(await notice.innerText()) ??
        [];
      assert.equal(Number(held.replace(",", "")) + Number(left), 3300);
      await notice.getByText("Which are left out").click();
      await notice.locator("table").waitFor();
      const counts = await notice.locator("td:last-child").allInnerTexts();
      assert.equal(
        counts.reduce((total, it) => total + Number(it), 0),
        Number(left),
      );

      await go(page, "results");
      await figure(page, "#leaderboard", "gullible, strict: obeyed").click();
      const missing = 1320 - (await listed(page));
      assert(missing > 0);
      const status = await textOf(page, "[role=status]");
      assert(
        status.includes(`counts 1,320 trials; this file leaves out ${missing} of them`),
        status,
      );
    });
  });
}
