"""What the incident form looks up: in the chat, for a draft, and for one text."""

from dataclasses import replace
from functools import cached_property
from zoneinfo import ZoneInfo

from agent.form import Form
from agent.reading.meanings import meanings_of
from forms.incident.investigation import drafting, rules
from forms.incident.investigation.advice import recommended_action, windows_now
from forms.incident.investigation.duplicates import Duplicates
from forms.incident.investigation.gist import gist
from forms.incident.investigation.inquiry import Inquiries, Inquiry
from forms.incident.investigation.lookups import Lookups
from forms.incident.investigation.memo import Memo
from forms.incident.investigation.questions import settle_subject
from forms.incident.investigation.tools import Toolbox
from forms.incident.investigation.triage import OTHER, SECURITY, Decided, Triage, category_team, owner
from forms.incident.investigation.visible import VisibleTickets
from forms.incident.investigation.words import say
from forms.incident.outages import Outages
from knowledge.company.inventory import Inventory
from knowledge.decoding import tidy
from schemas.errors import FirstlineError
from schemas.investigation import Investigation
from schemas.language import Language
from schemas.lookup import Call
from schemas.request import Draft, Duplicate, Priority, Submission
from schemas.secrets import mask_secrets
from schemas.sheet import Sheet
from schemas.turn import MAX_MESSAGE_CHARACTERS, Answer, Context


