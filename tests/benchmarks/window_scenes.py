"""What `window_stalls` does in the window. A scene is (name, one action a frame, when it ends)."""

import importlib
import random
import time
from dataclasses import replace
from functools import partial

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.ko.words import has_hangul
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.memories.browse import Order
from bicameral.memory.memories.table import RULE, Memory
from bicameral.ui.transfer.commands import TransferCommands
from bicameral.ui.widgets.dialogs import dismiss_all
from tests.benchmarks import ledger_growth
from tests.benchmarks.embedding import sample_texts
from tests.support import provider
from tests.support.archive import add_indexed
from tests.support.provider_events import EVENTS

MESSAGES, IMPORTED_NOTES, DREAM_SECONDS = 2000, 100, 15
REPLY_WORDS = 15_000  # a reply is cut off not far beyond this
CONVERSATIONS, REPEATED_MEMORIES = 2000, 150
ONGOING_WORK = ("stream", "scroll", "import", "dream")  # how those scenes' names start
FIRST = "first "
WORDS = "the river garden morning **quiet** train `window` letter 오늘 바다 story paper".split()  # noqa: SIM905
CODE = "```python\n" + "total = sum(len(word) for word in words if word != 'a')\n" * 12 + "```"
TABLE = "| Name | Size | Note |\n|---|---|---|\n" + "| quince | 12 | sharp and sweet |\n" * 6

chance = random.Random(1)


def markdown(words, with_korean=True):
    blocks, vocabulary = [], [word for word in WORDS if with_korean or not has_hangul(word)]
    while words > 0:
        prose = " ".join(chance.choices(vocabulary, k=chance.randint(20, 120)))
        listed = "\n".join(f"- {' '.join(chance.choices(vocabulary, k=8))}" for _ in range(5))
        blocks.append(chance.choice([prose, prose, prose, listed, CODE, TABLE]))
        words -= len(blocks[-1].split())
    return "\n\n".join(blocks)


