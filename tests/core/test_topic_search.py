import pytest
from hypothesis import given
from hypothesis import strategies as st

from heiancli.core.game import Topic
from heiancli.core.topic_search import rank

TOPICS = [
    ("samurai", Topic("glory", "Glory", "A duel earns it, and so does any duel fought.", "Fame")),
    ("samurai", Topic("duel-tie", "A tied duel", "Nobody wins.", "Rulings", ruling=True)),
    ("samurai", Topic("duel", "Duel", "Two swords, one roll.", "Violence", "heian duel 5")),
    ("samurai", Topic("injuries", "Injuries", "Wounds have ranks.", "Violence")),
    ("samurai", Topic("blacksmith", "Blacksmith", "Forges swords.", "Holdings")),
    ("samurai", Topic("honor", "Honor", "Four dice.", "Fame")),
    ("court", Topic("aces", "Aces", "High, in a tie too.", "Cards", "", True, "top_card")),
    ("court", Topic("trading", "Trading dice", "One for one.", "Cards")),
    ("court", Topic("daimyo", "Daimyō", "The lord.", "Cards")),
]


def found(query):
    return [topic.id for _, topic in rank(query, TOPICS)]


def test_a_title_outranks_a_longer_title_and_both_outrank_the_text():
    assert found("duel") == ["duel", "duel-tie", "glory"]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("DUELS", "duel"),
        ("deul", "duel"),
        ("injury", "injuries"),
        ("injurys", "injuries"),
        ("injuires", "injuries"),
        ("blaksmit", "blacksmith"),
        ("black", "blacksmith"),
        ("black smith", "blacksmith"),
        ("honour", "honor"),
        ("trade", "trading"),
        ("daimyo", "daimyo"),
        ("ace", "aces"),
        ("top_card", "aces"),
        ("court tie", "aces"),
        ("what happens in a duel when it is a tie", "duel-tie"),
        ("duel zeppelin", "duel"),
    ],
)
def test_the_best_match(query, best):
    assert found(query)[0] == best


def test_only_the_topics_with_the_most_words_are_kept():
    assert found("duel swords") == ["duel"]


@pytest.mark.parametrize("query", ["zeppelin", "?", "椿", "xy"])
def test_nothing_is_found_by_a_stretch(query):
    assert found(query) == []


@given(st.text(max_size=30))
def test_any_text_may_be_asked(query):
    assert set(rank(query, TOPICS)) <= set(TOPICS)
