"""Casts one file's shadow through gimp-console and the batch procedure."""

import subprocess
import sys
from pathlib import Path

import private_gimp

SAMPLE = Path(__file__).parent.parent / "docs" / "art" / "ranger.png"

# The paths travel in the environment, so that no file name becomes code.
CALL = """
import os
procedure = Gimp.get_pdb().lookup_procedure("plug-in-sprite-shadow-batch")
config = procedure.create_config()
config.set_property("input", os.environ["DEMO_INPUT"])
config.set_property("output", os.environ["DEMO_OUTPUT"])
if procedure.run(config).index(0) != Gimp.PDBStatusType.SUCCESS:
    print("DEMO_FAILED", Gimp.get_pdb().get_last_error(), flush=True)
"""


def main(folder: Path, source: Path) -> None:
    output = folder / f"{source.stem}-with-shadow.png"
    output.unlink(missing_ok=True)
    print(f"Casting the shadow of {source} through gimp-console...", file=sys.stderr)
    variables = private_gimp.environment(private_gimp.TEST_PROFILE)
    variables |= {"DEMO_INPUT": str(source.resolve()), "DEMO_OUTPUT": str(output)}
    command = private_gimp.console_command(private_gimp.PYTHON, CALL)
    run = subprocess.run(command, env=variables, capture_output=True, text=True)
    if not output.exists():
        _, _, cause = run.stdout.partition("DEMO_FAILED")
        sys.exit(cause.strip().splitlines()[0] if cause else run.stderr)
    print(output)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]) if sys.argv[2:] else SAMPLE)
