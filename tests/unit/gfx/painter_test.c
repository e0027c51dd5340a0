#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "support/game_scene.h"
#include "support/sheet.h"

#define CELL 40
#define CELLS 5
#define GRID_AT 30

static const struct point panel = {320, 260};
static const struct point square_pixels = {0, 0};
static struct scene scene;
static struct sheet *sheet;

static void drop_sheet(void)
{
	if (sheet)
		sheet_destroy(sheet);
}

TestSuite(painter, .fini = drop_sheet);

static void start(struct view view, enum pixel_format format)
{
	drop_sheet();
	sheet = sheet_create(view.panel, format);
	scene_clear(&scene, &view);
}

static void start_plain(void)
{
	start(view_make(panel, 0, 0, square_pixels), PIXEL_XRGB8888);
}

static struct game game_of(const char *rows, bool wrap)
{
	struct board board;
	cr_assert_null(board_parse(&board, rows, '/'));
	return game_from_board(&board, game_params_of(RULES_CLASSIC, wrap, 1), 1);
}

static void paint_posed(struct game game, struct pose pose)
{
	start_plain();
	struct rect grid = {GRID_AT, GRID_AT, CELLS * CELL, CELLS * CELL};
	game_scene_add(&scene, rect_inset(grid, -GAME_SCENE_FRAME, -GAME_SCENE_FRAME), &game, pose);
	sheet_update(sheet, &scene);
}

static void paint(struct game game, int slide)
{
	paint_posed(game, (struct pose){.lag = CELL_LENGTH - slide});
}

/* In cells from the grid's corner: 0.5 is the middle of the first. */
static bool has(double x, double y, enum colour colour)
{
	struct point at = {(int)(GRID_AT + x * CELL), (int)(GRID_AT + y * CELL)};
	return surface_pixel(&sheet->surface, at) == scene.theme->palette[colour].rgb;
}

/* The field shows, in the colour of that square. */
static bool is_bare(double x, double y)
{
	return has(x, y, ((int)x + (int)y) % 2 ? COLOUR_FIELD_DARK : COLOUR_FIELD);
}

/* Around all that is not the page. */
static struct rect inked(void)
{
	struct rect box = {0};
	for (int y = 0; y < sheet->size.y; y++) {
		for (int x = 0; x < sheet->size.x; x++) {
			struct rect pixel = {x, y, 1, 1};
			if (surface_pixel(&sheet->surface, (struct point){x, y}) !=
			    scene.theme->palette[COLOUR_PAGE].rgb)
				box = rect_is_empty(box) ? pixel : rect_union(box, pixel);
		}
	}
	return box;
}

Test(painter, body_head_food_and_frame_are_where_the_board_has_them)
{
	paint(game_of("v..../>>@../...../...*./.....", false), CELL_LENGTH);
	cr_expect(has(0.5, 0.5, COLOUR_BODY) && has(0.5, 1, COLOUR_BODY) &&
		  has(1, 1.5, COLOUR_BODY));
	cr_expect(is_bare(0.15, 1.85), "the bend is rounded");
	cr_expect(has(2.3, 1.5, COLOUR_HEAD));
	cr_expect(has(3.5, 3.6, COLOUR_FOOD) && is_bare(3.15, 3.9), "food is round");
	cr_expect(has(4.5, 0.5, COLOUR_FIELD) && has(3.5, 0.5, COLOUR_FIELD_DARK) &&
			  has(4.5, 1.5, COLOUR_FIELD_DARK),
		  "the field is chequered");
	cr_expect(has(-0.05, 2.5, COLOUR_FRAME) && has(5.15, 2.5, COLOUR_SHADOW));
}

Test(painter, both_ends_slide)
{
	struct game game = game_step(game_of("...../>>@../...../...*./.....", false));
	paint(game, 0);
	cr_expect(has(0.45, 1.5, COLOUR_BODY) && is_bare(3.2, 1.5));
	paint(game, CELL_LENGTH / 2);
	cr_expect(is_bare(0.45, 1.5) && has(0.95, 1.5, COLOUR_BODY));
	cr_expect(has(3.4, 1.5, COLOUR_HEAD) && is_bare(3.6, 1.5));
}

