// Small pieces that the page is built from. Text goes in as text, never as markup.

/** @import { Look } from "./protocol.js" */

/** @param {string} id */
export function find(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {string} className @param {string} [text] */
export function make(tag, className, text = "") {
  const element = Object.assign(document.createElement(tag), { className, textContent: text });
  if (text) element.dir = "auto";
  return element;
}

/**
 * Sets a text only if it differs, or a screen reader would say it again.
 * @param {Element} element @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A side's step on screen: -1, 0 or 1 rightwards, and the same downwards.
 * @param {string} side
 */
export function stepOf(side) {
  const has = (/** @type {string} */ word) => Number(side.includes(word));
  return { x: has("right") - has("left"), y: has("down") - has("up") };
}

/** An arrow towards `side`, or a dot for none. @param {string} side */
export function arrow(side) {
  const { x, y } = stepOf(side);
  const mark = make("span", "mark");
  mark.dataset.shape = x || y ? "arrow" : "circle";
  mark.style.transform = `rotate(${Math.atan2(y, x)}rad)`;
  return mark;
}

/** A look's colour and shape, if it has one that can be drawn. @param {Look} look */
export function swatch({ color, shape }) {
  const isDrawn = ["circle", "square", "triangle", "star", "diamond"].includes(shape ?? "");
  if (!color && !isDrawn) return null;
  const mark = make("span", "mark");
  mark.dataset.shape = isDrawn && shape ? shape : "patch";
  if (color) mark.style.color = `rgb(${color.join(" ")})`;
  // A backing keeps any colour apart from its tile's.
  const backing = make("span", "swatch");
  backing.append(mark);
  return backing;
}

/**
 * Puts each element on its side of a grid, which has only the rows and columns that it needs.
 * @param {HTMLElement} grid @param {{ side: string, element: HTMLElement }[]} items
 */
export function arrange(grid, items) {
  const steps = items.map(({ side }) => stepOf(side));
  // A lone "left" keeps an empty column opposite, or it would not be on the left.
  const lines = (/** @type {"x" | "y"} */ axis) =>
    [-1, 0, 1].filter((line) => steps.some((step) => Math.abs(step[axis]) === Math.abs(line)));
  const [columns, rows] = [lines("x"), lines("y")];
  grid.style.setProperty("--columns", String(columns.length || 1));
  grid.style.setProperty("--rows", String(rows.length || 1));
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  items.forEach(({ side, element }, index) => {
    const cell = cells.get(side) ?? make("div", "cell");
    const { x, y } = steps[index];
    cell.style.gridArea = `${rows.indexOf(y) + 1} / ${columns.indexOf(x) + 1}`;
    cell.append(element);
    cells.set(side, cell);
  });
  grid.replaceChildren(...cells.values());
}

/** Some browsers have no motor, and none vibrates before a touch. @param {number[]} milliseconds */
export function buzz(...milliseconds) {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(milliseconds);
}
