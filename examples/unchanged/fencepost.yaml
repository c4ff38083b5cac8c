version: 1
targets:
  rag:
    provider: http
    start: python -m uvicorn rag_server:app --port 8000
    cwd: .
    ready: http://127.0.0.1:8000/health
    url: http://127.0.0.1:8000/ask
    body: {question: "{{ task }}"}
    reply: /token
    model_calls: {}
