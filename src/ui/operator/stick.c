/* The page that says how a job on a USB stick is going, and the one on which a backup is chosen. */

#include "ui/widgets/page.h"

static const enum word outcomes[STICK_OUTCOME_COUNT] = {
	[STICK_WORKING] = WORD_STICK_WORKING,
	[STICK_DONE] = WORD_STICK_SAVED,
	[STICK_MISSING] = WORD_STICK_MISSING,
	[STICK_SEVERAL] = WORD_STICK_SEVERAL,
	[STICK_WRONG_FILE_SYSTEM] = WORD_STICK_WRONG_FILE_SYSTEM,
	[STICK_READ_ONLY] = WORD_STICK_READ_ONLY,
	[STICK_FULL] = WORD_STICK_FULL,
	[STICK_FAILED] = WORD_STICK_FAILED,
	[STICK_NO_SERVICE] = WORD_STICK_NO_SERVICE,
	[STICK_NO_BACKUPS] = WORD_STICK_NO_BACKUPS,
	[STICK_BACKUP_DAMAGED] = WORD_BACKUP_DAMAGED,
	[STICK_BACKUP_NEWER] = WORD_BACKUP_NEWER,
};

static bool is_working(const struct model *model)
{
	return model->stick.outcome == STICK_WORKING;
}

static void list_outcome(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	struct task again = {.kind = model->stick_task == STICK_SAVE ? TASK_SAVE_BACKUP
								     : TASK_LIST_BACKUPS};
	if (is_working(model))
		return;
	menu_add_back(menu, ENTRY_HALF);
	if (model->stick.outcome != STICK_DONE)
		menu_add(menu, ENTRY_HALF, WORD_TRY_AGAIN,
			 (struct request){REQUEST_TASK, .task = again});
}

/* Back must not lead away from a stick that is being written to. */
static struct request ignore_while_working(const struct context *context, const struct input *input)
{
	return request_if(is_working(context->model) && input_is_press_of(input, ACTION_BACK),
			  REQUEST_HANDLED);
}

static enum word outcome_word(const struct model *model)
{
	const struct stick_result *stick = &model->stick;
	if (stick->outcome == STICK_DONE && model->stick_task == STICK_RESTORE)
		return WORD_STICK_RESTORED;
	if (stick->outcome == STICK_WRONG_FILE_SYSTEM && !stick->detail[0])
		return WORD_STICK_UNFORMATTED;
	return outcomes[stick->outcome];
}

static void draw_outcome(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct stick_result *stick = &model->stick;
	bool is_done = stick->outcome == STICK_DONE;
	bool may_pull = !is_working(model) && stick->outcome != STICK_MISSING;
	struct rect area =
		page_frame(layout, model, WORD_USB_STICK,
			   layout_word(layout, may_pull ? WORD_STICK_MAY_GO : WORD_NONE));
	if (!is_working(model))
		area = page_draw_buttons(layout, context->menu, area);
	area = middle_row(area, layout_down(layout, 100));
	struct layout verbatim = layout_verbatim(layout);
	if (is_done && stick->has_own_files)
		draw_paragraph(layout, cut_bottom(&area, area.h / 3, 0),
			       layout_word(layout, WORD_COPY_BY_HAND),
			       style_of(TEXT_BODY, COLOUR_EMPHASIS));
	if (is_done)
		draw_paragraph(&verbatim, cut_bottom(&area, area.h * 2 / 5, 0), stick->detail,
			       style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	struct phrase text =
		phrase_fill(phrase_of_word(layout->language, outcome_word(model)), stick->detail);
	draw_paragraph(layout, area, text.text,
		       style_of(TEXT_LARGE, is_done ? COLOUR_TEXT : COLOUR_EMPHASIS));
}

const struct screen screen_stick = {
	.parent = SCREEN_OPERATOR,
	.input = ignore_while_working,
	.list = list_outcome,
	.draw = draw_outcome,
};

struct backup_choice {
	int place;
};
SCREEN_STATE(backup_choice);

static void enter_backups(const struct context *context)
{
	struct task last = context->ui->previous.task;
	state_of(context)->place = context->ui->previous.screen == SCREEN_CONFIRM ? last.place : 0;
}

static void list_backups(const struct context *context, struct menu *menu)
{
	const struct stick_result *stick = &context->model->stick;
	int place = state_of(context)->place;
	if (stick->count > 1)
		menu_add(menu, ENTRY_OPTION, WORD_BACKUP, request_of(REQUEST_HANDLED))->value =
			phrase_of_page(menu->language, place, stick->count);
	if (stick->backups[place].condition == STICK_DONE)
		menu_add(menu, ENTRY_HALF, WORD_RESTORE,
			 request_confirm((struct task){TASK_RESTORE_BACKUP, .place = place}));
	menu_add_back(menu, ENTRY_HALF);
}

static void change_backup(const struct context *context, int step)
{
	state_of(context)->place =
		wrap_int(state_of(context)->place + step, context->model->stick.count);
}

static struct phrase contents_of(enum language language, const struct backup_summary *backup)
{
	if (backup->condition != STICK_DONE)
		return phrase_of_word(language, outcomes[backup->condition]);
	struct phrase contents = phrase_counting(language, WORD_BACKUP_HOLDS, backup->best);
	return phrase_fill_number(phrase_fill_number(contents, backup->games), backup->credits);
}

static void draw_backups(const struct context *context, const struct layout *layout)
{
	const struct model *model = context->model;
	const struct backup_summary *backup = &model->stick.backups[state_of(context)->place];
	bool is_whole = backup->condition == STICK_DONE;
	struct phrase note = phrase_counting(layout->language,
					     model->stick.has_more ? WORD_MORE_BACKUPS : WORD_NONE,
					     STICK_BACKUPS_MAX);
	struct rect area = page_draw_buttons(layout, context->menu,
					     page_frame(layout, model, WORD_RESTORE, note.text));
	area = middle_row(area, layout_down(layout, 80));
	struct layout verbatim = layout_verbatim(layout);
	const char *name = backup->name[0] ? backup->name : layout_word(layout, WORD_SNAKE);
	struct phrase directory = phrase_of(backup->directory);
	text_replace_controls(directory.text);
	draw_paragraph(&verbatim, share_down(area, 0, 3, 0), is_whole ? name : "",
		       style_of(TEXT_LARGE, COLOUR_TEXT));
	draw_paragraph(&verbatim, share_down(area, 1, 3, 0), directory.text,
		       style_of(TEXT_SMALL, COLOUR_TEXT_SOFT));
	draw_paragraph(layout, share_down(area, 2, 3, 0),
		       contents_of(layout->language, backup).text,
		       style_of(TEXT_BODY, is_whole ? COLOUR_TEXT : COLOUR_EMPHASIS));
}

const struct screen screen_backups = {
	.parent = SCREEN_OPERATOR,
	.enter = enter_backups,
	.list = list_backups,
	.step = change_backup,
	.draw = draw_backups,
};
