// The server's timing of a First solve: a ticket at the start, and a receipt at the finish.

import { request, sleep } from "./api.js";

/** @import { ApiError } from "./api.js" */

/**
 * The chart's ticket, or "" if the server will not give one.
 * @param {string} chart
 * @returns {Promise<string>}
 */
export const fetchTicket = async (chart) => (await twice("api/attempts", { chart }))?.ticket ?? "";

/** @param {string} ticket @param {string[]} marks @returns {Promise<{receipt: string, ms: number} | null>} */
export const fetchReceipt = (ticket, marks) => twice("api/finishes", { ticket, marks });

/** One dropped request must not cost a record. @param {string} path @param {object} body */
async function twice(path, body) {
  try {
    return await request(path, body);
  } catch (error) {
    // A refusal may be of a time under one second, which waiting mends.
    await sleep(/** @type {ApiError} */ (error).passing ? 500 : 1000);
    return request(path, body).catch(() => null);
  }
}
