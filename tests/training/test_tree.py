import numpy as np
import pytest
import torch
from tiny import branching, tiny
from torch.nn.attention.flex_attention import create_mask, flex_attention

from calltune.attention import Layer
from calltune.training import block_attention, kernels
from calltune.training import flex_attention as flex
from calltune.training.batching import GroupedSampler
from calltune.training.block_attention import BlockAttention
from calltune.training.kernels import MaskedAttention, check_kernel, choose_kernel
from calltune.training.tree import build_tree, split_by_budget


def dense(tree, window=None):
    nodes = np.arange(len(tree))
    return tree.visible(nodes, nodes, window)


@pytest.mark.parametrize("seed", range(25))
def test_each_token_sees_exactly_its_own_prefix_and_each_prefix_stands_once(seed):
    sequences = branching(seed)
    tree = build_tree(sequences)
    assert len(tree) == len({tuple(sequence[: end + 1]) for sequence in sequences for end in range(len(sequence))})
    visible = dense(tree)
    for sequence, path in zip(sequences, tree.paths, strict=True):
        assert tree.tokens[path].tolist() == sequence.tolist()
        assert tree.depths[path].tolist() == list(range(len(sequence)))
        assert all(np.flatnonzero(visible[node]).tolist() == path[: at + 1].tolist() for at, node in enumerate(path))


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("share", [True, False])
def test_passes_hold_every_row_once_and_keep_to_the_budget(seed, share):
    rows = [[sequence] for sequence in branching(seed, 20, 30)]
    passes = split_by_budget(rows, 130, share)
    assert sorted(index for part in passes for index in part) == list(range(20))
    for part in (part for part in passes if len(part) > 1):
        sequences = [rows[index][0] for index in part]
        assert (len(build_tree(sequences)) if share else len(part) * max(map(len, sequences))) <= 130


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("window", [None, 40, 300])
def test_the_block_mask_equals_the_dense_mask(seed, window):
    tree = build_tree(branching(seed, 6, 400), 128)
    mask = flex.block_mask(torch.from_numpy(tree.ends), torch.from_numpy(tree.depths), 2048, window)

    def tokens_of(counts, indices):
        blocks = torch.zeros(16, 16, dtype=torch.bool)
        for row, count in enumerate(counts[0, 0]):
            blocks[row, indices[0, 0, row, :count].long()] = True
        return blocks.repeat_interleave(128, 0).repeat_interleave(128, 1)

    partial, full = (
        tokens_of(mask.kv_num_blocks, mask.kv_indices),
        tokens_of(mask.full_kv_num_blocks, mask.full_kv_indices),
    )
    seen = full | (partial & create_mask(mask.mask_mod, 1, 1, 2048, 2048, "cpu")[0, 0])
    assert np.array_equal(seen[: len(tree), : len(tree)], dense(tree, window))
    assert seen.sum() == dense(tree, window).sum()
    assert torch.equal(tokens_of(mask.q_num_blocks, mask.q_indices), partial.T)
    assert torch.equal(tokens_of(mask.full_q_num_blocks, mask.full_q_indices), full.T)


@pytest.mark.filterwarnings("ignore:flex_attention called without")
@pytest.mark.parametrize(("window", "softcap"), [(None, None), (30, 1.0)])
def test_flex_attention_gives_the_output_of_masked_sdpa(monkeypatch, window, softcap):
    monkeypatch.setattr(flex, "_kernel", lambda: flex_attention)
    monkeypatch.setattr(flex, "_SHORTEST", 256)
    tree, layer = build_tree(branching(1, 5, 150), 128), Layer(0, 0.3, window, softcap)
    query, key, value = (torch.randn(heads, len(tree), 16) for heads in (4, 2, 2))
    expected = MaskedAttention(tree)(query, key, value, layer)
    torch.testing.assert_close(flex.flex_for(tree)(query, key, value, layer), expected)


def test_trees_of_any_size_need_few_compiled_shapes():
    assert len({flex.compiled_length(tokens) for tokens in range(64, 32769, 64)}) == 4


def test_block_attention_is_right_when_it_has_to_compute_its_weights_again(monkeypatch):
    monkeypatch.setattr(block_attention, "_KEPT_WEIGHTS", 20_000)
    assert choose_kernel(tiny("gemma2")) is BlockAttention


def test_a_wrong_fast_path_gives_way_to_masked_sdpa_with_a_message(monkeypatch, capsys):
    monkeypatch.setattr(
        kernels,
        "BlockAttention",
        lambda tree: lambda query, key, value, layer: (query + key.sum() + value.sum()).transpose(0, 1),
    )
    assert choose_kernel(tiny("llama")) is MaskedAttention
    assert "masked SDPA" in capsys.readouterr().err


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32])
@pytest.mark.parametrize("architecture", ["llama", "gemma2"])
def test_flex_attention_matches_masked_sdpa_forward_and_backward_on_a_gpu(architecture, dtype):
    model = tiny(architecture).to("cuda", dtype)
    model.config.head_dim = 64
    check_kernel(flex.flex_for, model)
    assert choose_kernel(model) is flex.flex_for


def test_steps_hold_few_tool_lists_and_each_list_recurs_through_the_epoch():
    groups = [row % 20 for row in range(1280)]
    sampler = GroupedSampler(groups, 16, seed=0)
    order = list(sampler)
    assert sorted(order) == list(range(1280))
    assert max(len({groups[row] for row in order[start : start + 16]}) for start in range(0, 1280, 16)) <= 2
    assert len({groups[row] for row in order[:640]}) == len({groups[row] for row in order[640:]}) == 20
    sampler.set_epoch(1)
    assert list(sampler) != order
