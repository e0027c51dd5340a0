/* The PIN gate of the operator's menu, and the settings that are changed behind it. */

#include <string.h>

#include "parts.h"

#define FIRST_PIN_WITHIN_MS (2 * MINUTE_MS)
#define WRONG_PINS_MAX 5
#define LOCKED_MS MINUTE_MS

static const struct setting_value *pin_of(const struct app *app)
{
	return settings_get(&app->model.settings, SETTING_OPERATOR_PIN);
}

/* A calibration made at the keypad has just proved itself. */
static void open_menu(struct app *app)
{
	app->pin_gate.is_open = true;
	app->pin_gate.wrong_pins = 0;
	settings_edit_end_trial(app, true);
	settings_edit_forget_visitor(app);
	navigation_show(app, SCREEN_OPERATOR, 0);
}

void pin_gate_close(struct app *app)
{
	app->pin_gate.is_open = false;
	app->pin_gate.keypad = SCREEN_NONE;
	settings_edit_end_trial(app, false);
	/* Not sooner, or every price that the operator steps through would count. */
	credits_convert_coins(app);
}

static void show_keypad(struct app *app, enum screen_id keypad)
{
	app->pin_gate.keypad = keypad;
	app->last_input = app->model.now;
	navigation_show(app, keypad, 0);
}

void pin_gate_request(struct app *app, bool by_service_key)
{
	const struct model *model = &app->model;
	enum pin_state pin = (enum pin_state)pin_of(app)->number;
	if (!model_is_kiosk(model) || (pin == PIN_OFF && by_service_key))
		open_menu(app);
	else if (pin == PIN_FAULTY)
		navigation_notify(app, NOTICE_LOCKED_BY_FAULT, 0);
	else if (pin == PIN_UNSET && model->now - app->started_at >= FIRST_PIN_WITHIN_MS)
		navigation_notify(app, NOTICE_LOCKED_UNTIL_RESTART, 0);
	else if (pin == PIN_UNSET)
		show_keypad(app, SCREEN_NEW_PIN);
	else if (pin == PIN_SET && model->now < app->pin_gate.locked_until)
		navigation_notify(app, NOTICE_LOCKED_FOR_NOW, 0);
	else if (pin == PIN_SET)
		show_keypad(app, SCREEN_PIN);
}

/* On a swapped or mirrored panel a corner is still a corner, but no button is where it is drawn.
 * So holding one again, at the keypad or in the menu, leads straight to calibration. */
void pin_gate_hold_corner(struct app *app)
{
	enum screen_id screen = app->ui.screen;
	bool is_inside = screen == SCREEN_OPERATOR ||
			 (screen == app->pin_gate.keypad && !app->pin_gate.is_open);
	if (screen == SCREEN_TITLE && !app->model.attracting)
		pin_gate_request(app, false);
	else if (is_inside && !settings_is_locked(&app->model.settings, SETTING_TOUCH_MATRIX))
		navigation_show(app, SCREEN_CALIBRATE, 0);
}

void pin_gate_try_pin(struct app *app, const char *digits)
{
	if (pin_of(app)->number == PIN_SET && strcmp(digits, pin_of(app)->text) == 0) {
		open_menu(app);
	} else if (++app->pin_gate.wrong_pins < WRONG_PINS_MAX) {
		navigation_notify(app, NOTICE_WRONG_PIN, 0);
	} else {
		app->pin_gate.wrong_pins = 0;
		app->pin_gate.locked_until = app->model.now + LOCKED_MS;
		navigation_show(app, SCREEN_TITLE, 0);
		navigation_notify(app, NOTICE_LOCKED_FOR_NOW, 0);
	}
}

static void set_pin(struct app *app, const struct setting_value *value)
{
	settings_edit_save(app, SETTING_OPERATOR_PIN, value);
	if (app->pin_gate.is_open)
		navigation_return(app, SCREEN_HOUSEKEEPING);
	else
		open_menu(app);
	navigation_notify(app, NOTICE_DONE, 0);
}

static enum screen_id page_of(enum setting setting)
{
	if (setting_is_binding(setting))
		return SCREEN_BINDINGS;
	return setting_page(setting) == SETTING_PAGE_PICTURE ? SCREEN_PICTURE_SETTINGS
							     : SCREEN_CONTROL_SETTINGS;
}

void operator_set(struct app *app, enum setting setting, const struct setting_value *value)
{
	if (setting == SETTING_OPERATOR_PIN) {
		set_pin(app, value);
	} else if (setting_needs_trial(setting)) {
		settings_edit_try(app, setting, value);
		app->trial.page = page_of(setting);
		navigation_show(app, SCREEN_TRIAL, (int)setting);
	} else {
		settings_edit_save(app, setting, value);
	}
}

void operator_end_trial(struct app *app, bool keep)
{
	enum screen_id page = app->trial.page;
	settings_edit_end_trial(app, keep);
	navigation_return(app, page);
	navigation_notify(app, keep ? NOTICE_DONE : NOTICE_UNDONE, 0);
}

/* At the keypad a calibration lasts for as long as somebody is entering the PIN with it. */
int64_t operator_trial_due(const struct app *app)
{
	bool is_at_keypad = app->trial.is_on && !app->pin_gate.is_open;
	return is_at_keypad ? app->last_input + TRIAL_SECONDS * SECOND_MS : TIME_NEVER;
}

void operator_trial_fire(struct app *app)
{
	settings_edit_end_trial(app, false);
	navigation_notify(app, NOTICE_UNDONE, 0);
}
