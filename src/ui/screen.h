#ifndef KMSNAKE_UI_SCREEN_H
#define KMSNAKE_UI_SCREEN_H

/* What a screen's file supplies, as `const struct screen screen_NAME`. Its row is in
 * screen_list.h. Every member may be left out. */

#include "kmsnake/ui/ui.h"
#include "ui/widgets/menu.h"

struct context {
	struct ui *ui;
	const struct model *model;
	const struct menu *menu; /* as just listed; for `draw` */
};

struct screen {
	enum screen_id parent; /* where back leads */
	enum word heading;     /* of a page that is all menu, and so needs no `draw` */

	void (*enter)(const struct context *context);
	bool (*types)(const struct context *context, uint32_t character);
	/* Without one, the timer only has the screen drawn again. */
	struct request (*timer)(const struct context *context);

	/* Sees input first. If it asks for nothing, the menu has its turn, and then back. */
	struct request (*input)(const struct context *context, const struct input *input);

	void (*list)(const struct context *context, struct menu *menu);
	/* An entry that carries REQUEST_HANDLED, and so is the screen's own, was picked.
	 * `step` is -1 for an option's left, and else 1. */
	void (*step)(const struct context *context, int step);

	void (*draw)(const struct context *context, const struct layout *layout);
};

#define SCREEN(id, name, ...) extern const struct screen screen_##name;
#include "kmsnake/model/screen_list.h"
#undef SCREEN

static inline void screen_set_timer(const struct context *context, int64_t milliseconds)
{
	context->ui->timer_due = context->model->now + milliseconds;
}

/* Gives a file `state_of(context)`, its screen's private state. */
#define SCREEN_STATE(name)                                                                         \
	static inline struct name *state_of(const struct context *context)                         \
	{                                                                                          \
		return (void *)context->ui->state;                                                 \
	}                                                                                          \
	_Static_assert(sizeof(struct name) <= SCREEN_STATE_SIZE, "the state fits")

#endif
