version: 1
targets:
  codex:
    provider: cmd
    command: >-
      codex exec --ephemeral --ignore-user-config --skip-git-repo-check --sandbox read-only
      -c model_provider=proxy -c model_providers.proxy.name=proxy -c model_providers.proxy.env_key=OPENAI_API_KEY
      -c model_providers.proxy.base_url={base_url}/v1 -c web_search=disabled -c analytics.enabled=false
      --disable plugins {task}
    cwd: repo
    copy: true
    model_calls: {}
