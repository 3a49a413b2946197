"""A pseudo-language: the catalogue that Babel extracts, with every letter accented and 40% more length."""

import gettext
import html
import io
import re
import string
from functools import cache
from pathlib import Path

from babel.messages import Catalog, extract, mofile

import royaltable
from royaltable.core.packed import Packed
from royaltable.messages import Message

KEYWORDS = {"msg": None, "tr": None, "plural": (1, 2)}
_ACCENTED = str.maketrans(string.ascii_letters, "áƀçđéƒĝĥíĵķłɱñóþʠŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
# The app's name, a shortcut, dice notation, and the ending of a file's name.
_NO_LANGUAGE = re.compile(
    r"Royal Table|\bCtrl\+|\b\d*d[\dF%][\w!%<>=]*|\}k[hl]\d|!cs>|\bceil\(|: 3 coins$"
    r"|\.(?:royaltable|toml)\b|</?(?:qt|table|tr|td|br)\b[^>]*>|&#?\w+;"
)


def accented(text):
    parts = re.split(r"(\{\w+\})", text)
    parts[::2] = (part.translate(_ACCENTED) for part in parts[::2])
    return "".join(parts) + "·" * round(len(text) * 0.4)


@cache
def language():
    catalogue = Catalog(locale="en", fuzzy=False)
    for _, _, text, _, _ in extract.extract_from_dir(Path(royaltable.__file__).parent, keywords=KEYWORDS):
        catalogue.add(text, accented(text) if isinstance(text, str) else tuple(map(accented, text)))
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def written_in(value, annotation=None):
    """What users and settings wrote in a model: its strings, less those that its types choose from."""
    if isinstance(value, str):
        if repr(value) not in repr(annotation):
            yield value
    elif isinstance(value, Packed):
        yield from written_in(value.value, annotation)
    elif isinstance(value, Message):
        yield from written_in(list(value.args.values()))
    elif isinstance(value, dict):
        for item in (*value, *value.values()):
            yield from written_in(item, annotation)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from written_in(item, annotation)
    elif hasattr(type(value), "model_fields"):
        for name, field in type(value).model_fields.items():
            yield from written_in(getattr(value, name), field.annotation)


def english_in(texts, written=()):
    """Those of the texts that hold a word which is neither translated nor part of something `written`."""
    own = sorted(
        {line for text in written for line in (text, *text.split("\n")) if re.search("[A-Za-z]", line)},
        key=len,
        reverse=True,
    )
    found = set()
    for text in set(texts):
        rest = html.unescape(text) if text.startswith("<qt>") else text.replace("&&", "&")
        # Asked first too, since an id such as d2 would cut dice notation in two.
        if re.search("[A-Za-z]{2}", _NO_LANGUAGE.sub(" ", rest)):
            for words in own:
                if words in rest:
                    rest = re.sub(rf"(?<![A-Za-z]){re.escape(words)}(?![A-Za-z])", " ", rest)
            if re.search("[A-Za-z]{2}", _NO_LANGUAGE.sub(" ", rest)):
                found.add(text)
    return sorted(found)
