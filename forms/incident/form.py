"""The incident form. It uses only what `Form` offers to any form."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

from agent.conversation import Conversation
from agent.form import Form, Observation
from agent.slots import Slot
from forms.incident.investigator import Investigator
from schemas.commands import Clear, Command, Set
from schemas.incident import IncidentRequest
from schemas.request import Draft, Submission
from schemas.sheet import Sheet
from schemas.turn import Answer, Context

_searches = ThreadPoolExecutor(thread_name_prefix="suggestion")


class IncidentForm(Form):
    model = IncidentRequest
    folder = Path(__file__).parent
    asks_optional = False

    @cached_property
    def investigator(self) -> Investigator:
        return Investigator(self)

    def needs(self, slot: Slot, values: Mapping[str, Any]) -> bool:
        if slot.name == "site" and (affected := values.get("affected")):
            inventory = self.services.company.inventory
            if not any(inventory.get(item) for item in affected):
                return True
        return super().needs(slot, values)

    def implied(self, before: Sheet, after: Sheet) -> list[Command]:
        """A device's site comes from the inventory, and goes when the device does."""
        affected = after.values.get("affected", [])
        if affected == before.values.get("affected", []):
            return []
        inventory = self.services.company.inventory
        sites = {item.site: item.id for name in affected if (item := inventory.get(name)) and item.site}
        if len(sites) == 1:
            return [Set("site", site, device) for site, device in sites.items()]
        held = after.entries.get("site")
        return [Clear("site")] if held and held.evidence[0].origin == "inventory" and held.value not in sites else []

    def observe(self, conversation: Conversation, changed: list[str], context: Context) -> Observation:
        sheet, said = conversation.sheet, conversation.once
        values, remarks = sheet.values, dict[str, Answer | None]()
        if conversation.emergency and "emergency" not in said:
            remarks["emergency"] = self._first_aid(sheet, context)
        described = {"symptom", "affected"} & set(changed) and "symptom" in values and not conversation.emergency
        suggesting = "symptom" in changed and described and "suggestion" not in said
        # The runbooks are searched on another core meanwhile.
        suggestion = _searches.submit(self._suggestion, values["symptom"], context) if suggesting else None
        if "affected" in changed:
            new = [item for item in values.get("affected", []) if f"trouble {item}" not in said]
            remarks |= {f"trouble {item}": self.investigator.known_trouble([item], context) for item in new}
        duplicate = self.investigator.same_incident(sheet, context) if described else None
        if suggestion and not (duplicate or any(remarks.values())):
            remarks["suggestion"] = suggestion.result()
        urgent = values.get("impact") in ("site", "everyone") and values.get("urgency", "blocked") == "blocked"
        return Observation({key: remark for key, remark in remarks.items() if remark}, duplicate, urgent)

    def _first_aid(self, sheet: Sheet, context: Context) -> Answer:
        steps = self.documents.first_steps(sheet.values.get("symptom", ""), context, compromise=True) or Answer(text="")
        number = self.investigator.on_call(sheet, emergency=True)
        call = self.say("emergency.call", context.language, number=number) if number else ""
        lines = [self.say("emergency.opening", context.language), call, steps.text]
        return steps.model_copy(update={"text": "\n".join(filter(None, lines))})

    def _suggestion(self, symptom: str, context: Context) -> Answer | None:
        steps = self.documents.suggest(symptom, context)
        return steps and steps.model_copy(update={"text": self.say("suggestion", context.language, steps=steps.text)})

    def answer(self, question: str, conversation: Conversation, context: Context) -> Answer:
        looked_up = self.investigator.answer(question, conversation.sheet.values.get("affected", []), context)
        return looked_up or super().answer(question, conversation, context)

    def receipt_notes(self, conversation: Conversation, context: Context) -> list[str]:
        number = self.investigator.on_call(conversation.sheet, conversation.emergency)
        return [self.say("on_call", context.language, number=number)] if number else []

    def draft(self, submission: Submission) -> Draft:
        return self.investigator.draft(submission)

    def warm_up(self) -> None:
        super().warm_up()
        self.investigator.warm_up()
