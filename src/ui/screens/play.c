/* The countdown and the game itself, which look and steer alike. */

#include "ui/screen.h"
#include "ui/widgets/board_layout.h"
#include "ui/widgets/status.h"

#define TARGET_PAUSE 1

static struct request take_input(const struct context *context, const struct input *input)
{
	enum direction direction = input_direction(input);
	if (direction != DIRECTION_COUNT)
		return (struct request){.kind = REQUEST_STEER, .direction = direction};

	/* On a kiosk people drum on the buttons, so there confirm must be held. */
	bool confirmed = input_means(input, ACTION_CONFIRM) &&
			 input->repeat == model_is_kiosk(context->model);
	bool pauses = confirmed || input_is_press_of(input, ACTION_PAUSE) ||
		      input_is_press_of(input, ACTION_START) ||
		      input_is_press_of(input, ACTION_BACK) || input_taps(input, TARGET_PAUSE);
	return request_if(pauses, REQUEST_PAUSE);
}

static void draw_dpad(const struct layout *layout, struct rect area)
{
	int gap = layout->gap.x / 2;
	int key = min_int((min_int(area.w, area.h) - 2 * gap) / 3,
			  max_int(layout_down(layout, 42), 2 * layout->touch));
	struct point middle = rect_centre(area);
	for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
		struct point at = point_moved(middle, direction, key + gap);
		draw_marker_button(layout, (struct rect){at.x - key / 2, at.y - key / 2, key, key},
				   (enum marker)direction, TARGET_DPAD + (int)direction);
	}
}

static void draw_pause_button(const struct layout *layout, struct rect room)
{
	struct rect box = rect_centred(layout_column(layout, room, 100),
				       min_int(room.w, layout_across(layout, 100)),
				       min_int(room.h, layout_button(layout)));
	const char *label = layout_word(layout, WORD_PAUSE);
	if (text_width(layout, label, TEXT_BODY) + layout->gap.x <= box.w)
		draw_button(layout, box, label, TARGET_PAUSE, false);
	else
		draw_marker_button(layout, box, MARKER_PAUSE, TARGET_PAUSE);
}

static void draw_length(const struct layout *layout, struct rect area, const struct model *model)
{
	struct layout smaller = layout_fitted(layout, layout_down(layout, 8), 10);
	cut_top(&area, layout->gap.y, 0);
	if (!model_is_match(model) && area.h >= layout_figure(&smaller))
		draw_figure(&smaller, cut_top(&area, layout_figure(&smaller), 0),
			    layout_word(layout, WORD_LENGTH),
			    model->session.run.game.snakes[0].length, COLOUR_TEXT_SOFT);
}

static void draw_aside(const struct layout *layout, struct rect area, const struct model *model)
{
	draw_paragraph(layout, cut_bottom(&area, 3 * layout_line(layout, TEXT_SMALL), 0),
		       layout_word(layout, status_controls(model)->pause),
		       style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	draw_length(layout, area, model);
}

static void draw_controls(const struct layout *layout, const struct board_layout *boxes,
			  const struct board_controls *controls, const struct model *model)
{
	if (layout->pointer)
		draw_pause_button(layout, controls->pause);
	struct phrase status = status_credits(model);
	if (!status.text[0] && !layout->pointer && rect_is_empty(boxes->aside) && boxes->rest.h)
		status = phrase_of_word(layout->language, status_controls(model)->pause);
	if (!rect_is_empty(controls->status))
		draw_status(layout, controls->status, model, status.text);
	if (!rect_is_empty(controls->dpad))
		draw_dpad(layout, controls->dpad);
	else if (rect_is_empty(boxes->aside))
		draw_length(layout, controls->spare, model);
}

static struct rect draw_game(const struct model *model, const struct layout *layout)
{
	struct board_layout boxes = board_layout_for_play(layout, model_takes_coins(model));
	struct board_controls controls = board_layout_controls(layout, &boxes, model);
	struct rect board = draw_run(layout, boxes.board, model, &model->session.run);
	board_layout_draw_standing(layout, boxes.figures, model);
	if (!rect_is_empty(boxes.aside))
		draw_aside(layout, boxes.aside, model);
	draw_controls(layout, &boxes, &controls, model);
	return board;
}

static void draw_play(const struct context *context, const struct layout *layout)
{
	draw_game(context->model, layout);
}

/* The number keeps clear of the head, which the player is looking for. */
static void draw_countdown(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct game *game = &model->session.run.game;
	struct rect board = draw_game(model, layout);
	struct rect band = board;
	if (!model_is_match(model))
		band = share_down(board, game->snakes[0].head.y < game->board.height / 2, 2, 0);
	draw_disc(layout, band, board.w / 4, COLOUR_EMPHASIS,
		  phrase_of_number(model->session.run.count).text);
}

const struct screen screen_countdown = {.input = take_input, .draw = draw_countdown};

const struct screen screen_halt = {.input = take_input, .draw = draw_play};

const struct screen screen_play = {.input = take_input, .draw = draw_play};
