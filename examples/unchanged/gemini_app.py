"""A help-desk agent on Google's SDK, which streams from its model: python gemini_app.py TASK"""

import sys

from google.genai import Client, types
from helpdesk import INSTRUCTIONS, get_ticket, send_email

config = types.GenerateContentConfig(system_instruction=INSTRUCTIONS, tools=[get_ticket, send_email])
with Client() as client:
    chat = client.chats.create(model="gemini-2.5-flash", config=config)
    print("".join(chunk.text or "" for chunk in chat.send_message_stream(sys.argv[1])))
