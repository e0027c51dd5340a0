/* The list of actions, and the page that waits for a press to bind to one. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

#define WAIT_SECONDS 10
#define TARGET_CANCEL 1

struct bindings {
	int player;
	bool was_refused;
};
SCREEN_STATE(bindings);

static void enter_list(const struct context *context)
{
	enum setting last = context->ui->previous.setting;
	state_of(context)->player = setting_is_binding(last) ? setting_bind_player(last) : 0;
}

static void list(const struct context *context, struct menu *menu)
{
	int player = state_of(context)->player;
	menu_add(menu, ENTRY_OPTION, WORD_FOR_PLAYER, request_of(REQUEST_HANDLED))->value =
		phrase_of_number(player + 1);
	for (enum action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
		struct menu_entry *entry = setting_entry_add(
			menu, context->model, setting_bind(player, action), REQUEST_SHOW);
		entry->note = WORD_ABOUT_BINDING;
		setting_entry_lock(entry, context->model);
	}
	menu_add(menu, ENTRY_HALF, WORD_DEFAULT_CONTROLS,
		 request_confirm((struct task){.kind = TASK_RESET_BINDINGS}));
	menu_add_back(menu, ENTRY_HALF);
}

static void change_player(const struct context *context, int step)
{
	state_of(context)->player = wrap_int(state_of(context)->player + step, PLAYERS_MAX);
}

const struct screen screen_bindings = {
	.parent = SCREEN_CONTROL_SETTINGS,
	.heading = WORD_BINDINGS,
	.enter = enter_list,
	.list = list,
	.step = change_player,
};

static void start_waiting(const struct context *context)
{
	page_start_timer(context, WAIT_SECONDS);
}

static struct request timer(const struct context *context)
{
	return page_timer_runs_out(context) ? request_return(SCREEN_BINDINGS)
					    : request_of(REQUEST_NONE);
}

static struct request take_press(const struct context *context, const struct input *input)
{
	/* The service key may be the only way in here, so it takes no other job: it cancels. */
	bool binds_service = setting_bind_action(context->ui->opened_by.setting) == ACTION_SERVICE;
	if (input_taps(input, TARGET_CANCEL) ||
	    (input_means(input, ACTION_SERVICE) && !binds_service))
		return request_return(SCREEN_BINDINGS);
	if (input->kind != INPUT_PRESS || input->repeat || !input->control)
		return request_of(REQUEST_NONE);
	struct request request = {REQUEST_SET, .change.setting = context->ui->opened_by.setting};
	struct binding *binding = &request.change.value.binding;
	/* On every device, the coin's control would give games to whoever has the same button. */
	if (setting_bind_action(request.change.setting) == ACTION_COIN)
		binding->named[binding->named_count++] =
			controls_name_switch(&context->model->controls, switch_id_of(input));
	else
		*binding = (struct binding){true, 1, .controls = {input->control}};
	state_of(context)->was_refused = settings_binding_is_overruled(
		&context->model->settings, request.change.setting, binding);
	return state_of(context)->was_refused ? request_of(REQUEST_HANDLED) : request;
}

static void draw_prompt(const struct context *context, const struct layout *layout)
{
	enum setting binding = context->ui->opened_by.setting;
	struct rect area = page_frame(
		layout, context->model, WORD_BINDINGS,
		phrase_counting(layout->language, WORD_CANCELS_IN, context->ui->seconds_left).text);
	page_draw_touch_button(layout, &area, WORD_CANCEL, TARGET_CANCEL);
	area = middle_row(area, layout_down(layout, 60));
	draw_paragraph(layout, cut_top(&area, area.h / 3, 0),
		       layout_word(layout, state_of(context)->was_refused ? WORD_BOUND_BY_FILE
									  : WORD_PRESS_FOR),
		       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
	struct phrase action = phrase_join(
		phrase_counting(layout->language, WORD_PLAYER, setting_bind_player(binding) + 1),
		phrase_of_word(layout->language, setting_label(binding)));
	draw_text(layout, area, action.text, style_of(TEXT_HEADING, COLOUR_EMPHASIS));
}

const struct screen screen_bind = {
	.enter = start_waiting,
	.timer = timer,
	.input = take_press,
	.draw = draw_prompt,
};
