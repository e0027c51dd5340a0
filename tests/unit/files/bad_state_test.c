/* With a bad state file the real game plays, says why, and destroys nothing. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/scratch.h"

static struct pty pty;

static void finish(void)
{
	pty_finish(&pty);
}

TestSuite(bad_state, .fini = finish);

static void play_with(const char *content, const char *complaint)
{
	char command[256];
	snprintf(command, sizeof(command), "printf '%s' >state; exec %s 2>log", content, PTY_GAME);
	pty_start(&pty, command);
	pty_expect(&pty, "Start");
	pty_type(&pty, "\r");
	pty_expect_log(&pty, "screen: play", 1);
	pty_type(&pty, "\003");
	cr_assert_eq(pty_expect_exit(&pty), 0);
	cr_assert_eq(pty_count_in_log(&pty, complaint), 1);
	cr_assert_eq(chdir(pty.directory), 0);
}

Test(bad_state, empty)
{
	play_with("", "state is damaged (it is empty)");
	cr_assert_str_empty(file_text("state.damaged-1"));
	assert_contains(file_text("state"), "\nbooks.games = 1\n");
}

Test(bad_state, garbage)
{
	play_with("\\377\\330garbage", "the damaged file is kept as state.damaged-1");
	cr_assert_str_eq(file_text("state.damaged-1"), "\377\330garbage");
	assert_contains(file_text("state"), "\nbooks.games = 1\n");
}

Test(bad_state, newer)
{
	play_with("format = 3", "state was written by a newer version");
	cr_assert_str_eq(file_text("state"), "format = 3");
	cr_assert_not(file_exists("state.previous"));
}
