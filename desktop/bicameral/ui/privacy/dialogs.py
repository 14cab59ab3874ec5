"""What the panes call. Each returns at once, then asks, writes and reports by itself."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.release_dialog import ReleaseDialog
from bicameral.ui.privacy.rescan_dialog import RescanDialog
from bicameral.ui.privacy.return_dialog import ReturnDialog
from bicameral.ui.privacy.taking_dialog import Taking, TakingDialog
from bicameral.ui.translate import say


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
        QCoreApplication.translate(
            "Privacy",
            "This cannot be undone. Ticked replies are erased, and your own messages lose the "
            "words. Untick whatever should stay.",
        ),
        QCoreApplication.translate("Privacy", "Erase"),
        [m.text for m in memories if not context.curtain or m.hemisphere == Hemisphere.SAFE],
        lambda keep, also: privacy.erase(ids, keep, also),
        erasing=True,
        memories=ids,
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


def return_turns(context: WindowContext, parent: QWidget, conversation: str, turn: Turn) -> None:
    if _may_show_spicy(context):
        ReturnDialog(context, parent, conversation, turn.id).open()


def make_turn_private(context: WindowContext, parent: QWidget, turn: Turn) -> None:
    privacy = context.profile.privacy
    taking = Taking(
        QCoreApplication.translate("Privacy", "Make this message private?"),
        _move_explanation(),
        QCoreApplication.translate("Privacy", "Move to Spicy"),
        [turn.text],
        lambda keep, also: privacy.move_turns_to_spicy([turn.id], keep, also),
        turns=[turn.id],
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
