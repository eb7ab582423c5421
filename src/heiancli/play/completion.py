"""What Tab offers at the prompt. It knows only what the prompt's audience knows."""

from contextlib import suppress

from heiancli.commandkit.shell_text import argv
from heiancli.core.errors import HeianError
from heiancli.core.names import fold
from heiancli.core.steps import Step
from heiancli.play.command_line import split
from heiancli.play.keyboards import typed_line
from heiancli.play.open_campaign import OpenCampaign
from heiancli.play.reader import Reader
from heiancli.play.readings import Short


def offers(reader: Reader, campaign: OpenCampaign, line: str) -> dict[str, str]:
    """Each word that could finish the line's last word, with its meaning."""
    # An error printed now would land in the middle of the line being typed.
    with suppress(HeianError):
        before, _, word = line.lstrip().rpartition(" ")
        if line.startswith("/"):
            if not before:
                found = offers(reader._replace(question=None), campaign, line[1:])
                return {f"/{name}": about for name, about in found.items()}
            reader, before = reader._replace(question=None), before[1:]
        words = split(typed_line(before))
        if reader.question is not None:
            step, ask = reader.question
            if ask.words:
                return _after(reader, campaign, step, words, word)
            return {c.value: c.label for c in ask.choices if fold(c.value).startswith(fold(word))}
        if not words:
            return _first_words(reader, campaign, word.lower())
        if words[0].lower() in (*reader.names, "heian", "help"):
            words = [words[0].lower(), *words[1:]][words[0].lower() == "heian" :]
            return reader.commands.suggest(words, word, campaign.session)
        # `hay cou vs` is no whole short form yet, but its first word shows which one it will be.
        for known in (len(words), 1):
            with suppress(HeianError):
                if isinstance(short := reader.read(typed_line(" ".join(words[:known]))), Short):
                    return _after(reader, campaign, short.step, words[known:], word)
    return {}


def _after(
    reader: Reader, campaign: OpenCampaign, step: Step, words: list[str], word: str
) -> dict[str, str]:
    call = [*argv(step._replace(options={})), *words]
    return reader.commands.suggest(call, word, campaign.session)


def _first_words(reader: Reader, campaign: OpenCampaign, word: str) -> dict[str, str]:
    """The commands, and the people whose names begin a short form."""
    people = getattr(reader.state, campaign.look().game.rosters[0])
    found = {}
    for id, person in people.items():
        with suppress(HeianError):
            if id.startswith(word) and isinstance(reader.read(typed_line(id)), Short):
                found[id] = getattr(person, "name", "")
    return found | {n: reader.commands.headline(n) for n in reader.names if n.startswith(word)}
