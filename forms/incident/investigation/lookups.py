"""Runs the lookups for an inquiry: a model's choices if there is one, then whatever the rules still ask for."""

from collections.abc import Iterable
from functools import partial

from agent.executor import Task
from agent.services import Services
from forms.incident.investigation import rules
from forms.incident.investigation.inquiry import Inquiry
from forms.incident.investigation.tools import Toolbox
from knowledge.company.inventory import Inventory
from schemas.lookup import Call, Result
from schemas.turn import Context


class Lookups:
    def __init__(self, services: Services, toolbox: Toolbox, inventory: Inventory, context: Context) -> None:
        self.services = services
        self.inventory = inventory
        self.context = context
        self.task = Task(services.executor, toolbox.for_audience(context.audience), context)
        self.model_calls = 0

    @property
    def results(self) -> list[Result]:
        return self.task.results

    def by_model(self, inquiry: Inquiry, team: str | None) -> None:
        """The model can add to what the rules would find, and never take from it."""
        model = self.services.model
        if model is None or not self.services.settings.triage.model_rounds:
            return
        from agent.tool_loop import ToolLoop

        only_contact = inquiry.wants == ["contact"] and not inquiry.fault
        offered = [tool for tool in self.task.tools.values() if not only_contact or tool.name == "get_team_contact"]
        vet = partial(rules.vetted, inquiry=inquiry, inventory=self.inventory, team=team)
        self.model_calls += ToolLoop(model, self.task, offered, vet).run(inquiry.text) if offered else 0

    def by_rules(self, inquiry: Inquiry, team: str | None) -> None:
        with self.task.recorded_together():
            self._follow_rules(inquiry, team)

    def _follow_rules(self, inquiry: Inquiry, team: str | None) -> None:
        wants = inquiry.wants
        if inquiry.fault or "everything" in wants:
            alerts = ["alerts"] if self.services.settings.monitoring.alertmanager and inquiry.items else []
            self.if_allowed(rules.calls_for(inquiry, [*rules.FOR_A_FAULT, *alerts], self.inventory, team))
        self.task.run(rules.calls_for(inquiry, wants, self.inventory, team))
        for_operators = self.context.audience == "operators"
        self.if_allowed(rules.follow_ups(self.results, self.inventory, interfaces=for_operators))
        if for_operators and (inquiry.fault or inquiry.advice):
            # Monitoring's words are often closer to a runbook's than the reporter's are.
            text = "\n".join([inquiry.text, *(result.value.message for result in rules.unwell(self.results))])
            self.if_allowed(rules.calls_for(Inquiry(text), ["runbook"], self.inventory, team))

    def if_allowed(self, calls: Iterable[Call]) -> None:
        """For lookups that nobody asked for, and so nobody needs to be refused."""
        self.task.run([call for call in calls if call.tool in self.task.tools])
