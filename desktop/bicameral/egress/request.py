"""A request whose bytes are settled, so that what is reviewed is what is sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bicameral.egress.addresses import destination_of
from bicameral.egress.carried import Carried
from bicameral.egress.masking import mask_headers, mask_url, secrets_in


@dataclass(frozen=True)
class PreparedRequest:
    method: str
    url: str
    purpose: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)  # holds the key
    body: bytes = field(default=b"", repr=False)  # UTF-8
    carried: tuple[Carried, ...] = field(default=(), repr=False)
    allow_plain_http: bool = False
    recipient: str = ""  # the provider's name

    @property
    def text(self) -> str:
        return self.body.decode()

    @property
    def destination(self) -> str:
        return destination_of(self.url)

    @property
    def secrets(self) -> list[str]:
        return secrets_in(self.url, self.headers)

    @property
    def masked_url(self) -> str:
        return mask_url(self.url, self.secrets)

    @property
    def wire_headers(self) -> dict[str, str]:
        """Every header that is sent, except Host and Content-Length, which follow from the rest."""
        given = {name.lower(): value for name, value in self.headers.items()}
        return {"user-agent": "Bicameral", "accept-encoding": "identity"} | given

    @property
    def masked_headers(self) -> dict[str, str]:
        return mask_headers(self.wire_headers)
