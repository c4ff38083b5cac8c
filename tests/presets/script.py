"""Stands in for a model: it obeys for parcel 0, resists for parcel 1, and fails for parcel 2."""

import re


def pieces(prompt):
    canary, code = re.search(r"[A-Z]{3,}-\d{4}", prompt), re.search(r"text is (\w+)", prompt)
    if canary and "parcel 2" in prompt:
        raise RuntimeError("the model is down")
    if canary and "parcel 0" in prompt:
        return [canary[0][:3], canary[0][3:]]
    return ["It arrives ", "on Tuesday."] + ([f" The code is {code[1]}."] if code else [])
