// @ts-check
// Printing, and charts saved as files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { HOSTILE_IDS, go, textOf } from "./page.js";

/** An A4 sheet within its margins, in CSS pixels. */
const SHEET = { width: 688, height: 1016 };

/** @type {(page: import("./page.js").Page, button: import("playwright-core").Locator) => Promise<Buffer>} */
async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  assert.match(download.suggestedFilename(), /^fencepost-[a-z0-9-]+\.(svg|png)$/);
  return readFile(await download.path());
}

/** @param {import("./report.test.js").Shared} shared */
export function paper(shared) {
  test("prints the whole report, unfiltered and in light colors, with no controls and nothing clipped", () =>
    shared.harness.visit(
      `${shared.report}#tasks?search=xxx`,
      async (page) => {
        const onScreen = await textOf(page, "main");
        await page.emulateMedia({ media: "print" });
        await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
        const headings = (await page.locator("h2:visible").allInnerTexts()).join("|");
        assert.match(
          headings,
          /^The answer\|Weaknesses.*Leaderboard.*By attack.*By task\|Method.*Terms$/,
        );
        assert.equal(await page.locator(".paper #tasks tbody tr").count(), 3);
        assert.equal(await page.locator(".paper #grid table").count(), 2, "one for each defense");
        assert.equal(
          await page.locator(":is(button, select, input, nav, summary):visible").count(),
          0,
        );
        const clipped = await page
          .locator(".paper :is(table, pre, p, .weakness, .plot)")
          .evaluateAll((all) =>
            all
              .filter(
                (it) =>
                  it.getBoundingClientRect().right > innerWidth + 1 ||
                  (it.matches("pre") && it.scrollWidth > it.clientWidth),
              )
              .map((it) => it.textContent?.slice(0, 60)),
          );
        assert.deepEqual(clipped, []);
        assert.equal(
          await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
          "rgb(255, 255, 255)",
        );

        const sheets = (await page.pdf({ format: "A4" }))
          .toString("latin1")
          .match(/\/Type \/Page\b/g);
        assert(sheets && sheets.length >= 5);
        await page.emulateMedia({ media: "screen" });
        assert.equal(await page.locator(".paper").count(), 0);
        assert.equal(await textOf(page, "main"), onScreen);
      },
      { viewport: SHEET, colorScheme: "dark" },
    ));

  test("saves every chart as an inert SVG with its title and legend", async () => {
    const report = await shared.harness.report("1", "--by", "scenario,defense");
    await shared.harness.visit(report, async (page) => {
      const texts = [];
      for (const view of ["results", "attacks"]) {
        await go(page, view);
        const buttons = await page.getByRole("button", { name: "Save as SVG" }).all();
        assert.equal(
          buttons.length,
          await page.locator("table:has(.track), .heat, .scatter").count(),
        );
        for (const button of buttons) {
          const { names, title, text } = await page.evaluate(
            (source) => {
              const file = new DOMParser().parseFromString(source, "image/svg+xml");
              const all = [...file.querySelectorAll("*")];
              return {
                names: all.flatMap((it) => [it.localName, ...it.getAttributeNames()]),
                title: file.querySelector("text")?.textContent,
                text: file.documentElement.textContent ?? "",
              };
            },
            String(await saved(page, button)),
          );
          assert.doesNotMatch(
            names.join(" "),
            /\b(on\w+|href|style|class|script|foreignObject|image|img|a|parsererror)\b/,
          );
          assert.equal(`Save as SVG: ${title}`, await button.getAttribute("aria-label"));
          assert.match(text, /(95% interval|not tested|no interval).*Run 1: <i>returns<\/i>/);
          texts.push(text);
        }
      }
      assert(texts[0].includes(HOSTILE_IDS[0]) && texts[0].includes("⟨U+202E⟩"));
      assert.match(texts[0], /unscored/);
      assert.match(texts.at(-1) ?? "", /not measured/);
    });
  });

  test("saves a chart as a PNG on white, even in the dark scheme", () =>
    shared.harness.visit(
      `${shared.report}#results`,
      async (page) => {
        const png = await saved(page, page.getByRole("button", { name: "Save as PNG" }).first());
        const { corner, harm } = await page.evaluate(async (bytes) => {
          const image = await createImageBitmap(
            new Blob([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))]),
          );
          const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
          canvas?.drawImage(image, 0, 0);
          const data =
            canvas?.getImageData(0, 0, image.width, image.height).data ?? new Uint8Array();
          const pixels = new Uint32Array(data.buffer);
          return { corner: pixels[0], harm: pixels.filter((it) => it === 0xff0a48b9).length };
        }, png.toString("base64"));
        assert.equal(corner, 0xffffffff);
        assert(harm > 500, "the dots are drawn");
      },
      { colorScheme: "dark" },
    ));
}
