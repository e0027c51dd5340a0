/* The countdown and the game itself, which look and steer alike. */

#include "ui/screen.h"
#include "ui/widgets/playfield.h"
#include "ui/widgets/rivals.h"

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

static void draw_play(const struct context *context, const struct layout *layout)
{
	playfield_draw(layout, context->model);
}

/* The number keeps clear of the heads, which the players are looking for. */
static void draw_countdown(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct game *game = &model->session.run.game;
	struct rect board = playfield_draw(layout, model);
	struct rect band =
		model_is_match(model)
			? rivals_draw_tags(layout, board, model)
			: share_down(board, game->snakes[0].head.y < game->board.height / 2, 2, 0);
	draw_disc(layout, band, board.w / 4, COLOUR_EMPHASIS,
		  phrase_of_number(model->session.run.count).text);
}

const struct screen screen_countdown = {.input = take_input, .draw = draw_countdown};

const struct screen screen_play = {.input = take_input, .draw = draw_play};
