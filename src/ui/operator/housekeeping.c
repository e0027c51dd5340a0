/* The tasks, the list from which a score is deleted, and the question before what cannot be
 * undone. */

#include "ui/widgets/hints.h"
#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

static void list_tasks(const struct context *context, struct menu *menu)
{
	const struct model *model = context->model;
	menu_add(menu, ENTRY_FACT, WORD_ADD_CREDIT,
		 (struct request){REQUEST_TASK, .task.kind = TASK_ADD_CREDIT})
		->value =
		phrase_counting(menu->language, WORD_CREDITS, model->records.wallet.credits);
	menu_add(menu, ENTRY_BUTTON, WORD_CLEAR_CREDITS,
		 request_confirm((struct task){.kind = TASK_CLEAR_CREDITS}));
	menu_add(menu, ENTRY_BUTTON, WORD_DELETE_SCORE, request_show(SCREEN_DELETE_SCORE));
	menu_add(menu, ENTRY_BUTTON, WORD_RESET_SCORES,
		 request_confirm((struct task){.kind = TASK_RESET_SCORES}));
	menu_add(menu, ENTRY_BUTTON, WORD_RESET_BOOKS,
		 request_confirm((struct task){.kind = TASK_RESET_BOOKS}));
	menu_add(menu, ENTRY_BUTTON, WORD_RESET_SETTINGS,
		 request_confirm((struct task){.kind = TASK_RESET_SETTINGS}));
	struct request change_pin = request_edit(SCREEN_NEW_PIN, SETTING_OPERATOR_PIN);
	if (model_is_kiosk(model))
		setting_entry_lock(menu_add(menu, ENTRY_BUTTON, WORD_CHANGE_PIN, change_pin),
				   model);
	menu_add_back(menu, ENTRY_BUTTON);
}

const struct screen screen_housekeeping = {
	.parent = SCREEN_OPERATOR, .heading = WORD_HOUSEKEEPING, .list = list_tasks};

struct score_list {
	enum rules rules;
};
SCREEN_STATE(score_list);

static struct phrase name_of_score(const struct score_table *table, int place)
{
	const struct score *score = &table->entries[place];
	struct phrase name = phrase_counting(LANGUAGE_ENGLISH, WORD_RANKED, place + 1);
	return phrase_fill_number(phrase_fill(name, score_initials(score)), score->points);
}

static void enter_scores(const struct context *context)
{
	struct task last = context->ui->previous.task;
	state_of(context)->rules =
		last.kind ? last.rules : (enum rules)model_setting(context->model, SETTING_RULES);
}

static void list_scores(const struct context *context, struct menu *menu)
{
	struct task task = {TASK_DELETE_SCORE, state_of(context)->rules, 0};
	const struct score_table *table = &context->model->records.tables[task.rules];
	menu_add(menu, ENTRY_OPTION, setting_label(SETTING_RULES), request_of(REQUEST_HANDLED))
		->value = phrase_of_word(menu->language, rules_word(task.rules));
	for (; task.place < table->count; task.place++)
		menu_add(menu, ENTRY_HALF, WORD_NONE, request_confirm(task))->label =
			name_of_score(table, task.place);
	if (table->count)
		menu_add(menu, ENTRY_BUTTON, WORD_CLEAR_TABLE,
			 request_confirm((struct task){TASK_CLEAR_TABLE, task.rules, 0}));
	menu_add_back(menu, ENTRY_BUTTON);
}

static void change_rules(const struct context *context, int step)
{
	state_of(context)->rules =
		(enum rules)wrap_int((int)state_of(context)->rules + step, RULES_COUNT);
}

const struct screen screen_delete_score = {.parent = SCREEN_HOUSEKEEPING,
					   .heading = WORD_DELETE_SCORE,
					   .enter = enter_scores,
					   .list = list_scores,
					   .step = change_rules};

static void list_answers(const struct context *context, struct menu *menu)
{
	menu_add(menu, ENTRY_HALF, WORD_CANCEL, request_return(context->ui->previous.screen));
	menu_add(menu, ENTRY_HALF, WORD_YES,
		 (struct request){REQUEST_TASK, .task = context->ui->opened_by.task});
}

static struct request take_back(const struct context *context, const struct input *input)
{
	return input_is_press_of(input, ACTION_BACK) ? request_return(context->ui->previous.screen)
						     : request_of(REQUEST_NONE);
}

static struct phrase question_of(struct task task, const struct model *model)
{
	static const enum word questions[] = {
#define TASK(id, question) WORD_##question,
#include "kmsnake/model/task_list.h"
#undef TASK
	};
	enum language language = model_language(model);
	struct phrase subject = phrase_of_word(language, rules_word(task.rules));
	if (task.kind == TASK_DELETE_SCORE)
		subject = name_of_score(&model->records.tables[task.rules], task.place);
	return phrase_fill(phrase_of_word(language, questions[task.kind]), subject.text);
}

static void draw_question(const struct context *context, const struct layout *layout)
{
	struct rect area = page_frame(layout, context->model, WORD_ARE_YOU_SURE, "");
	area = middle_row(area, layout_down(layout, 100));
	draw_paragraph(layout, page_draw_buttons(layout, context->menu, area),
		       question_of(context->ui->opened_by.task, context->model).text,
		       style_of(TEXT_LARGE, COLOUR_TEXT));
}

const struct screen screen_confirm = {
	.input = take_back, .list = list_answers, .draw = draw_question};
