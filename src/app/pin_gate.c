#include "pin_gate.h"

#include <string.h>

#define WRONG_PINS_MAX 5
#define LOCKED_MS MINUTE_MS

struct gate_answer pin_gate_ask(const struct pin_gate *gate, const struct model *model,
				bool by_service_key)
{
	int line = model->config_faults.first[0].line;
	switch (model_menu_access(model)) {
	case ACCESS_BY_SERVICE_KEY:
		return (struct gate_answer){.screen =
						    by_service_key ? SCREEN_OPERATOR : SCREEN_NONE};
	case ACCESS_BY_PIN:
		return model->now < gate->locked_until
			       ? (struct gate_answer){.notice = NOTICE_LOCKED_FOR_NOW}
			       : (struct gate_answer){.screen = SCREEN_PIN};
	case ACCESS_BY_CHOOSING_PIN:
		return (struct gate_answer){.screen = SCREEN_NEW_PIN};
	case ACCESS_LOCKED_BY_FAULT:
		return (struct gate_answer){
			SCREEN_NONE, line ? NOTICE_LOCKED_BY_LINE : NOTICE_LOCKED_BY_FAULT, line};
	case ACCESS_LOCKED_UNTIL_RESTART:
		return (struct gate_answer){.notice = NOTICE_LOCKED_UNTIL_RESTART};
	case ACCESS_LOCKED_BY_LOSS:
	case ACCESS_LOCKED_BY_MONEY:
	case ACCESS_LOCKED_BY_AGE:
		break;
	}
	return (struct gate_answer){.notice = NOTICE_LOCKED_WITHOUT_PIN};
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
