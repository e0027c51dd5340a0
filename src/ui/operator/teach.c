/* The machine learns its controls: it asks for each switch in turn, and binds it by device. */

#include "ui/setting_words.h"
#include "ui/widgets/page.h"

#define WAIT_SECONDS 10
#define SECOND_SLOT_SECONDS 5
#define PULSES_END_MS 600 /* an acceptor may send several for one coin */
#define ECHO_MS (3 * SECOND_MS)
#define TARGET_SKIP 1

static const struct step {
	int player;
	enum action action;
} steps[] = {
	{0, ACTION_UP},      {0, ACTION_DOWN},  {0, ACTION_LEFT},    {0, ACTION_RIGHT},
	{0, ACTION_CONFIRM}, {0, ACTION_START}, {1, ACTION_UP},      {1, ACTION_DOWN},
	{1, ACTION_LEFT},    {1, ACTION_RIGHT}, {1, ACTION_CONFIRM}, {1, ACTION_START},
	{0, ACTION_COIN},    {0, ACTION_COIN},
};

enum {
	STEP_BUTTON = 4,
	STEP_COIN = COUNT_OF(steps) - 2,
	STEP_SECOND_SLOT,
	STEP_END,
};

struct lesson {
	int step;
	struct switch_id answers[STEP_END]; /* no device where a step was skipped */
	struct switch_id held;              /* the last answer, until it is let go */
	int64_t echoes_until; /* after that it is taken to be stuck, or wired to open */
	bool needs_trial;
	enum word refusal;
};
SCREEN_STATE(lesson);

static bool is_for_coin_only(const struct context *context)
{
	return context->ui->screen == SCREEN_TEACH_COIN;
}

static enum screen_id page_behind(const struct context *context)
{
	return is_for_coin_only(context) ? SCREEN_MACHINE_SETTINGS : SCREEN_CONTROL_SETTINGS;
}

static void enter(const struct context *context)
{
	state_of(context)->step = is_for_coin_only(context) ? STEP_COIN : 0;
	page_start_timer(context, WAIT_SECONDS);
}

/* Bindings that could lock the operator out must prove themselves. */
static struct request finish(const struct context *context)
{
	const struct lesson *lesson = state_of(context);
	struct request request = request_return(page_behind(context));
	if (lesson->needs_trial) {
		request = request_edit(SCREEN_TRIAL, context->ui->opened_by.setting);
		request.to.task.kind =
			is_for_coin_only(context) ? TASK_TEACH_COIN : TASK_TEACH_PANEL;
	} else if (lesson->answers[STEP_COIN].device) {
		request.kind = REQUEST_KEEP;
	}
	return request;
}

static void go_on(const struct context *context)
{
	struct lesson *lesson = state_of(context);
	lesson->refusal = WORD_NONE;
	lesson->step++;
	page_start_timer(context,
			 lesson->step == STEP_SECOND_SLOT ? SECOND_SLOT_SECONDS : WAIT_SECONDS);
	if (lesson->step == STEP_END)
		screen_set_timer(context, PULSES_END_MS);
}

static struct request skip(const struct context *context)
{
	if (state_of(context)->step >= STEP_COIN)
		return finish(context);
	go_on(context);
	return request_of(REQUEST_HANDLED);
}

static struct request timer(const struct context *context)
{
	bool is_over = state_of(context)->step == STEP_END || page_timer_runs_out(context);
	return is_over ? skip(context) : request_of(REQUEST_NONE);
}

/* Until there is a button that is known to be no answer, only waiting skips a step. */
static struct switch_id skip_button(const struct context *context)
{
	const struct lesson *lesson = state_of(context);
	if (lesson->step <= STEP_BUTTON)
		return (struct switch_id){0};
	return lesson->answers[STEP_BUTTON].device ? lesson->answers[STEP_BUTTON]
						   : context->model->menu_button;
}

/* Whoever is stepping through the prices means the stick neither to be the coin, nor to skip it. */
static bool works_menu(const struct context *context, const struct input *input)
{
	return is_for_coin_only(context) && input->player == 0 &&
	       input->actions & ACTION_DIRECTIONS;
}

/* Every button of a pad that has no job confirms, so that is no loss. */
static bool has_other_job(const struct model *model, const struct input *input)
{
	bool is_spare = input->control >= BTN_MISC &&
			controls_device_kind(&model->controls, input->device) == DEVICE_PAD &&
			!controls_is_bound(&model->controls, switch_id_of(input));
	return input->actions & ~ACTION_BIT(ACTION_COIN) &
	       ~(is_spare ? ACTION_BIT(ACTION_CONFIRM) : 0);
}

static struct request take_answer(const struct context *context, const struct input *input)
{
	struct lesson *lesson = state_of(context);
	const struct step *step = &steps[lesson->step];
	struct request request = {REQUEST_TEACH,
				  .change.setting = setting_bind(step->player, step->action)};
	struct binding *binding = &request.change.value.binding;
	if (lesson->step == STEP_SECOND_SLOT) {
		if (switch_id_is(lesson->answers[STEP_COIN], input))
			return request_of(REQUEST_NONE);
		*binding =
			*settings_menu_binding(&context->model->settings, request.change.setting);
	}
	binding->named[binding->named_count++] =
		controls_name_switch(&context->model->controls, switch_id_of(input));

