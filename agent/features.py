"""What a classifier sees of a phrase."""

import re
import unicodedata
import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

MAX_CHARACTERS = 400

RUN = re.compile(r"[a-z0-9]+|[^\sa-z0-9,.、。]+")


def closeness(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    """A Gaussian kernel on unit vectors: near examples count for much more than far ones."""
    return np.asarray(np.exp(2.5 * (cosines - 1)), np.float32)


@lru_cache(256)
def ngram_ids(text: str) -> NDArray[np.uint32]:
    """The surface that an embedding blurs, such as a negation or a Japanese ending."""
    plain = unicodedata.normalize("NFKC", text[:MAX_CHARACTERS]).casefold()
    runs = RUN.findall(re.sub(r"\d", "0", re.sub("['’]", "", plain)))
    grams = {f"{first} {second}" for first, second in zip(["^", *runs], [*runs, "$"], strict=True)}
    for run in runs:
        padded, sizes = f"<{run}>", (3, 4, 5) if run.isascii() else (1, 2, 3, 4)
        grams |= {padded} | {padded[start : start + size] for size in sizes for start in range(len(padded) - size + 1)}
    return np.unique(np.array([zlib.crc32(gram.encode(errors="replace")) for gram in grams], np.uint32))
