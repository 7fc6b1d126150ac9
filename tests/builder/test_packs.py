import pytest
from hypothesis import given
from hypothesis import strategies as st

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.builder.hunspell_files import read_pair
from chapas_validate.builder.recipe import Recipe
from chapas_validate.builder.wordlists import read_entries
from chapas_validate.grammar.rules import RuleSet
from chapas_validate.store import packfile

from ..support import FORMATS, chapas, codes, rule

SMALLEST = 'format = 1\ntag = "es-AR-x-cordoba"\nextends = "es-AR"\nadd = ["words.txt"]\nban = ["banned.txt"]\n'
TAG = "es-AR-x-cordoba"


def recipe(folder, toml=SMALLEST, **files):
    folder.mkdir(exist_ok=True)
    for name, text in ({"pack_toml": toml, "words_txt": "", "banned_txt": ""} | files).items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(text, encoding="utf-8")
    return folder


def test_the_smallest_recipe(home, tmp_path):
    assert packs.build(recipe(tmp_path, words_txt="zorplo\nfulbear\nzumo\n", banned_txt="comer\n")) == TAG
    assert TAG in cv.available_languages()
    for text in [
        "El zorplo canta",
        "Estás muy zorplo",
        "Dos zorplos grandes",
        "Vos fulbeás bien",
        "Quiero zumo natural",
    ]:
        assert rule(text, TAG.upper()).valid, text
    assert codes(rule("Ayer comimos pan", TAG)) == ["banned_word"]
    assert codes(rule("El zorplo canta")) == ["unknown_word"]
    assert packs.explain(TAG, "zorplos")[0]["source"] == f"{TAG}/words.txt"


def test_a_mistake_names_its_line_and_keeps_the_old_pack(home, tmp_path):
    packs.build(recipe(tmp_path, words_txt="zorplo\n"))
    with pytest.raises(cv.InputFileError, match=r"words\.txt, line 3: 'b4d'"):
        packs.build(recipe(tmp_path, words_txt="# new\n\nb4d\n"))
    assert rule("El zorplo canta", TAG).valid
    packs.build(recipe(tmp_path, words_txt="zirplo\n"))
    assert not rule("El zorplo canta", TAG).valid


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("extends", "extend", "line 3: unknown key `extend`; did you mean `extends`"),
        ('"es-AR"', '"es-ZZ"', "line 3: no pack for 'es-ZZ'"),
        ("words.txt", "lost.txt", "line 4: there is no file 'lost.txt'"),
        ("format = 1", "format = 2", "upgrade"),
        ("format = 1", "format = ", "line 1"),
        (TAG, "../up", "line 2: `tag` must be"),
        ('ban = ["banned.txt"]', 'allow = ["ceceo"]', "line 5: this language has no feature 'ceceo'"),
        ("ban =", "[prefer]\nban =", "line 6: `ban` must stand above"),
        ("words.txt", "typo.txt", "'blarga' has the unknown feature 'femenin'"),
        ('ban = ["banned.txt"]', 'messages = "messages.toml"', "cannot use {palabra}"),
        ('ban = ["banned.txt"]', 'grammar = ["bad.rules"]', r"bad\.rules, line 2: Missing is not defined"),
        ('ban = ["banned.txt"]', 'morphology = "bad.toml"', r"bad\.toml: 'for' is missing"),
    ],
)
def test_mistakes_in_a_recipe(home, tmp_path, old, new, message):
    with pytest.raises(cv.InputFileError, match=message):
        packs.build(
            recipe(
                tmp_path,
                SMALLEST.replace(old, new),
                bad_rules="\nobj: *verb + Missing\n",
                bad_toml="[[paradigm]]\n",
                typo_txt="[noun femenin]\nblarga",
                messages_toml='unknown_word = "{palabra}"',
            )
        )


def test_a_model_that_does_not_exist_keeps_the_old_pack(home, tmp_path):
    packs.build(recipe(tmp_path))
    with pytest.raises(cv.SetupError, match="es_core_news_mdd"):
        packs.build(recipe(tmp_path, SMALLEST + '[model]\nname = "es_core_news_mdd"\n'))
    assert packs.info(TAG)["model"]["name"] == "es_core_news_md"


def test_a_language_with_only_a_dictionary(home, tmp_path):
    toml = 'format = 1\ntag = "fr"\n[[hunspell]]\nlibreoffice = "fr_FR"\n[model]\nname = "fr_core_news_md"\n'
    packs.build(recipe(tmp_path, toml))
    for text in ["Veux-tu du pain", "Ma soeur chante", "Où va-t-il maintenant", "l'eleve est malade"]:
        assert rule(text, "fr").valid, text
    assert codes(rule("Pomme, poire, banane", "fr")) == ["enumeration"]
    for text in ["Pomme poire banane", "Le chat dort", "Table de mange", "Le mange chaise"]:
        assert rule(text, "fr").needs_vote, text
    assert codes(rule("Le blorgue chante", "fr")) == ["unknown_word"]


