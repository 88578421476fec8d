"""Tells a secret from a harmless word in the same place, by its shape and the text that follows it."""

import re

from schemas.secrets.words import FULL_PATH, compiled

_STATES = """
    yes no none null true false ok okay fine good bad right wrong correct incorrect valid invalid old new weak
    strong long short blank empty same different unknown lost gone due dead broken stolen forgotten reset set not
    never still now too also the a an my our your it that this what which in on at for with about out up down here
    there all being required safe secure simple complex easy hard temporary mandatory optional sensitive
    case-sensitive out-of-date ng n/a unset known stuck again change expire login log-in work me them him her anyone
    someone something nothing i we please and or but so error failure mismatch policy hidden redacted obsolete
    useless secret private random perfect
    overdue offline faulty ancient toast cannot
    """
_PLACEHOLDER = r"[*x.]+|<.*>|\$[{(].*|\{\{.*|%\w+%|/\w+/.*"
_ERROR_CODE = r"(?:AADSTS|MSIS|ORA-|SQLSTATE)\d{4,}:?|0x[\da-f]{8}|(?-i:(?:ERR|ERROR|STATUS|NT_STATUS|KDC|SEC)_[A-Z_]+)"
_DATE = r"\d{4}[/.-]\d\d?[/.-]\d\d?"
_STATE = (
    rf"{'|'.join(_STATES.split())}|[a-z'-]{{2,}}(?:ed|ing|ly|[ai]ble|ive|ous|less|ful|ish|n't)|"
    rf"{_PLACEHOLDER}|{_ERROR_CODE}|{_DATE}|1password"
)
_ORDINARY = (
    r"[a-z'/-]+|\S+@\S+\.\w+|0x\w+|\d\d?[:/]\d\d\S*|\d+-\w+|\(.*|[\d.]+\.\d+|"
    rf"(?-i:[A-Z]{{2,8}}-\d+|[a-z]+(?:-[a-z]+)+-\d+)|{FULL_PATH}.*"
)
_PRODUCT = (
    r"1password\d?|(?:microsoft|office|ms|[mo]|dynamics|windows|win|(?:windows)?server|outlook|excel|word|exchange|"
    r"sharepoint|macos|ios|ipados|android|iphone|ipad|pixel|galaxy|surface|thinkpad|ubuntu|rhel|chrome|edge|firefox|"
    r"latitude|optiplex|elitebook|wi-?fi|wpa|oauth|fido|auth)-?\d{1,4}(?:pro|home|[a-z]\d?)?"
)
# A thing and its number: Ticket#1234, MeetingRoom#12, Server01.
_NUMBERED = (
    r"(?:[\w-]*(?:-|(?-i:(?=[A-Z]))))?"
    r"(?:meeting|project|group|channel|worker|thread|ticket|case|incident|inc|issue|request|req|ref|order|invoice|"
    r"change|task|bug|build|job|error|code|"
    r"room|floor|desk|seat|gate|building|office|store|branch|rack|port|line|unit|asset|tag|serial|model|printer|"
    r"laptop|desktop|pc|host|server|srv|node|switch|router|vlan|user|jira|version)"
    r"(?:no|id)?(?:[#-][a-z]{0,3}-?)?\d+[a-z]?"
)
_AT_A_HOST = r"[\w-]{3,}@[a-z][a-z-]+\d*"
_JAVA_OBJECT = r"\w+@(?=\d*[a-f])[\da-f]{7,8}"
_NAME = rf"(?:{_PRODUCT}|{_NUMBERED}|{_AT_A_HOST}|{_JAVA_OBJECT})!*"

# Words that a remark about a password is hard to make without, beyond the states.
_REMARKS = """
    is are was be been has have had do does did can could will would should must may might to of from by as than
    into over under past after before since until while when where why how who because if like per via inside within
    without between behind beyond across near off back his its their these those one any some each every both other
    another much many more most less least only just very quite rather pretty way far almost always often sometimes
    already even ever yet else maybe perhaps somehow somewhere nowhere anywhere everywhere anymore kind sort bit
    today yesterday tomorrow last next ago minutes hours days weeks months years times characters chars letters
    digits numbers symbols minimum maximum plus sent kept held put made got given taken written shown seen told left
    found gets works fails needs says keeps expires total complete absolute pure plain default standard common
    company user username name account password admin server email thanks help see ask contact use enter
    """
