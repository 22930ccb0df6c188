"""Fights: rounds, ranks, morale and mercy, and the gear that is fought with."""

from soloplunder.referee.fighting import kit, mercy
from soloplunder.referee.fighting.rounds import monsters_round, take_round
from soloplunder.referee.table import Handler
from soloplunder.world.orders import Act

__all__ = ["HANDLERS", "monsters_round", "take_round"]

# The acts that share a round go to `take_round` together.
HANDLERS: dict[Act, Handler] = {
    Act.TACTIC: kit.set_tactic,
    Act.EQUIP: kit.equip,
    Act.UNEQUIP: kit.unequip,
    Act.SURRENDER: mercy.surrender,
    Act.SPARE: mercy.spare,
}
