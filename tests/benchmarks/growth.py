"""What each long job costs in a profile of one year, and in one of ten: see `lived_profile`.

python -m tests.benchmarks.growth [--years 1 10] [JOB...]

Each job runs in a new process on a fresh copy. The time is the processor's, with the
embedder's, and the memory is the most that the process held beyond what it had before the job.
"""

import argparse
import shutil
import tempfile
import threading
import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

import psutil

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.keeping.learning import Learner
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.benchmarks import corpus, lived_profile
from tests.conftest import PASSPHRASE
from tests.support.models import test_models_folder
from tests.support.processes import in_new_process

MESSAGES_A_DAY = 30
NAME = "Zorblatt"


def a_memory(profile):
    """One that several requests have carried."""
    return profile.safe.memories.by_seqs([profile.safe.memories.count() // 2])[0]


# Each job makes ready, and returns the work that is measured.


def erase_a_memory(profile):
    id = a_memory(profile).id
    return lambda: profile.privacy.erase([id])


def list_what_an_erase_takes(profile):
    id = a_memory(profile).id
    return lambda: (profile.privacy.dependents([id]), profile.privacy.departures([id]))


def erase_a_phrase(profile):
    phrase = a_memory(profile).text.rpartition("(")[2].partition(",")[0]  # its made-up name
    return lambda: profile.privacy.erase_phrases([phrase])


def move_to_spicy(profile):
    id = a_memory(profile).id
    return lambda: profile.privacy.move_to_spicy([id])


def export(profile):
    path = profile.folder.with_name("export.jsonl")
    return lambda: finish(profile.exporter.run(path, include_spicy=True))


def back_up(profile):
    return lambda: finish(profile.backups.write(profile.folder.with_name("my.bicameral")))


def dream(profile):
    """Over a day's chat, without a chat model. Earlier dreams have seen all the rest."""
    for store in profile.stores:
        store.state.set("dream.sifted_until", store.memories.count())
        store.state.set("dream.pruned_until", profile.clock.now().date().isoformat())
    finish(profile.dreams.run())
    safe, before = profile.safe, None
    learner = Learner(profile.intake.writer(Hemisphere.SAFE))
    for text in corpus.lines().texts[:MESSAGES_A_DAY]:
        turn = Turn("today", Hemisphere.SAFE, profile.clock.now(), text, reply="I see.")
        learning = learner.read(turn, before)
        with safe.db.transaction():
            before = safe.turns.add(replace(turn, act=learning.act, status=TurnStatus.DONE))
            learner.store(before, learning)
    finish(profile.index_pending())
    profile.embedder.close()  # it remembers the latest texts
    profile.embedder.warm()
    return lambda: finish(profile.dreams.run())


def list_requests(profile):
    return profile.auditor.entries


def what_they_know(profile):
    return profile.auditor.destinations


def what_they_know_after_a_turn(profile):
    profile.auditor.destinations()
    profile.intake.remember(f"My cat is called {NAME}.", hemisphere=Hemisphere.SAFE)
    profile.ledger.record_local("mcp", "another assistant", f"My cat is called {NAME}.")
    return profile.auditor.destinations


def search_the_ledger(profile):
    profile.auditor.destinations()  # as the pane has by then
    phrase = a_memory(profile).text[:30]
    return lambda: profile.auditor.search(phrase)


def check_the_wall(profile):
    return lambda: finish(profile.auditor.check_wall())


def migrate(vault):
    """Opening format 1, with the backup that comes first."""
    return lambda: Profile(vault, models=test_models_folder()).close()


JOBS = {
    job.__name__: job
    for job in (
        *(list_what_an_erase_takes, erase_a_memory, erase_a_phrase, move_to_spicy),
        *(export, back_up, migrate, dream, list_requests, what_they_know),
        *(what_they_know_after_a_turn, search_the_ledger, check_the_wall),
    )
}


def processor_seconds(process):
    """With those of its children, running or ended."""
    return sum(process.cpu_times()[:4]) + sum(sum(c.cpu_times()[:2]) for c in process.children())


def measured(work):
    """Its processor seconds, and its peak in megabytes."""
    process, done = psutil.Process(), threading.Event()
    sizes, watching = [process.memory_info().rss], []

    def watch():
        while not done.wait(0.01):
            sizes.append(process.memory_info().rss)
        watching.append(time.thread_time())

    (watcher := threading.Thread(target=watch)).start()
    start = processor_seconds(process)
    work()
    done.set()
    watcher.join()
    return processor_seconds(process) - start - watching[0], (max(sizes) - sizes[0]) / 1e6


def run(name, years, measure=measured):
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        source = lived_profile.folder_of(years, format_1=name == "migrate")
        folder = shutil.copytree(source, Path(scratch, "profile"))
        if name == "migrate":
            return measure(migrate(stack.enter_context(closing(Vault.create(folder, PASSPHRASE)))))
        profile = stack.enter_context(corpus.open_profile(folder))
        profile.router.route("The models are loaded first. 첫 문장입니다.")
        return measure(JOBS[name](profile))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS))
    parser.add_argument("--years", type=int, nargs="+", default=[1, 10])
    options = parser.parse_args()
    sizes = []
    for years in options.years:
        lived_profile.folder_of(years, format_1=True)
        sizes.append(sum(f.stat().st_size for f in lived_profile.folder_of(years).glob("*.db")))
    print(f"{'the three files':30}" + "".join(f"{size / 1e6:17.0f} MB" for size in sizes))
    for name in options.jobs or JOBS:
        costs = [in_new_process(run, name, years) for years in options.years]
        cells = (f"{seconds:9.2f} s{peak:6.0f} MB" for seconds, peak in costs)
        print(f"{name.replace('_', ' '):30}{''.join(cells)}", flush=True)


if __name__ == "__main__":
    main()
