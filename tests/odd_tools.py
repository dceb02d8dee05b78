"""Toolsets that are valid, and unlike the bank's."""


def tool(name, description="", required=(), more=None, **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required), **(more or {})}
    return {"name": name, "description": description, "parameters": parameters}


TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
NODE = {
    "type": "object",
    "required": ["label"],
    "properties": {"label": TEXT, "children": {"type": "array", "items": {"$ref": "#/$defs/node"}}},
}
ODD = {
    "one_tool": [tool("get_tide", "Get the tide times at a port.", ["port"], port=TEXT, days=WHOLE)],
    "no_parameters": [tool("ping"), tool("reboot_router", "Restart the router."), tool("_")],
    "one_bare_tool": [tool("get_time")],
    "no_descriptions": [tool("f", "", ["a"], a=TEXT, b=WHOLE), tool("g2", "", ["x"], x={}, y={"type": "boolean"})],
    "non_ascii": [
        tool("天気を調べる", "都市の天気を返す。", ["都市"], 都市=TEXT, 単位={"enum": ["摂氏", "華氏"]}),
        tool("créer_tâche", "Crée une tâche.", ["intitulé"], intitulé=TEXT),
    ],
    "punctuated_names": [
        tool("math.factorial", "Compute n! (exactly).", ["n.value"], **{"n.value": WHOLE, "n": TEXT, "first.x": TEXT}),
        tool("list_logs", "List logs {all|some}.", ["a=b"], **{"a=b": TEXT, "tag[0]": TEXT, "~x": TEXT, "$": WHOLE}),
        tool("get_log", "Get a log.", ["log_id", "{x}"], log_id=TEXT, **{"{x}": TEXT, "...": TEXT, "0": WHOLE}),
    ],
    "limits": [
        tool(
            "register_part",
            "Register a part.",
            ["serial", "ratio", "depth", "code", "sizes", "secret"],
            serial=TEXT | {"pattern": r"^[A-Z]{2}-\d{4}(/[xy])?$"},
            ratio={"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 0.01},
            depth=WHOLE | {"minimum": -90, "maximum": -10, "multipleOf": 7},
            code=TEXT | {"minLength": 40, "maxLength": 40},
            sizes={"type": "array", "items": WHOLE, "minItems": 3, "maxItems": 3, "uniqueItems": True},
            secret=TEXT | {"pattern": r"^(?=.*\d)[^\s/]{8,}$"},
        ),
        tool("set_gain", "Set the gain.", ["gain"], gain=WHOLE | {"minimum": 0.5, "maximum": 3.5}, tag={"const": 1}),
    ],
    "recursive": [
        tool("draw_tree", "Draw a tree.", ["root"], {"$defs": {"node": NODE}}, root={"$ref": "#/$defs/node"}),
        tool("add_filter", "Add a filter.", ["field"], field=TEXT, inner={"$ref": "#"}),
        tool(
            "pay", "Pay a bill.", [], {"oneOf": [{"required": ["iban"]}, {"required": ["card"]}]}, iban=TEXT, card=TEXT
        ),
    ],
}
