"""Single files from a folder or the Hugging Face Hub."""

from pathlib import Path

from calltune.errors import CalltuneError


def hub_file(source: str, name: str) -> Path:
    """A file of a model. A copy that is already cached is used without asking the Hub."""
    if Path(source).is_dir():
        if not (Path(source) / name).is_file():
            raise CalltuneError(f"the folder has no {name}", "Name a model, adapter or run folder.", place=source)
        return Path(source) / name
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = try_to_load_from_cache(source, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(source, name))
    except (OSError, ValueError) as error:
        fix = "Check the name or path, the network, and for a private model `hf auth login`."
        raise CalltuneError(f"no such folder, and the Hub did not give its {name}", fix, place=source) from error
