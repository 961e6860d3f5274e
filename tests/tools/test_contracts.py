from grimp import ImportGraph

from tools.contracts import StandardLibraryOnly


def test_third_party_imports_are_found_outside_the_exempt_package():
    graph = ImportGraph()
    for module in ("ours", "ours.desktop"):
        graph.add_module(module)
    for importer, imported in [
        ("ours.maze", "json"),
        ("ours.maze", "ours.desktops"),
        ("ours.desktop.pdf", "fpdf"),
        ("ours.desktops", "numpy"),
    ]:
        graph.add_import(importer=importer, imported=imported)
    contract = StandardLibraryOnly("name", {}, {"package": "ours", "exempt": "ours.desktop"})
    check = contract.check(graph, verbose=False)
    assert (check.kept, check.metadata["strays"]) == (False, ["ours.desktops imports numpy"])
