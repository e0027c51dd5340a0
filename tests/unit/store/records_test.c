#include <criterion/criterion.h>

#include "kmsnake/store/records.h"

static struct score_table table;

/* The length tells equal scores apart. */
static int add(int points, int length)
{
	return score_table_add(&table, &(struct score){.points = points, .length = length});
}

Test(records, a_score_of_nothing_makes_no_entry)
{
	cr_assert_eq(add(0, 3), -1);
	cr_assert_eq(table.count, 0);
	cr_assert_eq(score_table_best(&table), 0);
}

Test(records, of_equal_scores_the_older_ranks_first)
{
	cr_assert_eq(add(5, 1), 0);
	cr_assert_eq(add(5, 2), 1);
	cr_assert_eq(add(6, 3), 0);
	cr_assert_eq(table.entries[1].length, 1);
	cr_assert_eq(table.entries[2].length, 2);
}

Test(records, a_full_table_drops_its_last_only_for_a_better_score)
{
	for (int points = 10; points <= 100; points += 10)
		cr_assert_eq(add(points, 0), 0);
	cr_assert_eq(add(10, 0), -1);
	cr_assert_eq(add(11, 0), 9);
	cr_assert_eq(add(101, 0), 0);
	cr_assert_eq(table.count, SCORES_MAX);
	cr_assert_eq(table.entries[9].points, 20);
}

Test(records, deleting_an_entry_corrects_the_best_score)
{
	add(7, 0);
	add(9, 0);
	score_table_delete(&table, 2);
	score_table_delete(&table, -1);
	cr_assert_eq(score_table_best(&table), 9);
	score_table_delete(&table, 0);
	cr_assert_eq(score_table_best(&table), 7);
	score_table_delete(&table, 0);
	cr_assert_eq(score_table_best(&table), 0);
}

Test(records, an_entry_tells_how_its_game_ended)
{
	struct board board;
	cr_assert_null(board_parse(&board, "*..../>>>>@/...../.....", '/'));
	struct game game =
		game_step(game_from_board(&board, game_params_of(RULES_STEADY, false, 1), 1));
	struct score score = score_of_game(&game);
	cr_assert(score.points == 20 && score.length == 5 && !score.params.wrap);
	cr_assert_eq(score.fate, FATE_WALL);
	cr_assert_arr_eq(&score.board, &board, sizeof(board));
}

Test(records, only_listed_initials_are_refused)
{
	cr_assert(initials_are_offensive("ASS") && initials_are_offensive("WTF"));
	cr_assert_not(initials_are_offensive("AS") || initials_are_offensive("AAA") ||
		      initials_are_offensive(""));
}
