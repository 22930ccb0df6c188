"""Binds a line's orders on trial, to learn which share a Turn: what a verb means can depend on its object."""

from msgspec import Struct
from msgspec.structs import replace

from soloplunder.language import salvage
from soloplunder.language.binder import bind, is_harmless
from soloplunder.language.lexicon import verbs
from soloplunder.language.scope import Referent, scope_of
from soloplunder.language.syntax import Binding, Clause, Mention
from soloplunder.language.words import Tokens, words_of
from soloplunder.world.conversation import Conversation
from soloplunder.world.orders import SHARE_A_ROUND, SHARE_A_TURN, Act
from soloplunder.world.view import View


class Trial(Struct, eq=False):
    clause: Clause
    binding: Binding
    is_nonsense: bool = False


def try_out(orders: list[Clause], tokens: Tokens, view: View, conversation: Conversation) -> list[Trial]:
    trials = []
    for clause in orders:
        trial = Trial(clause, bind(clause, view, conversation))
        if salvage.is_nonsense(clause, trial.binding, view):
            trial = _second_try(clause, tokens, view, conversation) or Trial(clause, trial.binding, True)
        if taking := _taking_first(trial, view):
            trials.append(Trial(taking, bind(taking, view, conversation)))
        if trial.binding.orders:  # One that fails is bound again, once its `remainder` is known.
            trial.clause.trial = (view, conversation, trial.binding)
        trials.append(trial)
        conversation = trial.binding.conversation
    return trials


def dispensable(trials: list[Trial], tokens: Tokens) -> list[Trial]:
    """The failed clauses that need not stop the line: trimmings, and nonsense before what is harmless."""
    first = next((index for index, each in enumerate(trials) if not each.is_nonsense), 0)
    orders = [order for each in trials[first:] for order in each.binding.orders]
    preamble = trials[:first] if trials[first].binding.orders and all(map(is_harmless, orders)) else []
    return preamble + [
        each
        for each in trials[first + 1 :]
        if each.binding.misreading
        and each.clause.joints in ({"comma"}, {"while"})
        and tokens.text(each.clause.start).endswith("ing")
    ]


def batched(trials: list[Trial], tokens: Tokens) -> tuple[tuple[Clause, ...], ...]:
    batches: list[list[Clause]] = []
    for index, trial in enumerate(trials):
        clause, pair = trial.clause, {trials[index - 1].binding.act, trial.binding.act}
        if index and "then" not in clause.joints and (pair <= SHARE_A_TURN or pair <= SHARE_A_ROUND):
            batches[-1].append(clause)
        else:
            batches.append([clause])
        if "construed" not in clause.flags:
            clause.remainder = (
                tokens.typed(batches[-1][0].start, len(tokens.words)) if batches[1:] else tokens.line
            )
    return tuple(map(tuple, batches))


def _taking_first(trial: Trial, view: View) -> Clause | None:
    """What lies at hand is picked up before it is given away or put somewhere."""
    orders = [order for order in trial.binding.orders[:1] if order.act in (Act.GIVE, Act.PUT)]
    item = view.things.get(orders[0].target) if orders else None
    if item is None or "lying" not in scope_of(view).sorts(Referent(item)):
        return None
    name = Mention(words=tuple([each.noun for each in words_of(item.name)][-1:]), count=orders[0].count)
    return replace(
        trial.clause, verb=verbs()["take"], mentions=[name], listed=[], words=(), chosen=(item.id,)
    )


def _second_try(clause: Clause, tokens: Tokens, view: View, conversation: Conversation) -> Trial | None:
    for guess in salvage.guesses(clause, tokens, view):
        binding = bind(guess, view, conversation)
        query = binding.conversation.query
        if binding.orders or (query and query.wants == "consent"):
            return Trial(guess, binding)
    return None
