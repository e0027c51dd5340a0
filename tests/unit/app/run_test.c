#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/model/run.h"

static struct game replay(const struct run *run)
{
	struct replay_cursor cursor = replay_start(&run->replay);
	while (replay_step(&run->replay, &cursor))
		continue;
	return cursor.game;
}

Test(run, the_seed_and_the_log_of_moves_give_the_same_game_again)
{
	static struct run run = {.seats[0].kind = SEAT_CONTROLS};
	struct random random = {1};
	for (int round = 0; round < 200; round++) {
		int players = 1 + round % 2;
		run_new_game(
			&run,
			game_params_of((enum rules)(round / 2 % RULES_COUNT), round % 3, players),
			random_next(&random));
		for (int64_t now = 0; run.phase != PHASE_OVER && run.game.steps < 2000;
		     now = run.due) {
			if (random_below(&random, 30) == 0)
				run_stand(&run, PHASE_PAUSED, TIME_NEVER);
			if (run.phase == PHASE_PAUSED)
				run_count_down(&run, now);
			run_steer(&run, random_below(&random, players),
				  (enum direction)random_below(&random, DIRECTION_COUNT), now);
			run_advance(&run, run.due, NULL);
		}
		struct game again = replay(&run);
		cr_assert_gt(run.replay.move_count, 0);
		cr_assert_eq(again.steps, run.game.steps);
		cr_assert_eq(game_is_over(&again), run.phase == PHASE_OVER);
		cr_assert_eq(memcmp(again.board.cells, run.game.board.cells, BOARD_CELLS_MAX), 0);
	}
}
