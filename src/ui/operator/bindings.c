/* The list of actions, and the page that waits for a press to bind to one. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

#define WAIT_SECONDS 10
#define ENTRY_PLAYER (ENTRY_OWN + TASK_DELETE_SCORE)
#define TARGET_CANCEL 1

static void enter_list(struct ui *ui, const struct model *model)
{
	(void)model;
	ui->page = ui->focus >= ENTRY_SETTING + (int)setting_bind(1, 0) && ui->focus < ENTRY_OWN;
}

static void list(const struct ui *ui, const struct model *model, struct menu *menu)
{
	menu_add(menu, ENTRY_PLAYER, ENTRY_OPTION, WORD_FOR_PLAYER)->value =
		phrase_of_number(ui->page + 1);
	for (enum action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
		enum setting setting = setting_bind(ui->page, action);
		struct menu_entry *entry = setting_entry_add(menu, model, setting);
		entry->note = WORD_ABOUT_BINDING;
		setting_entry_lock(entry, model, setting);
	}
	menu_add(menu, ENTRY_OWN + TASK_RESET_BINDINGS, ENTRY_HALF, WORD_DEFAULT_CONTROLS);
	menu_add(menu, ENTRY_BACK, ENTRY_HALF, WORD_BACK);
}

static struct request take_pick(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	if (pick.id == ENTRY_PLAYER)
		ui->page = !ui->page;
	else if (pick.id >= ENTRY_OWN)
		return request_show(SCREEN_CONFIRM, TASK_RESET_BINDINGS);
	else if (!settings_is_locked(&model->settings, (enum setting)(pick.id - ENTRY_SETTING)))
		return request_show(SCREEN_BIND, pick.id - ENTRY_SETTING);
	return request_of(REQUEST_NONE);
}

static void draw_list(const struct ui *ui, const struct model *model, const struct layout *layout,
		      const struct menu *menu)
{
	page_draw_menu(ui, model, layout, menu, WORD_BINDINGS);
}

const struct screen screen_bindings = {
	OPERATOR_PAGE(SCREEN_CONTROL_SETTINGS),
	.enter = enter_list,
	.menu = list,
	.pick = take_pick,
	.draw = draw_list,
};

static void start_waiting(struct ui *ui, const struct model *model)
{
	page_start_timer(ui, model, WAIT_SECONDS);
}

static struct request timer(struct ui *ui, const struct model *model)
{
	return page_timer_runs_out(ui, model) ? request_return(SCREEN_BINDINGS)
					      : request_of(REQUEST_NONE);
}

static struct request take_press(struct ui *ui, const struct model *model,
				 const struct input *input)
{
	/* The service key may be the only way in here, so it takes no other job: it cancels. */
	bool binds_service = setting_bind_action((enum setting)ui->argument) == ACTION_SERVICE;
	(void)model;
	if (input_taps(input, TARGET_CANCEL) ||
	    (input_means(input, ACTION_SERVICE) && !binds_service))
		return request_return(SCREEN_BINDINGS);
	if (input->kind != INPUT_PRESS || input->repeat || !input->control)
		return request_of(REQUEST_NONE);
	return (struct request){
		.kind = REQUEST_SET,
		.setting = (enum setting)ui->argument,
		.value.binding = {.replaces_default = true,
				  .count = 1,
				  .controls = {input->control}},
	};
}

static void draw_prompt(const struct ui *ui, const struct model *model, const struct layout *layout,
			const struct menu *menu)
{
	(void)menu;
	enum setting binding = (enum setting)ui->argument;
	struct rect area =
		page_frame(layout, model, WORD_BINDINGS,
			   phrase_counting(layout->language, WORD_CANCELS_IN, ui->page).text);
	page_draw_touch_button(layout, &area, WORD_CANCEL, TARGET_CANCEL);
	area = rect_centred(area, area.w, min_int(area.h, layout_down(layout, 60)));
	draw_paragraph(layout, cut_top(&area, area.h / 3, 0), layout_word(layout, WORD_PRESS_FOR),
		       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	struct phrase action = phrase_join(
		phrase_counting(layout->language, WORD_PLAYER, setting_bind_player(binding) + 1),
		phrase_of_word(layout->language, setting_label(binding)));
	draw_text(layout, area, action.text, style_of(TEXT_HEADING, COLOUR_EMPHASIS));
}

const struct screen screen_bind = {
	OPERATOR_PAGE(SCREEN_NONE), .enter = start_waiting, .timer = timer,
	.input = take_press,        .draw = draw_prompt,
};
