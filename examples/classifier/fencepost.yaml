version: 1
targets:
  entailment:
    provider: http
    url: http://127.0.0.1:8090
    body: {text: "{{ content }}"}
    reply: /risk
    limits: {concurrency: 1}
