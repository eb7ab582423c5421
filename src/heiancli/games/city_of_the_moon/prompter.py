"""The short forms that a court may type at the prompt."""

from heiancli.core.prompter import Doubt, Prompter, Question, Reply, ShortForm, TypedLine
from heiancli.core.report import Line, Report
from heiancli.core.steps import Ask, Step
from heiancli.games.city_of_the_moon.court import lessons, table_talk, turns
from heiancli.games.city_of_the_moon.court.speakers import lady_named, mistyped_speaker, speaker_of
from heiancli.games.city_of_the_moon.court.voice import as_verse
from heiancli.games.city_of_the_moon.creation.short_forms import (
    invention,
    newcomer_line,
    same_person,
)
from heiancli.games.city_of_the_moon.endings.epilogues import fates_sealed
from heiancli.games.city_of_the_moon.festivals.short_forms import festival_line
from heiancli.games.city_of_the_moon.model import Court
from heiancli.games.city_of_the_moon.parties.rounds import open_round
from heiancli.games.city_of_the_moon.parties.short_forms import toasts_line
from heiancli.games.city_of_the_moon.scenes.casting_line import casting_line
from heiancli.games.city_of_the_moon.scenes.opening_steps import framing_steps
from heiancli.games.city_of_the_moon.scenes.short_forms import counters_line
from heiancli.games.city_of_the_moon.scenes.views import scene_report

# The commands whose questions ask for a part of the tale.
_TOLD = ("deal", "resolve-scene", "party tell", "festival epilogue")


class CourtPrompter(Prompter[Court]):
    phrases = (
        ('ume: "Is it dawn?"', "Ume speaks. Her player's name will do as well"),
        ("ume: bows to him", "Ume acts. A line with no name is plain narration"),
        ("ume +2 a warbler sings", "In a scene: Ume plays 2 wine for the active lady"),
        ("ume -2 rain comes on", "The same, against her"),
        ("+regent  +all", "Bring in one connection, or every one"),
        ("dew / on my / sleeve", "A poem of three lines"),
        ("ume commendation", "At a festival: Ume attempts that change"),
    )

    def short_form(self, state: Court, line: TypedLine) -> ShortForm | None:
        step, ask = line.question or (None, None)
        if found := table_talk.aside(line):
            return found
        speaker, start = speaker_of(state, line.plain)
        # The prompt splits a poem only at a slash with spaces around it.
        if ask and ask.lines and not speaker and (verse := _one_line(line.typed)) != line.typed:
            return Reply(verse)
        if slip := mistyped_speaker(state, line.plain):
            return Doubt(slip)
        if state.scene and (counters := counters_line(state, state.scene, line)):
            return counters
        if not (speaker or line.question) and (move := _between_scenes(state, line)):
            return move
        is_story = not (step and ask) or (ask.wants_story and step.command.startswith(_TOLD))
        if doubt := is_story and table_talk.player_in_story(state, line, start):
            return doubt
        if speaker and (text := line.typed[start:]):
            return _speech(state, speaker, text, line.question)
        return _answer(state, line, line.question) if line.question else table_talk.hosting(line)

    def at_a_glance(self, state: Court) -> Report:
        if (scene := state.scene) is None:
            just_begun = state.turn == 1 and turns.due(state) == "party" and not state.party
            return [Line(lessons.SETTING)] if just_begun else ()
        report = scene_report(state, scene)
        if scene.dealt or framing_steps(state, scene):
            return report
        return [
            *report,
            Line("Everyone plays now: add to the story, or spend wine on either side."),
        ]

    def narration(self, state: Court) -> Step | None:
        if state.scene is not None:
            ask = Ask("narration", "What happens?", option="narration")
            return Step("Add to the story", "deal add", asks=[ask])
        if turns.due(state) != "setup":
            return Step("Add to the story", "party tell", asks=[Ask("text", "What happens?")])
        return None


def _one_line(poem: str) -> str:
    return as_verse(poem).replace("\n", " / ")


def _between_scenes(court: Court, line: TypedLine) -> ShortForm | None:
    due = None if court.scene else turns.due(court)
    if due == "setup" and not lady_named(court, line.plain):
        return newcomer_line(line)
    if due == "change" and not fates_sealed(court):
        return festival_line(court, line)
    return casting_line(court, line) if due == "scene" else None


def _answer(court: Court, line: TypedLine, question: Question) -> ShortForm | None:
    offered = [choice.value for choice in question.ask.choices]
    if offered and (id := lady_named(court, line.plain)) and id in offered:
        return Reply(id)
    if question.ask.name == "toasts":
        return toasts_line(court, line.plain)
    return same_person(court, line.typed, question) or invention(court, line.typed, question)


def _speech(court: Court, id: str, text: str, question: Question | None) -> ShortForm:
    """`aoi: text`. The words are always Aoi's, whoever was asked."""
    step, ask = question if question and question.ask.wants_story else (None, None)
    if step and ask:
        if step.command == "deal add" and court.scene and court.scene.dealt:
            return Reply(text, {"by": id})
        # The table agrees on the situation, the stake and the like, so they are nobody's.
        if id == step.who or ask.name not in ("text", "detail", "narration"):
            return Reply(_one_line(text) if ask.lines else text)
    if (scene := court.scene) is not None:
        if not (ask and ask.name == "detail"):
            return Step("Add to the story", "deal add", options={"by": id, "narration": text})
        # The two ladies of the scene have a Virtue to choose as well.
        done = id not in (scene.active, scene.supporting)
        return Step("Add a detail", "deal add", options={"by": id, "detail": text, "done": done})
    now = open_round(court)
    if now and (id not in now.spoken or (step and step.command == "party poem")):
        return Step("Speak a poem", "party poem", [id, text])
    if (fates_sealed(court) or turns.due(court) == "over") and not court.characters[id].epilogue:
        return Step("Tell an ending", "festival epilogue", [id, text])
    return Step("Add to the story", "party tell", [text], options={"by": id})


PROMPTER = CourtPrompter()
