"""Keywords that name something which the player is never shown."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from msgspec import Struct

from soloplunder.authoring.check.walking import Contents
from soloplunder.language.keywords import stems, unknown_nouns
from soloplunder.language.lexicon import listed, verbs
from soloplunder.module import catalogue
from soloplunder.module.compiling.guesses import guesses
from soloplunder.module.compiling.spelling import closest, suggestion
from soloplunder.module.diagnostics import KeyPath, Problem, Severity
from soloplunder.module.limits import MAX_ERRORS
from soloplunder.module.notation import read_lot
from soloplunder.module.types.gear import Item
from soloplunder.module.types.people import Group
from soloplunder.module.types.scalars import Notation
from soloplunder.world.view import Thing

_SHOWN_KEYS = ("name", "aliases", "parts", "door", "description", "inscription", "hint", "doing", "knows")
_TOLD_KEYS = (
    "intro",
    "goal",
    "rumours",
    "greeting",
    "ambience",
    "text",
    "otherwise",
    "clue",
    "partial",
    "reveal",
)
_STEPS = re.compile(r"[,;] ?\D|\b(?:then|followed by)\b")


def problems(contents: Contents) -> Iterator[Problem]:
    errors = 0
    for problem in _all_problems(contents):
        yield problem
        errors += problem.severity == "error"
        if errors == MAX_ERRORS:  # no more would be shown
            return


def _all_problems(contents: Contents) -> Iterator[Problem]:
    sight = _Sight(contents)
    for where, keyword in contents.marked(Notation.KEYWORD):
        if _is_several_orders(keyword):
            fix = (
                "for other ways of saying it, give each its own quotation marks; "
                "for steps in order, see the recipe 'A puzzle in order'"
            )
            yield Problem(
                "keyword-steps", where, "a keyword is matched against one order, and this is several", fix
            )
        elif _owner_is_secret(where):
            if nouns := sight.unseen(keyword, where):
                yield _unshown(nouns[0], where, sight.things(where), "error")
        elif nouns := sight.unheard_of(keyword, where):
            yield _unshown(nouns[0], where, sight.things(where), "warning")


def _is_several_orders(keyword: str) -> bool:
    """What is to be said aloud may hold anything."""
    if not _STEPS.search(keyword):
        return False
    first = keyword.split()[0]
    return not any(
        "speech" in verb.traits and first in (verb.head, *listed(verb.says)) for verb in verbs().values()
    )


def _unshown(noun: str, where: KeyPath, things: list[Thing], severity: Severity) -> Problem:
    names = {word for thing in things for word in (*thing.name.lower().split(), *thing.parts)}
    fix = suggestion(closest(noun, sorted(names)), ())
    fix = fix or "name something in sight, or add it as a feature, a part, or in a description"
    return Problem("keyword-noun", where, f'the player is shown no "{noun}" here', fix, severity)


def _owner_is_secret(where: KeyPath) -> bool:
    return len(where) == 6 and where[2] == "secrets"


class _Sight:
    def __init__(self, contents: Contents) -> None:
        self._contents, self._module = contents, contents.module
        self._fitting: dict[tuple[str, object], bool] = {}
        self._groups: dict[str | None, list[tuple[str, Group]]] = defaultdict(list)
        for key, group in self._module.groups.items():
            self._groups[group.at].append((key, group))
        self._paths: dict[str, list[Thing]] = defaultdict(list)
        for key, path in self._module.paths.items():
            for end in path.between:
                self._paths[end].append(Thing(key, "path", path.name, key, path.description, path.aliases))

    def unseen(self, keyword: str, where: KeyPath) -> list[str]:
        """A secret's keyword may name what is in its place, or a tool that the party may have brought."""
        if self._fits_its_feature(keyword, where):
            return []
        nouns = unknown_nouns(keyword, self.things(where), self._module.words)
        return [noun for noun in nouns if not self._item_stems.issuperset(stems(noun))]

    def unheard_of(self, keyword: str, where: KeyPath) -> list[str]:
        """A rule's keyword may name whatever the player has met or been told of anywhere."""
        verb, _, rest = keyword.partition(" ")
        if not rest or verb in guesses().making:  # one word may be the answer to a riddle
            return []
        return [noun for noun in self.unseen(keyword, where) if not self._told_stems.issuperset(stems(noun))]

    def _fits_its_feature(self, keyword: str, where: KeyPath) -> bool:
        """Most keywords name only the feature that they are about, which is far quicker to tell."""
        names: tuple[str, tuple[str, ...], tuple[str, ...]] = ("", (), ())
        if where[0] in ("rooms", "regions"):
            place, key = self._module.place(str(where[1])), str(where[3])
            key = (place.secrets[key].feature or "").rpartition(".")[2] if _owner_is_secret(where) else key
            if feature := place.features.get(key):
                names = (feature.name, feature.aliases, feature.parts)
        if (keyword, names) not in self._fitting:
            things = [Thing("?", "feature", names[0], "", "", *names[1:])] if names[0] else []
            self._fitting[keyword, names] = not unknown_nouns(keyword, things, self._module.words)
        return self._fitting[keyword, names]

    def things(self, where: KeyPath) -> list[Thing]:
        """All that could be in sight when the keyword at `where` is typed."""
        section, key = where[0], str(where[1])
        if section == "obstacles":
            spec = self._module.obstacles[key]
            return [
                Thing(f"!{key}", "obstacle", spec.name, key, spec.description, spec.aliases, tags=spec.tags)
            ]
        if section == "groups":
            return [self._band(key, self._module.groups[key])]
        if section == "items":
            return list(self._items([key], ""))
        if section in ("rooms", "regions"):
            return [*self._fixtures(key), *self._finds(key, str(where[3]) if _owner_is_secret(where) else "")]
        return []

    def _fixtures(self, here: str) -> Iterator[Thing]:
        place = self._module.place(here)
        yield Thing(here, "place", place.name, here, " ".join((place.description, *place.ambience)))
        yield from self._items(place.items, here)
        for key, spec in place.features.items():
            text = f"{spec.description} {spec.inscription}"
            yield Thing(f"{here}.{key}", "feature", spec.name, key, text, spec.aliases, spec.parts, spec.tags)
            yield from self._items(spec.items, f"{here}.{key}")
        for direction, way in place.exits.items():
            name = way.door if isinstance(way.door, str) else "door" if way.door else way.name or "way"
            aliases = (*way.aliases, direction, *(["door"] if way.door else []))
            yield Thing(f"{here}>{direction}", "exit", name, direction, way.description, aliases)
        yield from self._paths[here]
        yield from (self._band(key, group) for key, group in self._groups[here])

    def _finds(self, here: str, sought: str) -> Iterator[Thing]:
        """Of the secret being sought only its hints can have been told; the others may have been found."""
        for key, secret in self._module.place(here).secrets.items():
            found = key != sought
            text = " ".join((secret.clue, secret.partial, secret.reveal if found else ""))
            yield Thing(
                f"?{here}.{key}", "find", secret.name if found else "", key, text, on=secret.feature or ""
            )

    def _items(self, lots: Iterable[str], holder: str) -> Iterator[Thing]:
        for key in (read_lot(lot).id for lot in lots):
            item = self._module.items.get(key) or catalogue.gear()[key]
            yield Thing(f"{holder}/{key}", "item", item.name, key, item.description, item.aliases, on=holder)

    def _band(self, key: str, group: Group) -> Thing:
        ids = [read_lot(lot).id for lot in group.members]
        kinds = [self._module.monsters.get(kind) or catalogue.bestiary()[kind] for kind in ids]
        aliases = (*group.aliases, *(name for kind in kinds for name in (kind.name, *kind.aliases)))
        return Thing(f"&{key}", "band", group.name or key, key, f"{group.description} {group.doing}", aliases)

    @cached_property
    def _item_stems(self) -> set[str]:
        items: list[Item] = [*catalogue.gear().values(), *self._module.items.values()]
        return {
            stem
            for item in items
            if _is_tool(item)
            for stem in stems(" ".join((item.name, *item.aliases, *item.tags)))
        }

    @cached_property
    def _told_stems(self) -> set[str]:
        texts: list[object] = []
        for _, table in self._contents.tables(Struct):
            for key in _spoken_keys(type(table)):
                value = getattr(table, key)
                texts += value if isinstance(value, tuple) else [value]
        words = set(" ".join({text for text in texts if isinstance(text, str)}).split())
        return {stem for word in words for stem in stems(word)}


@cache
def _spoken_keys(kind: type[Struct]) -> list[str]:
    return [key for key in (*_SHOWN_KEYS, *_TOLD_KEYS) if key in kind.__struct_fields__]


def _is_tool(item: Item) -> bool:
    return bool("gear" in item.tags or "coin" in item.tags or item.damage)
