"""With no file named: offers the campaigns in this folder, or begins one."""

import os
from collections.abc import Callable, Sequence
from itertools import count

from heiancli.campaign.nearby import campaigns_here
from heiancli.commandkit.shell_text import argv
from heiancli.core.errors import HeianError, WrongCall
from heiancli.core.manifest import manifests
from heiancli.core.names import slug
from heiancli.core.steps import Ask, Choice, Step
from heiancli.play import wording
from heiancli.play.answers import read_answer
from heiancli.play.console import Console
from heiancli.play.keyboards import typed_line
from heiancli.play.readings import KEY_WORDS


def choose_campaign(console: Console, perform: Callable[[Sequence[str]], None]) -> str:
    """The file to play, made first if it is new."""
    here = [
        Choice(each.file, f"{each.file}: {each.about}", name=each.file) for each in campaigns_here()
    ]
    games = [Choice(m.id, f"New: {m.title} ({m.about})") for m in manifests().values()]
    which = Ask(
        name="which",
        question="Which will you play?",
        kind="choice",
        choices=[*here, *games],
        default=here[0].value if here else None,
    )
    title_ask = Ask(
        name="title", question="A title for this game", required=False, if_skipped="no title"
    )
    console.say(wording.choice_list(which.choices))
    while True:
        try:
            with console.interruptible():
                chosen = _ask(console, which) or ""
                if chosen not in manifests():
                    return chosen
                title = _ask(console, title_ask)
                path = _free_name(slug(title or "")[:40].replace(os.sep, "") or chosen)
                options = {"empty": True, "title": title, "campaign": path}
                perform(argv(Step("Begin", "new", arguments=[chosen], options=options)))
                console.say_faintly(f"The game is kept in {path}.")
                return path
        except KeyboardInterrupt:
            console.say_faintly("Ctrl-D leaves.")
        except HeianError as error:
            console.say_error(error.message)


def _ask(console: Console, ask: Ask) -> str | None:
    """There is no campaign yet for a command to run on, so only answers and `q` work here."""
    line = typed_line(console.read(wording.question_line(ask)))
    key = KEY_WORDS.get(line.plain.lower().removeprefix("/"))
    if key == "quit":
        raise EOFError
    if key == "enter" and (ask.default or not ask.required):
        return str(ask.default) if ask.default else None
    if key or line.plain.startswith("/"):
        raise WrongCall("No game is open yet. Choose one from the list, or leave with q.")
    return read_answer(ask, line)


def _free_name(stem: str) -> str:
    names = (f"{stem}.yaml" if n == 1 else f"{stem}-{n}.yaml" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))
