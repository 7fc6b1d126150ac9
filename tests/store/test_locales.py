import pytest

from chapas_validate import UnknownLanguageError
from chapas_validate.store.catalogue import known_tag


@pytest.mark.parametrize(
    "locale",
    ["es_MX", "ES-mx", "es_MX.UTF-8", "es_MX@currency=USD", "es-Latn-MX", "es_MX_#Latn", "es-MX-u-mu-celsius-fw-mon"],
)
def test_a_locale_as_phones_and_shells_give_it(locale):
    assert known_tag(locale) == "es-MX"


@pytest.mark.parametrize("tag", ["es-ZZ", "es-AR-x-nowhere", ".UTF-8", "C", "../es"])
def test_another_pack_never_stands_in_for_a_missing_one(tag):
    with pytest.raises(UnknownLanguageError):
        known_tag(tag)
