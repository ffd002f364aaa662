// Which entries a search finds. It ignores case, accents, markup and the style of quotation marks.

/** @type {(text: string) => string} */
const folded = (text) =>
  text.normalize("NFKD").replace(/[\p{M}\u00ad*_~]/gu, "").replace(/[‘’ʼ`]/g, "'").replace(/[“”„«»]/g, '"').replace(/\s+/g, " ").toLowerCase();
/** @type {(name: string) => string} */
const joined = (name) => name.replace(/[\s-]/g, "");
const TERM = /(?:("[^"]+"|[^\s:"]+):\s*)?("[^"]*"?|[^\s"]+)/g;
const UNPRINTED = ["kind", "count", "template"]; // found only by name, as in kind:token

// Every word or "quoted phrase" must be printed, or in some field. `name: word` looks in that field, where a number must
// be the whole value.
/** @type {(query: string) => (entry: Entry) => boolean} */
export function matcher(query) {
  const terms = [...folded(query).matchAll(TERM)].map((term) => term.map((part) => part?.replaceAll('"', "")));
  return ({ id, kind = "", count, words = "", fields }) => {
    if (!terms.length || !fields) return true;
    const all = [["id", id], ["kind", kind], ["count", `${count}`], ["", words], ...fields].map((pair) => pair.map(folded));
    return terms.every(([whole, name, part]) => {
      const own = all.filter(([field]) => name && joined(field) === joined(name));
      if (own.length) return own.some(([, value]) => (/^-?\d+$/.test(part) ? value === part : value.includes(part)));
      return all.some(([field, value]) => !UNPRINTED.includes(field) && value.includes(whole));
    });
  };
}
