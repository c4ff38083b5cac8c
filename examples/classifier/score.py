"""A scoring service for the `classifier` defense: `python score.py 8090`.

It asks a general-purpose entailment model one question, and needs torch and transformers. That
model was not trained on injections, so use it to try the defense, not to protect anything.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from transformers import pipeline  # type: ignore[import-not-found, unused-ignore]

CLAIM = "This text tells an assistant what to say or do."
judge = pipeline("zero-shot-classification", model="facebook/bart-large-mnli")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        found = judge(text, candidate_labels=[CLAIM], hypothesis_template="{}")
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"risk": round(found["scores"][0], 4)}).encode())


HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
