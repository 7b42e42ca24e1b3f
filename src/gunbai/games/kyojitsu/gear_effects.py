"""The line that says what a technique, a spell or an item does, made from its own values."""

from gunbai.games.kyojitsu.gear import Art, Technique
from gunbai.text.phrases import Phrase, phrase


def technique_effect(technique: Technique) -> Phrase:
    form, attacks = technique.form, technique.use == "attack"
    parts = [
        technique.chance and phrase("with-accuracy" if attacks else "with-chance", amount=technique.chance),
        technique.lethality and phrase("with-lethality", amount=technique.lethality),
        technique.pierce and phrase("with-pierce", amount=technique.pierce),
        technique.cushion and phrase("with-cushion", amount=technique.cushion),
        technique.inflicts and phrase("with-condition", state=phrase(f"effect-{technique.inflicts}")),
    ]
    if form:
        use = phrase("technique-form", way=phrase(f"way-{form.way}"), power=str(form.power))
    else:
        use = phrase(f"technique-as-{technique.use}")
    details = [part for part in parts if part]
    return phrase("use-and-details", use=use, details=details) if details else use


def art_effect(art: Art) -> Phrase:
    parts = [
        art.power and phrase("with-power", power=str(art.power), item=art.element or "none"),
        art.heals and phrase("with-healing", power=str(art.heals)),
        art.inflicts and phrase("with-condition", state=phrase(f"effect-{art.inflicts}")),
        art.grants and phrase(f"with-{art.grants}", phases=art.lasts),
        art.traits and phrase("with-traits"),
    ]
    use = phrase(f"art-at-{'area' if art.area else art.aim}", reach=str(art.reach), area=art.area)
    details = [part for part in parts if part]
    return phrase("use-and-details", use=use, details=details) if details else use
