/** @import { Timeline } from "./timeline.js" */

/** The JSON API. A failure that is worth another try has `passing` set. */
export class Api {
  /** @param {(url: string, options: RequestInit) => Promise<Response>} fetch */
  constructor(fetch) {
    this.fetch = fetch;
  }

  /** @param {string} url @param {RequestInit} options */
  async send(url, options) {
    const response = await this.fetch(url, options).catch(() => null);
    if (response?.ok) return response;
    const status = response?.status ?? 503;
    const problem = await response?.json().catch(() => null);
    const error = new Error(problem?.detail ?? "The server cannot be reached");
    throw Object.assign(error, { status, passing: status > 500 });
  }

  /**
   * Asks about a timeline, sending its text only if the server does not hold it.
   * @param {string} call @param {Timeline} timeline @param {object} fields @param {AbortSignal} [signal]
   * @returns {Promise<Response>}
   */
  async post(call, timeline, fields, signal) {
    const { start, edits } = timeline;
    const { key } = start;
    const body = JSON.stringify({ ...(key ? { key } : start), edits, ...fields }, (_, value) =>
      typeof value === "bigint" ? String(value) : value,
    );
    try {
      return await this.send(`/api/${call}`, { method: "POST", body, signal });
    } catch (error) {
      if (!key || error.status !== 409) throw error;
      delete start.key;
      return this.post(call, timeline, fields, signal);
    }
  }

  /** @param {Parameters<Api["post"]>} request */
  async ask(...request) {
    const reply = await (await this.post(...request)).json();
    if (reply.key) request[1].start.key = reply.key;
    return reply;
  }
}
