"""The one way that wording reaches the user's language without Qt.

`pyside6-lupdate` collects the literal in every `tr(...)` and `QT_TR_NOOP(...)` under the empty context, so the window
calls `use_translator(lambda text: QCoreApplication.translate("", text))`.
"""

from collections.abc import Callable, Iterator, Mapping

_translator: Callable[[str], str] = str


def use_translator(translator: Callable[[str], str]) -> None:
    """`str` puts English back."""
    global _translator
    _translator = translator


def tr(text: str, /, **values: object) -> str:
    """`text` in the user's language, with its `{names}` filled in afterwards."""
    translated = _translator(text)
    return translated.format(**values) if values else translated


def QT_TR_NOOP(text: str) -> str:
    """Marks a constant for translation; `tr` translates it where it is shown."""
    return text


class Words[Key](Mapping[Key, str]):
    """A table of marked texts, each translated as it is looked up."""

    def __init__(self, english: dict[Key, str]) -> None:
        self.english = english

    def __getitem__(self, key: Key) -> str:
        return tr(self.english[key])

    def __iter__(self) -> Iterator[Key]:
        return iter(self.english)

    def __len__(self) -> int:
        return len(self.english)
