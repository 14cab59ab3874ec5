"""The one door to the network: no ledger row, no send."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from threading import Event
from urllib.parse import urljoin

import apsw

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.egress.addresses import check_address, origin_of, proxy_for
from bicameral.egress.carried import Carried
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.errors import NoLongerAllowed, Stopped
from bicameral.egress.ledger import Ledger
from bicameral.egress.masking import is_secret_name, mask_url
from bicameral.egress.request import PreparedRequest
from bicameral.egress.response import Response
from bicameral.egress.settings import LOCAL_ONLY, REVIEW_REQUESTS, USE_PROXY

IS_LOCAL_ONLY = Phrase(
    "egress.is_local_only", "“Local only” is on, so {host} was not contacted; see Settings."
)
DECLINED = Phrase("egress.declined", "You chose not to send this request, so nothing left.")
NO_REVIEWER = Phrase(
    "egress.no_reviewer",
    "“Review every request” is on and nobody can be asked here, so nothing was sent; "
    "use the window, or turn it off in Settings.",
)
UNRECORDED = Phrase(
    "egress.unrecorded",
    "Nothing was sent, because the ledger could not be written: {cause}",
)
WITHDRAWN = Phrase(
    "egress.withdrawn",
    "Something in this request was erased, deleted or made private while it waited, so it was "
    "not sent; try again.",
)
BAD_PROXY = Phrase(
    "egress.bad_proxy",
    "HTTPS_PROXY is not an http:// or https:// address; correct it, or turn it off in Settings.",
)
MOVED = Phrase(
    "egress.moved",
    "{host} redirected the request to {url}, which was not followed; "
    "if you trust that address, use it instead.",
)
REDIRECT_LOOP = Phrase("egress.redirect_loop", "{host} keeps redirecting; check the address.")

_REDIRECTS = {301, 302, 303, 307, 308}
_REDIRECTS_KEEPING_BODY = {307, 308}
_MOST_HOPS = 8
_LONGEST_DETAIL = 2000

log = logging.getLogger(__name__)


class Gate:
    """The only way to the network: commits each request to the ledger, and only then sends it.

    It raises UserError, and sends nothing, if the ledger cannot record the request, if "local only"
    is on, if the user declines it in review, or if something in it was erased or made private after
    it was built. A connection that fails raises NetworkError, and the stop event raises Stopped.
    """

    def __init__(self, ledger: Ledger, settings: Settings) -> None:
        self.ledger = ledger
        self._settings = settings
        self.reviewer: Callable[[PreparedRequest], bool] | None = None
        # A request can wait for a review or a retry, so these are asked again at each attempt.
        self.settle: Callable[[], None] = lambda: None  # completes a pending move or erase
        self.may_carry: Callable[[Sequence[Carried]], bool] = lambda carried: True

    def warm(self) -> None:
        """Load the HTTP client now, rather than under the first message. Connects to nothing."""
        from bicameral.egress.connection import load_client

        load_client()

    def open(
        self,
        method: str,
        url: str,
        *,
        purpose: str,
        headers: Mapping[str, str] | None = None,
        stop: Event | None = None,
        allow_plain_http: bool = False,
    ) -> AbstractContextManager[Response]:
        """A download. It has no body, so it is neither reviewed nor held by "local only"."""
        request = PreparedRequest(
            method, url, purpose, headers or {}, allow_plain_http=allow_plain_http
        )
        return self._follow(request, stop or Event())

    @contextmanager
    def send(
        self, request: PreparedRequest, stop: Event | None = None, *, reviewed: bool = False
    ) -> Iterator[Response]:
        """A request to a provider. `reviewed` is for resending bytes that were just approved."""
        self._check_allowed(request)
        if request.body and not reviewed and self._settings.get(REVIEW_REQUESTS):
            if self.reviewer is None:
                raise UserError(NO_REVIEWER())
            if not self.reviewer(request):
                raise UserError(DECLINED())
            self._check_allowed(request)  # a review can stay open while settings change
        with self._follow(request, stop or Event()) as response:
            yield response

    def _check_allowed(self, request: PreparedRequest) -> None:
        if self._settings.get(LOCAL_ONLY):
            raise UserError(IS_LOCAL_ONLY(host=request.destination))
        check_address(request.url, allow_plain_http=request.allow_plain_http)

    @contextmanager
    def _follow(self, request: PreparedRequest, stop: Event) -> Iterator[Response]:
        history: list[Mapping[str, str]] = []
        for _ in range(_MOST_HOPS):
            with self._exchange(request, stop) as response:
                if not _is_redirect(response):
                    response.history = history
                    yield response
                    return
            history.append(response.headers)
            request = _redirected(request, response)
        raise UserError(REDIRECT_LOOP(host=request.destination))

    @contextmanager
    def _exchange(self, request: PreparedRequest, stop: Event) -> Iterator[Response]:
        from bicameral.egress.connection import Connection

        check_address(request.url, allow_plain_http=request.allow_plain_http)
        proxy = self._proxy_for(request.url)
        if stop.is_set():
            raise Stopped
        if request.carried:
            self.settle()
        try:
            number = self.ledger.record(request, proxy, lambda: self.may_carry(request.carried))
        except NoLongerAllowed:
            raise UserError(WITHDRAWN()) from None
        except (apsw.Error, OSError, UserError) as error:
            cause = error.message if isinstance(error, UserError) else str(error)
            raise UserError(UNRECORDED(cause=cause)) from error

        connection = Connection(request, proxy, stop)
        response = Response(request, connection)
        # Unless it ends otherwise: Stop, Ctrl+C or a closed generator.
        outcome = RequestOutcome.STOPPED
        try:
            connection.begin()
            # While the request travels. The row is safe already, and its outcome tries again.
            with suppress(apsw.Error, OSError, UserError):
                self.ledger.advance_head()
            response.status, response.headers = connection.response()
            yield response
            outcome = RequestOutcome.REDIRECTED if _is_redirect(response) else RequestOutcome.DONE
        except Stopped:
            raise
        except Exception as error:
            outcome = RequestOutcome.FAILED
            if isinstance(error, UserError):
                response.detail = response.detail or str(error)
            raise
        finally:
            connection.close()
            if not connection.began_sending:
                outcome = RequestOutcome.UNREACHED
            elif response.status >= 400:
                outcome = RequestOutcome.REJECTED
            self._record_outcome(number, outcome, response)

    def _proxy_for(self, url: str) -> str:
        proxy = proxy_for(url)
        if not proxy or not self._settings.get(USE_PROXY):
            return ""
        try:
            origin_of(proxy)
        except UserError:
            raise UserError(BAD_PROXY()) from None
        return proxy

    def _record_outcome(self, number: int, outcome: RequestOutcome, response: Response) -> None:
        detail = response.mask(response.detail)[:_LONGEST_DETAIL]
        try:
            self.ledger.record_outcome(
                number, outcome, response.status or None, response.tokens, detail
            )
        except (apsw.Error, OSError, UserError) as error:
            # The request itself is on record; a reply that arrived must not be lost over this.
            log.warning("Request %d keeps an unknown outcome: %s", number, type(error).__name__)


def _is_redirect(response: Response) -> bool:
    return response.status in _REDIRECTS and "location" in response.headers


def _redirected(request: PreparedRequest, response: Response) -> PreparedRequest:
    """The next hop. Keys, bodies and consent to plain HTTP all stay with their own origin."""
    location = response.headers["location"]
    refusal = UserError(MOVED(host=request.destination, url=mask_url(location, request.secrets)))
    try:
        url = urljoin(request.url, location.replace(" ", "%20"))
    except ValueError:
        raise refusal from None
    here, there = origin_of(request.url), origin_of(url)
    if request.body and (here != there or response.status not in _REDIRECTS_KEEPING_BODY):
        raise refusal
    if here == there:
        return replace(request, url=url)
    downgraded = (here[0], there[0]) == ("https", "http")
    if downgraded or any(len(secret) >= 8 and secret in url for secret in _keys(request)):
        raise refusal
    headers = {name: value for name, value in request.headers.items() if not is_secret_name(name)}
    return replace(request, url=url, headers=headers, allow_plain_http=False)


def _keys(request: PreparedRequest) -> list[str]:
    """The user's own keys, as opposed to the signatures that a download's address may carry."""
    return [value.split(" ")[-1] for name, value in request.headers.items() if is_secret_name(name)]