Test(painter, a_snake_crossing_the_seam_shows_at_both_edges)
{
	paint(game_step(game_of("..@../..^../..^../...../*....", true)), CELL_LENGTH / 2);
	cr_expect(has(2.5, 0.2, COLOUR_HEAD) && has(2.5, 4.6, COLOUR_HEAD));
	cr_expect(has(2.5, -0.3, COLOUR_PAGE) && has(2.5, 5.3, COLOUR_PAGE), "and not beyond");
}

Test(painter, food_stays_until_the_head_covers_it)
{
	struct game game = game_step(game_of("...../>>@*./...../...../.....", false));
	paint(game, CELL_LENGTH / 4);
	cr_expect(has(3.6, 1.6, COLOUR_FOOD));
	paint(game, CELL_LENGTH);
	cr_expect(has(3.3, 1.6, COLOUR_HEAD));
}

Test(painter, the_mouth_opens_for_an_apple_two_cells_ahead)
{
	paint(game_of("...../>@..*/...../...../.....", false), CELL_LENGTH);
	cr_expect(has(1.9, 1.5, COLOUR_HEAD));
	paint(game_of("...../>@.*./...../...../.....", false), CELL_LENGTH);
	cr_expect(is_bare(1.9, 1.5));
}

Test(painter, crumbs_and_points_hide_no_snake_and_no_apple)
{
	struct game game = game_of("...../.*.../v..../>>>>v/.@<<<", false);
	static uint32_t plain[CELLS * CELL][CELLS * CELL];
	for (int flight = 0; flight <= 100; flight += 10) {
		paint_posed(game, (struct pose){.meal = {flight, flight, {2, 3}, DIRECTION_RIGHT}});
		int changed = 0;
		for (int i = 0; i < CELLS * CELL * CELLS * CELL; i++) {
			struct point at = {i % (CELLS * CELL), i / (CELLS * CELL)};
			uint32_t pixel = surface_pixel(
				&sheet->surface, (struct point){GRID_AT + at.x, GRID_AT + at.y});
			uint32_t *before = &plain[at.y][at.x];
			if (flight == 0)
				*before = pixel;
			changed += pixel != *before;
			for (int role = COLOUR_BODY; pixel != *before && role <= COLOUR_FOOD;
			     role++)
				cr_assert_neq(*before, scene.theme->palette[role].rgb, "%d,%d",
					      at.x, at.y);
		}
		cr_assert(flight == 0 || changed > 0);
	}
}

Test(painter, the_eyes_look_toward_a_remembered_turn)
{
	struct game game = game_of("...../>>@../...../...*./.....", false);
	paint(game, CELL_LENGTH);
	cr_expect(has(2.29, 1.46, COLOUR_HEAD));
	paint(game_turn(game, 0, DIRECTION_UP), CELL_LENGTH);
	cr_expect(has(2.29, 1.46, COLOUR_EYE));
}

Test(painter, a_crash_is_marked_on_the_wall_or_the_body)
{
	paint(game_step(game_of("...../..>>@/...../...*./.....", false)), CELL_LENGTH);
	cr_expect(has(5.13, 1.5, COLOUR_CRASH) && has(5.3, 1.5, COLOUR_PAGE));
	struct game coiled = game_of(">>>v./..@<./...../...*./.....", false);
	paint(game_step(game_turn(coiled, 0, DIRECTION_UP)), CELL_LENGTH);
	cr_expect(has(2.5, 0.15, COLOUR_CRASH) && has(2.5, 0.5, COLOUR_ON_BUTTON));
}

Test(painter, the_second_snake_differs_in_pattern_as_well_as_colour)
{
	struct game game =
		game_new((struct game_params){RULES_CLASSIC, false, {CELLS, CELLS}, 2, NULL}, 1);
	paint(game, CELL_LENGTH);
	struct point first = point_moved(game.snakes[0].head, DIRECTION_LEFT, 1);
	struct point second = point_moved(game.snakes[1].head, DIRECTION_RIGHT, 1);
	cr_expect(has(first.x + 0.5, first.y + 0.5, COLOUR_BODY));
	cr_expect(has(second.x + 0.5, second.y + 0.5, COLOUR_PAGE));
	cr_expect(has(second.x + 0.5, second.y + 0.25, COLOUR_RIVAL));
	cr_expect(has(second.x - 0.2, second.y + 0.5, COLOUR_RIVAL_HEAD));

	paint(game_step(game), CELL_LENGTH / 2);
	cr_expect(has(second.x + 0.05, second.y + 0.5, COLOUR_PAGE), "the spot travels");
}

