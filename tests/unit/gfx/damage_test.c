#include <criterion/criterion.h>
#include <stdio.h>

#include "support/game_scene.h"
#include "support/sheet.h"

#define FRAMES 120

static struct scene scene;

static struct game play_at_random(struct game game, struct random *random)
{
	if (game_is_over(&game) || game.params.players == 0) {
		int side = 5 + random_below(random, 4);
		struct game_params params = {.size = {side, side + random_below(random, 2)}};
		params.players = 1 + random_below(random, 2);
		params.wrap = random_below(random, 4) != 0;
		return game_new(params, random_next(random));
	}
	/* Food in its path, so that it grows; and a wall, so that those change too. */
	struct point ahead =
		board_neighbour(&game.board, game.snakes[0].head, game.snakes[0].heading);
	struct point food;
	if (random_below(random, 2) && board_get(&game.board, ahead) == CELL_FREE &&
	    board_find(&game.board, CELL_FOOD, &food)) {
		board_set(&game.board, food, random_below(random, 4) ? CELL_FREE : CELL_WALL);
		board_set(&game.board, ahead, CELL_FOOD);
	}
	return game_step(game);
}

static struct pose pose_at_random(const struct game *game, int slide, bool bulges[],
				  struct random *random)
{
	bulges[random_below(random, game->board.width * game->board.height)] ^=
		random_below(random, 2);
	bool moves = game->steps && !game_is_over(game);
	return (struct pose){
		.lag = moves ? CELL_LENGTH - slide : 0,
		.recoil = random_below(random, CELL_LENGTH / 2),
		.apple_unripe = random_below(random, 3) ? 0 : random_below(random, 100),
		.mark_unripe = random_below(random, 101),
		.wave = random_below(random, 6) ? 0 : random_below(random, POSE_WAVE_CELLS + 20),
		.is_wide_eyed = random_below(random, 8) == 0,
		.is_crowned = random_below(random, 2),
		.is_waiting = game->params.players == 1 && random_below(random, 8) == 0,
		.meal = {random_below(random, 100), random_below(random, 100), game->snakes[0].tail,
			 game->snakes[0].heading},
		.bulges = bulges,
	};
}

static void add_way_out(const struct game *game, int moves)
{
	struct point at = game->snakes[0].head;
	pose_cross(&scene.board, game, DIRECTION_UP);
	for (int i = 0; i < moves; i++) {
		enum direction way = i % 3 ? DIRECTION_LEFT : DIRECTION_DOWN;
		pose_trail(&scene.board, at, way);
		at = board_neighbour(&game->board, at, way);
	}
	pose_tick(&scene.board, at);
}

/* Only the number in a text changes from frame to frame. */
static void add_random_item(struct random *random, int number)
{
	struct point layout = scene.view.layout;
	struct rect box = {random_below(random, layout.x) - 10, random_below(random, layout.y) - 10,
			   1 + random_below(random, 90), 1 + random_below(random, 50)};
	struct item *item = scene_add(&scene, (enum item_kind)random_below(random, ITEM_BOARD), box,
				      (enum colour)(1 + random_below(random, COLOUR_CRASH)));
	item->size = 1 + random_below(random, 30);
	item->filled = random_below(random, item->size + 1);
	item->shadow = random_below(random, 5);
	item->flags = random_below(random, 2) ? ITEM_UNDERLINED : 0;
	item->marker = (enum marker)random_below(random, MARKER_COUNT);
	snprintf(item->text, sizeof(item->text), "jW%d", random_below(random, 200) + number);
	item->align = (enum align)random_below(random, ALIGN_RIGHT + 1);
}

/* Two buffers take turns, and a frame may come at any point of a step, or several steps late. */
static void check_run(struct view view, struct surface format, uint64_t seed)
{
	struct sheet *sheets[] = {sheet_create_like(view.panel, &format),
				  sheet_create_like(view.panel, &format)};
	struct random random = {seed};
	struct random items = {0};
	struct game game = play_at_random((struct game){0}, &random);
	int slide = CELL_LENGTH;
	bool bulges[BOARD_CELLS_MAX] = {0};
	for (int frame = 0; frame < FRAMES; frame++) {
		game = game_turn(game, random_below(&random, game.params.players),
				 (enum direction)random_below(&random, DIRECTION_COUNT));
		slide += random_below(&random, random_below(&random, 8) ? 150 : 600);
		for (; slide > CELL_LENGTH; slide -= CELL_LENGTH)
			game = play_at_random(game, &random);

		scene_clear(&scene, &view);
		scene.ruling = 17;
		scene.theme = frame / 50 % 2 ? &theme_night : &theme_paper;
		game_scene_add(&scene, (struct rect){15, 15, 210, 210}, &game,
			       pose_at_random(&game, slide, bulges, &random));
		if (frame / 8 % 3 == 0)
			add_way_out(&game, frame % 8);
		if (random_below(&random, 16) == 0)
			random_next(&items);
		struct random same_items = items;
		int count = random_below(&same_items, 4) ? 2 : 2 * DAMAGE_RECTS_MAX;
		for (int i = random_below(&same_items, count); i > 0; i--)
			add_random_item(&same_items, frame / 3);

		struct sheet *sheet = sheets[frame % 2];
		struct point at;
		sheet_update(sheet, &scene);
		if (!surface_shows(&sheet->surface, &scene, &at))
			cr_assert_fail("seed %d, frame %d: pixel %d, %d is stale", (int)seed, frame,
				       at.x, at.y);
	}
	for (int i = 0; i < COUNT_OF(sheets); i++) {
		cr_expect(sheet_padding_is_untouched(sheets[i]));
		sheet_destroy(sheets[i]);
	}
}

