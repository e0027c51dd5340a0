#include <criterion/criterion.h>
#include <string.h>

#include "kmsnake/base/random.h"
#include "kmsnake/base/utf8.h"
#include "kmsnake/gfx/ansi.h"
#include "kmsnake/gfx/block_font.h"
#include "support/emulator.h"
#include "ui/widgets/pose.h"

static const struct grid_abilities rich = {COLOUR_DEPTH_TRUE, false};
static const struct grid_abilities plain = {COLOUR_DEPTH_NONE, true};

static struct scene scene;
static struct grid grid;
static struct ansi_screen screen;

static void start(int columns, int rows)
{
	grid.size = (struct point){columns, rows};
	scene_clear(&scene, &(struct view){.layout = grid.size});
}

static struct item *add_text(struct rect box, const char *text)
{
	struct item *item = scene_add(&scene, ITEM_TEXT, box, COLOUR_TEXT_SOFT);
	utf8_copy(item->text, sizeof(item->text), text);
	return item;
}

static void add_game(const struct game *game, const struct pose *pose)
{
	pose_board(&scene.board, game, pose);
	struct rect whole = {0, 0, grid.size.x, grid.size.y};
	scene_add(&scene, ITEM_BOARD, whole, COLOUR_FRAME)->flags = ITEM_FRAMED;
}

static struct game game_of(const char *rows)
{
	struct board board;
	cr_assert_null(board_parse(&board, rows, '/'));
	return game_from_board(&board, game_params_of(RULES_CLASSIC, false, 1), 1);
}

static const char *painted(struct grid_abilities abilities)
{
	static char text[1024];
	cell_painter_paint(&grid, &scene, abilities);
	size_t length = 0;
	for (int i = 0; i < grid.size.x * grid.size.y; i++) {
		if (grid.cells[i].character != GRID_SECOND_HALF)
			length += utf8_encode(grid.cells[i].character, text + length);
		if ((i + 1) % grid.size.x == 0)
			text[length++] = '|';
	}
	text[length] = '\0';
	return text;
}

Test(cell_painter, text_is_aligned_by_columns_and_clipped_to_its_box)
{
	start(8, 4);
	add_text((struct rect){0, 0, 8, 3}, "점수");
	add_text((struct rect){0, 2, 8, 1}, "a점")->align = ALIGN_RIGHT;
	add_text((struct rect){-1, 3, 6, 1}, "최고점수");
	cr_assert_str_eq(painted(rich), "        |  점수  |     a점| 고점   |");
}

Test(cell_painter, covering_half_a_wide_character_blanks_the_other_half)
{
	start(6, 1);
	add_text((struct rect){0, 0, 6, 1}, "게임판");
	add_text((struct rect){1, 0, 2, 1}, "xy");
	cr_assert_str_eq(painted(rich), " xy 판|");
}

Test(cell_painter, text_cannot_send_control_characters_or_leave_ascii)
{
	start(8, 1);
	add_text((struct rect){0, 0, 8, 1}, "a·b…\033\xc2\x9b점é");
	cr_assert_str_eq(painted(plain), "a-b.????|");
}

Test(cell_painter, heading_is_underlined_except_where_that_would_change_its_colour)
{
	start(1, 1);
	add_text((struct rect){0, 0, 1, 1}, "a")->flags = ITEM_UNDERLINED;
	painted(rich);
	cr_assert(grid.cells[0].style.emphasis & GRID_UNDERLINED);
	painted((struct grid_abilities){COLOUR_DEPTH_16, true});
	cr_assert_eq(grid.cells[0].style.emphasis, 0);
	cr_assert_eq(grid.cells[0].style.ink, COLOUR_EMPHASIS);
}

Test(cell_painter, large_text_is_drawn_in_half_blocks)
{
	start(8, 3);
	add_text((struct rect){1, 0, block_font_columns("47"), 3}, "47")->size = BLOCK_FONT_ROWS;
	cr_assert_str_eq(painted(rich), " ▄ ▄ ▄▄▄|"
					" █▄█   █|"
					"   █   █|");
}

