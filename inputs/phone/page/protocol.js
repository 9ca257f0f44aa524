// The host's messages, for the type checker only: src/protocol.rs, setup.rs and scene.rs make them.

/**
 * @typedef {{ color: [number, number, number] | null, shape: string | null }} Look
 * @typedef {{ action: string, side: string, label: string }} Button
 * @typedef {Button & { look: Look, isDecoy: boolean }} Choice
 * @typedef {{ code: string, name: string, token: string, watch: boolean }} Join
 * @typedef {"wrong-code" | "full" | "busy" | "replaced"} Reason
 * @typedef {{ type: "welcome", player: number | null, token: string | null }} Welcome
 * @typedef {{ type: "refused", reason: Reason }} Refused
 * @typedef {{ type: "ping", ahead: number | null }} Ping
 */

/**
 * @typedef {object} Setup
 * @property {"setup"} type
 * @property {string} language
 * @property {Record<string, string>} words Each phrase, by its English.
 * @property {Record<string, string>} colors
 * @property {Button[]} buttons
 * @property {boolean} reducedMotion
 */

/**
 * @typedef {object} Cue Its times are on the game's clock, in seconds.
 * @property {number} id
 * @property {boolean} isRefrain
 * @property {number} appears
 * @property {number} opens
 * @property {number} closes
 * @property {number} step The steps in which progress moves; 0 for smoothly.
 * @property {string} label
 * @property {{ words: string, look: Look } | null} question
 * @property {Choice[]} choices
 */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number | null} lives
 * @property {number | null} mostLives
 * @property {string} score
 * @property {number} points
 * @property {boolean} isOut
 */

/**
 * @typedef {object} Scene
 * @property {"scene"} type
 * @property {"title" | "countdown" | "playing" | "suspended" | "over"} phase
 * @property {number | null} zero While the game runs, the host's clock minus the game's.
 * @property {number | null} stoppedAt While it does not, the game's clock.
 * @property {number | null} startsAt When the countdown ends.
 * @property {Cue | null} cue
 * @property {Standing[]} players A phone's own, or everyone for a display.
 * @property {boolean} [isAnswered] For a phone.
 * @property {string | null} [slip] For a phone: why the last try failed.
 * @property {string | null} [whose] For a display: whose cue it is, if not everyone's.
 */

export {};
