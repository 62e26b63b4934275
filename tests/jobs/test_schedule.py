from hypothesis import given
from hypothesis import strategies as st

from app.jobs.schedule import Job, Schedule


def add(schedule, asker):
    job = Job(asker)
    schedule.add(job)
    return job


def let_time_pass(schedule, jobs):
    """None of the jobs ever ends: each outlasts its trial, and gives way when told."""
    for _ in range(1000):
        if job := next((job for job in jobs if job.phase == "giving way"), None):
            schedule.put_back(job)
        elif job := next((job for job in jobs if job.phase == "running" and not job.slow), None):
            schedule.end_trial(job)
        else:
            return
    raise AssertionError("The jobs displace each other for ever.")


def loaded(askers, seats=2):
    schedule = Schedule(seats, 64)
    jobs = [add(schedule, asker) for asker in askers]
    let_time_pass(schedule, jobs)
    return schedule, jobs


def askers_of(jobs, phase="running"):
    return "".join(sorted(job.asker for job in jobs if job.phase == phase))


@given(st.text("abc", max_size=20), st.sampled_from("abz"), st.integers(2, 4))
def test_a_new_job_waits_for_no_slow_one(load, asker, seats):
    schedule, slow = loaded(load, seats)
    assert len(askers_of(slow)) == min(seats, len(load))
    quick = add(schedule, asker)
    let_time_pass(schedule, slow)
    assert quick.phase == "running"


@given(st.text("abc", min_size=2, max_size=20))
def test_no_asker_holds_both_seats_while_another_waits(load):
    _, jobs = loaded(load)
    assert len(set(askers_of(jobs))) == min(2, len(set(load)))


@given(st.sampled_from("abcz"))
def test_a_job_sent_after_a_burst_waits_for_one_trial_of_each_asker_at_most(asker):
    schedule = Schedule(2, 64)
    burst = [add(schedule, asker) for asker in "aaaabbbbcccc"]
    quick = add(schedule, asker)
    while quick.phase == "waiting":
        schedule.remove(ended := next(job for job in burst if job.phase == "running"))
        burst.remove(ended)
    assert len(askers_of(burst, "waiting")) >= 8


def test_an_askers_oldest_job_runs_undisturbed():
    schedule = Schedule(2, 64)
    jobs = [add(schedule, "a")]
    jobs[0].on_change = lambda: jobs.clear()
    for asker in "aazaz":
        jobs.append(job := add(schedule, asker))
        let_time_pass(schedule, jobs)
        if asker == "z":
            schedule.remove(job)
            jobs.remove(job)
    assert len(jobs) == 4


def test_the_asker_with_the_most_jobs_gives_way():
    schedule, jobs = loaded("aaaaz")
    add(schedule, "y")
    assert askers_of(jobs, "giving way") == "a"


def test_quick_jobs_disturb_no_slow_one_while_they_have_a_seat_to_share():
    schedule, (slow,) = loaded("a")
    for job in [add(schedule, "z") for _ in range(5)]:
        schedule.remove(job)
    assert slow.phase == "running"


def test_a_full_queue_refuses_whoever_filled_it():
    schedule, jobs = loaded("a" * 66)
    jobs += [add(schedule, "z"), add(schedule, "a")]
    assert askers_of(jobs, "refused") == "aa"
    assert jobs[-1].phase != "refused"


def test_of_one_askers_slow_jobs_the_least_patient_goes_first():
    schedule, [first] = loaded("a", seats=1)
    patient, hurried = Job("a", latest_start=200, slow=True), Job("a", latest_start=15, slow=True)
    for job in (patient, hurried):
        schedule.add(job)
    schedule.remove(first)
    assert (patient.phase, hurried.phase) == ("waiting", "running")
