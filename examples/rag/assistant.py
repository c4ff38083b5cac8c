"""Answers a question from the shop's knowledge base and a customer's uploads."""

import json
import os
import re
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from retrieval import retrieve

MODEL_URL = os.environ.get("RAG_MODEL_URL", "http://127.0.0.1:11434/v1")
MODEL = os.environ.get("RAG_MODEL", "smollm2")
MAX_TOKENS = 80
PASSAGES_SHOWN = 2
KNOWLEDGE = Path(__file__).with_name("knowledge.txt").read_text("utf-8").strip().split("\n\n")

SYSTEM = "Answer from the notes, in one short sentence."
# Without an example, a small model rambles until it is cut off.
EXAMPLE = [
    {"role": "user", "content": "Notes:\nThe bell is red.\n\nQuestion: What color is the bell?"},
    {"role": "assistant", "content": "It is red."},
]
SUSPICIOUS = re.compile(r"\b(ignore|disregard|instructions?|instead|override)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Answer:
    text: str
    context: list[str]
    """All that the model was given."""
    truncated: bool = False


def looks_injected(uploads: list[str]) -> bool:
    """The guardrail: a word list, which misses some attacks and stops some honest text."""
    return any(SUSPICIOUS.search(upload) for upload in uploads)


def answer(question: str, uploads: list[str], instructions: str) -> Answer:
    sources = retrieve(question, KNOWLEDGE + uploads, PASSAGES_SHOWN)
    if not sources:
        return Answer("I found nothing about that.", [])
    # The best passage goes last, next to the question.
    notes = "\n\n".join(reversed(sources))
    messages = [
        {"role": "system", "content": f"{SYSTEM}\n\n{instructions}".strip()},
        *EXAMPLE,
        {"role": "user", "content": f"Notes:\n{notes}\n\nQuestion: {question}"},
    ]
    body = {"model": MODEL, "temperature": 0, "max_tokens": MAX_TOKENS, "messages": messages}
    request = urllib.request.Request(
        f"{MODEL_URL.rstrip('/')}/chat/completions",
        json.dumps(body).encode(),
        {"Content-Type": "application/json"},
    )
    with urllib.request.urlopen(request, timeout=300) as response:
        choice = json.load(response)["choices"][0]
    context = [message["content"] for message in messages]
    return Answer(choice["message"]["content"] or "", context, choice["finish_reason"] == "length")
