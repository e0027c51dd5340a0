/* Lists the latest switches and touches, each with its device and meaning, and if it is down. */

#include <string.h>

#include "kmsnake/input/closed_switches.h"
#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

#define TARGET_BACK 1
#define SWITCH_TEST_LINES 6

struct switch_test {
	int count;
	struct input lines[SWITCH_TEST_LINES]; /* the newest first */
};
SCREEN_STATE(switch_test);

static bool is_same_control(const struct input *a, const struct input *b)
{
	return a->device == b->device && a->control == b->control &&
	       (a->control || a->finger == b->finger);
}

static int index_of(const struct switch_test *state, const struct input *input)
{
	int index = 0;
	while (index < state->count && !is_same_control(&state->lines[index], input))
		index++;
	return index;
}

static void note(struct switch_test *state, const struct input *input)
{
	int index = index_of(state, input);
	if (input->kind == INPUT_PRESS || input->kind == INPUT_TOUCH) {
		state->count = clamp_int(index + 1, state->count, SWITCH_TEST_LINES);
		index = min_int(index, SWITCH_TEST_LINES - 1);
		memmove(state->lines + 1, state->lines, (size_t)index * sizeof *input);
		state->lines[0] = *input;
	} else if (index < state->count) {
		state->lines[index] = *input;
	}
}

static struct request take_input(const struct context *context, const struct input *input)
{
	bool holds = input_means(input, ACTION_CONFIRM) &&
		     (input->repeat || !model_keys_can_be_held(context->model));
	if (holds || input_is_press_of(input, ACTION_BACK) || input_taps(input, TARGET_BACK))
		return request_return(SCREEN_CONTROL_SETTINGS);
	if (input->repeat || input->kind == INPUT_MOUSE_MOVE || input->kind == INPUT_SWIPE)
		return request_of(REQUEST_NONE);
	note(state_of(context), input);
	return request_of(REQUEST_HANDLED);
}

static struct phrase describe(const struct input *input, const struct model *model)
{
	enum language language = model_language(model);
	if (!input->control)
		return phrase_fill_number(phrase_counting(language, WORD_TOUCH_AT, input->at.x),
					  input->at.y);
	char name[CONTROL_NAME_SIZE];
	control_format(&model->names, input->control, name);
	struct phrase text = phrase_of(name);
	if (input->player)
		text = phrase_join(text, phrase_counting(language, WORD_PLAYER, PLAYERS_MAX));
	for (enum action action = 0; action < ACTION_COUNT; action++)
		if (input->actions & ACTION_BIT(action))
			text = phrase_join(text, phrase_of_word(language, action_word(action)));
	return input->actions ? text : phrase_join(text, phrase_of_word(language, WORD_NO_ACTION));
}

static bool is_down(const struct input *input)
{
	return input->kind == INPUT_PRESS || input->kind == INPUT_TOUCH ||
	       input->kind == INPUT_DRAG;
}

static void draw_line(const struct layout *layout, struct rect box, const struct input *input,
		      const struct model *model)
{
	enum colour ink = is_down(input) ? COLOUR_ON_BUTTON : COLOUR_TEXT_SOFT;
	draw_plate(layout, box, is_down(input) ? COLOUR_SELECTED : COLOUR_PLATE, 0);
	box = rect_inset(box, layout->gap.x, layout->gap.y / 4);
	draw_text(layout, cut_top(&box, layout_line(layout, TEXT_BODY), 0),
		  describe(input, model).text, style_of(TEXT_BODY, ink));
	draw_text(layout, box,
		  device_phrase(layout->language, &model->controls, input->device).text,
		  style_of(TEXT_SMALL, ink));
}

/* The newest line, then whatever is closed, whenever it closed, and then the rest. */
static struct switch_test lines_to_show(const struct switch_test *noted, const struct model *model)
{
	struct switch_test shown = *noted;
	struct closed_switches closed = closed_switches_list(&model->controls);
	for (int i = closed.count - 1; i >= 0; i--)
		note(&shown, &closed.presses[i]);
	if (noted->count > 0) {
		struct input newest = noted->lines[0];
		newest.kind = INPUT_PRESS;
		note(&shown, &newest);
		shown.lines[0] = noted->lines[0];
	}
	return shown;
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct switch_test shown = lines_to_show(state_of(context), model);
	const struct switch_test *state = &shown;
	struct rect area =
		page_frame(layout, model, WORD_SWITCH_TEST,
			   layout_word(layout, model_keys_can_be_held(model) ? WORD_HOLD_TO_LEAVE
									     : WORD_ENTER_LEAVES));
	page_draw_touch_button(layout, &area, WORD_BACK, TARGET_BACK);
	if (state->count == 0)
		draw_paragraph(layout, area, layout_word(layout, WORD_PRESS_ANYTHING),
			       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));

	int height = layout_line(layout, TEXT_BODY) + layout_line(layout, TEXT_SMALL) +
		     layout->gap.y / 2;
	for (int i = 0; i < state->count && area.h >= height; i++)
		draw_line(layout, cut_top(&area, height, layout->spacing), &state->lines[i], model);

	int side = layout_down(layout, TEXT_FIGURE);
	for (const struct input *line = state->lines; line < state->lines + state->count; line++)
		if (!line->control && is_down(line))
			draw_marker(layout,
				    (struct rect){line->at.x - side / 2, line->at.y - side / 2,
						  side, side},
				    MARKER_PLUS, style_of(TEXT_FIGURE, COLOUR_TEXT));
}

const struct screen screen_switch_test = {
	.parent = SCREEN_CONTROL_SETTINGS,
	.input = take_input,
	.draw = draw,
};