Test(painter, a_long_body_runs_through_eight_bands_to_a_tapered_tail)
{
	paint(game_of(">>>>v/v<<<</>>>>v/v<<<</>>>@*", false), CELL_LENGTH);
	const struct point cells[BODY_BANDS] = {{2, 4}, {0, 3}, {3, 3}, {4, 2},
						{1, 2}, {1, 1}, {3, 1}, {2, 0}};
	for (int band = 0; band < BODY_BANDS; band++)
		cr_expect(has(cells[band].x + 0.5, cells[band].y + 0.5, COLOUR_BODY + band), "%d",
			  band);
	enum colour last = COLOUR_BODY + BODY_BANDS - 1;
	cr_expect(has(0.6, 0.5, last) && is_bare(0.6, 0.25) && has(2.4, 0.18, last));
}

Test(painter, a_frame_that_wraps_is_dashed_and_casts_no_shadow)
{
	paint(game_of("...../>>@../...../...*./.....", true), CELL_LENGTH);
	cr_expect(has(-0.04, 2, COLOUR_SEAM) && has(-0.04, 2.5, COLOUR_PAGE));
	cr_expect(has(2, 5.04, COLOUR_SEAM) && has(2.5, 5.04, COLOUR_PAGE));
	cr_expect(has(5.15, 2.5, COLOUR_PAGE));
}

Test(painter, rotation_is_clockwise_in_both_formats)
{
	const struct point corners[] = {{0, 0}, {319, 0}, {319, 259}, {0, 259}};
	for (int i = 0; i < 8; i++) {
		enum pixel_format format = i < 4 ? PIXEL_XRGB8888 : PIXEL_RGB565;
		start(view_make(panel, i % 4 * 90, 0, square_pixels), format);
		scene.background = COLOUR_BLUE;
		scene_add(&scene, ITEM_PLATE, (struct rect){0, 0, 1, 1}, COLOUR_RED);
		sheet_update(sheet, &scene);
		uint32_t kept = format == PIXEL_RGB565 ? 0xf8fcf8 : 0xffffff;
		for (int corner = 0; corner < 4; corner++)
			cr_expect_eq(surface_pixel(&sheet->surface, corners[corner]),
				     (corner == i % 4 ? 0xff0000 : 0x0000ff) & kept);
		cr_expect(sheet_padding_is_untouched(sheet));
	}
}

Test(painter, a_turned_picture_is_the_upright_one_pixel_for_pixel)
{
	struct game game = game_of("v..../>>@../...../...*./.....", false);
	const struct point size = {243, 251};
	struct sheet *upright = sheet_create(size, PIXEL_XRGB8888);
	for (int rotation = 0; rotation < 360; rotation += 90) {
		struct point lying = rotation % 180 ? (struct point){size.y, size.x} : size;
		start(view_make(lying, rotation, 0, square_pixels), PIXEL_XRGB8888);
		scene.ruling = 7;
		game_scene_add(&scene, (struct rect){0, 0, size.x, size.y}, &game,
			       (struct pose){0});
		sheet_update(rotation ? sheet : upright, &scene);
		int wrong = 0;
		for (int i = 0; rotation && i < size.x * size.y; i++) {
			struct point at = {i % size.x, i / size.x};
			wrong += surface_pixel(&upright->surface, at) !=
				 surface_pixel(&sheet->surface,
					       view_layout_to_panel(&scene.view, at));
		}
		cr_expect_eq(wrong, 0, "at %d degrees", rotation);
	}
	sheet_destroy(upright);
}

Test(painter, a_square_is_square_on_a_television)
{
	const int lines[] = {240, 480, 576};
	for (int i = 0; i < COUNT_OF(lines); i++) {
		start(view_make((struct point){720, lines[i]}, 0, 0, square_pixels),
		      PIXEL_XRGB8888);
		scene_add(&scene, ITEM_PLATE, (struct rect){10, 10, 200, 200}, COLOUR_BUTTON);
		sheet_update(sheet, &scene);
		struct rect box = inked();
		cr_expect_float_eq(box.w * 4.0 / 720 / (box.h * 3.0 / lines[i]), 1, 0.01);
	}
}

