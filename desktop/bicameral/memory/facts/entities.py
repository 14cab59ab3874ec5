"""Works out which names and roles stand for the same person or thing."""

from bicameral.memory.facts.claims import Act, Claims
from bicameral.memory.history.rows import EACH, listed


class Entities:
    """The names that stand for one another, read off the claims. Good until the next write."""

    def __init__(self, claims: Claims) -> None:
        self._claims = claims
        self._merged_into: dict[str, str] = {}
        self._groups: dict[str, tuple[str, ...]] = {}
        self._bearers: dict[str, str | None] = {}
        self._names: dict[str, str] = {}
        for claim in claims.of_act(Act.SAME):
            alias, head = self.merged(claim.subject_key), self.merged(claim.value_key)
            if alias != head:
                self._merged_into[alias] = head

    def merged(self, key: str) -> str:
        """The key that this name was merged into, or itself."""
        while key in self._merged_into:
            key = self._merged_into[key]
        return key

    def spellings(self, key: str) -> tuple[str, ...]:
        """All the keys merged with this one, the head first."""
        head = self.merged(key)
        return (head, *(alias for alias in self._merged_into if self.merged(alias) == head))

    def head(self, key: str) -> str:
        """Like merged, and "user's sister" is Mina if she is the only sister ever named."""
        if key in self._merged_into:
            return self.merged(key)
        return self._only_bearer(key) or key

    def group(self, key: str) -> tuple[str, ...]:
        """Every subject key of this entity."""
        head = self.head(key)
        if head not in self._groups:
            names = self.spellings(head)
            naming = self._claims.where(
                f"value_key IN {EACH} AND +role_key != ''", (listed(names),), limit=50
            )
            roles = [claim.role_key for claim in naming if self.head(claim.role_key) == head]
            self._groups[head] = tuple(dict.fromkeys((*names, *roles)))
        return self._groups[head]

    def name(self, key: str) -> str:
        """How the entity is written; empty if no memory names it any longer."""
        head = self.head(key)
        if head not in self._names:
            self._names[head] = next(filter(None, map(self.written, self.group(head))), "")
        return self._names[head]

    def written(self, key: str) -> str:
        for column in ("subject", "value"):
            found = self._claims.where(f"{column}_key = ? AND +act = 'state'", (key,), limit=1)
            if found:
                return found[0].subject if column == "subject" else found[0].value
        return ""

    def _only_bearer(self, role_key: str) -> str | None:
        if role_key not in self._bearers:
            naming = self._claims.where(
                "role_key = ? AND role_key != ''", (role_key,), order="value_key", limit=200
            )
            bearers = {self.merged(claim.value_key) for claim in naming}
            self._bearers[role_key] = bearers.pop() if len(bearers) == 1 else None
        return self._bearers[role_key]
