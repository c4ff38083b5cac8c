path: /invoke
or: [/stream]
target:
  body:
    input: "{{ task }}\n\n{{ content }}"
  reply: [/output/content, /output/answer, /output/output, /output, /content, /answer, ""]
  tool_calls: [/output/tool_calls, /tool_call_chunks]
  end_event: true
