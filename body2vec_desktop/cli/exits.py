"""Turns whatever stops a command into one plain line and an exit code."""

import sys
import traceback
from collections.abc import Callable

from body2vec_desktop.core.refusal import InvalidValue, Refusal

FAULT, WRONG_CALL, REFUSED, INTERRUPTED = 1, 2, 3, 130


def exit_code_of(command: Callable[[], int | None]) -> int:
    try:
        return command() or 0
    except KeyboardInterrupt:
        return _stop(INTERRUPTED, "Stopped.")
    except InvalidValue as error:
        return _stop(WRONG_CALL, str(error))
    except Refusal as refusal:
        return _stop(REFUSED, str(refusal))
    except Exception as error:
        return _stop(FAULT, _explain_fault(error))


def _explain_fault(error: Exception) -> str:
    from body2vec_desktop.pipeline.doctor import save_fault_log
    from body2vec_desktop.pipeline.worker import WorkerCrashed

    if isinstance(error, WorkerCrashed):
        message, log = str(error), error.log
    else:
        reason = f" ({error.strerror})" if isinstance(error, OSError) and error.strerror else ""
        message, log = f"body2vec could not finish{reason}.", "".join(traceback.format_exception(error))
    file = save_fault_log(log)
    return f"{message} The details are in {file}" if file else message


def _stop(code: int, message: str) -> int:
    print(" ".join(message.splitlines()), file=sys.stderr)
    return code
