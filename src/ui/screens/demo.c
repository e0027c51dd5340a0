/* The games of attract mode: the autopilot's, and the ending of the record. */

#include "kmsnake/base/utf8.h"
#include "ui/screen.h"
#include "ui/widgets/banner.h"

#define WORDY_COLUMNS 40

/* Tenths of an em. */
#define SIDEBAR_LEAST 65
#define SIDEBAR_FOR_LONG_WORDS 100
#define SIDEBAR_MOST 180

static struct rect board_within(const struct layout *layout, struct rect room)
{
	return layout_board(layout, room, (struct point){GAME_SIDE, GAME_SIDE}, true);
}

/* Each of these draws the banner, and returns the board's box. */
static struct rect put_banner_beside(const struct layout *layout, const struct banner *banner)
{
	struct rect area = layout->page;
	int gap = layout->gap.x + layout_shadow(layout);
	bool is_wordy = utf8_columns(banner->name) + utf8_columns(banner->message) > WORDY_COLUMNS;
	int least = layout_across(layout, is_wordy ? SIDEBAR_FOR_LONG_WORDS : SIDEBAR_LEAST);
	struct rect board = board_within(layout, (struct rect){0, 0, area.w - least - gap, area.h});
	area = middle_column(area, board.w + gap + layout_across(layout, SIDEBAR_MOST));
	board = rect_centred(cut_left(&area, board.w, gap), board.w, board.h);
	banner_draw(layout, area, banner);
	return board;
}

/* The name above the board, and the rest below it. The figure goes before the board shrinks,
 * but its label stays: a passer-by must not take this for a game that they could steer. */
static struct rect put_banner_around(const struct layout *layout, const struct banner *banner)
{
	struct rect area = layout->page;
	struct banner above = {banner->name, .message = banner->message, .logo = banner->logo};
	struct banner below = *banner;
	below.name = below.message = "";
	below.logo = NULL;
	int top = banner_least_height(layout, area.w, &above);
	int gap = layout_shadow(layout);
	if (area.h - area.w - gap < top + banner_least_height(layout, area.w, &below)) {
		below.message = banner->label.text;
		below.label = phrase_of("");
	}
	int bottom = max_int(banner_least_height(layout, area.w, &below),
			     layout_line(layout, TEXT_LARGE));
	struct rect board =
		board_within(layout, (struct rect){0, 0, area.w, area.h - top - bottom - gap});
	int spare = area.h - top - bottom - gap - board.h;
	banner_draw(layout, cut_top(&area, top + spare / 2, 0), &above);
	board = rect_centred(cut_top(&area, board.h, gap), board.w, board.h);
	banner_draw(layout, area, &below);
	return board;
}

static void draw_with_banner(const struct layout *layout, const struct model *model,
			     const struct run *run, const struct banner *banner)
{
	struct rect board = layout_is_wider_than(layout, 12) ? put_banner_beside(layout, banner)
							     : put_banner_around(layout, banner);
	draw_run(layout, board, model, run);
}

static void draw_demo(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct banner banner = banner_of(model);
	banner.label = phrase_of_word(layout->language, WORD_DEMO);
	banner.figure = game_score(&model->demo.game);
	draw_with_banner(layout, model, &model->demo, &banner);
}

static void draw_record(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct game *game = &model->playback.game;
	struct banner banner = banner_of(model);
	banner.label = phrase_join(
		phrase_of_word(layout->language, WORD_REPLAY),
		phrase_of(model->records.tables[game->params.rules].entries[0].initials));
	banner.figure = game_score(game);
	draw_with_banner(layout, model, &model->playback, &banner);
}

const struct screen screen_demo = {.draw = draw_demo};
const struct screen screen_record = {.draw = draw_record};
