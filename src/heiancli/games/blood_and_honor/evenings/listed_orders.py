"""One order for several people: `injure aki 2 and goro 1`, or `each courage except aki`."""

import re
from collections.abc import Callable
from contextlib import suppress

from heiancli.core.errors import WrongCall
from heiancli.core.names import slug
from heiancli.core.prompter import Several, ShortForm, TypedLine
from heiancli.core.steps import Step
from heiancli.games.blood_and_honor.characters.players import present
from heiancli.games.blood_and_honor.model import World
from heiancli.games.blood_and_honor.risks.shorthand import is_virtue, people_called

_PAIR = r"(?:[^\W\d]+ [+-]?\d|[+-]?\d [^\W\d]+)"
_JOINT = r"(?:,? and|,)? "
_AMOUNTS = re.compile(
    rf"(?P<verb>injure|wound|heal|honou?r|glory) (?P<pairs>{_PAIR}(?:{_JOINT}{_PAIR})+)(?=$"
    rf"|[:,]| for )"
)
_BUT = r"(?:but(?: not)?|except(?: for)?) (?P<names>\w+(?: and \w+)?)"
_ALL_BUT = (
    re.compile(rf"(?:everyone|everybody|all) {_BUT},? (?:rolls? |each )?(?P<rest>.+)"),
    re.compile(rf"(?:each|everyone|everybody) (?:rolls? )?(?P<rest>.+?),? {_BUT}"),
)


def with_the_others_named(world: World, line: TypedLine) -> TypedLine:
    """`each courage except aki` is `goro, nao each courage`."""
    head = line.plain.partition(":")[0]
    found = next(filter(None, (form.fullmatch(head) for form in _ALL_BUT)), None)
    if not (found and is_virtue(found["rest"].split()[0])):
        return line
    left_out = [people_called(world, name) for name in found["names"].split(" and ")]
    rollers = [slug(id) for id in present(world) if [id] not in left_out]
    if not (rollers and all(len(ids) == 1 for ids in left_out)):
        return line
    each = " each" if rollers[1:] else ""
    return line.spliced(0, len(head), f"{', '.join(rollers)}{each} {found['rest']}")


def an_order_each(line: TypedLine, read: Callable[[TypedLine], ShortForm | None]) -> Several | None:
    """Each person has an amount of their own. A reason at the end is told once."""
    if not (found := _AMOUNTS.match(line.plain)):
        return None
    pairs, moves = re.findall(_PAIR, found["pairs"]), []
    with suppress(WrongCall):
        for at, pair in enumerate(pairs, 1):
            end = found.end() if at == len(pairs) else len(line.plain)
            moves.append(read(line.spliced(found.start("pairs"), end, pair)))
    steps = [each for each in moves if isinstance(each, Step) and not each.asks]
    return Several(steps) if len(steps) == len(pairs) else None
