from hub.dialog.notices import Priority
from hub.voice.queue import Life, SpeechQueue, Utterance


def line(*sentences, priority=Priority.TURN, life=Life.LASTING, **more):
    return Utterance(sentences, "en", 175, priority, life, **more)


def reveal(text, move, short=None):
    return line(text, priority=Priority.REVEAL, life=Life.KEPT, move=move, short=short)


def rest(queue, now=0.0):
    return [part.text for part in iter(lambda: queue.next(now), None)]


def test_corrections_come_first_then_reveals_the_turn_and_chatter():
    queue = SpeechQueue()
    queue.add(
        [line("chatter", priority=Priority.CHATTER), line("turn"), reveal("one", 1), reveal("two", 2)], 0
    )
    queue.add([line("correction", priority=Priority.CORRECTION, life=Life.KEPT)], 0)
    assert rest(queue) == ["correction", "one", "two", "turn", "chatter"]


def test_a_correction_waits_for_the_end_of_a_reveal():
    queue = SpeechQueue()
    queue.add([line("B2, doll.", "Missed.", priority=Priority.REVEAL, life=Life.KEPT)], 0)
    first = queue.next(0)
    queue.add([line("correction", priority=Priority.CORRECTION, life=Life.KEPT)], 0)
    assert queue.current is first
    assert rest(queue) == ["Missed.", "correction"]


def test_a_lesson_steps_aside_for_a_reveal_and_starts_its_sentence_again():
    queue = SpeechQueue()
    queue.add([line("first", "second", priority=Priority.REVEAL)], 0)
    queue.next(0)
    queue.next(0)
    queue.add([reveal("flip", 1)], 0)
    assert queue.current is None
    assert rest(queue) == ["flip", "second"]


def test_a_move_drops_what_told_of_the_table_before_it():
    queue = SpeechQueue()
    queue.add([line("your turn", life=Life.PASSING), line("draw a card")], 0)
    queue.moved()
    assert rest(queue) == ["draw a card"]


def test_a_press_cuts_everything_but_reveals():
    queue = SpeechQueue()
    queue.add([reveal("one", 1), reveal("two", 2), line("turn")], 0)
    speaking = queue.next(0)
    queue.pressed()
    assert queue.signal(0) == "tap" and queue.signal(0) is None
    assert queue.current is speaking and rest(queue) == ["two"]


def test_undo_silences_only_what_it_made_false():
    queue = SpeechQueue()
    queue.add([reveal("one", 1), reveal("two", 2)], 0)
    queue.undone(2)
    assert rest(queue) == ["one"]


def test_a_backlog_gets_the_wait_sound_loses_its_chatter_and_merges_flips():
    queue = SpeechQueue()
    queue.add([reveal("long", 1), line("chatter", priority=Priority.CHATTER)], 0)
    queue.next(0)
    queue.add([reveal("two, red, was blue", 2, "2 red")], 1)
    queue.add([reveal("six, blue, was red", 3, "6 blue")], 2)
    assert [queue.signal(now) for now in (2.7, 2.9, 3.0)] == [None, "wait", None]
    assert rest(queue, 3) == ["2 red 6 blue"]


def test_one_long_move_is_no_backlog():
    queue = SpeechQueue()
    queue.add([reveal("flip", 1), reveal("well done", 1)], 0)
    queue.next(0)
    assert queue.signal(5) is None


def test_a_new_question_replaces_the_old():
    queue = SpeechQueue()
    queue.add([line("red?", topic="question")], 0)
    queue.next(0)
    queue.add([line("green?", topic="question")], 0)
    assert rest(queue) == ["green?"]
