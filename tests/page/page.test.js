// Drives the page that `explain --html` writes. It needs `cargo build`, and Chromium on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "guohezu-page-"));
const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `use` on the page for these arguments, and asserts that it fetched and logged nothing. */
async function withPage(args, use, input = "") {
  const file = join(folder, "lesson.html");
  execFileSync("target/debug/guohezu", ["explain", "--html", file, ...args.split(" ")], { input, stdio: "pipe" });
  const [page, url, noise] = [await browser.newPage(), pathToFileURL(file).href, []];
  page.on("request", (request) => request.url() === url || noise.push(request.url()));
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  await page.goto(url);
  await use(page, () => page.textContent("#why"), file);
  assert.deepEqual(noise, []);
  await page.close();
}

const pages = async (page) => (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("it steps by key and by button, plays, and explains a click", () =>
  withPage("6 6 3 3 --lang en", async (page, why) => {
    for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await why(), "f(1,1) = f(0,1) + f(1,0) = 1 + 1 = 2");
    assert.deepEqual(await page.locator(".term, .current").allTextContents(), ["1", "1", "2"]);
    await page.click("#back");
    assert.equal(await page.locator("td").nth(8).textContent(), "");
    await page.click("#play");
    await page.getByText("the horse at (3,3) controls (1,2)").waitFor();
    await page.keyboard.press("End");
    assert.equal(await why(), "f(6,6) = f(5,6) + f(6,5) = 3 + 3 = 6");
    await page.locator("td").nth(24).click();
    assert.match(await why(), /a horse stands on \(3,3\)/);
    await page.click("#lang");
    assert.match(await why(), /马就在 \(3,3\) 上/);
    assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
  }));

test("the quiz says why a number is wrong", () =>
  withPage("1 2 --block 0,2 --mod 2 --lang zh", async (page, why) => {
    await page.click("#quiz");
    for (const [typed, said] of [
      ["0", /^✗ 卒从这里出发/], ["１", /^✓/], ["2", /^✗ 边上的点/], ["1", /^✓/], ["1", /^✗ 卒不能走到/],
      ["0", /^✓/], ["<b>", /^✗ 请输入/], ["1", /^✓/], ["1", /^✗ 这只是一个方向/], ["2", /^✗ 和算对了/],
      ["0", /^✓/], ["0", /这就是答案/],
    ]) {
      await page.keyboard.insertText(typed);
      await page.keyboard.press("Enter");
      assert.match(await why(), said);
    }
  }));

test("counts are exact, and any board prints as a worksheet and a key", async () => {
  // C(120, 60), and three smaller boards.
  for (const [board, count] of [["60 60", "96614908840363322603893139521372656"], ["6 6 3 3", "6"], ["60 0", "1"], ["0 0", "1"]]) {
    await withPage(`${board} --lang en`, async (page) => {
      await page.keyboard.press("End");
      assert.equal(await page.textContent(".current"), count);
      assert.deepEqual(await page.locator("section text:last-child").allTextContents(), ["", count]);
      assert.equal(await pages(page), 2);
    });
  }
});

test("a title stays out of the page", () =>
  withPage("--lang en", async (page, why, file) => {
    assert.doesNotMatch(readFileSync(file, "utf8"), /alert/);
    assert.match(await why(), /the pawn starts here/);
  }, "Lesson </script><script>alert()</script>\n6 6 3 3"));
