#include "kmsnake/platform/audio.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "audio_player.h"
#include "kmsnake/platform/alsa.h"
#include "kmsnake/platform/log.h"

/* Having no card is no fault. Anything else is said once, however often it recurs. */
static void take_outcome(void *self, int64_t now)
{
	(void)now;
	struct audio *audio = self;
	int error = audio_player_take_outcome(audio->player);
	if (error == AUDIO_UNTRIED)
		return;
	audio->listener.works(audio->listener.self, error == 0);
	bool is_named = audio->route.choice == AUDIO_DEVICE;
	bool no_card = error == -ENOENT && !is_named;
	if (error == 0 || no_card || audio->route_was_blamed)
		return;
	audio->route_was_blamed = true;
	log_problem("no sound from audio = %s: %s", is_named ? audio->route.device : "auto",
		    alsa_reason(error));
	log_problem("playing on without it; \"kmsnake doctor\" lists the sound cards");
}

/* udev announces a card with a last event on the card itself, once all its nodes are ready. */
static void cards_changed(void *self, struct udev_device *device, int64_t now)
{
	(void)now;
	struct audio *audio = self;
	if (device && udev_device_get_devnode(device))
		return;
	audio->route.cards_changed++;
	audio->route_is_new = true;
}

void audio_init(struct audio *audio, struct audio_listener listener, struct loop *loop,
		struct hotplug *hotplug, bool in_terminal)
{
	*audio = (struct audio){.listener = listener, .route.in_terminal = in_terminal};
	audio->watch = (struct loop_watch){.self = audio, .fd = -1, .readable = take_outcome};
	loop_add_watch(loop, &audio->watch);
	hotplug_listen(hotplug, (struct hotplug_listener){.subsystem = "sound",
							  .self = audio,
							  .changed = cards_changed});
}

static bool replace_text(char *kept, size_t size, const char *text)
{
	bool differs = strncmp(kept, text, size - 1) != 0;
	if (differs)
		snprintf(kept, size, "%s", text);
	return differs;
}

void audio_update(struct audio *audio, const struct settings *settings, unsigned cues,
		  const char *connector)
{
	struct audio_route *route = &audio->route;
	const struct setting_value *setting = settings_get(settings, SETTING_AUDIO);
	if (replace_text(route->device, sizeof(route->device), setting->text) ||
	    setting->number != (int)route->choice) {
		route->choice = (enum audio_choice)setting->number;
		audio->route_is_new = true;
		audio->route_was_blamed = false;
	}
	audio->route_is_new |= replace_text(route->connector, sizeof(route->connector),
					    connector ? connector : "");

	int volume = settings_number(settings, SETTING_VOLUME);
	if (volume == 0 || route->choice == AUDIO_OFF)
		cues = 0;
	if (cues && !audio->player) {
		audio->player = audio_player_start(&audio->watch.fd);
		if (!audio->player)
			audio->listener.works(audio->listener.self, false);
	}
	if (audio->player && (cues || audio->route_is_new))
		audio_player_ask(audio->player, &(struct audio_request){*route, cues, volume});
	audio->route_is_new = false;
}

void audio_finish(struct audio *audio)
{
	if (audio->player)
		audio_player_stop(audio->player);
	audio->player = NULL;
}
