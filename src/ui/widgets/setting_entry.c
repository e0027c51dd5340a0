#include "ui/widgets/setting_entry.h"

struct menu_entry *setting_entry_add(struct menu *menu, const struct model *model,
				     enum setting setting, enum request_kind kind)
{
	struct request request = {kind, .change.setting = setting};
	if (kind == REQUEST_SHOW)
		request = request_edit(SCREEN_BIND, setting);
	struct menu_entry *entry =
		menu_add(menu, setting_is_binding(setting) ? ENTRY_FACT : ENTRY_OPTION,
			 setting_label(setting), request);
	entry->value = setting_value_text(menu->language, setting,
					  settings_get(&model->settings, setting), &model->names);
	if (setting == SETTING_COINS_PER_GAME && model_doubts_price(model))
		entry->value = phrase_of("?");
	entry->note = setting == SETTING_RULES
			      ? rules_note((enum rules)model_setting(model, setting))
			      : setting_note(setting);
	entry->has_globe = setting == SETTING_LANGUAGE;
	entry->repeats = setting_repeats(setting);
	return entry;
}

void setting_entry_lock(struct menu_entry *entry, const struct model *model)
{
	enum setting setting = request_setting(&entry->request);
	bool is_faulty = setting == SETTING_COINS_PER_GAME && model_doubts_price(model) &&
			 model->settings.layers[ORIGIN_FILE].has_faulty_price;
	if (!is_faulty && !settings_is_locked(&model->settings, setting))
		return;
	bool is_by_command = model->settings.layers[ORIGIN_COMMAND_LINE].is_set[setting];
	enum word remark = WORD_LOCKED;
	entry->note = is_by_command ? WORD_LOCKED_BY_COMMAND : WORD_LOCKED_BY_FILE;
	if (is_faulty) {
		entry->note = WORD_LOCKED_BY_FAULT;
	} else if (model_lets_player_choose(model, setting)) {
		remark = is_by_command ? WORD_FROM_COMMAND : WORD_FROM_FILE;
		entry->note = WORD_PLAYERS_MAY_CHANGE;
	}
	entry->style = ENTRY_FACT;
	entry->request = request_of(REQUEST_NONE);
	entry->value = phrase_join(entry->value, phrase_of_word(model_language(model), remark));
}
