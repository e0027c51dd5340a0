/* Every way in which the real binary leaves a real pseudo-terminal. */

#include <criterion/criterion.h>
#include <signal.h>
#include <sys/wait.h>

#include "support/pty.h"

static struct pty pty;

static void finish(void)
{
	pty_finish(&pty);
}

TestSuite(terminal_exit, .fini = finish);

static int end_by(int number)
{
	pty_finish(&pty);
	pty_start(&pty, "exec " PTY_GAME " 2>log");
	pty_expect(&pty, "Start");
	cr_assert_not(pty_is_restored(&pty));
	kill(pty.pid, number);
	int status = pty_expect_exit(&pty);
	cr_assert(pty_is_restored(&pty), "after signal %d", number);
	return status;
}

Test(terminal_exit, request_to_end_restores_the_terminal)
{
	cr_assert_eq(end_by(SIGTERM), 0);
	cr_assert_eq(end_by(SIGINT), 0);
	cr_assert_eq(end_by(SIGHUP), 0);
}

Test(terminal_exit, fatal_signal_restores_the_terminal_and_still_kills)
{
	static const int fatal[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};
	for (int i = 0; i < COUNT_OF(fatal); i++) {
		int status = end_by(fatal[i]);
		cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == fatal[i], "%d", fatal[i]);
	}
}

Test(terminal_exit, ctrl_z_gives_the_shell_its_terminal_and_fg_comes_back_paused)
{
	/* The subshell stands for make, which must stop with the game. */
	pty_start(&pty,
		  "set -m; (" PTY_GAME " --set wrap=on 2>log; true); echo shell; read line; fg");
	pty_start_game(&pty);
	pty_type(&pty, "\032");
	pty_expect(&pty, "shell");
	cr_assert(pty_is_restored(&pty));
	pty_resize(&pty, 100, 30);
	pty_type(&pty, "\n");
	pty_expect(&pty, "Resume");
	pty_type(&pty, "\003");
	cr_assert_eq(pty_expect_exit(&pty), 0);
	cr_assert(pty_is_restored(&pty));
}

Test(terminal_exit, ctrl_z_with_no_shell_only_pauses)
{
	pty_start(&pty, "exec " PTY_GAME " --set wrap=on 2>log");
	pty_start_game(&pty);
	pty_type(&pty, "\032");
	pty_expect(&pty, "Resume");
}

Test(terminal_exit, job_in_the_background_leaves_the_terminal_alone)
{
	pty_start(&pty, "set -m; " PTY_GAME " 2>log & read line; fg");
	pty_expect_log(&pty, "screen: title", 1);
	cr_assert(pty_is_restored(&pty));
	pty_type(&pty, "\n");
	pty_expect(&pty, "Start");
}

Test(terminal_exit, closed_window_ends_the_game_even_with_no_signal)
{
	pty_start(&pty, "trap '' HUP; " PTY_GAME " --set wrap=on 2>log; exit");
	pty_start_game(&pty);
	pty_hang_up(&pty);
	pty_expect_exit(&pty);
	cr_assert_eq(pty_count_in_log(&pty, "cause=abandoned"), 1);
}

Test(terminal_exit, nothing_typed_ends_or_stops_a_kiosk)
{
	pty_start(&pty, "set -m; " PTY_GAME " --set kiosk=on 2>log");
	pty_expect(&pty, "Start");
	pty_type(&pty, "\003\032\034");
	pty_start_game(&pty);
	cr_assert_not(pty_is_restored(&pty));
}

Test(terminal_exit, without_a_tty_it_fails_and_says_what_to_do)
{
	pty_start(&pty, PTY_GAME " </dev/null >log 2>&1; echo auto=$?;" PTY_GAME
				 " --backend=term </dev/null; echo term=$?");
	pty_expect_exit(&pty);
	cr_assert(pty_shows(&pty, "auto=1") && pty_shows(&pty, "term=1"));
	cr_assert_gt(pty_count_in_log(&pty, "--backend"), 0);
	cr_assert(pty_shows(&pty, "ssh -t"));
	cr_assert(pty_is_restored(&pty));
}
