from chapas_validate import available_languages

SHIPPED = """en en-AU en-CA en-GB en-IE en-NZ en-US es es-419 es-AR es-BO es-CL es-CO es-CR es-CU es-DO es-EC es-ES
es-GT es-HN es-MX es-NI es-PA es-PE es-PR es-PY es-SV es-US es-UY es-VE it it-IT pt pt-BR pt-PT""".split()  # noqa: SIM905


def test_the_shipped_packs():
    assert available_languages() == SHIPPED
