#include "operator.h"

#include <string.h>

#include "backups.h"
#include "credits.h"
#include "navigation.h"

/* A device cannot say what is wired to it, so a machine that charges asks, once a visit. */
static void ask_for_coin(struct app *app)
{
	if (app->has_asked_for_coin)
		return;
	app->has_asked_for_coin = true;
	navigation_go(app, request_edit(SCREEN_TEACH_COIN, SETTING_COINS_PER_GAME));
}

static bool lacks_coin(const struct model *model)
{
	enum coin_status coin = controls_coin_status(&model->controls);
	return model_price(model) > 0 && (coin == COIN_GUESSED || coin == COIN_MISSING);
}

static void follow(struct app *app, struct gate_answer answer)
{
	/* A gesture has been held until now, and a refusal needs time to be read. */
	app->last_input = app->model.now;
	if (answer.screen == SCREEN_OPERATOR) {
		app->pin_gate.is_open = true;
		/* A calibration made at the keypad has just proved itself. */
		if (trial_end(&app->trial, &app->model, true))
			autosave_want(&app->autosave);
		settings_edit_forget_visitor(&app->model);
	} else if (screen_has(answer.screen, SCREEN_GATE)) {
		app->pin_gate.keypad = answer.screen;
	}
	navigation_show(app, answer.screen);
	if (answer.screen == SCREEN_OPERATOR && model_needs_coin_taught(&app->model))
		ask_for_coin(app);
	else if (answer.notice)
		model_notify(&app->model, answer.notice, answer.number);
}

void operator_ask_to_enter(struct app *app, bool by_service_key)
{
	if (app->ui.screen != SCREEN_TITLE || app->model.attracting)
		return;
	app->model.menu_button = (struct switch_id){0};
	follow(app, model_is_kiosk(&app->model)
			    ? pin_gate_ask(&app->pin_gate, &app->model, by_service_key)
			    : (struct gate_answer){.screen = SCREEN_OPERATOR});
}

/* On a swapped or mirrored touchscreen a corner is still a corner, but no button is where it is
 * drawn. So holding one again, at the keypad or in the menu, leads straight to calibration. */
void operator_hold_corner(struct app *app)
{
	enum screen_id again = app->pin_gate.is_open ? SCREEN_OPERATOR : app->pin_gate.keypad;
	if (app->ui.screen != again)
		operator_ask_to_enter(app, false);
	else if (!settings_is_locked(&app->model.settings, SETTING_TOUCH_MATRIX))
		navigation_go(app, request_edit(SCREEN_CALIBRATE, SETTING_TOUCH_MATRIX));
}

void operator_try_pin(struct app *app, const char *digits)
{
	struct model *model = &app->model;
	struct gate_answer answer =
		pin_gate_try(&app->pin_gate, settings_get(&model->settings, SETTING_OPERATOR_PIN),
			     digits, model->now);
	if (answer.screen == SCREEN_OPERATOR && settings_edit_keep_file_pin(model))
		autosave_want(&app->autosave);
	follow(app, answer);
}

int64_t operator_keypad_trial_due(const struct app *app)
{
	bool is_at_keypad = app->trial.is_on && !app->pin_gate.is_open;
	return is_at_keypad ? app->last_input + TRIAL_SECONDS * SECOND_MS : TIME_NEVER;
}

void operator_undo_keypad_trial(struct app *app)
{
	trial_end(&app->trial, &app->model, false);
	model_notify(&app->model, NOTICE_UNDONE, 0);
}

static void return_with(struct app *app, enum screen_id screen, enum notice_kind notice)
{
	navigation_go(app, request_return(screen));
	model_notify(&app->model, notice, 0);
}

void operator_set(struct app *app, enum setting setting, const struct setting_value *value)
{
	if (setting_needs_trial(setting)) {
		trial_add(&app->trial, &app->model, setting, value);
		navigation_go(app, request_edit(SCREEN_TRIAL, setting));
		return;
	}
	settings_edit_save(&app->model, setting, value);
	autosave_want(&app->autosave);
	if (setting == SETTING_COINS_PER_GAME && lacks_coin(&app->model))
		ask_for_coin(app);
	else if (setting == SETTING_OPERATOR_PIN && app->pin_gate.is_open)
		return_with(app, SCREEN_HOUSEKEEPING, NOTICE_DONE);
	else if (setting == SETTING_OPERATOR_PIN)
		follow(app, (struct gate_answer){SCREEN_OPERATOR, .notice = NOTICE_DONE});
}

void operator_end_trial(struct app *app, bool keep, enum screen_id next)
{
	/* Reaching Keep takes one direction and one button. Getting back in takes more. */
	bool locks_out = keep && model_is_kiosk(&app->model) && !pin_gate_is_in_reach(&app->model);
	keep &= !locks_out;
	if (trial_end(&app->trial, &app->model, keep))
		autosave_want(&app->autosave);
	enum notice_kind undone = locks_out ? NOTICE_WOULD_LOCK_OUT : NOTICE_UNDONE;
	return_with(app, next, keep ? NOTICE_DONE : undone);
}

void operator_do_task(struct app *app, struct task task)
{
	struct records *records = &app->model.records;
	autosave_want(&app->autosave);
	switch (task.kind) {
	case TASK_NONE:
	case TASK_TEACH_PANEL:
	case TASK_TEACH_COIN:
		return;
	case TASK_SHUT_DOWN:
	case TASK_REBOOT:
		app->exit_status = task.kind == TASK_REBOOT ? STATUS_REBOOT : STATUS_SHUT_DOWN;
		return;
	case TASK_SAVE_BACKUP:
	case TASK_LIST_BACKUPS:
		backups_begin(app, task.kind == TASK_SAVE_BACKUP ? STICK_SAVE : STICK_LIST, "");
		return;
	case TASK_RESTORE_BACKUP:
		backups_begin(app, STICK_RESTORE, app->model.stick.backups[task.place].directory);
		return;
	case TASK_ADD_CREDIT:
		records->books.service_credits += records->wallet.credits < CREDITS_MAX;
		credits_add(&records->wallet, 1);
		return;
	case TASK_CLEAR_CREDITS:
		records->wallet = (struct wallet){0};
		break;
	case TASK_RESET_SCORES:
		memset(records->tables, 0, sizeof records->tables);
		memset(records->last_initials, 0, sizeof records->last_initials);
		for (enum rules rules = 0; rules < RULES_COUNT; rules++)
			record_replay_drop(&app->model.replays[rules]);
		break;
	case TASK_CLEAR_TABLE:
		records->tables[task.rules] = (struct score_table){0};
		record_replay_drop(&app->model.replays[task.rules]);
		break;
	case TASK_RESET_BOOKS:
		records->earlier_coins += records->books.coins;
		records->books = (struct bookkeeping){0};
		break;
	case TASK_RESET_SETTINGS:
	case TASK_RESET_BINDINGS:
		trial_reset(&app->trial, &app->model, task.kind == TASK_RESET_BINDINGS);
		break;
	case TASK_DELETE_SCORE:
		score_table_delete(&records->tables[task.rules], task.place);
		if (task.place == 0)
			record_replay_drop(&app->model.replays[task.rules]);
		break;
	}
	if (app->trial.is_on)
		navigation_go(app,
			      (struct request){REQUEST_SHOW, .to = {SCREEN_TRIAL, .task = task}});
	else
		return_with(app, app->ui.previous.screen, NOTICE_DONE);
}
