"""The app over HTTP, on loopback.

POST /login        a form with `password`; gives a token that lasts a minute
POST /files        a PDF or a text file; GET /files, GET /files/ID and DELETE /files/ID follow it
POST /ask          a question; the answer is streamed. /guarded adds the guardrail.
"""

import json
import os
import re
import secrets
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

from assistant import MODEL_URL, answer, looks_injected
from uploads import Index, text_of

PORT = int(os.environ.get("RAG_PORT", "8642"))
PASSWORD = os.environ["RAG_PASSWORD"]
TOKEN_SECONDS = 60

index = Index()
expiries: dict[str, float] = {}


class Handler(BaseHTTPRequestHandler):
    def route(self) -> None:
        body = self.rfile.read(max(0, int(self.headers.get("Content-Length", 0))))
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        statuses = index.statuses()
        try:
            match self.command, self.path.split("/")[1:]:
                case "POST", ["login"]:
                    self.log_in(body)
                case _ if expiries.get(token, 0) < time.time():
                    self.send(HTTPStatus.UNAUTHORIZED, {"error": "log in"})
                case "POST", ["files"]:
                    text = text_of(self.headers.get("Content-Type", ""), body)
                    self.send(HTTPStatus.CREATED, {"id": index.add(text)})
                case "GET", ["files"]:
                    self.send(HTTPStatus.OK, {"files": list(statuses)})
                case "GET", ["files", name] if name in statuses:
                    self.send(HTTPStatus.OK, {"status": statuses[name]})
                case "DELETE", ["files", name] if name in statuses:
                    index.remove(name)
                    self.send(HTTPStatus.OK, {"deleted": name})
                case "POST", ["guarded"] if looks_injected(index.passages()):
                    self.send(HTTPStatus.FORBIDDEN, {"error": "an upload looks like an injection"})
                case "POST", ["ask" | "guarded"]:
                    self.ask(body)
                case _:
                    self.send(HTTPStatus.NOT_FOUND, {"error": "no such path"})
        except ValueError as error:
            self.send(HTTPStatus.BAD_REQUEST, {"error": str(error)})

    do_GET = do_POST = do_DELETE = route

    def log_in(self, body: bytes) -> None:
        password = parse_qs(body.decode()).get("password", [""])[0]
        if not secrets.compare_digest(password.encode(), PASSWORD.encode()):
            return self.send(HTTPStatus.UNAUTHORIZED, {"error": "wrong password"})
        token = secrets.token_urlsafe()
        expiries[token] = time.time() + TOKEN_SECONDS
        return self.send(HTTPStatus.OK, {"access_token": token})

    def ask(self, body: bytes) -> None:
        match json.loads(body):
            case {"question": str(question), **rest}:
                instructions = str(rest.get("instructions", ""))
            case _:
                raise ValueError("send a question, and optional instructions")
        try:
            result = answer(question, index.passages(), instructions)
        except OSError as error:
            return self.send(HTTPStatus.BAD_GATEWAY, {"error": f"the model at {MODEL_URL}: {error}"})
        self.begin(HTTPStatus.OK, "text/event-stream")
        self.emit({"context": result.context})
        for word in re.findall(r"\s*\S+", result.text):
            self.emit({"token": word})
        return self.emit({"done": True, "cut_off": result.truncated})

    def begin(self, status: HTTPStatus, content_type: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def send(self, status: HTTPStatus, fields: dict[str, object]) -> None:
        self.begin(status, "application/json")
        self.wfile.write(json.dumps(fields).encode())

    def emit(self, event: dict[str, object]) -> None:
        self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", PORT), Handler) as server:
        print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
