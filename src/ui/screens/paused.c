#include "ui/widgets/dialog.h"
#include "ui/widgets/status.h"

static void list(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	menu_add(menu, ENTRY_LEAD, WORD_RESUME, request_of(REQUEST_RESUME));
	status_price(menu_add(menu, ENTRY_BUTTON, WORD_RESTART, request_again(model)), model,
		     model->session.run.game.params.players);
	menu_add(menu, ENTRY_BUTTON, WORD_TITLE, request_of(REQUEST_ABANDON));
}

static struct request take_input(const struct context *context, const struct input *input)
{
	(void)context;
	bool resumes = input_is_press_of(input, ACTION_PAUSE) ||
		       input_is_press_of(input, ACTION_START) ||
		       input_is_press_of(input, ACTION_BACK);
	return request_if(resumes, REQUEST_RESUME);
}

static void draw(const struct context *context, const struct layout *layout)
{
	struct dialog dialog = {.heading = phrase_of_word(layout->language, WORD_PAUSED)};
	dialog_draw(context, layout, &dialog);
}

const struct screen screen_paused = {.input = take_input, .list = list, .draw = draw};
