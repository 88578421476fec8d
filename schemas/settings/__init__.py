"""A site's settings, from `FIRSTLINE_*` variables or `firstline.toml` in its home."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_cache_path, user_data_path
from pydantic import AfterValidator, Field, SecretStr
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, TomlConfigSettingsSource
from tzlocal import get_localzone

from schemas.language import Language
from schemas.settings.desk import DeskSettings
from schemas.settings.monitoring import MonitoringSettings
from schemas.settings.runbooks import RunbookSettings
from schemas.settings.server import ServerSettings
from schemas.settings.sign_in import SignInSettings
from schemas.settings.tracker import TrackerSettings
from schemas.settings.triage import TriageSettings

DEFAULT_HOME = user_data_path("firstline") / "site"


Folder = Annotated[Path, AfterValidator(Path.expanduser)]


class SettingsFile(TomlConfigSettingsSource):
    def _read_file(self, file_path: Any) -> dict[str, Any]:
        # Notepad starts a file with a byte-order mark.
        return tomllib.loads(file_path.read_text(encoding="utf-8-sig"))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FIRSTLINE_", env_nested_delimiter="__", env_ignore_empty=True, hide_input_in_errors=True
    )

    home: Folder = Field(DEFAULT_HOME, description="The folder with all of a site's data.")
    cache: Folder = Field(user_cache_path("firstline"), description="Where converted and fitted models are kept.")
    timezone: ZoneInfo = Field(default_factory=get_localzone, description="The zone of a message that names none.")
    language: Language = Field("en", description="The language of drafts, and of a message that shows none.")
    forms: list[str] = Field(["incident"], min_length=1, description="The forms that reporters can choose from.")

    model: str | None = Field(None, description="A chat model's name. Setting it turns the language model on.")
    model_timeout: float = Field(20, gt=0, description="Seconds for a call to the model, retries included.")
    model_method: Literal["json_schema", "function_calling", "json_mode"] = Field(
        "json_schema", description="How structured output is requested; some servers support only one way."
    )
    encoder: str = Field(
        "ibm-granite/granite-embedding-107m-multilingual",
        description="A BERT-style sentence encoder: its name on Hugging Face, or a folder.",
    )

    database_url: SecretStr | None = Field(None, description="A PostgreSQL URL, in place of SQLite in the home.")
    chroma_url: str | None = Field(None, description="A Chroma server, in place of the index in the home.")

    server: ServerSettings = ServerSettings()
    sign_in: SignInSettings = SignInSettings()
    runbooks: RunbookSettings = RunbookSettings()
    triage: TriageSettings = TriageSettings()
    monitoring: MonitoringSettings = MonitoringSettings()
    desk: DeskSettings = DeskSettings()
    tracker: TrackerSettings = TrackerSettings()

    @classmethod
    def settings_customise_sources(  # type: ignore[override]
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        **unused: Any,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        home = init_settings().get("home") or os.environ.get("FIRSTLINE_HOME") or DEFAULT_HOME
        return init_settings, env_settings, SettingsFile(settings_cls, Path(home).expanduser() / "firstline.toml")
