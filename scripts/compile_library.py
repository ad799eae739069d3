"""Copies the standard library to compiled.zip, with bytecode in place of each module that has been imported."""

import py_compile
import sys
import zipfile
from pathlib import Path

imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
with zipfile.ZipFile("compiled.zip", "w") as compiled:
    for entry in library.infolist():
        path, content = f"{library.filename}/{entry.filename}", library.read(entry)
        if path in imported:
            Path("module.py").write_bytes(content)
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            content = Path(py_compile.compile("module.py", dfile=path, doraise=True, invalidation_mode=mode)).read_bytes()
            entry.filename += "c"
        compiled.writestr(entry, content)
