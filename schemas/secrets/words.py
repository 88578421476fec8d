"""What people call their secrets, and the mask that hides them. The patterns are for `compiled`."""

import re
from functools import cache

MASK = "••••••"

FULL_PATH = r"(?:[a-z]:[\\/¥]|\\\\|¥¥|[~.]{0,2}/[\w.-]{1,60}/|~/|%\w{1,30}%[\\¥]|[a-z]{2,5}://)"
PATH = (
    rf"(?:{FULL_PATH}|"
    r"(?:[\w.-]{0,60}[\\/¥][\w.\\/¥-]{0,200}+|[\w-]{1,60}\.(?:xls|doc|ppt|pdf|txt|csv|log|zip|exe)[xm]?)(?![!-~]))"
)

PASSWORD = (
    r"(?:(?<![a-z])(?<!\b1)(?:pass ?(?:word|wd|code|phrase)|pasword|passwrd|pwd|pw|pass(?= ?[:=]| is \S*\d)|psk|"
    r"credentials?(?= ?:| are))(?![a-z])|"
    r"パスワード|ﾊﾟｽﾜｰﾄﾞ|ぱすわーど|パスコード|パスフレーズ|パスワ|合言葉|"
    rf"パス(?=[はを:](?![、 「『\"'`]{{0,3}}{PATH})))"  # パス is short for password, and is also a path.
)
KEY = (
    r"(?:(?<![a-z])(?:(?:api|access|secret|private|licen[cs]e|product|account|encryption|recovery|wi-?fi|network|wpa2?|"
    r"shared|signing|ssh)[ _-]?key|(?:access|auth|api|refresh|client|session)?(?:secret|token))(?![a-z])|"
    r"トークン|シークレット(?:キー)?|(?:api|アクセス|ライセンス|プロダクト|暗号化?|回復)キー|秘密鍵)"
)
CODE = (
    r"(?:\b(?:pin(?: code| number)?|t?otp(?: code)?|cvv|cvc|(?:2fa|mfa|sms|one[ -]time|verification|security|auth\w*|"
    r"backup|recovery|login|access|unlock|door|(?:6|six)[ -]digit) code)\b|暗証番号|"
    r"(?:認証|確認|ワンタイム|セキュリティ|pin|バックアップ)(?:コード|番号))"
)
# How the name of a setting ends, whatever is joined to its front: DbPassword, PGPASSWORD, smtp.pass.
SETTING = r"(?:pass(?:word|wd|phrase)|pwd|[_.-]pass|secret|token|(?:api|access|secret|private)[_.-]?key|keymaterial)"


@cache
def compiled(source: str) -> re.Pattern[str]:
    """Compiled on first use: every command imports the schemas, and most never mask anything."""
    return re.compile(source, re.IGNORECASE | re.ASCII)
