"""Finds keys and tokens by their shape, and passwords by their place in a command or a header.

Every repeat is bounded, so the time is linear.
"""

import re
from itertools import pairwise

from bicameral.language.characters import lowered
from bicameral.language.personal.cues import Cue

_PLACEHOLDER_WORDS = Cue("placeholder")
_PASSWORD_LABEL = Cue("password", inside_words=True)

_KEY_FILE = re.compile(
    r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?![\"'`])|PuTTY-User-Key-File"
    r"|AGE-SECRET-KEY-1|-----BEGIN OpenVPN Static key"
)
# The issuers' own prefixes. What follows must also look issued: see `_is_issued`.
_PREFIXES = r"""
    sk-(?:ant-|proj-|live-|test-|or-|svcacct-)? [sr]k_(?:live|test|prod)_ whsec_ xai- pplx- gsk_
    gh[pousr]_ github_pat_ gl(?:pat|dt|rt|ptt|cbt|ft|oas|agent|imt|soat)- GR1348941 xox[a-z][.-]
    xapp-\d- AIza ya29\. GOCSPX- 1//0 hf_ api_org_ npm_ pypi-AgE rubygems_ CLOJARS_ dckr_pat_ oy2
    shp(?:at|ca|pa|ss)_ shippo_(?:live|test)_ sq0(?:atp|csp)- EAA[AMC] FLWSECK EZ[AT]K duffel_
    do[opr]_v1_ dapi dp\.(?:pt|st|sa|ct)\. dt0c01\. fo1_ fm[12][ar]?_ fio-u- HRKU- hv[sbr]\.
    glc_ glsa_ eyJrIjoi NR(?:AK|II|JS)- sntry[su]_ sgp_ lin_api_ ntn_ secret_ ATATT3 ATBB AKCp
    cmVmd LTAI ABSK ops_eyJ p8e- PMAK- pnu_ pul- pscale_(?:tkn|pw|oauth)_ rdme_ tfp_ tk-us- ico-
    xkeysib- SG\. key- re_ r8_ sbp_ sb_secret_ tskey- nfp_ nvapi- figd_ sl\. sk\.eyJ sha256~
    AQVN [xyzt]prv
"""
_PREFIXED = re.compile(
    rf"(?<![A-Za-z0-9_-])(?<![^/]/)(?:{'|'.join(_PREFIXES.split())})([\w.+/=-]{{12,200}})", re.ASCII
)
_WHOLE_SHAPES = re.compile(
    r"(?<![A-Za-z0-9])(?:"
    r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}"
    r"|eyJ[\w-]{8,400}\.eyJ[\w-]{8}"  # a JSON web token
    r"|\d{8,10}:AA[\w-]{30}"  # Telegram
    r"|[MNO][\w-]{23,27}\.[\w-]{6}\.(?=[\w-]{0,26}\d)[\w-]{27}"  # Discord
    r"|SK[0-9a-f]{32}|[0-9a-f]{32}-us\d|pat\w{14}\.[0-9a-f]{64}"  # Twilio, Mailchimp, Airtable
    r"|\w{14}\.atlasv1\.\w{20}|[\w~.]{3}\dQ~[\w~.-]{31}"  # Terraform, Azure
    r"|A3-[A-Z0-9]{6}-[A-Z0-9]{5,11}-[A-Z0-9]{5}"  # 1Password
    r"|(?i:key|secret):? (?=[A-Z ]{0,18}[2-7])(?:[A-Z2-7]{4} ){3}[A-Z2-7]{4}\b"  # 2FA
    r"|(?:\d{6}-){7}\d{6}"  # BitLocker
    r"|(?=[A-Z-]{0,20}\d)(?=[\d-]{0,20}[A-Z])(?:[A-Z0-9]{5}-){4}[A-Z0-9]{5}(?![\w-])"  # licences
    r"|\$(?:2[aby]\$\d\d|[156y]|apr1|argon2id?)\$[\w./$=,+]{24}"  # a password's hash
    r")",
    re.ASCII,
)

