"""What eSpeak NG makes of a text, so that a test can hear it."""

import ctypes

from firmware.audio.espeak import EspeakProgram, plain

UTF8, IPA = 1, 2  # From speak_lib.h.


def phonemes(engine, text, language):
    if isinstance(engine, EspeakProgram):
        return " ".join(engine._run(text, language, "-q", "--ipa").decode().split())
    translate = engine._library.espeak_TextToPhonemes
    translate.restype = ctypes.c_char_p
    words = plain(text).encode()
    cursor, clauses = ctypes.c_char_p(words), []
    with engine._lock:
        engine._use(language)
        while cursor.value:
            clauses.append(translate(ctypes.byref(cursor), UTF8, IPA) or b"")
    return " ".join(b" ".join(clauses).decode().split())
