#include "kmsnake/ui/model.h"

enum key_layout model_key_layout(const struct model *model)
{
	int keys = model_setting(model, SETTING_KEYS);
	bool cabinet = keys == KEYS_AUTO ? model_is_kiosk(model) : keys == KEYS_CABINET;
	return cabinet ? KEY_LAYOUT_CABINET : KEY_LAYOUT_DESK;
}

enum language model_language(const struct model *model)
{
	return model->display.ascii_only ? LANGUAGE_ENGLISH
					 : (enum language)model_setting(model, SETTING_LANGUAGE);
}

bool model_is_plugged(const struct model *model, struct control_set control_set)
{
	return controls_device_kind(&model->controls, control_set.device) != DEVICE_IGNORED;
}

bool model_offers_match(const struct model *model)
{
	return model_setting(model, SETTING_PLAYERS) == PLAYERS_MAX &&
	       model->plugged.steering_sets >= PLAYERS_MAX;
}

bool model_terminal_is_too_small(const struct model *model)
{
	return model->display.cells && (model->display.size.x < TERMINAL_COLUMNS_MIN ||
					model->display.size.y < TERMINAL_ROWS_MIN);
}

int model_best(const struct model *model)
{
	const struct game *game = &model->session.run.game;
	if (model->session.unfinished && !model_is_match(model))
		return max_int(game_score(game),
			       score_table_best(&model->records.tables[game->params.rules]));
	return score_table_best(&model->records.tables[model_setting(model, SETTING_RULES)]);
}

int model_match_winner(const struct model *model)
{
	for (int player = 0; player < PLAYERS_MAX; player++)
		if (model->session.wins[player] >= MATCH_ROUNDS_TO_WIN)
			return player;
	return -1;
}
