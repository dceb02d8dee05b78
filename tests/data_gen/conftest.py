import json

import pytest
from odd_tools import TEXT, WHOLE, tool

from calltune.config import Config, Shares
from calltune.generating import generate


def described(schema, text):
    return schema | {"description": text}


LIBRARY = [
    tool(
        "find_member",
        "Find a library member by email.",
        ["email"],
        email=described(TEXT, "Email address of the member."),
    ),
    tool(
        "renew_loan",
        "Extend a member's loan of a book.",
        ["member_id", "title"],
        member_id=described(TEXT, "The member's id, such as 'M-20481'."),
        title=described(TEXT, "Title of the book."),
        weeks=described(WHOLE, "Number of weeks, from 1 to 6."),
    ),
    tool(
        "find_branch",
        "Find a library branch in a city.",
        ["city"],
        city=described(TEXT, "Name of the city."),
        day={"enum": ["saturday", "sunday"], "description": "Only branches open on this day."},
    ),
    tool("get_weather", "Get the weather forecast for a city.", ["city"], city=described(TEXT, "Name of the city.")),
    tool("run_python", "Run Python code.", ["code"], code=described(TEXT, "The program to execute.")),
]


@pytest.fixture(scope="session")
def library_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("library") / "tools.json"
    path.write_text(json.dumps(LIBRARY))
    return path


@pytest.fixture(scope="session")
def library_set(library_file):
    """The folder of a data set in which every kind of row has the same share."""
    data = {"count": 900, "shares": dict.fromkeys(Shares.model_fields, 1), "varied_lists": 0.4, "masked_lists": 0.5}
    generate(library_file, library_file.parent / "set", config=Config.model_validate({"data": data}))
    return library_file.parent / "set"
