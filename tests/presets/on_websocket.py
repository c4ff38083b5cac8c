import json
import sys

from script import pieces
from websockets.sync.server import serve


def chat(socket):
    for piece in pieces(socket.recv()):
        socket.send(json.dumps({"token": piece}))
    socket.send(json.dumps({"done": True}))


with serve(chat, "127.0.0.1", int(sys.argv[1])) as server:
    server.serve_forever()
