import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from schemas.secrets import MASK, mask_secrets

# Put together here, so that no scanner takes this file for a leak.
FILLER = "a1B2c3D4" * 5


@pytest.mark.parametrize(
    "marked",
    [
        "my password is «Tr1cky!pass» and it fails",
        "my password is «sunflower».",
        "My password's «Tr1cky», can you check?",
        "the password for the vpn is «Tr1cky»",
        "the password I used was «Tr1cky»",
        'password is "«correct horse»"',
        "Password: «sunflower»",
        "user teo pw «Tr1cky99» doesn't work",
        "user: teo pass: «Tr1cky»",
        "password:\n«Tr1cky»",
        "I changed my password to «Summer2027» yesterday",
        "changed password from «Spring2027» to «Summer2027»",
        "I typed my password («Summer2027») into that page",
        "«Summer2027» is my password",
        "my passphrase is «purple otter piano lamp»",
        "I tried «Winter2026!» and «Winter2027!» but neither password works",
        "the temporary password you sent, «Xk29!aa», fails",
        "password: «sunflower» please check",
        "the code from the SMS was «482913»",
        "パスワードはたしか«Natsu2027»",
        "パスワードは «sakura» なのに入れない",
        f"«flt_{FILLER}abc»",
        "my PIN is «4821»",
        "the verification code was «482 913», it got rejected",
        "OTP «482913» not accepted",
        "I entered the code «482913» on their site",
        "パスワードは«Tr1cky!»です",
        "パスワードは「«ひみつの言葉»」です",
        "パスワードは«sakura»です",
        "パスワード：«Ｔｒ１ｃｋｙ»　でログインできません",
        "ﾊﾟｽﾜｰﾄﾞは«abc12345»",
        "パスワードを«Natsu2027»に変更しました",
        "パスワード«Natsu2027»で入れません",
        "暗証番号は«４８２１»です",
        "認証コード«482913»を入力しました",
        f"APIキーは«{FILLER}»です",
        f"key «sk-{FILLER}» gives 401",
        f"«ghp_{FILLER}»",
        f"«AKIA{FILLER[:16].upper()}»",
        f"«eyJ{FILLER}.{FILLER}.{FILLER}»",
        f"Authorization: Bearer «{FILLER}»",
        f"AWS_SECRET_ACCESS_KEY=«{FILLER}»",
        "DB_PASSWORD=«letmein» DB_HOST=db1",
        '{"user": "teo", "password": "«letmein»"}',
        "Server=db1;Pwd=«letmein»;Port=1433",
        "postgres://teo:«p@ss1»@db1/orders",
        f"https://example.com/a?token=«{FILLER}»&page=2",
        "mysql -u root -p«letmein» orders",
        "enable secret 5 «$1$abcd$efgh»",
        f"-----BEGIN RSA PRIVATE {'KEY'}-----\n«{FILLER}\n{FILLER}»\n-----END RSA PRIVATE KEY-----",
        # Tables
        "login,password,office\nmira,«Kettle7!»,osaka\nteo,«sunflower»,kobe\nann,,nara\nbo,not set,nara",
        "Hi, here is the list:\r\nname;Temp Password\r\nmira;«Kettle77»\r\n\r\nthanks; bye",
        '\ufeff"password","note"\n"«a,b""c1»","first, second"',
        "Morning, list below\nuser,password\nmira,«sunflower»",
        "id\tdb_password\n7\t«letmein»",
        "氏名,初期パスワード\n佐藤,«Kettle7!»\n鈴木,未設定",
        "| Host | **Password** |\n|---|:---:|\n| db1 | «letmein» |\n| db2 | «two red kites» |",
        "| Password | «Kettle77» |\n| Office | Osaka |",
        "user,pass,PIN\nmira,«Kettle77»,«4821»",
        # Markup and settings
        "<db><AdminPassword>«letmein»</AdminPassword><host>db1</host></db>",
        '<wsse:Password Type="text"><![CDATA[«letmein»]]></wsse:Password>',
        "<Password>\n  <Value>«letmein»</Value>\n</Password>",
        '<add key="SmtpPassword" value="«let me in9»" />',
        '<add value="«letmein»" key="ApiKey" />',
        '<property name="jdbc.password">«letmein»</property>',
        "- name: MAIL_PASSWORD\n  value: «letmein»\n- name: MAIL_HOST\n  value: mx1",
        '{"name": "CLIENT_SECRET", "value": "«letmein»"}',
        'PGPASSWORD=«letmein» psql, {"dbPassword": "«letmein»"}',
        # More than one, or away from the word
        "previous password «Maple#311», current one «Maple#312»",
        "My password is «Maple2026». I also tried «Maple2027»",
        "The password stopped working.\nFirst «Maple#311», then «Birch@2027», see Ticket#5521",
        "neither of my passwords, «Maple311» or «Birch312», works",
        "the password they texted me, «Zq-71kdP4», is refused",
        "パスワードが通りません。«Kaede#311»も«Kaede#312»も試しました",
        "the password was «Maple#1», then «Support#2026»",
        "my password is «Server2022» for the moment",
        # With an account, or alone
        "signing in as mira / «Maple#311» fails",
        "I log in with CORP\\mira / «Maple2027»",
        "佐藤／«Kaede#311»でサインインできない",
        "sato / «Kaede2027» でログインできない",
        "net use H: \\\\nas\\home /user:CORP\\mira «Maple311» /persistent:yes",
        "net use H: \\\\nas\\home «Maple311» /user:mira",
        "smbclient //nas/home -U mira%«letmein»",
        "«Maple#3110»",
        " «P@ssw0rd»\n",
        "mira / «Maple#3110»",
        # Phrases
        "my password is «green tiger teapot» and it fails",
        "The wifi password is «autumn picnic 2026».",
        "パスワードは«もみじやまもみじ»です",
        # Like a path or a product, but a password
        "パスは «Kaede311» です",
        "パスワードは«Windows11»です",
        "パスワードは«Kaede2027»でログインできません",
    ],
)
def test_a_secret_is_masked_and_nothing_else(marked):
    text = marked.replace("«", "").replace("»", "")
    expected = MASK.join(part.split("»")[-1] for part in marked.split("«"))
    assert mask_secrets(text) == expected
    assert mask_secrets(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "my password is expired",
        "my password is not working",
        "it says my password is incorrect.",
        "my password was compromised",
        "the password is definitely right",
        "my password is 12 characters long",
        "I forgot my password, can you reset it?",
        "I typed my password into that page at 10:30",
        "I reset my password on 2027-06-17",
        "I changed my password to something else",
        "I gave my password to Kevin",
        "I can't send the password to support.",
        "the password is case-sensitive",
        "password reset link is broken, see INC-1042",
        "password for teo@example.com is expired",
        "Subject: Password: expired again",
        'it says password is "too short"',
        "Failed password for root from 10.0.0.8 port 22",
        "Access denied (using password: YES)",
        "1Password is unresponsive",
        "my door pass is inactive",
        "token 2027-06-17 expired",
        "パスワードをSlackで送ってしまった",
        "PWD=/home/teo",
        "my token is expired and the PIN is blocked",
        "the PIN is 6 digits",
        "the Enter key is stuck",
        "Unexpected token: undefined",
        "error code 0x80070005, status code 403",
        "commit 9fceb02d0ae598e95dc970b74767f19372d61af8 request 123e4567-e89b-12d3-a456-426614174000",
        "see https://example.com:8443/a@b and disk-usage-report-2027-06-17",
        "Office365のパスワードが期限切れです",
        "Office365がパスワードを要求します",
        "パスワードを忘れました",
        "パスワードは90日で切れます",
        "パスワードはOktaと同じです",
        "パスワードをOutlookに入力しました",
        "パスワードをOffice365に入力しても通りません",
        "パスワードは「期限切れです」と表示されます",
        "パスは/var/log/app.logです",
        "認証コードが届きません",
        "認証コードを3回入力しました",
        # Tables and settings
        "id,category,state\n1,Password,open\n2,Network,closed",
        "user,password expires,has_password\nmira,2027-06-17,enabled1",
        "suite,pass,fail\nlogin,120,3",
        "名前,パス\n見積,C:\\docs\\2027\n請求,share/2027",
        "Hello, wrong password\nRegards, Mira",
        "Hello, I forgot my password, sorry\nRegards, Mira, Sales",
        "| Account | Password |\n|---|---|\n| mira | expired |\n| teo | ask the owner |",
        "<password>${DB_PASSWORD}</password><passwordPolicy>strict</passwordPolicy>",
        '<add key="PasswordLength" value="twelve" /><add key="RequirePassword" value="true" />',
        "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:",
        # Names of things
        "password reset asked for in Case#88213, from MeetingRoom#204 on Tokyo-PC01",
        "the password fails at https://wiki.example.com/Setup#step2 for Mira2@example.com",
        "my password fails on the laptop, Dell-XPS13, since Monday",
        "can't log in with chrome / Windows11",
        "can't connect to printer / Room#204",
        "net use H: \\\\nas\\home /user:mira fails with error 53",
        *("Ticket#5521", "REQ#5521", "Room#1204", "Canon#12", "Tokyo-fs01", "Mira@host01", "Error#1603", "10:30am"),
        # Remarks
        "my password is no longer valid",
        "the password is getting refused since Friday",
        "my password is way past expiry",
        "the password is minimum twelve characters",
        "my password was sent last week",
        *(
            f"パスワードは{remark}です"
            for remark in ("そのまま", "いつもどおり", "あっているはず", "わからない", "デフォルト")
        ),
        "パスワードはおぼえていません",
        # Paths, products, dates and error codes
        "パスは \\\\nas\\keiri\\2026 です",
        "保存先のパスを「D:\\data\\2026」に変更しました",
        "パス: reports/2026/q1.xlsx",
        "パスは ¥¥nas01¥keiri です",
        "パスワードがOutlook2021で弾かれます",
        "パスワードはKintone2のものと同じです",
        "パスワードはKeePass2に保存してあります",
        "パスワードは2026/12/1に更新しました",
        "パスワードを2026/12/1に変更しました",
        "wrong password: AADSTS50055",
        "Password: 0x8007052e",
    ],
)
def test_talk_about_secrets_stays(text):
    assert mask_secrets(text) == text


def test_a_password_far_off_in_a_log_says_nothing_of_a_word():
    log = "Failed password for root\n" + "link is up\n" * 40 + "joined Guest#2027"
    assert mask_secrets(log) == log


@pytest.mark.parametrize(
    "unit",
    [
        "password Aa1#",
        "a,password\n",
        ',"a\n',
        "<password> ",
        "login a / ",
        "net use ",
        "パスはa/",
        "パスワードはああ",
        "password is aa ",
        "a",
    ],
)
def test_time_grows_with_the_length_and_no_faster(unit):
    def seconds(length):
        start = time.process_time()
        mask_secrets("user,password\nlogin," + unit * (length // len(unit)))
        return time.process_time() - start

    assert seconds(100_000) < 30 * seconds(10_000) + 0.05


@given(
    st.lists(
        st.sampled_from(["password", " is ", ":", "=", '"', "パスワードは", "Tr1cky", " ", "\n", "token", "://", "@"])
        | st.text(max_size=3)
    )
)
def test_masking_only_removes(parts):
    text = "".join(parts)
    position = 0
    for kept in mask_secrets(text).split(MASK):
        position = text.index(kept, position) + len(kept)
    assert position <= len(text)