/* Most panels here are tiny, since the layout is scaled down to fit and the test is then quick. */
Test(damage, a_partial_redraw_equals_a_full_one_for_any_scene)
{
	static const struct {
		struct point panel;
		int margin;
		struct point aspect;
	} displays[] = {
		{{101, 83}, 0, {0, 0}},
		{{120, 90}, 7, {0, 0}},
		{{150, 60}, 3, {4, 3}},
	};
	uint64_t seed = 0;
	for (int i = 0; i < COUNT_OF(displays); i++)
		for (int rotation = 0; rotation < 360; rotation += 90)
			for (int format = PIXEL_XRGB8888; format <= PIXEL_RGB565; format++)
				check_run(view_make(displays[i].panel, rotation, displays[i].margin,
						    displays[i].aspect),
					  (struct surface){.format = (enum pixel_format)format},
					  seed++);
	check_run(view_make((struct point){250, 241}, 90, 0, (struct point){0, 0}),
		  (struct surface){.format = PIXEL_XRGB8888}, seed);
}

/* Every sheet has padded rows. With 3 bytes a pixel, these start at odd addresses. */
Test(damage, a_partial_redraw_equals_a_full_one_at_24_bits_and_in_other_colour_orders)
{
	static const struct pixel_packing packings[] = {
		{3, {16, 8}, {8, 8}, {0, 8}, {0, 0}},  {3, {0, 8}, {8, 8}, {16, 8}, {0, 0}},
		{4, {0, 8}, {8, 8}, {16, 8}, {24, 8}}, {2, {0, 5}, {5, 6}, {11, 5}, {0, 0}},
		{2, {10, 5}, {5, 5}, {0, 5}, {15, 1}},
	};
	uint64_t seed = 100;
	for (int i = 0; i < COUNT_OF(packings); i++)
		for (int rotation = 0; rotation < 360; rotation += 90)
			check_run(view_make((struct point){101, 83}, rotation, i,
					    (struct point){0, 0}),
				  (struct surface){.format = PIXEL_PACKED, .packing = packings[i]},
				  seed++);
}

static int area_to_show(struct sheet *sheet, const struct game *game, int slide)
{
	struct view view = view_make(sheet->size, 0, 0, (struct point){0, 0});
	scene_clear(&scene, &view);
	game_scene_add(&scene, (struct rect){0, 0, 248, 248}, game,
		       (struct pose){.lag = CELL_LENGTH - slide});
	return sheet_update(sheet, &scene);
}

Test(damage, only_the_ends_of_a_snake_and_of_its_bands_are_repainted)
{
	const int cell_area = 20 * 20;
	struct board board;
	cr_assert_null(board_parse(
		&board,
		">>>>>>>>>>>v/v<<<<<<<<<<</>>>>>>>>>>>v/v<<<<<<<<<<</>>>>>>>>>>>v/v<<<<<<<<<<</"
		">>>>>>>>>>>v/v<<<<<<<<<<</>>>>>>>>>>>v/........@<<</............/*...........",
		'/'));
	struct game game =
		game_step(game_from_board(&board, game_params_of(RULES_CLASSIC, false, 1), 1));
	struct sheet *sheet = sheet_create((struct point){256, 256}, PIXEL_XRGB8888);
	cr_expect_eq(area_to_show(sheet, &game, 0), 256 * 256);
	cr_expect_eq(area_to_show(sheet, &game, 0), 0);
	/* The head is one cell long, and the taper two and a half. */
	cr_expect_leq(area_to_show(sheet, &game, CELL_LENGTH / 8), cell_area * 7 / 2);
	game = game_step(game);
	/* A step: three cells at the head, the taper and two more at the tail, and each band's
	 * edge. */
	int area = area_to_show(sheet, &game, 0);
	cr_expect_leq(area, (3 + 4 + BODY_BANDS - 1) * cell_area, "%d", area);
	sheet_destroy(sheet);
}

Test(damage, any_change_of_a_last_character_is_covered)
{
	struct view view = view_make((struct point){240, 240}, 0, 0, (struct point){0, 0});
	struct sheet *sheet = sheet_create(view.panel, PIXEL_RGB565);
	static struct font font;
	font_init(&font);
	for (uint32_t first = ' '; first <= '~'; first++) {
		/* Another of the same width, since any other moves the whole text. */
		uint32_t second = first;
		do
			second = second == '~' ? ' ' : second + 1;
		while (font_advance(&font, FACE_PLAIN, second) !=
		       font_advance(&font, FACE_PLAIN, first));
		for (int i = 0; i < 2 && second != first; i++) {
			scene_clear(&scene, &view);
			struct item *item = scene_add(
				&scene, ITEM_TEXT, (struct rect){0, 0, 240, 150}, COLOUR_TEXT_SOFT);
			item->size = 120;
			snprintf(item->text, sizeof(item->text), "1%c", i ? second : first);
			struct point at;
			sheet_update(sheet, &scene);
			cr_assert(surface_shows(&sheet->surface, &scene, &at), "%c to %c", first,
				  second);
		}
	}
	sheet_destroy(sheet);
}
