// Asking the preview's server.

import { saveFile } from "./parts.js";

export const queryOf = (values) => String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));

// Returns null for a drawing that the server no longer has.
export async function ask(url) {
  const reply = await fetch(url);
  return reply.status === 404 ? null : reply.json();
}

// The answer about one address at a time. An answer that comes after the page has moved on is dropped.
export class Inquiry {
  #url = null;
  #timer;
  answer = null;

  constructor(answered, failed) {
    Object.assign(this, { answered, failed });
  }

  about(url, delay = 0) {
    if (url === this.#url) return;
    clearTimeout(this.#timer);
    [this.#url, this.answer] = [url, null];
    if (url) this.#timer = setTimeout(() => this.#ask(url).catch(this.failed), delay);
  }

  async #ask(url) {
    const answer = await ask(url);
    if (url !== this.#url) return;
    this.answer = answer;
    this.answered();
  }
}

// Returns the problems that kept the file from being made.
export async function download(url) {
  const reply = await fetch(url);
  if (!reply.ok) return (await reply.json()).problems;
  const name = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
  const [, stem, suffix] = name.match(/(.*)\.(.*)/);
  saveFile(await reply.blob(), [stem], suffix);
  return [];
}

// Returns the problems that kept an answer or a tick from being written.
export async function sendAnswer({ answers, comment = "", done = "" }) {
  const reply = await fetch("answers", { method: "POST", body: new URLSearchParams({ answers, comment, done }) });
  return (await reply.json()).problems;
}
