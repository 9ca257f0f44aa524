// Shows the cue at any time on the game's clock. It knows cues only, so it serves every game.

import { arrange, arrow, buzz, find, make, swatch, write } from "./parts.js";

/** @import { Cue, Scene } from "./protocol.js" */
/**
 * @typedef {object} Status
 * @property {"note" | "count" | "wait" | "now" | "stop" | "ready"} mood
 * @property {string} word In English.
 */

/** What the tiles were last built from. They are kept while it holds, as a finger may be on one. */
let built = "";

/** @param {Scene} scene @param {number} t @returns {Status} */
function statusOf({ phase, startsAt, cue, players, isAnswered }, t) {
  if (phase === "title") return { mood: "note", word: "Waiting for the start" };
  if (phase === "suspended") return { mood: "note", word: "Paused" };
  if (phase === "over") return { mood: "note", word: "Game over" };
  if (startsAt !== null) return { mood: "count", word: `${Math.max(1, Math.ceil(startsAt - t))}` };
  if (players.every((player) => player.isOut)) return { mood: "note", word: "Out of lives" };
  if (isAnswered) return { mood: "ready", word: "Ready!" };
  if (!cue || t < cue.opens) return { mood: "wait", word: "" };
  return cue.isRefrain ? { mood: "stop", word: "STOP" } : { mood: "now", word: "NOW" };
}

/** @param {Cue | null} cue */
function build(cue) {
  const parts = JSON.stringify([cue?.question, cue?.choices, cue?.isRefrain]);
  if (parts === built) return;
  built = parts;
  const question = cue?.question;
  const sign = question ? [swatch(question.look) ?? "", make("span", "", question.words)] : [];
  find("question").replaceChildren(...sign);
  const tiles = (cue?.choices ?? []).map(({ action, side, label, look, isDecoy }) => {
    const element = make("div", isDecoy ? "choice decoy" : "choice");
    const mark = cue?.isRefrain ? make("span", "mark octagon") : (swatch(look) ?? arrow(side));
    element.append(mark, make("span", "", label));
    element.dataset.action = action;
    return { side, element };
  });
  arrange(find("choices"), tiles);
}

/** @param {Cue} cue @param {number} t @param {boolean} isCalm */
function fill(cue, t, isCalm) {
  const share = (/** @type {number} */ time) =>
    Math.min(1, Math.max(0, (time - cue.appears) / Math.max(cue.closes - cue.appears, 1e-6)));
  const step = cue.step || (isCalm ? 0.1 : 0);
  const stepped = step ? 1 - Math.ceil((1 - share(t)) / step) * step : share(t);
  const progress = Math.max(stepped, t >= cue.opens ? share(cue.opens) : 0);
  find("filled").style.transform = `scaleX(${progress})`;
  find("window").style.left = `${share(cue.opens) * 100}%`;
}

/** The cue for a screen reader: with a question, each answer needs its side. @param {Cue} cue */
function describe({ question, choices, label }) {
  if (!question) return label;
  const answers = choices.map(({ action, label }) => {
    const button = document.querySelector(`#pad [data-action="${CSS.escape(action)}"]`)?.textContent;
    return button && button !== label ? `${button}: ${label}` : label;
  });
  return [question.words, ...answers].join(". ");
}

/**
 * @param {Scene | null} scene Null while there is no connection.
 * @param {number} t The game's clock, in seconds.
 * @param {(english: string) => string} say
 * @param {boolean} isCalm Whether to keep motion down.
 */
export function drawStage(scene, t, say, isCalm) {
  /** @type {Status} */
  const { mood, word } = scene ? statusOf(scene, t) : { mood: "note", word: "Reconnecting" };
  const cue = mood === "note" || mood === "count" ? null : (scene?.cue ?? null);
  const slip = (mood === "wait" || mood === "now") && scene?.slip;
  const stage = find("stage");
  if (stage.dataset.mood !== mood) {
    stage.dataset.mood = mood;
    if (mood === "now") buzz(60);
    if (mood === "stop") buzz(60, 60, 60);
  }
  stage.classList.toggle("slip", Boolean(slip));
  stage.classList.toggle("idle", !cue);
  build(cue);
  if (cue) fill(cue, t, isCalm);
  const shown = slip || say(word);
  write(find("word"), shown);
  write(find("whose"), (cue && scene?.whose) || "");
  // A window may be short, so "now" is said first.
  const described = cue && !slip && (mood === "wait" || mood === "now") ? describe(cue) : "";
  write(find("spoken"), `${shown} ${described}`.trim());
}
