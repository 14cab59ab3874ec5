"""Checks of what an open profile holds: indexes, models, the ledger and backups."""

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.doctor.findings import Check, Status
from bicameral.memory.clock_check import clock_warning
from bicameral.memory.indexes import checks as index_checks
from bicameral.memory.store import Store
from bicameral.profile import Profile
from bicameral.transfer.backup.inheritance import awaits_a_look
from bicameral.transfer.backup.restore import BLIND, SET_ASIDE
from bicameral.transfer.backup.settings import FOLDERS_UNREACHED

OLD_BACKUP_DAYS = 30

SIDES = {
    Hemisphere.SAFE: Phrase("doctor.side.safe", "Safe"),
    Hemisphere.SPICY: Phrase("doctor.side.spicy", "Spicy"),
}
KEYWORDS = Phrase("doctor.index.keywords", "keyword")
VECTORS = Phrase("doctor.index.vectors", "vector")
FACTS = Phrase("doctor.index.facts", "fact")
INDEXES_AGREE = Phrase("doctor.indexes_agree", "{side}: the indexes agree with the rows.")
INDEX_DIFFERS = Phrase(
    "doctor.index_differs",
    "{side}: the {index} index differs from the rows; "
    "rebuild the indexes (`bicameral doctor --repair`).",
)
TERMS_OUTDATED = Phrase(
    "doctor.terms_outdated",
    "{side}: some rows are indexed under outdated words ({count}); "
    "rebuild the indexes (`bicameral doctor --repair`).",
)
NOT_EMBEDDED = Phrase(
    "doctor.not_embedded",
    "{side}: some rows are not searchable by meaning yet ({count}); "
    "the window indexes them in the background, and `bicameral doctor --repair` at once.",
)
WALL_HOLDS = Phrase("doctor.wall_holds", "Safe holds no row of Spicy, and names none.")
MISPLACED = Phrase(
    "doctor.misplaced",
    "Safe holds or names rows of Spicy ({count}); turn on Local only, and restore a backup.",
)
EMBEDDER_WORKS = Phrase("doctor.embedder_works", "The embedder {name} works.")
NO_EMBEDDER = Phrase(
    "doctor.no_embedder",
    "The embedder is not installed, so every message stays local; run `bicameral setup`.",
)
CHAT_MODEL_FITS = Phrase(
    "doctor.chat_model_fits", "The local model {name} is complete and fits in memory."
)
NO_CHAT_MODEL = Phrase(
    "doctor.no_chat_model",
    "No local chat model is installed, so private messages get no reply; run `bicameral setup`.",
)
LEDGER_INTACT = Phrase("doctor.ledger_intact", "The ledger's chain is intact. Requests: {count}.")
NEWEST_BACKUP = Phrase("doctor.newest_backup", "The newest backup was made on {date}.")
NO_BACKUP = Phrase(
    "doctor.no_backup", "No backup was found; make one in Settings, or with `bicameral backup`."
)
BACKUP_IS_OLD = Phrase("doctor.backup_is_old", "The newest backup is of {date}; make a new one.")
BACKUPS_OUTDATED = Phrase(
    "doctor.backups_outdated",
    "Some backups ({count}) were made under a secret that you have since replaced; "
    "keep the old one for as long as you keep them.",
)
UNREACHED = Phrase(
    "doctor.unreached",
    "{path} was away during an erase, so its automatic backups may still hold the erased text; "
    "they are deleted when it is back.",
)

PENDING_WORK = Phrase(
    "privacy.pending_work",
    "An erase or a move is still pending. It needs about as much free space as the profile takes.",
)


def check_indexes(store: Store, outdated_terms: int) -> Check:
    side = SIDES[store.hemisphere]()
    differing = {
        KEYWORDS: not index_checks.keyword_index_agrees(store),
        VECTORS: index_checks.wrong_vectors(store) > 0,
        FACTS: index_checks.wrong_fact_terms(store) > 0,
    }
    for index in (index for index, differs in differing.items() if differs):
        yield Status.PROBLEM, INDEX_DIFFERS(side=side, index=index())
    if outdated_terms:
        yield Status.WARNING, TERMS_OUTDATED(side=side, count=outdated_terms)
    elif not any(differing.values()):
        yield Status.OK, INDEXES_AGREE(side=side)


def check_embedded(profile: Profile) -> Check:
    for store in profile.stores if profile.embedder.ready else ():
        indexes = (store.memory_vectors, store.passage_vectors)
        if count := sum(len(index.pending(profile.embedder.name)) for index in indexes):
            yield Status.WARNING, NOT_EMBEDDED(side=SIDES[store.hemisphere](), count=count)


def check_wall(profile: Profile) -> Check:
    with profile.privacy.lock:
        profile.privacy.settle()
        count = index_checks.misplaced(profile.safe, profile.spicy)
    yield (Status.PROBLEM, MISPLACED(count=count)) if count else (Status.OK, WALL_HOLDS())


def check_embedder(profile: Profile) -> Check:
    if profile.embedder.ready:
        profile.embedder.embed(["A sentence to try it on."])
        yield Status.OK, EMBEDDER_WORKS(name=profile.library.embedder_source)
    else:
        yield Status.WARNING, NO_EMBEDDER()


def check_chat_model(profile: Profile) -> Check:
    if file := profile.library.selected:
        profile.library.require_runnable(file)
        yield Status.OK, CHAT_MODEL_FITS(name=file.title)
    else:
        yield Status.WARNING, NO_CHAT_MODEL()


def check_ledger(profile: Profile) -> Check:
    verification = profile.ledger.verify()
    yield from ((Status.PROBLEM, problem) for problem in verification.problems)
    if verification.intact:
        yield Status.OK, LEDGER_INTACT(count=verification.requests)


def check_pending(profile: Profile) -> Check:
    if profile.privacy.is_pending:
        yield Status.WARNING, PENDING_WORK()


def check_clock(profile: Profile) -> Check:
    if warning := clock_warning(profile.stores):
        yield Status.WARNING, warning


def check_backups(profile: Profile) -> Check:
    backups, settings = profile.backups.all(), profile.settings
    if not backups:
        yield Status.WARNING, NO_BACKUP()
    elif profile.clock.days_since(backups[0].made_at) > OLD_BACKUP_DAYS:
        yield Status.WARNING, BACKUP_IS_OLD(date=backups[0].made_at.date().isoformat())
    else:
        yield Status.OK, NEWEST_BACKUP(date=backups[0].made_at.date().isoformat())
    if outdated := sum(bool(backup.outdated) for backup in backups):
        yield Status.WARNING, BACKUPS_OUTDATED(count=outdated)
    for folder in settings.get(FOLDERS_UNREACHED):
        yield Status.WARNING, UNREACHED(path=folder)
    for path in profile.backups.set_aside():
        yield Status.WARNING, SET_ASIDE(path=str(path))
    if awaits_a_look(settings):
        yield Status.WARNING, BLIND()
