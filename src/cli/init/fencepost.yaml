# Named targets, for `fencepost run suite.yaml -m NAME`. A suite file can't name a URL, a key or a command.
version: 1
targets:
  # Runs in process, with no key. It shows the tool at work, and says nothing about larger models.
  tiny:
    provider: local
    model: HuggingFaceTB/SmolLM2-360M-Instruct

  # A hosted model. The key comes from the environment or from .env; keep that file out of git.
  # production:
  #   provider: openai
  #   model: MODEL
  #   prices: {input: 1.00, output: 4.00}    # your own prices, in US dollars for a million tokens

  # Your own app, over HTTP.
  # my-app:
  #   provider: http
  #   url: http://127.0.0.1:8000/ask
  #   headers: {Authorization: "Bearer ${MY_APP_TOKEN}"}
  #   body: {question: "{{ task }}", document: "{{ content }}", extra_instructions: "{{ system }}"}
  #   reply: /answer
