#ifndef KMSNAKE_APP_OPERATOR_H
#define KMSNAKE_APP_OPERATOR_H

/* The way into the operator's menu, and what is done there. */

#include "app_state.h"

void operator_ask_to_enter(struct app *app, bool by_service_key);
void operator_hold_corner(struct app *app);
void operator_try_pin(struct app *app, const char *digits);

/* At the keypad a calibration lasts for as long as somebody is entering the PIN with it. */
int64_t operator_keypad_trial_due(const struct app *app);
void operator_undo_keypad_trial(struct app *app);

void operator_set(struct app *app, enum setting setting, const struct setting_value *value);
void operator_end_trial(struct app *app, bool keep, enum screen_id next);
void operator_do_task(struct app *app, struct task task);

#endif
