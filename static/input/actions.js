// Every device, and every button with `data-action`, speaks in the same named actions. Pages give them
// meaning.

/** @typedef {(...values: any[]) => unknown} Handler */

/** @type {Map<string, Handler>} */
const handlers = new Map();

/** @param {Record<string, Handler>} actions */
export function handle(actions) {
  for (const [name, handler] of Object.entries(actions)) handlers.set(name, handler);
}

/** Returns whether this page knows the action. @param {string} name @param {...unknown} values */
export function act(name, ...values) {
  const handler = handlers.get(name);
  handler?.(...values);
  return handler !== undefined;
}
