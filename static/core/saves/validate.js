// Small tests for data that comes from storage or a file.

/** @typedef {(value: any) => boolean} Test */

/** @type {Test} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Test} */
export const isText = (value) => typeof value === "string" && value.length < 10_000;
/** @type {Test} */
export const isFlag = (value) => typeof value === "boolean";
/** @type {Test} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {number} cells @returns {Test} */
export const marksOf = (cells) => (value) =>
  isText(value) && value.length === cells && /^[#.?]*$/.test(value);
/** @param {readonly unknown[]} choices @returns {Test} */
export const oneOf = (choices) => (value) => choices.includes(value);
/** @param {Test} test @returns {Test} */
export const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
/** @param {Record<string, Test>} fields @returns {Test} */
export function shaped(fields) {
  const names = Object.keys(fields);
  return (value) => isObject(value) && names.every((name) => fields[name](value[name]));
}

/** Null if it is not JSON. @param {string | null | undefined} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
