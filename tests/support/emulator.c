#include "support/emulator.h"

static int set_property(VTermProp property, VTermValue *value, void *self)
{
	struct emulator *emulator = self;
	if (property == VTERM_PROP_ALTSCREEN)
		emulator->alternate_screen = value->boolean;
	if (property == VTERM_PROP_CURSORVISIBLE)
		emulator->cursor_hidden = !value->boolean;
	return 1;
}

void emulator_init(struct emulator *emulator, struct point size)
{
	static const VTermScreenCallbacks callbacks = {.settermprop = set_property};
	*emulator = (struct emulator){.vterm = vterm_new(size.y, size.x)};
	vterm_set_utf8(emulator->vterm, true);
	emulator->screen = vterm_obtain_screen(emulator->vterm);
	vterm_screen_enable_altscreen(emulator->screen, true);
	vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
	vterm_screen_reset(emulator->screen, true);
}

void emulator_finish(struct emulator *emulator)
{
	vterm_free(emulator->vterm);
}

const char *emulator_text(struct emulator *emulator)
{
	VTermRect whole = {0};
	vterm_get_size(emulator->vterm, &whole.end_row, &whole.end_col);
	size_t room = sizeof(emulator->text) - 1;
	size_t length = vterm_screen_get_text(emulator->screen, emulator->text, room, whole);
	emulator->text[length < room ? length : room] = '\0';
	return emulator->text;
}

VTermScreenCell emulator_cell(const struct emulator *emulator, struct point at)
{
	VTermScreenCell cell;
	vterm_screen_get_cell(emulator->screen, (VTermPos){at.y, at.x}, &cell);
	return cell;
}

bool emulator_has_paper(const struct emulator *emulator, struct point at)
{
	VTermColor paper = emulator_cell(emulator, at).bg;
	return !VTERM_COLOR_IS_DEFAULT_BG(&paper);
}
