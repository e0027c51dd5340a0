#include "ui/widgets/banner.h"

#include <string.h>

#include "kmsnake/gfx/block_font.h"
#include "ui/widgets/hints.h"

#define MASCOT "....>>@.*/v...^..../v...^..../>>>>^..../"
#define MASCOT_WIDTH 165 /* tenths of an em */

/* The first that fits is used. They are few, since attract mode chooses for every frame. */
static const struct look {
	int per_cent; /* of the em */
	bool has_mascot;
	bool is_compact; /* the figure stands beside its label */
	int logo_height; /* at most, in tenths of that em */
} looks[] = {
	{100, true, false, 62}, {80, true, false, 62}, {100, false, false, 35},
	{80, false, false, 35}, {70, false, true, 30}, {50, false, true, 30},
};

/* The heights of the parts. */
struct plan {
	struct layout layout;
	struct layout verbatim; /* the same, for the name and the message */
	enum text_size name_size;
	bool name_wraps;
	int logo, name, message, mascot, figure, invitation;
	int total;
};

static const char *banner_name(const struct model *model)
{
	const char *name = model_owner_text(model, SETTING_NAME);
	return name[0] ? name : word_text(model_language(model), WORD_SNAKE);
}

struct phrase banner_spoken_name(const struct layout *layout, const struct model *model)
{
	const char *name = banner_name(model);
	return phrase_of(layout->blocks && block_font_columns(name) ? name : "");
}

struct banner banner_of(const struct model *model)
{
	struct banner banner = {banner_name(model), model_owner_text(model, SETTING_MESSAGE),
				.logo = model->display.cells ? NULL : model->logo,
				.invites = model->attracting ? model : NULL};
	const struct score_table *table =
		&model->records.tables[model_setting(model, SETTING_RULES)];
	if (table->count) {
		banner.label = phrase_join(phrase_of_word(model_language(model), WORD_BEST),
					   phrase_of(table->entries[0].initials));
		banner.figure = table->entries[0].points;
	}
	return banner;
}

/* One line as large as the width allows. Rather than grow small, a long name takes more lines. */
static void plan_name(struct plan *plan, int width, const char *name)
{
	const struct layout *layout = &plan->verbatim;
	enum text_size least = strchr(name, ' ') ? TEXT_LARGE : TEXT_BODY;
	int room = width - layout_across(layout, 10); /* the underline overhangs */
	int fitting =
		layout->cells ? TEXT_LOGO : TEXT_LOGO * room / text_width(layout, name, TEXT_LOGO);
	plan->name_wraps = text_width(layout, name, least) > room;
	plan->name_size = plan->name_wraps
				  ? TEXT_LARGE
				  : (enum text_size)clamp_int(fitting, (int)least, TEXT_LOGO);
	plan->name = plan->name_wraps ? paragraph_height(layout, width, name, TEXT_LARGE)
				      : layout_heading(layout, plan->name_size);
}

static struct plan plan_of(const struct layout *whole, int width, const struct banner *banner,
			   const struct look *look)
{
	struct plan plan = {.layout = layout_fitted(whole, whole->em.y * look->per_cent / 100, 10)};
	struct layout *layout = &plan.layout;
	layout->blocks = layout->blocks && !look->is_compact;
	plan.verbatim = layout_verbatim(layout);
	if (banner->name[0])
		plan_name(&plan, width, banner->name);
	plan.message = paragraph_height(&plan.verbatim, width, banner->message, TEXT_BODY);
	if (banner->logo)
		plan.logo =
			picture_fit(banner->logo->size,
				    (struct point){width, layout_down(layout, look->logo_height)})
				.y;
	else if (banner->has_mascot && look->has_mascot)
		plan.mascot = layout_down(layout, layout_tenths(layout, MEASURE_MASCOT_HEIGHT));
	if (banner->label.text[0])
		plan.figure =
			look->is_compact ? layout_line(layout, TEXT_LARGE) : layout_figure(layout);
	if (banner->invites)
		plan.invitation = invitation_height(layout, width, banner->invites);
	plan.total =
		plan.logo + plan.name + plan.message + plan.mascot + plan.figure + plan.invitation;
	return plan;
}

static int count_gaps(const struct plan *plan)
{
	return max_int(0, (plan->name + plan->message > 0) + (plan->mascot + plan->logo > 0) +
				  (plan->figure > 0) + (plan->invitation > 0) - 1);
}

