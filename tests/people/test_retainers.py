"""Hiring, paying, dismissing and replacing."""

from soloplunder.referee import conditions, harm, party, purse


def hire_in_town(player):
    name = player.do("hire").events("hire-how")[0]["name"]
    player.do(f"hire {name}")
    return player.view.party[-1]


def test_a_recruit_joins_under_the_groups_id_and_acts_in_the_turn(hollow):
    player = hollow("forge")
    assert player.say("hire pell")["error"] == "question"
    player.do("yes")
    assert player.hero("pell").retainer
    assert conditions.hold(player.table, ["has pell"])
    assert "&pell" not in player.view.things
    assert [roll["actor"] for roll in player.do("pell searches the room").rolls("search")] == ["pell"]


def test_a_dismissed_recruit_leaves_the_loot_and_can_be_hired_again(hollow):
    player = hollow("forge")
    player.say("hire pell")
    player.do("yes", "give wine to pell", "dismiss pell")
    assert (player.carried("wine"), player.carried("lockpicks")) == (1, 0)
    player.say("hire pell")
    player.do("yes")
    assert (player.carried("wine"), player.carried("lockpicks")) == (1, 1)


def test_four_retainers_are_the_most(hollow):
    player = hollow()
    for _ in range(3):
        hire_in_town(player)
    assert player.say("hire").types() == ["nobody-for-hire"]
    player.do("lodge")
    hire_in_town(player)
    assert player.say("hire").types() == ["retainers-enough"]
    assert len({hero.name for hero in player.view.party}) == 6


def test_the_hirelings_keep_their_names_as_others_are_hired(hollow):
    player = hollow()
    names = [offer["name"] for offer in player.do("hire").events("for-hire")]
    player.do(f"hire {names[0]}")
    assert [offer["name"] for offer in player.do("hire").events("for-hire")] == names[1:]


def test_stripping_a_hireling_gains_nothing(hollow):
    for seed in range(7):
        player = hollow(seed=seed)
        hero = hire_in_town(player)
        for thing in [each for each in player.view.things.values() if each.on == f"@{hero.id}"]:
            player.do(f"sell {hero.name}'s {thing.name}")
        assert purse.gold(player.table) <= 100


def test_a_retainer_takes_a_half_share_and_a_daily_wage(hollow):
    player = hollow()
    hero = hire_in_town(player)
    reply = player.do("north", "@give 500 gp", "south")
    assert reply.events("retainer-paid")[0]["amount"] == 100
    assert (party.sheet(player.table, "ada").xp, party.sheet(player.table, hero.id).xp) == (200, 100)
    player.do("lodge")
    assert player.do("lodge").events("retainer-paid")[0]["amount"] == 1


def test_wages_left_unpaid_cost_loyalty(hollow):
    player = hollow()
    hero = hire_in_town(player)
    purse.pay(player.table, purse.gold(player.table))
    player.do("lodge", "lodge", "lodge")
    assert party.sheet(player.table, hero.id).loyalty == 6


def test_a_friend_met_on_the_way_sends_one_of_its_number(hollow):
    player = hollow("warren")
    assert player.say("hire a goblin").types() == ["win-them-first"]
    player.do("@give cheese", "give the cheese to the goblins")
    player.say("hire a goblin")
    player.do("yes")
    assert len(player.view.party) == 3
    assert player.view.things["&goblins"].count == 2


def test_a_shopkeeper_stays_at_her_post(hollow):
    assert hollow("forge").say("hire hesper").types() == ["has-a-post"]


def test_a_retainer_takes_a_dead_characters_place_in_safety(hollow):
    player = hollow()
    hero = hire_in_town(player)
    player.do("north")
    harm.kill(player.table, "bo", "pit")
    assert "promoted" in player.do("south").types()
    assert not player.hero(hero.id).retainer


def test_a_freed_prisoner_takes_a_dead_characters_place(hollow):
    player = hollow("cells")
    harm.kill(player.table, "bo", "pit")
    assert "joins-in-full" in player.do("free marl", "hire marl").types()
    assert not player.hero("tinker").retainer


def test_a_town_offers_someone_of_the_dead_characters_class_for_no_fee(hollow):
    player = hollow()
    harm.kill(player.table, "bo", "pit")
    hero = hire_in_town(player)
    assert (hero.calling, hero.retainer) == ("magic-user", False)
    assert purse.gold(player.table) == 100


def test_a_recruit_brings_what_the_group_carried(hollow):
    player = hollow(
        "loft", '[groups.ivo]\nname = "Ivo"\nat = "loft"\nstate = "captive"\nitems = ["cage-key"]'
    )
    player.do("free ivo", "hire ivo")
    assert player.carried("cage-key") == 1
    assert party.sheet(player.table, "ivo").loyalty == 9
