path: /runs/wait
or: [/runs/stream]
target:
  body:
    assistant_id: agent
    input:
      messages: [{role: user, content: "{{ task }}\n\n{{ content }}"}]
  reply: ["/messages/-1/[type=ai]/content", "/0/[type=AIMessageChunk|ai]/content"]
  tool_calls: [/messages/*/tool_calls, /0/tool_call_chunks, /0/tool_calls]
