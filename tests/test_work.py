"""Both workers keep the same promises."""

import threading

import pytest

from glsnake.work import SliceWorker, ThreadWorker


@pytest.fixture(params=[ThreadWorker, SliceWorker])
def worker(request):
    worker = request.param()
    yield worker
    worker.close()


def endless():
    while True:
        yield 0.5


def test_jobs_begin_in_order_and_give_their_results_or_errors(worker):
    done = []
    jobs = [worker.call(lambda n=n: done.append(n) or 6 // n) for n in (2, 0, 3)]
    assert worker.wait(jobs[-1])
    assert (done, jobs[0].result(), jobs[2].result()) == ([2, 0, 3], 3, 2)
    assert isinstance(jobs[1].exception(), ZeroDivisionError)


def test_a_long_job_holds_up_no_other_and_can_be_cancelled(worker):
    long = worker.start(endless())
    short = worker.call(lambda: worker.is_calling)
    assert worker.wait(short) and short.result() and not worker.is_calling
    assert (long.done(), long.progress) == (False, 0.5)
    assert long.cancel() and worker.wait(long)


def test_what_was_started_runs_after_closing(worker):
    job = worker.start(share / 100 for share in range(100))
    worker.close()
    assert worker.wait(job) and job.progress == 0.99


def test_slices_need_no_thread_and_wait_to_be_asked():
    worker = SliceWorker()
    job = worker.call(threading.current_thread)
    assert not job.done()
    assert not worker.work_a_little()
    assert job.result() is threading.current_thread()
