/* Which screen is up, and who answers each request of one. */

#include "parts.h"

#define NOTICE_MS (3 * SECOND_MS)

/* Returns the screen to show: no way leads into the operator's menu but through the PIN gate. */
static enum screen_id leave_for(struct app *app, enum screen_id screen)
{
	if (screen_has(screen, SCREEN_GUARDED) && !app->pin_gate.is_open)
		screen = app->pin_gate.keypad ? app->pin_gate.keypad : SCREEN_TITLE;
	if (!screen_has(screen, SCREEN_GUARDED | SCREEN_GATE))
		pin_gate_close(app);
	if (screen != SCREEN_PLAY) {
		long_press_leave_screen(app);
		app->scene_is_of_screen = false;
		app->model.notice.kind = NOTICE_NONE;
	}
	return screen;
}

void navigation_show(struct app *app, enum screen_id screen, int argument)
{
	ui_show(&app->ui, &app->model, leave_for(app, screen), argument);
	if (!app->model.asleep)
		verbose_screen(app);
}

void navigation_return(struct app *app, enum screen_id screen)
{
	ui_return(&app->ui, &app->model, leave_for(app, screen));
	if (!app->model.asleep)
		verbose_screen(app);
}

void navigation_notify(struct app *app, enum notice_kind kind, int number)
{
	app->model.notice = (struct notice){kind, number, app->model.now + NOTICE_MS};
}

void navigation_perform(struct app *app, const struct request *request, const struct input *cause)
{
	switch (request->kind) {
	case REQUEST_NONE:
		break;
	case REQUEST_SHOW:
		navigation_show(app, request->screen, request->number);
		break;
	case REQUEST_RETURN:
		navigation_return(app, request->screen);
		break;
	case REQUEST_PLAY:
		session_start(app, NULL, cause);
		break;
	case REQUEST_JOIN:
		session_gather(app);
		break;
	case REQUEST_MATCH:
		session_start(app, request->seats, cause);
		break;
	case REQUEST_NEXT_ROUND:
		session_next_round(app);
		session_count_down(app);
		break;
	case REQUEST_COUNT_DOWN:
		app_cue(app, CUE_COUNT_DOWN);
		break;
	case REQUEST_RUN:
		session_run(app);
		break;
	case REQUEST_STEER:
		session_steer(app, seats_snake(app, cause), (enum direction)request->number);
		break;
	case REQUEST_PAUSE:
		session_pause(app);
		break;
	case REQUEST_RESUME:
		session_count_down(app);
		break;
	case REQUEST_ABANDON:
		session_abandon(app);
		navigation_show(app, SCREEN_TITLE, 0);
		break;
	case REQUEST_SIGN:
		session_sign(app, request->value.text);
		navigation_show(app, SCREEN_SCORES, SCORES_AFTER_GAME);
		break;
	case REQUEST_CHOOSE:
		settings_edit_make(app, request->setting, &request->value);
		break;
	case REQUEST_QUIT:
		app->exit_status = STATUS_FINE;
		break;
	case REQUEST_OPERATE:
		pin_gate_request(app, true);
		break;
	case REQUEST_UNLOCK:
		pin_gate_try_pin(app, request->value.text);
		break;
	case REQUEST_SET:
		operator_set(app, request->setting, &request->value);
		break;
	case REQUEST_KEEP:
	case REQUEST_UNDO:
		operator_end_trial(app, request->kind == REQUEST_KEEP);
		break;
	case REQUEST_TASK:
		housekeeping_do(app, request->number);
		break;
	case REQUEST_TONE:
		app_cue(app, CUE_TEST_TONE);
		break;
	case REQUEST_EXIT:
		app->exit_status = STATUS_OPERATOR_EXIT;
		break;
	}
}
