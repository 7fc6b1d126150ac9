import ast
import graphlib
from pathlib import Path

import chapas_validate
from chapas_validate.store import supply

PACKAGE = Path(chapas_validate.__file__).parent
# Each may import only from those before it.
ORDER = """errors verdict text store matcher nlp lexicon grammar themes referee hints builder validator scoring packs
games server cli __main__""".split()  # noqa: SIM905


def name_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


MODULES = {name_of(path): path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py"}


def nodes_of(module):
    return ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8")))


def imports_of(module):
    """The package's own modules, wherever in the file they are imported."""
    found = set()
    for node in nodes_of(module):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = [*MODULES[module].relative_to(PACKAGE).parts[: -node.level], *filter(None, [node.module])]
            for alias in node.names:
                inner = ".".join([*base, alias.name])
                found.add(inner if inner in MODULES else ".".join(base))
    return found & MODULES.keys()


def layer_of(module):
    return module.partition(".")[0]


def test_at_most_six_modules_at_the_top():
    assert len(list(PACKAGE.glob("*.py"))) <= 6


def test_imports_go_one_way():
    upward = [
        (module, imported)
        for module in MODULES
        for imported in imports_of(module)
        if ORDER.index(layer_of(imported)) > ORDER.index(layer_of(module))
    ]
    assert upward == []


def test_no_import_cycle():
    order = graphlib.TopologicalSorter({module: imports_of(module) for module in MODULES}).static_order()
    assert set(order) == MODULES.keys()


def test_only_nlp_imports_spacy():
    def touches_spacy(node):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import | ast.ImportFrom) else []
        return any(layer_of(name) in ("spacy", "import_spacy") for name in [*names, getattr(node, "module", "") or ""])

    assert {layer_of(module) for module in MODULES if any(map(touches_spacy, nodes_of(module)))} == {"nlp"}


def test_the_fingerprint_covers_all_code_that_builds_a_pack():
    reached, waiting = set(), ["builder.__main__"]
    while waiting:
        reached.add(module := waiting.pop())
        waiting += imports_of(module) - reached
    assert {layer_of(module) for module in reached} - {"errors", "verdict"} <= set(supply.BUILD_CODE)
