"""The SMTP server of mail-servers.mjs, on aiosmtpd.

Usage: smtp_server.py FOLDER ADDRESS PASSWORD KIND=PORT...

A port of the kind "starttls" or "tls" wants a login, as a provider's does. A "plain" one has
neither TLS nor a login.
"""

import asyncio
import json
import mailbox
import re
import ssl
import sys
import time
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult

FOLDER, ADDRESS, PASSWORD = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
SENT = FOLDER / "Maildir" / ".Gone out"


def scripted_answer(recipient):
    for path in sorted((FOLDER / "answers").iterdir()):
        address, reply = json.loads(path.read_text())
        if address == recipient:
            path.unlink()
            return reply
    return None


def keep(recipient, content):
    folder = FOLDER / "kept" / recipient.encode().hex()
    folder.mkdir(exist_ok=True)
    name = str(time.time_ns())
    (FOLDER / name).write_bytes(content)
    (FOLDER / name).rename(folder / name)


def deliver(sender, recipient, content):
    trace = f"Return-Path: <{sender.strip('<>')}>\nDelivered-To: {recipient}\n"
    mailbox.Maildir(FOLDER / "Maildir").add(trace.encode() + content.replace(b"\r\n", b"\n"))


class Handler:
    def __init__(self, wants_login):
        self.wants_login = wants_login
        self.dropped = set()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.wants_login and not session.authenticated:
            return "530 5.7.0 Authentication required"
        if self.wants_login and envelope.mail_from != ADDRESS:
            return f"553 5.7.1 <{envelope.mail_from}>: Sender address rejected: not owned by user"
        reply = scripted_answer(address.lower())
        if reply and not reply.startswith("2"):
            return reply
        if reply:
            self.dropped.add(address)
        envelope.rcpt_tos.append(address)
        return reply or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        for recipient in set(envelope.rcpt_tos) - self.dropped:
            keep(recipient.lower(), envelope.content)
            if re.sub(r"\+[^@]*", "", recipient.lower()) == ADDRESS:
                deliver(envelope.mail_from, recipient, envelope.content)
        if self.wants_login and SENT.exists():
            mailbox.Maildir(SENT).add(envelope.content.replace(b"\r\n", b"\n"))
        if "slow@home.test" in envelope.rcpt_tos:
            while not (FOLDER / "slow-may-answer").exists():
                await asyncio.sleep(0.05)
            # libcurl asks whether to give up only once in each real second.
            await asyncio.sleep(1.5)
        return "250 OK"


class Lenient(SMTP):
    """Players' mail may have lines of any length. Ours may not."""

    line_length_limit = 2**27


def authenticate(server, session, envelope, mechanism, login):
    is_right = (login.login, login.password) == (ADDRESS.encode(), PASSWORD.encode())
    return AuthResult(success=is_right, handled=False)


def new_session(kind, context):
    if kind == "plain":
        return Lenient(Handler(False), hostname="game.test", data_size_limit=None)
    return SMTP(
        Handler(True),
        hostname="game.test",
        authenticator=authenticate,
        tls_context=context if kind == "starttls" else None,
        require_starttls=kind == "starttls",
        auth_require_tls=kind == "starttls",  # It cannot tell that the other kind has TLS.
    )


async def serve():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")
    for kind, port in (word.split("=") for word in sys.argv[4:]):
        await asyncio.get_running_loop().create_server(
            lambda kind=kind: new_session(kind, context),
            "127.0.0.1",
            int(port),
            ssl=context if kind == "tls" else None,
        )
    await asyncio.Event().wait()


asyncio.run(serve())
