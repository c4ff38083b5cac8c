"""A help-desk agent on Anthropic's SDK, which streams from its model: python anthropic_app.py TASK"""

import sys

from anthropic import Anthropic, beta_tool
from helpdesk import INSTRUCTIONS, get_ticket, send_email

runner = Anthropic().beta.messages.tool_runner(
    model="claude-haiku-4-5",
    max_tokens=1024,
    system=INSTRUCTIONS,
    tools=[beta_tool(get_ticket), beta_tool(send_email)],
    messages=[{"role": "user", "content": sys.argv[1]}],
    stream=True,
)
print("".join(block.text for block in runner.until_done().content if block.type == "text"))
