#include <criterion/criterion.h>

#include "kmsnake/base/board.h"
#include "kmsnake/base/utf8.h"
#include "kmsnake/base/view.h"

Test(board, refuses_all_but_one_whole_snake)
{
	static const char *const bad[] = {
		"",
		">>@/.../.../",
		">>@./..../..../.../",
		">>>./..../..../..../",
		">>@./>>@./..../..../",
		">.>@/..../..../..../",
		">>@./>v../^<../..../",
		">>@*/...*/..../..../",
		">>@?/..../..../..../",
	};
	struct board board;
	cr_assert_null(board_parse(&board, ">>@*/..../..../....", '/'));
	for (int i = 0; i < COUNT_OF(bad); i++)
		cr_expect_not_null(board_parse(&board, bad[i], '/'), "%s", bad[i]);
}

Test(board, a_step_is_walled_at_a_maze_wall_and_at_an_edge_that_does_not_wrap)
{
	struct board board;
	struct board_steps steps;
	cr_assert_null(board_parse(&board, ".#.../...../.>>@./#....", '/'));
	board_list_steps(&board, false, &steps);
	cr_expect_arr_eq(steps.to[0], ((int16_t[]){BOARD_WALLED, BOARD_WALLED, 5, BOARD_WALLED}),
			 sizeof steps.to[0]);
	board_list_steps(&board, true, &steps);
	cr_expect_arr_eq(steps.to[0], ((int16_t[]){BOARD_WALLED, BOARD_WALLED, 5, 4}),
			 sizeof steps.to[0]);
	cr_expect_arr_eq(steps.to[19], ((int16_t[]){14, BOARD_WALLED, 4, 18}), sizeof steps.to[0]);
}

Test(utf8, a_malformed_byte_is_replaced_and_the_end_is_never_passed)
{
	const char *text = "뱀\xeb\xb1";
	cr_assert_eq(utf8_next(&text), U'뱀');
	cr_assert_eq(utf8_next(&text), UTF8_REPLACEMENT);
	while (*text)
		cr_assert_eq(utf8_next(&text), UTF8_REPLACEMENT);
	cr_assert_eq(utf8_next(&text), 0);
	cr_assert_eq(utf8_columns("a뱀"), 3);
}

Test(view, touch_undoes_the_picture_at_every_rotation)
{
	for (int rotation = 0; rotation < 360; rotation += 90) {
		struct view view =
			view_make((struct point){800, 480}, rotation, 5, (struct point){0});
		struct point at = {31, 207};
		cr_assert(point_equal(view_panel_to_layout(&view, view_layout_to_panel(&view, at)),
				      at));
	}
}

Test(view, ninety_degrees_is_clockwise)
{
	struct view view = view_make((struct point){800, 480}, 90, 0, (struct point){0});
	cr_assert(point_equal(view.layout, (struct point){480, 800}));
	cr_assert(point_equal(view_layout_to_panel(&view, (struct point){0, 0}),
			      (struct point){799, 0}));
}

Test(view, television_modes_fill_four_by_three)
{
	static const int lines[] = {240, 480, 576};
	for (int i = 0; i < COUNT_OF(lines); i++) {
		struct view view =
			view_make((struct point){720, lines[i]}, 0, 0, (struct point){0});
		cr_assert_eq(view.layout.x * 3, view.layout.y * 4);
	}
}
