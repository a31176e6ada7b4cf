"""Brings two saves to one shape, so that only what they hold can differ and not how they spell it."""

from .state_diff import Json, Number

Record = dict[str, Json]

_OF_THE_FILE = ("troupe_save", "checksum", "schema", "defaults")


def _record(value: Json) -> Record:
    return value if isinstance(value, dict) else {}


def _items(value: Json) -> list[Json]:
    return value if isinstance(value, list) else []


def _completed(own: Record, defaults: Record) -> Record:
    """An object with all that it left to its defaults."""
    whole = defaults | own
    for group in ("builtin", "fields"):
        if isinstance(whole.get(group), dict):
            whole[group] = {**_record(defaults.get(group)), **_record(whole[group])}
    builtin, usual = _record(whole.get("builtin")), _record(_record(defaults.get("builtin")).get("transform"))
    if isinstance(builtin.get("transform"), dict):
        builtin["transform"] = {**usual, **_record(builtin["transform"])}
    if isinstance(whole.get("components"), dict):
        parts, usual = _record(own.get("components")), _record(defaults.get("components"))
        whole["components"] = {
            name: _numbered(_completed(_record(parts.get(name)), _record(usual.get(name))), whole.get("serial"))
            for name in usual | parts
        }
    return whole


def _numbered(component: Record, actor_serial: Json) -> Record:
    offset = component.pop("serial_offset", None)
    if isinstance(offset, Number) and isinstance(actor_serial, Number) and (offset.text + actor_serial.text).isdigit():
        component.setdefault("serial", Number(str(int(actor_serial.text) + int(offset.text))))
    return component


def _object(value: Json, defaults: Record) -> Json:
    if not isinstance(value, dict):
        return value
    name = value.get("class")
    whole = _completed(value, _record(defaults.get(name) if isinstance(name, str) else None))
    if isinstance(value.get("attached"), list):
        whole["attached"] = [_object(each, defaults) for each in _items(value["attached"])]
    if "player_state" in value:
        whole["player_state"] = _object(value["player_state"], defaults)
        whole.setdefault("pawn", None)
    return whole


def _whole(save: Record) -> Record:
    whole = {key: value for key, value in save.items() if key not in _OF_THE_FILE}
    for key in ("actors", "controllers"):
        if isinstance(save.get(key), list):
            whole[key] = [_object(each, _record(save.get("defaults"))) for each in _items(save[key])]
    return whole


def _without(value: Json, *keys: str) -> Record:
    return {key: each for key, each in _record(value).items() if key not in keys}


def _is_zero(value: Json) -> bool:
    if isinstance(value, Number):
        return not value.text.strip("0.")
    return all(map(_is_zero, value)) if isinstance(value, list) else not value


def _held(values: list[Record], *identity: str) -> list[Json]:
    """Those that are not at rest."""
    return [each for each in values if not _is_zero(list(_without(each, *identity).values()))]


def _input_from_1(old: Record) -> Record:
    seats = [(Number(str(number)), _record(seat)) for number, seat in enumerate(_items(old.get("seats")))]
    gamepads: list[Record] = [{**_record(seat.get("gamepad")), "seat": number} for number, seat in seats]
    actions: list[Record] = [
        {**_record(state), "seat": number, "action": name}
        for number, seat in seats
        for name, state in _record(seat.get("actions")).items()
    ]
    held: Record = {"gamepads": _held(gamepads, "seat"), "actions": _held(actions, "seat", "action")}
    return {**_without(old, "mouse", "seats"), **_record(old.get("mouse")), **held}


def _from_1(save: Record) -> Record:
    if save.get("holds") != "game":
        return save
    pairs = [_items(pair) for pair in _items(save.get("overlaps"))]
    voices: Record = {
        _slot(_record(voice).get("slot")): _without(voice, "slot") for voice in _items(save.get("voices"))
    }
    moved: Record = {
        "engine": _without(save.get("engine"), "last_voice"),
        "view": {"camera": save.get("camera")},
        "history": {"length": save.get("history")},
        "collision": {"overlaps": [dict(zip("ab", pair, strict=False)) for pair in pairs]},
        "sound": {"last_voice": _record(save.get("engine")).get("last_voice"), "voices": voices},
        "assets": _assets([(_record(e).get("name") or _record(e).get("path"), e) for e in _items(save.get("assets"))]),
        "input": _input_from_1(_record(save.get("input"))),
    }
    return {**_without(save, "camera", "overlaps", "voices"), **moved}


def _slot(number: Json) -> str:
    return f"slot_{number.text if isinstance(number, Number) else number}"


def _assets(entries: list[tuple[Json, Json]]) -> Record:
    return {str(name): {"lasting": _record(entry).get("lasting")} for name, entry in entries}


def _asset_name(entry: Json) -> Json:
    asset = _record(entry).get("texture") or _record(entry).get("model") or _record(entry).get("font")
    return asset.get("path") if isinstance(asset, dict) else asset


def _to_meet_1(save: Record) -> Record:
    """Format 1 names no kind for a declared asset, and has no free voices."""
    if save.get("holds") != "game":
        return save
    sound = _record(save.get("sound"))
    voices: Record = {
        f"slot_{slot}": voice
        for slot, voice in enumerate(_items(sound.get("voices")))
        if not _is_zero(_record(voice).get("id"))
    }
    loaded = _items(_record(save.get("assets")).get("loaded"))
    return {**save, "sound": {**sound, "voices": voices}, "assets": _assets([(_asset_name(e), e) for e in loaded])}


def _unquoted(value: Json) -> Json:
    """Format 2 writes a whole number as a string from a lower size than format 1 did."""
    digits = value.removeprefix("-") if isinstance(value, str) else ""
    return Number(str(value)) if digits.isdecimal() and len(digits) < 20 and int(digits) > 2**53 else value


def _shared(before: Json, after: Json, path: tuple[str, ...] = ()) -> tuple[Json, Json]:
    """Drops what only one format writes: the engine's own fields, unused variants, and the seats that are free."""
    if isinstance(before, list) and isinstance(after, list):
        pairs = [_shared(old, new, path) for old, new in zip(before, after, strict=False)]
        rests = [
            [] if path == ("world", "seats") and _is_zero(s[len(pairs) :]) else s[len(pairs) :] for s in (before, after)
        ]
        return [old for old, _ in pairs] + rests[0], [new for _, new in pairs] + rests[1]
    if not (isinstance(before, dict) and isinstance(after, dict)):
        if isinstance(before, Number) != isinstance(after, Number):
            return _unquoted(before), _unquoted(after)
        return before, after
    loose = path[-1:] in (("builtin",), ("world",), ("camera",)) or ("kind" in before and "kind" in after)
    old, new = (
        {key: side[key] for key in side if not loose or (key in before and key in after)} for side in (before, after)
    )
    for key in old.keys() & new.keys():
        old[key], new[key] = _shared(old[key], new[key], (*path, key))
    return old, new


def comparable(before: Record, after: Record) -> tuple[Record, Record]:
    is_old = [save.get("troupe_save") == Number("1") for save in (before, after)]
    before, after = _whole(before), _whole(after)
    if is_old[0] == is_old[1]:
        return before, after
    first, second = (_from_1, _to_meet_1) if is_old[0] else (_to_meet_1, _from_1)
    old, new = _shared(first(before), second(after))
    return _record(old), _record(new)
