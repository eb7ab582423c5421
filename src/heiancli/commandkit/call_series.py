"""Runs many calls in one process and saves each separately, for streams, the prompt and `serve`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any

from heiancli.campaign.caching_loader import CachingLoader
from heiancli.campaign.session import Session
from heiancli.commandkit.command import Command
from heiancli.commandkit.options import Options
from heiancli.commandkit.runner import Answer, Runner
from heiancli.core.errors import NotYourMove, WrongCall


class CallSeries:
    """Runs calls with common default options.

    It holds no lock between calls, so each call sees whatever other processes have saved.
    """

    def __init__(self, defaults: Options, at_prompt: bool = False) -> None:
        self.defaults = defaults
        self.at_prompt = at_prompt
        self._loader = CachingLoader()

    @contextmanager
    def call(
        self,
        found: Command,
        words: Sequence[str],
        defaults: Options | None = None,
        check_options: Callable[[Options, Options], None] | None = None,
    ) -> Iterator[tuple[Runner, Answer[Any] | None]]:
        """Runs a command. Nothing is saved or printed unless the block calls `printer.deliver`.

        `defaults` replace the usual ones for this call, as when a host names a seat.
        `check_options` is given the call's own options and the defaults before anything is opened,
        and may raise to refuse
        them.
        """
        defaults = defaults or self.defaults
        options, arguments = found.parse(words)
        options.keep_audience_of(defaults)
        if defaults.seat is not None and options.campaign is not None:
            raise NotYourMove("A seat can't name a file.")
        if defaults.has_audience and options.campaign not in (None, defaults.campaign):
            raise WrongCall("The campaign is named already. Take -c off the line.")
        if check_options is not None:
            check_options(options, defaults)
        options.inherit(defaults, found.shared)
        with Runner(options, load=self._loader.load) as run:
            run.at_prompt = self.at_prompt
            yield run, found.answer(run, arguments)

    def try_out(self, calls: Iterable[tuple[Command, Sequence[str]]]) -> None:
        """Runs calls one after another and saves none, to raise the first refusal among them."""
        unsaved = copy(self.defaults)
        unsaved.dry_run = True
        with Runner(unsaved, load=self._loader.load) as outer:
            outer.open(write=True)
            for found, words in calls:
                options, arguments = found.parse(words)
                options.keep_audience_of(self.defaults)
                options.inherit(self.defaults, found.shared)
                with Runner(options, shared_session=outer.written) as run:
                    run.at_prompt = self.at_prompt
                    found.answer(run, arguments)

    @contextmanager
    def look(self) -> Iterator[Session[Any]]:
        """Opens the campaign as it is now saved, for reading."""
        with Runner(self.defaults, load=self._loader.load) as run:
            yield run.open()
