"""TRL's SFT and DPO trainers, with each batch laid out as prefix trees. They take what TRL's own take."""

import json
from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from numpy.typing import NDArray
from peft import PeftModel
from torch import Tensor
from trl import DPOTrainer, SFTTrainer
from trl.trainer.utils import use_adapter

from calltune.attention import obstacle, own_attention
from calltune.console import notice
from calltune.errors import CalltuneError
from calltune.files import write_json
from calltune.layers import streamline
from calltune.training.batching import GroupedSampler, token_budget
from calltune.training.flex_attention import flex_for
from calltune.training.kernels import Kernel, choose_kernel
from calltune.training.log_probs import Labelled, log_probs
from calltune.training.recording import Recorder
from calltune.training.tree import split_by_budget

_REFERENCE_BATCH = 1024

if TYPE_CHECKING:
    from transformers import Trainer as _Trainer
else:
    _Trainer = object


@dataclass(frozen=True)
class Row:
    """One sequence for SFT; the chosen and the rejected one for DPO."""

    sequences: tuple[Labelled, ...]
    # For each trained token of the first sequence, its weight in the SFT loss.
    weights: NDArray[np.float32]

    @cached_property
    def key(self) -> int:
        return hash(tuple(tuple(one.ids.tolist()) for one in self.sequences))


@dataclass(frozen=True)
class Rows:
    """Opaque to the Trainer, which would otherwise look inside for tensors."""

    rows: list[Row]


class _TreeTrainer(_Trainer):
    """Splits a batch into forward passes within the token budget. The rows of an optimiser step never change."""

    loss_is_scaled_for_ga = True
    data_collator: Any

    def __init__(
        self,
        *args: Any,
        tree: bool = True,
        budget: int | None = None,
        groups: Sequence[Hashable] | None = None,
        **options: Any,
    ) -> None:
        """`budget` is in tokens. `groups` names each training row's tool list, to keep rows that share one together."""
        super().__init__(*args, **options)
        stock_collator = type(self.data_collator).__module__.startswith("trl.")
        if unsupported := self._unsupported() if stock_collator else "a custom data collator":
            raise CalltuneError(
                f"{type(self).__name__} does not support {unsupported}", "Use TRL's own trainer for it."
            )
        self._causal_model = self.model.get_base_model() if isinstance(self.model, PeftModel) else self.model
        if tree and (reason := obstacle(self._causal_model)):
            notice(f"Training on plain batches, since a prefix tree would get this model wrong: {reason}.")
            tree = False
        streamline(self.model)
        self.kernel: Kernel | None = choose_kernel(self._causal_model) if tree else None
        self._budget = budget or token_budget(self._causal_model, self.args.activation_checkpointing)
        alone = self.args.world_size == 1 and not self.args.activation_checkpointing
        recordable = alone and self.kernel is flex_for and isinstance(self.model, PeftModel)
        self.recorder = Recorder(self._causal_model.base_model, self._budget) if recordable else None
        self._groups = groups
        self.args.remove_unused_columns = False
        self.data_collator = lambda rows: {"rows": Rows([self._row(row) for row in rows])}

    def _unsupported(self) -> str | None:
        raise NotImplementedError

    def _row(self, row: dict[str, Any]) -> Row:
        raise NotImplementedError

    def _loss(self, model: Any, rows: list[Row], totals: Tensor) -> Tensor:
        """These rows' part of the loss of a step that has `totals`: its number of rows, and its sum of weights."""
        raise NotImplementedError

    def training_step(self, model: Any, inputs: dict[str, Rows], num_items_in_batch: Tensor) -> Tensor:
        *early, last = self._passes(inputs["rows"].rows)
        step, losses = super().training_step, []
        with self._attention():
            for rows in early:
                with self.accelerator.no_sync(model):
                    losses.append(step(model, {"rows": Rows(rows)}, num_items_in_batch))
            losses.append(step(model, {"rows": Rows(last)}, num_items_in_batch))
        return torch.stack(losses).sum()

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Rows],
        return_outputs: bool = False,
        num_items_in_batch: Tensor | None = None,
    ) -> Tensor:
        rows = inputs["rows"].rows
        totals = self._totals(rows) if num_items_in_batch is None else num_items_in_batch
        with self._attention():
            return self._loss(model, rows, totals)

    def prediction_step(self, model: Any, inputs: dict[str, Rows], *args: Any, **options: Any) -> tuple[Any, ...]:
        rows = inputs["rows"].rows
        totals = self._totals(rows)
        with torch.no_grad(), self._attention():
            return torch.stack([self._loss(model, part, totals) for part in self._passes(rows)]).sum(), None, None

    def _get_num_items_in_batch(self, batch_samples: list[dict[str, Rows]], device: torch.device) -> Tensor:
        # Processes average their gradients, so each divides by the mean of their totals.
        return self.accelerator.reduce(
            self._totals([row for batch in batch_samples for row in batch["rows"].rows]), "mean"
        )

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        if self._groups is None:
            return super()._get_train_sampler(train_dataset)
        rows_per_step = self.args.train_batch_size * self.args.gradient_accumulation_steps * self.args.world_size
        return GroupedSampler(self._groups, rows_per_step, self.args.seed)

    def _totals(self, rows: list[Row]) -> Tensor:
        weight = sum(float(row.weights.sum()) for row in rows)
        return torch.tensor([len(rows), weight or 1.0], device=self.accelerator.device)

    def _passes(self, rows: list[Row]) -> list[list[Row]]:
        contexts = [[sequence.context for sequence in row.sequences] for row in rows]
        return [[rows[index] for index in part] for part in split_by_budget(contexts, self._budget, bool(self.kernel))]

    def _attention(self) -> AbstractContextManager[None]:
        return own_attention(self._causal_model) if self.kernel else nullcontext()

    def _log_probs(self, model: Any, rows: list[Row]) -> list[Tensor]:
        sequences = [one for row in rows for one in row.sequences]
        with self.accelerator.autocast():
            return log_probs(model, self._causal_model, sequences, self.kernel, self.recorder)


