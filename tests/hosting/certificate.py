import subprocess

COMMAND = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    "-keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
)


def make_certificate(folder):
    """Self-signed, for 127.0.0.1. Gives its file and its key's."""
    subprocess.run(COMMAND.split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"
