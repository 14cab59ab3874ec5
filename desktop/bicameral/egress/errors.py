"""The errors with which a request can end early."""

from bicameral.base.errors import UserError


class NetworkError(UserError):
    """No connection, or a broken one: trying again may help."""


class Stopped(Exception):
    """The caller's stop event was set."""


class NoLongerAllowed(Exception):
    """Something that the request carries was erased or made private after it was built."""
