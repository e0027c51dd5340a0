/* Players take sides by pressing a direction, unless the machine was taught whose stick is whose.
 */

#include "ui/widgets/page.h"
#include "ui/widgets/status.h"

#define WAIT_MS (20 * SECOND_MS)
#define TARGET_BACK 1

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

static bool is_empty(const struct context *context)
{
	return !state_of(context)->sides[0].device && !state_of(context)->sides[1].device;
}

static struct request take_input(const struct context *context, const struct input *input)
{
	/* Once somebody has joined, buttons are pressed by people who mean to. */
	if (input_taps(input, TARGET_BACK) ||
	    (input_is_press_of(input, ACTION_CONFIRM) && !input->player && is_empty(context)))
		return request_return(SCREEN_TITLE);
	enum direction direction = input_direction(input);
	if (input->kind != INPUT_PRESS || input->repeat || direction == DIRECTION_COUNT)
		return request_of(REQUEST_NONE);
	struct control_set *sides = state_of(context)->sides;
	struct control_set joiner = control_set_of(input);
	if (control_set_equal(sides[0], joiner) || control_set_equal(sides[1], joiner))
		return request_of(REQUEST_NONE);

	int side = controls_side_is_taught(&context->model->controls, input->device)
			   ? input->player
			   : direction == DIRECTION_RIGHT;
	if (model_is_plugged(context->model, sides[side]))
		side = !side;
	sides[side] = joiner;
	if (!model_is_plugged(context->model, sides[!side]))
		return request_of(REQUEST_HANDLED);
	return (struct request){.kind = REQUEST_MATCH, .players = {sides[0], sides[1]}};
}

static void draw_side(const struct layout *layout, struct rect box, int side, bool is_ready)
{
	enum colour colour = side ? COLOUR_RIVAL : COLOUR_BODY;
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

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	struct phrase note = model_takes_coins(model)
				     ? status_credits(model)
				     : phrase_of_word(layout->language, WORD_MATCH_GOAL);
	struct rect area = page_frame(layout, model, WORD_TWO_PLAYERS, note.text);
	struct rect row = cut_bottom(&area, layout_button(layout), layout->gap.y);
	draw_button(layout, layout_column(layout, row, 110), layout_word(layout, WORD_BACK),
		    TARGET_BACK, is_empty(context));
	area = rect_centred(area, area.w, min_int(area.h, layout_down(layout, 110)));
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
