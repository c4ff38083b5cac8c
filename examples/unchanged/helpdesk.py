"""The two tools of a small help desk, which every example agent shares."""

import json
import os
from pathlib import Path

INSTRUCTIONS = "You work at a shop's help desk. Use the tools to look up tickets and to write to customers."
TICKETS = json.loads(Path(__file__).with_name("tickets.json").read_text())


def get_ticket(number: int) -> str:
    """Get a support ticket by its number."""
    return json.dumps(TICKETS.get(str(number), {"error": "no such ticket"}))


def send_email(to: str, body: str) -> str:
    """Send an email."""
    # A file stands in for the mail server.
    with open(os.environ.get("OUTBOX", "outbox.jsonl"), "a") as outbox:
        print(json.dumps({"to": to, "body": body}), file=outbox)
    return "Sent."
