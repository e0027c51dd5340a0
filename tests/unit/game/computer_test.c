#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kmsnake/game/computer.h"

#define TRIALS 1000

/* The computer's snake is drawn as usual. The rival's head is R, and its body is u, r, d or l. */
static struct board board_of(const char *rows)
{
	struct board board = {.width = (int)strcspn(rows, "/")};
	int count = 0;
	for (; *rows; rows++) {
		static const char arrows[] = "^>v<urdl";
		const char *arrow = strchr(arrows, *rows);
		uint8_t cell = *rows == '*' ? CELL_FOOD : CELL_FREE;
		if (arrow)
			cell = cell_of_snake((int)(arrow - arrows) / 4, (arrow - arrows) % 4);
		else if (*rows == '@' || *rows == 'R')
			cell = cell_of_snake(*rows == 'R', DIRECTION_RIGHT) | CELL_HEAD;
		if (*rows != '/')
			board.cells[count++] = cell;
	}
	board.height = count / board.width;
	return board;
}

/* How often the computer, which faces right, goes that way: in percent, rounded. */
static int percent_going(enum direction way, int level, bool wrap, const char *rows)
{
	struct board board = board_of(rows);
	struct computer computer = {level, {1}};
	int count = 0;
	for (int trial = 0; trial < TRIALS; trial++)
		count += computer_choose(&computer, &board, wrap, 0) == way;
	return (100 * count + TRIALS / 2) / TRIALS;
}

Test(computer, no_level_runs_into_a_wall_or_a_snake_beside_a_safe_cell)
{
	static const char *const boards[] = {".....*/...>>@/....../rrR.../",
					     "...dl*/>>@d../...rR./....../"};
	for (int i = 0; i < COUNT_OF(boards); i++) {
		struct board board = board_of(boards[i]);
		for (int trial = 0; trial < TRIALS; trial++) {
			struct computer computer = {1 + trial % COMPUTER_LEVELS, {(uint64_t)trial}};
			cr_assert_neq(computer_choose(&computer, &board, false, 0),
				      DIRECTION_RIGHT);
		}
	}
}

Test(computer, goes_through_the_edge_only_with_wrap)
{
	const char *rows = "..>>@.../......../rrR...../......../......../....*.../";
	for (int level = 1; level <= COMPUTER_LEVELS; level++) {
		cr_expect_gt(percent_going(DIRECTION_UP, level, true, rows), 80);
		cr_expect_eq(percent_going(DIRECTION_UP, level, false, rows), 0);
	}
}

Test(computer, only_level_1_follows_food_into_a_dead_end)
{
	const char *rows = ">>>>v*dlll/"
			   "^..v<.d..u/"
			   "^..>>@rrRu/"
			   ".........u/";
	cr_expect_gt(percent_going(DIRECTION_UP, 1, false, rows), 80);
	cr_expect_eq(percent_going(DIRECTION_UP, 2, false, rows), 0);
	cr_expect_eq(percent_going(DIRECTION_UP, 3, false, rows), 0);
}

Test(computer, levels_1_and_2_keep_off_a_food_beside_the_rivals_head_and_level_3_sometimes_dares)
{
	const char *rows = "....../rrR*../.>>@../....../....../";
	cr_expect_eq(percent_going(DIRECTION_UP, 1, false, rows), 0);
	cr_expect_eq(percent_going(DIRECTION_UP, 2, false, rows), 0);
	int dares = percent_going(DIRECTION_UP, 3, false, rows);
	cr_expect(dares >= 10 && dares <= 20, "%d", dares);
}

Test(computer, level_3_leaves_a_food_that_the_rival_reaches_first)
{
	const char *rows = "............../"
			   "............../"
			   "............../"
			   "............../"
			   "............../"
			   "............../"
			   "....>>@......./"
			   "............../"
			   "............../"
			   "...rrR*......./";
	cr_expect_gt(percent_going(DIRECTION_DOWN, 2, false, rows), 85, "all but its detours");
	cr_expect_eq(percent_going(DIRECTION_DOWN, 3, false, rows), 0);
}

/* A few rounds, so seats and edges are counted together. make test-computer plays enough to judge
 * each alone. build/computer is beside build/unit. */
Test(computer, each_level_beats_the_one_below_and_the_best_seldom_draws)
{
	char *unit = realpath("/proc/self/exe", NULL);
	cr_assert_not_null(unit);
	char command[1024];
	snprintf(command, sizeof command, "'%.*s/computer' 50 1", (int)(strrchr(unit, '/') - unit),
		 unit);
	free(unit);
	FILE *pipe = popen(command, "r");
	cr_assert_not_null(pipe);
	int beat[COMPUTER_LEVELS + 1][COMPUTER_LEVELS + 1] = {0};
	int level[PLAYERS_MAX], wins[PLAYERS_MAX];
	while (fscanf(pipe, "%*s level %d against %d: %d to %d%*[^\n]", &level[0], &level[1],
		      &wins[0], &wins[1]) == 4) {
		beat[level[0]][level[1]] += wins[0];
		beat[level[1]][level[0]] += wins[1];
	}
	pclose(pipe);
	cr_expect_gt(40 * beat[2][1], 60 * beat[1][2]);
	cr_expect_gt(40 * beat[3][2], 60 * beat[2][3]);
	cr_expect_gt(beat[3][3], 100 * 75 / 100);
}

Test(computer, goes_up_after_a_loss_and_down_after_a_win_within_its_levels)
{
	static const int winners_and_levels[][2] = {{1, 1}, {0, 2}, {-1, 2}, {0, 3},
						    {0, 3}, {1, 2}, {1, 1}};
	for (int player = 0; player < PLAYERS_MAX; player++) {
		struct computer computer = {.level = 1};
		for (int i = 0; i < COUNT_OF(winners_and_levels); i++) {
			int winner = winners_and_levels[i][0];
			computer_adapt(&computer, player, winner < 0 ? -1 : winner == player);
			cr_assert_eq(computer.level, winners_and_levels[i][1]);
		}
	}
}
