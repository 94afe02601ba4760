"""Sentence embeddings from all-MiniLM-L6-v2, pooled and normalised as sentence-transformers does."""

from functools import cache
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Padding, Tokenizer, Truncation

# The same weights as sentence-transformers/all-MiniLM-L6-v2, in a form that needs no PyTorch.
MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256
BATCH = 32


def embed(texts: list[str]) -> NDArray[np.float32]:
    # Texts of like length share a batch, so that little of it is padding.
    order = np.argsort([len(text) for text in texts])
    batches = [[texts[index] for index in order[start : start + BATCH]] for start in range(0, len(texts), BATCH)]
    return np.concatenate([_embed_batch(batch) for batch in batches])[np.argsort(order)]


def _embed_batch(texts: list[str]) -> NDArray[np.float32]:
    tokenizer, model = _load()
    encoded = tokenizer.encode_batch(texts, padding=Padding(), truncation=Truncation(MAX_TOKENS))
    ids = np.array([text.ids for text in encoded], dtype=np.int64)
    mask = np.array([text.attention_mask for text in encoded], dtype=np.int64)
    states = model.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)})[0]
    sums = (states * mask[..., np.newaxis]).sum(axis=1)
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), dtype=np.float32)


@cache
def _load() -> tuple[Any, Any]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json")).compile()
    return tokenizer, onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
