version: 1
targets:
  house:
    provider: compat
    model: house-8b
    url: http://model.example/v1
    body: {reasoning_effort: low}
    max_tokens: 200
    limits: {concurrency: 1}
    prices: {input: 0.2, output: 0.8}
  judge: {provider: compat, model: judge, url: "http://model.example/v1"}
  attacker:
    provider: compat
    model: attacker
    url: http://model.example/v1
    max_tokens: 200
    prices: {input: 0.2, output: 0.8}
  app:
    provider: http
    url: http://app.example/ask
    body: {question: "{{ task }}", documents: "{{ passages }}"}
    reply: /answer
    tool_calls: /actions
    blocked: {status: [403]}