def test_a_users_pack_outranks_its_own_tag_only(home, tmp_path):
    packs.build(recipe(tmp_path, SMALLEST.replace(TAG, "es").replace("es-AR", "es"), banned_txt="pan"))
    assert codes(rule("Quiero más pan", "es")) == ["banned_word"]
    assert rule("Quiero más pan", "es-MX").valid
    packs.remove("es")
    assert rule("Quiero más pan", "es").valid


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_lists_as_people_save_them(tmp_path, encoding, newline):
    path = tmp_path / "words.txt"
    path.write_bytes("# mías\n\n Ñañoso \npalabra # común\n".replace("\n", newline).encode(encoding))
    assert [entry.lemma for entry in read_entries(path, "")] == ["ñañoso", "palabra"]


@pytest.mark.parametrize("separator", ",;\t")
def test_tables_as_spreadsheets_save_them(tmp_path, separator):
    path = tmp_path / "words.csv"
    path.write_text(
        'Mis palabras|||\n|||\nWord|CLASS|Género|forms\ngurí|Sustantivo|m|"gurises"\n|||\nta|||\n'.replace(
            "|", separator
        )
    )
    entries = [(e.lemma, sorted(e.features), e.listed_forms) for e in read_entries(path, "")]
    assert entries == [("gurí", ["m", "noun"], ("gurises",)), ("ta", [], ())]


def test_listed_forms_of_a_noun_with_two_genders(home, tmp_path):
    table = "word,class,gender,forms\nzurí,noun,gendered,zurises zurisa zurisas\n"
    packs.build(recipe(tmp_path, words_txt=table))
    assert [rule(text, TAG).valid for text in ["Los zurises cantan", "Las zurisas cantan", "El zurisa canta"]] == [
        True,
        True,
        False,
    ]


@given(st.binary(max_size=60) | st.text("[]?:,;\"'=/#\n\r\t ab_é*word class tag format1", max_size=60).map(str.encode))
def test_readers_fail_only_with_a_clear_error(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp()
    for name in ("pack.toml", "words.csv"):
        (folder / name).write_bytes(data)
    readers = [
        lambda: Recipe(folder),
        lambda: list(read_entries(folder / "words.csv", "")),
        lambda: read_pair("words", data, data, names_apart=False),
        lambda: RuleSet([("words", data.decode("latin-1"))]),
    ]
    for read in readers:
        try:
            read()
        except cv.InputFileError as error:
            assert "words" in str(error) or "pack.toml" in str(error) or "grammar" in str(error)


def test_hunspell_affixes_flags_and_compounds():
    aff = "SET ISO8859-1\nFLAG long\nNEEDAFFIX nn\nFORBIDDENWORD xx\nCOMPOUNDFLAG cc\n"
    aff += "PFX un Y 1\nPFX un 0 un .\nSFX ab Y 1\nSFX ab e able/pl [^e]e\nSFX pl Y 1\nSFX pl 0 s .\n"
    dic = "5\nlové/pl\nmove/abun\nbound/nnpl\nsun/cc\nday/ccpl\ndays/xx\n"
    hunspell = read_pair("tiny", aff.encode("latin-1"), dic.encode("latin-1"), names_apart=False).hunspell
    known = {
        key: [form.spelling for form in hunspell.forms(key)]
        for key in ["loves", "unmovables", "moves", "bound", "bounds", "days"]
    }
    assert known == {
        "loves": ["lovés"],
        "unmovables": ["unmovables"],
        "moves": [],
        "bound": [],
        "bounds": ["bounds"],
        "days": [],
    }
    assert (hunspell.compounds("sunday"), hunspell.compounds("sunmove")) == (["sunday"], [])


def test_export_and_install_with_no_network(home, tmp_path, monkeypatch):
    packs.build(recipe(tmp_path / "recipe", words_txt="zorplo"))
    file = packs.export(TAG, tmp_path)
    monkeypatch.setenv("CHAPAS_HOME", str(tmp_path / "elsewhere"))
    monkeypatch.setenv("CHAPAS_OFFLINE", "1")
    assert chapas("pack", "install", file).returncode == 0
    assert [path.name for path in (tmp_path / "elsewhere").rglob("*") if path.is_file()] == [f"{TAG}.chapas"]
    assert chapas("check", "El zorplo canta", "EZC", "-l", TAG).returncode == 0
    assert chapas("check", "Mesa silla gato", "MSG", "-l", TAG).returncode == 1
    assert "not on this machine" in chapas("pack", "info", TAG).stdout


@pytest.mark.parametrize(
    "change", [{"tag": "../../evil"}, {"layers": 9}, {"model": {"name": "../x", "version": "1"}}, {"sources": 3}]
)
def test_a_forged_pack_is_refused(home, tmp_path, change):
    pack = packfile.read(FORMATS / "pack-1.chapas")
    packfile.write(tmp_path / "forged.chapas", packfile.PackFile(pack.header | change, pack.sections))
    with pytest.raises(cv.PackError):
        packs.install(tmp_path / "forged.chapas")
    assert not (home / "data").exists()


def test_a_damaged_users_pack_is_an_error_and_never_a_ruling(home):
    tag = packs.install(FORMATS / "pack-1.chapas")
    file = home / "data" / "packs" / f"{tag}.chapas"
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(cv.PackError, match="checksum"):
        rule("la hundo kuras", tag)
    packs.remove(tag)
    assert tag not in cv.available_languages()


def test_new_never_overwrites(home, tmp_path):
    assert 'extends = "es-AR"' in packs.new(tmp_path, "es-ar-x-salta").read_text()
    with pytest.raises(cv.InvalidArgumentError, match="exists"):
        packs.new(tmp_path, "es-UY")