	bool is_taken = false;
	for (int i = 0; i < lesson->step; i++)
		is_taken |= switch_id_is(lesson->answers[i], input);
	if (is_taken || settings_binding_is_overruled(&context->model->settings,
						      request.change.setting, binding)) {
		lesson->refusal = is_taken ? WORD_ALREADY_TAUGHT : WORD_BOUND_BY_FILE;
		return request_of(REQUEST_HANDLED);
	}
	lesson->answers[lesson->step] = lesson->held = switch_id_of(input);
	lesson->echoes_until = context->model->now + ECHO_MS;
	lesson->needs_trial |= step->action != ACTION_COIN || has_other_job(context->model, input);
	go_on(context);
	return request;
}

static struct request take_input(const struct context *context, const struct input *input)
{
	struct lesson *lesson = state_of(context);
	if (input->kind == INPUT_RELEASE && switch_id_is(lesson->held, input))
		lesson->held.device = 0;
	if (input_taps(input, TARGET_SKIP))
		return skip(context);
	if (input->kind != INPUT_PRESS || input->repeat || !input->control)
		return request_of(REQUEST_NONE);
	/* The service key may be the only way in here, so it takes no other job: it cancels. */
	if (input_means(input, ACTION_SERVICE))
		return (struct request){REQUEST_UNDO, .to.screen = page_behind(context)};
	if (input_means(input, ACTION_BACK) || switch_id_is(skip_button(context), input))
		return skip(context);
	if (works_menu(context, input))
		return lesson->step == STEP_COIN ? request_of(REQUEST_NONE) : skip(context);
	/* A lever that brushes a diagonal, or a switch that reports twice, gives one answer. */
	bool is_echo =
		lesson->held.device == input->device && context->model->now < lesson->echoes_until;
	return is_echo || lesson->step == STEP_END ? request_of(REQUEST_NONE)
						   : take_answer(context, input);
}

static enum word prompt_of(const struct lesson *lesson)
{
	if (lesson->step >= STEP_COIN)
		return lesson->step == STEP_COIN ? WORD_TEACH_COIN : WORD_TEACH_SECOND_SLOT;
	if (steps[lesson->step].action == ACTION_CONFIRM)
		return WORD_TEACH_BUTTON;
	return steps[lesson->step].action == ACTION_START ? WORD_TEACH_START : WORD_TEACH_DIRECTION;
}

static void draw(const struct context *context, const struct layout *layout)
{
	const struct lesson *lesson = state_of(context);
	enum language language = layout->language;
	enum word skipping = skip_button(context).device ? WORD_BUTTON_SKIPS : WORD_SKIPS_IN;
	struct phrase note =
		phrase_counting(language, lesson->step == STEP_END ? WORD_NONE : skipping,
				context->ui->seconds_left);
	struct rect area = page_frame(
		layout, context->model,
		is_for_coin_only(context) ? WORD_SET_UP_COIN : WORD_SET_UP_PANEL, note.text);
	page_draw_touch_button(layout, &area, WORD_SKIP, TARGET_SKIP);
	area = middle_row(area, layout_down(layout, 100));
	if (lesson->step == STEP_END) {
		draw_text(layout, area, layout_word(layout, WORD_FINISHED),
			  style_of(TEXT_HEADING, COLOUR_EMPHASIS));
		return;
	}
	const struct step *step = &steps[lesson->step];
	struct phrase whose = phrase_counting(
		language, step->action == ACTION_COIN ? WORD_NONE : WORD_PLAYER, step->player + 1);
	int line = area.h / 5;
	draw_text(layout, cut_top(&area, line, 0), whose.text,
		  style_of(TEXT_LARGE, step->player ? COLOUR_RIVAL : COLOUR_BODY));
	draw_paragraph(layout, cut_bottom(&area, line, 0), layout_word(layout, lesson->refusal),
		       style_of(TEXT_BODY, COLOUR_TEXT));
	if (ACTION_BIT(step->action) & ACTION_DIRECTIONS)
		draw_marker(layout, cut_bottom(&area, area.h / 2, 0), (enum marker)step->action,
			    style_of(TEXT_FIGURE, COLOUR_EMPHASIS));
	struct phrase prompt = phrase_fill(phrase_of_word(language, prompt_of(lesson)),
					   layout_word(layout, action_word(step->action)));
	draw_paragraph(layout, area, prompt.text, style_of(TEXT_HEADING, COLOUR_EMPHASIS));
}

const struct screen screen_teach_panel = {
	.enter = enter, .timer = timer, .input = take_input, .draw = draw};
const struct screen screen_teach_coin = {
	.enter = enter, .timer = timer, .input = take_input, .draw = draw};
