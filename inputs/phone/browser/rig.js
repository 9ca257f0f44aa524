// What the browser test stands on: Chromium, and the Rust test that plays the host on stdin and stdout.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** Milliseconds. It is only there to end a failing test. */
export const PATIENCE = 60_000;

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** Shows the input a snapshot, and returns its `Actions`. */
export async function update(game) {
  console.log(JSON.stringify(game));
  return JSON.parse((await answers.next()).value);
}

/** Updates until `count` presses have come, and returns them. */
export async function presses(game, count) {
  const [found, deadline] = [[], Date.now() + PATIENCE];
  while (found.length < count && Date.now() < deadline) {
    found.push(...(await update(game)).remote);
    await sleep(10);
  }
  return found.map(({ player, action }) => `${player} ${action}`);
}

export function launch() {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error("no chromium on PATH: install it, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A new device at `url`. Its errors, and any request to another server, are added to `problems`. */
export async function open(browser, url, device, problems) {
  const page = await (await browser.newContext(device)).newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (line) => /Content.Security/.test(line.text()) && problems.push(line.text()));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) problems.push(request.url());
  });
  // This lets the test cut the line, as a lost Wi-Fi link would.
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        window.lastSocket = this;
      }
    };
  });
  await page.goto(url);
  return page;
}

/** Drags a real touch from the middle of the stage. */
export async function swipe(page, right, down) {
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  const at = (share) => [{ x: x + width / 2 + right * share, y: y + height / 2 + down * share }];
  const session = await page.context().newCDPSession(page);
  const steps = [["touchStart", at(0)], ["touchMove", at(0.5)], ["touchMove", at(1)], ["touchEnd", []]];
  for (const [type, touchPoints] of steps) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/** Saves a screenshot, if SCREENSHOTS names a folder for them. */
export async function shoot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}
