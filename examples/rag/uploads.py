"""The customers' uploads. All of them share one index, and each takes a moment to enter it."""

import io
import secrets
import threading
from email import policy
from email.parser import BytesParser

from pypdf import PdfReader
from pypdf.errors import PdfReadError

INDEXING_SECONDS = 0.2


def text_of(content_type: str, body: bytes) -> str:
    """The text of the file in a multipart form: a PDF, or plain text."""
    head = f"Content-Type: {content_type}\r\n\r\n".encode()
    form = BytesParser(policy=policy.HTTP).parsebytes(head + body)
    files = [part.get_payload(decode=True) for part in form.walk() if part.get_filename()]
    match files:
        case [bytes(file)] if file.startswith(b"%PDF"):
            try:
                return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(file)).pages)
            except PdfReadError as error:
                raise ValueError(f"the PDF can't be read: {error}") from error
        case [bytes(file)]:
            return file.decode()
    raise ValueError("send one file, as multipart/form-data")


class Index:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.texts: dict[str, str | None] = {}
        """None until the upload is indexed."""

    def add(self, text: str) -> str:
        name = secrets.token_hex(4)
        with self.lock:
            self.texts[name] = None
        threading.Timer(INDEXING_SECONDS, self.finish, [name, text]).start()
        return name

    def finish(self, name: str, text: str) -> None:
        with self.lock:
            if name in self.texts:
                self.texts[name] = text

    def remove(self, name: str) -> None:
        with self.lock:
            self.texts.pop(name, None)

    def statuses(self) -> dict[str, str]:
        with self.lock:
            return {name: "indexing" if it is None else "ready" for name, it in self.texts.items()}

    def passages(self) -> list[str]:
        with self.lock:
            return [text for text in self.texts.values() if text]
