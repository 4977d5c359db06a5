"""Converts a BERT cross-encoder from safetensors to 8-bit ONNX, for the tests: MODEL FOLDER.

The usual exporter needs PyTorch, which is gigabytes. The graph is that of Devlin et al. (2019), and the tests check
its scores against those on the model's card.
"""

import json
import sys
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic
from safetensors.numpy import load_file

model, folder = sys.argv[1], Path(sys.argv[2])
for file in ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]:
    hf_hub_download(model, file, local_dir=folder)
config = json.loads((folder / "config.json").read_text())
weights = load_file(folder / "model.safetensors")
nodes, constants = [], []


def constant(value, dtype=np.float32):
    constants.append(numpy_helper.from_array(np.array(value, dtype), f"constant{len(constants)}"))
    return constants[-1].name


def node(kind, *inputs, **attributes):
    nodes.append(helper.make_node(kind, inputs, [f"node{len(nodes)}"], **attributes))
    return nodes[-1].output[0]


def linear(x, name):
    return node("Add", node("MatMul", x, constant(weights[f"{name}.weight"].T)), constant(weights[f"{name}.bias"]))


def normalise(x, residual, name):
    scale, bias = (constant(weights[f"{name}.LayerNorm.{part}"]) for part in ["weight", "bias"])
    return node("LayerNormalization", node("Add", x, residual), scale, bias, epsilon=config["layer_norm_eps"])


def embed(name, indices):
    return node("Gather", constant(weights[f"bert.embeddings.{name}_embeddings.weight"]), indices)


def attend(x, mask, name):
    heads = config["num_attention_heads"]
    by_head = constant([0, 0, heads, -1], np.int64)
    query, key, value = (
        node("Transpose", node("Reshape", linear(x, f"{name}.{part}"), by_head), perm=order)
        for part, order in [("query", [0, 2, 1, 3]), ("key", [0, 2, 3, 1]), ("value", [0, 2, 1, 3])]
    )
    scores = node("MatMul", node("Mul", query, constant((config["hidden_size"] / heads) ** -0.5)), key)
    mixed = node("MatMul", node("Softmax", node("Add", scores, mask)), value)
    return node("Reshape", node("Transpose", mixed, perm=[0, 2, 1, 3]), constant([0, 0, -1], np.int64))


zero, one = constant(0, np.int64), constant(1, np.int64)
positions = node("Range", zero, node("Gather", node("Shape", "input_ids"), one), one)
tokens = node("Add", embed("word", "input_ids"), embed("token_type", "token_type_ids"))
x = normalise(tokens, embed("position", positions), "bert.embeddings")
padding = node("Sub", node("Cast", "attention_mask", to=TensorProto.FLOAT), constant(1))
mask = node("Unsqueeze", node("Mul", padding, constant(1e4)), constant([1, 2], np.int64))
for number in range(config["num_hidden_layers"]):
    layer = f"bert.encoder.layer.{number}"
    attended = linear(attend(x, mask, f"{layer}.attention.self"), f"{layer}.attention.output.dense")
    x = normalise(attended, x, f"{layer}.attention.output")
    widened = node("Gelu", linear(x, f"{layer}.intermediate.dense"))
    x = normalise(linear(widened, f"{layer}.output.dense"), x, f"{layer}.output")
pooled = node("Tanh", linear(node("Gather", x, zero, axis=1), "bert.pooler.dense"))
nodes.append(helper.make_node("Identity", [linear(pooled, "classifier")], ["logits"]))

names = ["input_ids", "attention_mask", "token_type_ids"]
inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "length"]) for name in names]
outputs = [helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", 1])]
graph = helper.make_graph(nodes, "cross-encoder", inputs, outputs, constants)
(folder / "onnx").mkdir(exist_ok=True)
quantize_dynamic(
    helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9),
    folder / "onnx" / "model_quantized.onnx",
    op_types_to_quantize=["MatMul"],
    per_channel=True,
)
