#ifndef KMSNAKE_UI_WIDGETS_PAGE_H
#define KMSNAKE_UI_WIDGETS_PAGE_H

/* The frame of the operator's pages, and others like them: a heading, a note at the foot, and the
 * room between. */

#include "ui/screen.h"

#define OPERATOR_PAGE(parent_screen)                                                               \
	.name = "operator", .traits = SCREEN_GUARDED, .parent = (parent_screen)

struct rect page_frame(const struct layout *layout, const struct model *model, enum word heading,
		       const char *note);

/* A page that is all menu. The note is that of the entry in focus. */
void page_draw_menu(const struct ui *ui, const struct model *model, const struct layout *layout,
		    const struct menu *menu, enum word heading);

/* Draws a short menu at the bottom of `area`, and returns what is left above it. */
struct rect page_draw_buttons(const struct ui *ui, const struct layout *layout,
			      const struct menu *menu, struct rect area);

/* On a page where every switch has another use: a way out for a finger, if there is one. */
void page_draw_touch_button(const struct layout *layout, struct rect *area, enum word label,
			    int target);

void page_list_back(const struct ui *ui, const struct model *model, struct menu *menu);

/* For a page that gives up by itself: `ui->page` holds the seconds left. */
void page_start_timer(struct ui *ui, const struct model *model, int seconds);
bool page_timer_runs_out(struct ui *ui, const struct model *model);

#endif
