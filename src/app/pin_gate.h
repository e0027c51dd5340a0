#ifndef KMSNAKE_APP_PIN_GATE_H
#define KMSNAKE_APP_PIN_GATE_H

/* The keypad before a kiosk's operator menu. store/policy.h decides who gets as far as that. */

#include "kmsnake/model/model.h"
#include "kmsnake/model/screens.h"

struct pin_gate {
	bool is_open;
	enum screen_id keypad; /* the one that was shown */
	int wrong_pins;
	int64_t tried_at, locked_until;
};

struct gate_answer {
	enum screen_id screen; /* SCREEN_OPERATOR lets them in; SCREEN_NONE changes nothing */
	enum notice_kind notice;
	int number; /* the notice's */
};

struct gate_answer pin_gate_ask(const struct pin_gate *gate, const struct model *model,
				bool by_service_key);

/* `pin` is the value of the setting. */
struct gate_answer pin_gate_try(struct pin_gate *gate, const struct setting_value *pin,
				const char *digits, int64_t now);

/* Whether what is plugged in could both ask for the keypad and enter any PIN on it. */
bool pin_gate_is_in_reach(const struct model *model);

#endif
