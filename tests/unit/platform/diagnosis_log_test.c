#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdio.h>

#include "kmsnake/platform/diagnosis_log.h"

static const struct diagnosis no_card = {.cause = "no card", .fix = "load a driver"};
static const struct diagnosis refused = {.cause = "refused", .fix = "join video"};

static struct loop loop;
static struct diagnosis_log diagnoses;
static int64_t now;
static int64_t busy_until;

static bool udev_is_busy(void)
{
	return now < busy_until;
}

static void hold(void)
{
	cr_redirect_stderr();
	diagnosis_log_hold(&diagnoses, &loop, udev_is_busy, now);
}

static void run_until(int64_t end)
{
	for (; now < end; now++)
		loop_dispatch(&loop, now);
}

static void expect_log(const char *wanted)
{
	fflush(stderr);
	cr_expect_stderr_eq_str(wanted);
}

TestSuite(diagnosis_log, .init = hold);

Test(diagnosis_log, faults_that_end_while_udev_catches_up_are_never_logged)
{
	busy_until = 20000;
	diagnosis_log_add(&diagnoses, &no_card);
	run_until(10000);
	diagnosis_log_add(&diagnoses, &refused);
	run_until(21000);
	diagnosis_log_add(&diagnoses, NULL);
	run_until(200000);
	expect_log("");
}

Test(diagnosis_log, the_fault_that_stands_once_udev_rests_is_logged_once)
{
	busy_until = 5000;
	diagnosis_log_add(&diagnoses, &no_card);
	diagnosis_log_add(&diagnoses, &refused);
	run_until(8000);
	cr_expect_str_eq(diagnoses.told, refused.cause);
	diagnosis_log_add(&diagnoses, &refused);
	expect_log("kmsnake: refused\nkmsnake: join video\n");
}

Test(diagnosis_log, a_udev_that_never_rests_holds_it_for_two_minutes_only)
{
	busy_until = INT64_MAX;
	diagnosis_log_add(&diagnoses, &no_card);
	run_until(121000);
	expect_log("kmsnake: no card\nkmsnake: load a driver\n");
}

Test(diagnosis_log, after_the_hold_it_comes_at_once_and_the_loop_is_left_to_sleep)
{
	run_until(3000);
	cr_expect_eq(loop.sources[0].deadline(&diagnoses), INT64_MAX);
	diagnosis_log_add(&diagnoses, &no_card);
	expect_log("kmsnake: no card\nkmsnake: load a driver\n");
}
