#include "kmsnake/model/model.h"

#include <string.h>

#include "kmsnake/model/screens.h"

#define NOTICE_MS (3 * SECOND_MS)
#define DAY_MS (24 * HOUR_MS)
#define KIOSK_PAUSES 3 /* with no limit, a game could be played a move at a time */

const struct screen_facts screen_facts[SCREEN_COUNT] = {
#define SCREEN(id, screen, name, traits, idle) [SCREEN_##id] = {name, traits, idle},
#include "kmsnake/model/screen_list.h"
};

static struct view view_of(const struct model *model)
{
	struct point size = model->display.size;
	if (model->display.cells)
		return (struct view){size, size, size, .scale = {VIEW_SCALE_ONE, VIEW_SCALE_ONE}};
	int rotation = model_setting(model, SETTING_ROTATE);
	struct point aspect = settings_get(&model->settings, SETTING_ASPECT)->pair;
	return view_make(size, rotation == ROTATE_AUTO ? model->display.rotation : rotation,
			 model_setting(model, SETTING_MARGIN),
			 aspect.x ? aspect : model->display.aspect);
}

void model_apply_settings(struct model *model)
{
	if (model->has_display)
		model->view = view_of(model);
	struct controls_options options = {.keymap.layout = model_key_layout(model),
					   .view = model->view};
	settings_fill_keymap(&model->settings, &options.keymap);
	options.touch_matrix = settings_get(&model->settings, SETTING_TOUCH_MATRIX)->matrix;
	controls_configure(&model->controls, &options);
	model->plugged = controls_summarise(&model->controls);
}

/* Auto comes before the first. */
static struct setting_value step_output(const struct output_names *outputs, const char *name,
					int step)
{
	int place = outputs->count;
	while (place > 0 && strcmp(outputs->names[place - 1], name) != 0)
		place--;
	place = wrap_int(place + step, outputs->count + 1);
	struct setting_value value = {0};
	if (place > 0)
		memcpy(value.text, outputs->names[place - 1], strlen(outputs->names[place - 1]));
	return value;
}

struct setting_value model_step_setting(const struct model *model, enum setting setting, int step)
{
	const struct setting_value *value = settings_get(&model->settings, setting);
	return setting == SETTING_OUTPUT ? step_output(&model->display.outputs, value->text, step)
					 : setting_step(setting, value, step);
}

struct game_params model_chosen_params(const struct model *model, int players)
{
	enum rules rules = (enum rules)model_setting(model, SETTING_RULES);
	struct game_params params =
		game_params_of(rules, model_setting(model, SETTING_WRAP), players);
	if (params.mazes)
		params.mazes = model->mazes;
	return params;
}

void model_begin_game(struct model *model, int players, uint64_t seed)
{
	struct current_game *current = &model->current;
	enum rules rules = (enum rules)model_setting(model, SETTING_RULES);
	run_new_game(&current->run, model_chosen_params(model, players), seed);
	current->match = (struct match){0};
	current->place = -1;
	current->way_out.result = SEARCH_FAILED;
	current->best_before = players == 1 ? score_table_best(&model->records.tables[rules]) : 0;
	current->todays_best_before = players == 1 ? model_todays_best(model, rules) : 0;
	bool is_alone_on_kiosk = model_is_kiosk(model) && players == 1;
	current->run.waits_to_start = is_alone_on_kiosk;
	current->pauses_left =
		is_alone_on_kiosk && !rule_sets[rules].is_gentle ? KIOSK_PAUSES : PAUSES_UNLIMITED;
	current->bite_due = TIME_NEVER;
	current->paid = false;
	model->records.books.games++;
}

void model_notify(struct model *model, enum notice_kind kind, int number)
{
	model->notice = (struct notice){kind, number, model->now + NOTICE_MS};
}

bool model_needs_coin_taught(const struct model *model)
{
	return model_is_kiosk(model) && model_price(model) > 0 &&
	       !settings_know_coin(&model->settings);
}

bool model_is_out_of_order(const struct model *model)
{
	if (model_doubts_price(model))
		return true;
	return model_price(model) > 0 && controls_coin_status(&model->controls) == COIN_MISSING &&
	       (model->controls_are_listed || model_needs_coin_taught(model));
}

