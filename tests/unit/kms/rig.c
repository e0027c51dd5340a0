#include "rig.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "kmsnake/platform/diagnosis_log.h"
#include "support/sheet.h"

#define TURNS_AT_ONE_TIME_MAX 500

struct kms_rig kms_rig;

static char *log_text;
static size_t log_size;
static FILE *real_stderr;
static int descriptors_before;
static struct diagnosis_log diagnoses;

static int count_descriptors(void)
{
	DIR *directory = opendir("/proc/self/fd");
	int count = 0;
	while (directory && readdir(directory))
		count++;
	if (directory)
		closedir(directory);
	return count;
}

void rig_start(void)
{
	fake_start();
	kms_rig.preference = fake_preference();
	real_stderr = stderr;
	stderr = open_memstream(&log_text, &log_size);
	descriptors_before = count_descriptors();
}

void rig_finish(void)
{
	if (kms_rig.kms)
		kms_driver.destroy(kms_rig.kms);
	fclose(stderr);
	stderr = real_stderr;
	free(log_text);
	fake_finish();
}

int rig_times_logged(const char *text)
{
	fflush(stderr);
	int count = 0;
	for (const char *at = log_text; (at = strstr(at, text)); at++)
		count++;
	return count;
}

static int64_t fake_clock(void)
{
	return fake.now;
}

static void display_changed(void *self, const struct display_facts *facts, int64_t now)
{
	(void)self;
	(void)now;
	kms_rig.losses += kms_rig.has_display && !facts;
	kms_rig.has_display = facts != NULL;
	if (facts)
		kms_rig.facts = *facts;
}

static void diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	(void)now;
	diagnosis_log_add(self, diagnosis);
}

static void show(void)
{
	if (!kms_wants_scene(kms_rig.kms, fake.now))
		return;
	cr_assert(kms_rig.has_display);
	struct view view =
		view_make(kms_rig.facts.size, kms_rig.facts.rotation, 0, (struct point){0, 0});
	scene_clear(&kms_rig.scene, &view);
	kms_rig.scene.moving = kms_rig.moving;
	if (kms_rig.moving)
		kms_rig.phase = fake.now;
	struct rect square = {(int)(kms_rig.phase % 199), 50, 20, 20};
	struct rect second = kms_rig.second_square;
	second.x += square.x;
	second.y += square.y;
	scene_add(&kms_rig.scene, ITEM_PLATE, square, COLOUR_EMPHASIS);
	if (!rect_is_empty(second))
		scene_add(&kms_rig.scene, ITEM_PLATE, second, COLOUR_EMPHASIS);
	kms_rig.scenes++;
	kms_present(kms_rig.kms, &kms_rig.scene, fake.now);
}

/* One poll(). False if it would sleep past `end`. */
static bool wait_and_dispatch(int64_t end)
{
	struct loop_source source = kms_source(kms_rig.kms);
	struct pollfd polled = {0};
	int count = source.descriptors(source.self, &polled, 1);
	int64_t ready = TIME_NEVER;
	if (count) {
		const struct fake_card *card = fake_card_of(polled.fd);
		/* The kernel reports no hang-up on a card that has been removed. */
		ready = card ? card->flip_due : TIME_NEVER;
		polled.revents = POLLIN;
	}
	int64_t wake = time_earlier(ready, source.deadline(source.self));
	fake.now = time_later(fake.now, time_earlier(wake, end));
	if (wake > end)
		return false;
	if (ready > fake.now)
		polled.revents = 0;
	kms_rig.wakes++;
	source.dispatch(source.self, &polled, count, fake.now);
	return true;
}

void rig_run(int milliseconds)
{
	if (!kms_rig.kms) {
		kms_rig.kms = kms_create(&(struct kms_options){
			kms_rig.preference, fake_clock, {&diagnoses, display_changed, diagnosed}});
		kms_driver.resume(kms_rig.kms, fake.now);
	}
	int64_t end = fake.now + milliseconds;
	int turns = 0;
	do {
		int64_t before = fake.now;
		show();
		kms_prefer(kms_rig.kms, &kms_rig.preference, fake.now);
		kms_set_power(kms_rig.kms, !kms_rig.powered_down, fake.now);
		if (!wait_and_dispatch(end))
			break;
		turns = fake.now == before ? turns + 1 : 0;
	} while (turns < TURNS_AT_ONE_TIME_MAX);
	cr_assert_lt(turns, TURNS_AT_ONE_TIME_MAX, "the loop spins");
}

void rig_rescan(void)
{
	kms_rescan(kms_rig.kms, fake.now);
	rig_run(100);
}

void rig_ask_for(const char *output)
{
	snprintf(kms_rig.preference.output, sizeof(kms_rig.preference.output), "%s", output);
}

static int count_buffers(void)
{
	int count = 0;
	for (int card = 0; card < FAKE_CARDS; card++)
		for (int i = 0; fake.cards[card].driver && i < FAKE_BUFFERS; i++)
			count += fake.cards[card].buffers[i].size != 0;
	return count;
}

void rig_expect_picture(const struct fake_card *card, const char *connector, int width, int height)
{
	kms_rig.moving = false;
	rig_run(300);
	cr_assert_not_null(kms_driver.connector(kms_rig.kms), "no display");
	cr_expect_str_eq(kms_driver.connector(kms_rig.kms), connector);
	cr_assert_not_null(fake_picture(card), "the card shows nothing");
	cr_assert(card->mode.hdisplay == width && card->mode.vdisplay == height,
		  "the mode is %dx%d", card->mode.hdisplay, card->mode.vdisplay);
	struct point at;
	cr_expect(surface_shows(fake_picture(card), &kms_rig.scene, &at));
	cr_expect_eq(count_descriptors(), descriptors_before + 1 + kms_rig.spares,
		     "only the cards in use are open");
	cr_expect_leq(count_buffers(), 2 + kms_rig.spares);
}

struct fake_card *rig_add_plain_card(int number)
{
	struct fake_card *card = fake_add_card(number, "vc4");
	fake_add_connector(card, HDMI, 320, 240);
	return card;
}
