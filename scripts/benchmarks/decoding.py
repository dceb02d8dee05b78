"""Evaluation: calltune's decoding against transformers' `generate`, greedy and in fp32, on the same prompts."""

from collections.abc import Callable
from functools import partial

from benchmarks.measuring import Result, alone, clock, compared
from benchmarks.workloads import Setup, distinct_rows, model_for, shared_rows, tokenizer_for
from calltune.conversation import Conversation
from calltune.eval.suites import load_suite
from calltune.inference.model import Decoding, replies
from calltune.rendering import Renderer

_MAX_TOKENS = 64
Timed = tuple[float, list[str]]


def _ours(setup: Setup, prompts: list[Conversation]) -> Timed:
    from calltune.inference.local import LocalModel

    model, tokenizer = model_for(setup, "float32", True), tokenizer_for(setup)
    replies(LocalModel(model, tokenizer), prompts[:1], Decoding(2))
    started = clock()
    found = replies(LocalModel(model, tokenizer), prompts, Decoding(_MAX_TOKENS))
    return len(prompts) / (clock() - started), [reply.text for reply in found]


def _peer(setup: Setup, prompts: list[Conversation], batch: int) -> Timed:
    """Sorted by length, to waste little on padding. A batch of 0 is transformers' continuous batching."""
    from transformers import ContinuousBatchingConfig, GenerationConfig

    model, tokenizer = model_for(setup, "float32", False).eval(), tokenizer_for(setup)
    renderer = Renderer(tokenizer)
    ids, end = [renderer.prompt(prompt) for prompt in prompts], renderer.end_id
    config = GenerationConfig(max_new_tokens=_MAX_TOKENS, do_sample=False, eos_token_id=end, pad_token_id=end)
    model.generate(**tokenizer("warm up", return_tensors="pt").to(model.device), max_new_tokens=2, pad_token_id=end)
    order, outputs, started = sorted(range(len(ids)), key=lambda index: len(ids[index])), {}, clock()
    if not batch:
        # Left to itself it takes nearly all free memory for its cache, and is slower still on a CPU.
        sizes = ContinuousBatchingConfig(page_size=64, num_blocks=32 * len(ids), max_batch_tokens=512)
        outputs = dict(enumerate(found.generated_tokens for found in model.generate_batch(ids, config, sizes).values()))
    for indices in (order[start : start + batch] for start in range(0, len(order), batch)) if batch else ():
        padded = tokenizer.pad(
            {"input_ids": [ids[index] for index in indices]}, padding_side="left", return_tensors="pt"
        )
        tokens = model.generate(**padded.to(model.device), generation_config=config)[:, padded["input_ids"].shape[1] :]
        outputs |= dict(zip(indices, tokens.tolist(), strict=True))
    rate = len(prompts) / (clock() - started)
    return rate, [renderer.decode([token for token in outputs[index] if token != end]) for index in range(len(ids))]


def _speed(shared: bool, continuous: bool, setup: Setup) -> Result:
    import torch

    count, batches = (256, (16, 64, 128)) if torch.cuda.is_available() else (32, (8, 32) if shared else (4, 16))
    if shared or setup.shape:
        prompts = [row.before(-1) for row in (shared_rows(setup, count) if shared else distinct_rows(count))]
    else:
        prompts = [case.prompt for case in load_suite("bfcl:single_turn", limit=count).cases]
    (ours, texts), our_memory = alone(_ours, setup, prompts)
    trials = [(*alone(_peer, setup, prompts, batch), batch) for batch in ((0,) if continuous else batches)]
    (peer, expected), peer_memory, batch = max(trials, key=lambda trial: trial[0][0])
    same = sum(text == other for text, other in zip(texts, expected, strict=True))
    details = {
        "same_outputs": f"{same}/{len(prompts)}",
        "peer_batch": batch,
        "ours_gb": our_memory,
        "peer_gb": peer_memory,
    }
    return compared(ours, peer, "prompts/s", **details)


BENCHMARKS: dict[str, Callable[[Setup], Result]] = {
    "eval_shared": partial(_speed, True, False),
    "eval_distinct": partial(_speed, False, False),
    "eval_continuous": partial(_speed, True, True),
}