bool model_shows_fault(const struct model *model)
{
	return (model->config_faults.count > 0 || model->display.output_is_missing) &&
	       (model_is_kiosk(model) ? model->now - model->booted_at < OWNER_PRESENT_MS
				      : model->current.run.phase == PHASE_NONE);
}

enum menu_access model_menu_access(const struct model *model)
{
	return policy_menu_access(policy_access_facts(&model->settings, &model->records,
						      model->now - model->booted_at));
}

bool model_is_smooth(const struct model *model)
{
	int smooth = model_setting(model, SETTING_SMOOTH);
	return !model->display.cells &&
	       (smooth == SMOOTH_AUTO ? !model->display.slow : smooth == SMOOTH_ON);
}

const struct theme *model_theme(const struct model *model)
{
	return model_setting(model, SETTING_THEME) == THEME_NIGHT ? &theme_night : &theme_paper;
}

bool model_awaits_first_pin(const struct model *model)
{
	return model_is_kiosk(model) && model_menu_access(model) == ACCESS_BY_CHOOSING_PIN;
}

bool model_is_seen(const struct model *model)
{
	return model->has_display && !model_terminal_is_too_small(model);
}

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

bool model_is_plugged(const struct model *model, struct control_set controls)
{
	return controls_device_kind(&model->controls, controls.device) != DEVICE_IGNORED;
}

bool model_is_desk_keyboard(const struct model *model, int device)
{
	enum device_kind kind = controls_device_kind(&model->controls, device);
	return (kind == DEVICE_KEYBOARD || kind == DEVICE_TERMINAL) &&
	       model_key_layout(model) == KEY_LAYOUT_DESK;
}

bool model_lets_player_choose(const struct model *model, enum setting setting)
{
	int choices = model_setting(model, SETTING_CHOICES);
	if (setting == SETTING_LANGUAGE)
		return choices != CHOICES_NONE && !model->display.ascii_only;
	return choices == CHOICES_ALL && (setting == SETTING_RULES || setting == SETTING_WRAP);
}

bool model_offers_match(const struct model *model)
{
	return model_setting(model, SETTING_PLAYERS) == PLAYERS_MAX;
}

bool model_seats_two(const struct model *model)
{
	return model_offers_match(model) && model->plugged.steering_sets >= PLAYERS_MAX;
}

bool model_terminal_is_too_small(const struct model *model)
{
	return model->display.cells && (model->display.size.x < TERMINAL_COLUMNS_MIN ||
					model->display.size.y < TERMINAL_ROWS_MIN);
}

static int64_t day_of(const struct model *model)
{
	return (model->now - model->booted_at) / DAY_MS;
}

int model_todays_best(const struct model *model, enum rules rules)
{
	int record = score_table_best(&model->records.tables[rules]);
	int today = model->today.day == day_of(model) ? model->today.scores[rules] : 0;
	/* The operator may have deleted it. */
	return model_is_kiosk(model) ? min_int(today, record) : record;
}

void model_count_todays_game(struct model *model, const struct game *game)
{
	if (model->today.day != day_of(model))
		model->today = (struct todays_bests){.day = day_of(model)};
	if (game->params.players == 1)
		model->today.scores[game->params.rules] =
			max_int(model_todays_best(model, game->params.rules), game_score(game));
}

struct tally model_shown_tally(const struct model *model)
{
	const struct game *game = &model->current.run.game;
	const struct rule_set *rules = &rule_sets[game->params.rules];
	if (model->current.bite_due != TIME_NEVER)
		return model->current.before_bite;
	int score = game_score(game);
	int best = model->current.best_before;
	int today = model->current.todays_best_before;
	struct tally tally = {score,
			      game->snakes[0].length,
			      .speed = 1,
			      .top_speed = 1,
			      .best = max_int(best, score),
			      .todays_best = max_int(today, score),
			      .is_new_best = best > 0 && score > best,
			      .is_best_today = today > 0 && score > today};
	if (rules->speed_up_ms) {
		tally.speed += (rules->first_step_ms - game_step_ms(game)) / rules->speed_up_ms;
		tally.top_speed +=
			(rules->first_step_ms - rules->fastest_step_ms) / rules->speed_up_ms;
	}
	return tally;
}

bool model_wants_initials(const struct model *model)
{
	return model->current.place >= 0 && model_setting(model, SETTING_INITIALS);
}

int model_round(const struct model *model)
{
	return model->current.match.rounds + !game_is_over(&model->current.run.game);
}
