/* The kind of value of bind.*: controls, each perhaps of one device. */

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

const struct value_kind kind_binding = {.default_words = WORDS("default", "auto"),
					.parse = parse_binding,
					.format = format_binding};
