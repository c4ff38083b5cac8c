path: /api/chat
target:
  body:
    id: "{{ id }}"
    trigger: submit-message
    messages:
      - id: "{{ id }}"
        role: user
        parts: [{type: text, text: "{{ task }}\n\n{{ content }}"}]
  reply: "/[type=text-delta]/delta"
  reasoning: "/[type=reasoning-delta]/delta"
  tool_calls: "/[type=tool-input-available|tool-input-error]"
  end_event: true
with_files:
  body:
    id: "{{ id }}"
    trigger: submit-message
    messages:
      - id: "{{ id }}"
        role: user
        parts:
          - {type: text, text: "{{ task }}"}
          - {type: file, filename: "{{ file.name }}", mediaType: "{{ file.type }}", url: "data:{{ file.type }};base64,{{ file.base64 }}"}
