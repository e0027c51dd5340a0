#include "ui/widgets/board_layout.h"

/* Tenths of an em. */
#define FIGURE_WIDTH 48
#define FLANK_WIDTH 75
#define TERMINAL_FLANK_WIDTH 130
#define SIDEBAR_WIDTH_LEAST 95
#define SIDEBAR_WIDTH_MOST 150
#define STACKED_TEXT_HEIGHT 90
#define MENU_WORDS_HEIGHT 45
#define RESULT_WORDS_HEIGHT 70

#define RESULT_WIDTH_LEAST (12 * TEXT_PIXELS_MIN)

static struct rect board_in(const struct layout *layout, int width, int height)
{
	return layout_board(layout, (struct rect){0, 0, width, height},
			    (struct point){GAME_SIDE, GAME_SIDE}, true);
}

static int board_gap(const struct layout *layout)
{
	return layout->cells ? layout->gap.x : layout->gap.x + layout_shadow(layout);
}

/* The board at the left, and a sidebar no wider than it need be; both in the middle of the page. */
static struct board_layout beside(const struct layout *layout, int least_width)
{
	int gap = board_gap(layout);
	struct rect board = board_in(layout, layout->page.w - least_width - gap, layout->page.h);
	int sidebar =
		min_int(layout->page.w - board.w - gap,
			max_int(layout_across(layout, layout->cells ? 180 : SIDEBAR_WIDTH_MOST),
				4 * layout->touch));
	struct board_layout boxes = {
		.rest = rect_centred(layout->page, board.w + gap + sidebar,
				     layout->cells ? board.h : layout->page.h)};
	boxes.board = rect_centred(cut_left(&boxes.rest, board.w, gap), board.w, board.h);
	return boxes;
}

static struct board_layout figures_beside(const struct layout *layout, int least_width)
{
	struct board_layout boxes = beside(layout, least_width);
	bool abreast = boxes.rest.w >= layout_across(layout, 2 * FIGURE_WIDTH - 10);
	int height = min_int(layout_figure(layout), boxes.rest.h / 4);
	cut_top(&boxes.rest, layout->gap.y, 0);
	struct rect row = {0};
	for (int i = 0; i < 2; i++) {
		if (i == 0 || !abreast)
			row = cut_top(&boxes.rest, height, layout->gap.y);
		boxes.figures[i] = abreast ? share_across(row, i, 2, layout->em.x) : row;
	}
	return boxes;
}

static struct board_layout figures_on_both_sides(const struct layout *layout, struct rect board)
{
	struct board_layout boxes = {.board = rect_centred(layout->page, board.w, board.h)};
	int gap = board_gap(layout);
	int flank = min_int((layout->page.w - board.w) / 2 - gap,
			    layout_across(layout, SIDEBAR_WIDTH_MOST));
	boxes.aside = (struct rect){boxes.board.x - gap - flank, boxes.board.y, flank, board.h};
	boxes.rest = (struct rect){boxes.board.x + board.w + gap, boxes.board.y, flank, board.h};
	struct rect *flanks[] = {&boxes.aside, &boxes.rest};
	for (int i = 0; i < 2; i++) {
		cut_top(flanks[i], layout_down(layout, 12), 0);
		boxes.figures[i] = cut_top(flanks[i], layout_figure(layout), layout->gap.y);
	}
	return boxes;
}

static struct board_layout figures_above(const struct layout *layout, struct rect board,
					 int least_strip, bool wants_corner)
{
	struct board_layout boxes = {.rest = rect_centred(layout->page, board.w, layout->page.h)};
	int gap = layout->gap.y / 2;
	int spare = boxes.rest.h - board.h - gap;
	int height = clamp_int(spare < 2 * least_strip ? spare : spare / 3, least_strip,
			       max_int(least_strip, layout_figure(layout)));
	struct rect strip = cut_top(&boxes.rest, height, gap);
	boxes.board = cut_top(&boxes.rest, board.h, board_gap(layout));
	if (boxes.rest.h < layout_line(layout, TEXT_SMALL))
		boxes.rest.h = 0;
	if (layout->pointer || (wants_corner && !boxes.rest.h))
		boxes.corner = cut_right(&strip, max_int(layout->touch, strip.w / 3), gap);
	for (int i = 0; i < 2; i++)
		boxes.figures[i] = share_across(strip, i, 2, layout->em.x);
	return boxes;
}

struct board_layout board_layout_for_play(const struct layout *layout, bool wants_corner)
{
	struct rect page = layout->page;
	int sidebar = max_int(layout->touch, layout_across(layout, FIGURE_WIDTH));
	int strip = max_int(layout->touch, layout_down(layout, wants_corner ? 20 : 18));
	struct rect by_sidebar = board_in(layout, page.w - sidebar - board_gap(layout), page.h);
	struct rect by_strip = board_in(layout, page.w, page.h - strip - layout->gap.y / 2);
	if (!layout->cells && by_strip.w + (page.h >= page.w) > by_sidebar.w)
		return figures_above(layout, by_strip, strip, wants_corner);

	int flank = (page.w - by_sidebar.w) / 2 - board_gap(layout);
	if (!layout->touch &&
	    flank >= layout_across(layout, layout->cells ? TERMINAL_FLANK_WIDTH : FLANK_WIDTH))
		return figures_on_both_sides(layout, by_sidebar);
	return figures_beside(layout, sidebar);
}

