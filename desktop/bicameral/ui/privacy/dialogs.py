"""What the panes call. Each returns at once, then asks, writes and reports by itself."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory
from bicameral.privacy.planning.typed_phrases import LONGEST_PHRASE
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.release_dialog import ReleaseDialog
from bicameral.ui.privacy.rescan_dialog import RescanDialog
from bicameral.ui.privacy.return_dialog import ReturnDialog
from bicameral.ui.privacy.taking_dialog import Taking, TakingDialog
from bicameral.ui.translate import say
from bicameral.ui.widgets.dialogs import MessageBox


def move_memories(
    context: WindowContext, parent: QWidget, memories: Sequence[Memory], to: Hemisphere
) -> None:
    moving = [memory for memory in memories if memory.hemisphere != to]
    if moving and to == Hemisphere.SPICY:
        then = _rescan_for(context, parent, moving[0].text) if len(moving) == 1 else None
        _move_to_spicy(context, parent, moving, then)
    elif moving and _may_show_spicy(context):
        ReleaseDialog(context, parent, moving).open()


def erase_memories(context: WindowContext, parent: QWidget, memories: Sequence[Memory]) -> None:
    if not memories:
        return
    privacy, ids = context.profile.privacy, [memory.id for memory in memories]
    one = QCoreApplication.translate("Privacy", "Erase this memory for good?")
    many = QCoreApplication.translate("Privacy", "Erase {count} memories for good?")
    taking = Taking(
        one if len(ids) == 1 else many.format(count=len(ids)),
        _erase_explanation(),
        QCoreApplication.translate("Privacy", "Erase"),
        [m.text for m in memories if not context.curtain or m.hemisphere == Hemisphere.SAFE],
        lambda keep, also: privacy.erase(ids, keep, also),
        erasing=True,
        memories=ids,
    )
    TakingDialog(context, parent, taking).open()


def erase_items(
    context: WindowContext,
    parent: QWidget,
    text: str,
    memories: Sequence[str] = (),
    turns: Sequence[str] = (),
) -> None:
    """A message of the transcript, or a row of the audit, by ids."""
    privacy = context.profile.privacy
    of_turns = QCoreApplication.translate(
        "Privacy",
        "This cannot be undone. The message goes with its reply, its attachments and its earlier "
        "versions. Untick whatever else should stay.",
    )
    taking = Taking(
        QCoreApplication.translate("Privacy", "Erase this for good?"),
        of_turns if turns else _erase_explanation(),
        QCoreApplication.translate("Privacy", "Erase"),
        [text] if text else [],
        lambda keep, also: privacy.erase(memories, keep, also, turns),
        erasing=True,
        memories=memories,
        turns=turns,
    )
    TakingDialog(context, parent, taking).open()


def delete_turn(context: WindowContext, parent: QWidget, turn: Turn) -> None:
    box = MessageBox(
        parent.window(),
        QCoreApplication.translate("Privacy", "Delete this message and its reply?"),
        QCoreApplication.translate(
            "Privacy",
            "This cannot be undone. What was remembered only from it goes to the trash. The ledger "
            "keeps whatever was sent; Erase reaches that too.",
        ),
        QCoreApplication.translate("Privacy", "Delete"),
        danger=True,
    )
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    delete = partial(context.profile.privacy.delete_turn, turn.id)
    box.accepted.connect(lambda: context.write(context, delete, queue="privacy"))
    box.open()


def ask_what_to_erase(context: WindowContext, parent: QWidget, words: str = "") -> None:
    if context.curtain:
        context.toast(QCoreApplication.translate("Privacy", "Lift the curtain to erase a word."))
        return
    title = QCoreApplication.translate("Privacy", "Erase a word or a name")
    box = MessageBox(
        parent.window(),
        title,
        QCoreApplication.translate(
            "Privacy",
            "It is cut out of memories, conversations, documents, tasks, drafts and the ledger, "
            "in Safe and in Spicy. You see each place first.",
        ),
        QCoreApplication.translate("Privacy", "Find it"),
    )
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    field = QLineEdit(words, maxLength=LONGEST_PHRASE)
    field.setAccessibleName(title)
    field.textChanged.connect(lambda text: box.action_button.setEnabled(bool(text.strip())))
    box.action_button.setEnabled(bool(words))
    box.body.addWidget(field)
    field.setFocus()
    box.accepted.connect(lambda: erase_phrases(context, parent, [field.text().strip()]))
    box.open()


def erase_phrases(context: WindowContext, parent: QWidget, phrases: Sequence[str]) -> None:
    privacy = context.profile.privacy
    taking = Taking(
        QCoreApplication.translate("Privacy", "Erase these words everywhere?"),
        QCoreApplication.translate(
            "Privacy",
            "This cannot be undone. Each ticked place loses these words and keeps all its others. "
            "Tick any other spelling that should go too.",
        ),
        QCoreApplication.translate("Privacy", "Erase"),
        phrases,
        lambda keep, also: privacy.erase_phrases(phrases, keep, also),
        erasing=True,
        phrases=phrases,
    )
    TakingDialog(context, parent, taking).open()


def erase_conversation(context: WindowContext, parent: QWidget, conversation: str) -> None:
    privacy = context.profile.privacy
    taking = Taking(
        QCoreApplication.translate("Privacy", "Erase this conversation for good?"),
        QCoreApplication.translate(
            "Privacy",
            "This cannot be undone. Every message and reply in it is erased, in Safe and in "
            "Spicy. Untick whatever else should stay.",
        ),
        QCoreApplication.translate("Privacy", "Erase"),
        [],
        lambda keep, also: privacy.erase_conversation(conversation, keep, also),
        erasing=True,
        conversation=conversation,
    )
    TakingDialog(context, parent, taking).open()


def offer_private_edit(
    context: WindowContext,
    parent: QWidget,
    memory: Memory,
    text: str,
    reason: Message,
    on_saved: Callable[[], object] | None = None,
) -> None:
    """For an edit that makes a safe memory look private. Cancel saves nothing."""
    privacy = context.profile.privacy
    explanation = QCoreApplication.translate(
        "Privacy", "{reason} The memory can move to Spicy, and your edit is then saved there."
    )
    taking = Taking(
        QCoreApplication.translate("Privacy", "Save this edit privately?"),
        explanation.format(reason=say(reason)),
        QCoreApplication.translate("Privacy", "Move to Spicy and save"),
        [text],
        lambda keep, also: privacy.edit_privately(memory.id, text, keep, also),
        memories=[memory.id],
        then=on_saved,
    )
    dialog = TakingDialog(context, parent, taking)
    dialog.offer_instead(
        QCoreApplication.translate("Privacy", "Save in Safe anyway"),
        lambda: context.profile.intake.edit(memory.id, text, approved_for_safe=True),
        QCoreApplication.translate("Privacy", "Saved in Safe."),
    )
    dialog.open()


def return_turns(
    context: WindowContext, parent: QWidget, conversation: str, turn: Turn | None = None
) -> None:
    """From a false alarm on; or, with no turn, the ordinary ones behind the latest alarm."""
    if _may_show_spicy(context):
        ReturnDialog(context, parent, conversation, turn.id if turn else "").open()


def make_turns_private(context: WindowContext, parent: QWidget, turns: Sequence[Turn]) -> None:
    """Several are the same message, said more than once."""
    privacy, turn, ids = context.profile.privacy, turns[0], [turn.id for turn in turns]
    taking = Taking(
        QCoreApplication.translate("Privacy", "Make this message private?"),
        _move_explanation(),
        QCoreApplication.translate("Privacy", "Move to Spicy"),
        [turn.text],
        lambda keep, also: privacy.move_turns_to_spicy(ids, keep, also),
        turns=ids,
        then=_rescan_for(context, parent, turn.text),
    )
    TakingDialog(context, parent, taking).open()


def offer_rescan(context: WindowContext, parent: QWidget, text: str) -> None:
    """Look in safe for memories like this private text. Says nothing if there are none."""

    if text.strip():
        rescan = partial(context.profile.router.rescan_safe, text)
        context.read(parent, rescan, partial(offer_similar, context, parent), key="rescan")


def offer_similar(context: WindowContext, parent: QWidget, memories: Sequence[Memory]) -> None:
    """Ask which of these safe memories are private too, and move those."""
    if memories:
        dialog = RescanDialog(parent, memories)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: _move_to_spicy(context, parent, dialog.chosen()))
        dialog.open()


def _move_to_spicy(
    context: WindowContext,
    parent: QWidget,
    memories: Sequence[Memory],
    then: Callable[[], object] | None = None,
) -> None:
    privacy, ids = context.profile.privacy, [memory.id for memory in memories]
    one = QCoreApplication.translate("Privacy", "Move this memory to Spicy?")
    many = QCoreApplication.translate("Privacy", "Move {count} memories to Spicy?")
    taking = Taking(
        one if len(ids) == 1 else many.format(count=len(ids)),
        _move_explanation(),
        QCoreApplication.translate("Privacy", "Move to Spicy"),
        [memory.text for memory in memories],
        lambda keep, also: privacy.move_to_spicy(ids, keep, also),
        memories=ids,
        then=then,
    )
    TakingDialog(context, parent, taking).open()


def _erase_explanation() -> str:
    return QCoreApplication.translate(
        "Privacy",
        "This cannot be undone. Ticked replies are erased, and your own messages lose the "
        "words. Untick whatever should stay.",
    )


def _move_explanation() -> str:
    return QCoreApplication.translate(
        "Privacy",
        "From now on only the local model sees it. Whatever you untick stays in Safe, where "
        "cloud models may still be shown it.",
    )


def _rescan_for(context: WindowContext, parent: QWidget, text: str) -> Callable[[], None]:
    window = parent.window()  # the widget that asked may be gone by then
    return lambda: offer_rescan(context, window, text)


def _may_show_spicy(context: WindowContext) -> bool:
    if context.curtain:
        context.toast(
            QCoreApplication.translate("Privacy", "Lift the curtain to read what would go to Safe.")
        )
    return not context.curtain
