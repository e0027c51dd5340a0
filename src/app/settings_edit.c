/* Changes of settings: which layer they go to, and what follows from them. */

#include <string.h>

#include "parts.h"

static struct view view_of(const struct model *model)
{
	struct point size = model->display.size;
	if (model->display.cells)
		return (struct view){size, size, size, .scale = {VIEW_SCALE_ONE, VIEW_SCALE_ONE}};
	int rotation = model_setting(model, SETTING_ROTATE);
	return view_make(size, rotation == ROTATE_AUTO ? model->display.rotation : rotation,
			 model_setting(model, SETTING_MARGIN),
			 settings_get(&model->settings, SETTING_ASPECT)->pair);
}

void settings_edit_apply(struct app *app)
{
	struct model *model = &app->model;
	if (model->has_display)
		model->view = view_of(model);
	struct controls_options options = {.keymap.layout = model_key_layout(model),
					   .view = model->view};
	for (int player = 0; player < PLAYERS_MAX; player++)
		for (enum action action = 0; action < ACTION_BINDABLE_COUNT; action++)
			options.keymap.bindings[player][action] =
				settings_get(&model->settings, setting_bind(player, action))
					->binding;
	options.touch_matrix = settings_get(&model->settings, SETTING_TOUCH_MATRIX)->matrix;
	controls_configure(&model->controls, &options);
	model->plugged = controls_summarise(&model->controls);
}

void settings_edit_save(struct app *app, enum setting setting, const struct setting_value *value)
{
	settings_set(&app->model.settings, ORIGIN_STATE, setting, value);
	autosave_want(app);
	settings_edit_apply(app);
}

void settings_edit_make(struct app *app, enum setting setting, const struct setting_value *value)
{
	struct settings *settings = &app->model.settings;
	/* A cabinet's volume keys are its owner's. */
	bool is_visitor = model_is_kiosk(&app->model) && setting != SETTING_VOLUME;
	if (is_visitor || settings_is_locked(settings, setting))
		settings_set(settings, ORIGIN_TEMPORARY, setting, value);
	if (!is_visitor)
		settings_edit_save(app, setting, value);
}

void settings_edit_step_volume(struct app *app, int step)
{
	int volume = clamp_int(model_setting(&app->model, SETTING_VOLUME) + step, 0, VOLUME_MAX);
	settings_edit_make(app, SETTING_VOLUME, &(struct setting_value){.number = volume});
	navigation_notify(app, NOTICE_VOLUME, volume);
	app_cue(app, CUE_SELECT);
}

void settings_edit_forget_visitor(struct app *app)
{
	static const enum setting theirs[] = {SETTING_RULES, SETTING_WRAP, SETTING_LANGUAGE,
					      SETTING_VOLUME};
	for (int i = 0; i < COUNT_OF(theirs); i++)
		settings_unset(&app->model.settings, ORIGIN_TEMPORARY, theirs[i]);
}

void settings_edit_try(struct app *app, enum setting setting, const struct setting_value *value)
{
	app->trial.is_on = app->trial.includes[setting] = true;
	settings_set(&app->model.settings, ORIGIN_TEMPORARY, setting, value);
	settings_edit_apply(app);
}

void settings_edit_reset(struct app *app, enum setting first)
{
	struct settings *settings = &app->model.settings;
	for (enum setting setting = first; setting < SETTING_COUNT; setting++) {
		if (setting_needs_trial(setting) &&
		    settings_origin(settings, setting) == ORIGIN_STATE)
			settings_edit_try(app, setting,
					  &settings->layers[ORIGIN_DEFAULT].values[setting]);
		else if (setting != SETTING_OPERATOR_PIN)
			settings_unset(settings, ORIGIN_STATE, setting);
	}
	app->trial.is_reset = app->trial.is_on;
	settings_edit_apply(app);
}

void settings_edit_end_trial(struct app *app, bool keep)
{
	struct settings *settings = &app->model.settings;
	if (!app->trial.is_on)
		return;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (!app->trial.includes[setting])
			continue;
		if (keep && app->trial.is_reset)
			settings_unset(settings, ORIGIN_STATE, setting);
		else if (keep)
			settings_set(settings, ORIGIN_STATE, setting,
				     settings_get(settings, setting));
		settings_unset(settings, ORIGIN_TEMPORARY, setting);
	}
	app->trial = (struct trial){0};
	if (keep)
		autosave_want(app);
	settings_edit_apply(app);
}
