"""A scripted teacher that knows two tools, in English and Italian."""

import json
import re
from collections import Counter

import pytest
from chat_server import serving

STYLED = {
    "English": ("Please ", "Quickly ", "Now ", "Do ", "Kindly ", "Just ", "Go and ", "If you can, "),
    "Italian": ("Per favore ", "Subito ", "Adesso ", "Dai, ", "Gentilmente ", "Allora ", "Senti, ", "Se puoi, "),
}
LINES = {
    "English": {
        "get_weather": "show the forecast",
        "set_timer": "start the countdown",
        "city": " in {}",
        "days": " over {} days",
        "minutes": " of {} minutes",
        "question": "Which one do you mean?",
        "miss": "Where can I buy a good umbrella?",
        "error": "The service is not available.",
        "answer": "That is done, and the reference is {}.",
        "values": ["Bath", "Leeds", "city1", "<name>"],
    },
    "Italian": {
        "get_weather": "mostrami le previsioni del tempo",
        "set_timer": "avvia il conto alla rovescia",
        "city": " nella città di {}",
        "days": " per i prossimi {} giorni",
        "minutes": " della durata di {} minuti",
        "question": "Quale valore devo usare per questa richiesta?",
        "miss": "Dove posso comprare un buon ombrello?",
        "error": "Il servizio non è disponibile in questo momento.",
        "answer": "Ho fatto quello che hai chiesto, il codice è {}.",
        "values": ["Lucca", "Bari", "the town where I live"],
    },
}


class Script:
    """`faults` maps the start of an instruction to a function that spoils the right answer."""

    def __init__(self):
        self.faults, self.originals, self.turns = {}, {}, Counter()

    def __call__(self, request):
        instruction, text = request["messages"][0]["content"], request["messages"][-1]["content"]
        answer = self._answer(instruction, text, "Italian" if "Italian" in instruction + text else "English")
        spoil = next((fault for start, fault in self.faults.items() if instruction.startswith(start)), None)
        return spoil(answer) if spoil else answer

    def _answer(self, instruction, text, language):
        lines, tool = LINES[language], (re.findall(r"Tool: (\w+)", text) or [None])[0]
        last = text.rpartition("User: ")[2]
        match instruction.split()[:4]:
            case ["List", *_]:
                return {"values": lines["values"]}
            case ["Write", "what", *_]:
                self.turns[tool] += 1
                given = [lines[k].format(v) for k, v in re.findall(r"(?m)^- (\w+): (?!unknown)(.+)", text)]
                return STYLED[language][self.turns[tool] % 8] + lines[tool] + "".join(given)
            case ["Choose", *_]:
                named = [n for n in ("get_weather", "set_timer") if any(said[n] in last for said in LINES.values())]
                return {"tool": "none" if "Result:" in last or not named else named[0]}
            case ["Write", "the", "arguments", _]:
                found = {
                    "city": re.search(r"(?: in |città di )(.+?)(?: over | per i |$)", last),
                    "days": re.search(r"(\d+) (?:days|giorni)", last),
                    "minutes": re.search(r"(\d+) minut", last),
                }
                guess = {"city": "Nowhere"} if tool == "get_weather" else {"minutes": 1}
                return guess | {k: m[1] if k == "city" else int(m[1]) for k, m in found.items() if m}
            case ["Write", "the", "short", _]:
                return lines["question"]
            case ["Write", "a", "short", _]:
                return lines[text.split("\n")[1].split(":")[0]].format(re.search("Value: (.+)", text)[1])
            case ["Write", "a", "request", _]:
                return lines["miss"]
            case ["Write", "one", *_]:
                return lines["error"]
            case ["You", "are", "the", "tool."]:
                return json.loads(text.partition("Arguments: ")[2]) | {"code": "QX-771"}
            case ["You", "are", "the", "assistant."]:
                return lines["answer"].format("QX-771")
            case ["You", "are", "the", "user."]:
                return lines[tool] + (
                    lines["city"].format("Lucca") if tool == "get_weather" else lines["minutes"].format(9)
                )
            case ["You", "translate", "English", _]:
                english = text.partition("\n\n")[2]
                tag = "".join(
                    "aeiou"[int(digit) % 5] + "lmnrs"[int(digit) // 2] for digit in str(sum(english.encode()))
                )
                italian = " ".join(
                    [f"Questa è una frase tradotta in italiano, {tag}", *re.findall(r"\{\w+\}", english)]
                )
                self.originals[italian] = english
                return italian
            case ["You", "translate", "Italian", _]:
                return self.originals[text.partition("\n\n")[2]]
        raise AssertionError(instruction)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """The teacher's cache alone is moved, since the others hold the embedding model."""
    monkeypatch.setattr("calltune.data_gen.teacher.client.cache_folder", lambda name: tmp_path / "cache" / name)
    return tmp_path / "cache"


@pytest.fixture
def server():
    with serving(Script()) as running:
        yield running
