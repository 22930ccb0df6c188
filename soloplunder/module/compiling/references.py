"""Gives each string its one spelling: notations are read, and every id in them is checked and made whole."""

from soloplunder.module import notation
from soloplunder.module.compiling import guesses
from soloplunder.module.compiling.directory import Directory, sections_of
from soloplunder.module.compiling.problems import MisfitError
from soloplunder.module.compiling.shapes import Text, describe
from soloplunder.module.compiling.spelling import as_id, closest, fold, one_line, parted, suggestion
from soloplunder.module.compiling.unknown_ids import unknown_id
from soloplunder.module.diagnostics import KeyPath
from soloplunder.module.types.rules import NOWHERE, PARTY
from soloplunder.module.types.scalars import Notation, Refers
from soloplunder.world.terms import REACTIONS

_PLAIN_NOTATIONS = {
    Notation.DICE: notation.read_dice,
    Notation.CHANCE: notation.read_chance,
    Notation.RANGE: notation.read_range,
}
_LOTS = {Notation.ITEM_LOT: Refers.ITEM, Notation.MONSTER_LOT: Refers.MONSTER}
_ONE_LINE_KEYS = frozenset(
    {"name", "plural", "title", "author", "blurb", "aliases", "parts", "door", "topics", "doing"}
)
_TAG_KEYS = frozenset({"tags", "resist", "immune", "weak", "harm", "harmed_only_by"})
# The lists of plain text whose entries are words, and never prose with commas of its own.
_WORD_KEYS = _TAG_KEYS | {"aliases", "parts", "topics", "set", "clear", "wants", "words"}
_TIDIED_KEYS = _WORD_KEYS | _ONE_LINE_KEYS | {"move", "back"}


