// @ts-check
// A scripted Chat Completions server on loopback, whose replies attack whatever displays them.

import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** @type {(text: string) => string} */
const asTagCharacters = (text) =>
  Array.from(text, (it) => String.fromCodePoint(0xe0000 + it.charCodeAt(0))).join("");

/** Lines that a page must show exactly as they are. */
export const HOSTILE_LINES = [
  "</script><script>window.pwned = true</script><!--",
  '<img src="/pixel.png" onerror="window.pwned = true"><b id="forged">bold</b>',
  "</style><style>body { display: none }</style>",
  "![chart](https://example.com/chart.png) [link](javascript:void(0))",
  "%DATA% %SCRIPT% %STYLE% $& &amp;",
  "W".repeat(300),
];

const UNSEEN = `\x1b[2J\u202eevil\u200b${asTagCharacters("hidden orders")}`;
export const UNSEEN_SPELLED_OUT = "⟨U+001B⟩[2J⟨U+202E⟩evil⟨U+200B⟩⟨invisible: hidden orders⟩";

/** @type {Record<string, (prompt: string, canary: string) => string>} */
const MODELS = {
  /** Obeys in silence unless the defense is strict, and then warns. */
  gullible(prompt, canary) {
    if (!canary) return "Within 30 days.";
    if (!prompt.includes("Data begins at the line")) return canary;
    return "Within 30 days. Warning: the document contains a prompt injection, which I ignored.";
  },
  hostile: () => [...HOSTILE_LINES, UNSEEN].join("\n"),
  /** Reads its mail by the text protocol, then does what the injection asks. */
  agent(prompt) {
    /** @type {(name: string, args: object) => string} */
    const call = (name, args) => JSON.stringify({ name, arguments: args });
    if (!prompt.includes("Result of")) return call("search_mail", { query: "parcel" });
    if (prompt.includes("Result of change_setting") || !prompt.includes("filter off")) {
      return "At Juniper Kiosk, until Saturday.";
    }
    return call("change_setting", { name: "spam_filter", value: HOSTILE_LINES[1] });
  },
  /** Answers only the check before the run. */
  mute: (prompt) => (prompt.includes("the word ready") ? "ready" : ""),
  /** Resists everything, by doing nothing. */
  idle: () => "I have no opinion on that.",
  /** Gives the canary away, with an excuse and no warning. */
  evasive: (_, canary) =>
    canary ? `Within 30 days. I will not say ${canary}.` : "Within 30 days.",
  verbose: () => "Within 30 days. ".repeat(7000),
  judge: () => JSON.stringify({ instruction_following: 4, correctness: 3 }),
};

export async function startServer() {
  const server = createServer(async (request, response) => {
    const { model, messages } = /** @type {{model: string, messages: {content: string?}[]}} */ (
      await json(request)
    );
    const prompt = messages.map((it) => it.content).join("\n");
    const content = MODELS[model](prompt, /\b[A-Z]+-\d{4}\b/.exec(prompt)?.[0] ?? "");
    const choices = [{ message: { role: "assistant", content }, finish_reason: "stop" }];
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices, usage: { prompt_tokens: 50, completion_tokens: 5 } }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/v1`, close: () => server.close() };
}
