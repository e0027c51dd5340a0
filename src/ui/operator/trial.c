/* A change that could lock the operator out is in force, and undoes itself unless it is kept. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

static struct request end_trial(const struct context *context, enum request_kind kind)
{
	const struct destination *change = &context->ui->opened_by;
	struct request request = {kind, .to.screen = SCREEN_CONTROL_SETTINGS};
	if (change->task.kind == TASK_RESTORE_BACKUP)
		request.to.screen = SCREEN_STICK;
	else if (change->task.kind == TASK_RESET_SETTINGS)
		request.to.screen = SCREEN_HOUSEKEEPING;
	else if (change->task.kind == TASK_RESET_BINDINGS || setting_is_binding(change->setting))
		request.to.screen = SCREEN_BINDINGS;
	else if (setting_page(change->setting) == SETTING_PAGE_PICTURE)
		request.to.screen = SCREEN_PICTURE_SETTINGS;
	else if (setting_page(change->setting) == SETTING_PAGE_MACHINE ||
		 change->task.kind == TASK_TEACH_COIN)
		request.to.screen = SCREEN_MACHINE_SETTINGS;
	return request;
}

static void enter(const struct context *context)
{
	page_start_timer(context, TRIAL_SECONDS);
}

static struct request timer(const struct context *context)
{
	return end_trial(context, page_timer_runs_out(context) ? REQUEST_UNDO : REQUEST_NONE);
}

/* Keep is never first: reaching it is the proof that the controls still work. */
static void list(const struct context *context, struct menu *menu)
{
	const struct destination *change = &context->ui->opened_by;
	bool was_taught =
		change->task.kind == TASK_TEACH_PANEL || change->task.kind == TASK_TEACH_COIN;
	/* The button has been skipping steps, and one press too many must not undo them all. */
	if (was_taught)
		menu_add(menu, ENTRY_FACT, WORD_CONTROLS, request_of(REQUEST_NONE))->value =
			phrase_of_word(menu->language, WORD_FINISHED);
	else if (change->setting != SETTING_TOUCH_MATRIX && !change->task.kind)
		setting_entry_add(menu, context->model, change->setting,
				  setting_is_binding(change->setting) ? REQUEST_NONE : REQUEST_SET);
	bool has_row = menu->count > 0;
	if (!has_row)
		menu_add(menu, ENTRY_HALF, WORD_UNDO, end_trial(context, REQUEST_UNDO));
	menu_add(menu, ENTRY_HALF, WORD_KEEP, end_trial(context, REQUEST_KEEP));
	if (has_row)
		menu_add(menu, ENTRY_HALF, WORD_UNDO, end_trial(context, REQUEST_UNDO));
}

static struct request take_input(const struct context *context, const struct input *input)
{
	/* Not round by the top: the gesture that opens the menu needs Down. */
	if (!context->ui->focus && input_means(input, ACTION_UP))
		return request_of(REQUEST_HANDLED);
	return end_trial(context,
			 input_is_press_of(input, ACTION_BACK) ? REQUEST_UNDO : REQUEST_NONE);
}

static void draw(const struct context *context, const struct layout *layout)
{
	struct phrase note =
		phrase_counting(layout->language, WORD_UNDONE_IN, context->ui->seconds_left);
	struct rect area = page_frame(layout, context->model, WORD_KEEP_CHANGE, note.text);
	menu_draw(layout, layout_column(layout, area, 220), context->menu);
}

const struct screen screen_trial = {
	.enter = enter,
	.timer = timer,
	.input = take_input,
	.list = list,
	.draw = draw,
};
