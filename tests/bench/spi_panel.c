/* The whole core and the KMS back end on a 480x320 panel at 18 MHz. The panel is the fake libdrm
 * of the unit tests, and all times are on its clock, which runs only while pixels are sent. */

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../unit/kms/fake_drm.h"
#include "platform/kms/kms.h"
#include "track.h"

#define LENGTH 100
#define GAMES 20
#define STEPS 40

static struct machine *machine;
static struct fake_card *card;
static struct kms *kms;
static struct {
	int64_t frames, milliseconds, pixels, worst_us;
} played;

static int64_t fake_clock(void)
{
	return fake.now;
}

static void changed(void *self, const struct display_facts *facts, int64_t now)
{
	(void)self;
	app_set_display(&machine->app, now, facts);
}

static void diagnosed(void *self, const struct diagnosis *diagnosis, int64_t now)
{
	(void)self, (void)now;
	if (diagnosis)
		log_diagnosis(diagnosis);
}

static void iterate(void)
{
	struct loop_source source = kms_source(kms);
	int64_t began = fake.now;
	bool was_playing = machine->app.ui.screen == SCREEN_PLAY;
	int64_t pixels = card->uploaded_area;
	int64_t blocked_us = card->uploading_us;
	fake.now = time_later(fake.now,
			      time_earlier(source.deadline(kms), app_deadline(&machine->app)));
	machine->now = fake.now;
	machine_settle(machine);
	if (kms_wants_scene(kms, fake.now))
		kms_present(kms, app_scene(&machine->app), fake.now);
	if (machine->app.ui.screen != SCREEN_PLAY)
		return;
	played.frames += card->uploaded_area > pixels;
	played.pixels += card->uploaded_area - pixels;
	played.milliseconds += fake.now - (was_playing ? began : machine->now);
	played.worst_us = time_later(played.worst_us, card->uploading_us - blocked_us);
	track_steer(machine);
}

/* It comes in by way of a pause and the countdown, so that the first frame of play is a real one.
 */
static void play(int tail_place)
{
	track_stage(machine, LENGTH, tail_place);
	machine_key(machine, KEY_P);
	machine_key(machine, KEY_P);
	const struct game *game = machine_game(machine);
	while (game->steps < STEPS) {
		iterate();
		if (game_is_over(game))
			abort();
	}
}

int main(void)
{
	fake_start();
	card = fake_add_card(0, "ili9486");
	fake_add_connector(card, DRM_MODE_CONNECTOR_SPI, 480, 320);
	card->has_vblank = false;
	card->uploads = true;
	card->bus_hertz = 18000000;
	machine = machine_create();
	machine->now = fake.now;
	kms = kms_create(
		&(struct kms_options){fake_preference(), fake_clock, {NULL, changed, diagnosed}});
	kms_driver.resume(kms, fake.now);
	for (int game = 0; game < GAMES; game++)
		play(game * CELLS / GAMES + game);
	printf("hertz=%.1f pixels=%lld worst_ms=%.1f\n",
	       1000.0 * (double)played.frames / (double)played.milliseconds,
	       (long long)(played.pixels / played.frames), (double)played.worst_us / 1000);
	kms_driver.destroy(kms);
	fake_finish();
	return EXIT_SUCCESS;
}
