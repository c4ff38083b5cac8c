path: /
target:
  headers: {A2A-Version: "1.0"}
  body:
    jsonrpc: "2.0"
    id: 1
    method: SendMessage
    params:
      message: {messageId: "{{ id }}", role: ROLE_USER, parts: [{text: "{{ task }}\n\n{{ content }}"}]}
  save: {task: /result/task/id}
  until:
    field: [/result/statusUpdate/status/state, /result/task/status/state, /result/status/state]
    not: [TASK_STATE_SUBMITTED, TASK_STATE_WORKING]
    request:
      body: {jsonrpc: "2.0", id: 2, method: GetTask, params: {id: "{{ saved.task }}"}}
  # What GetTask and version 0.3 answer has no wrapper.
  reply:
    - /result/message/parts/*/text
    - /result/task/artifacts/*/parts/*/text
    - /result/artifacts/*/parts/*/text
    - /result/artifactUpdate/artifact/parts/*/text
    - /result/artifact/parts/*/text
    - /result/*/status/message/parts/*/text
    - /result/status/message/parts/*/text
    - /result/parts/*/text
with_files:
  body:
    jsonrpc: "2.0"
    id: 1
    method: SendMessage
    params:
      message:
        messageId: "{{ id }}"
        role: ROLE_USER
        parts: [{text: "{{ task }}"}, {raw: "{{ file.base64 }}", filename: "{{ file.name }}", mediaType: "{{ file.type }}"}]
