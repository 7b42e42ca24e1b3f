"""Setting Python up for a server in which one room's work must not stop the others."""

import gc
import sys
import time
from threading import Thread

_QUIET_SECONDS, _QUIET_SHARE = 10, 0.005
_WORTH_COLLECTING, _MUST_COLLECT = 250, 7500
"""In collections of the younger generations since the last full one."""


def tune_for_serving() -> None:
    # A request waits this long for a busy thread after each read or write, and it makes dozens.
    sys.setswitchinterval(0.0002)
    # A full collection stops every thread, for half a second beside long logs, so it waits for a lull.
    gc.set_threshold(1500, 0, _MUST_COLLECT)
    Thread(target=_collect_when_quiet, daemon=True).start()


def _collect_when_quiet() -> None:
    while True:
        before = time.process_time()
        time.sleep(_QUIET_SECONDS)
        is_quiet = time.process_time() - before < _QUIET_SECONDS * _QUIET_SHARE
        if is_quiet and gc.get_count()[2] > _WORTH_COLLECTING:
            gc.collect()