def _weighted_nll(rows: list[Row], values: list[Tensor]) -> Tensor:
    joined = torch.cat(values)
    return -(joined * torch.from_numpy(np.concatenate([row.weights for row in rows])).to(joined.device)).sum()


class TreeSFTTrainer(_TreeTrainer, SFTTrainer):
    """A row may have a `weights` column, with one weight for each of its tokens."""

    def _unsupported(self) -> str | None:
        return _first_true(
            {
                "packing, which a prefix tree already does": self.args.packing,
                f"loss_type={self.args.loss_type}": self.args.loss_type != "nll",
                "a custom loss or label smoothing": self.compute_loss_func or self.args.label_smoothing_factor,
                "a router loss (set router_aux_loss_coef=0)": self.aux_loss_enabled,
                "images": self._is_vision_dataset,
            }
        )

    def _row(self, row: dict[str, Any]) -> Row:
        ids = np.asarray(row["input_ids"], dtype=np.int32)
        positions = np.flatnonzero(np.asarray(row.get("labels", ids))[1:] != -100) + 1
        weights = np.asarray(row.get("weights", np.ones(len(ids))), dtype=np.float32)
        return Row((Labelled(ids, positions),), weights[positions])

    def _loss(self, model: Any, rows: list[Row], totals: Tensor) -> Tensor:
        return _weighted_nll(rows, self._log_probs(model, rows)) / totals[1]


