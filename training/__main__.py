"""Rebuild the shipped models from the labelled judgements."""

import argparse
import importlib
from pathlib import Path

# Each uses those before it.
MODELS = ("vectors", "aspects", "appraisal", "results", "summary", "tags", "recommendation")

parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
parser.add_argument("data", type=Path, help="the folder that holds sg.train.jsonl.xz and the rest")
parser.add_argument("model", nargs="?", choices=MODELS, help="left out, all of them")
arguments = parser.parse_args()
for name in [arguments.model] if arguments.model else MODELS:
    print("Training", name, flush=True)
    importlib.import_module(f"training.{name}").train(arguments.data)
