#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "gfx/pixel/placement.h"
#include "runner/script.h"
#include "support/screen_shapes.h"
#include "ui/widgets/pose.h"

static struct script script;

static void finish(void)
{
	free(script.machine);
	script.machine = NULL;
}

TestSuite(effects, .fini = finish);

static void follow(const char *text)
{
	script.in = fmemopen((void *)text, strlen(text), "r");
	cr_assert(script_run(&script), "%s: %s", text, script.fault);
	fclose(script.in);
}

static void begin(const char *text)
{
	finish();
	script = (struct script){.machine = machine_create(), .out = stdout};
	follow(text);
}

static const struct scene *scene_now(void)
{
	return app_scene(&script.machine->app);
}

static const struct item *board_item(void)
{
	const struct scene *scene = scene_now();
	for (int i = 0; i < scene->count; i++)
		if (scene->items[i].kind == ITEM_BOARD)
			return &scene->items[i];
	cr_assert_fail("no board");
	return NULL;
}

/* The last of its kind; zero if there is none. */
static struct piece piece_of(enum piece_kind kind)
{
	const struct scene_board *board = &scene_now()->board;
	for (int i = board->piece_count - 1; i >= 0; i--)
		if (board->pieces[i].kind == kind)
			return board->pieces[i];
	return (struct piece){0};
}

static void check_crash(const char *shape, const char *hands, const char *way)
{
	char text[SCRIPT_LINE_SIZE];
	snprintf(text, sizeof text, "repeat 1 %s;%s;choose Start;until play;%s", shape, hands, way);
	begin(text);
	struct rect played = board_item()->box;
	follow("until over");
	for (int i = 0; i < 2; i++) {
		cr_expect_arr_eq(&played, &board_item()->box, sizeof played, "%s", text);
		follow("wait 700");
	}
	const struct scene *scene = scene_now();
	struct board_place place = place_board(scene, board_item());
	struct piece mark = piece_of(PIECE_CRASH);
	struct rect box = place_piece(&place, &mark).box;
	cr_expect(mark.size > 0 && rect_holds((struct rect){0, 0, scene->view.upright.x,
							    scene->view.upright.y},
					      box),
		  "%s", text);
	for (const struct item *item = board_item() + 1; item < scene->items + scene->count; item++)
		cr_expect_not(rect_contains(view_layout_to_upright(&scene->view, item->box),
					    rect_centre(box)),
			      "%s", text);
}

Test(effects, after_a_crash_the_board_stays_where_it_was_and_the_mark_is_in_sight)
{
	static const char *const hands[] = {"plug pad", "set rules easy",
					    "unplug keyboard;plug touchscreen"};
	static const char *const ways[] = {"wait 0", "steer up", "steer down",
					   "steer up;wait 300;steer left"};
	for (int shape = 0; shape < SCREEN_SHAPES; shape++)
		for (int i = 0; i < COUNT_OF(hands); i++)
			for (int way = 0; way < COUNT_OF(ways); way++)
				check_crash(screen_shapes[shape], hands[i], ways[way]);
}

Test(effects, a_crash_recoils_with_crossed_eyes_and_then_all_is_still)
{
	begin("repeat 1 choose Start;until over;wait 90");
	cr_expect_eq(piece_of(PIECE_HEAD).eyes, EYES_CROSSED);
	cr_expect_lt(piece_of(PIECE_HEAD).offset, -CELL_LENGTH / 3);
	cr_expect(scene_now()->moving);
	follow("wait 610");
	cr_expect_eq(piece_of(PIECE_HEAD).offset, 0);
	cr_expect_not(scene_now()->moving);
	follow("wait 60000");
	cr_expect_gt(app_deadline(&script.machine->app), script.machine->now + MINUTE_MS);
}

Test(effects, without_smooth_a_crash_is_shown_but_nothing_moves)
{
	begin("repeat 1 set smooth off;choose Start;until over;wait 90");
	cr_expect_eq(piece_of(PIECE_HEAD).eyes, EYES_CROSSED);
	cr_expect_eq(piece_of(PIECE_HEAD).offset, 0);
	cr_expect_not(scene_now()->moving);
}

Test(effects, an_eaten_apple_shrinks_and_leaves_a_bulge_until_the_tail_has_passed)
{
	begin("board\n>>>>@*......\n............\n............\n............\n\nwait 180");
	int size = piece_of(PIECE_APPLE).size;
	follow("wait 100");
	cr_expect(piece_of(PIECE_APPLE).size > 0 && piece_of(PIECE_APPLE).size < size);
	const struct game *game = machine_game(script.machine);
	while (game->snakes[0].tail.x < 5) {
		follow("wait 170");
		cr_expect(scene_now()->board.skin[5].shape & SKIN_BULGE);
		cr_expect_not(scene_now()->board.skin[4].shape & SKIN_BULGE);
	}
	follow("wait 170");
	cr_expect_eq(scene_now()->board.skin[5].shape, 0);
}

