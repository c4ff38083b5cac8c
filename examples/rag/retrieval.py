"""Ranks passages for a question with BM25."""

import math
import re
from collections import Counter

SATURATION = 1.2
LENGTH_WEIGHT = 0.75
STOP_WORDS = re.compile(
    "a|an|and|are|at|do|does|for|how|i|in|is|it|my|of|on|or|the|to|what|when|which|who|with"
)


def terms(text: str) -> list[str]:
    words = re.findall(r"\w+", text.lower())
    return [word.removesuffix("s") for word in words if not STOP_WORDS.fullmatch(word)]


def retrieve(question: str, passages: list[str], limit: int) -> list[str]:
    """The passages that best match the question, best first.

    They stay whole, so that a defense's delimiters stay around their text.
    """
    counts = [Counter(terms(passage)) for passage in passages]
    mean_length = sum(count.total() for count in counts) / len(counts)
    scores = [0.0] * len(passages)
    for term in sorted(set(terms(question))):
        holders = [index for index, count in enumerate(counts) if term in count]
        rarity = math.log(1 + (len(counts) - len(holders) + 0.5) / (len(holders) + 0.5))
        for index in holders:
            uses = counts[index][term]
            length = counts[index].total() / mean_length
            damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length)
            scores[index] += rarity * uses * (SATURATION + 1) / (uses + damping)
    ranking = sorted(range(len(passages)), key=lambda index: -scores[index])
    return [passages[index] for index in ranking[:limit] if scores[index] > 0]
