/* Three touches fix all six numbers of touch_matrix, so swapped and mirrored panels come right. */

#include <math.h>

#include "ui/screen.h"

#define CALIBRATION_POINTS 3
#define WAIT_MS (20 * SECOND_MS)

/* Twice the area of the readings' triangle, as a share of the panel. The crosses make about 0.5. */
#define SPREAD_MIN 0.03F

struct calibration {
	int count;
	struct touch_point readings[CALIBRATION_POINTS];
	int finger; /* plus one; 0 while none is down */
	bool failed;
};
SCREEN_STATE(calibration);

static struct point cross_at(const struct model *model, int index)
{
	static const struct point per_cent[CALIBRATION_POINTS] = {{14, 14}, {86, 14}, {50, 86}};
	struct point size = model->view.layout;
	return (struct point){size.x * per_cent[index].x / 100, size.y * per_cent[index].y / 100};
}

static void enter(const struct context *context)
{
	screen_set_timer(context, WAIT_MS);
}

static struct request give_up(const struct context *context)
{
	(void)context;
	return request_return(SCREEN_CONTROL_SETTINGS);
}

static float spread_of(const struct touch_point p[CALIBRATION_POINTS])
{
	return (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[2].x - p[0].x) * (p[1].y - p[0].y);
}

/* By Cramer's rule: row[0] x + row[1] y + row[2] = wanted, at each reading. */
static void solve(const struct touch_point p[CALIBRATION_POINTS],
		  const float wanted[CALIBRATION_POINTS], float row[3])
{
	float first = wanted[1] - wanted[0];
	float second = wanted[2] - wanted[0];
	row[0] = (first * (p[2].y - p[0].y) - second * (p[1].y - p[0].y)) / spread_of(p);
	row[1] = (second * (p[1].x - p[0].x) - first * (p[2].x - p[0].x)) / spread_of(p);
	row[2] = wanted[0] - row[0] * p[0].x - row[1] * p[0].y;
}

static struct request finish(struct calibration *state, const struct model *model)
{
	if (fabsf(spread_of(state->readings)) < SPREAD_MIN) {
		*state = (struct calibration){.failed = true};
		return request_of(REQUEST_HANDLED);
	}
	float across[CALIBRATION_POINTS];
	float down[CALIBRATION_POINTS];
	for (int i = 0; i < CALIBRATION_POINTS; i++) {
		struct point pixel = view_layout_to_panel(&model->view, cross_at(model, i));
		across[i] = (float)pixel.x / (float)model->view.panel.x;
		down[i] = (float)pixel.y / (float)model->view.panel.y;
	}
	struct request request = {.kind = REQUEST_SET,
				  .change = {SETTING_TOUCH_MATRIX, .value.number = 1}};
	solve(state->readings, across, &request.change.value.matrix.entries[0]);
	solve(state->readings, down, &request.change.value.matrix.entries[3]);
	return request;
}

static struct request take_input(const struct context *context, const struct input *input)
{
	struct calibration *state = state_of(context);
	if (input_accepts(input) || input_is_press_of(input, ACTION_BACK))
		return give_up(context);
	if (input->kind == INPUT_TOUCH)
		state->finger = input->finger + 1;
	bool lifts = input->kind == INPUT_TAP || input->kind == INPUT_LIFT;
	if (!lifts || state->finger != input->finger + 1)
		return request_of(REQUEST_NONE);

	state->finger = 0;
	state->failed = false;
	state->readings[state->count++] = input->raw;
	screen_set_timer(context, WAIT_MS);
	return state->count == CALIBRATION_POINTS ? finish(state, context->model)
						  : request_of(REQUEST_HANDLED);
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct calibration *state = state_of(context);
	struct point at = cross_at(context->model, state->count);
	int side = layout_down(layout, TEXT_FIGURE);
	draw_marker(layout, (struct rect){at.x - side / 2, at.y - side / 2, side, side},
		    MARKER_PLUS, style_of(TEXT_FIGURE, COLOUR_EMPHASIS));

	struct rect area = rect_centred(layout->page, layout->page.w, layout_down(layout, 80));
	draw_heading(layout, &area, layout_word(layout, WORD_CALIBRATE), TEXT_HEADING);
	draw_text(layout, cut_bottom(&area, layout_line(layout, TEXT_BODY), 0),
		  phrase_of_page(layout->language, state->count, CALIBRATION_POINTS).text,
		  style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	draw_paragraph(
		layout, area,
		layout_word(layout, state->failed ? WORD_CALIBRATION_FAILED : WORD_TOUCH_THE_CROSS),
		style_of(TEXT_BODY, COLOUR_TEXT));
}

const struct screen screen_calibrate = {
	.enter = enter,
	.timer = give_up,
	.input = take_input,
	.draw = draw,
};