Test(cell_painter, large_font_has_every_digit_and_capital_and_admits_what_it_lacks)
{
	cr_assert_eq(block_font_columns("0123456789"), 10 * 4 - 1);
	cr_assert_eq(block_font_columns("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), 25 * 6 + 3);
	cr_assert_eq(block_font_columns("스네이크"), 4 * 8 - 1);
	cr_assert_eq(block_font_columns("1st"), 0);
}

Test(cell_painter, selected_button_stands_out_without_colour)
{
	start(6, 3);
	scene_add(&scene, ITEM_BUTTON, (struct rect){0, 0, 6, 1}, COLOUR_SELECTED)->flags =
		ITEM_SELECTED;
	add_text((struct rect){0, 0, 6, 1}, "Go");
	scene_add(&scene, ITEM_BUTTON, (struct rect){0, 1, 6, 1}, COLOUR_BUTTON);
	scene_add(&scene, ITEM_BUTTON, (struct rect){0, 2, 6, 1}, COLOUR_NONE);
	cr_assert_str_eq(painted(plain), "> Go <|[    ]|      |");
	cr_assert_eq(grid.cells[2].style.emphasis, GRID_REVERSED);
	cr_assert_eq(grid.cells[8].style.emphasis, 0);

	cr_assert_str_eq(painted(rich), "> Go  |      |      |");
	cr_assert_eq(grid.cells[2].style.paper, COLOUR_SELECTED);
	cr_assert_eq(grid.cells[14].style.paper, COLOUR_PAGE);
}

Test(cell_painter, a_crash_a_bulge_and_a_wall_each_have_their_own_shape)
{
	start(10, 6);
	struct game game = game_step(game_turn(game_of(">>>@/..../.*../...."), 0, DIRECTION_UP));
	board_set(&game.board, (struct point){0, 3}, CELL_WALL);
	add_game(&game, &(struct pose){.bulges = (bool[BOARD_CELLS_MAX]){[1] = true}});
	cr_assert_str_eq(painted(plain), "#######XX#|"
					 "#==oo==xx#|"
					 "#. . . . #|"
					 "#. (). . #|"
					 "###. . . #|"
					 "##########|");
}

Test(cell_painter, the_two_snakes_differ_in_shape)
{
	start(10, 6);
	struct game game = game_new((struct game_params){.size = {4, 4}, .players = 2}, 1);
	add_game(&game, &(struct pose){0});
	cr_expect_not_null(strstr(painted(plain), "====:>"));
	cr_expect_not_null(strstr(painted(plain), "<8%%%%"));
}

Test(cell_painter, pips_and_bars_can_be_read_without_colour)
{
	start(8, 2);
	struct item *pips = scene_add(&scene, ITEM_PIPS, (struct rect){0, 0, 6, 1}, COLOUR_BODY);
	struct item *bar = scene_add(&scene, ITEM_BAR, (struct rect){0, 1, 8, 1}, COLOUR_BODY);
	pips->filled = bar->filled = 2;
	pips->size = 3;
	bar->size = 4;
	cr_assert_str_eq(painted(plain), "* * .   |====....|");
}

Test(ansi, colour_depth_follows_the_environment)
{
	cr_assert_eq(ansi_colour_depth(NULL, "truecolor", "xterm-256color"), COLOUR_DEPTH_TRUE);
	cr_assert_eq(ansi_colour_depth("", NULL, "tmux-256color"), COLOUR_DEPTH_256);
	cr_assert_eq(ansi_colour_depth(NULL, NULL, "linux"), COLOUR_DEPTH_16);
	cr_assert_eq(ansi_colour_depth("1", "truecolor", "xterm"), COLOUR_DEPTH_NONE);
	cr_assert_eq(ansi_colour_depth(NULL, NULL, "vt220"), COLOUR_DEPTH_NONE);
	cr_assert_eq(ansi_colour_depth(NULL, NULL, NULL), COLOUR_DEPTH_NONE);
}

Test(ansi, only_changed_cells_are_sent)
{
	char out[8192];
	start(20, 5);
	ansi_screen_init(&screen, plain.depth);
	struct item *score = add_text((struct rect){4, 2, 8, 1}, "Score 10");
	painted(plain);
	cr_assert_gt(ansi_screen_update(&screen, &grid, out, sizeof(out)), 0);
	cr_assert_eq(ansi_screen_update(&screen, &grid, out, sizeof(out)), 0);

	score->text[7] = '1';
	painted(plain);
	out[ansi_screen_update(&screen, &grid, out, sizeof(out))] = '\0';
	cr_assert_str_eq(out, "\033[3;12H1");
}

static void paint_at_random(struct random *random)
{
	static const char *const words[] = {"스네이크", "a한b글c", "Snake", "█▄·"};
	start(24, 6);
	for (int i = 0; i < 12; i++) {
		struct rect box = {random_below(random, 28) - 4, random_below(random, 8) - 1,
				   random_below(random, 12), random_below(random, 3)};
		struct item *item = add_text(box, words[random_below(random, COUNT_OF(words))]);
		item->kind = random_below(random, 4) ? ITEM_TEXT : ITEM_PLATE;
		item->colour = (enum colour)random_below(random, COLOUR_COUNT);
	}
	cell_painter_paint(&grid, &scene, rich);
}

static bool send_some(struct emulator *emulator)
{
	char out[2 * ANSI_ROOM_MIN];
	size_t length = ansi_screen_update(&screen, &grid, out, sizeof(out));
	vterm_input_write(emulator->vterm, out, length);
	return length > 0;
}

static uint32_t rgb_of(VTermColor colour)
{
	return (uint32_t)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue);
}

static bool shows_the_grid(const struct emulator *emulator)
{
	for (int i = 0; i < grid.size.x * grid.size.y; i++) {
		struct grid_cell wanted = grid.cells[i];
		VTermScreenCell shown =
			emulator_cell(emulator, (struct point){i % grid.size.x, i / grid.size.x});
		if (wanted.character == GRID_SECOND_HALF)
			continue;
		if (shown.chars[0] != wanted.character ||
		    rgb_of(shown.fg) != scene.theme->palette[wanted.style.ink].rgb ||
		    rgb_of(shown.bg) != scene.theme->palette[wanted.style.paper].rgb)
			return false;
	}
	return true;
}

Test(ansi, terminal_shows_the_last_grid_however_many_were_cut_short)
{
	static struct emulator emulator;
	struct random random = {1};
	emulator_init(&emulator, (struct point){24, 6});
	ansi_screen_init(&screen, rich.depth);
	for (int round = 0; round < 300; round++) {
		paint_at_random(&random);
		send_some(&emulator);
		if (random_below(&random, 2))
			continue;
		while (send_some(&emulator))
			;
		cr_assert(shows_the_grid(&emulator), "round %d:\n%s", round,
			  emulator_text(&emulator));
	}
	emulator_finish(&emulator);
}

Test(ansi, roles_that_look_alike_are_not_sent_again)
{
	char out[8192];
	start(1, 1);
	ansi_screen_init(&screen, rich.depth);
	struct item *plate = scene_add(&scene, ITEM_PLATE, (struct rect){0, 0, 1, 1}, COLOUR_FOOD);
	painted(rich);
	cr_assert_gt(ansi_screen_update(&screen, &grid, out, sizeof(out)), 0);
	plate->colour = COLOUR_CRASH;
	painted(rich);
	cr_assert_eq(ansi_screen_update(&screen, &grid, out, sizeof(out)), 0);
}

Test(ansi, a_change_of_theme_recolours_every_cell)
{
	static struct emulator emulator;
	struct theme other = theme_paper;
	other.palette[COLOUR_PAGE].rgb = 0x123456;
	const struct theme *themes[] = {&theme_paper, &other};
	emulator_init(&emulator, (struct point){24, 6});
	ansi_screen_init(&screen, rich.depth);
	start(24, 6);
	for (int i = 0; i < COUNT_OF(themes); i++) {
		scene.theme = themes[i];
		painted(rich);
		while (send_some(&emulator))
			;
		cr_assert(shows_the_grid(&emulator));
	}
	emulator_finish(&emulator);
}
