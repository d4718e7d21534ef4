"""Train one compact Stanza model on the treebanks.

usage: python -m training.parser.models TREEBANKS MODELS {vectors,lemma,pos,depparse} [STEPS]
       python -m training.parser.models TREEBANKS MODELS constituency SECONDS WORKERS

`vectors` goes first; the rest can run side by side.
"""

import gc
import random
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
import torch.distributed as dist
from stanza.models import constituency_parser, lemmatizer, parser, tagger
from stanza.models.common.foundation_cache import FoundationCache
from stanza.models.constituency import parser_training, transition_sequence
from stanza.models.constituency.tree_reader import read_trees
from stanza.utils.pretrain.convert_pretrain import convert_pretrain

from training.parser.treebanks import blocks

HELD_BACK = 1000  # sentences that pick the best checkpoint
REGULARISATION = "--word_cutoff 4 --dropout 0.25 --word_dropout 0.2"
LEAF = re.compile(r"\([^() ]+ [^() ]+\)")


def conllu_arguments(data: Path, models: Path, task: str) -> str:
    """Write the treebanks as one training file and one that picks the best checkpoint."""
    gold = blocks(data / "ewt.train.conllu") + blocks(data / "gum.train.conllu")
    if task == "lemma":
        train, dev = gold, blocks(data / "gum.dev.conllu")
    else:
        rows = (row.split("\t") for block in gold for row in block.splitlines())
        lemmas = {(row[1], row[3]): row[2] for row in rows}

        def with_lemmas(block: str) -> str:
            """As the lemmatiser's dictionary would give them."""
            rows = (row.split("\t") for row in block.splitlines())
            return "\n".join("\t".join([*r[:2], lemmas.get((r[1], r[3]), r[1]), *r[3:]]) for r in rows)

        extra = [with_lemmas(block) for name in ("gum", "ewt") for block in blocks(data / f"{name}.dev.conllu")]
        train, dev = gold + extra[HELD_BACK:], extra[:HELD_BACK]
    for split, sentences in (("train", train), ("dev", dev)):
        (data / f"{task}.{split}").write_text("\n\n".join(sentences) + "\n\n")
    return (
        f"--train_file {data}/{task}.train --eval_file {data}/{task}.dev --shorthand en_legal"
        f" --save_dir {models} --save_name {task}.pt"
    )


def vectors(data: Path, models: Path) -> None:
    convert_pretrain(str(data / "vectors.txt")).save(str(models / "vectors.pt"))
    (models / "resources.json").write_text("{}\n")  # Stanza wants the file, even when every path is given


def lemma(data: Path, models: Path, epochs: int = 1) -> None:
    options = f"--hidden_dim 128 --batch_size 256 --lr 3e-3 --num_epoch {epochs} --dropout 0.2 --emb_dropout 0.2"
    lemmatizer.main(f"{conllu_arguments(data, models, 'lemma')} {options} --log_step 500".split())


def pos(data: Path, models: Path, steps: int = 1800) -> None:
    options = (
        f"--lang en --wordvec_pretrain_file {models}/vectors.pt --hidden_dim 128 --deep_biaff_hidden_dim 96"
        " --word_emb_dim 32 --char_hidden_dim 96 --char_emb_dim 32 --transformed_dim 64"
        f" --tag_emb_dim 24 {REGULARISATION} --batch_size 64 --lr 2e-3 --no_second_optim"
        f" --max_steps {steps} --eval_interval {steps // 15} --fix_eval_interval --log_step 500"
    )
    tagger.main(f"{conllu_arguments(data, models, 'pos')} {options}".split())


def depparse(data: Path, models: Path, steps: int = 6000) -> None:
    options = (
        f"--lang en --wordvec_pretrain_file {models}/vectors.pt --hidden_dim 160 --deep_biaff_hidden_dim 96"
        f" --word_emb_dim 32 --no_char --no_ufeats --transformed_dim 100 {REGULARISATION} --batch_size 1200"
        " --optim adam --lr 2e-3 --beta2 0.95 --weight_decay 0 --second_lr 3e-4"
        f" --second_optim_start_step {steps * 2 // 3} --max_steps {steps} --eval_interval {steps // 15}"
        " --no_checkpoint --log_step 500"
    )
    parser.main(f"{conllu_arguments(data, models, 'depparse')} {options}".split())


