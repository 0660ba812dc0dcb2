import sys
from pathlib import Path

import click


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
def languages(folders: tuple[Path, ...]) -> None:
    """Check language FOLDERS, or else Wayword's own, for missing files, phrases and blanks."""
    from engine.language.checking import faults_of, language_folders

    faults = {folder: faults_of(folder) for folder in folders or language_folders()}
    for folder, own in faults.items():
        verdict = f"{len(own)} to mend" if own else "complete"
        click.echo("\n  ".join([f"{folder.resolve().name}: {verdict}", *own]))
    if any(faults.values()):
        sys.exit(1)
