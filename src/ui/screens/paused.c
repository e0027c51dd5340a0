#include "ui/widgets/dialog.h"
#include "ui/widgets/status.h"

enum {
	ENTRY_RESUME = ENTRY_OWN,
	ENTRY_RESTART,
	ENTRY_TITLE,
};

static void list(const struct ui *ui, const struct model *model, struct menu *menu)
{
	(void)ui;
	menu_add(menu, ENTRY_RESUME, ENTRY_LEAD, WORD_RESUME);
	status_price(menu_add(menu, ENTRY_RESTART, ENTRY_BUTTON, WORD_RESTART), model,
		     model->session.run.game.params.players);
	menu_add(menu, ENTRY_TITLE, ENTRY_BUTTON, WORD_TITLE);
}

static struct request take_input(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	(void)ui, (void)model;
	bool resumes = input_is_press_of(input, ACTION_PAUSE) ||
		       input_is_press_of(input, ACTION_START) ||
		       input_is_press_of(input, ACTION_BACK);
	return request_of(resumes ? REQUEST_RESUME : REQUEST_NONE);
}

static struct request take_pick(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	(void)ui;
	if (pick.id == ENTRY_RESTART)
		return request_again(model);
	return request_of(pick.id == ENTRY_RESUME ? REQUEST_RESUME : REQUEST_ABANDON);
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	struct dialog dialog = {.heading = phrase_of_word(layout->language, WORD_PAUSED)};
	dialog_draw(ui, model, layout, menu, &dialog);
}

const struct screen screen_paused = {
	.name = "paused",
	.traits = SCREEN_IN_GAME,
	.input = take_input,
	.menu = list,
	.pick = take_pick,
	.draw = draw,
};
