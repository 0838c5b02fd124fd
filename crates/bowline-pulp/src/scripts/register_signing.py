"""Gives Pulp a signing service for each script, with the first key of the keyring."""

import os
import subprocess

from django.apps import apps

SERVICES: dict[str, str] = {
    "collection": "core.AsciiArmoredDetachedSigningService",
    "container": "container.ManifestSigningService",
    "apt": "deb.AptReleaseSigningService",
    "rpm": "core.AsciiArmoredDetachedSigningService",
}


def gpg(*arguments: str) -> str:
    return subprocess.check_output(["gpg", *arguments], text=True)


def register(script: str, fingerprint: str) -> None:
    kind = script.removesuffix("_script.sh")
    name = f"{kind}-signing-service"
    fields = {
        "script": os.path.join(os.environ["SCRIPTS"], script),
        "pubkey_fingerprint": fingerprint,
        "public_key": gpg("--armor", "--export", fingerprint),
    }
    service = apps.get_model(SERVICES[kind])(name=name, **fields)
    existing = apps.get_model("core.SigningService").objects.filter(name=name)
    if existing.exists():
        # Repositories refer to the row, so it is changed and not replaced.
        service.validate()
        existing.update(**fields)
    else:
        service.save()
    print(f"{name} signs with {fingerprint}")


def main() -> None:
    lines = gpg("--list-secret-keys", "--with-colons").splitlines()
    fingerprints = [line.split(":")[9] for line in lines if line.startswith("fpr:")]
    if not fingerprints:
        raise SystemExit("signing_service.gpg holds no private key")
    for script in os.environ["GIVEN"].split():
        register(script, fingerprints[0])


main()
