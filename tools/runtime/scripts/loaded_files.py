"""loaded_files.py MODULE…: import the modules, and print each file that Python has then loaded.

Pyodide imports all that this script does before it starts, so nothing ships on its account.
"""

import importlib
import sys

for name in sys.argv[1:]:
    importlib.import_module(name)
for module in list(sys.modules.values()):
    if spec := getattr(module, "__spec__", None):
        print(spec.origin)