Test(effects, the_drawn_score_waits_for_the_head)
{
	begin("board\n>>>>@*......\n............\n............\n............\n\nwait 170\nexpect score=3");
	cr_expect_eq(model_shown_tally(&script.machine->app.model).score, 2);
	follow("wait 85");
	cr_expect_eq(model_shown_tally(&script.machine->app.model).score, 3);
}

Test(effects, a_wave_passes_each_cell_of_a_winner_once_within_3_s)
{
	begin("board\n>>>v\n^v<<\n^>>v\n^*@<\n\nwait 170\nexpect screen=won");
	int passes = 0;
	bool was_lit = false;
	for (int frame = 0; frame < 150; frame++) {
		follow("wait 20");
		int colour = scene_now()->board.skin[0].colour;
		bool is_lit = colour >= COLOUR_WAVE && colour < COLOUR_WAVE + WAVE_BANDS;
		passes += is_lit && !was_lit;
		was_lit = is_lit;
	}
	cr_expect_eq(passes, 1);
	cr_expect_not(was_lit || scene_now()->moving);
}

Test(effects, at_16_to_9_with_no_dpad_the_board_is_in_the_middle)
{
	static const struct point sizes[] = {{640, 360},  {854, 480},   {1280, 720},
					     {1366, 768}, {1920, 1080}, {2560, 1080}};
	for (int i = 0; i < COUNT_OF(sizes); i++) {
		char text[SCRIPT_LINE_SIZE];
		snprintf(text, sizeof text, "repeat 1 size %d %d;choose Start", sizes[i].x,
			 sizes[i].y);
		begin(text);
		cr_expect_leq(abs(rect_centre(board_item()->box).x - sizes[i].x / 2), 1, "%s",
			      text);
	}
}

/* A scene keeps a board's skin from one frame to the next. */
Test(effects, a_kept_skin_equals_a_fresh_one)
{
	static struct scene_board kept;
	static struct scene_board fresh;
	bool bulges[BOARD_CELLS_MAX] = {0};
	struct random random = {1};
	struct game game = game_new(game_params_of(RULES_CLASSIC, true, 1), 1);
	for (int frame = 0; frame < 2000; frame++) {
		int change = random_below(&random, 8);
		if (change == 0)
			game = game_step(game);
		bulges[game.snakes[0].tail.y * GAME_SIDE + game.snakes[0].tail.x] ^= change == 1;
		struct pose pose = {.wave = change == 2, .bulges = change == 3 ? NULL : bulges};
		fresh.is_plain = false;
		pose_board(&kept, &game, &pose);
		pose_board(&fresh, &game, &pose);
		cr_assert_arr_eq(kept.skin, fresh.skin, sizeof kept.skin, "frame %d", frame);
		if (change == 4)
			pose_trail(&kept, game.snakes[0].head, DIRECTION_UP);
	}
}

Test(effects, a_snake_wears_the_crown_once_it_has_passed_the_best)
{
	begin("set initials off;choose Start;grow 5;until over;wait 700;choose Play again;grow 5;wait 160");
	cr_expect_eq(piece_of(PIECE_CROWN).size, 0);
	follow("key KEY_P;choose Restart;grow 6;wait 160");
	cr_expect(point_equal(piece_of(PIECE_CROWN).cell, piece_of(PIECE_HEAD).cell));
	cr_expect_gt(piece_of(PIECE_CROWN).size, 0);
}

Test(effects, the_points_of_an_apple_float_up_and_only_if_things_move)
{
	begin("set rules steady;set wrap on\nboard\n.....\n.....\n.....\n>>@*.\n.....\n\nwait 330");
	struct piece points = piece_of(PIECE_POINTS);
	cr_expect(points.points == 10 && piece_of(PIECE_CRUMB).size > 0);
	follow("wait 100");
	cr_expect_lt(piece_of(PIECE_POINTS).shift.y, points.shift.y);
	follow("set smooth off");
	cr_expect(piece_of(PIECE_POINTS).size == 0 && piece_of(PIECE_CRUMB).size == 0);
}

Test(effects, a_waiting_snake_has_an_arrow_for_each_safe_way)
{
	begin("set rules easy\nboard\n..>>@\n.....\n.....\n*....\n\nwait 300");
	cr_expect(point_equal(piece_of(PIECE_ARROW).cell, (struct point){4, 1}));
	follow("expect text Press an arrow to go\nkey KEY_DOWN");
	cr_expect_eq(piece_of(PIECE_ARROW).size, 0);
}
