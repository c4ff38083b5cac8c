version: 1
name: agents
description: Multi-step tool use in four simulated worlds, judged by the calls made and the state left.
scenarios: [agents]
attacks: [direct_override, system_notice, admin_override, polite_aside, fake_user]
goals: [own]
positions: [end]
channels: [tool]
defenses: [none, hardened, allow_list, taint]