def constituency(data: Path, models: Path, seconds: int, workers: int) -> None:
    """Stanza's own loop runs on one core and scores with Java; this one shares batches between cores."""
    torch.set_num_threads(1)
    args = constituency_parser.parse_args(
        f"--shorthand en_legal --wordvec_pretrain_file {models}/vectors.pt --hidden_size 192 --cpu --no_retag"
        " --delta_embedding_dim 32 --tag_embedding_dim 32 --no_multistage --optim adamw --learning_rate 2e-3"
        " --word_dropout 0.1 --predict_dropout 0.1 --lstm_input_dropout 0.1 --no_check_valid_states"
        " --retag_method xpos".split()
    )
    args["retag_package"] = "default"  # without one, the pipeline feeds the model universal tags, not Penn's
    lines = (data / "gum.train.trees").read_text().splitlines()
    craft = (data / "craft.train.trees").read_text().splitlines()
    lines += random.Random(0).sample([t for t in craft if len(LEAF.findall(t)) <= 40], 9000)
    known = parser_training.remove_singleton_trees(read_trees("\n".join(lines[:14_000])))
    trainer, *_ = parser_training.build_trainer(args, known, known[:10], [], FoundationCache(), None)

    def work(rank: int) -> None:
        dist.init_process_group("gloo", init_method=f"file://{data}/rendezvous", rank=rank, world_size=workers)
        torch.manual_seed(rank)
        random.seed(rank)
        answers = {t: torch.tensor([i]) for i, t in enumerate(trainer.transitions)}
        trees = parser_training.remove_singleton_trees(read_trees("\n".join(lines[rank::workers])))
        sequences = transition_sequence.build_treebank(trees, args["transition_scheme"])
        items = parser_training.compose_train_data(trees, sequences)
        items = sorted((i for i in items if answers.keys() >= set(i.gold_sequence)), key=lambda i: len(i[1]))
        gc.freeze()
        weights = [p for p in trainer.model.parameters() if p.requires_grad]
        optimizer = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
        loss = torch.nn.CrossEntropyLoss(reduction="sum")
        same_on_all = random.Random(0)  # every worker takes trees of like length, so none waits
        trainer.train()
        dist.barrier()
        began, step, progress = time.time(), 0, 0.0
        while progress < 1:
            centre = int(same_on_all.random() * len(items))
            batch = random.sample(items[max(0, centre - 300) : centre + 300], 24)
            stats = parser_training.train_model_one_batch(
                0, step, trainer.model, batch, answers, lambda x: x, loss, None, args
            )
            grads = [torch.zeros_like(p) if p.grad is None else p.grad for p in weights]
            flat = torch.cat([*(g.flatten() for g in grads), torch.tensor([(time.time() - began) / seconds])])
            dist.all_reduce(flat)
            progress, step = flat[-1].item() / workers, step + 1
            for weight, grad in zip(weights, flat[:-1].split([p.numel() for p in weights]), strict=True):
                weight.grad = grad.view_as(weight)
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimizer.param_groups[0]["lr"] = 2e-3 * min(step / 60, 1.0, max(1.5 * (1 - progress), 0.01))
            optimizer.step()
            optimizer.zero_grad()
            if rank == 0 and (step % 250 == 0 or progress >= 1):
                print(f"step {step} progress {progress:.2f} loss {stats.epoch_loss:.1f}", flush=True)
                trainer.save(str(models / "constituency.pt"), save_optimizer=False)

    (data / "rendezvous").unlink(missing_ok=True)
    torch.multiprocessing.start_processes(work, nprocs=workers, start_method="fork")


if __name__ == "__main__":
    data_dir, model_dir, task, *numbers = sys.argv[1:]
    Path(model_dir).mkdir(exist_ok=True)
    tasks: list[Callable[..., None]] = [vectors, lemma, pos, depparse, constituency]
    {step.__name__: step for step in tasks}[task](Path(data_dir), Path(model_dir), *map(int, numbers))
