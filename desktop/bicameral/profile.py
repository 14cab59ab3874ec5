"""Opens a profile and wires its parts together."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.paths import models_folder
from bicameral.base.progress import Work, finish
from bicameral.base.settings import Settings
from bicameral.chat.chat import Chat
from bicameral.chat.context.plain_prompt import LOOKUPS
from bicameral.chat.conversations import ConversationList
from bicameral.chat.private_turns.moving_on import WayBackFinder
from bicameral.chat.routes import RecentRoutes
from bicameral.chat.tasks.task_list import TaskList
from bicameral.chat.view import View
from bicameral.dream.service import Dreams
from bicameral.egress.gate import Gate
from bicameral.egress.ledger import Ledger
from bicameral.egress.plain_files import remove_partial_files
from bicameral.intake.by_hand.bulk_changes import BulkEditor
from bicameral.intake.by_hand.facts_and_sheet import FactEditor
from bicameral.intake.by_hand.merge_and_split import MergeAndSplit
from bicameral.intake.by_hand.replacing import FindAndReplace
from bicameral.intake.facts.meaning import follow_by_meaning
from bicameral.intake.facts.mining import mine_pending
from bicameral.intake.facts.recipes import PARTS, REMARKS
from bicameral.intake.inbox import Inbox
from bicameral.intake.intake import Intake
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.recipes import ANSWERS, STATEMENTS
from bicameral.intake.settings import MINE_FACTS
from bicameral.intake.upkeep import index_pending, merge_word_indexes
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.recall.search import Recall
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import Classifiers
from bicameral.models.embedder import LocalEmbedder
from bicameral.models.library import ModelLibrary
from bicameral.models.local import LocalModel
from bicameral.models.providers.registry import Providers
from bicameral.privacy.audit.auditor import Auditor
from bicameral.privacy.held_back import HeldBack
from bicameral.privacy.service import Privacy
from bicameral.transfer.backup.service import Backups
from bicameral.transfer.backup.writing import backup_before_migration
from bicameral.transfer.exporting.exporter import Exporter
from bicameral.transfer.importer import Importer
from bicameral.transfer.storing.pieces import NOTE_LINES
from bicameral.vault.database import Database
from bicameral.vault.vault import Vault
from bicameral.wall.meaning.recipe import ROUTING
from bicameral.wall.router import Router

CATCH_UP_ROWS = 64
RECIPES = (ROUTING, STATEMENTS, ANSWERS, REMARKS, PARTS, LOOKUPS, NOTE_LINES)  # all of them


class Profile:
    """An open profile: its two hemispheres, its ledger, its models and every service over them.

    The window, the commands and the MCP server each make one and reach everything through it. It
    owns the vault that it is given, and closes it even if opening fails. Opening migrates an older
    format, after a backup, and finishes any interrupted move or erase. It raises UserError for a
    file that is damaged or of a newer format. No model process starts until something needs it.
    """

    def __init__(
        self,
        vault: Vault,
        clock: Clock | None = None,
        models: Path | None = None,
        *,
        keeps_backups: bool = True,
    ) -> None:
        self.vault = vault
        self.folder = vault.folder
        self.clock = clock or Clock()
        self.settings = Settings(self.folder)
        try:
            if keeps_backups:
                vault.before_migration = backup_before_migration(vault, self.clock)
            self._open_files()
            self._connect_models(models or models_folder())
            self._wire()
            self.privacy.after_erase.append(self._close_models)  # their caches hold text
            self.privacy.after_erase.append(lambda: remove_partial_files(self.ledger))
            if keeps_backups:
                self.privacy.after_erase.append(self.backups.replace_after_erase)
                self.privacy.erase_in_copies_with(partial(self.backups.erase_in_saved, self.stores))
            remove_partial_files(self.ledger)
            self.privacy.finish_pending()
        except BaseException:
            vault.close()
            raise

    @staticmethod
    def of_copy(vault: Vault) -> "Profile":
        """Opens a working copy, which must leave the real profile's backups alone."""
        return Profile(vault, keeps_backups=False)

    def _open_files(self) -> None:
        self.safe, self.spicy = (
            Store(side, self.vault.open(side, hemisphere_migrations()), self.clock)
            for side in (Hemisphere.SAFE, Hemisphere.SPICY)
        )
        self.stores = (self.safe, self.spicy)
        self.ledger = Ledger(self.vault, self.clock)

    def _connect_models(self, folder: Path) -> None:
        self.gate = Gate(self.ledger, self.settings)
        self.providers = Providers(self.settings, self.vault.secrets, self.gate)
        self.library = ModelLibrary(folder, self.settings, self.gate)
        self.embedder = LocalEmbedder(self.library)
        self.local_model = LocalModel(self.library, self.settings)

    def _wire(self) -> None:
        safe, spicy, embedder = self.safe, self.spicy, self.embedder
        self.classifiers = Classifiers(embedder, self.folder / "classifiers")
        self.router = Router(self.classifiers, safe, spicy, self.settings)
        self.safe_recall = Recall([safe], embedder)
        self.recall = Recall([safe, spicy], embedder)
        safe_writer = MemoryWriter(safe, self.classifiers)
        spicy_writer = MemoryWriter(spicy, self.classifiers, safe)
        self.writers = (safe_writer, spicy_writer)
        safe_view = View(safe, self.safe_recall, self.classifiers, safe_writer)
        spicy_view = View(spicy, self.recall, self.classifiers, spicy_writer)
        self.intake = Intake(self.router, safe_writer, spicy_writer)
        self.inbox = Inbox(spicy_writer)
        self.fact_editor = FactEditor(self.intake, self.router)
        self.bulk_editor = BulkEditor(self.intake, self.router)
        self.find_and_replace = FindAndReplace(self.intake, self.router)
        self.merge_and_split = MergeAndSplit(self.intake, self.router)
        self.auditor = Auditor(self.ledger, self.stores, embedder, self._provider_names)
        self.privacy = Privacy(self.folder, self.router, safe_writer, spicy_writer, self.auditor)
        self.held_back = HeldBack(self.router, self.safe_recall, spicy)
        self.gate.settle, self.gate.may_carry = self.privacy.settle, self.privacy.may_carry
        routes = RecentRoutes(self.router, embedder, safe, spicy, self.settings)
        self.way_back = WayBackFinder(self.router, routes, spicy)
        self.chat = Chat(
            self.router,
            routes,
            safe_view,
            spicy_view,
            self.local_model,
            self.providers,
            self.settings,
            self.settle,
        )
        self.privacy.after_erase += [self.chat.forget_drafts, self.auditor.forget]
        self.dreams = Dreams(
            self.folder,
            self.intake,
            self.router,
            embedder,
            self.local_model,
            self.providers,
            self.settings,
            self.held_back.check_old,
        )
        self.conversations = ConversationList(safe, spicy)
        self.tasks = TaskList(self.router, safe, spicy)
        moving_to_safe, key = self.privacy.moving_to_safe, self.vault.derive_key("import marks")
        self.importer = Importer(
            self.folder,
            key,
            self.router,
            self.writers,
            moving_to_safe,
            self.privacy.move_turns_to_spicy,
        )
        self.exporter = Exporter(self.folder, safe, spicy, self.ledger, moving_to_safe)
        self.backups = Backups(self.vault, self.ledger, self.settings, self.privacy, self.of_copy)

    def store(self, hemisphere: Hemisphere) -> Store:
        return self.safe if hemisphere is Hemisphere.SAFE else self.spicy

    def settle(self, text: str = "", conversation: str = "") -> None:
        """Call before building a request for this message, so that it reads only what may go."""
        self.privacy.settle()
        self.held_back.before_sending(text, conversation)

    def begin_off_the_record(self) -> str:
        """A new conversation that lives only in RAM; returns its id."""
        conversation = new_id()
        scratch = Store(Hemisphere.SPICY, Database.in_memory(hemisphere_migrations()), self.clock)
        self.chat.begin_off_the_record(conversation, scratch)
        return conversation

    def upkeep(self) -> Work[None]:
        """Whatever background work is pending. Cheap when there is none."""
        if self.importer.running:
            return
        if self.embedder.ready:
            yield from self.learn_embedder()
        follow_by_meaning(self.spicy, self.safe, self.classifiers)
        yield from self.held_back.check_old()
        for store in self.stores:
            yield from merge_word_indexes(store)
        if self.settings.get(MINE_FACTS) and self.local_model.capable:
            yield from mine_pending(self.safe, self.local_model)
            yield from mine_pending(self.spicy, self.local_model, self.safe)

    def learn_embedder(self) -> Work[None]:
        """Quick unless the embedder is new: then the classifiers are fitted and all is indexed."""
        yield from self.router.refit()
        yield from self.index_pending()
        for recipe in (STATEMENTS, ANSWERS, REMARKS):
            yield from self.classifiers.refit(recipe)

    def index_pending(self) -> Work[None]:
        for writer in self.writers:
            yield from index_pending(writer)

    def catch_up(self, *stores: Store) -> None:
        """For a face with no background thread: a moment of upkeep, leaving a backlog alone."""
        with suppress(UserError):
            follow_by_meaning(self.spicy, self.safe, self.classifiers)
            for store in stores or self.stores:
                finish(index_pending(self.intake.writer(store.hemisphere), most=CATCH_UP_ROWS))
            finish(self.held_back.check_old(most=CATCH_UP_ROWS))

    def _provider_names(self) -> dict[str, str]:
        return {provider.url: provider.name for provider in self.providers.all()}

    def _close_models(self) -> None:
        self.local_model.close()
        self.embedder.close()

    def close(self) -> None:
        self._close_models()
        self.vault.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
