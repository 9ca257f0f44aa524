// The page in Chromium, as a phone and as a display. `cargo test -- --ignored` runs this.

import assert from "node:assert/strict";

import { launch, open, presses, shoot, swipe, update } from "./rig.js";

const [url, code] = process.argv.slice(2);
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const NAME = "<img src=x>Ada";

const choice = (side, label, look = {}) => ({ action: side, side, label, look });
const player = (name, lives, score) => ({ name, lives, max_lives: 3, score, stance: "running" });
const game = { t: 9, phase: "title", is_in_step: true, actions: ["left", "right", "lane-left"] };
game.players = [player(NAME, 2, 41.7), player("Bo", 3, 58)];

const show = (changes) => update(Object.assign(game, changes));
/** Shows a cue whose window is far away, or else wide open. */
const ask = (cue) => show({ cues: [{ age: 300, opens_in: 200, closes_in: 400, ...cue }] });
const sees = (page, where, text) => page.locator(where).filter({ hasText: text }).first().waitFor();

async function joining(phone) {
  await phone.getByLabel("Your name").fill(NAME);
  assert.equal(await phone.getByLabel("Join code").inputValue(), code);
  await phone.getByLabel("Join code").fill("NOPE");
  await phone.getByRole("button", { name: "Join" }).tap();
  await sees(phone, "[role=alert]", "That code is wrong.");
  await shoot(phone, "join");
  await phone.getByLabel("Join code").fill(code.toLowerCase());
  await phone.getByRole("button", { name: "Join" }).tap();
  await sees(phone, "#word", "Waiting for the start");
  assert.deepEqual((await update(game)).names, [[0, NAME]]);
  assert.deepEqual(await phone.locator("#scores li > *").allTextContents(), [NAME, "♥︎♥︎♡", "41 m"]);
}

async function cues(phone) {
  await show({ phase: "countdown", countdown: 900 });
  await sees(phone, "#word", /^8\d\d$/);
  game.phase = "playing";
  const choices = [choice("right", "Right")];
  await ask({ choices });
  await sees(phone, "#spoken", /^Right$/);
  assert.ok((await phone.locator(".choice").boundingBox()).x >= PHONE.viewport.width / 2);
  await shoot(phone, "wait");
  // No later message says that the window has opened: the page's own clock does.
  await ask({ choices, opens_in: 0.5 });
  await sees(phone, "#spoken", "NOW Right");
  await ask({ choices, opens_in: -1, kind: "refrain" });
  await sees(phone, "#word", "STOP");
  await ask({ choices, is_answered: true });
  await sees(phone, "#word", "Ready!");
  for (const [phase, word] of [["suspended", "Paused"], ["over", "Game over"]]) {
    await show({ phase });
    await sees(phone, "#word", word);
  }
  const fallen = { ...game.players[0], lives: 0, stance: "fallen" };
  game.phase = "playing";
  await update({ ...game, cues: [], players: [fallen, game.players[1]] });
  await sees(phone, "#word", "Out of lives");
}

async function controls(phone) {
  assert.deepEqual(await phone.locator("#pad button").allTextContents(), ["Left", "Right"]);
  await phone.getByRole("button", { name: "Left" }).tap();
  await swipe(phone, 90, 20);
  await swipe(phone, 0, -90);
  await phone.keyboard.press("ArrowLeft");
  await phone.getByRole("button", { name: "Right" }).press("Enter");
  assert.deepEqual(await presses(game, 4), ["0 left", "0 right", "0 left", "0 right"]);
  assert.deepEqual(await phone.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
}

async function questions(phone) {
  const sides = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];
  const shapes = ["star", "circle", "triangle", "diamond"];
  const look = (index) => ({ shape: shapes[index % 4], color: index < 4 ? [255, 99, 99] : [90, 200, 255] });
  game.actions = sides;
  const choices = sides.map((side, index) => choice(side, shapes[index % 4], look(index)));
  await ask({ choices, opens_in: -1, question: { words: "Red star", look: look(0) } });
  await sees(phone, "#spoken", "NOW Red star. Up left: star. Up: circle");
  await shoot(phone, "question");
  for (const target of await phone.locator("#pad button, .choice").all()) {
    const { width, height } = await target.boundingBox();
    assert.ok(Math.min(width, height) >= 44, `a target of ${width} by ${height}`);
  }
  await swipe(phone, 60, 60);
  await phone.locator(".choice").first().tap();
  assert.deepEqual(await presses(game, 2), ["0 down-right", "0 up-left"]);
}

async function comingBack(phone) {
  await phone.evaluate(() => window.lastSocket.close());
  await phone.waitForFunction(() => window.lastSocket.readyState === WebSocket.OPEN);
  await sees(phone, "#word", "NOW");
  await phone.reload();
  await phone.getByRole("button", { name: "Down", exact: true }).tap();
  assert.deepEqual(await presses(game, 1), ["0 down"]);
  assert.deepEqual((await update(game)).names, [[0, NAME]]);
}

async function watching(display, phone) {
  await sees(display, "#question", "Red star");
  assert.deepEqual(await display.locator(".name").allTextContents(), ["Bo", NAME]);
  assert.equal((await display.locator("img").count()) + (await phone.locator("img").count()), 0);
  const phrases = { NOW: "YA", "Player {player}": "Jugador {player}" };
  const players = Array.from({ length: 60 }, (_, index) => player(null, index % 4, index));
  await update({ ...game, players, preferences: { language: "es", phrases } });
  await sees(display, "#word", "YA");
  await sees(display, ".name", "Jugador 60");
  await shoot(display, "crowd");
}

const [browser, problems] = [await launch(), []];
try {
  await update(game);
  const phone = await open(browser, `${url}/#${code}`, PHONE, problems);
  for (const step of [joining, cues, controls, questions, comingBack]) await step(phone);
  await watching(await open(browser, `${url}/display#${code}`, LAPTOP, problems), phone);
  assert.deepEqual(problems, []);
} finally {
  await browser.close();
  process.stdin.destroy();
}
