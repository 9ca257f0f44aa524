// Names, lives and scores: a phone's own, or everyone's on a display, with the best first.

import { buzz, find, make, write } from "./parts.js";

/** @import { Standing } from "./protocol.js" */

/** More hearts than this are given as a number. */
const MOST_HEARTS = 5;

/** The lives last shown on a phone. @type {number | null} */
let ownLives = null;

/** @param {Standing} player */
function hearts({ lives, mostLives }) {
  if (lives === null) return "";
  const most = Math.max(mostLives ?? 0, lives);
  // The selector asks for a plain heart, which takes the text's colour, and not an emoji.
  const full = "♥\uFE0E";
  return most > MOST_HEARTS ? `${full} ${lives}` : full.repeat(lives) + "♡".repeat(most - lives);
}

/** @param {Standing[]} players @param {boolean} isOwn */
export function drawScores(players, isOwn) {
  const list = find("scores");
  list.classList.toggle("crowded", players.length > 14);
  while (list.children.length > players.length) list.lastElementChild?.remove();
  while (list.children.length < players.length) {
    const row = list.appendChild(make("li", ""));
    row.append(make("bdi", "name"), make("span", "lives"), make("bdi", "score"));
  }
  const ranked = [...players].sort((a, b) => b.points - a.points);
  ranked.forEach((player, index) => {
    const row = list.children[index];
    row.classList.toggle("out", player.isOut);
    [player.name, hearts(player), player.score].forEach((text, at) => write(row.children[at], text));
  });
  if (!isOwn) return;
  const { lives } = players[0];
  if (lives !== null && ownLives !== null && lives < ownLives) buzz(250);
  ownLives = lives;
  write(find("spoken-lives"), lives === null ? "" : `♥ ${lives}`);
}
