#include "ui/widgets/setting_entry.h"

struct menu_entry *setting_entry_add(struct menu *menu, const struct model *model,
				     enum setting setting)
{
	struct menu_entry *entry = menu_add(menu, ENTRY_SETTING + (int)setting,
					    setting_is_binding(setting) ? ENTRY_FACT : ENTRY_OPTION,
					    setting_label(setting));
	entry->value = setting_value_text(menu->language, setting,
					  settings_get(&model->settings, setting), &model->names);
	entry->note = setting_note(setting);
	entry->repeats = setting_repeats(setting);
	return entry;
}

void setting_entry_lock(struct menu_entry *entry, const struct model *model, enum setting setting)
{
	if (!settings_is_locked(&model->settings, setting))
		return;
	entry->style = ENTRY_FACT;
	entry->value =
		phrase_join(entry->value, phrase_of_word(model_language(model), WORD_LOCKED));
	entry->note = model->settings.layers[ORIGIN_COMMAND_LINE].is_set[setting]
			      ? WORD_LOCKED_BY_COMMAND
			      : WORD_LOCKED_BY_FILE;
}

struct request setting_entry_step(const struct model *model, struct menu_pick pick,
				  enum request_kind kind)
{
	enum setting setting = (enum setting)(pick.id - ENTRY_SETTING);
	return (struct request){
		.kind = kind,
		.setting = setting,
		.value = setting_step(setting, settings_get(&model->settings, setting), pick.step),
	};
}
