"""An Ollama Modelfile that comes as near to calltune's chat format as Go templates can."""

import re
from collections.abc import Sequence
from string import Template

from calltune.conversation import Conversation, Message
from calltune.files import dumps
from calltune.rendering import Renderer, is_ours
from calltune.tools import Tool

_CONTEXT = 8192
# Ollama takes the first text under `if .ToolCalls` for the tag that opens a call, so nothing may stand before it.
_TEMPLATE = Template("""\
{{- $$system := $system }}
{{- range $$i, $$m := .Messages }}{{ if and (eq $$i 0) (eq .Role "system") }}{{ $$system = .Content }}{{ end }}{{ end }}
{{- $start }}
{{- if or .Tools $$system }}<|im_start|>system{{ "\\n" }}
  {{- if .Tools }}{{ $instruction }}
    {{- range .Tools }}{{ "\\n" }}
      {{- if false }}$known
      {{- else }}{"name": {{ json .Function.Name }}, "description": {{ json .Function.Description }}
        {{- ", " }}"parameters": {{ json .Function.Parameters }}}
      {{- end }}
    {{- end }}
    {{- if $$system }}{{ "\\n\\n" }}{{ end }}
  {{- end }}
  {{- $$system }}{{ $end }}
{{- end }}
{{- range $$i, $$m := .Messages }}
  {{- if or $$i (ne .Role "system") }}<|im_start|>{{ if eq .Role "tool" }}function{{ else }}{{ .Role }}{{ end }}
    {{- "\\n" }}{{ if eq .Role "assistant" }}{{ $thought }}{{ end }}
    {{- .Content }}{{ if and $$m.Content $$m.ToolCalls }}{{ "\\n" }}{{ end }}
    {{- if .ToolCalls }}
      {{- range $$j, $$call := .ToolCalls }}<tool_call>{"name": {{ json .Function.Name }}, "arguments": {{ "{" }}
        {{- $$comma := "" }}
        {{- range $$name, $$value := .Function.Arguments }}
          {{- $$comma }}{{ json $$name }}: {{ json $$value }}{{ $$comma = ", " }}
        {{- end }}}}</tool_call>
        {{- if gt (len (slice $$m.ToolCalls $$j)) 1 }}{{ "\\n" }}{{ end }}
      {{- end }}
    {{- end }}
    {{- $end }}
  {{- end }}
{{- end }}<|im_start|>assistant{{ "\\n" }}{{ $thought }}""")


def modelfile(weights: str, renderer: Renderer, tools: Sequence[Tool], system: str | None, context: int) -> str:
    """For the GGUF file named `weights` beside it. A model that keeps its own chat template gets no TEMPLATE."""
    lines = [
        f"FROM ./{weights}",
        "PARAMETER temperature 0",
        # Ollama's default penalises repeats, and a call repeats the request's values.
        "PARAMETER repeat_penalty 1",
        f"PARAMETER num_ctx {min(context, _CONTEXT)}",
        f"PARAMETER stop {renderer.end_of_turn}",
    ]
    if is_ours(renderer.tokenizer.chat_template):
        lines.append(f'TEMPLATE """{_template(renderer, tools, system)}"""')
    return "\n".join(lines) + "\n"


def _template(renderer: Renderer, tools: Sequence[Tool], system: str | None) -> str:
    """Ollama drops most schema keywords and reorders the rest, so each known tool's trained text is written in."""
    opening, end = "<|im_start|>system\n", renderer.end_of_turn + "\n"

    def listing(*listed: Tool) -> str:
        text = renderer.text(Conversation((Message("system", ""),), listed))
        return text.partition(opening)[2].removesuffix("\n\n" + end)

    instruction = listing(Tool("probe")).partition("\n")[0]
    entries = {tool.name: listing(tool).partition("\n")[2] for tool in tools}
    start, _, rest = renderer.text(Conversation((Message("system", system or ""),))).partition(opening)
    # Ollama itself adds the BOS token of a tokenizer that always starts with one.
    if renderer.tokenizer("a")["input_ids"][0] == renderer.tokenizer.bos_token_id:
        start = ""
    known = "".join(
        f"\n      {{{{- else if eq .Function.Name {_quoted(name)} }}}}{{{{ {_quoted(entry)} }}}}"
        for name, entry in entries.items()
    )
    texts = {"system": rest.removesuffix(end), "start": start, "instruction": instruction, "end": end}
    texts["thought"] = renderer.text(Conversation((Message("user", ""),)), prompt=True).rpartition("assistant\n")[2]
    return _TEMPLATE.substitute({name: _quoted(text) for name, text in texts.items()}, known=known)


def _quoted(text: str) -> str:
    """A Go string, in which no brace or quote ends the template. ASCII, as Ollama drops what it cannot print."""
    return re.sub(r"[^ -~]", lambda match: f"\\U{ord(match[0]):08x}", dumps(text))
