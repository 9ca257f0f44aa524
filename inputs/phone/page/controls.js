// Buttons, swipes and keys, each turned into one of the game's actions.

import { arrange, arrow, buzz, find, make, stepOf } from "./parts.js";

/** @import { Button } from "./protocol.js" */

/** In CSS pixels: further than a finger slides in a tap. */
const SWIPE = 28;
/** The cosine of the widest angle between a swipe and the side that it is taken for: 50 degrees. */
const NEAR_ENOUGH = 0.64;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };

export class Controls {
  /** @param {(action: string, event: Event) => void} send */
  constructor(send) {
    this.send = send;
    /** @type {Button[]} */
    this.buttons = [];
    this.watchSwipes(find("stage"));
    addEventListener("keydown", (event) => {
      if (find("game").hidden || event.repeat) return;
      const isTap = event.key === " " && event.target === document.body;
      this.press(isTap ? "tap" : KEYS[event.key], event);
    });
    // A long press is still only a press.
    find("game").addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {string | undefined} action @param {Event} event */
  press(action, event) {
    if (!action || !this.buttons.some((button) => button.action === action)) return;
    this.send(action, event);
    buzz(10);
  }

  /** @param {Button[]} buttons */
  offer(buttons) {
    if (JSON.stringify(buttons) === JSON.stringify(this.buttons)) return;
    this.buttons = buttons;
    const made = buttons.map((button) => ({ side: button.side, element: this.makeButton(button) }));
    arrange(find("pad"), made);
  }

  /** @param {Button} button */
  makeButton({ action, side, label }) {
    const element = make("button", "");
    element.dataset.action = action;
    // The lone button needs no caption, and one that says "now" would argue with a "stop".
    element.append(arrow(side), make("span", action === "tap" ? "unseen" : "", label));
    // A finger counts as it lands. A keyboard, a switch or a screen reader may send only a click.
    let hasLanded = false;
    element.onpointerdown = (event) => {
      hasLanded = true;
      this.press(action, event);
    };
    element.onkeydown = element.onpointercancel = () => void (hasLanded = false);
    element.onclick = (event) => {
      if (!hasLanded) this.press(action, event);
      hasLanded = false;
    };
    return element;
  }

  /** A swipe counts once it is long enough, and a tap when it lifts. @param {HTMLElement} area */
  watchSwipes(area) {
    /** @type {Map<number, { x: number, y: number, action: string }>} */
    const fingers = new Map();
    area.onpointerdown = ({ pointerId, clientX: x, clientY: y, target }) => {
      const tile = /** @type {Element} */ (target).closest("[data-action]");
      fingers.set(pointerId, { x, y, action: tile?.getAttribute("data-action") ?? "tap" });
      area.setPointerCapture(pointerId);
    };
    area.onpointermove = (event) => {
      const from = fingers.get(event.pointerId);
      if (!from) return;
      const [x, y] = [event.clientX - from.x, event.clientY - from.y];
      if (Math.hypot(x, y) < SWIPE) return;
      fingers.delete(event.pointerId);
      this.press(this.towards(x, y), event);
    };
    area.onpointerup = (event) => {
      this.press(fingers.get(event.pointerId)?.action, event);
      fingers.delete(event.pointerId);
    };
    area.onpointercancel = (event) => void fingers.delete(event.pointerId);
  }

  /** The action whose side is nearest to a swipe's. @param {number} x @param {number} y */
  towards(x, y) {
    let best = { action: "tap", cosine: NEAR_ENOUGH };
    for (const { action, side } of this.buttons) {
      const step = stepOf(side);
      const cosine = (x * step.x + y * step.y) / (Math.hypot(x, y) * Math.hypot(step.x, step.y) || 1);
      if (cosine > best.cosine) best = { action, cosine };
    }
    return best.action;
  }
}
