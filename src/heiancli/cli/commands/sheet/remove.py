from heiancli.cli.call import Call
from heiancli.cli.command import MOVE, command
from heiancli.cli.commands.sheet import Who, find


@command("sheet remove", MOVE, "heian sheet remove goro -c clan.yaml")
def remove(call: Call, who: Who) -> None:
    """Take someone out of the campaign. The journal keeps the sheet, so `undo` brings it back."""
    with call.session(write=True) as session:
        roster, id = find(session, who)
        played = call.play(session, lambda s, table: session.game.remove(s, roster, id, table))
        call.save(session, [call.view_of(played)])
