from hub.app.demo import demo_hub
from hub.formats.config import Config
from tests.support.hubs import moles_start, running, tiles_start


def test_pieces_that_are_in_hand_as_another_game_begins_keep_to_their_own(tmp_path):
    hub = demo_hub(tmp_path, Config())
    table = hub.rooms.demo_table
    with running(hub):
        hub.loop.call(lambda session: session.start(tiles_start()))
        with table.pieces() as pieces:
            hub.loop.call(lambda session: session.start(moles_start()))
            assert (pieces.match.game, table.match.game) == ("chien-bleu", "up-and-down")
        with table.pieces() as pieces:
            assert pieces.match.game == "up-and-down"
