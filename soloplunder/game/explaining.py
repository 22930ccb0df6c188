"""`@why`: how the last line was read, and what each keyword in reach made of it."""

from collections.abc import Iterator

from msgspec.structs import asdict

from soloplunder.game.session import Session
from soloplunder.language.keywords import explain
from soloplunder.referee import secrets
from soloplunder.referee.rules import scope
from soloplunder.world.orders import Order


def why(session: Session, words: list[str]) -> None:
    if not session.last_orders:
        session.aside("The last line gave no order.")
    for order, view in session.last_orders:
        session.aside(f"Read as: {_spelled_out(order)}")
        # Rules are those in reach now, which are the ones that it met unless the order moved the party.
        keyed = list(_keywords(session)) if view.scene.id == session.view.scene.id else []
        for owner, keyword in keyed:
            session.aside(f"  {owner}: {explain(keyword, order, view)}")
        if not keyed:
            session.aside("  No keyword was in reach.")


def _spelled_out(order: Order) -> str:
    plain = asdict(Order(order.act))
    said = {key: value for key, value in asdict(order).items() if value != plain[key]}
    details = [
        f"{key} {' '.join(value) if isinstance(value, tuple) else value}" for key, value in said.items()
    ]
    return ", ".join([order.act, *details])


def _keywords(session: Session) -> Iterator[tuple[str, str]]:
    table = session.referee.table
    for secret_id, secret in secrets.in_place(table, table.here).items():
        yield from ((f"secret {secret_id.partition('.')[2]}", keyword) for keyword in secret.keywords)
    for placed in scope.in_scope(table):
        yield from (
            (f"rule {placed.address.rpartition(':')[2]}", keyword) for keyword in placed.rule.keywords
        )