/* Neither the mascot nor a logo has a margin of its own. */
static bool fits(const struct plan *plan, int height)
{
	return plan->total + (plan->mascot || plan->logo ? count_gaps(plan) + 1 : 0) *
				     plan->layout.gap.y <=
	       height;
}

int banner_height(const struct layout *layout, int width, const struct banner *banner)
{
	struct plan plan = plan_of(layout, width, banner, &looks[0]);
	return plan.total + (count_gaps(&plan) + 1) * layout->gap.y;
}

int banner_least_height(const struct layout *layout, int width, const struct banner *banner)
{
	return plan_of(layout, width, banner, &looks[COUNT_OF(looks) - 1]).total;
}

static void draw_logo(const struct layout *layout, struct rect room, const struct picture *logo)
{
	struct point size = picture_fit(logo->size, (struct point){room.w, room.h});
	layout->scene->picture = logo;
	scene_add(layout->scene, ITEM_PICTURE, rect_centred(room, size.x, size.y), COLOUR_TEXT);
}

static void draw_words(const struct plan *plan, struct rect *area, const struct banner *banner,
		       int spacing)
{
	struct text_style name = {plan->name_size, COLOUR_TEXT, .underlined = !plan->name_wraps};
	(plan->name_wraps ? draw_paragraph : draw_text)(
		&plan->verbatim, cut_top(area, plan->name, spacing), banner->name, name);
	draw_paragraph(&plan->verbatim, cut_top(area, plan->message, 0), banner->message,
		       style_of(TEXT_BODY, COLOUR_TEXT_SOFT));
}

void banner_draw(const struct layout *whole, struct rect area, const struct banner *banner)
{
	struct plan plan = plan_of(whole, area.w, banner, &looks[0]);
	for (int i = 1; i < COUNT_OF(looks) && !fits(&plan, area.h); i++)
		plan = plan_of(whole, area.w, banner, &looks[i]);
	const struct layout *layout = &plan.layout;
	int gaps = count_gaps(&plan);
	int spare = max_int(0, area.h - plan.total);
	int spacing = plan.name && plan.message ? min_int(spare / (gaps + 2), layout->gap.y) : 0;
	int gap = min_int((spare - spacing) / (gaps + 1),
			  layout_down(layout, plan.mascot || plan.logo ? 10 : 18));
	area = middle_row(area, plan.total + spacing + gaps * gap);

	if (plan.logo)
		draw_logo(layout, cut_top(&area, plan.logo, gap), banner->logo);
	draw_words(&plan, &area, banner, spacing);
	cut_top(&area, 0, plan.name + plan.message ? gap : 0);
	if (plan.mascot)
		draw_sketch(layout,
			    layout_column(layout, cut_top(&area, plan.mascot, gap), MASCOT_WIDTH),
			    MASCOT, SKETCH_BARE);
	if (plan.figure)
		draw_figure(layout, cut_top(&area, plan.figure, gap), banner->label.text,
			    banner->figure, COLOUR_TEXT);
	if (plan.invitation)
		draw_invitation(layout, area, banner->invites);
}

void banner_draw_strip(const struct layout *layout, struct rect *area, const struct model *model)
{
	if (!model->attracting)
		return;
	bool is_cramped = area->h < layout_down(layout, 180);
	enum text_size size = is_cramped ? TEXT_SMALL : TEXT_LARGE;
	struct layout verbatim = layout_verbatim(layout);
	const char *name = banner_name(model);
	int line = layout_line(layout, size);
	const struct picture *logo = banner_of(model).logo;
	int logo_width = logo ? picture_fit(logo->size, (struct point){area->w / 4, line}).x : 0;
	int gap = logo ? layout->gap.x : 0;
	int name_width = area->w - logo_width - gap;
	int height = paragraph_height(&verbatim, name_width, name, TEXT_SMALL);
	struct rect strip = cut_top(area, max_int(height, line), 0);
	if (logo) {
		name_width = min_int(name_width, text_width(&verbatim, name, size));
		strip = rect_centred(strip, logo_width + gap + name_width, strip.h);
		draw_logo(layout, cut_left(&strip, logo_width, gap), logo);
	}
	draw_paragraph(&verbatim, strip, name, style_of(size, COLOUR_EMPHASIS));
}
