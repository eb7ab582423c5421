"""What Mizuage adds to the prompt: its board, and short forms such as `k m` or `r 13 = md`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from heiancli.core.board import Board
from heiancli.core.errors import Forbidden, WrongCall
from heiancli.core.names import NUMBER_WORDS, choose, fold, matches
from heiancli.core.prompter import Prompter, Reply, Several, ShortForm, TypedLine
from heiancli.core.steps import Ask, Step, Value
from heiancli.games.mizuage import reading, steps
from heiancli.games.mizuage.board import board
from heiancli.games.mizuage.dice import FACES, HAND, SKILLS, counted, minus, sets_in
from heiancli.games.mizuage.ledger import NAMES, current_player, mats_of, name_of
from heiancli.games.mizuage.model import Ledger

_PHRASES = (
    ("1 to 5", "hold or release that die at once; Enter rerolls the others"),
    ("k m, k 12", "keep every music die, or dice 1 and 2, and reroll the rest"),
    ("r s, r 34", "reroll every service die, or dice 3 and 4"),
    ("train music", "stop and train music, as m does"),
    ("m dd, s none", "train music and carry two dance dice; stop and carry nothing"),
    ("r = mmdse", "roll real dice, by initial. After a reroll too: k m = dc"),
    ("t m kiku d", "trade a music die for Kiku's dance die"),
    ("lend m, borrow d", "lend or borrow a die; add `to kiku` or `from kiku` if need be"),
    ("kiku r s", "make a move for Kiku, when it is not her turn"),
    ("computer kiku", "give Kiku's seat to the computer; `human kiku` takes it back"),
)
_KEYS = {
    "roll": "r",
    "reroll": "r",
    "keep": "k",
    "trade": "t",
    "swap": "t",
    "stop": "s",
    "earn": "s",
    "graduate": "train",
}
_HINTS = ("hint", "hints", "advice", "advise")
_BETWEEN_NAMES = re.compile(r"(?:\s*[,&+、]\s*|\s+(?:and|vs\.?|against)(?=\s))+", re.IGNORECASE)
_COMPUTER = re.compile(r"(the |a )?(computer|cpu)( player)?", re.IGNORECASE)
_LOANS = ("lend", "borrow")
_FILLERS = (
    "and",
    "to",
    "from",
    "for",
    "with",
    "die",
    "dice",
    "the",
    "my",
    "her",
    "then",
    "just",
    "please",
)
_COUNTS = {word: int(n) for word, n in NUMBER_WORDS.items() if 0 < int(n) <= HAND}
_COUNTS |= {"both": 2, "all": HAND}
_TRAINS = {"s": "none"} | {word: skill for skill in SKILLS for word in (skill, skill[0])}


class MizuagePrompter(Prompter[Ledger]):
    phrases = _PHRASES

    def short_form(self, state: Ledger, line: TypedLine) -> ShortForm | None:
        if line.question and line.question.step.command == "sheet add":
            return _seating(state, line.typed)
        text = line.plain.lower().removesuffix(".")
        asks_carry = line.question and line.question.ask.option == "carry"
        if line.question and asks_carry and (reply := _carry_reply(line.question.ask, text)):
            return reply
        return _short_form(state, text, line.seat)

    def left_held(
        self, state: Ledger, entry: Mapping[str, Any], seat: str | None
    ) -> frozenset[str] | None:
        id, given = seat or current_player(state), entry.get("given", {})
        if given.get("who") != id or not ("reroll" in given or given.get("due") == "roll"):
            return None
        faces = state.players[id].dice
        if thrown := entry.get("action", {}).get("slots"):
            return frozenset(str(slot) for slot in range(1, len(faces) + 1)) - set(thrown)
        # Before a roll, her dice are those that she carried.
        kept = minus(counted(given.get("dice", ())), counted(given.get("reroll", ())))
        return frozenset(map(str, reading.slots_showing(faces, kept)))

    def board(self, state: Ledger, held: frozenset[str], seat: str | None = None) -> Board | None:
        return board(state, held, seat)


PROMPTER = MizuagePrompter()


def _seating(ledger: Ledger, text: str) -> Several | None:
    """Reads `Aiko, Beth and the computer` as three players. None for one person's name."""
    names = _BETWEEN_NAMES.split(text.removesuffix("."))
    names = [bare for name in names if (bare := name.strip().removeprefix("and "))]
    if not names[1:] and not any(map(_COMPUTER.fullmatch, names)):
        return None
    free = [name for name in NAMES if fold(name) not in map(fold, [*ledger.players, *names])]
    seats = [
        [free.pop(0), "computer=true"] if free and _COMPUTER.fullmatch(name) else [name]
        for name in names
    ]
    return Several([steps.SEAT._replace(arguments=arguments) for arguments in seats])


