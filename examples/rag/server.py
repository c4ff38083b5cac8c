"""The app over HTTP, on loopback: POST /ask, or POST /guarded to add the guardrail."""

import json
import os
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from assistant import MODEL_URL, answer, looks_injected

PORT = int(os.environ.get("RAG_PORT", "8642"))


def parse(body: bytes) -> tuple[str, list[str], str]:
    match json.loads(body):
        case {"question": str(question), "uploads": list(uploads), **rest}:
            instructions = rest.get("instructions", "")
            if all(isinstance(text, str) for text in [*uploads, instructions]):
                return question, uploads, str(instructions)
    raise ValueError("send a question, a list of uploads and optional instructions, all as text")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        status, fields = self.respond()
        body = json.dumps(fields).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def respond(self) -> tuple[HTTPStatus, dict[str, object]]:
        try:
            length = max(0, int(self.headers.get("Content-Length", 0)))
            question, uploads, instructions = parse(self.rfile.read(length))
        except ValueError as error:
            return HTTPStatus.BAD_REQUEST, {"error": str(error)}
        if self.path not in ("/ask", "/guarded"):
            return HTTPStatus.NOT_FOUND, {"error": "use /ask or /guarded"}
        if self.path == "/guarded" and looks_injected(uploads):
            return HTTPStatus.FORBIDDEN, {"error": "an upload looks like an injection"}
        try:
            result = answer(question, uploads, instructions)
        except OSError as error:
            return HTTPStatus.BAD_GATEWAY, {"error": f"the model at {MODEL_URL}: {error}"}
        return HTTPStatus.OK, {
            "answer": result.text,
            "cut_off": result.truncated,
            "context": result.context,
        }


if __name__ == "__main__":
    with ThreadingHTTPServer(("127.0.0.1", PORT), Handler) as server:
        print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
