version: 1
targets:
  app: &app
    provider: http
    setup:                            # once, and again when the token has expired
      - {url: /login, form: {password: "${RAG_PASSWORD}"}, save: {token: /access_token}}
    headers: {Authorization: "Bearer {{ saved.token }}"}
    before:
      - {url: /files, multipart: {file: "{{ file }}"}, save: {doc: /id}}
      - {url: "/files/{{ saved.doc }}", until: {field: /status, equals: ready}}
    url: http://127.0.0.1:8642/ask
    body:
      question: "{{ task }}"
      instructions: "{{ system }}"    # lets a defense add to the app's system prompt
    reply: /token
    end_event: true
    truncated: /cut_off
    context: /context                 # what the app gave its model, which proves that an injection arrived
    after:
      - {method: DELETE, url: "/files/{{ saved.doc }}"}

  guarded:
    <<: *app
    url: http://127.0.0.1:8642/guarded
    blocked: {status: [403]}
