/* A change that could lock the operator out is in force, and undoes itself unless it is kept. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

enum {
	ENTRY_KEEP = ENTRY_OWN,
	ENTRY_UNDO,
};

static void enter(struct ui *ui, const struct model *model)
{
	page_start_timer(ui, model, TRIAL_SECONDS);
}

static struct request timer(struct ui *ui, const struct model *model)
{
	return request_of(page_timer_runs_out(ui, model) ? REQUEST_UNDO : REQUEST_NONE);
}

/* Keep is never first: reaching it is the proof that the controls still work. */
static void list(const struct ui *ui, const struct model *model, struct menu *menu)
{
	enum setting setting = (enum setting)ui->argument;
	bool has_row = setting != SETTING_TOUCH_MATRIX && setting != SETTING_COUNT;
	if (has_row)
		setting_entry_add(menu, model, setting);
	else
		menu_add(menu, ENTRY_UNDO, ENTRY_HALF, WORD_UNDO);
	menu_add(menu, ENTRY_KEEP, ENTRY_HALF, WORD_KEEP);
	if (has_row)
		menu_add(menu, ENTRY_UNDO, ENTRY_HALF, WORD_UNDO);
}

static struct request take_input(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	(void)ui, (void)model;
	return request_of(input_is_press_of(input, ACTION_BACK) ? REQUEST_UNDO : REQUEST_NONE);
}

static struct request take_pick(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	if (pick.id >= ENTRY_OWN)
		return request_of(pick.id == ENTRY_KEEP ? REQUEST_KEEP : REQUEST_UNDO);
	if (setting_is_binding((enum setting)ui->argument))
		return request_of(REQUEST_NONE);
	return setting_entry_step(model, pick, REQUEST_SET);
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	struct phrase note = phrase_counting(layout->language, WORD_UNDONE_IN, ui->page);
	struct rect area = page_frame(layout, model, WORD_KEEP_CHANGE, note.text);
	menu_draw(layout, layout_column(layout, area, 220), menu, ui->focus);
}

const struct screen screen_trial = {
	OPERATOR_PAGE(SCREEN_NONE),
	.enter = enter,
	.timer = timer,
	.input = take_input,
	.menu = list,
	.pick = take_pick,
	.draw = draw,
};
