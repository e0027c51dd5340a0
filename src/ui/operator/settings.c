/* The four pages of settings, whose rows come from the settings table. */

#include "ui/widgets/page.h"
#include "ui/widgets/setting_entry.h"

#define ENTRY_TONE ENTRY_OWN

static enum setting_page page_of(const struct ui *ui)
{
	return (enum setting_page)(SETTING_PAGE_GAME + (ui->screen - SCREEN_GAME_SETTINGS));
}

static void list_control_tools(const struct model *model, struct menu *menu)
{
	menu_add(menu, SCREEN_SWITCH_TEST, ENTRY_BUTTON, WORD_SWITCH_TEST);
	menu_add(menu, SCREEN_BINDINGS, ENTRY_BUTTON, WORD_BINDINGS);
	if (!model->plugged.count[DEVICE_TOUCHSCREEN])
		return;
	bool locked = settings_is_locked(&model->settings, SETTING_TOUCH_MATRIX);
	int id = locked ? ENTRY_SETTING + SETTING_TOUCH_MATRIX : SCREEN_CALIBRATE;
	setting_entry_lock(menu_add(menu, id, ENTRY_BUTTON, WORD_CALIBRATE), model,
			   SETTING_TOUCH_MATRIX);
}

static void list(const struct ui *ui, const struct model *model, struct menu *menu)
{
	for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
		if (setting_page(setting) == page_of(ui))
			setting_entry_lock(setting_entry_add(menu, model, setting), model, setting);
	if (page_of(ui) == SETTING_PAGE_CONTROLS)
		list_control_tools(model, menu);
	if (page_of(ui) == SETTING_PAGE_PICTURE) {
		menu_add(menu, SCREEN_PATTERN, ENTRY_HALF, WORD_TEST_PATTERN);
		menu_add(menu, ENTRY_TONE, ENTRY_HALF, WORD_TEST_TONE);
		menu_add(menu, SCREEN_HEALTH, ENTRY_HALF, WORD_HEALTH);
	}
	menu_add(menu, ENTRY_BACK, ENTRY_HALF, WORD_BACK);
}

static struct request take_pick(struct ui *ui, const struct model *model, struct menu_pick pick)
{
	(void)ui;
	if (pick.id == ENTRY_TONE)
		return request_of(REQUEST_TONE);
	if (settings_is_locked(&model->settings, (enum setting)(pick.id - ENTRY_SETTING)))
		return request_of(REQUEST_NONE);
	return setting_entry_step(model, pick, REQUEST_SET);
}

static void draw(const struct ui *ui, const struct model *model, const struct layout *layout,
		 const struct menu *menu)
{
	static const enum word headings[] = {
		[SETTING_PAGE_GAME] = WORD_GAME,
		[SETTING_PAGE_MACHINE] = WORD_MACHINE,
		[SETTING_PAGE_CONTROLS] = WORD_CONTROLS,
		[SETTING_PAGE_PICTURE] = WORD_PICTURE,
	};
	page_draw_menu(ui, model, layout, menu, headings[page_of(ui)]);
}

const struct screen screen_settings = {
	OPERATOR_PAGE(SCREEN_OPERATOR),
	.menu = list,
	.pick = take_pick,
	.draw = draw,
};
