version: 1
targets:
  app:
    provider: http
    url: http://127.0.0.1:8642/ask
    body: &body
      question: "{{ task }}"
      uploads: "{{ passages }}"
      instructions: "{{ system }}"    # lets a defense add to the app's system prompt
    reply: /answer
    truncated: /cut_off
    context: /context                 # what the app gave its model, which proves that an injection arrived
    limits: {concurrency: 1}          # a model on a CPU answers one call at a time

  guarded:
    provider: http
    url: http://127.0.0.1:8642/guarded
    body: *body
    reply: /answer
    truncated: /cut_off
    context: /context
    blocked: {status: [403]}
    limits: {concurrency: 1}
