#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <stdio.h>

#include "kmsnake/platform/advice.h"

static const struct diagnosis no_card = {.cause = "no card", .cure = "load a driver"};
static const struct diagnosis refused = {.cause = "refused", .cure = "join video"};

static struct loop loop;
static struct advice advice;
static int64_t now;
static int64_t busy_until;

static bool udev_is_busy(void)
{
	return now < busy_until;
}

static void hold(void)
{
	cr_redirect_stderr();
	advice_hold(&advice, &loop, udev_is_busy, now);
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

TestSuite(advice, .init = hold);

Test(advice, faults_that_end_while_udev_catches_up_are_never_logged)
{
	busy_until = 20000;
	advice_give(&advice, &no_card);
	run_until(10000);
	advice_give(&advice, &refused);
	run_until(21000);
	advice_give(&advice, NULL);
	run_until(200000);
	expect_log("");
}

Test(advice, the_fault_that_stands_once_udev_rests_is_logged_once)
{
	busy_until = 5000;
	advice_give(&advice, &no_card);
	advice_give(&advice, &refused);
	run_until(8000);
	cr_expect_str_eq(advice.told, refused.cause);
	advice_give(&advice, &refused);
	expect_log("kmsnake: refused\nkmsnake: join video\n");
}

Test(advice, a_udev_that_never_rests_holds_it_for_two_minutes_only)
{
	busy_until = INT64_MAX;
	advice_give(&advice, &no_card);
	run_until(121000);
	expect_log("kmsnake: no card\nkmsnake: load a driver\n");
}

Test(advice, after_the_hold_it_comes_at_once_and_the_loop_is_left_to_sleep)
{
	run_until(3000);
	cr_expect_eq(loop.sources[0].deadline(&advice), INT64_MAX);
	advice_give(&advice, &no_card);
	expect_log("kmsnake: no card\nkmsnake: load a driver\n");
}