# In each of these the last group is the secret.
_VALUE = r"""["']?([^\s"'&;<>]{3,200})"""
_OPTIONS = r"\b[^\n|;]{0,200}? "
_KEY_PLACES = (
    r"(?:hooks\.slack\.com/(?:services|workflows|triggers)|discord(?:app)?\.com/api/webhooks"
    r"|webhook\.office\.com/webhookb2|outlook\.office\.com/webhook|hooks\.zapier\.com/hooks"
    r"|maker\.ifttt\.com/\S{1,80}/key|hook\.\w{2,4}\.make\.com|api\.telegram\.org/bot"
    r"|/(?:web)?hooks?(?=/[\w-]{24})|/(?:reset|reset[-_]password|password[-_]reset|magic[-_]link)"
    r")/?([\w/@:-]{12,200})",
    r"[?&#;](?:\w{0,20}[_-])?(?<!page_)(?<!next_)(?:token|key|apikey|secret|sig|auth)=" + _VALUE,
    r"[?&]x-(?:amz|goog)-signature=" + _VALUE,
    r"(?:bearer|authorization[\"']?: ?[\"']?(?:basic|token|bot|apikey|digest)?) ?" + _VALUE,
    r"cookie[\"']?: ?[^\n]{0,300}?=([\w%.+/:=|-]{12,200})",
    r"curl" + _OPTIONS + r"(?:-b|--cookie) [^\n]{0,200}?=([\w%.+/:=|-]{12,200})",
    r"(?:sessid|sessionid|connect\.sid|_session|session[-_]token|remember_\w{2,12}|li_at)[=\t]"
    + _VALUE,
    r"(?:accountkey|sharedaccesskey|_auth|_authtoken|client-key-data|\"auth\") ?[=:] ?" + _VALUE,
    r"://([0-9a-f]{32})@",  # a Sentry DSN, or a token as the user of a Git remote
)
_PASSWORD_PLACES = (
    r"://[^\s/:@]{0,64}:([^\s/]{3,128})@[\w\[]",
    r"(?:curl|https?|httpie)" + _OPTIONS + r"(?:-u|-a|--user|--auth|--proxy-user)[ =]?"
    r"[\"']?[^\s:]{1,64}:" + _VALUE,
    r"(?:mysql\w{0,6}|mariadb\S{0,6}|7z)" + _OPTIONS + r"(?-i:-p)" + _VALUE,
    r"(?:sshpass|mongo\w{0,7}|(?:docker|podman|az|oc|helm|cf) (?:registry )?login)"
    r"\b[^\n|;]{0,200}?(?<= )(?-i:-p) ?" + _VALUE,
    r"(?:sqlcmd|bcp|zip|unzip|ipmitool|mosquitto_[ps]ub)" + _OPTIONS + r"(?-i:-P) ?" + _VALUE,
    r"redis-cli" + _OPTIONS + r"-a " + _VALUE,
    r"ldap\w{3,6}" + _OPTIONS + r"(?-i:-w) " + _VALUE,
    r"(?:smbclient|rpcclient)" + _OPTIONS + r"-u ?[^\s%]{1,64}%" + _VALUE,
    r"sqlplus \w{1,30}/([^\s@]{3,64})",
    r"htpasswd -\w{0,4}b\w{0,4} (?:\S{1,100} ){1,2}(\S{3,64})(?=\n|$)",
    r"net use" + _OPTIONS + r"/user:\S{1,64} (?!/)" + _VALUE,
    r"nmcli" + _OPTIONS + r"(?:password|wifi-sec\.psk) " + _VALUE,
    r"(?<![\w-])--?(?:\w{2,10}-)?(?:password|passphrase|storepass|keypass|pass)"
    r"(?:=| (?!-)(?=\S{0,30}[\d!\"']))" + _VALUE,
    r"openssl" + _OPTIONS + r"(?-i:-k) " + _VALUE,
    r"-pass(?:in|out)? pass:" + _VALUE,
    r"echo (?:-n )?[\"']?(?:\w{1,32}:)?([^\s\"'|]{3,64})[\"']? ?\| ?"
    r"(?:sudo (?-i:-S)|(?:sudo )?chpasswd|passwd|docker login)",
    r"(?:identified (?:with \w{1,30} )?by|(?:with|encrypted|login) password"
    r"|convertto-securestring(?: -string)?) [\"']([^\"'\n]{3,64})",
    r"(?:auth ?= ?|basicauth|digestauth|\.login|networkcredential)"
    r"\([\"'][^\"'\n]{1,64}[\"'], ?[\"']([^\"'\n]{3,64})",
    r"(?:password|_pass)[\"'], ?[\"']((?=[^\"'\n]{0,30}[\d!@#])[^\"'\s]{6,64})[\"']\)",
    r"(?-i:[A-Z\d]_(?:SECRET|SECRET_KEY|API_KEY|TOKEN|PW))=(?!true|false|\d+\b|[./~])" + _VALUE,
    r"(?:password|secret)[\"'] value=[\"']([^\"'\n]{3,64})",
    r"<password>([^<\n]{3,64})</",
    r"name: \w{0,30}(?:password|secret)\n ?value: " + _VALUE,
    r"machine \S{1,100}\s{1,2}login \S{1,64}\s{1,2}password " + _VALUE,
    r"(?:^|\n)[\w.*-]{1,100}:\d{4}:[\w*]{1,64}:[a-z_]\w{0,63}:(\S{3,64})(?=\n|$)",  # .pgpass
    r"(?:requirepass|masterauth|enable secret(?: \d)?|wpa_passphrase=|psk=) ?" + _VALUE,
    r"wifi:[^\n]{0,100}?(?<=;)p:([^;\n]{3,64})",
)
_KEY_PLACE = [re.compile(place, re.IGNORECASE) for place in _KEY_PLACES]
_PASSWORD_PLACE = [re.compile(place, re.IGNORECASE) for place in _PASSWORD_PLACES]

