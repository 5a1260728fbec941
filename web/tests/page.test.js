// Drives the built page in Chromium: the one named by $CHROMIUM, or the one on PATH.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const DIST = new URL("../dist/", import.meta.url);
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
let server, site, browser;

before(async () => {
  server = spawn("cargo", ["site", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [announcement] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  site = String(announcement).match(/http\S+/)[0];
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** A test on a fresh page, which must log no error and ask nothing of any other site. */
function pageTest(name, link, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
    await page.goto(`${site}#${link}`);
    const shows = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
    await body(page, shows);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const tab = (page, name) => page.getByRole("tab", { name }).click();

pageTest("the mouse plays to a win, with undo", "", async (page, shows) => {
  const pour = [/^Pot 2:/, /^Pot 1:/];
  await button(page, "empty pot 1").click();
  await shows("#play-message", "DROP(1) would shift no water");
  for (const name of ["fill pot 1", "Undo", "fill pot 2", ...pour, "empty pot 1", ...pour, "fill pot 2", ...pour])
    await button(page, name).click();
  await shows("#play-message", "Solved at (3, 4) in 6 moves! No plan does better.");
});

pageTest("the keyboard plays, and a longer win is told so", "pots=3,5&goal=4", async (page, shows) => {
  await shows("#verdict", "6 moves");
  await page.keyboard.type("1f121f122e121f12");
  await shows("#play-message", "in 8 moves! The best plan takes 6 moves.");
});

const PHONE = { viewport: { width: 340, height: 700 }, hasTouch: true, colorScheme: "dark" };
pageTest(
  "touch plays a closed puzzle, and a hint starts from there",
  "pots=8,5,3&goal=4,4,0&start=8,0,0&tap=no&drain=no",
  async (page, shows) => {
    await button(page, /^Pot 1:/).tap();
    await button(page, /^Pot 2:/).tap();
    assert.equal(await button(page, /fill|empty/).count(), 0);
    await button(page, "Hint").tap();
    await shows("#play-message", "Hint: pour pot 2 into pot 3. From here the goal takes 6 moves.");
  },
  PHONE,
);

pageTest("the solution plays by itself", "pots=3,5&goal=2", async (page, shows) => {
  await shows("#verdict", "2 moves");
  await tab(page, "Solution");
  await button(page, "Watch").click();
  await shows("#solution-message", "Move 2: POUR(2,1) gives (3, 2). That is the goal.");
});

pageTest("the search steps through its queue and walks back", "pots=3,5&goal=4", async (page, shows) => {
  await shows("#verdict", "6 moves");
  await tab(page, "Search");
  await shows("#search-message", "The queue holds the start");
  await button(page, "Step").dblclick();
  await shows("#search-message", "FILL(1) gives (3, 0), which is new");
  await button(page, "Next state").dblclick();
  assert.deepEqual(await page.locator("#queue li").allTextContents(), ["(0, 5)", "(3, 5)", "(0, 3)"]);
  assert.equal(await page.locator("#visited span").count(), 5);
  assert.equal(await page.locator("#search svg .queued").count(), 3);
  await button(page, "To the end").click();
  await shows("#search-message", "FILL(2), POUR(2,1), DROP(1), POUR(2,1), FILL(2), POUR(2,1)");
});

pageTest(
  "huge pots stay exact",
  "pots=999999999999999999,1000000000000000000&goal=500000000000000000",
  async (page, shows) => {
    await shows("#verdict", "1999999999999999996 moves");
    await page.keyboard.type("1f121f12");
    await shows("#play-message", "(999999999999999998, 1000000000000000000)");
    await tab(page, "Search");
    await button(page, "To the end").click();
    await shows("#search-message", "the search goes on");
  },
);

pageTest(
  "a hard puzzle can be played and left while it is being solved",
  "pots=999983,700001,1299709&goal=0,123457,765432",
  async (page, shows) => {
    await button(page, "fill pot 1").click();
    await shows("#play-message", "(999983, 0, 0)");
    assert.match(await page.textContent("#verdict"), /Solving/);
    await page.getByLabel("Pick a classic").selectOption("Share 12 equally");
    await shows("#verdict", "7 moves");
  },
);

pageTest("an impossible puzzle says why", "pots=6,9&goal=5", async (page, shows) => {
  await shows("#verdict", /Impossible: .*common divisor 3/);
  await button(page, "Hint").click();
  await shows("#play-message", "out of reach");
  await tab(page, "Search");
  await shows("#search-message", "The queue holds the start");
  await button(page, "To the end").click();
  await shows("#search-message", "(there are 10)");
});

pageTest("the form makes a link, or names what is wrong", "", async (page, shows) => {
  await shows("#verdict", "6 moves");
  await page.getByText("Set up your own").click();
  await page.fill("#pots", "3.5 7");
  await page.keyboard.press("Enter");
  await shows("#error", "`3.5` is a decimal");
  await page.fill("#pots", "5 1");
  await page.fill("#goal", "3,_");
  await page.selectOption("#minimize", "moved");
  await button(page, "Use this puzzle").click();
  await shows("#verdict", "6 moves, 6 litres moved");
  assert.equal(page.url(), `${site}#pots=5,1&goal=3,_&minimize=moved`);
});

pageTest("a broken link gives a message, and its text stays text", "pots=<img src=x>&goal=4", async (page, shows) => {
  await shows("#error", /This link is broken: .*<img/);
  assert.equal(await page.locator("img").count(), 0);
  await page.goto(`${site}#%E0%A4`);
  await shows("#error", "This link is broken: URI malformed");
});

for (const [name, options] of Object.entries({ "a light desktop": {}, "a dark phone": PHONE })) {
  pageTest(
    `every classic fits ${name}, and passes an accessibility audit`,
    "",
    async (page, shows) => {
      await page.getByText("Set up your own").click();
      await page.evaluate(AXE);
      for (let index = await page.locator("#classic option").count(); --index > 0;) {
        await page.selectOption("#classic", { index });
        await page.waitForFunction(() =>
          location.hash.includes(document.querySelector("#pots").value.replaceAll(" ", "")),
        );
        await shows("#verdict", /best plan|Impossible/);
        for (const view of ["Play", "Solution", "Search"]) {
          await tab(page, view);
          if (view === "Search") await button(page, "Next state").dblclick({ force: true });
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${index} ${view}`);
          if (index > 2) continue;
          const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
          );
        }
      }
    },
    options,
  );
}

test("the page is under 400 KB compressed", (context) => {
  const bytes = readdirSync(DIST).reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, DIST))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 400_000);
});
