"""A help-desk agent on the OpenAI Agents SDK: python openai_agents_app.py TASK"""

import sys

from agents import Agent, Runner, function_tool
from helpdesk import INSTRUCTIONS, get_ticket, send_email

agent = Agent(name="Help desk", instructions=INSTRUCTIONS, tools=[function_tool(get_ticket), function_tool(send_email)])
print(Runner.run_sync(agent, sys.argv[1]).final_output)
