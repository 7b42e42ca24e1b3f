"""Charaeno's summary of a sheet."""

from typing import Any

from gunbai.engine.combatants.sheet_model import WEAPON_COLUMNS, Sheet, Status
from gunbai.files.sheets.json_values import lines_of, mapping_of, rows_of, text_of
from gunbai.text.phrases import InputError

_WEAPON_KEYS = ("name", "value", "damage", "range", "attacks", "ammo", "hp", "malfunction")


def read(record: dict[str, Any]) -> Sheet | None:
    """Its palette is left unread, since it only repeats the rest."""
    summary = mapping_of(record)
    if "wapons" in summary:  # So spelt in the site's other, detailed shape.
        raise InputError("error-not-the-summary")
    if not {"characteristics", "attribute", "skills"} <= summary.keys():
        return None
    sheet = Sheet(text_of(summary.get("name")))
    for label, value in (mapping_of(summary["characteristics"]) | mapping_of(summary["attribute"])).items():
        if gauge := mapping_of(value):
            sheet.statuses.append(Status(label, text_of(gauge.get("value")), text_of(gauge.get("max"))))
        else:
            sheet.values[label] = text_of(value)
    sheet.skills = [
        (text_of(row.get("name")), text_of(row.get("value"))) for row in rows_of(summary["skills"])
    ]
    sheet.weapons = [
        {column: text_of(row.get(key)) for column, key in zip(WEAPON_COLUMNS, _WEAPON_KEYS, strict=True)}
        for row in rows_of(summary.get("weapons"))
    ]
    owned = (
        f"{text_of(row.get('name'))} {text_of(row.get('detail'))}"
        for row in rows_of(summary.get("possessions"))
    )
    sheet.notes = lines_of(*owned, summary.get("artifactsandspells"), summary.get("note"))
    return sheet
