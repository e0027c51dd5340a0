#include "pin_gate.h"

#include <string.h>

#define WRONG_PINS_MAX 5
#define LOCKED_MS MINUTE_MS

struct gate_answer pin_gate_ask(const struct pin_gate *gate, const struct model *model,
				bool by_service_key)
{
	const struct setting_value *pin = settings_pin(&model->settings);
	int line = model->config_faults.pin_line;
	if (pin->number == PIN_OFF)
		return (struct gate_answer){.screen =
						    by_service_key ? SCREEN_OPERATOR : SCREEN_NONE};
	if (pin->number == PIN_FAULTY)
		return (struct gate_answer){
			SCREEN_NONE, line ? NOTICE_LOCKED_BY_LINE : NOTICE_LOCKED_BY_FAULT, line};
	if (pin->number == PIN_LOST)
		return (struct gate_answer){.notice = NOTICE_LOCKED_BY_LOSS};
	if (pin->number == PIN_UNSET && !model_awaits_first_pin(model))
		return (struct gate_answer){.notice = NOTICE_LOCKED_UNTIL_RESTART};
	if (model->now < gate->locked_until)
		return (struct gate_answer){.notice = NOTICE_LOCKED_FOR_NOW};
	return (struct gate_answer){.screen = pin->number == PIN_SET ? SCREEN_PIN : SCREEN_NEW_PIN};
}

struct gate_answer pin_gate_try(struct pin_gate *gate, const struct setting_value *pin,
				const char *digits, int64_t now)
{
	bool is_right = pin->number == PIN_SET && strcmp(digits, pin->text) == 0;
	/* To wait for this is no quicker a way to guess than to sit out the lock. */
	if (now - gate->tried_at >= LOCKED_MS)
		gate->wrong_pins = 0;
	gate->tried_at = now;
	if (!is_right && ++gate->wrong_pins < WRONG_PINS_MAX)
		return (struct gate_answer){.notice = NOTICE_WRONG_PIN};
	gate->wrong_pins = 0;
	if (is_right)
		return (struct gate_answer){.screen = SCREEN_OPERATOR};
	gate->locked_until = now + LOCKED_MS;
	return (struct gate_answer){SCREEN_TITLE, .notice = NOTICE_LOCKED_FOR_NOW};
}

static bool has_either(const struct controls *controls, enum action one, enum action other)
{
	return controls_have_chord(controls, ACTION_BIT(one)) ||
	       controls_have_chord(controls, ACTION_BIT(other));
}

bool pin_gate_is_in_reach(const struct model *model)
{
	const struct controls *controls = &model->controls;
	if (model->plugged.count[DEVICE_TOUCHSCREEN] || model->plugged.cursor_shown)
		return true;
	bool can_ask =
		controls_have_chord(controls, ACTION_BIT(ACTION_SERVICE)) ||
		controls_have_chord(controls, ACTION_BIT(ACTION_DOWN) | ACTION_BIT(ACTION_CONFIRM));
	return can_ask && has_either(controls, ACTION_UP, ACTION_DOWN) &&
	       has_either(controls, ACTION_LEFT, ACTION_RIGHT) &&
	       has_either(controls, ACTION_CONFIRM, ACTION_START);
}
