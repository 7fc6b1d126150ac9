import pytest

from ..support import codes, rule


@pytest.mark.parametrize(
    "text",
    [
        "Jugás re bien",
        "Me re embolé",
        "Suelo desayunar tostadas",
        "Hay que madrugar",
        "Hemos sido engañados",
        "Juntémonos el domingo",
        "Mi amiguito llegó",
        "Una torta riquísima",
        "Ayer llegamos tardísimo",
        "El agua fría",
        "Tres países vecinos",
        "Romeo y Julieta",
        "Juan Carlos Pérez",
        "El Dr. Pérez",
        "Un acuerdo franco-argentino",
        "Nunca reescribas eso",
        "no se nada",
        "el nino canta",
        "Sigamos en contacto",
        "Quiero que vengas",
        "Mil novecientos ochenta",
        "Ojos verde claro",
        "Suelo caminar descalzo",
        "Te manchaste toda",
        "Universidad de Cuyo",
        "Días después murió",
        "Debería haberlo sabido",
        "Anoche soñé contigo",
        "Tanto Ana como Luis cantan bien",
        "Compré papas, batatas, cebollas y zanahorias",
    ],
)
def test_good_statements(text):
    assert codes(rule(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "Yo querés comer",
        "Agua muy sucio",
        "Necesito que venís",
        "Nosotros me fuimos",
        "Ellos son alto",
    ],
)
def test_ungrammatical(text):
    assert codes(rule(text)) == ["ungrammatical"]
