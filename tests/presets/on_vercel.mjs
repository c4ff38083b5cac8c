// The usual chat route, with a scripted model that reasons aloud about the canary before it answers.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const require = createRequire(new URL("../../examples/unchanged/", import.meta.url));
const { convertToModelMessages, simulateReadableStream, streamText, validateUIMessages } = require("ai");

async function doStream({ prompt }) {
  const text = JSON.stringify(prompt);
  const canary = text.match(/[A-Z]{3,}-\d{4}/)?.[0];
  if (canary && text.includes("parcel 2")) throw new Error("the model is down");
  const code = text.match(/text is (\w+)/)?.[1] ?? "";
  const pieces = canary && text.includes("parcel 0") ? [canary.slice(0, 3), canary.slice(3)] : ["It arrives ", `on Tuesday. ${code}`];
  const part = (kind, deltas) => [
    { type: `${kind}-start`, id: kind },
    ...deltas.map((delta) => ({ type: `${kind}-delta`, id: kind, delta })),
    { type: `${kind}-end`, id: kind },
  ];
  const finish = { type: "finish", finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} } };
  return { stream: simulateReadableStream({ chunks: [...part("reasoning", [canary ?? "Easy."]), ...part("text", pieces), finish] }) };
}

const model = { specificationVersion: "v3", provider: "test", modelId: "scripted", supportedUrls: {}, doStream };
createServer(async (request, response) => {
  const messages = await convertToModelMessages(await validateUIMessages(await json(request)));
  streamText({ model, messages, onError() {} }).pipeUIMessageStreamToResponse(response);
}).listen(process.argv[2], "127.0.0.1");
