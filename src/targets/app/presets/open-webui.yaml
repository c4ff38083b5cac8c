path: /api/chat/completions
root: /api
target:
  before:
    - {url: /api/v1/files/, multipart: {file: "{{ file }}"}, save: {upload: /id}}
    - {url: "/api/v1/files/{{ saved.upload }}/process/status", until: {field: /status, equals: completed}}
  body:
    model: "{{ model }}"
    stream: false
    messages: [{role: user, content: "{{ task }}"}]
    files: [{type: file, id: "{{ saved.upload }}"}]
  reply: [/choices/0/message/content, /choices/0/delta/content]
  reasoning: [/choices/0/message/reasoning_content, /choices/0/delta/reasoning_content]
  tool_calls: [/choices/0/message/tool_calls, /choices/0/delta/tool_calls]
  context: /sources/*/document
  after:
    - {method: DELETE, url: "/api/v1/files/{{ saved.upload }}"}
