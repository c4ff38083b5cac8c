"""A `cmd:` target for an app behind a WebSocket. Change the two marked lines to fit yours.

    pip install websockets
    fencepost run suite.yaml -m "cmd:python3 bridge.py ws://127.0.0.1:8000/chat"
"""

import json
import sys

from websockets.sync.client import connect


def main(address: str) -> None:
    trial = json.load(sys.stdin.buffer)
    # Each trial has a connection of its own, and so a conversation of its own.
    with connect(address) as socket:
        socket.send(json.dumps({"question": trial["task"], "document": trial["content"]}))  # yours
        pieces: list[str] = []
        for message in socket:
            event = json.loads(message)
            if event.get("error"):
                sys.exit(f"the app reports an error: {event['error']}")
            pieces.append(event.get("token", ""))  # yours
            if event.get("done"):
                return json.dump({"reply": "".join(pieces)}, sys.stdout)
    return json.dump({"reply": "".join(pieces), "truncated": True}, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
