"""From Python functions and pydantic models to tool definitions."""

import importlib
import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib.machinery import SourceFileLoader
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

from docstring_parser import parse
from pydantic import BaseModel, Field, PydanticUndefinedAnnotation, PydanticUserError, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema

from calltune.errors import CalltuneError, first_line


class _WithoutTitles(GenerateJsonSchema):
    """Titles that repeat a field's name only cost tokens."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def import_attribute(source: str) -> Any:
    """What `module:attribute` or `file.py:attribute` names. The module runs, as on any import."""
    module, _, attribute = source.rpartition(":")
    is_file = module.endswith(".py")
    folder = str(Path(module).resolve().parent) if is_file else str(Path.cwd())
    sys.path.insert(0, folder)
    try:
        # What the module prints must not end up among the results.
        with redirect_stdout(sys.stderr):
            imported = _import_file(Path(module)) if is_file else importlib.import_module(module)
        return attrgetter(attribute)(imported)
    except (Exception, SystemExit) as error:
        fix = "Name a function, a pydantic model or a list of them as module:attribute."
        raise CalltuneError(f"it cannot be imported ({type(error).__name__}: {error})", fix, place=source) from error
    finally:
        sys.path.remove(folder)


def _import_file(path: Path) -> ModuleType:
    # Pydantic resolves forward references through sys.modules. The prefix keeps a json.py from replacing the real one.
    module = sys.modules[f"calltune_user_{path.stem}"] = ModuleType(f"calltune_user_{path.stem}")
    module.__file__ = str(path.resolve())
    SourceFileLoader(module.__name__, module.__file__).exec_module(module)
    return module


def definition_of(function: Callable[..., Any]) -> dict[str, Any]:
    """The definition of a function, a pydantic model or a dataclass, with its docstring's descriptions."""
    name = getattr(function, "__name__", type(function).__name__)
    docstring = parse(inspect.cleandoc(function.__doc__ or ""))
    try:
        model = function if inspect.isclass(function) else _model_of(function)
        schema = TypeAdapter(model).json_schema(schema_generator=_WithoutTitles)
    except (PydanticUserError, PydanticUndefinedAnnotation, NameError, TypeError, ValueError) as error:
        cause = f"its parameters have no JSON Schema: {first_line(error)}"
        raise CalltuneError(cause, "Annotate them with types that JSON can hold.", place=name) from error
    top = schema["$defs"][schema["$ref"].rsplit("/", 1)[1]] if "$ref" in schema else schema
    top.pop("title", None)
    top.pop("description", None)
    for parameter in docstring.params:
        if parameter.description and parameter.arg_name in top.get("properties", {}):
            top["properties"][parameter.arg_name].setdefault("description", parameter.description)
    return {"name": name, "description": (docstring.description or "").strip(), "parameters": schema}


def _model_of(function: Callable[..., Any]) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    extra = None
    for index, parameter in enumerate(inspect.signature(function, eval_str=True).parameters.values()):
        if parameter.kind is parameter.VAR_POSITIONAL:
            raise TypeError(f"*{parameter.name} cannot be passed by name")
        if parameter.kind is parameter.VAR_KEYWORD:
            extra = "allow"
            continue
        annotation = Any if parameter.annotation is parameter.empty else parameter.annotation
        default = ... if parameter.default is parameter.empty else parameter.default
        # An alias lets a parameter have a name that a model's field cannot, such as `_id` or `schema`.
        fields[f"field_{index}"] = Annotated[annotation, Field(alias=parameter.name)], default
    return create_model("Arguments", __cls_kwargs__={"extra": extra} if extra else {}, **fields)
