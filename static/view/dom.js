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

/** @param {string} tag @param {Record<string, unknown>} attributes @param {...(Node | string)} children */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, unknown>} attributes @param {...(Node | string)} children */
export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * An SVG drawing of one path for each class.
 * @param {string} viewBox @param {Record<string, string>} paths
 */
export const drawing = (viewBox, paths) =>
  makeSvg(
    "svg",
    { viewBox, "aria-hidden": "true" },
    ...Object.entries(paths).map(([name, d]) => makeSvg("path", { class: name, d })),
  );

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
  if (node.textContent === text) return;
  // Keeping the text node spares the browser a restyle.
  if (text && node.childNodes.length === 1 && node.firstChild instanceof Text) node.firstChild.data = text;
  else node.textContent = text;
}

/** Says something to screen readers only. @param {...(string | null)} paragraphs */
export function announce(...paragraphs) {
  find("#announcer").replaceChildren(
    ...paragraphs.flatMap((text) => (text ? [make("p", {}, text), " "] : [])),
  );
}

/** In a hidden tab, that is once it is shown. @param {() => void} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * A short motion, for those who have not asked for less.
 * @param {Element} element @param {PropertyIndexedKeyframes} frames @param {number} duration
 */
export const stir = (element, frames, duration, delay = 0) =>
  wantsStillness() || element.animate(frames, { duration, delay, easing: "ease-out" });

/** A file's text, in UTF-8 or whichever encoding its byte-order mark names. @param {Blob} file @returns {Promise<string>} */
export const textOf = (file) =>
  new Promise((read, failed) => {
    const reader = new FileReader();
    reader.onload = () => read(`${reader.result}`);
    reader.onerror = () => failed(reader.error);
    reader.readAsText(file);
  });
