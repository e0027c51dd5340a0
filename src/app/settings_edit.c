#include "settings_edit.h"

#include <string.h>

void settings_edit_save(struct model *model, enum setting setting,
			const struct setting_value *value)
{
	settings_set(&model->settings, ORIGIN_STATE, setting, value);
	model_apply_settings(model);
}

bool settings_edit_choose(struct model *model, enum setting setting,
			  const struct setting_value *value)
{
	/* A cabinet's volume keys are its owner's. */
	bool is_visitor = model_is_kiosk(model) && setting != SETTING_VOLUME;
	if (is_visitor || settings_is_locked(&model->settings, setting))
		settings_set(&model->settings, ORIGIN_TEMPORARY, setting, value);
	if (!is_visitor)
		settings_edit_save(model, setting, value);
	return !is_visitor;
}

void settings_edit_forget_visitor(struct model *model)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		settings_unset(&model->settings, ORIGIN_TEMPORARY, setting);
}

/* A new job ends the old one. A coin that loses its last control does not go back to a guess. */
static void take_from_other_jobs(struct trial *trial, struct settings *settings,
				 enum setting setting, const struct binding *binding)
{
	for (enum setting other = SETTING_BIND_FIRST; other < SETTING_COUNT; other++) {
		struct setting_value rest = {.binding = *settings_menu_binding(settings, other)};
		if (other == setting || !binding_remove(&rest.binding, binding))
			continue;
		rest.binding.replaces_default |=
			setting_bind_action(other) == ACTION_COIN && !rest.binding.named_count;
		trial->includes[other] = true;
		settings_set(settings, ORIGIN_TEMPORARY, other, &rest);
	}
}

bool settings_edit_keep_file_pin(struct model *model)
{
	struct settings *settings = &model->settings;
	const struct setting_value *saved =
		&settings->layers[ORIGIN_STATE].values[SETTING_OPERATOR_PIN];
	const struct setting_value *pin = settings_get(settings, SETTING_OPERATOR_PIN);
	if (settings_origin(settings, SETTING_OPERATOR_PIN) != ORIGIN_FILE ||
	    strcmp(saved->text, pin->text) == 0)
		return false;
	settings_set(settings, ORIGIN_STATE, SETTING_OPERATOR_PIN, pin);
	return true;
}

int settings_edit_loudest(const struct model *model)
{
	for (enum origin origin = ORIGIN_COMMAND_LINE; origin >= ORIGIN_FILE; origin--) {
		const struct settings_layer *layer = &model->settings.layers[origin];
		if (model_is_kiosk(model) && layer->is_set[SETTING_VOLUME])
			return layer->values[SETTING_VOLUME].number;
	}
	return VOLUME_MAX;
}

void trial_add(struct trial *trial, struct model *model, enum setting setting,
	       const struct setting_value *value)
{
	trial->is_on = trial->includes[setting] = true;
	if (setting_is_binding(setting))
		take_from_other_jobs(trial, &model->settings, setting, &value->binding);
	settings_set(&model->settings, ORIGIN_TEMPORARY, setting, value);
	model_apply_settings(model);
}

void trial_reset(struct trial *trial, struct model *model, bool only_bindings)
{
	struct settings *settings = &model->settings;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (only_bindings ? !setting_is_binding(setting) : setting == SETTING_OPERATOR_PIN)
			continue;
		trial->includes[setting] = true;
		if (setting_needs_trial(setting) &&
		    settings_origin(settings, setting) == ORIGIN_STATE)
			trial_add(trial, model, setting,
				  &settings->layers[ORIGIN_DEFAULT].values[setting]);
	}
	bool needs_trial = trial->is_on;
	trial->is_on = trial->is_reset = true;
	if (!needs_trial)
		trial_end(trial, model, true);
}

void trial_restore(struct trial *trial, struct model *model, const struct settings_layer *backup)
{
	struct settings *settings = &model->settings;
	const struct settings_layer *saved = &settings->layers[ORIGIN_STATE];
	const struct settings_layer *defaults = &settings->layers[ORIGIN_DEFAULT];
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (!backup_carries(setting))
			continue;
		const struct setting_value *value =
			&(backup->is_set[setting] ? backup : defaults)->values[setting];
		const struct setting_value *present =
			&(saved->is_set[setting] ? saved : defaults)->values[setting];
		/* The file overrides a saved setting, but a taught control counts beside it. */
		bool takes_effect =
			setting_is_binding(setting) || !settings_is_locked(settings, setting);
		if (setting_needs_trial(setting) && takes_effect &&
		    !setting_values_equal(setting, value, present, &model->names)) {
			trial->is_on = trial->includes[setting] = true;
			settings_set(settings, ORIGIN_TEMPORARY, setting, value);
		} else if (backup->is_set[setting]) {
			settings_set(settings, ORIGIN_STATE, setting, value);
		} else {
			settings_unset(settings, ORIGIN_STATE, setting);
		}
	}
	model_apply_settings(model);
}

bool trial_end(struct trial *trial, struct model *model, bool keep)
{
	struct settings *settings = &model->settings;
	if (!trial->is_on)
		return false;
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
		if (!trial->includes[setting])
			continue;
		if (keep && trial->is_reset)
			settings_unset(settings, ORIGIN_STATE, setting);
		else if (keep)
			settings_set(settings, ORIGIN_STATE, setting,
				     settings_get(settings, setting));
		settings_unset(settings, ORIGIN_TEMPORARY, setting);
	}
	*trial = (struct trial){0};
	model_apply_settings(model);
	return keep;
}
