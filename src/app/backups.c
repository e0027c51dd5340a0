#include "backups.h"

#include <stdio.h>
#include <string.h>

#include "kmsnake/base/utf8.h"
#include "navigation.h"

void backups_begin(struct app *app, enum stick_task task, const char *directory)
{
	struct model *model = &app->model;
	/* The menu may have closed and been opened again over a stick that hangs. */
	if (!model->stick_task || model->stick.outcome != STICK_WORKING) {
		app->stick_request.task = model->stick_task = task;
		utf8_copy(app->stick_request.directory, BACKUP_NAME_SIZE, directory);
		model->stick.outcome = STICK_WORKING;
	}
	navigation_show(app, SCREEN_STICK);
}

static void describe_hardware(const struct model *model, char out[STICK_HARDWARE_SIZE])
{
	const struct display_facts *display = &model->display;
	int length = snprintf(
		out, STICK_HARDWARE_SIZE, "\nDisplay\n  %dx%d, %dx%d mm, turned by %d%s\n",
		display->size.x, display->size.y, display->millimetres.x, display->millimetres.y,
		model->view.rotation, display->slow ? ", too slow for smooth motion" : "");
	for (int i = 0; i < display->outputs.count; i++)
		length += snprintf(out + length, (size_t)(STICK_HARDWARE_SIZE - length),
				   "  %s is connected\n", display->outputs.names[i]);
	length += snprintf(out + length, (size_t)(STICK_HARDWARE_SIZE - length), "\nControls\n");
	for (int i = 0; i < CONTROLS_DEVICES_MAX && length < STICK_HARDWARE_SIZE; i++) {
		const struct plugged_device *device = &model->controls.devices[i];
		char name[DEVICE_REF_SIZE];
		device_ref_format(&device->ref, name);
		if (device->id)
			length += snprintf(out + length, (size_t)(STICK_HARDWARE_SIZE - length),
					   "  \"%s\": %s, %s\n", device->description.name,
					   device_kind_name(device->kind), name);
	}
}

void app_fill_backup(const struct app *app, struct backup_source *source)
{
	const struct model *model = &app->model;
	source->settings = model->settings;
	source->records = model->records;
	source->faults = model->config_faults;
	for (enum rules rules = 0; rules < RULES_COUNT; rules++)
		replay_copy(&source->replays[rules], &model->replays[rules].replay);
	describe_hardware(model, source->hardware);
}

static void restore(struct app *app, const struct backup *backup)
{
	struct model *model = &app->model;
	backup_restore_records(&model->records, &backup->state.records);
	model->loss = LOSS_NONE;
	for (enum rules rules = 0; rules < RULES_COUNT; rules++) {
		record_replay_set(&model->replays[rules], &backup->replays[rules]);
		if (rules == RULES_MAZE)
			model->replays[rules].replay.params.mazes = model->mazes;
	}
	trial_restore(&app->trial, model, &backup->state.settings);
	autosave_want(&app->autosave);
	if (app->trial.is_on)
		navigation_go(app, (struct request){
					   REQUEST_SHOW,
					   .to = {SCREEN_TRIAL, .task.kind = TASK_RESTORE_BACKUP}});
}

void backups_finish(struct app *app, const struct stick_result *result,
		    const struct backup *restored)
{
	struct model *model = &app->model;
	model->stick = *result;
	/* With the operator gone, somebody may be playing. */
	if (app->ui.screen != SCREEN_STICK || app->exit_status != STATUS_NONE)
		return;
	app->last_input = model->now;
	if (restored)
		restore(app, restored);
	else if (model->stick_task == STICK_LIST && result->outcome == STICK_DONE)
		navigation_show(app, SCREEN_BACKUPS);
}
