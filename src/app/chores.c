/* The operator's housekeeping. */

#include <string.h>

#include "parts.h"

static void reset_settings(struct app *app, enum setting first)
{
	for (enum setting setting = first; setting < SETTING_COUNT; setting++)
		if (setting != SETTING_OPERATOR_PIN)
			settings_unset(&app->model.settings, ORIGIN_STATE, setting);
	choices_apply(app);
}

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
		reset_settings(app, 0);
		break;
	case CHORE_RESET_BINDINGS:
		reset_settings(app, SETTING_BIND_FIRST);
		break;
	default:
		score_table_delete(&records->tables[entry / SCORES_MAX], entry % SCORES_MAX);
		break;
	}
	saving_want(app);
	flow_return(app, app->ui.previous);
	flow_notify(app, NOTICE_DONE, 0);
}
