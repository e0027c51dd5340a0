/* Players take sides by pressing a direction, unless the machine was taught whose stick is whose.
 * Anybody may take on the computer instead of waiting. */

#include "ui/widgets/hints.h"
#include "ui/widgets/page.h"
#include "ui/widgets/rivals.h"

#define WAIT_MS (20 * SECOND_MS)

enum {
	TARGET_BACK = 1,
	TARGET_COMPUTER,
};

struct join {
	struct control_set sides[PLAYERS_MAX];
};
SCREEN_STATE(join);

static void enter(const struct context *context)
{
	screen_set_timer(context, WAIT_MS);
}

static struct request timer(const struct context *context)
{
	(void)context;
	return request_return(SCREEN_TITLE);
}

/* The side of the player who has joined, or -1. Once both have, the match is on. */
static int joined_side(const struct context *context)
{
	for (int side = 0; side < PLAYERS_MAX; side++)
		if (model_is_plugged(context->model, state_of(context)->sides[side]))
			return side;
	return -1;
}

/* Such a player's button means that they are about to join. */
static bool is_another_players(const struct model *model, struct control_set joined,
			       const struct input *input)
{
	if (input->device == joined.device && model_is_desk_keyboard(model, input->device))
		return false;
	return controls_device_can_steer(&model->controls, input->device) &&
	       !control_set_equal(joined, control_set_of(input));
}

static struct request take_side(const struct context *context, const struct input *input,
				enum direction direction)
{
	struct control_set *sides = state_of(context)->sides;
	struct control_set joiner = control_set_of(input);
	int joined = joined_side(context);
	if (joined >= 0 && control_set_equal(sides[joined], joiner))
		return request_of(REQUEST_NONE);
	screen_set_timer(context, WAIT_MS);
	if (joined < 0) {
		bool is_taught = controls_side_is_taught(&context->model->controls, input->device);
		sides[is_taught ? input->player : direction == DIRECTION_RIGHT] = joiner;
		return request_of(REQUEST_HANDLED);
	}
	/* The second is not noted, so one who lacks a credit can join again with it. */
	struct request request = request_of(REQUEST_MATCH);
	request.players[joined] = sides[joined];
	request.players[!joined] = joiner;
	return request;
}

static struct request take_input(const struct context *context, const struct input *input)
{
	int joined = joined_side(context);
	bool confirms = input_is_press_of(input, ACTION_CONFIRM);
	if (input_taps(input, TARGET_BACK))
		return request_return(SCREEN_TITLE);
	if (input_taps(input, TARGET_COMPUTER) || (confirms && joined < 0 && !input->player) ||
	    (confirms && joined >= 0 &&
	     !is_another_players(context->model, state_of(context)->sides[joined], input)))
		return (struct request){.kind = REQUEST_CHALLENGE, .seat = max_int(0, joined)};
	enum direction direction = input_direction(input);
	if (input->kind != INPUT_PRESS || input->repeat || direction == DIRECTION_COUNT)
		return request_of(REQUEST_NONE);
	return take_side(context, input, direction);
}

static void draw_side(const struct layout *layout, struct rect box, int side, bool is_ready)
{
	enum colour colour = rivals_colour(side);
	enum colour ink = is_ready ? COLOUR_ON_BUTTON : colour;
	draw_plate(layout, box, is_ready ? colour : COLOUR_PLATE, 0);
	box = rect_inset(box, layout->gap.x, layout->gap.y);
	draw_text(layout, share_down(box, 0, 3, 0),
		  phrase_counting(layout->language, WORD_PLAYER, side + 1).text,
		  style_of(TEXT_LARGE, ink));
	draw_marker(layout, share_down(box, 1, 3, 0),
		    is_ready ? MARKER_DOT : (side ? MARKER_RIGHT : MARKER_LEFT),
		    style_of(TEXT_FIGURE, ink));
	enum word prompt = side ? WORD_JOIN_BY_RIGHT : WORD_JOIN_BY_LEFT;
	draw_paragraph(layout, share_down(box, 2, 3, 0),
		       layout_word(layout, is_ready ? WORD_READY : prompt),
		       style_of(TEXT_BODY, ink));
}

/* A small screen has no room for both the odd coins and the price. */
static struct phrase note_of(const struct model *model)
{
	enum word word = model_takes_coins(model) ? WORD_CREDIT_EACH : WORD_MATCH_GOAL;
	if (model_takes_coins(model) && model->records.wallet.coins)
		word = WORD_NONE;
	return phrase_join(hint_credits(model), phrase_of_word(model_language(model), word));
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct rect area = page_frame(layout, model, WORD_TWO_PLAYERS, note_of(model).text);
	struct rect row = cut_bottom(&area, layout_button(layout), layout->gap.y);
	draw_button(layout, cut_left(&row, row.w * 2 / 5, layout->gap.x),
		    layout_word(layout, WORD_BACK), TARGET_BACK, false);
	draw_button(layout, row, layout_word(layout, WORD_PLAY_COMPUTER), TARGET_COMPUTER, true);
	const int *plugged = model->plugged.count;
	if ((plugged[DEVICE_KEYBOARD] || plugged[DEVICE_TERMINAL]) &&
	    model_key_layout(model) == KEY_LAYOUT_DESK) {
		const char *keys = layout_word(layout, WORD_JOIN_BY_KEYS);
		draw_paragraph(layout,
			       cut_bottom(&area, layout_line(layout, TEXT_BODY), layout->spacing),
			       keys, style_of(TEXT_BODY, COLOUR_TEXT));
	}
	area = middle_row(area, layout_down(layout, 110));
	for (int side = 0; side < PLAYERS_MAX; side++)
		draw_side(layout, share_across(area, side, PLAYERS_MAX, layout->gap.x), side,
			  model_is_plugged(model, state_of(context)->sides[side]));
}

const struct screen screen_join = {
	.parent = SCREEN_TITLE,
	.enter = enter,
	.timer = timer,
	.input = take_input,
	.draw = draw,
};
