/* What the board of a result shows of the way out. The words and times are in way_out.scenario. */

#include <criterion/criterion.h>
#include <stdlib.h>

#include "scenario/machine.h"

#define DEAD_END "..@...v</..^<<<<^/.......^/*.>>>>>^/"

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

static void assert_sleeps(void)
{
	cr_assert_not(app_scene(&machine->app)->moving);
	cr_assert_gt(app_deadline(&machine->app) - machine->now, 5 * MINUTE_MS);
}

static void assert_shows_escape(void)
{
	cr_assert(point_equal(find_piece(PIECE_HEAD)->cell, (struct point){2, 0}));
	cr_assert_null(find_piece(PIECE_CRASH));
	cr_assert_str_eq(dotted_cells(), ".oo...../.o....../.oo...../..o...../");
	assert_sleeps();
}

Test(rewind, the_arrow_lies_on_the_safe_cell_and_the_loop_then_sleeps)
{
	crash("..>>@/...../...../*..../");
	cr_assert(point_equal(find_piece(PIECE_ARROW)->cell, (struct point){4, 1}));
	cr_assert_eq(find_piece(PIECE_ARROW)->way, DIRECTION_DOWN);
	cr_assert_not_null(find_piece(PIECE_CRASH));
	assert_sleeps();
}

Test(rewind, the_loop_wakes_for_the_rewind_which_ends_in_the_escape)
{
	crash(DEAD_END);
	cr_assert_null(find_piece(PIECE_ARROW));
	cr_assert_eq(app_deadline(&machine->app) - machine->now, 1500);
	machine_wait(machine, 1500);
	for (int x = 5; x > 2; x--, machine_wait(machine, 130))
		cr_assert_eq(find_piece(PIECE_HEAD)->cell.x, x);
	machine_wait(machine, SECOND_MS);
	assert_shows_escape();
}

Test(rewind, a_terminal_shows_the_escape_with_no_motion)
{
	machine_show(machine, (struct display_facts){.size = {80, 24}, .cells = true});
	crash(DEAD_END);
	machine_wait(machine, 1500);
	assert_shows_escape();
}
