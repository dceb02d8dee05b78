"""Lets one value follow another with no clause of its own, as a country follows a city."""

import re

from calltune.data_gen.bundled import english
from calltune.data_gen.phrasebook import Phrasebook
from calltune.data_gen.templates import Choice, Nodes, Slot, parse, rewrite, slots, unparse

# A value stands alone this many times as often as it is followed.
_ALONE = 3
_GOES_ON = r"""[)]*(?:['"]| (?!(?:in|at|on|to|for|from|with|into|is|and)\b)[a-z])"""


def with_followers(book: Phrasebook) -> Phrasebook:
    strings = [name for name, schema in book.tool.properties.items() if schema.get("type") == "string"]
    pools = {name: book.values[name].pools for name in strings if name in book.values and book.values[name].pools}
    optional = [name for name in pools if name not in book.tool.required]
    joints = {
        name: {
            other: joint
            for kind, joint in english().followers.get(own[0], {}).items()
            for other in optional
            if other != name and kind in pools[other]
        }
        for name, own in pools.items()
    }

    def extended(template: str) -> str:
        taken = {slot.name for slot in slots(parse(template))}

        def change(slot: Slot) -> Nodes:
            # Only at the end of a phrase: "the {city} office" has no room for a country.
            free = {other: joint for other, joint in joints.get(slot.name, {}).items() if other not in taken}
            if not free or re.search(re.escape(unparse((slot,))) + _GOES_ON, template):
                return (slot,)
            followed = Choice(tuple((slot, *parse(joint), Slot(other)) for other, joint in free.items()))
            return (Choice(((slot,),) * _ALONE + ((followed,),)),)

        return unparse(rewrite(parse(template), change) or ())

    if not any(joints.values()):
        return book
    parts = {"requests": book.requests, "clauses": book.clauses}
    return book.model_copy(
        update={
            part: {key: list(map(extended, group)) for key, group in groups.items()} for part, groups in parts.items()
        }
    )