_PLACEHOLDER = re.compile(
    r"^(?:\$[{(]|\$[A-Za-z_]+$|[<{\[]|%[s(\w]|\.\.\.)|^[*x•._#-]+$|x{6}|\*{3}|^[A-Z]+(?:_[A-Z]+)+$"
    r"|\w[(\[]|^[A-Za-z_]+(?:\.[A-Za-z_]+\d?)+$"
)
_PUBLIC_TEXT = re.compile(
    r"(?:https?://|data:|(?i:sha)\d{1,3}[-:=]|h1:|ssh-[a-z\d]{3,7} |nistp\d{3} )\S+"
    r"|(?i:(?<![a-z])id|[a-z]Id|etag|hash|digest|checksum|nonce|cursor)[\"']?[:=] ?\S+"
    r"|-----BEGIN (?:CERTIFICATE|[A-Z ]{0,10}PUBLIC KEY|PGP SIGNATURE)[A-Z ]{0,10}-----[\w+/=\s]+"
)
_LONG_TOKEN = re.compile(r"[A-Za-z0-9+/_-]{32,}")
_WORD = re.compile(r"[A-Z]?[a-z]{4,}")


def has_key(text: str) -> bool:
    """Whether the text holds a key, a token, a session cookie or a secret address."""
    return bool(
        _KEY_FILE.search(text)
        or _WHOLE_SHAPES.search(text)
        or any(map(_is_issued, _PREFIXED.findall(text)))
        or any(is_key(value) for place in _KEY_PLACE for value in place.findall(text))
        or any(map(_looks_random, _LONG_TOKEN.findall(_PUBLIC_TEXT.sub(" ", text))))
    )


def has_placed_password(text: str) -> bool:
    """Whether something stands where a command, an address or a settings file takes a password."""
    values = (value for place in _PASSWORD_PLACE for value in place.findall(text))
    return not all(map(is_placeholder, values))


def is_placeholder(value: str) -> bool:
    """Whether this only marks where a secret would go: $DB_PASS, <password>, xxxx, your_key."""
    low = lowered(value)
    label = _PASSWORD_LABEL.search(low)
    names_itself = label is not None and not re.search(r"[\d!@#]", value)
    return names_itself or bool(_PLACEHOLDER.search(value)) or _PLACEHOLDER_WORDS.fullmatch(low)


def is_key(value: str) -> bool:
    """Whether a value that stands where a key would is one, and not a name or a path."""
    return len(value) >= 12 and _is_issued(value) and not is_placeholder(value)


def _is_issued(value: str) -> bool:
    """Issued text has digits among its letters, or keeps changing case."""
    if re.search(r"x{6}|X{6}", value) or not re.search("[A-Za-z]", value):
        return False
    in_words = sum(map(len, _WORD.findall(value)))
    if in_words > 0.6 * len(value) and re.search(r"[a-z][_./-][a-z]|[a-z]{3}[A-Z][a-z]{3}", value):
        return False
    changes = len(re.findall("[a-z][A-Z]", value))
    return bool(re.search(r"\d[A-Za-z]|[A-Za-z]\d\d", value)) or changes >= len(value) / 5


def _looks_random(token: str) -> bool:
    """Random text keeps switching between cases and digits; names, paths and hashes do not."""
    kinds = [(c.isupper(), c.isdigit()) for c in token[:200] if c.isalnum()]
    if len(set(kinds)) < 3:
        return False
    return sum(before != after for before, after in pairwise(kinds)) > 0.48 * len(kinds)
