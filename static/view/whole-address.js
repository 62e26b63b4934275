// The address by which other people reach the site: the one that the host has stated, or else this page's.

export const siteOrigin = () => document.body.dataset.origin ?? location.origin;

/** A link to hand on. @param {string} path From the first slash, as `address` gives it. */
export const wholeAddress = (path) => siteOrigin() + path;
