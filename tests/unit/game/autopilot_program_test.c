#include <criterion/criterion.h>
#include <stdio.h>
#include <sys/wait.h>

#include "kmsnake/game/maze.h"

#define OUTPUT_SIZE 1024
#define OPEN_BOARD_MOVES 9535 /* from seed 1, in version 1.1.0 */

/* build/autopilot is beside build/unit. Returns its exit status. */
static int run(const char *arguments, char output[OUTPUT_SIZE])
{
	char *unit = realpath("/proc/self/exe", NULL);
	cr_assert_not_null(unit);
	char command[OUTPUT_SIZE];
	snprintf(command, sizeof command, "'%.*s/autopilot' %s 2>&1",
		 (int)(strrchr(unit, '/') - unit), unit, arguments);
	free(unit);
	FILE *pipe = popen(command, "r");
	cr_assert_not_null(pipe);
	output[fread(output, 1, OUTPUT_SIZE - 1, pipe)] = '\0';
	int status = pclose(pipe);
	cr_assert(WIFEXITED(status));
	return WEXITSTATUS(status);
}

static int mean_moves(const char *arguments)
{
	char output[OUTPUT_SIZE];
	cr_assert_eq(run(arguments, output), 0, "%s", output);
	int moves, worst_us, end = 0;
	sscanf(output, "moves=%d lost=0 worst_us=%d%n", &moves, &worst_us, &end);
	cr_assert(end > 0 && strcmp(output + end, "\n") == 0, "%s", output);
	cr_assert_gt(worst_us, 0);
	return moves;
}

Test(autopilot_program, reports_the_mean_of_consecutive_seeds)
{
	int first = mean_moves("8 1 5");
	int second = mean_moves("8 1 6");
	cr_assert_neq(first, second);
	cr_assert_eq(mean_moves("8 2 5"), (first + second + 1) / 2);
}

Test(autopilot_program, plays_with_wrap_when_told)
{
	cr_assert_lt(mean_moves("8 20 1 wrap"), mean_moves("8 20 1"));
}

Test(autopilot_program, fills_every_built_in_maze_with_walls_and_with_wrap)
{
	for (int i = 0; i < 2 * built_in_mazes.count; i++) {
		char arguments[64];
		snprintf(arguments, sizeof arguments, "20 1 1 %s --maze mazes/%02d-*",
			 i % 2 ? "wrap" : "", 1 + i / 2);
		cr_assert_neq(mean_moves(arguments), OPEN_BOARD_MOVES);
	}
}

Test(autopilot_program, plays_the_open_board_as_released)
{
	cr_assert_eq(mean_moves("20 1 1"), OPEN_BOARD_MOVES);
}

Test(autopilot_program, names_the_bad_argument)
{
	static const char *const cases[][2] = {
		{"", "usage:"},
		{"20 1", "usage:"},
		{"20 1 1 wrap more", "usage:"},
		{"21 1 1", "SIZE must"},
		{"2 1 1", "SIZE must"},
		{"32 1 1", "SIZE must"},
		{"20x20 1 1", "SIZE must"},
		{"20 0 1", "GAMES must"},
		{"20 '' 1", "GAMES must"},
		{"20 1 -1", "SEED must"},
		{"20 1 18446744073709551616", "SEED must"},
		{"20 1 1 walls", "only \"wrap\""},
		{"20 1 1 --maze", "only \"wrap\""},
		{"10 1 1 --random-mazes", "SIZE must be 20"},
		{"20 1 1 --maze nowhere", "cannot read nowhere: No such file"},
		{"20 1 1 --maze VERSION", "VERSION:1: column 1"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		char output[OUTPUT_SIZE];
		cr_expect_eq(run(cases[i][0], output), 2, "%s", cases[i][0]);
		cr_expect_not_null(strstr(output, cases[i][1]), "%s: %s", cases[i][0], output);
	}
}
