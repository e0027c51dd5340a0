#include <string.h>

#include "ui/screen.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/hints.h"

#define CHASE "......../......../...>@.*./...^..../...^..../.>>^..../......../......../"

enum {
	TARGET_PREVIOUS = 1,
	TARGET_NEXT,
	TARGET_BACK,
};

struct illustration {
	const char *board;   /* NULL for a match */
	const char *way_out; /* moves from the head, as arrows; or NULL */
};

static bool can_have(const struct model *model, enum setting setting, int value)
{
	return model_setting(model, SETTING_CHOICES) == CHOICES_ALL ||
	       model_setting(model, setting) == value;
}

static bool offers_maze(const struct model *model)
{
	return can_have(model, SETTING_RULES, RULES_MAZE);
}

static bool offers_easy(const struct model *model)
{
	return can_have(model, SETTING_RULES, RULES_EASY);
}

static const struct tip {
	enum word heading, text;
	struct illustration picture;
	bool (*applies)(const struct model *model); /* NULL for always */
	enum word by_touch; /* follows the text, if there is a touchscreen or a mouse */
} tips[] = {
	{WORD_TIP_LOOK_BACK,
	 WORD_TIP_LOOK_BACK_TEXT,
	 {.board = "......../.v<<<<<./.v....^./.>>@.*^./......^./......^./.....>^./......../",
	  .way_out = "vv<<v"},
	 .applies = NULL},
	{WORD_TIP_MAZE,
	 WORD_TIP_MAZE_TEXT,
	 {.board = "......../......../..######/..######/.>>>>v##/..@<<<##/..######/*.######/"},
	 .applies = offers_maze},
	{WORD_TIP_EASY,
	 WORD_TIP_EASY_TEXT,
	 {.board = "....../....*./....../.>>>>@/.^..../....../"},
	 .applies = offers_easy,
	 .by_touch = WORD_TIP_EASY_BY_TOUCH},
	{WORD_TIP_VERSUS, WORD_TIP_VERSUS_TEXT, {.board = NULL}, .applies = model_offers_match},
};

struct help {
	int page;
};
SCREEN_STATE(help);

struct tip_list {
	int count;
	const struct tip *tips[COUNT_OF(tips)];
};

static struct tip_list tips_for(const struct model *model)
{
	struct tip_list list = {0};
	for (const struct tip *tip = tips; tip < tips + COUNT_OF(tips); tip++)
		if (!tip->applies || tip->applies(model))
			list.tips[list.count++] = tip;
	return list;
}

static int count_pages(const struct model *model)
{
	return 1 + tips_for(model).count;
}

static struct request take_input(const struct context *context, const struct input *input)
{
	if (input_accepts(input) || input_taps(input, TARGET_BACK))
		return request_return(SCREEN_TITLE);
	int step = input_along(input, DIRECTION_RIGHT) + input_along(input, DIRECTION_DOWN);
	/* A finger drags the page along with it. */
	if (input->kind == INPUT_SWIPE)
		step = -step;
	step += input_taps(input, TARGET_NEXT) - input_taps(input, TARGET_PREVIOUS);
	if (input->repeat || !step)
		return request_of(REQUEST_NONE);
	state_of(context)->page =
		wrap_int(state_of(context)->page + step, count_pages(context->model));
	return request_of(REQUEST_HANDLED);
}

static void draw_topic(const struct layout *layout, struct rect area, enum word heading,
		       const char *text)
{
	int line = layout_line(layout, TEXT_LARGE);
	int height = line + layout->spacing + paragraph_height(layout, area.w, text, TEXT_BODY);
	area = middle_row(area, height);
	draw_paragraph(layout, cut_top(&area, line, layout->spacing), layout_word(layout, heading),
		       style_of(TEXT_LARGE, COLOUR_EMPHASIS));
	draw_paragraph(layout, area, text, style_of(TEXT_BODY, COLOUR_TEXT));
}

static void draw_match(const struct layout *layout, struct rect room)
{
	struct game_params params = {.size = {8, 8}, .players = PLAYERS_MAX};
	struct game game = game_step(game_new(params, 1));
	draw_posed(layout, room, &game, &(struct pose){0});
}

