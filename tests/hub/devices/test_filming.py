"""A film that cannot be written costs that film, and no more."""

import numpy as np

from firmware.film import Film, FilmWriter
from firmware.signals import Frame
from hub.devices.filming import Filming
from tests.support.hubs import moles_start, new_session


def test_a_failure_is_logged_and_the_next_game_is_filmed(tmp_path, monkeypatch, caplog):
    session, write = new_session(), FilmWriter.write
    filming = Filming(tmp_path, session)
    session.steps.after_event.append(filming.after_event)

    def fail_at_one_second(writer, frame):
        if frame.at == 1:
            raise RuntimeError("a bug")
        write(writer, frame)

    monkeypatch.setattr(FilmWriter, "write", fail_at_one_second)
    filming.start()
    for times in ((0.5, 1, 1.5), (2, 2.5, 3)):
        session.run(lambda _: session.start(moles_start(by_hand=True)), times[0])
        for at in times:
            filming.note_frame(Frame(np.zeros((48, 64, 3), np.uint8), at))
    filming.stop()

    assert [record.exc_info[0] for record in caplog.records] == [RuntimeError]
    lengths = []
    for folder in sorted(tmp_path.glob("game-*")):
        assert (folder / "expected.json").exists()
        film = Film(folder / "film.mp4")
        film.open()
        lengths.append(film.frames)
        film.close()
    # What was filmed, and a second more, at ten frames a second.
    assert lengths == [11, 21]