class TreeDPOTrainer(_TreeTrainer, DPOTrainer):
    """For PEFT models, with the `sigmoid` and `sft` losses. Each pair's reference is computed once."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # Keyed by the pair's ids. A checkpoint stores it, so a resumed run goes on with the same numbers.
        self.references: dict[int, tuple[float, float]] = {}

    def _unsupported(self) -> str | None:
        return _first_true(
            {
                f"loss_type={self.loss_types}": set(self.loss_types) - {"sigmoid", "sft"},
                "a separate reference model (pass a PEFT model)": not isinstance(self.model, PeftModel)
                or self.ref_model,
                "ld_alpha, use_weighting or f_divergence_type": self.ld_alpha is not None
                or self.use_weighting
                or self.f_divergence_type != "reverse_kl",
                "a router loss (set router_aux_loss_coef=0)": self.aux_loss_enabled,
                "images": self._is_vision_dataset,
            }
        )

    def _prepare_dataset(self, dataset: Any, *args: Any) -> Any:
        return dataset if "prompt_ids" in next(iter(dataset)) else super()._prepare_dataset(dataset, *args)

    def _save_checkpoint(self, model: Any, trial: Any) -> None:
        super()._save_checkpoint(model, trial)
        folder = Path(self._get_output_dir(trial)) / f"checkpoint-{self.state.global_step}"
        write_json(folder / f"references_{self.args.process_index}.json", list(self.references.items()))

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        super()._load_from_checkpoint(resume_from_checkpoint, model)
        if (path := Path(resume_from_checkpoint) / f"references_{self.args.process_index}.json").exists():
            self.references = dict(json.loads(path.read_bytes()))

    def training_step(self, model: Any, inputs: dict[str, Rows], num_items_in_batch: Tensor) -> Tensor:
        meets_all = self.args.world_size == 1 and self.args.max_steps < 0 and self.args.num_train_epochs >= 1
        if meets_all and not self.references:
            # Many at once, since changing adapters costs a GPU as much as a step.
            pairs = iter(self.train_dataset)
            while rows := [self._row(pair) for pair in islice(pairs, _REFERENCE_BATCH)]:
                self.add_references(rows)
        return super().training_step(model, inputs, num_items_in_batch)

    def _precompute_ref_logps(self, dataset: Any, *args: Any) -> Any:
        return dataset

    def _row(self, row: dict[str, Any]) -> Row:
        def side(name: str) -> Labelled:
            ids = np.concatenate([row["prompt_ids"], row[f"{name}_ids"]]).astype(np.int32)
            return Labelled(ids, np.asarray(row.get(f"{name}_positions", np.arange(len(row["prompt_ids"]), len(ids)))))

        chosen, rejected = side("chosen"), side("rejected")
        return Row((chosen, rejected), np.ones(len(chosen.positions), dtype=np.float32))

    def _loss(self, model: Any, rows: list[Row], totals: Tensor) -> Tensor:
        self.add_references(rows)
        reference = torch.tensor([self.references[row.key] for row in rows], device=totals.device)
        values = self._log_probs(model, rows)
        sums = _pair_sums(values)
        rewards = self.beta * (sums - reference)
        margins = rewards[:, 0] - rewards[:, 1]
        losses = {
            "sigmoid": -torch.nn.functional.logsigmoid(margins).sum() / totals[0],
            "sft": _weighted_nll(rows, values[::2]) / totals[1],
        }
        metrics = self._metrics["train" if self.model.training else "eval"]
        watched = {"logps/chosen": sums[:, 0], "logps/rejected": sums[:, 1], "rewards/chosen": rewards[:, 0]}
        watched |= {"rewards/margins": margins, "rewards/accuracies": (margins > 0).float()}
        for name, found in zip(watched, torch.stack(list(watched.values())).tolist(), strict=True):
            metrics[name] += found
        weighted = zip(self.loss_types, self.loss_weights, strict=True)
        return torch.stack([weight * losses[name] for name, weight in weighted]).sum()

    def add_references(self, rows: list[Row]) -> None:
        if not (new := [row for row in rows if row.key not in self.references]):
            return
        adapter = "ref" if "ref" in self.model.peft_config else None
        with torch.no_grad(), use_adapter(self.model, adapter), self._attention():
            for part in self._passes(new):
                found = _pair_sums(self._log_probs(self.model, part)).tolist()
                self.references.update(zip((row.key for row in part), found, strict=True))


def _pair_sums(values: list[Tensor]) -> Tensor:
    return torch.stack([value.sum() for value in values]).view(-1, 2)


def _first_true(conditions: dict[str, Any]) -> str | None:
    return next((name for name, holds in conditions.items() if holds), None)
