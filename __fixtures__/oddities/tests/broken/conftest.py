raise RuntimeError("bad conftest")
