// Every device, and every button with `data-action`, speaks in the same named actions. Pages give them
// meaning.

import { afterPaint } from "../view/dom.js";

/** @typedef {(...values: any[]) => unknown} Handler */

/** @type {Map<string, Handler>} */
const handlers = new Map();
/** The actions that are still at work. @type {Set<string>} */
const underWay = new Set();
let owed = "";

/**
 * An action has one meaning on a page, so giving it a second is an error.
 * @param {...Record<string, Handler>} groups
 */
export function handle(...groups) {
  for (const [name, handler] of groups.flatMap(Object.entries)) {
    if (handlers.has(name)) throw new Error(`The action “${name}” is registered twice.`);
    handlers.set(name, handler);
  }
}

/**
 * Returns whether this page knows the action. One that returns a promise is not begun again until that
 * settles.
 * @param {string} name @param {...unknown} values
 */
export function act(name, ...values) {
  catchUp();
  const handler = handlers.get(name);
  const work = underWay.has(name) ? null : handler?.(...values);
  if (work instanceof Promise) {
    underWay.add(name);
    work.finally(() => underWay.delete(name));
  }
  return handler !== undefined;
}

/** Leaves an action until the frame is painted, or the next action comes. @param {string} name */
export function putOff(name) {
  catchUp();
  owed = name;
  afterPaint(catchUp);
}

export function catchUp() {
  const name = owed;
  owed = "";
  if (name) act(name);
}
