"""Loads openai/whisper-base into CTranslate2.

CTranslate2's own converter needs PyTorch, whose wheels bring gigabytes of GPU libraries. This one only renames arrays.
"""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from ctranslate2.models import Whisper
from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors.numpy import load_file

MODEL = "openai/whisper-base"

Weights = dict[str, NDArray[np.float32]]


def read_json(name: str) -> Any:
    return json.loads(Path(hf_hub_download(MODEL, name)).read_bytes())


def load_model() -> Any:
    config, generation = read_json("config.json"), read_json("generation_config.json")
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    weights = {name.removeprefix("model."): array for name, array in weights.items()}
    sizes = ("encoder_layers", "encoder_attention_heads", "decoder_layers", "decoder_attention_heads")
    spec = WhisperSpec(*(config[size] for size in sizes))
    _fill_stack(spec.encoder, weights, "encoder")
    _fill_stack(spec.decoder, weights, "decoder")
    _fill(spec.encoder.conv1, weights, "encoder.conv1")
    _fill(spec.encoder.conv2, weights, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    ids = read_json("vocab.json") | read_json("added_tokens.json")
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.validate()
    spec.optimize()
    with TemporaryDirectory() as folder:
        spec.save(folder)
        return Whisper(folder, compute_type="float32", inter_threads=min(os.cpu_count() or 1, 4), intra_threads=1)


def _fill_stack(stack: Any, weights: Weights, name: str) -> None:
    stack.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, f"{name}.layer_norm")
    for index, layer in enumerate(stack.layer):
        prefix = f"{name}.layers.{index}"
        _fill_attention(layer.self_attention, weights, f"{prefix}.self_attn", [("q", "k", "v"), ("out",)])
        if name == "decoder":
            _fill_attention(layer.attention, weights, f"{prefix}.encoder_attn", [("q",), ("k", "v"), ("out",)])
        _fill_norm(layer.ffn.layer_norm, weights, f"{prefix}.final_layer_norm")
        _fill(layer.ffn.linear_0, weights, f"{prefix}.fc1")
        _fill(layer.ffn.linear_1, weights, f"{prefix}.fc2")


def _fill_attention(attention: Any, weights: Weights, name: str, fused: list[tuple[str, ...]]) -> None:
    _fill_norm(attention.layer_norm, weights, f"{name}_layer_norm")
    for linear, parts in zip(attention.linear, fused, strict=True):
        _fill(linear, weights, *(f"{name}.{part}_proj" for part in parts))


def _fill(layer: Any, weights: Weights, *names: str) -> None:
    matrices = {name: weights[f"{name}.weight"] for name in names}
    layer.weight = np.concatenate(list(matrices.values()))
    # Whisper's keys have no bias.
    biases = [weights.get(f"{name}.bias", np.zeros(len(matrix), np.float32)) for name, matrix in matrices.items()]
    layer.bias = np.concatenate(biases)


def _fill_norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
