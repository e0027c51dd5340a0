/* The operator's housekeeping. */

#include <string.h>

#include "parts.h"

void chore_do(struct app *app, int chore)
{
	struct records *records = &app->model.records;
	int entry = chore - CHORE_DELETE_SCORE;
	switch (chore) {
	case CHORE_ADD_CREDIT:
		credits_add(app, 1);
		return;
	case CHORE_RESET_SCORES:
		memset(records->tables, 0, sizeof records->tables);
		memset(records->last_initials, 0, sizeof records->last_initials);
		break;
	case CHORE_RESET_BOOKS:
		records->books = (struct bookkeeping){0};
		break;
	case CHORE_RESET_SETTINGS:
		choices_reset(app, 0);
		break;
	case CHORE_RESET_BINDINGS:
		choices_reset(app, SETTING_BIND_FIRST);
		break;
	default:
		score_table_delete(&records->tables[entry / SCORES_MAX], entry % SCORES_MAX);
		break;
	}
	saving_want(app);
	if (app->trial.is_on) {
		app->trial.page = app->ui.previous;
		flow_show(app, SCREEN_TRIAL, SETTING_COUNT);
		return;
	}
	flow_return(app, app->ui.previous);
	flow_notify(app, NOTICE_DONE, 0);
}
