/* The operator's housekeeping. */

#include <string.h>

#include "parts.h"

void housekeeping_do(struct app *app, int task)
{
	struct records *records = &app->model.records;
	int entry = task - TASK_DELETE_SCORE;
	switch (task) {
	case TASK_ADD_CREDIT:
		credits_add(app, 1);
		return;
	case TASK_RESET_SCORES:
		memset(records->tables, 0, sizeof records->tables);
		memset(records->last_initials, 0, sizeof records->last_initials);
		break;
	case TASK_RESET_BOOKS:
		records->books = (struct bookkeeping){0};
		break;
	case TASK_RESET_SETTINGS:
		settings_edit_reset(app, 0);
		break;
	case TASK_RESET_BINDINGS:
		settings_edit_reset(app, SETTING_BIND_FIRST);
		break;
	default:
		score_table_delete(&records->tables[entry / SCORES_MAX], entry % SCORES_MAX);
		break;
	}
	autosave_want(app);
	if (app->trial.is_on) {
		app->trial.page = app->ui.previous;
		navigation_show(app, SCREEN_TRIAL, SETTING_COUNT);
		return;
	}
	navigation_return(app, app->ui.previous);
	navigation_notify(app, NOTICE_DONE, 0);
}
