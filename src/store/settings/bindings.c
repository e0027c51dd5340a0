/* How the layers of the bind.* settings make one keymap. */

#include "kmsnake/store/settings.h"

static const struct binding *binding_from(const struct settings *settings, enum setting setting,
					  enum origin stronger, enum origin weaker)
{
	enum origin origin = settings->layers[stronger].is_set[setting] ? stronger : weaker;
	return &settings->layers[settings->layers[origin].is_set[setting] ? origin : ORIGIN_DEFAULT]
			.values[setting]
			.binding;
}

static const struct binding *owners_binding(const struct settings *settings, enum setting setting)
{
	return binding_from(settings, setting, ORIGIN_COMMAND_LINE, ORIGIN_FILE);
}

const struct binding *settings_menu_binding(const struct settings *settings, enum setting setting)
{
	return binding_from(settings, setting, ORIGIN_TEMPORARY, ORIGIN_STATE);
}

bool settings_binding_is_overruled(const struct settings *settings, enum setting setting,
				   const struct binding *binding)
{
	uint16_t control;
	for (enum setting other = SETTING_BIND_FIRST; other < SETTING_COUNT; other++)
		if (other != setting &&
		    bindings_share_control(binding, owners_binding(settings, other), &control))
			return true;
	return false;
}

/* A job that the file gives a control ends any that the menu gave it. */
static struct binding menu_binding_in_force(const struct settings *settings, enum setting setting)
{
	struct binding binding = *settings_menu_binding(settings, setting);
	for (enum setting other = SETTING_BIND_FIRST; other < SETTING_COUNT; other++)
		if (other != setting)
			binding_remove(&binding, owners_binding(settings, other));
	return binding;
}

bool settings_lasting_value(const struct settings *settings, enum setting setting,
			    struct setting_value *value)
{
	enum origin origin = ORIGIN_COMMAND_LINE;
	while (origin > ORIGIN_DEFAULT && !settings->layers[origin].is_set[setting])
		origin--;
	if (origin == ORIGIN_DEFAULT)
		return false;
	*value = settings->layers[origin].values[setting];
	if (!setting_is_binding(setting))
		return true;
	struct binding taught = menu_binding_in_force(settings, setting);
	struct binding *binding = &value->binding;
	if (origin == ORIGIN_STATE)
		*binding = taught;
	for (int i = 0; origin != ORIGIN_STATE && i < taught.named_count &&
			binding->named_count < BINDING_NAMED_MAX;
	     i++)
		binding->named[binding->named_count++] = taught.named[i];
	return true;
}

bool settings_know_coin(const struct settings *settings)
{
	for (int player = 0; player < PLAYERS_MAX; player++) {
		enum setting coin = setting_bind(player, ACTION_COIN);
		const struct binding *owners = owners_binding(settings, coin);
		struct binding menus = menu_binding_in_force(settings, coin);
		if (owners->named_count || menus.named_count ||
		    (settings_is_locked(settings, coin) ? owners->count : menus.count))
			return true;
	}
	return false;
}

static void add_taught(struct keymap *keymap, enum setting setting, const struct binding *binding)
{
	for (int i = 0; i < binding->named_count; i++)
		keymap->taught[keymap->taught_count++] =
			(struct taught_control){binding->named[i], setting_bind_action(setting),
						setting_bind_player(setting), 0};
}

void settings_fill_keymap(const struct settings *settings, struct keymap *keymap)
{
	keymap->taught_count = 0;
	for (enum setting setting = SETTING_BIND_FIRST; setting < SETTING_COUNT; setting++) {
		const struct binding *owners = owners_binding(settings, setting);
		struct binding menus = menu_binding_in_force(settings, setting);
		keymap->bindings[setting_bind_player(setting)][setting_bind_action(setting)] =
			settings_is_locked(settings, setting) ? *owners : menus;
		add_taught(keymap, setting, owners);
		add_taught(keymap, setting, &menus);
	}
	for (int player = 0; settings_number(settings, SETTING_KIOSK) && player < PLAYERS_MAX;
	     player++)
		keymap->bindings[player][ACTION_COIN].replaces_default = true;
}
