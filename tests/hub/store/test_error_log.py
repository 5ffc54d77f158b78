import logging

from hub.store import error_log, settings
from hub.store.error_log import keeping_errors, read_errors

log = logging.getLogger("hub.somewhere")


def test_it_outlives_the_hub_and_says_where_but_tells_no_secret(tmp_path):
    key, card = settings.load_settings(tmp_path).key, {"moles": {"green": 3}}
    with keeping_errors(tmp_path):
        try:
            raise KeyError(card)
        except KeyError as error:
            log.exception("could not handle %s for %s: %s", "Tag", key.upper(), error)
        log.warning("odd: %s", card)
    with keeping_errors(tmp_path):
        log.error("two\nlines")
        log.info("all is well")
    text = read_errors(tmp_path).decode()
    for said in ("could not handle Tag for KEY: KeyError", "store/test_error_log.py:", "two lines"):
        assert said in text
    for secret in (key, "green", "all is well"):
        assert secret not in text.lower()


def test_a_fault_that_keeps_coming_is_written_only_a_few_times_a_minute(tmp_path):
    with keeping_errors(tmp_path):
        for _ in range(100):
            log.error("again")
    assert read_errors(tmp_path).count(b"again") == 5


def test_it_stays_small_and_keeps_the_newest(tmp_path, monkeypatch):
    monkeypatch.setattr(error_log, "REPEAT", 0)
    monkeypatch.setattr(error_log, "LARGEST", 2000)
    with keeping_errors(tmp_path):
        for number in range(50):
            log.error("%d %s", number, "x" * 5000)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 4000
    assert b": 49 x" in read_errors(tmp_path).splitlines()[-1]


def test_a_log_that_cannot_be_written_stops_nothing(tmp_path, capsys):
    with keeping_errors(tmp_path / "gone"):
        log.error("lost")
    assert read_errors(tmp_path / "gone") == b"" and "Traceback" not in capsys.readouterr().err
