// Small helpers over the DOM. Text always goes in as text, never as markup.

/**
 * An element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** @param {string} selector @param {ParentNode} within */
export const findAll = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @param {string} tag @param {Record<string, string>} attributes @param {...(Node | string)} children */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * An SVG drawing of one path for each class.
 * @param {string} viewBox
 * @param {Record<string, string>} paths
 */
export function drawing(viewBox, paths) {
  const create = (/** @type {string} */ tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = create("svg");
  setAttributes(svg, { viewBox, "aria-hidden": "true" });
  for (const [name, d] of Object.entries(paths))
    setAttributes(svg.appendChild(create("path")), { class: name, d });
  return svg;
}

/**
 * Touches only what differs; false, null and undefined remove.
 * @param {Element} element
 * @param {Record<string, unknown>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * Leaves equal text alone, so that a live region does not repeat itself.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Says something to screen readers only. @param {string} text */
export function announce(text) {
  find("#announcer").replaceChildren(make("p", {}, text));
}

/**
 * Keeps a convenience for this tab, where the browser allows it.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    sessionStorage.setItem(`atlas:${name}`, JSON.stringify(value));
  } catch {}
}

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`atlas:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** For a control that has just come under a tapping finger. @param {Element} element */
export const ignoreStrayTaps = (element) => element.animate({ pointerEvents: ["none", "none"] }, 400);
