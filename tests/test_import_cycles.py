"""Checks for cycles between modules, which import-linter sees only folder by folder."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("bicameral", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError, naming the cycle
    assert order.index("bicameral.memory.store") < order.index("bicameral.profile")
