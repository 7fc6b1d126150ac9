"""Each directive on a dictionary of a few words, with the meaning that hunspell(5) gives it."""

import pytest

from chapas_validate.builder.hunspell_files import read_pair


def dictionary(aff, dic):
    return read_pair(
        "tiny", ("SET UTF-8\n" + aff.replace(";", "\n")).encode(), "\n".join(["9", *dic.split()]).encode(), False
    )


PLURAL, UN = "SFX S Y 1;SFX S 0 s .;", "PFX U Y 1;PFX U 0 un .;"
COMPOUNDS = "COMPOUNDFLAG C;"
DIRECTIVES = {
    "cross product": (UN + PLURAL, "tie/US", "unties", "un"),
    "prefix not crossed": (UN.replace(" Y ", " N ") + PLURAL, "tie/US", "untie ties", "unties"),
    "suffix not crossed": (UN + PLURAL.replace(" Y ", " N "), "tie/US", "untie ties", "unties"),
    "suffix lent by a prefix": ("PFX U Y 1;PFX U 0 un/S .;" + PLURAL, "tie/U", "untie unties", "ties"),
    "FLAG UTF-8": ("FLAG UTF-8;SFX é Y 1;SFX é 0 s .;SFX è Y 1;SFX è 0 d .", "tie/é", "ties", "tied"),
    "FLAG num": ("FLAG num;SFX 7 Y 1;SFX 7 0 s .;SFX 70 Y 1;SFX 70 0 d .", "tie/007,12", "ties", "tied"),
    "ICONV": ("ICONV 2;ICONV ij ĳ;ICONV óó oo;" + PLURAL, "bĳl/S voor", "bijl bijls vóór", "bil"),
    "ICONV from a ligature": ("ICONV 1;ICONV ﬅ ft", "est", "est", "eft"),
    "IGNORE": ("IGNORE ʹ", "taʹble", "table", "tale"),
    "CIRCUMFIX": (
        "CIRCUMFIX X;PFX G Y 1;PFX G 0 ge/X .;SFX T Y 2;SFX T 0 t/GX .;SFX T 0 e/G .",
        "mach/T",
        "gemacht mache",
        "macht gemache",
    ),
    "NEEDAFFIX on affixes": ("NEEDAFFIX X;PFX U Y 1;PFX U 0 un/X .;" + PLURAL, "tie/US", "unties", "untie"),
    "COMPLEXPREFIXES": ("COMPLEXPREFIXES;PFX R Y 1;PFX R 0 re .;PFX U Y 1;PFX U 0 un/R .", "tie/U", "reuntie", "retie"),
    "no FULLSTRIP": ("SFX W Y 1;SFX W go went go", "go/W forgo/W", "forwent", "went"),
    "FULLSTRIP": ("FULLSTRIP;SFX W Y 1;SFX W go went go", "go/W", "went", "gowent"),
    "forbidden capitals": ("FORBIDDENWORD X", "Roma roma/X kilo KILO/X", "roma kilo", "rome"),
    "forbidden compound": (COMPOUNDS + "FORBIDDENWORD X", "sun/C day/C daysun/X", "sunday", "daysun"),
    "affix inside a compound": (COMPOUNDS + PLURAL, "sun/CS day/CS", "sundays sundaysunday", "sunsday"),
    "COMPOUNDPERMITFLAG": (
        COMPOUNDS + "COMPOUNDPERMITFLAG P;SFX S Y 1;SFX S 0 s/P .",
        "sun/CS day/C",
        "sunsday",
        "daysday",
    ),
    "COMPOUNDFORBIDFLAG": (
        COMPOUNDS + "COMPOUNDFORBIDFLAG F;SFX S Y 1;SFX S 0 s/F .",
        "sun/C day/CS",
        "days",
        "sundays",
    ),
    "COMPOUNDWORDMAX": (COMPOUNDS + "COMPOUNDWORDMAX 2", "sun/C day/C", "sunday", "sundaysun"),
    "COMPOUNDRULE": ("COMPOUNDRULE 1;COMPOUNDRULE AB*C?", "one/A two/B ten/C", "onetwotwo oneten", "twoten onetenten"),
    "CHECKCOMPOUNDDUP": (COMPOUNDS + "CHECKCOMPOUNDDUP", "sun/C day/C", "sunday", "sunsun"),
    "triples": (COMPOUNDS + "CHECKCOMPOUNDTRIPLE;SIMPLIFIEDTRIPLE", "glass/C sko/C", "glassko", "glasssko"),
    "CHECKCOMPOUNDPATTERN": (
        COMPOUNDS + "CHECKCOMPOUNDPATTERN 1;CHECKCOMPOUNDPATTERN n d",
        "sun/C day/C",
        "daysun",
        "sunday",
    ),
    "CHECKCOMPOUNDREP": (COMPOUNDS + "CHECKCOMPOUNDREP;REP 1;REP ay ae", "sun/C day/C sundae", "daysun", "sunday"),
}


@pytest.mark.parametrize(("aff", "dic", "good", "wrong"), DIRECTIVES.values(), ids=DIRECTIVES)
def test_directive(aff, dic, good, wrong):
    hunspell = dictionary(aff, dic).hunspell
    known = [word for word in f"{good} {wrong}".split() if hunspell.words(word) or hunspell.compound_words(word)]
    assert known == good.split()


def test_utf_8_flags_in_a_file_of_another_encoding():
    aff = "SET ISO8859-1\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\nSFX è Y 1\nSFX è 0 d .\n"
    tiny = read_pair("tiny", aff.encode(), "1\ntie/é\n".encode(), False)
    assert (tiny.roots_of("ties"), tiny.roots_of("tied")) == ({"tie"}, set())


def test_a_converted_word_is_given_back_as_players_spell_it():
    assert dictionary("ICONV 1;ICONV ij ĳ", "bĳé").hunspell.words("bije") == [("bijé", "bijé")]


def test_only_directives_that_bear_on_words_are_called_ignored():
    assert dictionary("TRY abc;KEEPCASE K;# NOTE;COMPOUNDSYLLABLE 6 aeiou", "tie").ignored == [
        "COMPOUNDSYLLABLE",
        "KEEPCASE",
    ]
