"""Runs the benchmarks named on the command line, or all. Each module's `main` prints its figures and
returns whether they meet their targets."""

import pkgutil
import sys
from importlib import import_module

import tests.bench
import tests.conftest

known = [module.name for module in pkgutil.iter_modules(tests.bench.__path__) if module.name[0] != "_"]
if unknown := set(sys.argv[1:]) - set(known):
    sys.exit(f"There is no benchmark called {', '.join(unknown)}. Choose from: {', '.join(known)}.")
missed = []
for name in sys.argv[1:] or known:
    print(f"\n== {name}", flush=True)
    if not import_module(f"tests.bench.{name}").main():
        missed.append(name)
sys.exit(f"\nTargets missed: {', '.join(missed)}" if missed else 0)
