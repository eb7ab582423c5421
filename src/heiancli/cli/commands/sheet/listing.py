from heiancli.cli.call import Call
from heiancli.cli.command import READ, command
from heiancli.core.report import Line, View
from heiancli.core.shapes import as_data


@command("sheet list", READ, "heian sheet list -c clan.yaml")
def list_people(call: Call) -> None:
    """List the people of a campaign."""
    with call.session() as session:
        people = getattr(session.state, session.game.rosters[0])
        result = {"people": [{"id": id, **as_data(person)} for id, person in people.items()]}
        nobody = Line("Nobody yet: 'heian sheet add NAME' adds someone.")
        call.show(View(result, [session.game.listing(session.state) if people else nobody]))
