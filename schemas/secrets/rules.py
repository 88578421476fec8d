"""Finds secrets by the words, commands and markup around them. Repeats are bounded, to keep the time linear."""

from collections.abc import Callable, Iterator

from schemas.secrets.shapes import (
    always,
    has_no_state,
    is_kana_phrase,
    is_key,
    is_mixed,
    is_phrase,
    is_stated,
    is_strong,
    looks_made_up,
    not_a_state,
    not_all_states,
    not_an_amount,
)
from schemas.secrets.words import CODE, KEY, MASK, PASSWORD, SETTING, compiled

# A pattern's group `secret` is masked when the test passes for it and the text that follows.
type Rule = tuple[str, Callable[[str, str], bool]]

_WHOSE = r"(?: (?:for|on|of|to|i|that|they|it|you|we)\b(?: [\w@.'-]{1,40}){1,4}?)??"
_IS = (
    r"(?:(?:'s|\s(?:is|was|are|should be|used to be|(?:is |was )?(?:set|reset|changed) to))"
    r"(?: (?:now|still|just|currently|actually))?[:,]?\s{1,3}| ?[はが][、:]? ?(?:たしか|確か|多分|たぶん)?| - )"
)
_EQUALS = r"""["']?[ \t]{0,3}(?:=>|[:=])[ \t]{0,3}(?:\r?\n(?=[!-~]+\r?(?:\n|$)))?"""
_QUOTED = r"""["“'‘「『`](?P<secret>[^"”'’」』`\n]{1,200})["”'’」』`]"""
_TOKEN = r"(?![\"'`])(?P<secret>[!-~]{1,4000}+)"
# A whole word of the characters that passwords are made of, so no part of an address or a path.
_WORD = r"(?P<secret>(?=[^\s\d]{0,40}\d)[\w!#$%&*^@-]{6,48}+)(?![.:/\\=]\w)"
_STARTS = r"(?<![\w!#$%&*^@/\\=?+-])(?<!\w\.)"
_ACCOUNT = r"(?<![!-~])(?-i:[a-z][\w.@\\-]{1,60}+|[A-Z]{2,15}\\[\w.-]{1,40}+|(?<=[^\x00-\x7f]))"
_VALUE = r"""(?P<secret>(?<=")[^"\n]{1,200}+|(?<=')[^'\n]{1,200}+|(?<!["'])[^\s"']{1,200}+)"""
_CONTENT = r"\s{0,40}+(?:<!\[CDATA\[)?+(?P<secret>[^<\n]{1,200}?)(?:\]\]>)?\s{0,40}+</"

# Credentials that their issuers make recognisable.
_ISSUED = (
    r"flt_[\w-]{40,}",  # Firstline
    r"(?:sk|rk)[-_](?=[\w-]{0,60}\d)[\w-]{16,}",  # OpenAI, Stripe and others
    r"gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}",  # GitHub, GitLab
    r"xox[a-z]-[\w-]{10,}",  # Slack
    r"(?:AKIA|ASIA)[A-Z\d]{16}",  # AWS
    r"AIza[\w-]{30,}|ya29\.[\w-]{20,}",  # Google
    r"(?:hf|npm)_[A-Za-z\d]{30,}",  # Hugging Face, npm
    r"ATATT[\w=-]{20,}",  # Atlassian
    r"SG\.[\w-]{16,}\.[\w-]{16,}",  # SendGrid
    r"eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*",  # a JSON web token
    r"(?:\d{6}-){7}\d{6}",  # BitLocker
)

