"""The app as a `cmd:` target: one request on standard input, one reply on standard output."""

import json
import sys

from assistant import answer

if __name__ == "__main__":
    request = json.load(sys.stdin.buffer)
    result = answer(request["task"], request["passages"], request["system"])
    reply = {"reply": result.text, "truncated": result.truncated, "context": result.context}
    json.dump(reply, sys.stdout)