_KANA_REMARK = (
    r"(?:[こそあど][のれち]|いつも|まえ|おなじ|まだ|たぶん|ずっと|すべて|ぜんぶ|みんな|わか|おぼえ|わすれ|まちが).*|"
    r".*(?:[いのんてたるうずみめ]|まま|[どと]おり|だけ|から|まで|ばかり|つもり|やつ|なし|むり|きれ|ぎれ)|"
    r"だいじょう?ぶ|ひみつ|ないしょ|いっしょ|ばらばら|べつべつ|まちまち|でたらめ|あやふや|うろおぼえ|"
    r"さっぱり|ばっちり|ひらがな"
)

_ENDS_THERE = (
    r"$|[.,)]|\r?\n| ?(?:です|でし|だ|な[のん]|に(?:変|し|設|な)|で(?:ログ|入|試|す)|を入|[。、(])|"
    r" (?:and|but|if|so|btw|thanks)\b"
)
_UNIT = r"[日文桁回分年月時]| (?:char|digit|day|time|letter|min|month)"
# What follows the place where a password is kept or used, and what follows the password itself.
_AS_PLACE = (
    r" ?(?:の(?:もの|やつ|方|ほう|と|を|パス|アカ)|と(?:同|おな|共通|一緒|連携|同期)|"
    r"[にで](?:保[存管]|管理|同期)|[用側上])"
)
_AS_VALUE = r"$|[.,)\r\n]| ?(?:です|でし|だ|。|のはず|のまま|に(?:変更|し|設定))| (?:and|but)\b"


def _is(shape: str, word: str) -> bool:
    return compiled(shape).fullmatch(word) is not None


def _opens(shape: str, following: str) -> bool:
    return compiled(shape).match(following) is not None


def _has_symbol(word: str) -> bool:
    return any(symbol in word for symbol in "!#$%&*^@")


def _is_place(word: str, following: str) -> bool:
    """A system in which the password is used or kept. A product's name can be a poor password too."""
    if _is(_PRODUCT, word):
        return not _opens(_AS_VALUE, following)
    return _opens(_AS_PLACE, following) and not _has_symbol(word)


def always(secret: str, following: str) -> bool:
    return True


def not_a_state(secret: str, following: str) -> bool:
    return not _is(_STATE, secret)


def not_all_states(secret: str, following: str) -> bool:
    return not all(_is(_STATE, word) for word in secret.split())


def not_an_amount(secret: str, following: str) -> bool:
    return not _opens(_UNIT, following)


def looks_made_up(secret: str, following: str) -> bool:
    """Letters with figures or symbols, or a run of figures. Not an address, a path, a date, an id or a product."""
    return (
        len(secret) >= 4
        and not _is(_ORDINARY, secret)
        and not_an_amount(secret, following)
        and not_a_state(secret.rstrip("!?"), following)
        and not _is_place(secret, following)
    )


def is_mixed(secret: str, following: str) -> bool:
    """Both cases and a figure, and no name of a thing: enough where a sentence points to a password."""
    mixed = all(re.search(kind, secret) for kind in ("[a-z]", "[A-Z]", "[0-9]"))
    return mixed and not _is(_NAME, secret) and looks_made_up(secret, following)


def is_strong(secret: str, following: str) -> bool:
    """With a symbol as well: what a password policy asks for, and little else looks like."""
    return _has_symbol(secret) and is_mixed(secret, following)


def is_stated(secret: str, following: str) -> bool:
    """After "my password is", a plain word counts too when it ends the clause and isn't a state such as "expired"."""
    plain = len(secret) >= 4 and secret.isalpha() and _opens(_ENDS_THERE, following)
    # Japanese says "the password is" of the system too, as in パスワードはOffice365で通らない. English doesn't.
    product = _is(_PRODUCT, secret) and following.isascii()
    return ((plain or product) and not_a_state(secret, following)) or looks_made_up(secret, following)


def is_key(secret: str, following: str) -> bool:
    return (len(secret) >= 6 and looks_made_up(secret, following)) or (len(secret) >= 20 and secret.isalpha())


def has_no_state(secret: str, following: str) -> bool:
    return not any(_is(_STATE, word) for word in secret.split())


def is_phrase(secret: str, following: str) -> bool:
    """Words with no grammar among them, unlike "no longer accepted"."""
    return set(secret.lower().split()).isdisjoint(_REMARKS.split()) and has_no_state(secret, following)


def is_kana_phrase(secret: str, following: str) -> bool:
    """Hiragana that neither opens nor ends the way a remark does, unlike そのまま."""
    return not _is(_KANA_REMARK, secret)
