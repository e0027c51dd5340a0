/* The choice between KMS and a framebuffer, over two drivers that find what they are told to. */

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/display.h"
#include "kmsnake/platform/fbdev_search.h"
#include "kmsnake/platform/kms_search.h"

static struct stub {
	const char *name;
	unsigned fine, status;
	int width;
	bool running;
	struct display_listener listener;
} kms = {.name = "kms", .fine = KMS_FINE, .width = 1},
  fbdev = {.name = "fbdev", .fine = FBDEV_FINE, .width = 2};

static struct settings settings;
static void *any;
static char heard[200];
static int width_heard;
static int64_t time_now;

static void search(struct stub *stub)
{
	struct display_listener to = stub->listener;
	if (stub->status == stub->fine) {
		to.changed(to.self, &(struct display_facts){.size = {stub->width, 1}}, time_now);
		return;
	}
	struct diagnosis diagnosis = {.status = stub->status};
	snprintf(diagnosis.cause, sizeof(diagnosis.cause), "%s-fault", stub->name);
	to.changed(to.self, NULL, time_now);
	to.diagnosed(to.self, &diagnosis, time_now);
}

static void *create(const struct settings *unused, struct display_listener listener)
{
	(void)unused;
	struct stub *stub = kms.listener.self ? &fbdev : &kms;
	stub->listener = listener;
	return stub;
}

static void destroy(void *self)
{
	(void)self;
}

static void resume(void *self, int64_t now)
{
	(void)now;
	((struct stub *)self)->running = true;
	search(self);
}

static void suspend(void *self, int64_t now)
{
	struct stub *stub = self;
	stub->running = false;
	stub->listener.changed(stub->listener.self, NULL, now);
}

static void update(void *self, const struct settings *unused, bool powered_down, int64_t now)
{
	(void)self, (void)unused, (void)powered_down, (void)now;
}

static void hear(const char *word)
{
	size_t length = strlen(heard);
	snprintf(heard + length, sizeof(heard) - length, "%s%s", length ? " " : "", word);
}

static void changed(void *self, const struct display_facts *facts, int64_t now)
{
	(void)self, (void)now;
	int width = facts ? facts->size.x : 0;
	if (width != width_heard)
		hear(!facts ? "none" : width == kms.width ? kms.name : fbdev.name);
	width_heard = width;
}

static void diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	(void)self, (void)now;
	if (!strstr(heard, diagnosis->cause))
		hear(diagnosis->cause);
}

/* Ends the turn. */
static void expect_heard(const char *words)
{
	any_display_driver.update(any, &settings, false, 0);
	cr_expect_str_eq(heard, words);
	heard[0] = '\0';
}

static void start(enum kms_status card, enum fbdev_status framebuffer)
{
	static const struct display_driver driver = {.create = create,
						     .destroy = destroy,
						     .resume = resume,
						     .suspend = suspend,
						     .update = update};
	kms.status = card;
	fbdev.status = framebuffer;
	settings_init(&settings, LANGUAGE_ENGLISH);
	any = any_display_create(&driver, &driver, &settings,
				 (struct display_listener){NULL, changed, diagnosed});
	any_display_driver.resume(any, 0);
}

static void becomes(struct stub *stub, unsigned status)
{
	stub->status = status;
	if (stub->running)
		search(stub);
}

static void finish(void)
{
	any_display_driver.destroy(any);
}

TestSuite(any_display, .fini = finish);

Test(any_display, a_card_comes_first_and_each_move_passes_through_no_display)
{
	start(KMS_FINE, FBDEV_FINE);
	expect_heard("kms");
	cr_expect_not(fbdev.running);
	becomes(&kms, KMS_NO_DISPLAY);
	expect_heard("none fbdev");
	cr_expect_not(kms.running, "ports are not probed during a game");
	becomes(&kms, KMS_FINE);
	becomes(&fbdev, FBDEV_NONE);
	expect_heard("none kms");
	cr_expect_not(fbdev.running);
}

Test(any_display, a_framebuffer_that_goes_gives_a_card_time_to_come_before_any_advice)
{
	start(KMS_NO_CARD, FBDEV_FINE);
	expect_heard("fbdev");
	becomes(&fbdev, FBDEV_NONE);
	expect_heard("none");
	time_now = 5000;
	becomes(&kms, KMS_NO_CARD);
	expect_heard("kms-fault");
}

Test(any_display, a_held_display_is_waited_for)
{
	start(KMS_HELD, FBDEV_FINE);
	expect_heard("kms-fault");
	cr_expect_not(fbdev.running);
}

Test(any_display, the_fault_that_is_told_is_the_nearest_to_a_picture)
{
	start(KMS_NO_CARD, FBDEV_NONE);
	expect_heard("kms-fault");
	becomes(&fbdev, FBDEV_UNSUITABLE);
	expect_heard("fbdev-fault");
	becomes(&kms, KMS_NO_CARD);
	expect_heard("fbdev-fault");
	becomes(&kms, KMS_HELD);
	expect_heard("kms-fault");
}

Test(any_display, a_named_framebuffer_keeps_kms_out_and_nothing_runs_while_suspended)
{
	start(KMS_FINE, FBDEV_FINE);
	expect_heard("kms");
	settings_set(&settings, ORIGIN_FILE, SETTING_OUTPUT,
		     &(struct setting_value){.text = "fb1"});
	expect_heard("none fbdev");
	becomes(&fbdev, FBDEV_NONE);
	expect_heard("none fbdev-fault");
	cr_expect_not(kms.running);

	any_display_driver.suspend(any, 0);
	settings_unset(&settings, ORIGIN_FILE, SETTING_OUTPUT);
	expect_heard("");
	cr_expect(!kms.running && !fbdev.running);
	any_display_driver.resume(any, 0);
	expect_heard("kms");
}
