"""Single files from a folder or the Hugging Face Hub."""

from pathlib import Path

from calltune.errors import CalltuneError


def optional_file(source: str, name: str) -> Path | None:
    """A file of a model, if it has one. A copy that is already cached is used without asking the Hub."""
    if Path(source).is_dir():
        return path if (path := Path(source) / name).is_file() else None
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.errors import EntryNotFoundError

    try:
        cached = try_to_load_from_cache(source, name)
        if cached is None:
            return Path(hf_hub_download(source, name))
    except EntryNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise _not_found(source) from error
    return Path(cached) if isinstance(cached, str) else None


def hub_file(source: str, name: str) -> Path:
    if path := optional_file(source, name):
        return path
    if Path(source).is_dir():
        raise CalltuneError(f"the folder has no {name}", "Name a model, adapter or run folder.", place=source)
    raise _not_found(source)


def cached_revision(source: str) -> str | None:
    """The commit of a Hub model that calltune keeps to, so that a later one cannot slip into a resumed run."""
    if Path(source).is_dir():
        return None
    # The cache keeps a model's files in a folder that is named for their commit.
    return (optional_file(source, "adapter_config.json") or hub_file(source, "config.json")).parent.name


def _not_found(source: str) -> CalltuneError:
    fix = "Check the name or path, the network, and for a private model `hf auth login`."
    return CalltuneError("there is no such folder, and the Hub did not give this model", fix, place=source)
