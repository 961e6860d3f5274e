"""An import-linter contract that needs no list of the packages it forbids."""

import sys
from typing import cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """Outside `exempt`, `package` imports only itself and the standard library."""

    package = fields.StringField()
    exempt = fields.StringField()

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        package, exempt = cast("str", self.package), cast("str", self.exempt)
        allowed = {package, *sys.stdlib_module_names}
        strays = [
            f"{module} imports {imported}"
            for module in sorted({package} | graph.find_descendants(package))
            if not f"{module}.".startswith(f"{exempt}.")
            for imported in sorted(graph.find_modules_directly_imported_by(module))
            if imported.partition(".")[0] not in allowed
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for stray in check.metadata["strays"]:
            output.print_error(stray)
