"""The signs and codes that stand for currencies."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache

from rules.basics.words import tidy

# These are known without Babel, which takes a moment to load.
_COMMONEST = ("$", "€", "£")
# The places whose own signs are known, such as "zł". To load every locale takes seconds.
_LOCALES = (
    "en_US en_GB en_AU en_CA en_NZ en_SG en_PH en_MY en_ZA en_KE en_NG en_MO en_PK "
    "fr_FR de_CH pt_BR es_MX es_PE es_CO es_CL es_AR da_DK sv_SE nb_NO pl_PL cs_CZ hu_HU "
    "bg_BG ru_RU uk_UA ka_GE hy_AM kk_KZ tr_TR ja_JP zh_CN km_KH"
)
# Signs in daily use that Babel's locales do not give.
_OTHER_SIGNS = {
    "s$": ("SGD",),
    "c$": ("CAD",),
    "au$": ("AUD",),
    "rs": ("INR", "LKR", "NPR"),
    "fr": ("CHF",),
    "lei": ("RON",),
    "rmb": ("CNY",),
    "元": ("CNY", "HKD", "MOP", "TWD"),
    "円": ("JPY",),
    "원": ("KRW",),
}


def is_currency(sign: str) -> bool:
    """Whether some tidy text is a currency's sign or its code.

    >>> is_currency("hk$"), is_currency("eur"), is_currency("k"), is_currency("¢")
    (True, True, False, False)
    """
    if sign in _COMMONEST:
        return True
    # In 10k, 50p, 3x and 10 L the letter changes the amount. Only the rand's is safe.
    if len(sign) == 1 and sign.isascii():
        return sign == "r"
    return sign in _currencies_by_sign()


def may_be_one_currency(signs: Collection[str]) -> bool:
    """Whether there is a currency for which all of some signs stand.

    >>> may_be_one_currency(["$", "usd"]), may_be_one_currency(["hk$", "usd"])
    (True, False)
    """
    if len(signs) <= 1:
        return True
    return bool(set.intersection(*(_currencies_by_sign()[sign] for sign in signs)))


@cache
def _currencies_by_sign() -> Mapping[str, set[str]]:
    """The codes of the currencies that each tidy sign may stand for."""
    from babel import Locale
    from babel.numbers import list_currencies

    currencies = defaultdict(set)
    for code in list_currencies():
        currencies[code.lower()].add(code)
    for locale in _LOCALES.split():
        for code, symbol in Locale.parse(locale).currency_symbols.items():
            sign = plain_sign(symbol)
            currencies[sign].add(code)
            # At home, HK$ is written as $.
            if sign.endswith(("$", "£", "¥")):
                currencies[sign[-1]].add(code)
    for sign, codes in _OTHER_SIGNS.items():
        currencies[sign].update(codes)
    return dict(currencies)


def plain_sign(text: str) -> str:
    """The one spelling by which a sign is looked up: "Kr." is "kr"."""
    return tidy(text).rstrip(".").replace("￥", "¥").replace("￡", "£").replace("￦", "₩")


def currencies_of(sign: str) -> set[str]:
    """The codes of the currencies that a plain sign or code may stand for."""
    return _currencies_by_sign().get(sign, set())
