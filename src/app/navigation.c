#include "navigation.h"

#include "credits.h"

static void close_menu(struct app *app)
{
	struct model *model = &app->model;
	app->pin_gate.is_open = false;
	app->pin_gate.keypad = SCREEN_NONE;
	app->has_asked_for_coin = false;
	trial_end(&app->trial, model, false);
	/* Not sooner, or every price that the operator steps through would count. */
	if (credits_convert_coins(&model->records.wallet, model_price(model)))
		autosave_want(&app->autosave);
}

void navigation_go(struct app *app, struct request request)
{
	if (screen_has(request.to.screen, SCREEN_GUARDED) && !app->pin_gate.is_open)
		request.to.screen = app->pin_gate.keypad ? app->pin_gate.keypad : SCREEN_TITLE;
	if (!screen_has(request.to.screen, SCREEN_GUARDED | SCREEN_GATE))
		close_menu(app);
	/* Play looks and steers like the countdown, so what began there goes on. */
	if (request.to.screen != SCREEN_PLAY) {
		long_press_leave_screen(&app->long_press);
		touch_aim_leave_screen(&app->touch_aim);
		app->model.notice.kind = NOTICE_NONE;
	}
	if (request.to.screen == SCREEN_STATUS && app->model.records.unseen_loss) {
		app->model.records.unseen_loss = LOSS_NONE;
		autosave_want(&app->autosave);
	}
	app->model.controls.hears_every_axis = screen_has(request.to.screen, SCREEN_LEARNS);
	ui_open(&app->ui, &app->model, &request);
	if (!app->model.asleep)
		verbose_screen(&app->verbose, app_screen_name(app));
}

void navigation_show(struct app *app, enum screen_id screen)
{
	if (screen)
		navigation_go(app, request_show(screen));
}