_ANYWHERE: list[Rule] = [
    # Formats, protocols and commands
    (r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----\s*+(?P<secret>(?:[^-]|-(?!----))++)", always),
    (rf"(?<![\w-])(?P<secret>(?-i:{'|'.join(_ISSUED)}))", always),
    (r"hooks\.slack\.com/services/(?P<secret>[\w/]{20,})", always),
    (r"://[^\s/:@]{0,100}:(?P<secret>[^\s/]{1,200})@", always),
    (
        r"\b(?:authorization[\"']?: ?[\"']?(?:basic|token|bearer)|bearer(?= [\w.~+/-]{0,40}\d)) "
        r"(?P<secret>[\w.~+/=-]{6,})",
        not_a_state,
    ),
    (r"(?m)^(?:set-)?cookie: (?P<secret>\S{1,200}=[^\r\n]+)", always),
    (r"[?&;](?:sig|signature|key|code|x-amz-signature)=(?P<secret>[\w%.~+/=-]{16,})", always),
    (
        r"\b(?:(?:curl\b[^\n]{0,200}? (?:-u|--user) ?[\w.@-]{1,60}:)|mysql\w{0,5}\b[^\n]{0,200}? -p|sshpass -p ?)"
        r"(?P<secret>[!-~]{3,})",
        always,
    ),
    (
        r"(?:\b(?:enable secret|snmp-server community|pre-shared-key|key-string)|--password|--token)(?: \d)? "
        r"(?P<secret>[!-~]{3,})",
        not_a_state,
    ),
    (rf"\bnet use\b[^\n]{{0,200}}? /u(?:ser)?:\S{{1,100}} (?!/)[\"']?{_VALUE}", looks_made_up),
    (rf"\bnet (?:use (?:\S{{1,4}} )?\\\\\S{{1,200}}|user \S{{1,100}}) (?!/)[\"']?{_VALUE}", looks_made_up),
    (r"\bsmbclient\b[^\n]{0,200}? -U ?[\w.@\\/-]{1,60}%(?P<secret>[!-~]{3,})", always),
    (rf"\bConvertTo-SecureString (?:-String )?{_QUOTED}", not_a_state),
    # A message that is only a password, or an account and its password
    (rf"\A\s*+(?:{_ACCOUNT} ?/ ?)?(?=\S{{8}})(?![\w-]{{1,48}}#\d\d?\b){_WORD}(?:です)?[.。]?\s*+\Z", is_strong),
    (rf"(?:{PASSWORD}|{KEY}|{CODE})(?:{_EQUALS}|{_WHOSE}{_IS}){_QUOTED}(?!と(?:表示|出))", not_all_states),
    # Keys and one-time codes
    (rf"{KEY}(?:{_EQUALS}[\"']?|{_WHOSE}{_IS}| )(?P<secret>[\w.~+/=!@#$%^*-]{{6,4000}}+)", is_key),
    (
        rf"{CODE}(?:{_EQUALS}|{_WHOSE}{_IS}| ?\(?)(?P<secret>\d{{3,4}}[ -]\d{{3,4}}|\d{{3,10}}|"
        r"(?=[a-z-]{0,9}\d)[a-z\d]{4,5}-?[a-z\d]{2,5})(?![\w-])",
        not_an_amount,
    ),
    (
        r"\b(?:(?:entered|typed|gave them|read out|texted me|sent me) (?:in )?(?:the |a |my )?code,?|"
        r"code (?:from|in|on) (?:the|my) (?:sms|text|authenticator|app) (?:is|was)) "
        r"(?P<secret>\d{6,8})\b",
        always,
    ),
]


_IN_SETTINGS: list[Rule] = [
    (rf"<[\w.:-]{{0,40}}{SETTING}(?: [^<>\n]{{0,200}}+)?(?<!/)>{_CONTENT}[\w.:-]{{0,40}}{SETTING}>", not_all_states),
    (rf"(?:name|key)=[\"'][\w.:-]{{0,40}}{SETTING}[\"']>{_CONTENT}", not_all_states),
    (rf"{SETTING}(?:[\"']?>|</(?:name|key)>)\s{{0,40}}+<(?:value|string)>{_CONTENT}", not_all_states),
    (rf"{SETTING}[\"']?,?\s{{1,40}}+[\"']?value[\"']? ?[:=] ?[\"']?{_VALUE}", not_all_states),
    (rf"\bvalue=[\"']{_VALUE}[\"'] (?:name|key)=[\"'][\w.:-]{{0,40}}{SETTING}[\"']", not_all_states),
    (r"""[a-z]passw(?:or)?d(?:=["']?|["']? ?[:=] ?["'])(?P<secret>[^\s;&"']{1,200})""", not_a_state),
]

_TOLD: list[Rule] = [
    (rf"{PASSWORD} ?{_QUOTED}", looks_made_up),
    (rf"{PASSWORD}=(?P<secret>[^\s;&\"']{{1,200}})", not_a_state),
    (rf"{PASSWORD}{_EQUALS}(?!\S{{0,200}}[;&]\w+=){_TOKEN}", not_a_state),
    (rf"{PASSWORD}{_WHOSE}{_IS}{_TOKEN}", is_stated),
    (rf"{PASSWORD}{_WHOSE} (?:to|as) [\"']?(?P<secret>[!#-&(-~]{{4,200}}+)", looks_made_up),
    (rf"\b(?:changed|set|reset|updated) (?:\w+ ){{0,2}}{PASSWORD} to {_TOKEN}", is_stated),
    (
        rf"{PASSWORD}を[「『]?{_TOKEN}[」』]?(?=に(?:変|し|設|更新|再設定|リセット)|と(?:入|設|し|打)|から)",
        not_a_state,
    ),
    (rf"{PASSWORD} from \S{{4,60}} to {_TOKEN}", looks_made_up),
    (rf"{PASSWORD}を[!-~]{{4,60}}から{_TOKEN}", looks_made_up),
    (
        rf"{PASSWORD}(?: from |,? | ?\(|(?<![!-~]))(?![a-z]{{1,20}}(?:=\"|,[a-z]))"  # Not an attribute or a heading
        r"(?P<secret>[!#-&*-9;<>-~][!-(*-~]{5,200}+)",
        looks_made_up,
    ),
    (r"パスワードは(?P<secret>[ぁ-ゖァ-ヺー]{2,12}\d{2,8}[!-~]{0,20})(?=です|。|$)", always),
    (
        r"\bpass ?phrase(?: is|:) (?P<secret>[a-z]{2,20}(?:[ -][a-z]{2,20}){2,7})(?=$|[.,\n])",
        has_no_state,
    ),
    (
        r"(?<![!-~])(?P<secret>[!-~]{6,60}+)(?: (?:is|was|as) (?:my|the|a|our) (?:\w+ )?|が(?=パスワードで)|という|"
        rf"を(?:新しい)?(?=パスワード(?:に|と))){PASSWORD}",
        looks_made_up,
    ),
    (rf"{PASSWORD} (?:you|i|they|we|it|that|which)\b(?: [\w']{{1,20}}){{1,6}}(?:[,:] | - | ?\(){_WORD}", is_mixed),
    (rf"(?m)^\|? ?{PASSWORD} {{0,40}}+[|\t,] {{0,40}}+{_WORD}[ |\r]{{0,40}}+$", is_mixed),  # A table on its side
    (
        rf"{PASSWORD}(?:{_EQUALS}|{_WHOSE}{_IS})(?P<secret>[a-z]{{2,20}}+(?: (?:[a-z]{{2,20}}+|\d{{1,8}}+)){{2,7}}?)"
        r"(?=$|[.,!\r\n]|です| (?:and|but)\b)",
        is_phrase,
    ),
    (
        r"(?:パスワード|パスフレーズ|合言葉)は、? ?(?P<secret>[ぁ-ゖー]{4,30}?)(?:です|でした)(?![かよね])",
        is_kana_phrase,
    ),
]

_NEAR_A_PASSWORD: list[Rule] = [
    (rf"{_STARTS}{_WORD}", is_strong),
    (
        rf"(?:\b(?:(?:old|new|previous|current) one(?: is| was|[:,])?|also tried) |(?:新しい|古い|前)のは ?){_WORD}",
        is_mixed,
    ),
    (rf"\bpasswords(?: are| were|[:,])? {_WORD}", is_mixed),
    (rf"\bpasswords(?: are| were|[:,])? \S{{6,48}}+ (?:and|or) {_WORD}", is_mixed),
]

_NEAR_A_SIGN_IN: list[Rule] = [
    (rf"{_ACCOUNT} ?/ ?{_WORD}", is_strong),
    (rf"(?:in|on)(?: to \S{{1,40}})? (?:with|as|using) {_ACCOUNT} / {_WORD}", is_mixed),
    (rf"(?:login|account|credentials|creds)(?::| is| are) {_ACCOUNT} / (?=\S{{8}}){_WORD}", is_mixed),
    (rf"{_ACCOUNT} / {_WORD}(?= ?で(?:ログ|サイン))", is_mixed),
]
_SIGN_IN = (
    r"\b(?:(?:log|sign)(?:ged|ging|ed|ing)?[ -]?(?:in|on)|account|credential|creds|authenticat|connect|vpn)|"
    r"ログイン|ログオン|サインイン|アカウント|認証|接続|入れ[まな]"
)

# These rules apply only within reach of their cue. Most messages have none, and one in a log says nothing of the rest.
_CUED = [
    (SETTING, _IN_SETTINGS),
    (rf"{PASSWORD}|\bpasswords\b", _NEAR_A_PASSWORD),
    (_SIGN_IN, _NEAR_A_SIGN_IN),
]
_REACH = 300


def told_secrets(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each secret. They may overlap."""
    yield from _found(_ANYWHERE, text)
    if compiled(PASSWORD).search(text):
        yield from _found(_TOLD, text)
    for cue, rules in _CUED:
        if reached := _within_reach(cue, text):
            yield from ((start, end) for start, end in _found(rules, text) if reached[start])


def _within_reach(cue: str, text: str) -> bytearray:
    """A flag for each position in the text, or nothing if the cue isn't in it."""
    reached = bytearray()
    for match in compiled(cue).finditer(text):
        reached = reached or bytearray(len(text))
        start, end = max(match.start() - _REACH, 0), min(match.end() + _REACH, len(text))
        reached[start:end] = b"\1" * (end - start)
    return reached


def _found(rules: list[Rule], text: str) -> Iterator[tuple[int, int]]:
    for source, test in rules:
        for match in compiled(source).finditer(text):
            secret = match["secret"].rstrip(".,;?\r\n")
            secret = secret if "(" in secret else secret.removesuffix(")")
            end = match.start("secret") + len(secret)
            if secret and MASK not in secret and test(secret, text[end : end + 12]):
                yield match.start("secret"), end
