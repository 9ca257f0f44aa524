// Starts the page: the form that joins, and then a frame for as long as the game is shown.

import { Controls } from "./controls.js";
import { Line } from "./line.js";
import { find, write } from "./parts.js";
import { drawScores } from "./scores.js";
import { drawStage } from "./stage.js";

/** @import { Reason, Scene, Setup } from "./protocol.js" */

const watch = location.pathname === "/display";
const name = /** @type {HTMLInputElement} */ (find("name"));
const code = /** @type {HTMLInputElement} */ (find("code"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const line = new Line(hear);
const controls = watch ? null : new Controls((action, event) => line.press(action, event));

/** @type {Setup | null} */
let setup = null;
/** @type {Scene | null} */
let scene = null;
/** Whether a code was sent, and not only a token that may be from an earlier game. */
let hasTriedCode = false;
let frame = 0;

/** @param {string} english */
function say(english) {
  return setup?.words[english] ?? english;
}

/**
 * Reads what this device keeps, after changing it if there is a `value`.
 * @param {"name" | "token"} key @param {string} [value]
 */
function kept(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key) ?? "";
  } catch {
    // Storage may be switched off. Then only a reload loses the seat.
    return "";
  }
}

/** @param {Setup} given */
function apply(given) {
  setup = given;
  const root = document.documentElement;
  root.lang = given.language;
  root.dir = given.language === "ar" ? "rtl" : "ltr";
  for (const [role, color] of Object.entries(given.colors)) root.style.setProperty(`--${role}`, color);
  for (const element of document.querySelectorAll("[data-phrase]")) {
    write(element, say(element.getAttribute("data-phrase") ?? ""));
  }
  controls?.offer(given.buttons);
}

/** @param {string} typed */
function join(typed) {
  hasTriedCode = typed !== "";
  line.open({ code: typed, name: name.value, token: watch ? "" : kept("token"), watch });
}

/** @param {"door" | "game"} part */
function show(part) {
  find("door").hidden = part !== "door";
  find("game").hidden = part !== "game";
  draw();
}

/** @param {Reason} reason */
function turnAway(reason) {
  const isWrong = reason === "wrong-code" && hasTriedCode;
  const problem = reason === "full" ? "The game is full." : isWrong ? "That code is wrong." : "";
  write(find("problem"), say(problem));
  show("door");
}

/** @param {import("./line.js").News} news */
function hear(news) {
  if (news.type === "setup") apply(news);
  if (news.type === "refused") turnAway(news.reason);
  if (news.type === "welcome" && news.token) kept("token", news.token);
  if (news.type === "cut") {
    scene = null;
    show("game");
  }
  if (news.type === "scene") {
    scene = news;
    drawScores(scene.players, !watch);
    show("game");
  }
}

function draw() {
  cancelAnimationFrame(frame);
  if (find("game").hidden) return;
  // While the game's clock stands, so does the page, and it costs no battery.
  if (scene && scene.zero !== null) frame = requestAnimationFrame(draw);
  const hostTime = line.hostTime();
  const t = scene?.stoppedAt ?? (hostTime === null ? null : hostTime - (scene?.zero ?? 0));
  if (scene && t === null) return;
  drawStage(scene, t ?? 0, say, calm.matches || Boolean(setup?.reducedMotion));
}

async function start() {
  document.body.className = watch ? "display" : "phone";
  find("name-row").hidden = watch;
  if (watch) find("enter").dataset.phrase = "Watch";
  name.value = watch ? "" : kept("name");
  code.value = location.hash.slice(1);
  // Scanning a later game's code changes only the part after #, which loads no page.
  onhashchange = () => (code.value = location.hash.slice(1));
  find("door").onsubmit = (event) => {
    event.preventDefault();
    write(find("problem"), "");
    if (!watch) kept("name", name.value);
    join(code.value);
  };
  try {
    apply(await (await fetch("/setup.json")).json());
  } catch {
    // A crowded network can lose any one request.
    setTimeout(start, 1000);
    return;
  }
  if (watch && code.value) join(code.value);
  else if (!watch && kept("token")) join("");
  else show("door");
}

start();
