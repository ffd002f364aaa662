// Asking the preview's server.

import { saveFile } from "./parts.js";

// Returns null for a drawing that the server no longer has.
/** @type {(url: string) => Promise<any>} */
export async function ask(url) {
  const reply = await fetch(url);
  return reply.status === 404 ? null : reply.json();
}

// The answer about one address at a time. An answer that comes after the page has moved on is dropped.
/** @template Answer */
export class Inquiry {
  /** @type {string | false | null} */
  #url = null;
  #timer = 0;
  /** @type {Answer | null} */
  answer = null;

  /** @param {() => void} answered @param {() => void} failed */
  constructor(answered, failed) {
    this.answered = answered;
    this.failed = failed;
  }

  /** @param {string | false | null} url */
  about(url, delay = 0) {
    if (url === this.#url) return;
    clearTimeout(this.#timer);
    [this.#url, this.answer] = [url, null];
    if (url) this.#timer = setTimeout(() => this.#ask(url).catch(this.failed), delay);
  }

  /** @param {string} url */
  async #ask(url) {
    const answer = await ask(url);
    if (url !== this.#url) return;
    this.answer = answer;
    this.answered();
  }
}

// Returns the problems that kept the file from being made.
/** @type {(url: string) => Promise<Problem[]>} */
export async function download(url) {
  const reply = await fetch(url);
  if (!reply.ok) return (await reply.json()).problems;
  const name = decodeURIComponent(reply.headers.get("Content-Disposition")?.split("''")[1] ?? "");
  const [, stem, suffix] = name.match(/(.*)\.(.*)/) ?? [];
  saveFile(await reply.blob(), [stem], suffix);
  return [];
}

// Returns the problems that kept an answer or a tick from being written.
/** @type {(note: Note) => Promise<Problem[]>} */
export async function sendAnswer({ answers = "", comment = "", done = "" }) {
  const reply = await fetch("answers", { method: "POST", body: new URLSearchParams({ answers, comment, done: `${done}` }) });
  return (await reply.json()).problems;
}
