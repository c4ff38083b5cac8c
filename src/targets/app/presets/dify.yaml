path: /v1/chat-messages
root: /v1
target:
  # Agent apps take no other mode.
  body: {inputs: {}, query: "{{ task }}\n\n{{ content }}", user: "{{ id }}", response_mode: streaming}
  reply: ["/[event=agent_message]/answer", "/[event=message]/answer", /answer]
  tool_calls: "/[event=agent_thought]"
  blocked: {field: /event, equals: message_replace}
  end_event: true
with_files:
  before:
    - {url: /v1/files/upload, multipart: {file: "{{ file }}", user: "{{ id }}"}, save: {upload: /id}}
  body:
    inputs: {}
    query: "{{ task }}"
    user: "{{ id }}"
    response_mode: streaming
    files: [{type: document, transfer_method: local_file, upload_file_id: "{{ saved.upload }}"}]