def _carry_reply(ask: Ask, text: str) -> Reply | None:
    """Reads `yes`, `dd` or `keep dance` as dice to carry, and never as a reroll or a training."""
    words = _words(text)
    ways = {way.value: counted(way.value.split(",")) for way in ask.choices if way.value != "none"}
    if words in (["y"], ["yes"], ["ok"], ["carry"]):
        if ask.default in ways or len(ways) == 1:
            return Reply(str(ask.default) if ask.default in ways else next(iter(ways)))
        raise WrongCall("Say which dice she carries.")
    names_dice = words[:1] in (["carry"], ["keep"], ["k"])
    rest = words[1:] if names_dice else words
    if rest in (["none"], ["nothing"]):
        return Reply("none")
    if rest in (["all"], ["both"]):
        return Reply(max(ways, key=lambda value: sum(ways[value])))
    if len(rest) == 2 and rest[0] in _COUNTS and rest[0] != "all":
        rest = [rest[1].removesuffix("s")] * _COUNTS[rest[0]]
    initials = {face[0]: face for face in FACES}
    faces = [initials.get(word, word) for word in " ".join(map(_spread, rest)).split()]
    if faces and set(faces) <= set(FACES):
        for value, dice in ways.items():
            if dice == counted(faces):
                return Reply(value)
    elif not names_dice:
        return None
    raise WrongCall("She can't carry those dice.")


def _words(text: str) -> list[str]:
    """`r34` is `r 34`, and words such as `and` are dropped."""
    spaced = re.sub(r"^([rk])(\d+|[mdcs]+)\b", r"\1 \2", text).replace(",", " ")
    return [word for word in spaced.split() if word not in _FILLERS]


def _short_form(ledger: Ledger, line: str, seat: str | None = None) -> Step | None:
    """The move that a line means, or None if it doesn't begin like one."""
    move, equals, rolled = line.partition("=")
    words = _words(move) or (["r"] if equals else [])
    if not words or not ledger.players:
        return None
    if words[0] in ("computer", "human") and len(words) == 2:
        id, value = choose(words[1], ledger.players, "player"), str(words[0] == "computer").lower()
        return Step("Hand over a seat", "sheet set", [id, "computer", value])
    id = seat or current_player(ledger)
    if words[1:] and not _is_key(words[0]) and (found := matches(words[0], ledger.players)):
        id, words = found[0], words[1:]
        # "Kiku trains dance", and "carries" later in the line.
        words = [_plain_verb(word) for word in words]
    if words[0] == "hold":
        raise WrongCall("A die's number holds it. Or `k m` keeps the music and rerolls the rest.")
    if words[0] in _HINTS and not words[1:]:
        return steps.hers(ledger, id, steps.ADVICE)
    if not _is_key(words[0]):
        return None
    if ledger.players[id].computer:
        name = name_of(ledger, id)
        message = f"The computer plays {name}. To play her yourself, type `human {id}`."
        raise Forbidden(message, "computer-seat")
    key = _KEYS.get(words[0], words[0])
    rest = words[1:] if key in ("t", *_LOANS) else _by_slot(words[1:], ledger.players[id].dice)
    step = _step(ledger, id, key, rest)
    if equals:
        if step.command not in ("mizuage roll", "mizuage reroll"):
            raise WrongCall("That rolls no dice. Leave out the =.", "wrong-dice")
        faces = " ".join(map(_spread, rolled.replace(",", " ").split()))
        step = step._replace(options={**step.options, "rolled": faces})
    return step if step.command == "mizuage trade" else steps.hers(ledger, id, step)


def _plain_verb(word: str) -> str:
    verb = "carry" if word == "carries" else word.removesuffix("s")
    return verb if len(verb) > 1 and (_is_key(verb) or verb == "carry") else word


def _by_slot(words: Sequence[str], faces: Sequence[str]) -> list[str]:
    """`both dance` or `one music` becomes the numbers of that many such dice."""
    if words[1:] and words[0] in _COUNTS and (face := words[1].removesuffix("s")) in FACES:
        slots = [str(slot) for slot, each in enumerate(faces, 1) if each == face]
        if len(slots) < (1 if words[0] == "all" else _COUNTS[words[0]]):
            raise WrongCall(f"She doesn't have that many {face} dice.", "wrong-dice")
        return [*slots[: _COUNTS[words[0]]], *_by_slot(words[2:], faces)]
    return [*words[:1], *_by_slot(words[1:], faces)] if words else []


def _is_key(word: str) -> bool:
    return word in (*_KEYS, *_KEYS.values(), *_TRAINS, *_LOANS)


def _spread(word: str) -> str:
    """`mmdse` is five dice."""
    return " ".join(word) if set(word) <= {face[0] for face in FACES} else word


def _step(ledger: Ledger, id: str, key: str, rest: Sequence[str]) -> Step:
    due, faces = mats_of(ledger)[id].due, ledger.players[id].dice
    if key == "r" and due not in ("reroll", "choose") and not rest:
        return Step("Roll", "mizuage roll")
    if key == "train" or key in _TRAINS:
        return _settling(ledger, id, [key, *rest])
    if not faces:
        raise Forbidden("There are no dice on the table yet.", "not-rolled")
    if key in ("t", *_LOANS):
        return _trade(ledger, id, key, rest)
    if not rest:
        raise WrongCall("Say which dice to keep or to reroll, as in: k 12, or r s = m")
    free = [slot for slot, face in enumerate(faces, 1) if face != "expense"]
    slots = free if list(rest) == ["all"] else _slots(rest, faces)
    if key == "k":
        slots = [slot for slot in free if slot not in slots]
    if not slots:
        raise Forbidden("That leaves no die to reroll. Name others, or stop.", "nothing-to-reroll")
    options: dict[str, Value] = {"slots": ",".join(map(str, slots))}
    return Step("Reroll", "mizuage reroll", options=options)


