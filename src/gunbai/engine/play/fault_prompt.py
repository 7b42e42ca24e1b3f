"""What is played in place of a step that raised: a question for the GM."""

from functools import partial
from typing import Any

from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import Option
from gunbai.engine.decisions.overrides import SKIP, Overrides, log, skip, suspend, suspendable
from gunbai.engine.fight import Fight
from gunbai.engine.rules.faults import Fault
from gunbai.engine.rules.hooks import Steps
from gunbai.text.phrases import phrase


class _FaultPrompt(Decision):
    @property
    def trivial(self) -> bool:
        """Even if trying again is all there is, the GM may want to change something first."""
        return False


def ask_about_fault(fight: Fight[Any], fault: Fault) -> Steps[None]:
    """It runs no hook, so whatever broke the step can't break this."""
    state, fight.acting = fight.state, Overrides.id
    state.unattended = False
    slot = state.now = state.agenda.pop(0) if state.agenda else None
    log(fight, phrase("gm-stalled"))
    log(fight, fault.description, secret=True)
    options = []
    if fault.rule in suspendable(fight):
        options.append(Option("suspend-culprit", partial(suspend, fight, fault.rule)))
    if slot:
        options.append(Option(SKIP, partial(skip, fight)))
    who = fight[slot.who] if slot and slot.who else next(iter(state.combatants.values()))
    about = {"fault": fault.description}
    choice = yield from fight.ask(
        _FaultPrompt(fight, "stalled", who, options=options, about=about, referee=True, by_right=True)
    )
    if slot and choice.verb != SKIP:
        state.agenda.insert(0, slot)
    state.now = None
