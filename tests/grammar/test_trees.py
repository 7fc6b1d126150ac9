from ..support import rule


def test_the_tree():
    words = rule("Arnaldo encontró Catamarca").words
    assert [(w.initial, w.head, w.relation) for w in words] == [("A", 1, "nsubj"), ("E", None, "root"), ("C", 1, "obj")]


def test_a_word_of_two_tokens_has_one_place_in_the_tree():
    words = rule("They'll arrive soon", "en").words
    assert [word.text for word in words] == ["They'll", "arrive", "soon"]
    assert sum(word.head is None for word in words) == 1
    assert all(word.head != index for index, word in enumerate(words))