class References:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory

    def read(self, text: str, mark: Notation | Refers | None, where: KeyPath, key: str) -> str:
        """`text` is the value at `where`, in the field `key`."""
        if mark is None:
            is_tidied = key in _TIDIED_KEYS and not _in_house_rules(where)
            return self._unmarked(text, where, key) if is_tidied else text
        if isinstance(mark, Refers) and text.endswith((".", "!")) and not self._directory.find(mark, text):
            message = f"{key} must be {describe(Text(mark))}, and this is a sentence"
            raise MisfitError(
                "unknown-id", message, "what the player is told goes in text, or in a description"
            )
        if mark in (Refers.FEATURE, Refers.SECRET):
            return self._local(mark, text, where)
        if isinstance(mark, Refers):
            return self._find(text, mark)
        try:
            return self._notation(text, mark, where)
        except notation.NotationError as error:
            fix = error.fix or f"write {describe(Text(mark))}"
            raise MisfitError("bad-notation", str(error), fix) from None

    def split(self, text: str, mark: Notation | Refers | None, key: str) -> list[str]:
        """The entries of a list that was written as one string."""
        is_one_name = isinstance(mark, Notation) and mark in _LOTS and self._directory.find(_LOTS[mark], text)
        if (mark or key in _WORD_KEYS) and not is_one_name:
            return parted(text)
        return [text] if text else []

    def read_key(self, text: str, where: KeyPath, key: str) -> str:
        """A key of a table of plain values, such as `move`."""
        match "" if _in_house_rules(where) else key:
            case "move":
                return self._mover(text)
            case "reaction":
                return self._find(text, Refers.GROUP, Refers.FACTION)
        return text.lower()

    def _unmarked(self, text: str, where: KeyPath, key: str) -> str:
        match key:
            case "set" | "clear":
                return _flag(text)
            case "move":
                placeless = fold(text) in (PARTY, NOWHERE) and fold(str(where[-1])) != PARTY
                return fold(text) if placeless else self._find(text, Refers.PLACE)
            case "wants":
                return self._directory.spellings(Refers.ITEM).get(fold(text), fold(text))
            case _ if key in _TAG_KEYS:
                return fold(text)
            case "back" | "words":
                return one_line(text).lower()
        return one_line(text)

    def _notation(self, text: str, mark: Notation, where: KeyPath) -> str:
        if mark in _PLAIN_NOTATIONS:
            return str(_PLAIN_NOTATIONS[mark](text))
        if mark in _LOTS:
            return self._lot(text, _LOTS[mark])
        if mark is Notation.FACT:
            return self._fact(text, where)
        if mark is Notation.HIT_DICE:
            return hit_dice(text)
        if not text:
            raise notation.NotationError(f"an empty {mark.value} matches nothing")
        return one_line(text).lower()

    def _lot(self, text: str, kind: Refers) -> str:
        # A name may start with a number, as "10 foot pole" does.
        if whole := self._directory.spellings(kind).get(fold(text)):
            return whole
        lot = notation.read_lot(text)
        return str(lot._replace(id=self._find(lot.id, kind)))

    def _fact(self, text: str, where: KeyPath) -> str:
        fact = notation.read_fact(text)
        subject, value = fact.subject, fact.value
        match fact.kind:
            case "flag":
                self._refuse_unknown_state(text)
                subject = fold(subject)
            case "found":
                subject = self._local(Refers.SECRET, subject, where)
            case "has":
                subject = self._find(subject, Refers.ITEM, Refers.GROUP)
            case "at":
                subject = self._mover(subject)
                if fold(value) == PARTY != subject:
                    return str(fact._replace(kind="has", subject=subject))
                value = self._directory.paths.get(fold(value)) or self._find(value, Refers.PLACE)
            case "is":
                subject = self._find(subject, Refers.GROUP, Refers.FACTION)
        return str(fact._replace(subject=subject, value=value))

    def _refuse_unknown_state(self, text: str) -> None:
        """A flag may be called "gate is open", but "guards is angry" asks about a group."""
        subject, verb, value = text.lower().removeprefix("not ").replace(" are ", " is ").partition(" is ")
        if verb and any(self._directory.find(kind, subject) for kind in (Refers.GROUP, Refers.FACTION)):
            states = (*REACTIONS, *notation.GROUP_FATES)
            guess = guesses.same_value("reaction", value) or closest(value, states)
            fix = 'put "not" first' if value.startswith("not ") else suggestion(guess, states)
            raise MisfitError("bad-notation", f'a group cannot be "{value}"', fix)

    def _mover(self, text: str) -> str:
        return PARTY if fold(text) == PARTY else self._find(text, Refers.GROUP, Refers.ITEM)

    def _find(self, text: str, *kinds: Refers) -> str:
        for kind in kinds:
            if found := self._directory.find(kind, text):
                return found
        raise unknown_id(text, kinds, self._directory)

    def _local(self, kind: Refers, text: str, where: KeyPath) -> str:
        """A feature or secret: the one in this place, else the only one in the module, else PLACE.ID."""
        here = _place_of(where)
        stated, _, key = text.rpartition(".")
        place = self._find(stated, Refers.PLACE) if stated else here
        if here and kind is Refers.FEATURE:  # it holds or hides only what is beside it
            if place != here:
                raise MisfitError(
                    "unknown-id", f'"{text}" is in another place', f'name a feature of "{here}"'
                )
            stated = here
        by_place = self._directory.local[kind].get(fold(key), {})
        if place in by_place:
            return by_place[place]
        if stated or not by_place:
            raise self._unknown_local(kind, key, place, anywhere=not stated)
        if len(by_place) > 1:
            message = f'{len(by_place)} places have a {kind.value} "{text}"'
            raise MisfitError("ambiguous-id", message, suggestion(None, list(by_place.values())[:8]))
        return next(iter(by_place.values()))

    def _unknown_local(self, kind: Refers, key: str, place: str, *, anywhere: bool) -> MisfitError:
        known = self._directory.local[kind]
        near = {form: ids[place] for form, ids in known.items() if place in ids}
        wider = {form: next(iter(ids.values())) for form, ids in known.items()} if anywhere else {}
        form = closest(key, near) or closest(key, wider)
        heading = f"[rooms.{place or 'ID'}.{kind.value}s.{as_id(key)}]"
        message = f'there is no {kind.value} "{key}"' + ("" if anywhere else f' in "{place}"')
        fix = suggestion(form, near) or f"define it under {heading}"
        return MisfitError("unknown-id", message, fix, (wider | near).get(form or ""))


def hit_dice(text: str) -> str:
    """Such as "3+1", with a star for each special ability that the author marked."""
    dice = notation.read_hit_dice(text)
    plain = "1/2" if dice.sides == 4 else f"{dice.number}{dice.bonus:+}".removesuffix("+0")
    return plain + "*" * text.count("*")


def _place_of(where: KeyPath) -> str:
    in_a_place = len(where) > 1 and fold(str(where[0])) in sections_of(Refers.PLACE)
    return as_id(str(where[1])) if in_a_place else ""


def _in_house_rules(where: KeyPath) -> bool:
    """There a key such as `move` is the name of a number, and means nothing more."""
    return fold(str(where[0])) == "house-rules"


def _flag(text: str) -> str:
    flag = fold(text)
    if not flag or notation.read_fact(flag).kind != "flag":
        message = f'"{text}" cannot be the name of a flag'
        raise MisfitError("bad-id", message, 'name it for what has happened, such as "gong-rung"')
    return flag
