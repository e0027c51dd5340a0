#include <criterion/criterion.h>

#include "kmsnake/game/game.h"
#include "kmsnake/game/match.h"

#define WAYS_FOR_EIGHT_ROUNDS 6561 /* each is won, lost or drawn: a digit in base 3 */

Test(match, ends_at_three_wins_or_seven_rounds_however_they_go)
{
	int longest = 0;
	for (int way = 0; way < WAYS_FOR_EIGHT_ROUNDS; way++) {
		struct match match = {0};
		for (int digits = way; !match_is_over(&match); digits /= 3) {
			if (match.rounds == 7 || max_int(match.wins[0], match.wins[1]) == 3 ||
			    match_winner(&match) != -1)
				cr_assert_fail("way %d goes on after round %d", way, match.rounds);
			match_count_round(&match, digits % 3 - 1);
		}
		int lead = match.wins[1] - match.wins[0];
		cr_assert(match.rounds == 7 || max_int(match.wins[0], match.wins[1]) == 3);
		cr_assert_eq(match_winner(&match), lead == 0 ? -1 : lead > 0);
		longest = max_int(longest, match.rounds);
	}
	cr_assert_eq(longest, 7);
}

/* By breadth first over the board as it lies. */
static int steps_to_food(const struct game *game, int player)
{
	static struct board_steps steps;
	board_list_steps(&game->board, game->params.wrap, &steps);
	int queue[BOARD_CELLS_MAX] = {board_index(&game->board, game->snakes[player].head)};
	int distances[BOARD_CELLS_MAX] = {0};
	int next = 0;
	for (int count = 1; game->board.cells[queue[next]] != CELL_FOOD; next++) {
		for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
			int to = steps.to[queue[next]][way];
			if (to != BOARD_WALLED && !distances[to] &&
			    !(game->board.cells[to] & CELL_SNAKE)) {
				distances[to] = distances[queue[next]] + 1;
				queue[count++] = to;
			}
		}
	}
	return distances[queue[next]];
}

Test(match, the_first_apple_is_equally_far_from_both_snakes_and_its_cell_varies)
{
	bool is_seen[BOARD_CELLS_MAX] = {false};
	int cells = 0;
	for (uint64_t seed = 0; seed < 400; seed++) {
		struct game game =
			game_new(game_params_of(RULES_CLASSIC, seed % 2, PLAYERS_MAX), seed);
		struct point food;
		cr_assert(board_find(&game.board, CELL_FOOD, &food));
		cr_assert_eq(steps_to_food(&game, 0), steps_to_food(&game, 1), "seed %d: %d,%d",
			     (int)seed, food.x, food.y);
		cells += !is_seen[board_index(&game.board, food)];
		is_seen[board_index(&game.board, food)] = true;
	}
	cr_assert_geq(cells, 8);
}