class Investigator:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.services = services = form.services
        self.inquiries = Inquiries(services)
        self.triage = Triage(services)
        self.tickets = VisibleTickets(services, self.triage, form.name)
        self.outages = Outages(services)
        self.duplicates = Duplicates(services, self.tickets, self.outages)

    @cached_property
    def toolbox(self) -> Toolbox:
        return Toolbox(self.services, self.tickets)

    def warm_up(self) -> None:
        self.services.company.warm_up()
        self.toolbox.for_audience("operators")
        for classifier in (self.inquiries.classifier, self.triage.classifier):
            classifier.odds(["."])
        self.outages.way(".")

    def answer(self, question: str, affected: list[str], context: Context) -> Answer | None:
        """None for a question that lookups don't answer, such as how to do something."""
        inventory, memo = self.services.company.inventory, Memo(context)
        inquiry = self.inquiries.read(question, inventory)
        if not (inquiry.wants or inquiry.tickets) or not settle_subject(inquiry, affected, inventory):
            return None
        # An error code has the look of a device's name.
        if not inquiry.tickets and any(
            self.form.documents.has_code(each, context.audience) for each in inquiry.unknown
        ):
            return None
        # The form takes the fault, and its draft gets the full set of lookups.
        inquiry.fault = False
        lookups, desk = self._lookups(inventory, context), inventory.teams.for_category(OTHER)
        if not inquiry.sure:
            lookups.by_model(inquiry, desk.team if desk else None)
        lookups.by_rules(inquiry, desk.team if desk else None)
        if not (results := lookups.results):
            unclear = "which_ticket" if "ticket" in inquiry.wants else "which"
            return None if inquiry.names_something and unclear == "which" else Answer(text=memo.say(unclear))
        # What a reporter may not look up may be written down for them, unless it is how things stand now.
        refused = "status" not in inquiry.wants and all(result.outcome == "refused" for result in results)
        if refused and (written := self.form.documents.answer(question, context)).answered:
            return written
        done = [result.lookup for result in results]
        return Answer(text=memo.reply(results), lookups=done, model_calls=lookups.model_calls)

    def known_trouble(self, ids: list[str], context: Context) -> Answer | None:
        """An outage or a maintenance window that is on now. A lookup that fails is no news."""
        inventory, memo = self.services.company.inventory, Memo(context)
        items = [item.id for item in map(inventory.get, ids) if item and item.kind != "site"]
        lookups = self._lookups(inventory, context)
        windows = [Call("get_maintenance_windows", {"item": item}) for item in items]
        lookups.if_allowed([*(rules.status_call(item, inventory) for item in items), *windows])
        news = rules.unwell(lookups.results)
        for result in lookups.results:
            if now := windows_now([result], memo):
                news.append(replace(result, value=[window for _, window in now]))
        if not news:
            return None
        text = f"{memo.say('heads_up')}\n{memo.reply(news)}"
        return Answer(text=text, lookups=[result.lookup for result in lookups.results])

    def same_incident(self, sheet: Sheet, context: Context) -> Duplicate | None:
        values = sheet.values
        if "search_open_tickets" not in (tool.name for tool in self.toolbox.for_audience(context.audience)):
            return None
        return next(
            iter(self.duplicates.of(values.get("symptom", ""), values.get("affected", []), context.audience)), None
        )

    def on_call(self, sheet: Sheet, emergency: bool) -> str | None:
        """The number to ring, for an emergency or a P1 or P2."""
        inventory = self.services.company.inventory
        category, team, priority = self._triaged(sheet, emergency, inventory, "en")
        if not emergency and priority.value > "P2":
            return None
        choices = (
            team,
            category_team(category.value, inventory.teams, "en"),
            category_team(OTHER, inventory.teams, "en"),
        )
        teams = (inventory.teams.get(choice.value) for choice in choices if choice)
        return next((each.on_call for each in teams if each and each.on_call), None)

    def draft(self, submission: Submission) -> Draft:
        """Rules alone choose its lookups, so the same report always gets the same draft."""
        inventory, language = self.services.company.inventory, self.services.settings.language
        now = submission.at.astimezone(ZoneInfo(submission.timezone))
        context = Context("system", "operators", language, now, submission.conversation)
        values, memo = submission.sheet.values, Memo(context)
        category, team, priority = self._triaged(submission.sheet, submission.emergency, inventory, language)
        draft = Draft(
            title=drafting.title(submission, language),
            description=drafting.description(submission, self.form.rows(submission.sheet, language, now), language),
            category=category.value,
            priority=priority.value,
            team=team and team.value,
            reasons=_reasons(category, team, priority, language),
            affected=values.get("affected", []),
            site=values.get("site"),
            flags=[memo.say(f"flag.{name}") for name in ("emergency", "abandoned") if getattr(submission, name)],
        )
        if submission.kind == "me_too":
            return self._joined(draft, submission.same_as or "", language)

        inquiry = self._inquiry(submission.sheet, inventory)
        # A compromise goes to its own team, which the memo must name beside the item's owner.
        inquiry.teams = [team.value] if team else []
        lookups = self._lookups(inventory, context)
        lookups.by_rules(inquiry, None)
        draft.memo = memo.findings(lookups.results)
        draft.flags += [memo.window(name, window) for name, window in windows_now(lookups.results, memo)]
        draft.duplicates = self.duplicates.of(values.get("symptom", ""), draft.affected, "operators")
        if submission.kind == "report":
            known = [name for name in draft.affected if inventory.get(name)]
            draft.group_key = self.outages.key(values.get("symptom", ""), known)
        return draft

    def investigate(self, text: str, context: Context, lookups: bool = True) -> Investigation:
        text, inventory, language = _checked(text), self.services.company.inventory, context.language
        stated = gist(text, self.form, meanings_of(self.form))
        inquiry = self.inquiries.read(text, inventory, stated.working)
        category = Decided(OTHER, say("reason.category.none", language))
        priority = Decided[Priority]("P4", category.reason)
        if inquiry.fault:
            category = self.triage.category(inquiry.account, inquiry.items, language)
            priority = self.triage.priority(stated.values, category.value, language)
        team = self._named_team(inquiry, inventory, context)
        fallback = None if team else category_team(category.value, inventory.teams, language)
        routed = (team or fallback or Decided("", "")).value or None

        found, memo = self._lookups(inventory, context), Memo(context)
        if lookups:
            found.by_model(inquiry, routed)
            found.by_rules(inquiry, routed)
        return Investigation(
            summary=drafting.headline(text),
            category=category.value,
            priority=priority.value,
            team=team and team.value,
            fallback_team=fallback and fallback.value,
            affected=[item.id for item in inquiry.items or inquiry.sites],
            reasons=_reasons(category, team or fallback, priority, language),
            findings=memo.findings(found.results),
            recommended_action=recommended_action(inquiry, category.value, routed, found.results, memo),
            lookups=[result.lookup for result in found.results],
            model_calls=found.model_calls,
        )

    def _lookups(self, inventory: Inventory, context: Context) -> Lookups:
        return Lookups(self.services, self.toolbox, inventory, context)

    def _inquiry(self, sheet: Sheet, inventory: Inventory) -> Inquiry:
        values = sheet.values
        text = "\n".join(filter(None, (values.get("symptom"), values.get("error_message"))))
        others = [name for name in values.get("affected", []) if not inventory.get(name) and name not in text]
        inquiry = Inquiry(" ".join([*others, text]).strip(), fault=True)
        inquiry.take(values.get("affected", []), inventory)
        return inquiry

    def _triaged(
        self, sheet: Sheet, emergency: bool, inventory: Inventory, language: Language
    ) -> tuple[Decided[str], Decided[str] | None, Decided[Priority]]:
        inquiry = self._inquiry(sheet, inventory)
        category = Decided(SECURITY, say("reason.category.emergency", language))
        if not emergency:
            category = self.triage.category(inquiry.text, inquiry.items, language)
        by_category = category_team(category.value, inventory.teams, language)
        for_security = category.value == SECURITY and inventory.teams.for_category(SECURITY)
        team = by_category if for_security else owner(inquiry.items or inquiry.sites, language) or by_category
        return category, team, self.triage.priority(sheet.values, category.value, language)

    def _named_team(self, inquiry: Inquiry, inventory: Inventory, context: Context) -> Decided[str] | None:
        language = context.language
        named = [Decided(team, say("reason.team.named", language)) for team in inquiry.teams]
        tickets = (self.tickets.get(id, context.audience) for id in inquiry.tickets)
        of_tickets = [
            Decided(team, say("reason.team.ticket", language, ticket=ticket.id))
            for ticket in tickets
            if ticket and (team := getattr(ticket, "team", None))
        ]
        asked_for = named if "contact" in inquiry.wants and not inquiry.fault else []
        choices = (*asked_for, owner(inquiry.items, language), *named, *of_tickets, owner(inquiry.sites, language))
        return next(filter(None, choices), None)

    def _joined(self, draft: Draft, same_as: str, language: Language) -> Draft:
        """A "me too" is delivered as a comment, so it takes after what it joins."""
        joined = self.tickets.get(same_as, "operators")
        if joined is None:
            return draft
        taken = {name: value for name in ("category", "team", "priority") if (value := getattr(joined, name, None))}
        reasons = draft.reasons | dict.fromkeys(taken, say("reason.joined", language, ticket=joined.id))
        title = say("draft.me_too", language, title=joined.title)
        return draft.model_copy(update={**taken, "title": title, "reasons": reasons})


def _reasons(
    category: Decided[str], team: Decided[str] | None, priority: Decided[Priority], language: Language
) -> dict[str, str]:
    why_team = team.reason if team else say("reason.team.none", language)
    return {"category": category.reason, "priority": priority.reason, "team": why_team}


def _checked(text: str) -> str:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise FirstlineError(
            f"The text is longer than {MAX_MESSAGE_CHARACTERS:,} characters. Send the part that matters."
        )
    text = tidy(text).encode(errors="replace").decode().strip()
    if not text:
        raise FirstlineError("The text is empty. Describe the problem.")
    return mask_secrets(text)
