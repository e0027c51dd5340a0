/* The bind.* settings: how one is spelt, and how the layers make one keymap. */

#include <stdio.h>
#include <string.h>

#include "setting_table.h"
#include "store/scan.h"

static bool parse_item(struct value_source in, char *item, struct binding *binding)
{
	char *device = strchr(item, '@');
	if (device)
		*device++ = '\0';
	uint16_t control;
	/* Whoever writes "5" means KEY_5, but code 5 is KEY_4. */
	if (strlen(item) == 1 || !control_parse(in.names, item, &control))
		return false;
	if (device ? binding->named_count == BINDING_NAMED_MAX
		   : binding->count == BINDING_CONTROLS_MAX)
		return false;
	if (device) {
		struct named_control *named = &binding->named[binding->named_count++];
		named->control = control;
		return device_ref_parse(device, &named->device);
	}
	binding->replaces_default = true;
	binding->controls[binding->count++] = control;
	return true;
}

static bool parse_binding(struct value_source in, struct setting_value *value)
{
	struct binding *binding = &value->binding;
	binding->replaces_default = word_index(WORDS("none", "off"), in.text) >= 0;
	if (binding->replaces_default)
		return true;
	char item[CONTROL_NAME_SIZE + DEVICE_REF_SIZE];
	while (scan_item(&in.text, item, sizeof(item)))
		if (!parse_item(in, item, binding))
			return false;
	return binding->count + binding->named_count > 0 && scan_is_done(in.text);
}

static void format_binding(struct value_sink out, const struct setting_value *value)
{
	enum {
		ITEM_SIZE = CONTROL_NAME_SIZE + 2,
		NAMED_SIZE = ITEM_SIZE + DEVICE_REF_SIZE
	};
	_Static_assert(BINDING_CONTROLS_MAX * ITEM_SIZE + BINDING_NAMED_MAX * NAMED_SIZE <=
			       SETTING_FORMAT_SIZE,
		       "every binding fits");
	const struct binding *binding = &value->binding;
	snprintf(out.text, SETTING_FORMAT_SIZE, "%s",
		 binding->replaces_default ? "none" : "default");
	for (int i = 0; i < binding->count + binding->named_count; i++) {
		char name[CONTROL_NAME_SIZE];
		char device[DEVICE_REF_SIZE] = "";
		const struct named_control *named =
			i < binding->count ? NULL : &binding->named[i - binding->count];
		control_format(out.names, named ? named->control : binding->controls[i], name);
		if (named)
			device_ref_format(&named->device, device);
		out.text += snprintf(out.text, NAMED_SIZE, "%s%s%s%s", i ? ", " : "", name,
				     named ? "@" : "", device);
	}
}

const struct value_kind kind_binding = {WORDS("default", "auto"), parse_binding, format_binding,
					NULL};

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
		struct binding menus = *settings_menu_binding(settings, setting);
		/* A job that the file gives a control ends any that the menu gave it. */
		for (enum setting other = SETTING_BIND_FIRST; other < SETTING_COUNT; other++)
			if (other != setting)
				binding_remove(&menus, owners_binding(settings, other));
		keymap->bindings[setting_bind_player(setting)][setting_bind_action(setting)] =
			settings_is_locked(settings, setting) ? *owners : menus;
		add_taught(keymap, setting, owners);
		add_taught(keymap, setting, &menus);
	}
}
