// The socket to the host: it joins, answers pings, and joins again whenever it is cut.

/** @import { Join, Ping, Refused, Scene, Setup, Welcome } from "./protocol.js" */
/** @typedef {Refused | Scene | Setup | Welcome | { type: "cut" }} News */

/** Milliseconds. The host pings every second, and a dead Wi-Fi link never says that it has closed. */
const PATIENCE = 5000;
/** Milliseconds before trying again. Up to as much more is added, so that a class does not all at once. */
const RETRY = 500;

export class Line {
  /** @param {(news: News) => void} hear */
  constructor(hear) {
    this.hear = hear;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** Seconds that this device's clock is ahead of the host's. @type {number | null} */
    this.ahead = null;
    this.timer = 0;
  }

  /** @param {Join} join */
  open(join) {
    this.close();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    const retry = () => {
      this.close();
      this.hear({ type: "cut" });
      this.timer = setTimeout(() => this.open(join), RETRY * (1 + Math.random()));
    };
    this.socket = socket;
    this.timer = setTimeout(retry, PATIENCE);
    socket.onopen = () => this.send({ type: "join", ...join });
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      this.timer = setTimeout(retry, PATIENCE);
      /** @type {Ping | Refused | Scene | Setup | Welcome} */
      const message = JSON.parse(data);
      if (message.type === "ping") {
        this.send({ type: "pong", clock: performance.now() / 1000 });
        this.ahead = message.ahead ?? this.ahead;
        return;
      }
      if (message.type === "welcome") join = { ...join, token: message.token ?? "" };
      if (message.type === "refused") {
        if (message.reason === "busy") return retry();
        this.close();
      }
      this.hear(message);
    };
  }

  close() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /** The host's clock in seconds, once it is known. */
  hostTime() {
    return this.ahead === null ? null : performance.now() / 1000 - this.ahead;
  }

  /**
   * Sends a press, stamped with when the finger moved and not when this code got to run.
   * @param {string} action @param {Event} event
   */
  press(action, event) {
    this.send({ type: "press", action, clock: event.timeStamp / 1000 });
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
