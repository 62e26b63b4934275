// Every device, and every button with `data-action`, speaks in the same named actions. Pages give them
// meaning.

/** @typedef {(...values: any[]) => unknown} Handler */

/** @type {Map<string, Handler>} */
const handlers = new Map();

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

/** Returns whether this page knows the action. @param {string} name @param {...unknown} values */
export function act(name, ...values) {
  const handler = handlers.get(name);
  handler?.(...values);
  return handler !== undefined;
}
