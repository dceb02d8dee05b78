"""From whatever names a model to something that generates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from calltune.adapters import read_notes, saved_tools
from calltune.config import DataConfig
from calltune.conversation import Conversation
from calltune.files import digest
from calltune.hub import cached_revision
from calltune.inference.model import Decoding, Model, Reply
from calltune.retrieval import Selector, WithSelector, read_selector
from calltune.runs import is_run, resolve_model
from calltune.tools import Tool


def is_url(source: str) -> bool:
    return source.startswith(("http://", "https://"))


@dataclass(frozen=True)
class WithSystem:
    """Gives prompts that have no system message this one."""

    model: Model
    system: str

    def generate(self, prompts: Sequence[Conversation], decoding: Decoding) -> Iterator[tuple[int, Reply]]:
        return self.model.generate([prompt.with_system(self.system) for prompt in prompts], decoding)


def open_model(
    source: str | Path,
    *,
    served_model: str | None = None,
    api_key_env: str | None = None,
    dtype: str = "auto",
    quantize: bool = False,
    system: str | None = None,
    concurrency: int = 4,
    selector: Selector | None = None,
    retrieve: bool = False,
) -> Model:
    """Opens a Hub name, a model, adapter or run folder, or a server's URL. An adapter is prompted as it was trained.

    Long tool lists are narrowed by `selector`, or else by the model's own. With `retrieve`, a model that has none gets
    one that goes by the tools' descriptions.
    """
    model: Model
    if is_url(source := str(source)):
        from calltune.inference.server import ServerModel

        model = ServerModel(source, served_model, api_key_env, concurrency)
    else:
        selector = selector or read_selector(source)
        source = resolve_model(source)
        notes = read_notes(source)

        from calltune.inference.local import LocalModel
        from calltune.models import load_model, load_tokenizer

        tokenizer = load_tokenizer(source)
        model = LocalModel(load_model(source, dtype, quantize=quantize or notes.quantized), tokenizer)
        system = system or notes.system
    if selector or retrieve:
        model = WithSelector(model, selector or Selector.by_descriptions(DataConfig()))
    return WithSystem(model, system) if system else model


def model_tools(source: str | Path) -> tuple[Tool, ...]:
    """The tools that were saved with an adapter or a run."""
    if is_url(source := str(source)):
        return ()
    folder = Path(source) / "data"
    return saved_tools(str(folder) if is_run(source) and folder.is_dir() else source)


def model_fingerprint(source: str | Path, served_model: str | None = None) -> str:
    """Changes when the weights do, as far as that can be seen without reading them."""
    if is_url(source := str(source)):
        return digest([source, served_model])
    source = resolve_model(source)
    if not Path(source).is_dir():
        return digest([source, cached_revision(source)])
    files = [(path.name, path.stat()) for path in sorted(Path(source).iterdir()) if path.is_file()]
    return digest([(name, stat.st_size, stat.st_mtime_ns) for name, stat in files])