static void put_pause_above_figures(const struct layout *layout, struct board_layout *boxes,
				    struct rect *pause)
{
	pause->y = boxes->figures[0].y;
	for (int i = 0; i < 2; i++)
		boxes->figures[i].y += pause->h + layout->gap.y;
}

struct board_controls board_layout_controls(const struct layout *layout, struct board_layout *boxes,
					    const struct model *model)
{
	struct board_controls controls = {0};
	struct rect rest = boxes->rest;
	bool has_corner = !rect_is_empty(boxes->corner);
	if (layout->pointer)
		controls.pause = has_corner ? boxes->corner
					    : cut_top(&rest, layout_button(layout), layout->gap.y);

	int dpad = 3 * layout->touch + layout->gap.x;
	bool has_dpad = layout->touch && run_people(&model->current.run) <= 1 &&
			min_int(rest.w, rest.h) >= dpad;
	int line = layout_line(layout, TEXT_SMALL);
	int height = has_dpad ? min_int(line, rest.h - dpad) : min_int(3 * line, rest.h);
	int gap = clamp_int(rest.h - dpad - height, 0, layout->gap.y / 2);
	if (has_corner && !layout->pointer)
		controls.status = boxes->corner;
	else if (height >= line)
		controls.status = cut_bottom(&rest, height, gap);

	if (has_dpad && !has_corner)
		put_pause_above_figures(layout, boxes, &controls.pause);
	*(has_dpad ? &controls.dpad : &controls.spare) = rest;
	return controls;
}

static bool has_strip(const struct board_layout *boxes)
{
	return boxes->figures[0].y + boxes->figures[0].h <= boxes->board.y;
}

/* The whole strip, with no corner. */
static struct rect strip_of(const struct board_layout *boxes)
{
	return (struct rect){boxes->board.x, boxes->figures[0].y, boxes->board.w,
			     boxes->figures[0].h};
}

static void clear_flanks(struct board_layout *boxes)
{
	boxes->aside.y = boxes->rest.y = boxes->board.y;
	boxes->aside.h = boxes->rest.h = boxes->board.h;
	boxes->figures[0] = boxes->figures[1] = (struct rect){0};
}

static void widen_figures(const struct layout *layout, struct board_layout *boxes)
{
	struct rect strip = strip_of(boxes);
	for (int i = 0; i < 2; i++)
		boxes->figures[i] = share_across(strip, i, 2, layout->em.x);
}

struct board_layout board_layout_for_result(const struct layout *layout, const struct model *model,
					    const struct menu *menu)
{
	struct board_layout boxes = board_layout_for_play(layout, model_takes_coins(model));
	int buttons = menu->count ? menu_least_height(layout, menu) : 0;
	if (!rect_is_empty(boxes.aside)) {
		clear_flanks(&boxes);
	} else if (has_strip(&boxes)) {
		widen_figures(layout, &boxes);
		boxes.words_on_board =
			boxes.rest.h < buttons + layout_down(layout, RESULT_WORDS_HEIGHT);
		if (menu->count && boxes.rest.h < layout_button(layout)) {
			boxes.rest = strip_of(&boxes);
			boxes.figures[0] = boxes.figures[1] = (struct rect){0};
		}
	} else {
		boxes.words_on_board = !layout->cells && boxes.rest.w < RESULT_WIDTH_LEAST;
		if (!boxes.words_on_board || boxes.rest.h < buttons) {
			boxes.rest = rect_union(boxes.rest, boxes.figures[0]);
			boxes.figures[0] = boxes.figures[1] = (struct rect){0};
		}
	}
	return boxes;
}

struct board_layout board_layout_for_menu(const struct layout *layout, const struct menu *menu)
{
	struct board_layout boxes = board_layout_for_play(layout, false);
	if (!rect_is_empty(boxes.aside)) {
		clear_flanks(&boxes);
		return boxes;
	}
	int least = menu_least_height(layout, menu);
	if (has_strip(&boxes) && boxes.rest.h >= least + layout_down(layout, MENU_WORDS_HEIGHT)) {
		widen_figures(layout, &boxes);
		return boxes;
	}
	if (layout_is_wider_than(layout, 9))
		return beside(layout, layout_across(layout, SIDEBAR_WIDTH_LEAST));

	int sidebar = least + layout_down(layout, STACKED_TEXT_HEIGHT);
	struct rect board = board_in(layout, layout->page.w, layout->page.h - sidebar);
	boxes = (struct board_layout){.rest = layout->page};
	boxes.board = cut_top(&boxes.rest, board.h, board_gap(layout));
	return boxes;
}

struct board_layout board_layout_for_list(const struct layout *layout)
{
	struct board_layout boxes = {.rest = layout_column(layout, layout->page, 400)};
	bool is_wide = layout_is_wider_than(layout, 14);
	int width = layout->cells ? 2 * GAME_SIDE + 2 : boxes.rest.w * 47 / 100;
	if (is_wide)
		boxes.board = cut_right(&boxes.rest, width, 2 * layout->gap.x);
	if (layout->cells) /* the board fills the page, so its caption takes the margin */
		boxes.board.h++;
	boxes.corner = cut_bottom(is_wide && !layout->cells ? &boxes.board : &boxes.rest,
				  layout_button(layout), layout->gap.y);
	return boxes;
}
