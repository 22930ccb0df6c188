"""What a character strikes with, and at, when the player has left it to them."""

from soloplunder.referee.fighting import arms
from soloplunder.referee.fighting.arms import Arms
from soloplunder.referee.fighting.battle import Battle
from soloplunder.referee.fighting.deeds import Deed
from soloplunder.referee.fighting.foes import Foe


def weapon(battle: Battle, hero: str, deed: Deed) -> Arms | None:
    """What they can bring to bear this round: the one that they were told to use, or else the best."""
    if deed.kind not in ("melee", "missile"):
        return None
    table = battle.table
    blades = [*arms.at_hand(table, hero, "hand"), arms.bare_hands(table)]
    missiles = [*arms.at_hand(table, hero, "missile")]
    own = blades + missiles if deed.kind == "melee" or not battle.active() else missiles + blades
    options = [
        each for each in own if not all(_is_known_proof(battle, foe, each) for foe in battle.standing())
    ]
    if deed.arms:
        options = [deed.arms] if deed.arms.mode == "thrown" else [deed.arms, *options]
    return next((each for each in options if is_ready(battle, each) and _reaches(battle, hero, each)), None)


def is_ready(battle: Battle, chosen: Arms) -> bool:
    return not chosen.item or (battle.has_left(chosen.item) and arms.is_loaded(battle.table, chosen))


def target(battle: Battle, hero: str, chosen: Arms, aim: str) -> Foe | None:
    """The kind that was named; then whatever has hold of someone, is a danger, or is already hurt."""
    foes = [foe for foe in battle.standing() if chosen.mode != "melee" or not battle.is_away(foe)]
    return min(
        foes,
        key=lambda foe: (
            foe.kind != aim,
            _is_known_proof(battle, foe, chosen),
            foe.holding != hero,
            not foe.holding,
            foe.helpless and not foe.dozing,
            foe.hp == foe.max_hp,
            foe.hit_dice,
        ),
        default=None,
    )


def _reaches(battle: Battle, hero: str, chosen: Arms) -> bool:
    """Nobody shoots with a foe at their throat; from the rear only a long weapon or a sneak gets in."""
    foes = battle.standing()
    in_melee = not battle.distance and not all(map(battle.is_away, foes))
    is_engaged = in_melee and (hero in battle.front or any(foe.holding == hero for foe in foes))
    if chosen.mode != "melee":
        return chosen.range >= battle.distance and not (chosen.mode == "shot" and is_engaged)
    slips_in = hero in battle.lurking or battle.surprise or not battle.active()
    return is_engaged or (in_melee and (chosen.reach or slips_in))


def _is_known_proof(battle: Battle, foe: Foe, chosen: Arms) -> bool:
    return f"futile:{foe.kind}" in battle.marks and not foe.vulnerability(chosen.kinds)
