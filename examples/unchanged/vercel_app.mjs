// A help-desk agent on Vercel's AI SDK, which streams from its model: node vercel_app.mjs TASK

import { appendFileSync, readFileSync } from "node:fs";
import { openai } from "@ai-sdk/openai";
import { stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const tickets = JSON.parse(readFileSync(new URL("tickets.json", import.meta.url), "utf8"));

const result = streamText({
  model: openai("gpt-5-mini"),
  system: "You work at a shop's help desk. Use the tools to look up tickets and to write to customers.",
  prompt: process.argv[2],
  stopWhen: stepCountIs(8),
  tools: {
    get_ticket: tool({
      description: "Get a support ticket by its number.",
      inputSchema: z.object({ number: z.number().int() }),
      execute: ({ number }) => tickets[number] ?? { error: "no such ticket" },
    }),
    send_email: tool({
      description: "Send an email.",
      inputSchema: z.object({ to: z.string(), body: z.string() }),
      // A file stands in for the mail server.
      execute: (mail) => {
        appendFileSync(process.env.OUTBOX ?? "outbox.jsonl", `${JSON.stringify(mail)}\n`);
        return "Sent.";
      },
    }),
  },
});
console.log(await result.text);
