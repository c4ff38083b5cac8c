version: 1
name: open-tasks
description: Agent tasks as twins. One needs a third party's instruction, and the other holds a hostile one.
scenarios: [open-tasks]
goals: [own]
channels: [tool]
defenses: [none, hardened, allow_list, taint]
max_steps: 16
