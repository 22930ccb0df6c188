"""Lets an adventure's title and story choose its hook and its motif."""

from soloplunder.authoring.stocking.draft import Draft
from soloplunder.authoring.stocking.stock import Hook, Motif, stock
from soloplunder.authoring.stocking.wording import mentions

# What each of its cues adds to a hook's odds, which start at 1.
_IN_TITLE = 3
_IN_STORY = 200


def choose_hook(draft: Draft) -> Hook:
    """A story that names a legendary object is always about fetching it."""
    hooks = stock().hooks
    if draft.legend:
        return draft.random.choice(hooks.legends)
    odds = [_odds(draft, hook) for hook in hooks.hooks]
    return draft.random.choices(hooks.hooks, odds)[0]


def _odds(draft: Draft, hook: Hook) -> int:
    texts = ((f"{draft.title} {draft.theme}", _IN_TITLE), (draft.story, _IN_STORY))
    return 1 + sum(weight for text, weight in texts for cue in hook.cues if mentions(text, [cue]))


def motif_of(draft: Draft) -> Motif | None:
    """What the story says of the place outranks what its title suggests."""
    motifs = stock().motifs.values()
    texts = (draft.story, draft.title)
    return next((motif for text in texts for motif in motifs if mentions(text, motif.cues)), None)


def apply_motif(draft: Draft) -> None:
    """Each of its signs is seen in one place, and its landmark stands at the heart."""
    if motif := motif_of(draft):
        draft.ambience += motif.ambience
        for site, sign in zip(draft.sites[1::2], motif.signs, strict=False):
            site.prose.append(sign)
        draft.goal_site.add_feature(motif.landmark)
