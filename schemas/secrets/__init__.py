"""Masks passwords, codes, tokens and keys in what people type or paste."""

from schemas.secrets.rules import told_secrets
from schemas.secrets.tables import tabled_secrets
from schemas.secrets.words import MASK

__all__ = ["MASK", "mask_secrets"]

# Full-width forms are folded one for one, so that a position in the folded text holds in the original.
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}


def mask_secrets(text: str) -> str:
    """The text with `MASK` for each secret and nothing else changed. Talk about a password stays as it is."""
    folded = text.translate(_HALF_WIDTH)
    parts, position = [], 0
    for start, end in sorted([*told_secrets(folded), *tabled_secrets(folded)]):
        if start >= position:
            parts += [text[position:start], MASK]
        position = max(position, end)
    return "".join([*parts, text[position:]])
