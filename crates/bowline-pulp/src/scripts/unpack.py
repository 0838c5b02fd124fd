"""Checks that the backup in $FOLDER is whole, and puts its bundle into $SECRET.

A log or a status would show the bundle's keys to more people than a Secret does.
"""

import base64
import hashlib
import http.client
import json
import os
import ssl
import sys
from pathlib import Path
from typing import NoReturn

INCOMPLETE, FOREIGN, LACKS_FILES, NOT_FOUND = 11, 12, 13, 17
ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")


def refuse(code: int, reason: str) -> NoReturn:
    print(reason)
    sys.exit(code)


def checksum(file: Path) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


def verified_bundle(folder: Path) -> bytes:
    if not folder.is_dir():
        others = sorted(path.name for path in folder.parent.glob("*"))
        refuse(NOT_FOUND, f"There is no {folder.name}. The volume has: {others}")
    if (folder / "cr_object").exists() or (folder / "pulp.db").exists():
        refuse(FOREIGN, "pulp-operator made this backup.")
    if ".unfinished-" in folder.name or not (folder / "SHA256SUMS").is_file():
        refuse(INCOMPLETE, "The backup was never finished.")
    lines = (folder / "SHA256SUMS").read_text(errors="replace").splitlines()
    sums = {line[66:]: line[:64] for line in lines}

    def verify(name: str) -> None:
        file = folder / name
        if not file.is_file() or checksum(file) != sums.get(name):
            refuse(INCOMPLETE, f"{name} is missing or damaged.")

    for name in sorted({"bundle.json", "database.sql.gz", *sums}):
        verify(name)
    bundle = (folder / "bundle.json").read_bytes()
    if json.loads(bundle).get("hasFiles") and "files.tar" not in sums:
        refuse(INCOMPLETE, "files.tar has no checksum.")
    if "missing-files.txt" in sums and not os.environ.get("MAY_LACK_FILES"):
        refuse(LACKS_FILES, (folder / "missing-files.txt").read_text(errors="replace"))
    return bundle


def hand_over(bundle: bytes) -> None:
    server = http.client.HTTPSConnection(
        os.environ["KUBERNETES_SERVICE_HOST"],
        int(os.environ["KUBERNETES_SERVICE_PORT"]),
        context=ssl.create_default_context(cafile=ACCOUNT / "ca.crt"),
        timeout=60,
    )
    namespace, token = ((ACCOUNT / it).read_text() for it in ("namespace", "token"))
    server.request(
        "PATCH",
        f"/api/v1/namespaces/{namespace}/secrets/{os.environ['SECRET']}",
        json.dumps({"data": {"bundle.json": base64.b64encode(bundle).decode()}}),
        {
            "Authorization": f"Bearer {token.strip()}",
            "Content-Type": "application/merge-patch+json",
        },
    )
    status = server.getresponse().status
    if status != 200:
        sys.exit(f"The API server answered {status}.")


hand_over(verified_bundle(Path(os.environ["FOLDER"])))