static void draw_way_out(struct scene_board *board, const char *moves)
{
	static const char arrows[] = "^>v<";
	struct point at = {0, 0};
	board_find(&board->grid, CELL_HEAD, &at);
	for (; *moves; moves++) {
		enum direction way = (enum direction)(strchr(arrows, *moves) - arrows);
		pose_trail(board, at, way);
		at = point_moved(at, way, 1);
	}
	pose_tick(board, at);
}

/* Takes it off `area`, and leaves the room for words. */
static struct rect cut_picture(const struct layout *layout, struct rect *area, int per_cent_down)
{
	struct rect room;
	*area = middle_row(*area, area->w + layout_down(layout, 90));
	if (layout_is_wider_than(layout, 9))
		room = cut_left(area,
				min_int(area->h * layout->em.x / layout->em.y, area->w * 2 / 5),
				2 * layout->gap.x);
	else
		room = cut_top(area, min_int(area->w * 3 / 4, area->h * per_cent_down / 100),
			       layout->gap.y);
	return rect_inset(room, layout_shadow(layout), layout_shadow(layout));
}

/* Returns the room that is left for words. */
static struct rect draw_picture(const struct layout *layout, struct rect area,
				const struct illustration *picture)
{
	struct rect room = cut_picture(layout, &area, 60);
	if (picture->board)
		draw_sketch(layout, room, picture->board, SKETCH_WALLS);
	else
		draw_match(layout, room);
	if (picture->way_out)
		draw_way_out(&layout->scene->board, picture->way_out);
	return area;
}

/* The goal, and the control in use. In attract mode the picture is a live game. */
static void draw_basics(const struct layout *layout, struct rect area, const struct model *model)
{
	const struct control_words *controls = hint_controls(model);
	if (max_int(area.w, area.h) >= layout_across(layout, 240)) {
		struct rect room = cut_picture(layout, &area, 40);
		if (model->attracting && preview_fits(layout, room, model))
			draw_run(layout, room, model, &model->preview);
		else
			draw_sketch(layout, room, CHASE, SKETCH_WALLS);
	}
	area = middle_row(area, layout_down(layout, 130));
	draw_topic(layout, cut_top(&area, area.h * 4 / 9, 0), WORD_HELP_GOAL,
		   layout_word(layout, WORD_HELP_GOAL_TEXT));
	draw_topic(layout, area, controls->name, layout_word(layout, controls->help));
}

static void draw_tip(const struct layout *layout, struct rect area, const struct model *model,
		     const struct tip *tip)
{
	struct phrase text = phrase_of_word(layout->language, tip->text);
	const int *plugged = model->plugged.count;
	if (tip->by_touch && (plugged[DEVICE_TOUCHSCREEN] || plugged[DEVICE_MOUSE]))
		text = phrase_fill(phrase_fill(phrase_of("{} {}"), text.text),
				   layout_word(layout, tip->by_touch));
	draw_topic(layout, draw_picture(layout, area, &tip->picture), tip->heading, text.text);
}

static void draw_buttons(const struct layout *layout, struct rect row)
{
	row = layout_column(layout, row, 200);
	int width = max_int(layout->touch, row.w / 5);
	draw_marker_button(layout, cut_left(&row, width, layout->gap.x), MARKER_LEFT,
			   TARGET_PREVIOUS);
	draw_marker_button(layout, cut_right(&row, width, layout->gap.x), MARKER_RIGHT,
			   TARGET_NEXT);
	draw_button(layout, row, layout_word(layout, WORD_BACK), TARGET_BACK, true);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	int pages = count_pages(model);
	int page = min_int(state_of(context)->page, pages - 1);
	struct rect area = layout_column(layout, layout->page, 330);
	banner_draw_strip(layout, &area, model);
	draw_heading(layout, &area, layout_word(layout, WORD_HOW_TO_PLAY), TEXT_HEADING);
	struct rect row = cut_bottom(&area, layout_button(layout), layout->gap.y / 2);
	if (model->attracting) {
		draw_invitation(layout, row, model);
	} else {
		draw_buttons(layout, row);
		draw_hint(layout, cut_bottom(&area, layout_line(layout, TEXT_BODY), 0), model,
			  phrase_of_page(layout->language, page, pages).text);
	}
	if (page == 0)
		draw_basics(layout, area, model);
	else
		draw_tip(layout, area, model, tips_for(model).tips[page - 1]);
}

const struct screen screen_help = {
	.parent = SCREEN_TITLE,
	.input = take_input,
	.draw = draw,
};
