"""The party's coins, as one sum in gold pieces."""

from soloplunder.referee import load, stock
from soloplunder.referee.table import Table

_COPPER_TO_GOLD = 100
_CHANGE = ("gp", "sp", "cp")


def gold(table: Table) -> float:
    carried = stock.carried(table)
    return sum(_copper(table, coin) * carried[coin] for coin in _coins(table)) / _COPPER_TO_GOLD


def pay(table: Table, price: float) -> None:
    """Pay in the smallest coins first, and take change. The caller has seen that there is enough."""
    owed = round(price * _COPPER_TO_GOLD)
    for coin in _coins(table):
        if owed <= 0:
            break
        count = min(stock.carried(table)[coin], -(-owed // _copper(table, coin)))
        stock.spend(table, coin, count)
        owed -= count * _copper(table, coin)
    receive(table, -owed / _COPPER_TO_GOLD)


def receive(table: Table, amount: float) -> None:
    due = max(0, round(amount * _COPPER_TO_GOLD))
    coins = {}
    for coin in _CHANGE:
        coins[coin], due = divmod(due, _copper(table, coin))
    load.gain(table, {coin: count for coin, count in coins.items() if count})


def _coins(table: Table) -> list[str]:
    return sorted(stock.carried_with_tag(table, "coin"), key=lambda coin: _copper(table, coin))


def _copper(table: Table, coin: str) -> int:
    return max(1, round(table.item(coin).value * _COPPER_TO_GOLD))