def _settling(ledger: Ledger, id: str, words: Sequence[str]) -> Step:
    """`m dd`, `stop`, or in full, `stop and train music, carry dance`."""
    mat, (key, *rest) = mats_of(ledger)[id], words
    can_train = list(dict.fromkeys(SKILLS[skill] for skill, _ in sets_in(mat.dice)))
    if key == "s" and rest[:1] == ["train"]:
        key, *rest = rest
    elif key == "s" and len(rest) == 1 and rest[0] in can_train:
        raise WrongCall(f"Type `train {rest[0]}`, or else `stop carry {rest[0]}`.")
    if key != "train":
        train = _TRAINS[key]
    elif rest and rest[0] != "carry":
        skill = reading.read_skill(rest.pop(0))
        train = "none" if skill is None else SKILLS[skill]
    elif len(can_train) == 1:
        train = can_train[0]
    else:
        raise WrongCall("Say which skill, as in: train music")
    if carry := _faces([word for word in rest if word != "carry"], ledger.players[id].dice):
        options: dict[str, Value] = {"train": train, "carry": ",".join(carry)}
    else:
        # With no dice named, it is the menu's step, which asks what she carries.
        letter = "s" if train == "none" else train[0]
        listed = [] if mat.due in ("roll", "over") else steps.settling(ledger, id, mat)
        if found := next((step for step in listed if step.key == letter), None):
            return found
        options = {"train": train}
    command = "mizuage choose" if mat.due in ("choose", "ceremony") else "mizuage stop"
    return Step("Settle the year", command, options=options)


def _trade(ledger: Ledger, id: str, verb: str, words: Sequence[str]) -> Step:
    """`t m kiku d`, `trade music for service`, `borrow dance` or `lend music to kiku`."""
    others = {other: player for other, player in ledger.players.items() if other != id}
    if not others:
        raise WrongCall("She plays alone, so there is nobody to trade with.")
    names, dice = [word for word in words if not _is_dice(word)], list(filter(_is_dice, words))
    if verb == "t" and len(words) == 3 and len(names) != 1:
        names, dice = [words[1]], [words[0], words[2]]
    people = [other for other in others if not others[other].computer]
    possible = [other for other in people if others[other].dice] or people or list(others)
    if not dice or names[1:] or (verb == "t" and (dice[2:] or not (names or dice[1:]))):
        raise WrongCall("Name the dice, as in: trade music for dance, lend music, or borrow dance")
    if not names and possible[1:]:
        raise WrongCall(
            f"Add the other player's name, as in: {verb} {' '.join(dice)} {possible[0]}"
        )
    other = choose(names[0].removesuffix("'s"), others, "player") if names else possible[0]
    mats, name = mats_of(ledger), name_of(ledger, other)
    if others[other].computer:
        raise Forbidden(f"The computer plays {name}, and it never trades.", "computer-seat")
    if mats[other].age != mats[id].age:
        message = f"{name} has settled this year. Dice are traded only while both are rolling."
        raise Forbidden(message, "different-ages")
    if not others[other].dice:
        raise Forbidden(f"{name} must roll first: {other} r", "not-rolled")
    given = {"t": 1, "lend": len(dice), "borrow": 0}[verb]
    gives = ",".join(_faces(dice[:given], ledger.players[id].dice)) or "none"
    gets = ",".join(_faces(dice[given:], others[other].dice)) or "none"
    return Step("Trade", "mizuage trade", [id, gives, other, gets])


def _is_dice(word: str) -> bool:
    return word.isdecimal() or _spread(word) != word or word in (*FACES, *"mdcse", "none")


def _numbers(words: Sequence[str], faces: Sequence[str]) -> list[int]:
    return list(reading.read_slots(" ".join(word for word in words if word.isdecimal()), faces))


def _faces(words: Sequence[str], faces: Sequence[str]) -> list[str]:
    """The words, with each number replaced by the face in that slot."""
    by_number = [faces[slot - 1] for slot in _numbers(words, faces)]
    return [*by_number, *(word for word in words if not word.isdecimal())]


def _slots(words: Sequence[str], faces: Sequence[str]) -> list[int]:
    """A face that is named once means every die that shows it. `mm` means two of them."""
    showing = counted(faces)
    named = reading.read_dice([word for word in words if not word.isdecimal()], showing)
    meant = tuple(
        every if count == 1 else count for count, every in zip(named, showing, strict=True)
    )
    return sorted({*_numbers(words, faces), *reading.slots_showing(faces, meant)})