def add_conversations(profile):
    """One long one, and many short ones for the list. Their vectors are not what is measured."""
    vector, now = profile.embedder.embed_one("A question"), profile.clock.now()

    def add(conversation, text, reply):
        turn = Turn(conversation, Hemisphere.SAFE, now, text, (), reply, status=TurnStatus.DONE)
        add_indexed(profile.safe, replace(turn, model="earlier"), profile.embedder.name, vector)

    with profile.safe.db.transaction():
        for number in range(CONVERSATIONS):
            add(f"short {number}", f"What happened on day {number}?", "Not much.")
        for number in range(MESSAGES // 2):
            add("long", f"Question {number}?", markdown(chance.randint(10, 300), number % 10 == 9))
    profile.chat.clear_now("long")


def add_undreamt_memories(profile):
    """Each is said twice, so that a dream has something to merge."""
    now = profile.clock.now()
    with profile.safe.db.transaction():
        for text in sample_texts(REPEATED_MEMORIES) * 2:
            profile.safe.memories.add(Memory(text, Hemisphere.SAFE, now, now, author=RULE))


def pace_the_provider():
    write = provider._Handler._write

    def slowly(handler, events):
        events = list(events)
        for start in range(0, len(events), 20):
            write(handler, events[start : start + 20])
            time.sleep(0.01)

    provider._Handler._write = slowly


def script_ahead(server, reply):
    """A real provider does not write its reply on this process's time."""
    for protocol, write in EVENTS.items():
        events = write(reply, 1000, "ahead")
        EVENTS[protocol] = lambda *_, events=events: events
    server.script(reply)


def scrolling(bar, frames=120):
    """With the wheel, and then by dragging the bar."""
    wheel = [lambda: bar.setValue(bar.value() + (90 if bar.value() < 20_000 else -90))] * frames
    return wheel + [lambda: bar.setValue(chance.randint(0, bar.maximum()))] * (frames // 2)


def first_visits(workspace, _server, _folder):
    """Each pane, tab and page, until it is filled and painted. Chat was opened by unlocking."""
    context, commands = workspace.context, workspace.findChild(TransferCommands)

    def visit(name, show):
        return FIRST + name, [show, *[lambda: None] * 10], lambda: context.runner.idle

    for key in ("memory", "dreams", "audit"):
        yield visit(key, partial(context.navigate, key))
        tabs = workspace.pane(key).tabs
        for index in {*range(tabs.count())} - {tabs.currentIndex()}:
            yield visit(f"{key}: {tabs.tabText(index)}", partial(tabs.setCurrentIndex, index))
    yield visit("import", commands.show_import)
    dismiss_all()
    yield visit("settings", context.show_settings)
    for page in importlib.import_module("bicameral.ui.settings.pages").PAGES[1:]:
        yield visit(f"settings: {page.key}", partial(context.show_settings, page.key))
    dismiss_all()
    workspace.activateWindow()  # Xvfb has no window manager to do it
    context.navigate("chat")


def chat(workspace, server, _folder):
    pane, context = workspace.pane("chat"), workspace.context
    composer = pane.composer

    def drawn():
        return context.runner.idle and pane.transcript.is_drawn

    def arrived():
        return pane.session.answering and "THE-END" in "".join(pane.session.arriving.text[-3:])

    def typing(text):
        return [lambda key=key: composer.editor.insertPlainText(key) for key in text]

    yield f"open {MESSAGES:,} messages", [lambda: context.show_conversation("long")], drawn
    yield "scroll them", scrolling(pane.transcript.verticalScrollBar()), drawn
    yield "scroll the conversations", scrolling(pane.sidebar.list.verticalScrollBar(), 40), drawn
    yield "type the first Korean", typing("오늘 날씨에 어울리는 음악을 추천해 줘. " * 2), drawn
    yield "type English", [composer.editor.clear, *typing("What is a sonnet? " * 3)], drawn
    script_ahead(server, provider.Reply(markdown(REPLY_WORDS) + "\n\nTHE-END", fault="hang"))
    # The router is not what is measured, and among random memories it may keep anything local.
    draft = replace(pane.session.unsent.draft(), override=Hemisphere.SAFE)
    bar = pane.transcript.verticalScrollBar()
    send = [lambda: bar.setValue(bar.maximum()), lambda: pane.session.send(draft)]
    yield f"stream {REPLY_WORDS:,} words", send, arrived
    yield "scroll the running reply", [lambda: bar.setValue(bar.value() - 90)] * 60, arrived
    yield "stop the reply", [composer.stop_button.click], lambda: not pane.session.busy and drawn()


def memory(workspace, _server, _folder):
    browser, context = workspace.pane("memory").browser, workspace.context
    items, filters = browser.list, browser.filters

    def idle():
        return context.runner.idle

    def choose(choice, value):
        choice.set_value(value)
        choice.chosen.emit(value)

    def search(text, by_meaning):
        filters.search.setText(text)
        choose(filters.mode, by_meaning)

    yield "open Memory", [lambda: context.navigate("memory", "tab", "memories")], idle
    yield "scroll the memories", scrolling(items.verticalScrollBar()), idle
    arrows = [lambda: items.select_row(items.currentIndex().row() + 1)] * 50
    yield "step through them", arrows, idle
    yield "sort them", [lambda: choose(filters.order, Order.IMPORTANT)], idle
    yield "search by words", [lambda: search("morning", False)], idle
    yield "search by meaning", [lambda: search("who sold the piano in Porto", True)], idle
    yield "select all", [filters.clear, items.selectAll, items.clearSelection], idle


def audit(workspace, _server, _folder):
    pane, context = workspace.pane("audit"), workspace.context

    def idle():
        return context.runner.idle

    def show(tab):
        return [lambda: context.navigate("audit"), lambda: pane.tabs.setCurrentWidget(tab)]

    yield "open Audit", show(pane.known), idle
    yield "scroll what they know", scrolling(pane.known.tree.verticalScrollBar(), 40), idle
    yield "list the requests", show(pane.scaffold), idle
    yield "step through requests", [lambda n=n: pane.requests.select(n) for n in range(1, 40)], idle
    yield "search the ledger", [lambda: pane.reveal("phrase", ledger_growth.WORDS[0])], idle
    yield "verify the ledger", [pane.verify], idle


def importing(workspace, _server, folder):
    commands, context = workspace.findChild(TransferCommands), workspace.context
    texts = sample_texts(8 * IMPORTED_NOTES)
    show = partial(context.navigate, "memory", "tab", "memories")
    yield "open Memories behind it", [show], lambda: workspace.pane("memory").browser.detail.memory
    yield "open Import", [commands.show_import], lambda: context.runner.idle
    dialog = commands.show_import()
    for language, is_korean in (("English", False), ("Korean", True)):
        notes = [f"- {text}" for text in texts if has_hangul(text) == is_korean][:IMPORTED_NOTES]
        (path := folder / f"{language}.md").write_text("\n".join(notes), encoding="utf-8")
        yield (
            f"import {len(notes)} {language} notes",
            [lambda path=path: dialog.bring_in([path])],
            lambda: not dialog.progress.isVisible(),
        )
        assert context.profile.importer.all()[0].added, "nothing was imported"
    dialog.hide()
    workspace.activateWindow()  # Xvfb has no window manager to do it


def dreaming(workspace, _server, _folder):
    pane, context = workspace.pane("dreams"), workspace.context
    yield "open Dreams", [lambda: context.navigate("dreams")], lambda: context.runner.idle
    end = time.monotonic() + DREAM_SECONDS
    yield (
        f"dream, for up to {DREAM_SECONDS} s",
        [pane.dream],
        lambda: pane.dream_button.isEnabled() or time.monotonic() > end,
    )
    assert context.profile.dreams.log(), "the dream changed nothing"


GROUPS = {
    "first": first_visits,
    "chat": chat,
    "memory": memory,
    "audit": audit,
    "import": importing,
    "dream": dreaming,
}
