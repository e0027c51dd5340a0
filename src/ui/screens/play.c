/* The countdown and the game itself, which look and steer alike. */

#include "ui/screen.h"
#include "ui/widgets/countdown.h"
#include "ui/widgets/playfield.h"

static struct request take_input(const struct context *context, const struct input *input)
{
	enum direction direction = input_direction(input);
	if (direction != DIRECTION_COUNT)
		return (struct request){.kind = REQUEST_STEER, .direction = direction};

	/* On a kiosk people drum on the buttons, so there confirm must be held. */
	bool confirmed = input_means(input, ACTION_CONFIRM) &&
			 input->repeat == model_is_kiosk(context->model);
	if (confirmed || input_is_press_of(input, ACTION_BACK))
		return request_of(REQUEST_PAUSE);
	return playfield_take_pause(context, input);
}

static void draw_play(const struct context *context, const struct layout *layout)
{
	struct rect board = playfield_draw(layout, context->model);
	if (context->model->current.run.wait)
		countdown_draw_prompt(layout, board, context->model);
}

static void draw_countdown(const struct context *context, const struct layout *layout)
{
	countdown_draw(layout, playfield_draw(layout, context->model), context->model);
}

const struct screen screen_countdown = {.input = take_input, .draw = draw_countdown};

const struct screen screen_play = {.input = take_input, .draw = draw_play};
