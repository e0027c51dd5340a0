/* What the board of a result shows of the way out. The words and times are in way_out.scenario. */

#include <criterion/criterion.h>
#include <stdlib.h>

#include "runner/machine.h"

#define DEAD_END "..@...v</..^<<<<^/.......^/..>>>>>^/......../.......*/"

static struct machine *machine;

static void start(void)
{
	machine = machine_create();
}

static void finish(void)
{
	free(machine);
}

TestSuite(rewind, .init = start, .fini = finish);

/* Returns when the dialog comes up. */
static void crash(const char *rows)
{
	struct board board;
	cr_assert_null(board_parse(&board, rows, '/'));
	hook_board(&machine->app, &board);
	machine_key(machine, KEY_RIGHT);
	while (machine->app.ui.screen != SCREEN_OVER)
		machine_wait(machine, 1);
	machine_wait(machine, RESULT_WAIT_MS);
}

static const struct piece *find_piece(enum piece_kind kind)
{
	const struct scene_board *board = &app_scene(&machine->app)->board;
	for (int i = 0; i < board->piece_count; i++)
		if (board->pieces[i].kind == kind)
			return &board->pieces[i];
	return NULL;
}

static const char *dotted_cells(void)
{
	static char text[BOARD_TEXT_SIZE];
	const struct scene_board *board = &app_scene(&machine->app)->board;
	char *out = text;
	for (int i = 0; i < board->grid.width * board->grid.height; i++) {
		*out++ = board->skin[i].trail ? 'o' : '.';
		if ((i + 1) % board->grid.width == 0)
			*out++ = '/';
	}
	*out = '\0';
	return text;
}

static void assert_at(enum piece_kind kind, int x, int y)
{
	const struct piece *piece = find_piece(kind);
	cr_assert_not_null(piece);
	cr_assert(point_equal(piece->cell, (struct point){x, y}), "piece %d is at %d,%d", kind,
		  piece->cell.x, piece->cell.y);
}

/* To the loop's next waking, so that a change for which it would not wake is missed. */
static void sleep_until_head_is_at(int x, int y)
{
	int64_t limit = machine->now + 2 * SECOND_MS;
	while (!point_equal(find_piece(PIECE_HEAD)->cell, (struct point){x, y})) {
		machine_wait(machine, app_deadline(&machine->app) - machine->now);
		cr_assert_leq(machine->now, limit, "the head did not come to %d,%d", x, y);
	}
}

Test(rewind, a_green_trail_leads_over_empty_cells_to_a_tick_and_a_cross_marks_the_move_made)
{
	crash(DEAD_END);
	cr_assert_eq(app_deadline(&machine->app) - machine->now, 1500);
	machine_wait(machine, 1500);
	for (int x = 5; x > 2; x--, machine_wait(machine, 130))
		assert_at(PIECE_HEAD, x, 0);
	assert_at(PIECE_HEAD, 2, 0);
	assert_at(PIECE_CROSS, 3, 0);
	cr_assert_str_eq(dotted_cells(), "oo....../o......./o......./o......./o......./......../");
	assert_at(PIECE_TICK, 0, 4);
}

Test(rewind, a_crash_in_the_open_is_shown_as_a_turn_and_a_straight_run)
{
	crash("..>>@/...../...../...../...../...../...../*..../");
	machine_wait(machine, 1500);
	assert_at(PIECE_CRASH, 5, 0);
	cr_assert_str_eq(dotted_cells(), "...../....o/....o/....o/....o/....o/....o/...../");
	assert_at(PIECE_TICK, 4, 6);
}

Test(rewind, in_a_terminal_the_snake_drives_cell_by_cell_goes_back_and_drives_again)
{
	static const struct point cells[] = {{2, 0}, {1, 0}, {0, 0}, {0, 1},
					     {0, 2}, {0, 3}, {0, 4}};
	machine_show(machine, (struct display_facts){.size = {80, 24}, .cells = true});
	crash(DEAD_END);
	machine_wait(machine, 1500);
	for (int i = 0; i < 2 * COUNT_OF(cells); i++) {
		sleep_until_head_is_at(cells[i % COUNT_OF(cells)].x, cells[i % COUNT_OF(cells)].y);
		cr_assert_eq(find_piece(PIECE_HEAD)->offset, 0);
		cr_assert_not(app_scene(&machine->app)->moving);
	}
}

Test(rewind, after_a_minute_it_rests_at_the_fork_and_the_loop_sleeps)
{
	crash(DEAD_END);
	machine_wait(machine, 63 * SECOND_MS);
	assert_at(PIECE_HEAD, 2, 0);
	cr_assert_not(app_scene(&machine->app)->moving);
	cr_assert_gt(app_deadline(&machine->app) - machine->now, 5 * MINUTE_MS);
}