Test(painter, a_margin_keeps_the_layout_off_the_edges)
{
	start(view_make((struct point){400, 300}, 0, 10, square_pixels), PIXEL_XRGB8888);
	struct point layout = scene.view.layout;
	scene_add(&scene, ITEM_PLATE, (struct rect){0, 0, layout.x, layout.y}, COLOUR_BUTTON);
	sheet_update(sheet, &scene);
	struct rect box = inked();
	cr_expect_arr_eq(&box, &((struct rect){40, 30, 320, 240}), sizeof(box));
}

static struct rect paint_text(const char *text, enum align align)
{
	start_plain();
	struct item *item =
		scene_add(&scene, ITEM_TEXT, (struct rect){20, 100, 280, 60}, COLOUR_TEXT_SOFT);
	item->size = 40;
	item->align = align;
	utf8_copy(item->text, sizeof(item->text), text);
	sheet_update(sheet, &scene);
	return inked();
}

Test(painter, text_is_aligned_in_its_box)
{
	struct point centre = rect_centre(paint_text("HOH", ALIGN_CENTRE));
	cr_expect(abs(centre.x - 160) <= 1 && abs(centre.y - 130) <= 1);
	cr_expect(abs(paint_text("HOH", ALIGN_LEFT).x - 22) <= 2);
	struct rect right = paint_text("HOH", ALIGN_RIGHT);
	cr_expect(abs(right.x + right.w - 298) <= 2);
}

Test(painter, a_missing_character_is_a_question_mark)
{
	struct rect missing = paint_text("\U0001f40d", ALIGN_CENTRE);
	struct rect mark = paint_text("?", ALIGN_CENTRE);
	cr_expect_arr_eq(&missing, &mark, sizeof(mark));
}

Test(painter, an_accent_on_a_capital_is_not_cut_off_by_a_line_of_the_least_height)
{
	struct rect roomy = paint_text("ÉÃÖÇ", ALIGN_CENTRE);
	cr_expect_gt(roomy.h, paint_text("EAOC", ALIGN_CENTRE).h + 10);
	paint_text("ÉÃÖÇ", ALIGN_CENTRE);
	scene.items[0].box.h = scene.items[0].size * 12 / 10;
	sheet_update(sheet, &scene);
	cr_expect_eq(inked().h, roomy.h);
}

Test(painter, the_mask_cache_keeps_the_faces_apart)
{
	static struct masks masks;
	masks_init(&masks);
	struct point em = {100, 100};
	int plain = masks_glyph(&masks, FACE_PLAIN, 'a', em).box.w;
	cr_expect_neq(masks_glyph(&masks, FACE_ACCENTED, 'a', em).box.w, plain);
}

Test(painter, the_mask_cache_gives_the_same_glyph_after_overflowing)
{
	static struct masks masks;
	static uint8_t before[4096];
	masks_init(&masks);
	struct mask mask = masks_glyph(&masks, FACE_PLAIN, 'g', (struct point){30, 30});
	size_t size = (size_t)mask.box.w * (size_t)mask.box.h;
	memcpy(before, mask.coverage, size);
	for (int i = 0; i < MASKS_SLOTS; i++)
		masks_corner(&masks, (struct point){1 + i % 32, 1 + i / 32});
	for (int em = 896; em < 900; em++)
		masks_glyph(&masks, FACE_PLAIN, '@', (struct point){em, em});
	cr_expect_arr_eq(masks_glyph(&masks, FACE_PLAIN, 'g', (struct point){30, 30}).coverage,
			 before, size);
}

Test(painter, a_change_of_theme_repaints_the_whole_panel)
{
	paint(game_of("...../>>@../...../...*./.....", false), CELL_LENGTH);
	struct theme other = theme_paper;
	other.palette[COLOUR_HEAD].rgb = 0x123456;
	scene.theme = &other;
	cr_expect_eq(sheet_update(sheet, &scene), panel.x * panel.y);
	cr_expect(has(2.3, 1.5, COLOUR_HEAD) && !has(-0.05, 2.5, COLOUR_HEAD));
}
