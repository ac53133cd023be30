import pytest

from glsnake import Direction, Game, Outcome, Rules
from glsnake.match.ending import Ending
from glsnake.match.kinds.arena import ArenaMatch
from glsnake.match.kinds.campaign import CampaignRun
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.rules.modes import MODES
from glsnake.rules.spawner import Spawner
from tests.records.plays import begun, crash, forage

UP, RIGHT, DOWN, LEFT = Direction


def test_records_a_byte_for_each_snake_and_tick():
    run = begun(mode="arena", bots=2)
    Match(run).step(UP)
    Match(run).step(None, DOWN, UP)
    Match(run).step()
    take = run.games[0]
    assert take.turns == bytes([1, 0, 0, 0, 3, 1, 0, 0, 0])
    assert take.ticks == 3
    assert take.turns_at(1) == (None, DOWN, UP)
    assert take.turns_at(3) == ()


def test_first_game_is_the_plain_game_of_that_seed():
    rules = Rules.preset("arena")
    assert Run.begin(rules, 42).game.food == Game(rules, 42).food


@pytest.mark.parametrize("mode", MODES)
def test_replay_reaches_any_earlier_tick(mode):
    run = begun(20, mode)
    midway = Ending.of(run.game)
    forage(run, 60)
    assert Ending.of(run.games[0].replay(20)) == midway
    assert Ending.of(run.games[0].replay()) == Ending.of(run.game) != midway


def test_records_nothing_after_the_end():
    run = crash(begun())
    Match(run).step(UP)
    assert run.ticks == 18


@pytest.mark.parametrize("turns", [("up",), (UP, UP)])
def test_refused_turns_are_not_recorded(turns):
    run = begun(5)
    with pytest.raises((TypeError, ValueError)):
        Match(run).step(*turns)
    assert run.ticks == run.game.tick == 5


def test_interrupt_in_the_middle_of_a_tick_leaves_a_true_record(monkeypatch):
    def interrupt(spawner):
        raise KeyboardInterrupt

    run = begun(5)
    before = Ending.of(run.game)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Spawner, "add_apples", interrupt)
        Match(run).step()
    assert run.snapshot().games[0].ending == before


def test_rewind_goes_back_as_a_new_practice_run():
    run = begun(30)
    then, first_id = Ending.of(run.game), run.id
    forage(run, 30).finished = True
    Match(run).rewind()
    assert Ending.of(run.game) == then
    assert (run.marks, run.finished) == ({"practice"}, False)
    assert run.id != first_id


def test_rewind_stops_at_the_start_of_the_current_game():
    run = crash(begun(mode="arena"))
    first = run.ticks
    Match(run).next_game(run.game.rules)
    Match(forage(run, 10)).rewind()
    assert [take.ticks for take in run.games] == [first, 0]


def lives(run):
    return CampaignRun(run).lives_left(Match(run).outcomes)


def test_score_and_lives_add_up_over_games():
    run = begun(200, "campaign", goal=2)
    assert (run.game.outcome, run.score, lives(run)) == (Outcome.WON, 2, 3)
    Match(run).next_game(run.game.rules)
    assert lives(crash(run)) == 2
    Match(run).next_game(run.game.rules)
    assert (forage(run, 200).score, lives(run)) == (4, 2)
    assert [take.seed for take in run.games] == [1, 1_000_000_008, 2_000_000_015]


def test_wins_are_counted_by_seat():
    run = begun(mode="arena", bots=1)
    for turns in [(UP, None), (None, DOWN), (UP, None)]:
        Match(run).step(*turns)
        Match(crash(run)).next_game(run.game.rules)
    assert ArenaMatch(run).wins(Match(run).winners) == [1, 2]


def test_snapshot_is_untouched_by_further_play():
    run = begun(20)
    copy, ending = run.snapshot(), Ending.of(run.game)
    Match(forage(run, 20)).rewind()
    run.options["opponents"] = "hard"
    Match(run).next_game(run.game.rules)
    assert (copy.ticks, copy.games[0].ending, copy.marks, copy.options) == (20, ending, set(), {})
