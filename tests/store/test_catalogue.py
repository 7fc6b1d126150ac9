from chapas_validate import available_languages

SHIPPED = ["en", "en-GB", "en-US", "es", "es-AR", "es-ES", "es-MX", "it", "pt", "pt-BR", "pt-PT"]


def test_the_shipped_packs():
    assert available_languages() == SHIPPED
