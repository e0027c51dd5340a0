/* The tasks, the list from which a score is deleted, and the question before any deletion. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"
#include "ui/widgets/status.h"

#define ENTRY_OF(task) (ENTRY_OWN + (int)(task))
#define ENTRY_RULES (ENTRY_SETTING + SETTING_RULES)

enum {
	ENTRY_CANCEL = ENTRY_OWN,
	ENTRY_YES,
};

static struct request request_task(int task)
{
	return (struct request){.kind = REQUEST_TASK, .number = task};
}

static void list_tasks(const struct ui *ui, const struct model *model, struct menu *menu)
{
	(void)ui;
	menu_add(menu, ENTRY_OF(TASK_ADD_CREDIT), ENTRY_FACT, WORD_ADD_CREDIT)->value =
		phrase_counting(menu->language, WORD_CREDITS, model->records.credits);
	menu_add(menu, SCREEN_DELETE_SCORE, ENTRY_BUTTON, WORD_DELETE_SCORE);
	menu_add(menu, ENTRY_OF(TASK_RESET_SCORES), ENTRY_BUTTON, WORD_RESET_SCORES);
	menu_add(menu, ENTRY_OF(TASK_RESET_BOOKS), ENTRY_BUTTON, WORD_RESET_BOOKS);
	menu_add(menu, ENTRY_OF(TASK_RESET_SETTINGS), ENTRY_BUTTON, WORD_RESET_SETTINGS);
	if (model_is_kiosk(model)) {
		bool locked = settings_is_locked(&model->settings, SETTING_OPERATOR_PIN);
		int id = locked ? ENTRY_SETTING + SETTING_OPERATOR_PIN : SCREEN_NEW_PIN;
		setting_entry_lock(menu_add(menu, id, ENTRY_BUTTON, WORD_CHANGE_PIN), model,
				   SETTING_OPERATOR_PIN);
	}
	menu_add(menu, ENTRY_BACK, ENTRY_BUTTON, WORD_BACK);
}

static struct request pick_task(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	(void)model;
	if (pick.id == ENTRY_RULES)
		ui->page = (ui->page + 1) % RULES_COUNT;
	if (pick.id < ENTRY_OWN)
		return request_of(REQUEST_NONE);
	int task = pick.id - ENTRY_OWN;
	return task == TASK_ADD_CREDIT ? request_task(task) : request_show(SCREEN_CONFIRM, task);
}

static void draw_tasks(const struct ui *ui, const struct model *model, const struct layout *layout,
		       const struct menu *menu)
{
	page_draw_menu(ui, model, layout, menu,
		       ui->screen == SCREEN_DELETE_SCORE ? WORD_DELETE_SCORE : WORD_HOUSEKEEPING);
}

const struct screen screen_housekeeping = {
	OPERATOR_PAGE(SCREEN_OPERATOR),
	.menu = list_tasks,
	.pick = pick_task,
	.draw = draw_tasks,
};

static struct phrase name_of_score(const struct score_table *table, int place)
{
	const struct score *score = &table->entries[place];
	struct phrase name = phrase_counting(LANGUAGE_ENGLISH, WORD_RANKED, place + 1);
	return phrase_fill_number(phrase_fill(name, score_initials(score)), score->points);
}

static void enter_scores(struct ui *ui, const struct model *model)
{
	int entry = ui->focus - ENTRY_OF(TASK_DELETE_SCORE);
	ui->page = entry >= 0 ? entry / SCORES_MAX : model_setting(model, SETTING_RULES);
}

static void list_scores(const struct ui *ui, const struct model *model, struct menu *menu)
{
	const struct score_table *table = &model->records.tables[ui->page];
	menu_add(menu, ENTRY_RULES, ENTRY_OPTION, WORD_RULES)->value =
		phrase_of_word(menu->language, rules_word((enum rules)ui->page));
	for (int place = 0; place < table->count; place++) {
		int id = ENTRY_OF(TASK_DELETE_SCORE) + ui->page * SCORES_MAX + place;
		menu_add(menu, id, ENTRY_HALF, WORD_NONE)->label = name_of_score(table, place);
	}
	menu_add(menu, ENTRY_BACK, ENTRY_BUTTON, WORD_BACK);
}

const struct screen screen_delete_score = {
	OPERATOR_PAGE(SCREEN_HOUSEKEEPING),
	.enter = enter_scores,
	.menu = list_scores,
	.pick = pick_task,
	.draw = draw_tasks,
};

static void list_answers(const struct ui *ui, const struct model *model, struct menu *menu)
{
	(void)ui, (void)model;
	menu_add(menu, ENTRY_CANCEL, ENTRY_HALF, WORD_CANCEL);
	menu_add(menu, ENTRY_YES, ENTRY_HALF, WORD_YES);
}

static struct request take_back(struct ui *ui, const struct model *model, const struct input *input)
{
	(void)model;
	return input_is_press_of(input, ACTION_BACK) ? request_return(ui->previous)
						     : request_of(REQUEST_NONE);
}

static struct request pick_answer(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	(void)model;
	return pick.id == ENTRY_YES ? request_task(ui->argument) : request_return(ui->previous);
}

static struct phrase question_of(int task, const struct model *model)
{
	static const enum word questions[] = {
		[TASK_RESET_SCORES] = WORD_ASK_RESET_SCORES,
		[TASK_RESET_BOOKS] = WORD_ASK_RESET_BOOKS,
		[TASK_RESET_SETTINGS] = WORD_ASK_RESET_SETTINGS,
		[TASK_RESET_BINDINGS] = WORD_ASK_RESET_BINDINGS,
	};
	if (task < TASK_DELETE_SCORE)
		return phrase_of_word(model_language(model), questions[task]);
	int entry = task - TASK_DELETE_SCORE;
	const struct score_table *table = &model->records.tables[entry / SCORES_MAX];
	return phrase_fill(phrase_of_word(model_language(model), WORD_ASK_DELETE_SCORE),
			   name_of_score(table, entry % SCORES_MAX).text);
}

static void draw_question(const struct ui *ui, const struct model *model,
			  const struct layout *layout, const struct menu *menu)
{
	struct rect area = page_frame(layout, model, WORD_ARE_YOU_SURE, "");
	area = rect_centred(area, area.w, min_int(area.h, layout_down(layout, 100)));
	draw_paragraph(layout, page_draw_buttons(ui, layout, menu, area),
		       question_of(ui->argument, model).text, style_of(TEXT_LARGE, COLOUR_TEXT));
}

const struct screen screen_confirm = {
	OPERATOR_PAGE(SCREEN_NONE), .input = take_back,    .menu = list_answers,
	.pick = pick_answer,        .draw = draw_question,
};
