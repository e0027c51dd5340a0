#ifndef KMSNAKE_UI_WIDGETS_DIALOG_H
#define KMSNAKE_UI_WIDGETS_DIALOG_H

/* The board of a game that stands still, and beside it what there is to say and to choose. */

#include "ui/screen.h"

struct dialog {
	struct phrase heading;
	struct phrase line;   /* under the heading */
	struct phrase praise; /* in the accent colour */
	struct phrase remark; /* under that, quietly */
};

/* On a result the dialog comes only after RESULT_WAIT_MS, which these two see to. */
void dialog_enter(const struct context *context);
struct request dialog_timer(const struct context *context);

void dialog_draw(const struct context *context, const struct layout *layout,
		 const struct dialog *dialog);

/* The menu; in one row, if that is all there is room for. */
void dialog_draw_buttons(const struct layout *layout, struct rect area, const struct menu *menu);

/* The game as it is played, with a heading and a line on its board. */
void dialog_draw_news(const struct layout *layout, const struct model *model,
		      const struct dialog *dialog);

/* The credits, a warning or a notice, if there is one, cut from the bottom of `area`. */
void dialog_draw_small_print(const struct layout *layout, struct rect *area,
			     const struct model *model);

#endif
