"""Settings: loading, searching and answering from runbooks."""

from pydantic import BaseModel, Field, SecretStr


class RunbookSettings(BaseModel, extra="forbid"):
    max_megabytes: int = Field(50, gt=0, description="The largest file that is read as a runbook.")
    encoder: str | None = Field(None, description="An encoder for runbooks alone. Unset, it is `encoder`.")
    reranker: str = Field(
        "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
        description="The cross-encoder that judges whether a passage answers: its name on Hugging Face, or a folder.",
    )
    embeddings_url: str | None = Field(
        None, description="An OpenAI-compatible server, such as https://api.openai.com/v1, that runs `encoder`."
    )
    embeddings_key: SecretStr | None = Field(None, description="That server's API key, if it needs one.")
    embeddings_timeout: float = Field(10, gt=0, description="Seconds for a call to that server.")
